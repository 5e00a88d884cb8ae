import { firmwareReadsKeys, followKeyDefinitions, isKeyBufferFull } from '../../emulator/key-definitions.ts';
import { FRAMES_PER_SECOND } from '../../machine/models.ts';
import type { Session } from '../session/session.ts';
import type { Receiver, Stroke } from './key-queue.ts';
import { strokesOf } from './typing.ts';

/** A game that reads the keys without the buffer leaves it full for ever, so the wait has an end. */
const FRAMES_TO_CATCH_UP = 6 * FRAMES_PER_SECOND;

/** Keeps what is typed during a load until the program can read it. */
export class KeyGate implements Receiver {
  private readonly session: Session;
  private starts = 0;
  private framesToCatchUp = 0;

  constructor(session: Session) {
    this.session = session;
  }

  get isStopped(): boolean {
    return this.session.paused.peek() || this.session.rewinding.peek();
  }

  get isStarting(): boolean {
    return this.starts > 0;
  }

  /** What is typed meanwhile is for the program that `start` brings. */
  async whileStarting(start: () => Promise<void>): Promise<void> {
    this.starts++;
    try {
      await start();
    } finally {
      this.starts--;
    }
  }

  takesText(): boolean {
    const { emulator, clock } = this.session;
    // The disc ROM stops the keyboard from being scanned. A game with its own interrupts may play as it loads.
    if (this.isStarting || emulator.typing || (clock.loads.activeDrive !== undefined && firmwareReadsKeys(emulator))) {
      this.framesToCatchUp = FRAMES_TO_CATCH_UP;
      return false;
    }
    this.framesToCatchUp = Math.max(0, this.framesToCatchUp - 1);
    return this.framesToCatchUp === 0 || !isKeyBufferFull(emulator);
  }

  redirect(stroke: Stroke): Stroke {
    const { emulator } = this.session;
    const follow = (keys: readonly number[]): readonly number[] => followKeyDefinitions(emulator, keys);
    return strokesOf(stroke.character ?? '', emulator.build.language, follow)[0] ?? stroke;
  }
}
