// How INPUT #9 and LINE INPUT #9 cut a file into fields.
import { ENTRY } from '../../firmware/entries.ts';
import type { Compiler } from '../compiler/compiler.ts';
import { ERROR, fail } from '../errors.ts';
import { PUNCTUATION } from '../grammar/cursor.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { LONGEST_STRING } from '../runtime/strings.ts';
import type { WordCell } from '../runtime/workspace.ts';
import { isBlank, QUOTE } from '../tokens/characters.ts';
import { CR, LF } from './control-codes.ts';
import { IO_COSTS } from './costs.ts';
import { END_OF_FILE, readFileByte } from './file-bytes.ts';

export type FieldKind = 'number' | 'string' | 'line';

const BEFORE = 0;
const INSIDE = 1;
const IN_QUOTES = 2;
/** The field ended at a blank or a quote, so a comma or the end of the line may still follow. */
const AFTER = 3;
const FINISHED = 4;

/** CR LF and LF CR each count as their first byte. */
function readCharacter(runtime: Runtime): number {
  const byte = readFileByte(runtime);
  if (byte !== CR && byte !== LF) return byte;
  const next = readFileByte(runtime);
  if (next !== END_OF_FILE && next !== (byte === CR ? LF : CR)) runtime.call(ENTRY.CAS_RETURN);
  return byte;
}

/** Reads fields into the line buffer, and ends each with a zero. */
export class FieldReader {
  private readonly c: Compiler;
  private readonly phase: WordCell;
  private readonly length: WordCell;

  constructor(c: Compiler) {
    this.c = c;
    this.phase = c.local();
    this.length = c.local();
  }

  /** Adds the steps that read one field. */
  read(kind: FieldKind): void {
    const { c, phase, length } = this;
    const { runtime, ram, state } = c;
    c.step(() => {
      phase.value = BEFORE;
      length.value = 0;
    });
    const next: Step = c.step(() => {
      phase.value = this.take(kind, readCharacter(runtime));
      runtime.charge(IO_COSTS[c.runtime.edition].fileCharacter);
      ram[state.lineBuffer + length.value] = 0;
      return phase.value === FINISHED ? undefined : next;
    });
  }

  /** Gives the phase after this character. */
  private take(kind: FieldKind, character: number): number {
    const phase = this.phase.value;
    if (character === END_OF_FILE) return phase === BEFORE ? fail(ERROR.EOF_MET) : FINISHED;
    if (phase === IN_QUOTES) return character === QUOTE ? AFTER : this.keep(character, IN_QUOTES);
    if (character === CR || (character === PUNCTUATION.COMMA && kind !== 'line')) return FINISHED;
    if (kind === 'line') return this.keep(character, INSIDE);
    if (isBlank(character) && phase !== INSIDE) return phase;
    if (phase === AFTER) {
      this.c.runtime.call(ENTRY.CAS_RETURN);
      return FINISHED;
    }
    if (kind === 'number' && isBlank(character)) return AFTER;
    if (kind === 'string' && phase === BEFORE && character === QUOTE) return IN_QUOTES;
    return this.keep(character, INSIDE);
  }

  private keep(character: number, phase: number): number {
    const { ram, state } = this.c;
    ram[state.lineBuffer + this.length.value++] = character;
    return this.length.value < LONGEST_STRING ? phase : FINISHED;
  }
}
