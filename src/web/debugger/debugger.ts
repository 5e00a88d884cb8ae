// The Z80 debugger, without its face. The core's debugger slows the machine, so it is attached only while it is needed.
import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type DebugInfo, debugInfoOfChunks, readSymbolFile } from '../../assembler/symbol-files.ts';
import { hex } from '../../common/numbers.ts';
import { evaluate } from '../../emulator/debugger/conditions.ts';
import { profile, type RoutineTime } from '../../emulator/debugger/profile.ts';
import type { Access } from '../../emulator/debugger/watcher.ts';
import { Z80Debugger } from '../../emulator/debugger/z80-debugger.ts';
import type { Cpc } from '../../machine/cpc.ts';
import type { NamedBytes } from '../files.ts';
import type { Services } from '../services.ts';
import { wordsOf } from '../workbench/words.ts';
import { after, disassemble } from './disassemble.ts';
import { MemoryWindow, parsePattern } from './memory-window.ts';
import { AddressNames } from './names.ts';
import { parseHex } from './parse-hex.ts';
import { isSameStop, parseStops, type Stop } from './stops.ts';

// biome-ignore format: the Z80's pairs
export type RegisterPair = 'af' | 'bc' | 'de' | 'hl' | 'altAf' | 'altBc' | 'altDe' | 'altHl' | 'pc' | 'sp' | 'ix' | 'iy';

const NO_INFO: DebugInfo = { symbols: new Map(), breakpoints: [] };
const FRAMES_PROFILED = 10;

export class Debugger {
  /** The user's own, which are remembered between visits, and those that came with the program. */
  readonly stops: ReadonlySignal<readonly Stop[]>;
  readonly names: ReadonlySignal<AddressNames>;
  readonly memory: MemoryWindow;
  /** The machine, in a new wrapper each time that the views should read it again. */
  readonly watched: Signal<{ readonly cpc: Cpc }>;
  /** The microsecond at which the machine last went on from a pause. */
  readonly resumedAt = signal(0);
  /** The answers to the last questions, for as long as they are true. */
  readonly writer = signal<Access | undefined>(undefined);
  readonly routines = signal<readonly RoutineTime[]>([]);

  private readonly services: Services;
  private readonly stored: Signal<string>;
  private readonly info = signal(NO_INFO);
  private readonly sourceBreakpoints = signal<readonly number[]>([]);
  /** Remembered stops wait until the debugger has been used in this visit. */
  private readonly isInUse = signal(false);
  /** From a step until the user lets the machine run on. */
  private readonly isStepping = signal(false);
  /** Whether the run that is about to start has been told where to stop. */
  private isAimed = false;
  private core: Z80Debugger | undefined;

  constructor(services: Services) {
    const { session, settings, navigation } = services;
    this.services = services;
    this.stored = settings.add<string>('z80Stops', '[]');
    this.stops = computed(() => {
      const own = parseStops(this.stored.value, this.info.value.symbols);
      const given = this.info.value.breakpoints.map((address): Stop => ({ kind: 'execute', address }));
      return [...own, ...given.filter((stop) => !own.some((other) => isSameStop(stop, other)))];
    });
    this.names = computed(() => new AddressNames(session.build.value.model, this.info.value.symbols));
    this.memory = new MemoryWindow(session.emulator);
    this.watched = signal({ cpc: session.emulator.cpc });
    navigation.panel.subscribe((panel) => {
      if (panel === 'debugger') this.isInUse.value = true;
    });
    effect(() => this.arm());
    session.paused.subscribe((isPaused) => {
      if (isPaused) this.core?.cancelStep();
      else {
        this.leavePlace();
        this.isStepping.value = this.isAimed;
      }
      this.isAimed = false;
      this.refresh();
    });
    session.onShown(() => session.paused.peek() && this.refresh());
    const programId = computed(() => session.program.value?.id);
    effect(() => {
      void programId.value;
      this.followProgram(session.snapshotChunks.value);
    });
  }

  refresh(): void {
    this.watched.value = { cpc: this.services.session.emulator.cpc };
  }

  /** What is known of the program that has just been started. */
  load(info: DebugInfo): void {
    batch(() => {
      this.info.value = info;
      this.isInUse.value = true;
    });
  }

  loadSymbolFile({ name, bytes }: NamedBytes): void {
    const info = readSymbolFile(new TextDecoder().decode(bytes));
    if (info.symbols.size > 0) this.load(info);
    this.services.notices.tell((t) => wordsOf(t).debugger.symbolsRead(name, info.symbols.size));
  }

  /** Those that are set in the margin of the source. */
  setSourceBreakpoints(addresses: readonly number[]): void {
    if (addresses.join() !== this.sourceBreakpoints.peek().join()) this.sourceBreakpoints.value = addresses;
  }

  breaksAt(address: number): boolean {
    const isThere = (stop: Stop): boolean => isSameStop(stop, { kind: 'execute', address });
    return this.sourceBreakpoints.value.includes(address) || this.stops.value.some(isThere);
  }

  /** It replaces one of its kind at that address. Throws, and adds nothing, if its condition is no expression. */
  addStop(stop: Stop): void {
    if (stop.condition) this.evaluate(stop.condition);
    const isPort = stop.kind === 'input' || stop.kind === 'output';
    this.storeStops(stop, [{ ...stop, label: isPort ? undefined : this.names.peek().labelBefore(stop.address) }]);
  }

  removeStop(stop: Stop): void {
    const { symbols, breakpoints } = this.info.peek();
    const isOther = (address: number): boolean => !isSameStop(stop, { kind: 'execute', address });
    this.info.value = { symbols, breakpoints: breakpoints.filter(isOther) };
    this.storeStops(stop, []);
  }

  toggleBreakpoint(address: number): void {
    const stop: Stop = { kind: 'execute', address };
    if (this.stops.peek().some((other) => isSameStop(stop, other))) this.removeStop(stop);
    else this.addStop(stop);
  }

  /** Pauses where the Z80 is, with the past kept from here on. */
  stopHere(): void {
    this.attached();
    this.services.session.stop({ kind: 'step', message: '' });
    this.services.session.show();
    this.refresh();
  }

  step(): void {
    this.attached();
    this.leavePlace();
    this.services.session.step();
    this.refresh();
  }

  stepFrame(): void {
    this.attached();
    this.leavePlace();
    this.services.session.stepFrame();
    this.refresh();
  }

  stepOver(): void {
    const { memory, cpu } = this.services.session.emulator.cpc;
    const instruction = disassemble(memory, cpu.pc);
    if (instruction.comesBack) this.runUntil((core) => core.stopAfterCall(after(instruction)));
    else this.step();
  }

  stepOut(): void {
    this.runUntil((core) => core.stopAfterReturn());
  }

  runTo(address: number): void {
    this.runUntil((core) => core.stopAt(address));
  }

  /** To the next row of a source. `starts` has the first address of each. */
  stepRow(starts: ReadonlySet<number>, intoCalls: boolean): void {
    this.runUntil((core) => core.stopAtRow(starts, intoCalls));
  }

  stepBack(): void {
    this.goBack((core) => core.stepBack());
  }

  /** Finds the instruction that last wrote to an address. It may replay many seconds, so the page is told first. */
  async findWriter(address: number): Promise<void> {
    const { session, notices, host } = this.services;
    session.pause();
    const searching = notices.tell((t) => wordsOf(t).debugger.replaying);
    await new Promise((resolve) => host.beforePaint(() => setTimeout(resolve)));
    this.writer.value = this.attached().lastWrite(address);
    notices.dismiss(searching);
    if (!this.writer.peek()) notices.tell((t) => wordsOf(t).debugger.noWriter(`&${hex(address, 4)}`));
  }

  /** Goes back to just before that instruction. */
  goToWriter({ time }: Access): void {
    this.goBack((core) => core.goBackTo(time));
  }

  timeRoutines(): void {
    this.routines.value = profile(this.services.session.emulator, FRAMES_PROFILED);
  }

  setRegister(register: RegisterPair, text: string): void {
    const { cpu } = this.services.session.emulator.cpc;
    const value = this.readHex(text, 4);
    if (value === undefined) return;
    cpu[register] = value;
    if (register === 'pc') cpu.halted = false;
    this.noteChange();
  }

  poke(address: number, text: string): void {
    const byte = this.readHex(text, 2);
    if (byte !== undefined) this.memory.write(address, byte);
    this.noteChange();
  }

  search(text: string): void {
    const { notices } = this.services;
    const pattern = parsePattern(text);
    if (!pattern) notices.warn((t) => wordsOf(t).debugger.notPattern(text));
    else if (!this.memory.findNext(pattern)) notices.tell((t) => wordsOf(t).debugger.notFound(text));
  }

  /** A name, a number in hexadecimal or an expression such as `table+2`. If it is none of them, the user is told. */
  readAddress(text: string): number | undefined {
    try {
      return (this.names.peek().find(text) ?? this.evaluate(text)) & 0xffff;
    } catch {
      this.services.notices.warn((t) => wordsOf(t).debugger.notAddress(text));
      return undefined;
    }
  }

  private evaluate(text: string): number {
    return evaluate(text, this.services.session.emulator.cpc, this.info.peek().symbols);
  }

  private readHex(text: string, digits: number): number | undefined {
    const value = parseHex(text);
    if (value !== undefined && value < 16 ** digits) return value;
    this.services.notices.warn((t) => wordsOf(t).debugger.notHex(text, 'F'.repeat(digits)));
    return undefined;
  }

  private storeStops(replaced: Stop, added: readonly Stop[]): void {
    const others = parseStops(this.stored.peek(), this.info.peek().symbols).filter(
      (other) => !isSameStop(replaced, other),
    );
    batch(() => {
      this.stored.value = JSON.stringify([...others, ...added].sort((a, b) => a.address - b.address));
      this.isInUse.value = true;
    });
  }

  /** Gives the machine its stops, and attaches the core or takes it away. */
  private arm(): void {
    const { session, navigation } = this.services;
    const stops = this.isInUse.value ? this.stops.value : [];
    const breakpoints = stops.filter(({ kind }) => kind === 'execute');
    const wanted = session.emulator.cpc.breakpoints;
    wanted.clear();
    for (const address of [...breakpoints.map(({ address }) => address), ...this.sourceBreakpoints.value])
      wanted.add(address);
    const isShown = navigation.panel.value === 'debugger';
    if (!(this.isStepping.value || isShown || stops.length + wanted.size > 0)) {
      this.core?.close();
      this.core = undefined;
      return;
    }
    this.core ??= new Z80Debugger(session.emulator);
    this.core.symbols = this.info.value.symbols;
    this.core.conditions = new Map(breakpoints.map(({ address, condition = '' }) => [address, condition]));
    this.core.setWatchpoints(stops.flatMap(({ kind, ...rest }) => (kind === 'execute' ? [] : { kind, ...rest })));
    this.core.noteChange();
  }

  private attached(): Z80Debugger {
    this.isStepping.value = true;
    return this.core as Z80Debugger;
  }

  private leavePlace(): void {
    this.resumedAt.value = this.services.session.emulator.cpc.now;
    this.writer.value = undefined;
  }

  private runUntil(plan: (core: Z80Debugger) => void): void {
    plan(this.attached());
    this.isAimed = true;
    this.services.session.resume();
  }

  /** The discs stay as they are, as they do in a rewind. */
  private goBack(go: (core: Z80Debugger) => boolean): void {
    const { session, notices } = this.services;
    const core = this.attached();
    const arrangement = session.drives.arrangement.peek();
    session.pause();
    session.drives.keepChanges();
    if (!go(core)) {
      notices.tell((t) => wordsOf(t).debugger.noPast);
      return;
    }
    session.drives.arrange(arrangement);
    this.leavePlace();
    this.stopHere();
  }

  private noteChange(): void {
    this.core?.noteChange();
    this.refresh();
  }

  /** Another program has other names. A snapshot may bring its own. */
  private followProgram(chunks: ReadonlyMap<string, Uint8Array> | undefined): void {
    // A breakpoint may stop a snapshot before its first frame, which would leave the monitor black.
    if (chunks) this.services.session.emulator.ensurePicture();
    batch(() => {
      this.info.value = chunks ? debugInfoOfChunks(chunks) : NO_INFO;
      this.sourceBreakpoints.value = [];
      this.routines.value = [];
      this.isStepping.value = false;
    });
  }
}
