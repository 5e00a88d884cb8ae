import { encodeInk, PIXEL_MASKS } from '../../firmware/screen/layout.ts';
import { BYTES_PER_LINE, SCREEN_BYTES, SCREEN_LINES, screenOffset } from '../cartridge.ts';

/** The kit draws in sixteen colours (160 pixels to a line) or in four (320). */
export type CanvasMode = 0 | 1;

/** By mode and pen: a byte all of that pen. */
export const SOLID_BYTES = [0, 1].map((mode) => Uint8Array.from({ length: 16 }, (_, pen) => encodeInk(pen, mode)));

/** Draws in 16 KB laid out as screen RAM. Coordinates are whole pixels of the current mode; what is off the screen is dropped. */
export class Canvas {
  readonly bytes: Uint8Array;
  mode: CanvasMode;

  constructor(mode: CanvasMode, bytes: Uint8Array = new Uint8Array(SCREEN_BYTES)) {
    this.mode = mode;
    this.bytes = bytes;
  }

  get width(): number {
    return 160 << this.mode;
  }

  plot(x: number, y: number, pen: number): void {
    const { mode, bytes } = this;
    if (x < 0 || y < 0 || x >= 160 << mode || y >= SCREEN_LINES) return;
    const offset = screenOffset(x >> (mode + 1), y);
    const mask = PIXEL_MASKS[mode][x & ((2 << mode) - 1)];
    bytes[offset] = (bytes[offset] & ~mask) | (SOLID_BYTES[mode][pen] & mask);
  }

  fill(x: number, y: number, width: number, height: number, pen: number): void {
    const shift = this.mode + 1;
    const left = Math.max(0, x);
    const right = Math.min(this.width, x + width);
    const firstByte = (left + (1 << shift) - 1) >> shift;
    const endByte = Math.max(firstByte, right >> shift);
    const solid = SOLID_BYTES[this.mode][pen];
    for (let line = Math.max(0, y); line < Math.min(SCREEN_LINES, y + height); line++) {
      for (let at = left; at < Math.min(right, firstByte << shift); at++) this.plot(at, line, pen);
      const start = screenOffset(0, line);
      for (let column = firstByte; column < endByte; column++) this.bytes[start + column] = solid;
      for (let at = endByte << shift; at < right; at++) this.plot(at, line, pen);
    }
  }

  outline(x: number, y: number, width: number, height: number, pen: number): void {
    this.fill(x, y, width, 1, pen);
    this.fill(x, y + height - 1, width, 1, pen);
    this.fill(x, y, 1, height, pen);
    this.fill(x + width - 1, y, 1, height, pen);
  }

  /** The ends may be fractional. */
  line(fromX: number, fromY: number, toX: number, toY: number, pen: number): void {
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
    for (let step = 0; step <= steps; step++) {
      const along = step / steps;
      this.plot(Math.round(fromX + (toX - fromX) * along), Math.round(fromY + (toY - fromY) * along), pen);
    }
  }

  /** Asks for the pen of each pixel of a rectangle. Undefined leaves the pixel as it is. */
  paint(
    x: number,
    y: number,
    width: number,
    height: number,
    penAt: (x: number, y: number) => number | undefined,
  ): void {
    for (let line = y; line < y + height; line++) {
      for (let at = x; at < x + width; at++) {
        const pen = penAt(at, line);
        if (pen !== undefined) this.plot(at, line, pen);
      }
    }
  }

  /** Copies whole lines from another canvas. */
  copy(source: Canvas, fromLine = 0, toLine = SCREEN_LINES): void {
    if (fromLine === 0 && toLine === SCREEN_LINES) {
      this.bytes.set(source.bytes);
      return;
    }
    for (let line = fromLine; line < toLine; line++) {
      const start = screenOffset(0, line);
      for (let offset = start; offset < start + BYTES_PER_LINE; offset++) this.bytes[offset] = source.bytes[offset];
    }
  }
}

/** A picture that never changes, painted the first time that it is needed. */
export function backdrop(mode: CanvasMode, paint: (canvas: Canvas) => void): () => Canvas {
  let canvas: Canvas | undefined;
  return () => {
    if (!canvas) {
      canvas = new Canvas(mode);
      paint(canvas);
    }
    return canvas;
  };
}
