import { Basic } from '../basic/basic.ts';
import { isAtPrompt, loadProgram, readProgram } from '../basic/program-memory.ts';
import type { Cartridge } from '../cartridges/cartridge.ts';
import { CartridgeHost, type CartridgeOptions } from '../cartridges/host.ts';
import { messagesOf } from '../common/messages.ts';
import { NEEDS_AMSTRAD_ROMS } from '../firmware/dispatcher.ts';
import { Firmware } from '../firmware/firmware.ts';
import { FILE_PROBLEMS } from '../formats/problems.ts';
import { type Cpc, FRAME_MICROSECONDS, type StopReason } from '../machine/cpc.ts';
import type { Build } from './build.ts';
import { buildOf, hardwareOf, type MachineOptions } from './build.ts';
import type { EmulatorState } from './emulator-state.ts';
import { KeyScriptError, parseKeyScript, type Stroke } from './key-script.ts';
import { drawStill, FRAMES_TO_DRAW } from './picture.ts';
import { readScreenText } from './screen-text.ts';
import { writeStateFile } from './state-file.ts';
import { badState } from './state-problems.ts';
import { Typist } from './typist.ts';

/** By then every model is at its prompt. */
export const BOOT_SECONDS = 2;

export interface EmulatorOptions extends MachineOptions {
  readonly turbo?: boolean;
  readonly instantTape?: boolean;
  /** For any cartridge that is started or restored. */
  readonly cartridges?: Omit<CartridgeOptions, 'language'>;
}

/** A whole CPC without a window. */
export class Emulator {
  /** The hardware. `configure`, and restoring a state of another machine, replace it. */
  cpc!: Cpc;
  build!: Build;
  /** Our firmware, unless the machine runs the user's ROMs. */
  firmware: Firmware | undefined = undefined;
  /** Our BASIC, with its debugger, whenever there is `firmware`. */
  basic: Basic | undefined = undefined;
  cartridgeHost: CartridgeHost | undefined = undefined;
  /** What was asked for, which a snapshot or state may have overridden in `build`. */
  options: EmulatorOptions;
  /** Called after each whole frame. */
  readonly onFrame = new Set<() => void>();
  /** Called when `cpc` has been replaced or restored. */
  readonly onRestore = new Set<() => void>();
  /** Called when the host has put a BASIC program in memory. */
  readonly onProgramLoaded = new Set<() => void>();

  private readonly typist = new Typist();
  private turboWanted: boolean;
  private instantTapeWanted: boolean;
  private sampleRate = 0;
  private frameUnderWay = false;
  private framesDrawn = 0;

  constructor(options: EmulatorOptions = {}) {
    this.options = options;
    this.turboWanted = options.turbo ?? false;
    this.instantTapeWanted = options.instantTape ?? false;
    this.assemble(buildOf(options));
  }

  /** Each BASIC statement and firmware call takes 1 µs. Only on our firmware. */
  get turbo(): boolean {
    return this.turboWanted;
  }
  set turbo(on: boolean) {
    this.turboWanted = on;
    if (this.firmware) this.firmware.turbo = on;
  }

  /** Standard tape blocks load and save at once. Only on our firmware. */
  get instantTape(): boolean {
    return this.instantTapeWanted;
  }
  set instantTape(on: boolean) {
    this.instantTapeWanted = on;
    if (this.firmware) this.firmware.cassette.transport.instant = on;
  }

  /** Whether frames are painted into `cpc.monitor.pixels`. */
  get drawing(): boolean {
    return this.cpc.video.drawing;
  }
  set drawing(on: boolean) {
    this.cpc.video.drawing = on;
  }

  /** Why the last run ended early. */
  get stopped(): StopReason | undefined {
    return this.cpc.stopped;
  }

  /** Whether queued keys remain to be pressed. */
  get typing(): boolean {
    return this.typist.busy;
  }

  /** Whether BASIC waits at its prompt, with no keys left. */
  get ready(): boolean {
    return !this.typing && !this.cartridgeHost && isAtPrompt(this.cpc);
  }

  /** Switches on a new machine, and moves the discs and the tape to it. `overrides` do not change `options`. */
  powerOn(overrides: MachineOptions = {}): void {
    const old = this.cpc;
    this.assemble(buildOf({ ...this.options, ...overrides }));
    this.cpc.takeMediaFrom(old);
    this.announceRestore();
  }

  /** Changes some options, and switches on again. */
  configure(options: MachineOptions): void {
    this.options = { ...this.options, ...options };
    this.powerOn();
  }

  /** The reset line. It also takes out a cartridge, and drops queued keys. */
  reset(): void {
    this.cartridgeHost = undefined;
    this.cancelTyping();
    this.cpc.reset();
  }

  startSound(sampleRate: number): void {
    this.sampleRate = sampleRate;
    this.cpc.ay.startSound(sampleRate);
  }

  stopSound(): void {
    this.sampleRate = 0;
    this.cpc.ay.stopSound();
  }

  /** The samples since the last call, left and right in turn, in a buffer that the next call reuses. */
  takeSound(): Float32Array {
    return this.cpc.ay.takeSound();
  }

  /** Queues a key script. Throws a KeyScriptError, and queues nothing, if it is wrong. */
  type(script: string): void {
    this.typist.queue(this.strokesOf(script));
  }

  /** Throws a KeyScriptError if this machine cannot follow the script. */
  strokesOf(script: string): Stroke[] {
    const strokes = parseKeyScript(script, this.build.language);
    if (this.cpc.expansions.mouse || !strokes.some(({ mouse }) => mouse)) return strokes;
    throw new KeyScriptError(messagesOf(FILE_PROBLEMS)('keys.noMouse'));
  }

  cancelTyping(): void {
    if (this.typing) this.cpc.expansions.mouse?.hold(0);
    this.typist.cancel(this.cpc.keyboard);
  }

  /** Returns false if the machine stopped first: see `stopped`. */
  runFrame(): boolean {
    return this.startFrame() && this.endFrame(this.cpc.runFrame());
  }

  /** Runs one Z80 instruction. */
  step(): void {
    if (this.startFrame()) this.endFrame(this.cpc.step());
  }

  /** Runs whole frames for about that long, or until `isDone`. Returns false if the machine stopped first. */
  run(seconds: number, isDone?: () => boolean): boolean {
    const end = this.cpc.now + seconds * 1e6 - FRAME_MICROSECONDS / 2;
    while (this.cpc.now < end && !isDone?.()) if (!this.runFrame()) return false;
    return true;
  }

  /** Runs a machine that has just been switched on to its prompt. Breakpoints wait until it is there. */
  runToPrompt(): void {
    const { breakpoints } = this.cpc;
    const waiting = [...breakpoints];
    breakpoints.clear();
    this.run(BOOT_SECONDS);
    for (const address of waiting) breakpoints.add(address);
  }

  runUntilTyped(): boolean {
    return this.run(Number.POSITIVE_INFINITY, () => !this.typing);
  }

  /** Types what is queued, then runs until BASIC is back at its prompt. Returns whether it is. */
  runUntilReady(maxSeconds: number): boolean {
    return this.runUntilTyped() && this.run(maxSeconds, () => this.ready) && this.ready;
  }

  /** Makes the monitor show the screen, if no whole frame has been drawn lately. */
  ensurePicture(): void {
    if (this.framesDrawn < FRAMES_TO_DRAW || this.frameUnderWay) drawStill(this.cpc, this.build, this.cartridgeHost);
  }

  screenText(): string[] {
    return readScreenText(this.cpc, this.build.language);
  }

  /** Replaces the BASIC program with these bytes, as they lie at &170. BASIC must be at its prompt. */
  loadProgram(program: Uint8Array): void {
    loadProgram(this.cpc, program);
    for (const listener of this.onProgramLoaded) listener();
  }

  readProgram(): Uint8Array {
    return readProgram(this.cpc);
  }

  /** The cartridge takes the Z80's place until the next reset. */
  startCartridge(cartridge: Cartridge): void {
    this.reset();
    this.plugIn(cartridge);
  }

  /** The state as plain data, which shares what cannot change. It is cheap enough for rewinding. */
  capture(): EmulatorState {
    const cartridge = this.cartridgeHost?.save() ?? null;
    const { build, turbo, frameUnderWay } = this;
    return { build, turbo, frameUnderWay, cpc: this.cpc.save(), typist: this.typist.save(), cartridge };
  }

  /** A state of a cartridge needs that cartridge, unless it is the one that is running. */
  restore(state: EmulatorState, cartridge = this.cartridgeHost?.cartridge): void {
    if (state.cartridge && state.cartridge.name !== cartridge?.name) {
      throw badState('state.needsCartridge', { name: state.cartridge.name });
    }
    if (state.build !== this.build) this.assemble(state.build);
    if (!state.cartridge || !cartridge) this.cartridgeHost = undefined;
    else if (this.cartridgeHost?.cartridge !== cartridge) this.plugIn(cartridge);
    this.cpc.restore(state.cpc);
    if (state.cartridge) this.cartridgeHost?.restore(state.cartridge);
    this.typist.restore(state.typist, this.cpc.keyboard);
    this.frameUnderWay = state.frameUnderWay;
    this.turbo = state.turbo;
    this.announceRestore();
  }

  /** The state as a file, with its ROMs, discs and tape. */
  saveState(): Uint8Array {
    return writeStateFile(this.capture());
  }

  private assemble(build: Build): void {
    const old: Cpc | undefined = this.cpc;
    this.build = build;
    this.cpc = hardwareOf(build);
    this.firmware = build.roms.lower.hasTraps
      ? new Firmware(this.cpc, { language: build.language, turbo: this.turbo })
      : undefined;
    this.basic = this.firmware && new Basic(this.firmware);
    this.cpc.traps = this.firmware;
    this.instantTape = this.instantTapeWanted;
    this.cartridgeHost = undefined;
    this.frameUnderWay = false;
    this.cancelTyping();
    if (this.sampleRate) this.cpc.ay.startSound(this.sampleRate);
    if (!old) return;
    this.drawing = old.video.drawing;
    this.cpc.printer = old.printer;
    for (const address of old.breakpoints) this.cpc.breakpoints.add(address);
  }

  private announceRestore(): void {
    this.framesDrawn = 0;
    for (const listener of this.onRestore) listener();
  }

  private plugIn(cartridge: Cartridge): void {
    const options = { ...this.options.cartridges, language: this.build.language };
    this.cartridgeHost = new CartridgeHost(this.cpc, cartridge, options);
  }

  private startFrame(): boolean {
    const { cpc } = this;
    if (cpc.stopped?.kind === NEEDS_AMSTRAD_ROMS) return false;
    if (this.frameUnderWay) return true;
    this.frameUnderWay = true;
    cpc.stopped = undefined;
    this.typist.frame(this);
    this.cartridgeHost?.frame();
    return cpc.stopped === undefined;
  }

  private endFrame(complete: boolean): boolean {
    if (complete) {
      this.frameUnderWay = false;
      this.framesDrawn = this.drawing ? Math.min(this.framesDrawn + 1, FRAMES_TO_DRAW) : 0;
      for (const listener of this.onFrame) listener();
    }
    return complete && !this.cpc.stopped;
  }
}
