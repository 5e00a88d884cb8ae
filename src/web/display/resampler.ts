import { clamp } from '../../common/numbers.ts';
import { PICTURE_WIDTH } from '../../machine/monitor.ts';
import { type Dots, GAMMA, lightOf, type Rgb } from './tubes.ts';

const LIGHT_STEPS = 4095;
const LEVEL_OF_LIGHT = Uint8Array.from({ length: LIGHT_STEPS + 1 }, (_, step) =>
  Math.round(255 * (step / LIGHT_STEPS) ** (1 / GAMMA)),
);
const OPAQUE = 0xff000000;

/**
 * Stretches scanlines to any width. Each pixel is the mean light of the dots under it, so every dot gives
 * the same light wherever it falls. A pixel wider than a dot takes whole pairs, and stripes become an even tint.
 */
export class Resampler {
  readonly width: number;
  private readonly span: number;
  private readonly starts: Float64Array;
  private readonly light: Float64Array;
  /** As ImageData holds them, on a little-endian host. */
  private readonly solid: Uint32Array;

  constructor(width: number, colours: readonly Rgb[]) {
    const dotsPerPixel = PICTURE_WIDTH / width;
    const span = dotsPerPixel > 1 ? 2 * Math.ceil(dotsPerPixel / 2) : dotsPerPixel;
    this.width = width;
    this.span = span;
    this.starts = Float64Array.from({ length: width }, (_, x) =>
      clamp((x + 0.5) * dotsPerPixel - span / 2, 0, PICTURE_WIDTH - span),
    );
    this.light = Float64Array.from(colours.flat(), lightOf);
    this.solid = Uint32Array.from(colours, ([red, green, blue]) => OPAQUE | (blue << 16) | (green << 8) | red);
  }

  stretch(dots: Dots, from: number, output: Uint32Array, to: number): void {
    const { span, starts, solid } = this;
    for (let x = 0; x < this.width; x++) {
      const first = from + Math.floor(starts[x]);
      const last = from + Math.min(PICTURE_WIDTH, Math.ceil(starts[x] + span)) - 1;
      let same = first;
      while (same < last && dots[same + 1] === dots[first]) same++;
      output[to + x] = same === last ? solid[dots[first]] : this.blend(dots, from + starts[x], last);
    }
  }

  private blend(dots: Dots, start: number, last: number): number {
    const { span, light } = this;
    let [red, green, blue] = [0.5, 0.5, 0.5];
    for (let dot = Math.floor(start); dot <= last; dot++) {
      const weight = ((Math.min(dot + 1, start + span) - Math.max(dot, start)) / span) * LIGHT_STEPS;
      const colour = dots[dot] * 3;
      red += light[colour] * weight;
      green += light[colour + 1] * weight;
      blue += light[colour + 2] * weight;
    }
    return OPAQUE | (LEVEL_OF_LIGHT[blue | 0] << 16) | (LEVEL_OF_LIGHT[green | 0] << 8) | LEVEL_OF_LIGHT[red | 0];
  }
}
