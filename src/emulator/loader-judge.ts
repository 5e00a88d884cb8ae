// Lets a hex loader judge its own DATA. It runs unseen, in turbo; for each row that it rejects, the machine is wound back
// and the row's look-alikes are tried until it is content.
import { createWorkspace } from '../basic/runtime/workspace.ts';
import { numberOf, type Program, startOf } from '../listing/analysis/program.ts';
import { programIn } from '../listing/analysis/program-in.ts';
import { sumChecksOf } from '../listing/analysis/sum-checks.ts';
import { type Fix, type Problem, warning } from '../listing/check/finding.ts';
import { layOut } from '../listing/layout/layout.ts';
import { partsOf } from '../listing/layout/parts.ts';
import type { Range } from '../listing/layout/rows.ts';
import { LARGEST_PROGRAM } from '../listing/listing.ts';
import {
  type LoaderTrial,
  type PlacedItem,
  type Substitution,
  substitutionsIn,
  trialOf,
  VERDICT_ADDRESS,
} from '../listing/repair/loader-trial.ts';
import { fixOf } from '../listing/repair/repair.ts';
import { BOOT_SECONDS, Emulator } from './emulator.ts';
import type { EmulatorState } from './emulator-state.ts';

export interface LoaderFinding extends Problem, Range {
  /** The changes that content the loader, the likeliest first. If there are several, only the print can tell which is right. */
  readonly choices: readonly Fix[];
}

export interface LoaderVerdict {
  readonly rowsAccepted: number;
  readonly findings: readonly LoaderFinding[];
}

export interface JudgeOptions {
  /** Called now and then with the share of the DATA that has been judged. */
  readonly onProgress?: (share: number) => void;
}

type Outcome = 'accepted' | 'rejected' | 'error' | 'ended';

interface Checkpoint {
  readonly state: EmulatorState;
  /** The address after the last item that was read. */
  readonly pointer: number;
}

/** A loader may show a title and wait for a key first. A frame in turbo is some thousands of statements. */
const FRAMES_TO_FIRST_ROW = 200;
const FRAMES_TO_NEXT_ROW = 12;
const KEYS_TO_START = 'RUN\n{WAIT 0.5}{SPACE}{WAIT 0.5}\n';
/** Bounds the whole search, to some seconds on a slow computer. */
const MOST_STEPS = 12_000;
/** Under a sum of more items than this, some look-alike would fit by chance. */
const MOST_ITEMS_TRIED = 64;
const MOST_CHOICES = 6;
/** After this many rows in a run that nothing mends, the loader has lost its place in the DATA. */
const MOST_UNMENDED = 3;
const CHECKPOINTS_KEPT = 80;
/** The disc ROM takes this much of the room for a program. */
const DISC_WORKSPACE = 0x504;

/** A machine that runs the rewritten loader from one verdict to the next. */
class LoaderRun {
  stepsLeft = MOST_STEPS;
  private readonly emulator = new Emulator({ turbo: true });

  constructor({ bytes, pauses }: LoaderTrial) {
    const { emulator } = this;
    emulator.run(BOOT_SECONDS);
    emulator.loadProgram(bytes);
    emulator.basic?.debugger.setBreakpoints(pauses);
    emulator.type(KEYS_TO_START);
  }

  get pointer(): number {
    const { memory, model } = this.emulator.cpc;
    const ram = new DataView(memory.ram.buffer, memory.ram.byteOffset);
    return createWorkspace(ram, model.basicVersion).dataPointer.value;
  }

  checkpoint(): Checkpoint {
    return { state: this.emulator.capture(), pointer: this.pointer };
  }

  windBack({ state }: Checkpoint, substitutions: readonly Substitution[] = []): void {
    this.emulator.restore(state);
    for (const { address, edit } of substitutions) this.emulator.cpc.memory.write(address, edit.text.charCodeAt(0));
  }

  /** Has the loader keep its own sum after a bad row, as is right if the stated sum was what was misread. */
  keepOwnSum(): void {
    this.emulator.cpc.memory.write(VERDICT_ADDRESS, 0);
  }

  /** Stops at the start of the frame in which the first item is read. */
  runToFirstRead(firstItem: number): void {
    for (let frame = 0; frame < FRAMES_TO_FIRST_ROW && !this.emulator.ready; frame++) {
      const before = this.checkpoint();
      if (!this.emulator.runFrame() || this.pointer >= firstItem) {
        this.windBack(before);
        return;
      }
    }
  }

  /** Runs to the next verdict that comes after a READ. */
  next(): Outcome {
    const { emulator, pointer } = this;
    const debug = emulator.basic?.debugger;
    const earlierError = debug?.lastError;
    for (let left = FRAMES_TO_NEXT_ROW; left > 0 && this.stepsLeft-- > 0; left--) {
      if (emulator.runFrame()) {
        if (debug?.lastError !== earlierError && !debug?.lastError?.isTrapped) return 'error';
        if (emulator.ready) break;
      } else if (emulator.stopped?.kind !== 'basic-breakpoint') break;
      else if (this.pointer !== pointer) return emulator.cpc.memory.ram[VERDICT_ADDRESS] ? 'rejected' : 'accepted';
    }
    return 'ended';
  }
}

class Judge {
  rowsAccepted = 0;
  readonly findings: LoaderFinding[] = [];
  private readonly program: Program;
  private readonly items: readonly PlacedItem[];
  private readonly run: LoaderRun;
  private readonly checkpoints: Checkpoint[];
  /** The changes that the run has gone on with. */
  private readonly made: Substitution[] = [];

  constructor(program: Program, trial: LoaderTrial) {
    this.program = program;
    this.items = trial.items;
    this.run = new LoaderRun(trial);
    this.run.runToFirstRead(trial.items[0]?.address ?? 0);
    this.checkpoints = [this.run.checkpoint()];
  }

  judge({ onProgress }: JudgeOptions): void {
    const lastAddress = this.items.at(-1)?.address ?? 0;
    let unmended = 0;
    while (unmended < MOST_UNMENDED && this.run.pointer <= lastAddress) {
      const outcome = this.run.next();
      if (outcome === 'ended') break;
      if (outcome === 'accepted') this.rowsAccepted++;
      const isMended = outcome === 'accepted' || this.mendRow(outcome);
      if (!isMended && outcome === 'error') break;
      unmended = isMended ? 0 : unmended + 1;
      this.checkpoints.push(this.run.checkpoint());
      if (this.checkpoints.length > CHECKPOINTS_KEPT) this.checkpoints.shift();
      onProgress?.(this.items.findLastIndex(({ address }) => address < this.run.pointer) / this.items.length);
    }
    // Only the first of those rows is known to be bad. If no row was ever accepted, not even that.
    if (unmended === MOST_UNMENDED) this.findings.length -= this.rowsAccepted > 0 ? MOST_UNMENDED - 1 : MOST_UNMENDED;
  }

  /** The items that were read since the last verdict, with the rest of their first and last lines. */
  private rowUpTo(end: number): PlacedItem[] {
    const { pointer } = this.checkpoints[this.checkpoints.length - 1];
    const read = this.items.filter(({ address }) => address < end && (address >= pointer || pointer > end));
    const lines = new Set(read.map(({ index }) => index));
    return this.items.filter(({ index }) => lines.has(index));
  }

  /** Reports the row that was just rejected. Returns whether a look-alike mends it, and then the run goes on with that. */
  private mendRow(outcome: 'rejected' | 'error'): boolean {
    const atVerdict = this.run.checkpoint();
    // A READ that fails has not yet passed its item.
    const row = this.rowUpTo(atVerdict.pointer + (outcome === 'error' ? 2 : 0));
    if (row.length === 0) return false;
    const before = this.checkpoints.findLast(({ pointer }) => pointer <= row[0].address) ?? this.checkpoints[0];
    const passes = (substitution: Substitution): boolean => {
      this.run.windBack(before, [...this.made, substitution]);
      do {
        if (this.run.next() !== 'accepted') return false;
      } while (this.run.pointer < atVerdict.pointer);
      return true;
    };
    const fitting = row.length > MOST_ITEMS_TRIED ? [] : substitutionsIn(row, this.program).filter(passes);
    // Where the sum runs on, a wrong change may content this row and still upset the next.
    const lasting = fitting.filter((each) => passes(each) && this.run.next() === 'accepted');
    const choices = lasting.length > 0 ? lasting : fitting;
    const [best] = choices;
    if (best || outcome === 'rejected') this.report(row, choices);
    if (best && passes(best)) {
      this.made.push(best);
      return true;
    }
    this.run.windBack(atVerdict);
    const isRealigned = outcome === 'error' || this.run.next() === 'accepted';
    this.run.windBack(atVerdict);
    if (!isRealigned && this.acceptsNextWithOwnSum(atVerdict)) this.run.keepOwnSum();
    return false;
  }

  private acceptsNextWithOwnSum(atVerdict: Checkpoint): boolean {
    this.run.keepOwnSum();
    const accepts = this.run.next() === 'accepted';
    this.run.windBack(atVerdict);
    return accepts;
  }

  private report(row: readonly PlacedItem[], substitutions: readonly Substitution[]): void {
    const { sources } = this.program;
    const lines = new Set(substitutions.map(({ index }) => index));
    const items = lines.size === 1 ? row.filter(({ index }) => lines.has(index)) : row;
    const [first, last] = [items[0], items[items.length - 1]];
    const offsetOf = ({ index }: PlacedItem, column: number): number =>
      sources[index].offsets[startOf(sources[index]) + column];
    const isOneLine = first.index === last.index;
    this.findings.push({
      from: offsetOf(first, first.item.start),
      to: offsetOf(last, last.item.end),
      ...(isOneLine ? warning('loaderRejects') : warning('loaderRejectsBlock', numberOf(sources[last.index]) ?? 0)),
      choices: substitutions.slice(0, MOST_CHOICES).map(({ index, edit }) => fixOf(this.program, index, [edit])),
    });
  }
}

/** Judges the loader in each part of a listing. Gives nothing, and starts no machine, if none checks its DATA. */
export function judgeLoader(text: string, options: JudgeOptions = {}): LoaderVerdict | undefined {
  const judges = partsOf(layOut(text).lines).flatMap((lines) => {
    const program = programIn(lines);
    const checks = sumChecksOf(program);
    const trial = checks.length > 0 ? trialOf(program, checks) : undefined;
    if (!trial || trial.bytes.length > LARGEST_PROGRAM - DISC_WORKSPACE) return [];
    const judge = new Judge(program, trial);
    judge.judge(options);
    return [judge];
  });
  if (judges.length === 0) return undefined;
  return {
    rowsAccepted: judges.reduce((total, { rowsAccepted }) => total + rowsAccepted, 0),
    findings: judges.flatMap(({ findings }) => findings),
  };
}
