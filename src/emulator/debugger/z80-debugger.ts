// Watchpoints, conditions, and stepping in both directions. While it is attached, the machine runs an instruction at a
// time and its past is kept. Once it is closed, the machine runs as if there were no debugger.
import { Mistake } from '../../assembler/problems.ts';
import { hex } from '../../common/numbers.ts';
import type { Cpc, Tracer } from '../../machine/cpc.ts';
import type { Emulator } from '../emulator.ts';
import { evaluate } from './conditions.ts';
import { History } from './history.ts';
import { stopMessage } from './stops.ts';
import { type Access, Watcher, type Watchpoint } from './watcher.ts';

const address = (value: number): string => `&${hex(value, 4)}`;

export class Z80Debugger {
  /** The names that conditions may use. */
  symbols: ReadonlyMap<string, number> = new Map();
  /** By address, for those of `cpc.breakpoints` that stop only when something is true. */
  conditions: ReadonlyMap<number, string> = new Map();

  private readonly emulator: Emulator;
  private readonly history: History;
  private cpc: Cpc;
  private watchpoints: readonly Watchpoint[] = [];
  private watcher: Watcher | undefined = undefined;
  /** Is asked after each instruction whether the step that is under way has ended. */
  private hasArrived: (() => boolean) | undefined = undefined;
  private isGoingBack = false;
  private readonly tracer: Tracer = { before: () => this.before(), after: () => this.after() };

  constructor(emulator: Emulator) {
    this.emulator = emulator;
    this.history = new History(emulator);
    this.cpc = emulator.cpc;
    this.attach();
    emulator.onRestore.add(this.attach);
  }

  close(): void {
    this.emulator.onRestore.delete(this.attach);
    this.setWatchpoints([]);
    this.cpc.tracer = undefined;
  }

  /** Throws a Mistake if the text is no expression, or names something unknown. */
  evaluate(text: string): number {
    return evaluate(text, this.cpc, this.symbols);
  }

  setWatchpoints(watchpoints: readonly Watchpoint[]): void {
    this.watchpoints = watchpoints;
    this.watcher?.close();
    this.watcher = watchpoints.length > 0 ? new Watcher(this.cpc, watchpoints) : undefined;
  }

  /** To be called when the host changes a register, a byte, a breakpoint or a disc, so that stepping back allows for it. */
  noteChange(): void {
    this.history.disturb();
  }

  /** These four say where the next run is to stop. Any other stop cancels them. */
  stopAt(target: number): void {
    this.hasArrived = () => this.cpc.cpu.pc === target;
  }

  /** `next` is the address after the call or the repeat. A routine that calls itself gets there sooner, deeper down. */
  stopAfterCall(next: number): void {
    const { sp } = this.cpc.cpu;
    this.hasArrived = () => this.cpc.cpu.pc === next && this.cpc.cpu.sp >= sp;
  }

  stopAfterReturn(): void {
    const { cpu, memory } = this.cpc;
    const start = cpu.sp;
    let [sp, top] = [start, memory.peekWord(start)];
    this.hasArrived = () => {
      // A POP also raises SP, but only a return goes to the address that it took off the stack.
      const hasReturned = sp >= start && cpu.sp === sp + 2 && cpu.pc === top;
      [sp, top] = [cpu.sp, memory.peekWord(cpu.sp)];
      return hasReturned;
    };
  }

  /** `starts` has the first address of each row of the source. Code that has no source is run through. */
  stopAtRow(starts: ReadonlySet<number>, intoCalls: boolean): void {
    const { cpu, memory } = this.cpc;
    let [sp, pc] = [cpu.sp, cpu.pc];
    let callSp = Infinity;
    this.hasArrived = () => {
      const pushed = memory.peekWord(cpu.sp);
      const hasCalled = cpu.sp === sp - 2 && pushed >= pc && pushed <= pc + 3 && (cpu.pc < pc || cpu.pc > pc + 3);
      if (cpu.sp > callSp) callSp = Infinity;
      if (hasCalled && !intoCalls && callSp === Infinity) callSp = cpu.sp;
      const hasMoved = cpu.pc !== pc;
      [sp, pc] = [cpu.sp, cpu.pc];
      return callSp === Infinity && hasMoved && starts.has(cpu.pc);
    };
  }

  cancelStep(): void {
    this.hasArrived = undefined;
  }

  /** Undoes the last instruction. Returns false if it ran before the debugger was attached, or too long ago. */
  stepBack(): boolean {
    const time = this.history.previousTime();
    return time !== undefined && this.goBackTo(time);
  }

  /** The last instruction that wrote to this address, as far back as history goes. */
  lastWrite(target: number): Access | undefined {
    return this.history.lastWrite(target);
  }

  /** Goes back to just before the instruction that began at this microsecond, such as that of `lastWrite`. */
  goBackTo(time: number): boolean {
    const state = this.history.returnTo(time);
    if (!state) return false;
    this.isGoingBack = true;
    this.emulator.restore(state);
    this.isGoingBack = false;
    return true;
  }

  private readonly attach = (): void => {
    if (!this.isGoingBack) this.history.clear();
    this.cpc = this.emulator.cpc;
    this.cpc.tracer = this.tracer;
    this.setWatchpoints(this.watchpoints);
    this.cancelStep();
  };

  private before(): void {
    // A cartridge takes the Z80's place, and there is nothing of it to replay.
    if (!this.emulator.cartridgeHost) this.history.record();
    this.watcher?.before();
  }

  private after(): void {
    const { cpc } = this;
    const { pc } = cpc.cpu;
    const access = this.watcher?.after().find(({ watchpoint, value }) => this.holds(watchpoint.condition, value));
    if (cpc.stopped?.kind === 'z80-breakpoint' && !this.holds(this.conditions.get(pc))) cpc.stopped = undefined;
    const hasArrived = this.hasArrived?.();
    if (access) {
      const seen = { address: address(access.address), value: `&${hex(access.value, 2)}`, pc: address(access.pc) };
      cpc.stop({ kind: 'z80-watchpoint', ...stopMessage(`debugger.${access.watchpoint.kind}`, seen) });
    } else if (hasArrived && !cpc.stopped) {
      cpc.stop({ kind: 'z80-step', ...stopMessage('debugger.arrived', { pc: address(pc) }) });
    }
    if (cpc.stopped) this.cancelStep();
  }

  /** A condition that cannot be worked out stops the machine, so that no stop is lost to a mistake in it. */
  private holds(condition: string | undefined, value = 0): boolean {
    try {
      return !condition || evaluate(condition, this.cpc, this.symbols, value) !== 0;
    } catch (error) {
      if (error instanceof Mistake) return true;
      throw error;
    }
  }
}
