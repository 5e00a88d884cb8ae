import type { Text } from '../text/text.ts';
import { positionOf, ROLL_UP } from '../text/window.ts';
import { type EditState, FIELD } from './edit-state.ts';

export function offsetBy(position: number, columns: number, rows: number): number {
  return positionOf((position >> 8) + columns, position + rows);
}

/** Whether a validated position needs no roll of the window. */
export function isInWindow(validated: number): boolean {
  return validated < ROLL_UP;
}

/** The second cursor, from which COPY takes characters. It follows its text, and goes if that leaves the window. */
export class CopyCursor {
  private readonly state: EditState;
  private readonly text: Text;

  constructor(state: EditState, text: Text) {
    this.state = state;
    this.text = text;
  }

  get exists(): boolean {
    return this.state.get(FIELD.hasCopyCursor) !== 0;
  }

  /** Until it is first moved, it is where the cursor is. */
  get position(): number {
    return this.exists ? this.state.getWord(FIELD.copyCursor) : this.text.window.position;
  }

  isAt(position: number): boolean {
    return this.exists && this.position === position;
  }

  /** Draws the copy cursor, or removes it. */
  invert(): void {
    if (!this.exists) return;
    const { cursor, window } = this.text;
    const { position } = window;
    cursor.moveTo(this.position);
    cursor.invert();
    cursor.moveTo(position);
  }

  /** It stops at the top and the bottom of the window. */
  move(columns: number, rows: number): void {
    const target = this.text.window.validate(offsetBy(this.position, columns, rows));
    if (!isInWindow(target)) return;
    this.invert();
    this.place(target);
    this.invert();
  }

  place(position: number): void {
    this.state.setWord(FIELD.copyCursor, position);
    this.state.set(FIELD.hasCopyCursor, 1);
  }

  followText(columns: number): void {
    this.invert();
    this.follow(columns, 0);
    this.invert();
  }

  /** To be called before anything that may roll the window. */
  noteRolls(): void {
    this.state.set(FIELD.copyRolls, this.text.window.rollCount);
  }

  /** Its mark on the screen has rolled with the window. */
  followRolls(): void {
    this.follow(0, this.text.window.rollCount - this.state.get(FIELD.copyRolls));
  }

  private follow(columns: number, rows: number): void {
    if (!this.exists) return;
    const target = this.text.window.validate(offsetBy(this.position, columns, rows));
    if (isInWindow(target)) this.place(target);
    else this.state.set(FIELD.hasCopyCursor, 0);
  }
}
