import { CARRY } from '../../chips/z80/flags.ts';
import { ENTRY } from '../../firmware/entries.ts';
import { readReal, writeReal } from '../../firmware/maths/real.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import type { ByteCell, WordCell } from '../runtime/workspace.ts';
import { SPACE } from '../tokens/characters.ts';
import { CR, LF } from './control-codes.ts';
import { IO_COSTS } from './costs.ts';
import { pauseOnEscape } from './escape.ts';
import { writeFileByte } from './file-bytes.ts';
import { columnOf, LAST_WINDOW, PRINTER, UNLIMITED, widthOf } from './streams.ts';

const { TXT_OUTPUT, MC_PRINT_CHAR } = ENTRY;
const LAST_COLUMN = 255;
/** The number buffer has room for a real behind the longest text that is queued. */
const HELD_OFFSET = 32;

function advanceColumn(column: ByteCell, byte: number): number {
  if (byte === CR) column.value = 1;
  else if (byte >= SPACE && column.value < LAST_COLUMN) column.value++;
  return column.value;
}

/**
 * A statement's characters on their way to the selected stream. One step queues them: a new line, then some text, then
 * some spaces. The step that `flush` adds sends one each time it runs, so that any of them may wait or meet a patch.
 */
export class StreamOutput {
  private readonly c: Compiler;
  private readonly runtime: Runtime;
  /** Where to go when the printer is busy, and where that keeps the index of the step to go back to. */
  private readonly busy: { readonly step: Step; readonly sender: WordCell } | undefined;
  private readonly lineEnds: WordCell;
  private readonly source: WordCell;
  private readonly length: WordCell;
  private readonly spaces: WordCell;

  /** `mayPrint` is false when the stream cannot be the printer. */
  constructor(c: Compiler, mayPrint: boolean) {
    this.c = c;
    this.runtime = c.runtime;
    this.lineEnds = c.local();
    this.source = c.local();
    this.length = c.local();
    this.spaces = c.local();
    let start: Step | undefined;
    c.step(() => {
      this.lineEnds.value = this.length.value = this.spaces.value = 0;
      return start;
    });
    if (!mayPrint) return;
    const sender = c.local();
    this.busy = { step: c.step(() => {}), sender };
    pauseOnEscape(c);
    c.step(() => c.steps[sender.value]);
    start = c.step(() => {});
  }

  get column(): number {
    return columnOf(this.runtime, this.runtime.state.outputStream.value);
  }

  get width(): number {
    return widthOf(this.runtime, this.runtime.state.outputStream.value);
  }

  /** A number, or the address of a descriptor, that is to be printed by a later step. */
  get held(): number {
    return readReal(this.runtime.ram, this.runtime.state.numberBuffer + HELD_OFFSET);
  }

  hold(value: number): void {
    writeReal(this.runtime.ram, this.runtime.state.numberBuffer + HELD_OFFSET, value);
  }

  /** Anything fits at the start of a line. */
  fits(length: number): boolean {
    const { width } = this;
    if (width === UNLIMITED) return true;
    const used = (this.column - 1) & 0xff;
    return used === 0 || used + length <= width;
  }

  queueNewLine(): void {
    this.lineEnds.value = 2;
  }

  queueBytes(address: number, length: number): void {
    this.source.value = address;
    this.length.value = length;
  }

  /** A number or a short message, of at most 30 characters. */
  queueText(text: string): void {
    const { ram, state } = this.runtime;
    for (let index = 0; index < text.length; index++) ram[state.numberBuffer + index] = text.charCodeAt(index);
    this.queueBytes(state.numberBuffer, text.length);
  }

  queueSpaces(count: number): void {
    this.spaces.value = count;
  }

  /** Adds the steps that send a fixed message. */
  writeText(text: string): void {
    this.c.step(() => this.queueText(text));
    this.flush();
  }

  writeNewLine(): void {
    this.c.step(() => this.queueNewLine());
    this.flush();
  }

  /** Adds the step that sends all that is queued. */
  flush(): void {
    const { c, runtime } = this;
    const { windowCharacter, printerCharacter, writtenCharacter } = IO_COSTS[c.runtime.edition];
    const { cpu, state } = runtime;
    const send: Step = c.step(() => {
      const byte = this.nextByte();
      if (byte < 0) return undefined;
      const stream = state.outputStream.value;
      if (stream <= LAST_WINDOW) {
        cpu.a = byte;
        runtime.call(TXT_OUTPUT);
      } else if (stream !== PRINTER) {
        // The column moves on even if the file is not open.
        runtime.once(() => advanceColumn(state.fileColumn, byte));
        writeFileByte(runtime, byte);
      } else if (byte >= SPACE && this.isPrinterLineFull()) {
        this.queueNewLine();
        return send;
      } else if (!this.sendToPrinter(byte)) {
        return this.waitForPrinter(send);
      }
      runtime.charge(
        stream <= LAST_WINDOW ? windowCharacter : stream === PRINTER ? printerCharacter : writtenCharacter,
      );
      this.dropByte();
      return send;
    });
  }

  /** ESC is looked for between tries. */
  private waitForPrinter(send: Step): Step {
    if (!this.busy) return send;
    this.busy.sender.value = send.index;
    return this.busy.step;
  }

  private nextByte(): number {
    const lineEnds = this.lineEnds.value;
    if (lineEnds !== 0) return lineEnds === 2 ? CR : LF;
    if (this.length.value !== 0) return this.runtime.ram[this.source.value];
    return this.spaces.value !== 0 ? SPACE : -1;
  }

  private dropByte(): void {
    if (this.lineEnds.value !== 0) {
      this.lineEnds.value--;
    } else if (this.length.value !== 0) {
      this.length.value--;
      this.source.value++;
    } else {
      this.spaces.value--;
    }
  }

  private isPrinterLineFull(): boolean {
    const { printerColumn, width } = this.runtime.state;
    return printerColumn.value === width.value + 1;
  }

  private sendToPrinter(byte: number): boolean {
    const { runtime } = this;
    runtime.cpu.a = byte;
    const isSent = runtime.ask(MC_PRINT_CHAR, (cpu) => cpu.f & CARRY) !== 0;
    if (isSent) advanceColumn(runtime.state.printerColumn, byte);
    return isSent;
  }
}
