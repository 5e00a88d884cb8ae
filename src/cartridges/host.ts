import { VOLUME_A } from '../chips/ay/ay.ts';
import { STANDARD_REGISTERS } from '../chips/crtc/registers.ts';
import { messagesOf } from '../common/messages.ts';
import type { Cpc } from '../machine/cpc.ts';
import type { Language } from '../machine/models.ts';
import { PORT } from '../machine/port-addresses.ts';
import type { Cartridge } from './cartridge.ts';
import { MachineIo } from './machine-io.ts';
import { copyPlain } from './plain.ts';
import type { PointerPort } from './pointer.ts';
import { CARTRIDGE_PROBLEMS } from './problems.ts';
import { memoryScoreStore, type ScoreStore } from './score-store.ts';

export interface CartridgeOptions {
  readonly language?: Language;
  readonly seed?: number;
  readonly scores?: ScoreStore;
}

export interface CartridgeSave {
  name: string;
  version: number;
  started: boolean;
  failure: string | null;
  seed: number;
  keys: Uint8Array;
  picture: Uint8Array;
  state: unknown;
}

const VOLUME_REGISTERS = [VOLUME_A, VOLUME_A + 1, VOLUME_A + 2];
const STARTING_INKS = [0, 26, 20, 6, 24, 1, 2, 8, 10, 12, 14, 16, 18, 22, 15, 13];

/** Runs a cartridge in the Z80's place. */
export class CartridgeHost {
  readonly cartridge: Cartridge;
  readonly pointer: PointerPort;
  /** Why the cartridge is no longer called, if it is not. */
  failure: string | null = null;
  private readonly cpc: Cpc;
  private readonly io: MachineIo;
  private state: unknown = null;
  private started = false;

  /** Halts the Z80 for good: only a reset gives the machine back to it. */
  constructor(cpc: Cpc, cartridge: Cartridge, options: CartridgeOptions = {}) {
    this.cpc = cpc;
    this.cartridge = cartridge;
    const { language = 'en', seed = 1987, scores = memoryScoreStore() } = options;
    this.io = new MachineIo(cpc, cartridge.name, language, seed, scores);
    this.pointer = this.io.pointerPort;
    cpc.cpu.iff1 = false;
    cpc.cpu.iff2 = false;
    cpc.cpu.halted = true;
  }

  /** Call at the start of each frame. A cartridge that throws stops the machine, and is not called again. */
  frame(): void {
    if (this.failure === null) {
      this.cpc.memory.beforeDirectWrite();
      this.io.sample();
      try {
        if (!this.started) this.start();
        this.cartridge.frame(this.state, this.io);
      } catch (error) {
        this.fail(error);
      }
    }
    this.playPicture(this.cpc);
  }

  /** Gives a machine, at the start of its frame, the modes and inks that the cartridge has set for each line. */
  playPicture(cpc: Cpc): void {
    this.io.plan.play(cpc);
  }

  save(): CartridgeSave {
    let state: unknown = null;
    try {
      if (this.failure === null) state = copyPlain(this.state ?? null);
    } catch (error) {
      this.fail(error);
    }
    return {
      name: this.cartridge.name,
      version: this.cartridge.version ?? 1,
      started: this.started,
      failure: this.failure,
      seed: this.io.generator.seed,
      keys: this.io.keys.slice(),
      picture: this.io.plan.settings.slice(),
      state,
    };
  }

  restore(saved: CartridgeSave): void {
    const version = this.cartridge.version ?? 1;
    this.started = saved.started;
    this.failure = saved.failure;
    this.io.generator.seed = saved.seed;
    this.io.keys.set(saved.keys);
    this.io.plan.settings.set(saved.picture);
    this.state = copyPlain(saved.state);
    if (saved.version === version || !saved.started) return;
    try {
      if (saved.version < version && this.cartridge.upgrade && saved.failure === null) {
        this.state = this.cartridge.upgrade(this.state, saved.version);
      } else {
        this.started = false;
        this.failure = null;
      }
    } catch (error) {
      this.fail(error);
    }
  }

  private start(): void {
    const { cpc, io } = this;
    STANDARD_REGISTERS.forEach((value, register) => {
      cpc.output(PORT.CRTC_SELECT, register);
      cpc.output(PORT.CRTC_WRITE, value);
    });
    this.silence();
    io.screen.fill(0);
    io.setMode(1);
    io.setBorder(0);
    STARTING_INKS.forEach((colour, pen) => {
      io.setInk(pen, colour);
    });
    this.state = this.cartridge.start(io);
    this.started = true;
  }

  private fail(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    const problem = messagesOf(CARTRIDGE_PROBLEMS)('cartridge.stopped', { title: this.cartridge.title, cause });
    this.failure = problem.message;
    this.silence();
    this.cpc.stop({ kind: 'cartridge', ...problem });
  }

  private silence(): void {
    for (const register of VOLUME_REGISTERS) this.io.setSound(register, 0);
  }
}
