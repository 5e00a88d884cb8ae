import type { Memory } from '../../machine/memory.ts';
import type { Dots } from '../screen/dots.ts';
import type { ScreenPack } from '../screen/screen-pack.ts';
import type { System } from '../system.ts';
import { GRAPHICS_COSTS } from './costs.ts';
import type { Graphics } from './graphics.ts';

/** What the real firmware needs of the caller's buffer for each span that waits its turn, after a first byte. */
const SPAN_BYTES = 7;
/** How often it looks up a pixel's address for each column. */
const DOTS_TO_A_COLUMN = 5;

/** A part of a column that lies beside filled pixels, and the direction that leads away from them. */
interface Span {
  readonly x: number;
  readonly low: number;
  readonly high: number;
  readonly direction: number;
}

/**
 * One flood fill, by columns. It sweeps sideways for as long as it can, and comes back for the branches that it
 * passed. With too little room to remember them, some stay unpainted.
 */
export class Fill {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly dots: Dots;
  private readonly graphics: Graphics;
  private readonly cost;
  private readonly pen: number;
  private readonly ink: number;
  private readonly room: number;
  private readonly waiting: Span[] = [];
  private isComplete = true;
  private time = 0;

  constructor(system: System, { screen, dots }: ScreenPack, graphics: Graphics, ink: number, bufferSize: number) {
    this.system = system;
    this.memory = system.memory;
    this.dots = dots;
    this.graphics = graphics;
    this.cost = GRAPHICS_COSTS[system.edition];
    this.pen = graphics.encodedPen;
    this.ink = screen.encode(ink);
    this.room = Math.floor(((bufferSize - 1) & 0xffff) / SPAN_BYTES);
  }

  /** Fills from the cursor. Returns false if there was nothing to fill there, or the buffer was too small. */
  run(): boolean {
    const { graphics, waiting } = this;
    const x = graphics.baseX(graphics.x);
    const y = graphics.baseY(graphics.y);
    if (!graphics.contains(x, y)) return false;
    this.dots.refresh();
    this.system.charge(this.cost.fillTest);
    if (!this.isOpen(x, y)) return false;
    this.memory.beforeDirectWrite();
    const high = this.paintUp(x, y);
    const low = this.paintDown(x, y);
    for (const direction of [1, -1]) {
      let span: Span | undefined = { x: x + direction, low, high, direction };
      while (span) span = this.paintColumn(span) ?? waiting.pop();
    }
    this.system.charge(this.time);
    return this.isComplete;
  }

  /** Paints the lowest open stretch that a span touches, and returns the span beside it. */
  private paintColumn({ x, low, high, direction }: Span): Span | undefined {
    this.time += this.cost.fillSpan;
    if (!this.graphics.contains(x, low)) return undefined;
    const seed = this.findOpen(x, low, high);
    if (seed > high) return undefined;
    this.time += DOTS_TO_A_COLUMN * this.dots.time(x);
    const bottom = seed === low ? this.paintDown(x, seed) : seed;
    // Where this column reaches further than the last, the fill must also turn back the way that it came.
    if (bottom < low) this.remember(x - direction, bottom, low, -direction);
    const top = this.paintUp(x, seed);
    if (top < high) this.remember(x, top, high, direction);
    if (top > high) this.remember(x - direction, high, top, -direction);
    return { x: x + direction, low: bottom, high: top, direction };
  }

  private remember(x: number, from: number, high: number, direction: number): void {
    const low = this.findOpen(x, from, high);
    this.time += this.cost.fillBranch;
    if (low > high) return;
    if (this.waiting.length < this.room) this.waiting.push({ x, low, high, direction });
    else this.isComplete = false;
  }

  /** Gives a line above `high` if there is none. */
  private findOpen(x: number, low: number, high: number): number {
    let y = low;
    while (y <= high && !this.isOpen(x, y)) y++;
    if (y > low) this.time += this.cost.fillSearch + (y - low) * this.cost.fillSearchPixel;
    return y;
  }

  /** Paints from a pixel to the edge above it, and returns the last line painted. */
  private paintUp(x: number, from: number): number {
    const { top } = this.graphics;
    let y = from;
    while (y <= top && this.isOpen(x, y)) this.paint(x, y++);
    this.time += (y - from) * this.cost.fillPixelUp;
    return y - 1;
  }

  /** The same downwards, starting from the pixel below. */
  private paintDown(x: number, above: number): number {
    const { bottom } = this.graphics;
    let y = above;
    while (y > bottom && this.isOpen(x, y - 1)) this.paint(x, --y);
    this.time += (above - y) * this.cost.fillPixelDown;
    return y;
  }

  /** Both the graphics pen and the fill's own ink are edges. */
  private isOpen(x: number, y: number): boolean {
    const byte = this.memory.peek(this.dots.address(x, y));
    const mask = this.dots.mask(x);
    return ((byte ^ this.pen) & mask) !== 0 && ((byte ^ this.ink) & mask) !== 0;
  }

  private paint(x: number, y: number): void {
    const { ram } = this.memory;
    const at = this.memory.offsetOf(this.dots.address(x, y));
    ram[at] ^= (ram[at] ^ this.ink) & this.dots.mask(x);
  }
}
