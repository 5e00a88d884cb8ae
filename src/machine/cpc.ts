import { Asic, type AsicState } from '../chips/asic/asic.ts';
import { Lock } from '../chips/asic/lock.ts';
import { AsicPpi } from '../chips/asic/ppi.ts';
import { Ay } from '../chips/ay/ay.ts';
import { AmstradCrtc } from '../chips/crtc/amstrad.ts';
import { createCrtc } from '../chips/crtc/create.ts';
import type { Crtc } from '../chips/crtc/crtc.ts';
import type { CrtcType } from '../chips/crtc/variants.ts';
import { GateArray } from '../chips/gate-array/gate-array.ts';
import { Ppi } from '../chips/ppi/ppi.ts';
import type { Z80Bus } from '../chips/z80/bus.ts';
import { Z80 } from '../chips/z80/z80.ts';
import type { Message } from '../common/messages.ts';
import { hex } from '../common/numbers.ts';
import { DiscInterface } from './disc-interface.ts';
import { ExpansionDevices, type ExpansionOptions } from './expansions/expansions.ts';
import { startCompiledLoop } from './inner-loop/compiled-loops.ts';
import { SharedArena } from './inner-loop/shared-arena.ts';
import { Keyboard } from './keyboard.ts';
import { Memory } from './memory.ts';
import { type Model, PLUS_TRAITS, type PlusModel } from './models.ts';
import { Monitor } from './monitor.ts';
import { Peripherals } from './peripherals.ts';
import { PlusBus } from './plus-bus.ts';
import { isSteadyPort, readPort, writePort } from './ports.ts';
import { Printer } from './printer.ts';
import type { RomSet } from './rom-set.ts';
import { TapeDeck } from './tape-deck.ts';
import { GateArrayVideo } from './video/gate-array-video.ts';
import { PlusVideo } from './video/plus-video.ts';
import type { Video } from './video/video.ts';

/** With the firmware's CRTC settings: 312 lines of 64 µs. */
export const FRAME_MICROSECONDS = 19_968;

export interface HardwareOptions extends ExpansionOptions {
  readonly model: Model;
  readonly crtc: CrtcType;
  readonly roms: RomSet;
  readonly discDrive: boolean;
  /** In kilobytes. The default is the model's own. */
  readonly ram?: number;
  /** A Plus always has a CRTC of type 3, and `model` is then only the edition of its firmware. */
  readonly plus?: PlusModel | null;
}

export interface TrapHandler {
  /** An undefined ED opcode has been fetched from a ROM that has traps. PC is past it, and 1 µs has been charged. */
  trap(opcode: number): void;
}

/** Is told of each instruction, and of each interrupt that is taken. `after` may call `stop`, or clear `stopped`. */
export interface Tracer {
  before(): void;
  after(): void;
}

export interface StopReason extends Partial<Message> {
  readonly kind: string;
  readonly message: string;
}

type Saved<Part extends keyof Cpc> = Cpc[Part] extends { save(): infer State } ? State : never;

const SAVED_PARTS = [
  'cpu',
  'memory',
  'gateArray',
  'crtc',
  'monitor',
  'ppi',
  'ay',
  'discInterface',
  'tape',
  'lock',
  'expansions',
] as const;

export type CpcState = { [Part in (typeof SAVED_PARTS)[number]]: Saved<Part> } & {
  frameStart: number;
  printerLatch: number;
  asic: AsicState | null;
};

/** The computer, with its monitor, drives and tape deck. */
export class Cpc implements Z80Bus {
  readonly model: Model;
  readonly hasDiscInterface: boolean;
  readonly arena = new SharedArena();
  readonly memory: Memory;
  readonly cpu: Z80;
  readonly crtc: Crtc;
  readonly video: Video;
  readonly gateArray: GateArray;
  readonly monitor: Monitor;
  readonly ppi: Ppi;
  /** Only a Plus has the lock, but it is watched on every model to notice programs that need one. */
  readonly lock = new Lock();
  readonly plus: PlusModel | null;
  readonly asic: Asic | undefined;
  readonly plusBus: PlusBus | undefined;
  readonly keyboard = new Keyboard();
  printer = new Printer();
  readonly ay = new Ay(() => this.now);
  readonly discInterface: DiscInterface;
  readonly tape: TapeDeck;
  readonly peripherals = new Peripherals(this);
  readonly expansions: ExpansionDevices;

  traps: TrapHandler | undefined = undefined;
  tracer: Tracer | undefined = undefined;
  /** Why the last run ended before its frame did. */
  stopped: StopReason | undefined = undefined;
  /** The run stops when the Z80 arrives at one of these addresses. */
  readonly breakpoints = new Set<number>();

  /** Microseconds from power-on to the Z80 clock's zero. */
  private frameStart = 0;
  private isStopping = false;
  private runCompiledLoop: (() => void) | undefined = undefined;

  constructor({ model, crtc, roms, discDrive, ram = model.ramKilobytes, plus = null, ...plugged }: HardwareOptions) {
    this.model = model;
    this.plus = plus;
    this.hasDiscInterface = discDrive;
    const { arena } = this;
    this.memory = new Memory(ram, roms, arena);
    this.gateArray = new GateArray(arena);
    this.plusBus = plus ? new PlusBus(this.memory, PLUS_TRAITS[plus].pulledUpBits) : undefined;
    this.asic = plus ? new Asic(this.memory.registerPage, arena) : undefined;
    this.ppi = plus ? new AsicPpi() : new Ppi();
    this.cpu = new Z80(this.plusBus ?? this.memory, this);
    this.crtc = createCrtc(plus ? 3 : crtc, arena);
    this.monitor = new Monitor(this.crtc.variant.hsyncDelay, arena);
    this.video = this.createVideo();
    this.discInterface = new DiscInterface(() => this.now);
    this.tape = new TapeDeck(() => this.now);
    this.expansions = new ExpansionDevices(plugged, this);
  }

  /** Microseconds since power-on. */
  get now(): number {
    return this.frameStart + this.cpu.clock;
  }

  /** Whether a program has asked an older model for the features of a Plus. */
  get triedToUnlockPlus(): boolean {
    return !this.plus && this.lock.isOpen;
  }

  get fdc(): DiscInterface['fdc'] {
    return this.discInterface.fdc;
  }

  get drives(): DiscInterface['drives'] {
    return this.discInterface.drives;
  }

  /** The reset line. RAM keeps its contents, and discs and tape stay in. */
  reset(): void {
    this.video.catchUp();
    this.cpu.reset();
    this.memory.reset();
    this.gateArray.reset();
    this.lock.reset();
    this.asic?.reset();
    this.video.repaint();
    this.ppi.reset();
    this.ay.reset();
    this.discInterface.reset();
    this.tape.setMotor(false);
    this.stopped = undefined;
  }

  /** Takes the discs and the tape out of another machine. The tape is rewound. */
  takeMediaFrom(other: Cpc): void {
    for (const [unit, drive] of this.drives.entries()) {
      const { disc, writeProtected, modified, changes } = other.drives[unit];
      if (disc) drive.insert(disc);
      Object.assign(drive, { writeProtected, modified, changes });
    }
    const { tape, modified, changes } = other.tape;
    if (tape) this.tape.insert(tape);
    Object.assign(this.tape, { modified, changes });
  }

  /** Runs until the monitor's beam flies back, and returns true; or until something calls `stop`. */
  runFrame(): boolean {
    this.stopped = undefined;
    this.runCompiledLoop ??= startCompiledLoop(this);
    while (!this.monitor.frameComplete) {
      if (this.stopped) return false;
      if (this.breakpoints.size > 0 || this.tracer) this.runOneInstruction(true);
      else if (this.runCompiledLoop) this.runCompiledLoop();
      else this.runInnerLoop();
    }
    this.endFrame();
    return true;
  }

  /** This, and all that it calls, is also compiled to WebAssembly: see inner-loop/compiled-loops.ts. */
  runInnerLoop(): void {
    const { cpu, video } = this;
    this.isStopping = false;
    while (!this.monitor.frameComplete && !this.isStopping) {
      cpu.deadline = video.plan();
      cpu.runToDeadline();
      video.catchUp();
    }
  }

  /** Runs one instruction, or takes an interrupt; a HALT lasts until the next event. Returns whether a frame ended. */
  step(): boolean {
    this.stopped = undefined;
    this.runOneInstruction(false);
    if (!this.monitor.frameComplete) return false;
    this.endFrame();
    return true;
  }

  /** Ends the run after this instruction. Running again resumes. */
  stop(reason: StopReason): void {
    this.stopped = reason;
    this.isStopping = true;
    this.replan();
  }

  /** Ends the Z80's run after this instruction, because the next event may have moved. */
  replan(): void {
    this.cpu.deadline = this.cpu.clock;
  }

  input(port: number): number {
    return readPort(this, port);
  }

  isSteady(port: number): boolean {
    return isSteadyPort(this, port);
  }

  output(port: number, byte: number, isLate = false): void {
    writePort(this, port, byte, isLate);
  }

  acknowledgeInterrupt(): number {
    return this.video.acknowledgeInterrupt();
  }

  undefinedOpcode(opcode: number): boolean {
    return this.memory.hasTrapsAt((this.cpu.pc - 2) & 0xffff) && this.trap(opcode);
  }

  /** The keys that are down belong to the user, not to the state. */
  save(): CpcState {
    this.video.catchUp();
    const parts = Object.fromEntries(SAVED_PARTS.map((part) => [part, this[part].save()]));
    const asic = this.asic?.save() ?? null;
    return { ...parts, asic, frameStart: this.frameStart, printerLatch: this.printer.latch } as CpcState;
  }

  restore(state: CpcState): void {
    this.frameStart = state.frameStart;
    this.printer.latch = state.printerLatch;
    for (const part of SAVED_PARTS) this[part].restore(state[part] as never);
    if (state.asic) this.asic?.restore(state.asic);
    this.video.resynchronise();
    this.video.repaint();
    this.stopped = undefined;
  }

  private createVideo(): Video {
    const { cpu, memory, crtc, gateArray, monitor, arena, asic } = this;
    const parts = { cpu, memory, crtc, gateArray, monitor, arena };
    if (!asic || !(crtc instanceof AmstradCrtc)) return new GateArrayVideo(parts);
    return new PlusVideo({ ...parts, crtc }, asic, { ram: memory.ram, sound: this.peripherals });
  }

  private trap(opcode: number): boolean {
    this.traps?.trap(opcode);
    return this.traps !== undefined;
  }

  private endFrame(): void {
    const elapsed = this.cpu.clock;
    this.monitor.frameComplete = false;
    this.frameStart += elapsed;
    this.cpu.rebase(elapsed);
    this.video.resynchronise();
    this.video.endFrame();
  }

  private runOneInstruction(heedsBreakpoints: boolean): void {
    const { cpu, video } = this;
    this.tracer?.before();
    cpu.deadline = video.plan();
    if (!cpu.halted) this.replan();
    cpu.run();
    if (heedsBreakpoints && !cpu.halted && this.breakpoints.has(cpu.pc)) {
      this.stop({ kind: 'z80-breakpoint', message: `Breakpoint at &${hex(cpu.pc, 4)}.` });
    }
    video.catchUp();
    this.tracer?.after();
  }
}
