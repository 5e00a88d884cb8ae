import { type Monitor, PICTURE_HEIGHT, PICTURE_WIDTH } from '../../machine/monitor.ts';
import { type Dots, dotsOf } from './tubes.ts';

const wordsOf = ({ buffer, byteOffset, byteLength }: Dots): Int32Array =>
  new Int32Array(buffer, byteOffset, byteLength / 4);

/** A copy of the monitor's picture, which knows the lines that have changed since it was last drawn. */
export class ShownPicture {
  dots: Dots;
  /** Whether it lies half a line lower than usual, as every other field of an interlaced picture does. */
  isLowField: boolean;
  /** The lines to draw again run from this one to just before `endLine`. */
  firstLine = 0;
  endLine = PICTURE_HEIGHT;

  constructor(monitor: Monitor) {
    this.dots = dotsOf(monitor).slice();
    this.isLowField = monitor.lowField;
  }

  /** Returns whether anything has changed. */
  update(monitor: Monitor): boolean {
    const dots = dotsOf(monitor);
    if (dots.byteLength !== this.dots.byteLength || monitor.lowField !== this.isLowField) {
      if (dots.byteLength === this.dots.byteLength) this.dots.set(dots);
      else this.dots = dots.slice();
      this.isLowField = monitor.lowField;
      this.markAll();
      return true;
    }
    const now = wordsOf(dots);
    const before = wordsOf(this.dots);
    const { length } = now;
    let first = 0;
    while (first < length && now[first] === before[first]) first++;
    if (first === length) return false;
    let last = length - 1;
    while (now[last] === before[last]) last--;
    before.set(now.subarray(first, last + 1), first);
    const wordsPerLine = (PICTURE_WIDTH * dots.BYTES_PER_ELEMENT) / 4;
    this.firstLine = Math.min(this.firstLine, Math.floor(first / wordsPerLine));
    this.endLine = Math.max(this.endLine, Math.floor(last / wordsPerLine) + 1);
    return true;
  }

  markAll(): void {
    this.firstLine = 0;
    this.endLine = PICTURE_HEIGHT;
  }

  markDrawn(): void {
    this.firstLine = PICTURE_HEIGHT;
    this.endLine = 0;
  }
}
