import type { Keyboard } from '../machine/keyboard.ts';
import type { Stroke } from './key-script.ts';

const NO_KEYS: readonly number[] = [];

export interface TypistState {
  strokes: readonly Stroke[];
  next: number;
  framesIntoStroke: number;
  down: readonly number[];
}

/** Presses queued keys on the matrix, a frame at a time. */
export class Typist {
  /** Replaced, never changed, so that saved states can share it. */
  private strokes: readonly Stroke[] = [];
  private next = 0;
  private framesIntoStroke = 0;
  private down: readonly number[] = NO_KEYS;

  get busy(): boolean {
    return this.next < this.strokes.length;
  }

  queue(strokes: readonly Stroke[]): void {
    this.strokes = [...this.strokes.slice(this.next), ...strokes.filter(({ held, released }) => held + released > 0)];
    this.next = 0;
  }

  cancel(keyboard: Keyboard): void {
    this.restore({ strokes: [], next: 0, framesIntoStroke: 0, down: NO_KEYS }, keyboard);
  }

  /** Sets the keys for the frame that is about to run. `redirect` may choose others at the start of each stroke. */
  frame(keyboard: Keyboard, redirect = (keys: readonly number[]): readonly number[] => keys): void {
    if (!this.busy) return;
    const { keys, held, released } = this.strokes[this.next];
    if (this.framesIntoStroke >= held) this.hold(keyboard, NO_KEYS);
    else this.hold(keyboard, this.framesIntoStroke === 0 ? redirect(keys) : this.down);
    if (++this.framesIntoStroke < held + released) return;
    this.framesIntoStroke = 0;
    if (++this.next === this.strokes.length) this.cancel(keyboard);
  }

  save(): TypistState {
    return { strokes: this.strokes, next: this.next, framesIntoStroke: this.framesIntoStroke, down: this.down };
  }

  restore(state: TypistState, keyboard: Keyboard): void {
    this.hold(keyboard, state.down);
    this.strokes = state.strokes;
    this.next = state.next;
    this.framesIntoStroke = state.framesIntoStroke;
  }

  private hold(keyboard: Keyboard, keys: readonly number[]): void {
    for (const key of this.down) keyboard.release(key);
    for (const key of keys) keyboard.press(key);
    this.down = keys;
  }
}
