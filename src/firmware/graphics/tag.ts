import type { Dots } from '../screen/dots.ts';
import { ROW_LINES } from '../screen/layout.ts';
import type { PixelWriter } from '../screen/pixel-writer.ts';
import type { Screen } from '../screen/screen.ts';
import type { ScreenPack } from '../screen/screen-pack.ts';
import type { System } from '../system.ts';
import type { Matrices } from '../text/matrices.ts';
import { GRAPHICS_COSTS } from './costs.ts';
import type { Graphics } from './graphics.ts';

const CELL_PIXELS = 8;

/** Text at the graphics cursor. */
export class Tag {
  private readonly graphics: Graphics;
  private readonly screen: Screen;
  private readonly dots: Dots;
  private readonly writer: PixelWriter;
  private readonly matrices: Matrices;
  private readonly cost;

  constructor(system: System, graphics: Graphics, { screen, dots, writer }: ScreenPack, matrices: Matrices) {
    this.graphics = graphics;
    this.screen = screen;
    this.dots = dots;
    this.writer = writer;
    this.matrices = matrices;
    this.cost = GRAPHICS_COSTS[system.edition];
  }

  /** Draws a character with its top left at the cursor, moves on by a cell, and returns the time that it takes. */
  write(code: number): number {
    const { graphics, screen, dots, writer, matrices, cost } = this;
    const { encodedPen, background } = graphics;
    const matrix = matrices.read(matrices.addressOf(code));
    const left = graphics.baseX(graphics.x);
    const top = graphics.baseY(graphics.y);
    const isWhole = graphics.contains(left, top) && graphics.contains(left + CELL_PIXELS - 1, top - ROW_LINES + 1);
    let time = isWhole ? cost.wholeCharacter + screen.characterBytes * cost.characterByteColumn : cost.cutCharacter;
    dots.refresh();
    writer.begin();
    for (let line = 0; line < ROW_LINES; line++) {
      for (let pixel = 0; pixel < CELL_PIXELS; pixel++) {
        const x = left + pixel;
        if (!isWhole) {
          if (x >= graphics.left) time += x > graphics.right ? cost.pointOnRight : cost.pointBetweenSides;
          if (!graphics.contains(x, top - line)) continue;
          time += cost.cutPixelInside + dots.time(x);
        }
        const ink = (matrix[line] << pixel) & 0x80 ? encodedPen : background;
        if (ink === undefined) continue;
        writer.write(dots.address(x, top - line), dots.mask(x), ink);
        time += cost.characterPixel;
      }
    }
    graphics.moveTo(graphics.x + (CELL_PIXELS << graphics.xShift), graphics.y);
    return time;
  }
}
