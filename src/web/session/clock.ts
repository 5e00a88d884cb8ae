import { batch, signal } from '@preact/signals';
import { type Past, Rewind } from '../../emulator/rewind.ts';
import { FRAME_MICROSECONDS } from '../../machine/cpc.ts';
import type { Arrangement, Outdated } from './drives.ts';
import { LoadWatcher } from './loading.ts';
import { Pacer } from './pacer.ts';
import type { Program } from './program.ts';
import type { Session } from './session.ts';
import { holds } from './slot.ts';
import { offerOlderForms } from './undo.ts';

/** The longest that the machine runs before the page has its turn. */
const SLICE_MS = 12;
const FAST_FORWARD_SPEED = 8;
const REWIND_STEP_MS = 60;
const FRAME_MS = FRAME_MICROSECONDS / 1000;

/** What the session knows of a moment, beside the machine's own state. */
interface Moment {
  readonly program: Program | undefined;
  readonly arrangement: Arrangement;
  readonly isDriveBusy: boolean;
}

/** The CPC cannot be left half way through its work on a disc that has changed since. */
function canGoBackTo({ state, context }: Past<Moment>): boolean {
  return (
    !context.isDriveBusy ||
    state.cpc.discInterface.drives.every(({ disc }, unit) => {
      const file = context.arrangement.discs[unit];
      return !disc || !file || holds(file, disc);
    })
  );
}

/** Runs a session's machine, forwards or backwards, at the pace that the visitor has asked for. */
export class Clock {
  readonly loads = new LoadWatcher();
  /** Whether a load or a paste is being run through at full speed. */
  readonly hurrying = signal(false);
  /** Takes each frame's samples, once the emulator has been told to make sound. */
  onSound: ((interleaved: Float32Array) => void) | undefined;
  private readonly session: Session;
  private readonly rewind: Rewind<Moment>;
  private readonly pacer = new Pacer();
  private isPasting = false;
  private holders = 0;
  private outdated: readonly Outdated[] = [];

  constructor(session: Session) {
    const { emulator, program, drives } = session;
    this.session = session;
    this.rewind = new Rewind(emulator, () => ({
      program: program.peek(),
      arrangement: drives.arrangement.peek(),
      isDriveBusy: this.loads.isInUse,
    }));
    session.rewinding.subscribe((isOn) => {
      if (isOn) return;
      offerOlderForms(session.parts.notices, this.outdated);
      this.outdated = [];
    });
  }

  get isLoading(): boolean {
    return this.loads.activeDrive !== undefined || this.session.emulator.cpc.tape.isMoving;
  }

  /** Runs what is due by now, and returns the milliseconds until more will be. */
  tick(): number {
    const { session } = this;
    const start = performance.now();
    try {
      if (this.holders > 0) return FRAME_MS;
      this.hurrying.value = !session.rewinding.value && this.isHurried();
      if (session.rewinding.value) this.goBack(start);
      else if (this.hurrying.value) this.hurry(start);
      else this.keepTime(start);
    } catch (error) {
      session.emulator.drawing = true;
      session.stop({ kind: 'fault', message: String(error) });
    }
    return Math.min(FRAME_MS, this.pacer.millisecondsToWait(performance.now()));
  }

  /** Forgets the time that has passed since the last tick. */
  restart(): void {
    this.pacer.restart();
  }

  /** Keeps the machine still while `work` takes it apart. */
  async hold<T>(work: () => Promise<T>): Promise<T> {
    this.holders++;
    try {
      return await work();
    } finally {
      this.holders--;
    }
  }

  /** What is being typed goes at full speed. */
  hurryTyping(): void {
    this.isPasting = true;
  }

  /** Returns the emulated milliseconds that passed. */
  runFrame(isHeard: boolean): number {
    const { session } = this;
    const { emulator } = session;
    const { now: before, triedToUnlockPlus: hadTriedPlus } = emulator.cpc;
    this.isPasting &&= emulator.typing;
    if (!this.isPasting) session.keys.frame(emulator.cpc.keyboard);
    const { mouse } = emulator.cpc.expansions;
    if (mouse && !emulator.typing) session.mouse.frame(mouse, emulator.build.mouse);
    const isWhole = emulator.runFrame();
    session.drives.keepChanges();
    if (emulator.cpc.triedToUnlockPlus && !hadTriedPlus) session.offerPlus();
    if (isWhole) {
      this.loads.frame(emulator.cpc);
      this.rewind.record();
      session.lastMoment.frame();
    } else session.stop(emulator.stopped);
    if (this.onSound) {
      const sound = emulator.takeSound();
      if (isHeard) this.onSound(sound);
    }
    return (emulator.cpc.now - before) / 1000;
  }

  /** Goes a fifth of a second into the past. Returns false if there is none left. */
  stepBack(): boolean {
    const { session } = this;
    const hasMoved = this.rewind.stepBack(canGoBackTo, ({ program, arrangement }) =>
      batch(() => {
        session.program.value = program;
        session.stopReason.value = undefined;
        this.outdated = session.drives.arrange(arrangement);
      }),
    );
    if (!hasMoved) return false;
    if (this.onSound) session.emulator.takeSound();
    session.show();
    return true;
  }

  private isHurried(): boolean {
    const { keys, parts } = this.session;
    // At full speed, a key held for an instant would repeat.
    return this.isPasting || (this.isLoading && parts.settings.hurryLoads.value && !keys.isHolding);
  }

  private keepTime(start: number): void {
    const { session, pacer } = this;
    const speed = session.fastForward.value ? FAST_FORWARD_SPEED : 1;
    while (!session.paused.value && pacer.isDue(start) && performance.now() - start < SLICE_MS) {
      pacer.ran(this.runFrame(speed === 1) / speed);
      session.show();
    }
  }

  private hurry(start: number): void {
    const { session } = this;
    const { emulator, paused } = session;
    emulator.drawing = false;
    while (!paused.value && this.isHurried() && performance.now() - start < SLICE_MS) this.runFrame(false);
    emulator.drawing = true;
    if (!paused.value) this.runFrame(false);
    this.pacer.restart();
    session.show();
  }

  private goBack(start: number): void {
    if (!this.pacer.isDue(start)) return;
    this.pacer.ran(REWIND_STEP_MS);
    this.stepBack();
  }
}
