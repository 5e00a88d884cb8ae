import { KEY, KEY_NAMES } from '../../machine/keys.ts';

/** A CPC key. A character also says how SHIFT and CTRL must be, whatever the visitor is holding. */
export interface Stroke {
  readonly key: number;
  readonly shift?: boolean;
  readonly control?: boolean;
  /** By the time that it is typed, it may be on another key. */
  readonly character?: string;
}

export interface Matrix {
  press(key: number): void;
  release(key: number): void;
}

/** How the machine stands, for the keys that are on their way to it. */
export interface Receiver {
  /** A key that is pressed and let go while the machine stands still is never played. */
  readonly isStopped: boolean;
  /** Whether what is typed now is meant for a machine that is about to replace this one. */
  readonly isStarting: boolean;
  /** Asked once a frame. Until it is true, only the joystick and ESC get through. */
  takesText(): boolean;
  /** The keys that type this stroke's character now. */
  redirect(stroke: Stroke): Stroke;
}

const ALWAYS_READY: Receiver = { isStopped: false, isStarting: false, takesText: () => true, redirect: (same) => same };

interface Change {
  /** What is holding the key: a host key, a finger, a gamepad's button. */
  readonly holder: string;
  /** Undefined for a release. */
  readonly stroke: Stroke | undefined;
}

/** The firmware scans once a frame, and takes two scans to believe in a release. */
const SHORTEST_FRAMES = 2;
const MODIFIERS = [KEY.SHIFT, KEY.CTRL];

function types(key: number): boolean {
  return !MODIFIERS.includes(key) && (key < KEY['JOY-UP'] || key === KEY.DEL);
}

/**
 * Carries presses to the keyboard matrix, in order, and slowly enough for the CPC to see each one.
 * A key stays down for as long as it is held, so games that read the matrix work too.
 */
export class KeyQueue {
  /** How many keys that type something have reached the CPC. */
  typed = 0;
  private readonly waiting: (Change | (() => void))[] = [];
  /** The holders once every waiting change is made. */
  private readonly holders = new Set<string>();
  /** In the order pressed. */
  private readonly held = new Map<string, Stroke>();
  private readonly wanted = new Uint8Array(KEY_NAMES.length);
  private readonly isDown = new Uint8Array(KEY_NAMES.length);
  private readonly changedAt = new Float64Array(KEY_NAMES.length).fill(-SHORTEST_FRAMES);
  private frameNumber = 0;
  private readonly receiver: Receiver;

  constructor(receiver = ALWAYS_READY) {
    this.receiver = receiver;
  }

  /** Whether the visitor has a key down now. */
  get isHolding(): boolean {
    return this.holders.size > 0;
  }

  press(holder: string, stroke: Stroke): void {
    if (this.holders.has(holder)) return;
    this.holders.add(holder);
    this.waiting.push({ holder, stroke });
  }

  /** Returns whether it was holding a key. */
  release(holder: string): boolean {
    if (!this.holders.delete(holder)) return false;
    const { isStopped, isStarting } = this.receiver;
    const press = this.waiting.findLastIndex((change) => typeof change !== 'function' && change.holder === holder);
    if (isStopped && !isStarting && press >= 0) this.waiting.splice(press, 1);
    else this.waiting.push({ holder, stroke: undefined });
    return true;
  }

  set(holder: string, key: number, isPressed: boolean): void {
    if (isPressed) this.press(holder, { key });
    else this.release(holder);
  }

  tap(stroke: Stroke): void {
    this.press('tap', stroke);
    this.release('tap');
  }

  releaseAll(): void {
    for (const holder of this.holders) this.release(holder);
  }

  /** Lets go of every key, and does `action` once the CPC has seen those before. */
  afterwards(action: () => void): void {
    this.releaseAll();
    this.waiting.push(action);
  }

  /** Drops everything, for a matrix that is new or has been cleared, but for what was typed for the new one. */
  forget(): void {
    if (this.receiver.isStarting) {
      this.releaseAll();
      for (const holder of this.held.keys()) this.waiting.splice(this.indexOfRelease(holder), 1);
    } else this.waiting.length = 0;
    this.holders.clear();
    this.held.clear();
    this.isDown.fill(0);
  }

  /** Call it before each emulated frame. */
  frame(matrix: Matrix): void {
    this.frameNumber++;
    const takesText = this.receiver.takesText();
    while (this.waiting.length > 0) {
      const index = takesText ? 0 : this.waiting.findIndex((change) => this.mayOvertake(change));
      const next = this.waiting[index];
      if (!next) break;
      if (typeof next === 'function') {
        this.waiting.shift();
        next();
        break;
      }
      const { holder } = next;
      const stroke = next.stroke && this.receiver.redirect(next.stroke);
      if (!this.isDue({ holder, stroke })) break;
      if (stroke && types(stroke.key) && this.liftModifiers(matrix, stroke)) break;
      this.waiting.splice(index, 1);
      if (stroke) this.held.set(holder, stroke);
      else this.held.delete(holder);
      this.apply(matrix);
      // Keys that go down in one scan are read in the matrix's order, and under one state of SHIFT.
      if (stroke && types(stroke.key)) {
        this.typed++;
        break;
      }
    }
  }

  private indexOfRelease(holder: string): number {
    return this.waiting.findIndex((change) => typeof change !== 'function' && change.holder === holder);
  }

  /** Whether it may go ahead of text that is waiting. */
  private mayOvertake(change: Change | (() => void)): boolean {
    if (typeof change === 'function') return false;
    const { holder, stroke } = change;
    if (!stroke) return this.held.has(holder);
    return stroke.key === KEY.ESC || !(types(stroke.key) || MODIFIERS.includes(stroke.key));
  }

  private isDue({ holder, stroke }: Change): boolean {
    const { key } = stroke ?? (this.held.get(holder) as Stroke);
    return (
      (MODIFIERS.includes(key) && stroke !== undefined) || this.frameNumber - this.changedAt[key] >= SHORTEST_FRAMES
    );
  }

  /** Returns whether the stroke must wait a frame: the firmware still counts a modifier that has only just gone up. */
  private liftModifiers(matrix: Matrix, { shift, control }: Stroke): boolean {
    if (shift === false) this.move(matrix, KEY.SHIFT, 0);
    if (control === false) this.move(matrix, KEY.CTRL, 0);
    return MODIFIERS.some((key) => !this.isDown[key] && this.changedAt[key] === this.frameNumber);
  }

  private move(matrix: Matrix, key: number, down: number): void {
    if (this.isDown[key] === down) return;
    this.isDown[key] = down;
    this.changedAt[key] = this.frameNumber;
    if (down) matrix.press(key);
    else matrix.release(key);
  }

  private apply(matrix: Matrix): void {
    const { wanted } = this;
    let latest: Stroke | undefined;
    wanted.fill(0);
    for (const stroke of this.held.values()) {
      wanted[stroke.key] = 1;
      if (!MODIFIERS.includes(stroke.key)) latest = stroke;
    }
    if (latest?.shift !== undefined) wanted[KEY.SHIFT] = Number(latest.shift);
    if (latest?.control !== undefined) wanted[KEY.CTRL] = Number(latest.control);
    for (let key = 0; key < wanted.length; key++) this.move(matrix, key, wanted[key]);
  }
}
