import type { Keyboard } from '../machine/keyboard.ts';
import { KEY } from '../machine/keys.ts';
import { FRAMES_PER_SECOND } from '../machine/models.ts';
import { firmwareReadsKeys, followKeyDefinitions, isKeyBufferFull, type Machine } from './key-definitions.ts';
import type { Stroke } from './key-script.ts';

const NO_KEYS: readonly number[] = [];
/** A game may leave the motor on, or the firmware's key buffer full, for ever, so the wait has an end. */
const MOST_FRAMES_WAITED = 10 * FRAMES_PER_SECOND;

export interface TypistState {
  strokes: readonly Stroke[];
  next: number;
  framesIntoStroke: number;
  framesWaited: number;
  down: readonly number[];
}

/** Presses queued keys on the matrix, a frame at a time. */
export class Typist {
  /** Replaced, never changed, so that saved states can share it. */
  private strokes: readonly Stroke[] = [];
  private next = 0;
  private framesIntoStroke = 0;
  private framesWaited = 0;
  private down: readonly number[] = NO_KEYS;

  get busy(): boolean {
    return this.next < this.strokes.length;
  }

  queue(strokes: readonly Stroke[]): void {
    this.strokes = [...this.strokes.slice(this.next), ...strokes.filter(({ held, released }) => held + released > 0)];
    this.next = 0;
  }

  cancel(keyboard: Keyboard): void {
    this.restore({ strokes: [], next: 0, framesIntoStroke: 0, framesWaited: 0, down: NO_KEYS }, keyboard);
  }

  /** Sets the keys for the frame that is about to run. */
  frame(machine: Machine): void {
    if (!this.busy) return;
    const { keyboard } = machine.cpc;
    const { keys, held, released, mouse } = this.strokes[this.next];
    if (this.framesIntoStroke === 0 && held > 0 && this.mustWait(machine)) {
      this.framesWaited++;
      return;
    }
    if (this.framesIntoStroke >= held) this.hold(keyboard, NO_KEYS);
    else this.hold(keyboard, this.framesIntoStroke === 0 ? followKeyDefinitions(machine, keys) : this.down);
    if (mouse) {
      if (this.framesIntoStroke === 0) machine.cpc.expansions.mouse?.move(mouse.x, mouse.y);
      machine.cpc.expansions.mouse?.hold(this.framesIntoStroke < held ? mouse.buttons : 0);
    }
    if (++this.framesIntoStroke < held + released) return;
    this.framesIntoStroke = 0;
    if (++this.next === this.strokes.length) this.cancel(keyboard);
  }

  save(): TypistState {
    const { strokes, next, framesIntoStroke, framesWaited, down } = this;
    return { strokes, next, framesIntoStroke, framesWaited, down };
  }

  restore(state: TypistState, keyboard: Keyboard): void {
    this.hold(keyboard, state.down);
    this.strokes = state.strokes;
    this.next = state.next;
    this.framesIntoStroke = state.framesIntoStroke;
    this.framesWaited = state.framesWaited;
  }

  /**
   * The keyboard is not scanned while a disc is read, and the keys that pile up after that would overflow the buffer.
   * A script that has already waited keeps its own time.
   */
  private mustWait(machine: Machine): boolean {
    const isLoading = machine.cpc.discInterface.motorOn && firmwareReadsKeys(machine);
    if (!isLoading && !(this.framesWaited > 0 && isKeyBufferFull(machine))) return false;
    const hasWaited = this.strokes.some(({ held }, index) => index < this.next && held === 0);
    return this.framesWaited < MOST_FRAMES_WAITED && !hasWaited && !this.strokes[this.next].keys.includes(KEY.ESC);
  }

  private hold(keyboard: Keyboard, keys: readonly number[]): void {
    for (const key of this.down) keyboard.release(key);
    for (const key of keys) keyboard.press(key);
    this.down = keys;
  }
}
