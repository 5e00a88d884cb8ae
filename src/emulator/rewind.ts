import type { Cartridge } from '../cartridges/cartridge.ts';
import { FRAMES_PER_SECOND } from '../machine/models.ts';
import type { Emulator } from './emulator.ts';
import type { EmulatorState } from './emulator-state.ts';

const REWIND_STEP_FRAMES = 10;
/** 64 seconds. Each state holds a copy of RAM, 40 MB in all on a 6128, and shares the ROMs, discs and tape. */
const MOST_STATES = 320;

export interface Past<Context> {
  readonly state: EmulatorState;
  readonly cartridge: Cartridge | undefined;
  readonly context: Context;
}

/** The recent past of an emulator. `Context` is what its host knows of each moment, such as the program's name. */
export class Rewind<Context = undefined> {
  private readonly emulator: Emulator;
  private readonly contextNow: (() => Context) | undefined;
  private readonly moments: Past<Context>[] = [];
  private framesToNextState = 0;

  constructor(emulator: Emulator, contextNow?: () => Context) {
    this.emulator = emulator;
    this.contextNow = contextNow;
  }

  /** How far back it can go. */
  get seconds(): number {
    return (this.moments.length * REWIND_STEP_FRAMES) / FRAMES_PER_SECOND;
  }

  /** To be called after each frame that runs forward. */
  record(): void {
    if (this.framesToNextState-- > 0) return;
    this.framesToNextState = REWIND_STEP_FRAMES - 1;
    if (this.moments.length === MOST_STATES) this.moments.shift();
    const { emulator } = this;
    const context = this.contextNow?.() as Context;
    this.moments.push({ state: emulator.capture(), cartridge: emulator.cartridgeHost?.cartridge, context });
  }

  /**
   * Goes back to the last moment that `isWanted`, and runs a frame, so that the monitor shows it. `onRestored` comes
   * before that frame. Returns false if there is no such moment left.
   */
  stepBack(isWanted: (past: Past<Context>) => boolean = () => true, onRestored?: (context: Context) => void): boolean {
    const index = this.moments.findLastIndex(isWanted);
    if (index < 0) return false;
    const [past] = this.moments.splice(index);
    this.framesToNextState = 0;
    this.emulator.restore({ ...past.state, turbo: this.emulator.turbo }, past.cartridge);
    onRestored?.(past.context);
    this.emulator.runFrame();
    return true;
  }

  clear(): void {
    this.moments.length = 0;
    this.framesToNextState = 0;
  }
}
