import type { AmxMouse } from './expansions/amx-mouse.ts';

const LINES = 10;
const JOYSTICK_LINE = 9;

/** The keyboard matrix, joysticks included. Keys are numbered as in keys.ts. */
export class Keyboard {
  /** A pressed key is a 0 bit. */
  readonly lines = new Uint8Array(LINES).fill(0xff);
  amxMouse: AmxMouse | undefined = undefined;

  press(key: number): void {
    this.lines[key >> 3] &= ~(1 << (key & 7));
  }

  release(key: number): void {
    this.lines[key >> 3] |= 1 << (key & 7);
  }

  releaseAll(): void {
    this.lines.fill(0xff);
  }

  isPressed(key: number): boolean {
    return (this.lines[key >> 3] & (1 << (key & 7))) === 0;
  }

  read(line: number): number {
    if (line === JOYSTICK_LINE && this.amxMouse) return this.lines[line] & this.amxMouse.read();
    // Our firmware's scan reads each line in turn, without going through the PPI.
    this.changeLine();
    return line < LINES ? this.lines[line] : 0xff;
  }

  changeLine(): void {
    this.amxMouse?.deselect();
  }
}
