import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../machine/monitor.ts';
import { Resampler } from './resampler.ts';
import type { ShownPicture } from './shown-picture.ts';
import { paletteOf, type Rgb } from './tubes.ts';
import type { Look, View } from './view.ts';

const ROWS_PER_LINE = 2;

interface Surface {
  readonly palette: readonly Rgb[];
  readonly resampler: Resampler;
  readonly image: ImageData;
}

/** The picture without WebGL, and so without CRT effects. The browser stretches it down; we stretch it across. */
export class PlainView implements View {
  readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  private surface: Surface | undefined;

  draw(picture: ShownPicture, { tube, width }: Look): void {
    const palette = paletteOf(picture.dots, tube);
    if (this.surface?.palette !== palette || this.surface.image.width !== width) {
      this.surface = this.prepare(palette, width);
      picture.markAll();
    }
    const { dots, firstLine, endLine, isLowField } = picture;
    const { resampler, image } = this.surface;
    const output = new Uint32Array(image.data.buffer);
    for (let line = firstLine; line < endLine; line++) {
      const row = line * ROWS_PER_LINE * width;
      resampler.stretch(dots, line * PICTURE_WIDTH, output, row);
      output.copyWithin(row + width, row, row + width);
    }
    const rows = Math.max(0, endLine - firstLine) * ROWS_PER_LINE;
    // A low field leaves the top row bare, and the first line then has three.
    if (isLowField && firstLine === 0) this.context.putImageData(image, 0, 0, 0, 0, width, 1);
    this.context.putImageData(image, 0, Number(isLowField), 0, firstLine * ROWS_PER_LINE, width, rows);
  }

  private prepare(palette: readonly Rgb[], width: number): Surface {
    const height = PICTURE_HEIGHT * ROWS_PER_LINE;
    Object.assign(this.canvas, { width, height });
    return { palette, resampler: new Resampler(width, palette), image: new ImageData(width, height) };
  }
}
