import type { System } from '../system.ts';
import { SCREEN_COSTS } from './costs.ts';
import type { Dots } from './dots.ts';
import { along, lineAbove } from './layout.ts';
import type { PixelWriter } from './pixel-writer.ts';

export const SOLID = 0xff;

/** Horizontal and vertical runs of pixels, in base coordinates and unclipped. */
export class Strokes {
  /** The dash pattern. Each pixel takes its top bit, and rotates it. */
  pattern = SOLID;
  /** What the strokes since `begin` have cost. */
  time = 0;

  private readonly dots: Dots;
  private readonly writer: PixelWriter;
  private readonly cost;
  private pen = 0;
  private paper: number | undefined = undefined;

  constructor(system: System, dots: Dots, writer: PixelWriter) {
    this.dots = dots;
    this.writer = writer;
    this.cost = SCREEN_COSTS[system.edition];
  }

  /** Inks are encoded. Without a paper, the gaps of the pattern are left as they are. */
  begin(pen: number, pattern: number, paper: number | undefined): void {
    this.pen = pen;
    this.pattern = pattern;
    this.paper = paper;
    this.time = 0;
    this.dots.refresh();
    this.writer.begin();
  }

  /** Neighbours in one byte and one ink are written together. */
  rightwards(left: number, y: number, length: number): void {
    const { dots, cost } = this;
    const { lastPixel } = dots;
    const end = left + length;
    let address = dots.address(left, y);
    for (let x = left; x < end; ) {
      const isDash = this.pattern >= 0x80;
      let mask = 0;
      if (this.pattern === SOLID && (x & lastPixel) === 0 && x + lastPixel < end) {
        mask = 0xff;
        x += lastPixel + 1;
        this.time += cost.wholeByte + (lastPixel + 1) * cost.pixelOfWholeByte;
      } else {
        do {
          mask |= dots.mask(x++);
          this.rotatePattern();
          this.time += cost.pixelOfPartByte;
        } while (x < end && (x & lastPixel) !== 0 && this.pattern >= 0x80 === isDash);
        this.time += cost.partByte;
      }
      this.write(address, mask, isDash);
      if ((x & lastPixel) === 0) address = along(address, 1);
    }
    this.time += cost.horizontalStroke + dots.time(left);
  }

  upwards(x: number, bottom: number, length: number): void {
    const { dots, cost } = this;
    const mask = dots.mask(x);
    for (let done = 0, address = dots.address(x, bottom); done < length; done++, address = lineAbove(address)) {
      this.write(address, mask, this.pattern >= 0x80);
      this.rotatePattern();
    }
    this.time += cost.verticalStroke + dots.time(x) + length * cost.verticalPixel;
  }

  private rotatePattern(): void {
    this.pattern = ((this.pattern << 1) | (this.pattern >> 7)) & 0xff;
  }

  private write(address: number, mask: number, isDash: boolean): void {
    const ink = isDash ? this.pen : this.paper;
    if (ink === undefined) return;
    this.writer.write(address, mask, ink);
    this.time += this.cost.write;
  }
}
