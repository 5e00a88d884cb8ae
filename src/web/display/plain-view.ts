import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../machine/monitor.ts';
import { Resampler } from './resampler.ts';
import { type Dots, paletteOf, type Rgb } from './tubes.ts';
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

  draw(pixels: Dots, { tube, width }: Look): void {
    const palette = paletteOf(pixels, tube);
    if (this.surface?.palette !== palette || this.surface.image.width !== width)
      this.surface = this.prepare(palette, width);
    const { resampler, image } = this.surface;
    const output = new Uint32Array(image.data.buffer);
    for (let line = 0; line < PICTURE_HEIGHT; line++) {
      const row = line * ROWS_PER_LINE * width;
      resampler.stretch(pixels, line * PICTURE_WIDTH, output, row);
      output.copyWithin(row + width, row, row + width);
    }
    this.context.putImageData(image, 0, 0);
  }

  private prepare(palette: readonly Rgb[], width: number): Surface {
    const height = PICTURE_HEIGHT * ROWS_PER_LINE;
    Object.assign(this.canvas, { width, height });
    return { palette, resampler: new Resampler(width, palette), image: new ImageData(width, height) };
  }
}
