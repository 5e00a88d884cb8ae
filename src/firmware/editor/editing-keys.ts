import type { Traits } from '../editions.ts';
import { CODE } from '../keys/codes.ts';
import type { Text } from '../text/text.ts';
import { type CopyCursor, isInWindow, offsetBy } from './copy-cursor.ts';
import { type EditState, FIELD, REPAINT } from './edit-state.ts';
import type { LineView } from './line-view.ts';

/** What a key leaves for the Z80: nothing but to update the line, to read a character, or a control code to send. */
export const UPDATE = -1;
export const READ_SCREEN = -2;
const BELL = 0x07;

const WITH_SHIFT = 4;
const WITH_CONTROL = 8;
/** For up, down, left and right: the control code that moves the cursor, and the move in columns and rows. */
const ARROWS = [
  [0x0b, 0, -1],
  [0x0a, 0, 1],
  [0x08, -1, 0],
  [0x09, 1, 0],
];

/** What each key does to the line. */
export class EditingKeys {
  private readonly state: EditState;
  private readonly text: Text;
  private readonly view: LineView;
  private readonly copyCursor: CopyCursor;

  private readonly insertEndsLine: Traits['insertKeyEndsLine'];

  constructor(traits: Traits, state: EditState, text: Text, view: LineView, copyCursor: CopyCursor) {
    this.insertEndsLine = traits.insertKeyEndsLine;
    this.state = state;
    this.text = text;
    this.view = view;
    this.copyCursor = copyCursor;
  }

  obey(key: number): number {
    const { state } = this;
    const { index, length } = state;
    const { left, right, position } = this.text.window;
    const width = right - left + 1;
    const column = position >> 8;
    if (key >= CODE.UP && key <= CODE.RIGHT && length === 0) return ARROWS[key - CODE.UP][0];
    if (key >= CODE.UP + WITH_SHIFT && key <= CODE.RIGHT + WITH_SHIFT) {
      const [, columns, rows] = ARROWS[key - CODE.UP - WITH_SHIFT];
      this.copyCursor.move(columns, rows);
      return UPDATE;
    }

    switch (key) {
      case CODE.RETURN:
      case CODE.ESC:
        state.set(FIELD.toEcho, length - index);
        state.set(FIELD.ending, key);
        return UPDATE;
      case CODE.LEFT:
        return index === 0 ? BELL : this.goBack(1);
      case CODE.RIGHT:
        return index === length ? BELL : this.goOn(1);
      case CODE.UP:
        return index < width ? BELL : this.goBack(width);
      case CODE.DOWN:
        return length - index < width ? BELL : this.goOn(width);
      case CODE.LEFT + WITH_CONTROL:
        return this.goBack((column - left) & 0xff);
      case CODE.RIGHT + WITH_CONTROL:
        return this.goOn((right - column) & 0xff);
      case CODE.UP + WITH_CONTROL:
        return this.goBack(index);
      case CODE.DOWN + WITH_CONTROL:
        return this.goOn(length);
      case CODE.DEL:
        if (index === 0 || !this.view.step(-1)) return BELL;
        state.add(FIELD.index, -1);
        return this.remove();
      case CODE.CLR:
        return index === length ? BELL : this.remove();
      case CODE.INSERT:
        state.set(FIELD.overwriting, ~state.get(FIELD.overwriting));
        if (this.insertEndsLine === 'always' || (this.insertEndsLine === 'when empty' && length === 0))
          state.set(FIELD.ending, key);
        return UPDATE;
      case CODE.COPY:
        return this.startCopy();
      case CODE.BREAK_MARKER:
        return UPDATE;
      default:
        return this.type(key);
    }
  }

  /** After READ_SCREEN, with the character that was under the copy cursor. */
  finishCopy(character: number | undefined): number {
    const { copyCursor, text } = this;
    text.cursor.moveTo(this.state.getWord(FIELD.home));
    const next = text.window.validate(offsetBy(copyCursor.position, 1, 0));
    if (isInWindow(next)) copyCursor.place(next);
    copyCursor.invert();
    return character === undefined ? BELL : this.type(character);
  }

  private startCopy(): number {
    const { copyCursor, text, state } = this;
    if (!copyCursor.exists && state.length > 0) return BELL;
    state.setWord(FIELD.home, text.window.position);
    copyCursor.invert();
    copyCursor.place(copyCursor.position);
    text.cursor.moveTo(copyCursor.position);
    return READ_SCREEN;
  }

  private type(character: number): number {
    const { state } = this;
    if (character === 0) return UPDATE;
    if (state.get(FIELD.overwriting) !== 0 && state.index < state.length) {
      state.setCharacter(state.index, character);
    } else {
      if (state.isFull) return BELL;
      state.insert(character);
      this.repaintShifted(1, REPAINT.wanted);
    }
    state.set(FIELD.toEcho, 1);
    return UPDATE;
  }

  private remove(): number {
    this.state.remove();
    this.repaintShifted(-1, REPAINT.withSpace);
    return UPDATE;
  }

  private repaintShifted(columns: number, repaint: number): void {
    this.state.set(FIELD.repaint, repaint);
    this.state.set(FIELD.copyShift, columns);
    this.state.set(FIELD.copyCursorCovered, 0);
  }

  private goOn(count: number): number {
    this.state.set(FIELD.toPass, Math.min(count, this.state.length - this.state.index));
    return UPDATE;
  }

  /** At the top of the window the cursor stays, and the text slides under it. */
  private goBack(count: number): number {
    const { state } = this;
    let sliding = false;
    for (let left = Math.min(count, state.index); left > 0; left--) {
      sliding ||= !this.view.step(-1);
      if (sliding) this.copyCursor.followText(1);
      state.add(FIELD.index, -1);
    }
    if (sliding) state.set(FIELD.repaint, REPAINT.wanted);
    return UPDATE;
  }
}
