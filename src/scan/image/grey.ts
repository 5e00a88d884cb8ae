// Cutting, scaling and turning grey pictures. A pixel's middle is at half a unit.
import { clamp } from '../../common/numbers.ts';
import type { Box, GreyImage, Point } from '../types.ts';

export function cropped({ width, data }: GreyImage, { left, top, right, bottom }: Box): GreyImage {
  const part = { width: right - left, height: bottom - top, data: new Uint8Array((right - left) * (bottom - top)) };
  for (let y = top; y < bottom; y++)
    part.data.set(data.subarray(y * width + left, y * width + right), (y - top) * part.width);
  return part;
}

function halved(image: GreyImage): GreyImage {
  const [width, height] = [image.width >> 1, image.height >> 1];
  const data = new Uint8Array(width * height);
  const [from, below] = [image.data, image.width];
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * 2 * below; x < width; x++, at += 2) {
      data[y * width + x] = (from[at] + from[at + 1] + from[at + below] + from[at + below + 1] + 2) >> 2;
    }
  }
  return { width, height, data };
}

/** The picture, and then copies that are each half the size of the last. */
export function pyramidOf(image: GreyImage): GreyImage[] {
  const levels = [image];
  for (let last = image; Math.max(last.width, last.height) > 250 && Math.min(last.width, last.height) > 20; ) {
    last = halved(last);
    levels.push(last);
  }
  return levels;
}

/** The level between pixels. Beyond the edge, the edge goes on. */
export function sample({ width, height, data }: GreyImage, x: number, y: number): number {
  const across = clamp(x - 0.5, 0, width - 1);
  const down = clamp(y - 0.5, 0, height - 1);
  const left = across | 0;
  const top = down | 0;
  const at = top * width + left;
  const right = left < width - 1 ? 1 : 0;
  const below = top < height - 1 ? at + width : at;
  const upper = data[at] + (data[at + right] - data[at]) * (across - left);
  const lower = data[below] + (data[below + right] - data[below]) * (across - left);
  return upper + (lower - upper) * (down - top);
}

/** A page turned so that its rows are level, and scaled. Layout is worked out in these coordinates. */
export class View {
  readonly width: number;
  readonly height: number;
  /** The picture's pixels to one of the view's. */
  readonly scale: number;
  private readonly pyramid: readonly GreyImage[];
  private readonly cos: number;
  private readonly sin: number;

  /** `angle` is that of the rows on the picture, clockwise. */
  constructor(pyramid: readonly GreyImage[], scale: number, angle: number) {
    const { width, height } = pyramid[0];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.pyramid = pyramid;
    this.scale = scale;
    this.cos = cos * scale;
    this.sin = sin * scale;
    this.width = Math.ceil((width * Math.abs(cos) + height * Math.abs(sin)) / scale);
    this.height = Math.ceil((width * Math.abs(sin) + height * Math.abs(cos)) / scale);
  }

  toPicture(x: number, y: number): Point {
    const [across, down] = [x - this.width / 2, y - this.height / 2];
    const { width, height } = this.pyramid[0];
    return [width / 2 + across * this.cos - down * this.sin, height / 2 + across * this.sin + down * this.cos];
  }

  /**
   * Fills `count` places of `target`, `stride` apart from `at` on, with the levels along a line of the view. Each is the
   * mean over a square as wide as a step. Places that are off the picture get `outside`.
   */
  sampleLine(
    target: Float32Array | Uint8ClampedArray,
    { at, stride, count }: { at: number; stride: number; count: number },
    [startX, startY]: Point,
    [stepX, stepY]: Point,
    outside?: number,
  ): void {
    const size = Math.hypot(stepX, stepY) * this.scale;
    const level = clamp(Math.floor(Math.log2(size / 1.2)), 0, this.pyramid.length - 1);
    const image = this.pyramid[level];
    const shrink = 2 ** -level;
    const dx = (stepX * this.cos - stepY * this.sin) * shrink;
    const dy = (stepX * this.sin + stepY * this.cos) * shrink;
    const reach = size * shrink > 1.2 ? (size * shrink) / 4 : 0;
    const [left, top] = this.toPicture(startX, startY);
    for (let index = 0, x = left * shrink, y = top * shrink; index < count; index++, x += dx, y += dy) {
      let value: number;
      if (outside !== undefined && (x < 0 || y < 0 || x > image.width || y > image.height)) value = outside;
      else if (reach === 0) value = sample(image, x, y);
      else {
        const upper = sample(image, x - reach, y - reach) + sample(image, x + reach, y - reach);
        value = (upper + sample(image, x - reach, y + reach) + sample(image, x + reach, y + reach)) / 4;
      }
      target[at + index * stride] = value;
    }
  }

  render(): GreyImage {
    const { width, height } = this;
    const data = new Uint8ClampedArray(width * height);
    for (let y = 0; y < height; y++)
      this.sampleLine(data, { at: y * width, stride: 1, count: width }, [0.5, y + 0.5], [1, 0]);
    return { width, height, data };
  }
}
