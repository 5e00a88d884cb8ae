// The mean picture of each character on a page, and how far a glyph is from it.
import { clamp } from '../../common/numbers.ts';
import { PITCH, STRIP_HEIGHT } from './model.ts';

export type Picture = Float32Array;

const [WIDTH, HEIGHT, TOP] = [PITCH, 20, 2];
const SIZE = WIDTH * HEIGHT;
/** Glyphs are scaled to one strength. This much is added first, so that the grain round a small one is not blown up. */
const GRAIN = 5;
/** How far one glyph may differ from the next at no cost: in pixels across and down, and in sharpness. */
const LEEWAYS = [0.9, 0.9, 0.15];

/** The cell of a strip whose middle is at `x`, where the row lies `drop` pixels low. */
export function pictureOf(strip: Float32Array, x: number, drop: number): Picture {
  const width = strip.length / STRIP_HEIGHT;
  const [left, top] = [x - WIDTH / 2, TOP + drop];
  const [dx, dy] = [left - Math.floor(left), top - Math.floor(top)];
  const pixels = new Float32Array(SIZE);
  const level = (at: number): number => (at >= 0 && at < strip.length ? strip[at] : 0);
  let energy = GRAIN;
  for (let y = 0; y < HEIGHT; y++) {
    for (let column = 0, at = (Math.floor(top) + y) * width + Math.floor(left); column < WIDTH; column++, at++) {
      const upper = level(at) * (1 - dx) + level(at + 1) * dx;
      const value = upper * (1 - dy) + (level(at + width) * (1 - dx) + level(at + width + 1) * dx) * dy;
      // The edges of a cell also hold a little of its neighbours.
      const isEdge = column === 0 || column === WIDTH - 1;
      pixels[y * WIDTH + column] = isEdge ? value / 2 : value;
      energy += pixels[y * WIDTH + column] ** 2;
    }
  }
  const scale = 1 / Math.sqrt(energy);
  for (let at = 0; at < SIZE; at++) pixels[at] *= scale;
  return pixels;
}

function dot(a: Picture, b: Picture): number {
  let total = 0;
  for (let at = 0; at < SIZE; at++) total += a[at] * b[at];
  return total;
}

/** The sum of the squared differences. It stops counting once that is past `most`. */
export function roughDistance(a: Picture, b: Picture, most = Number.POSITIVE_INFINITY): number {
  let total = 0;
  for (let row = 0; row < SIZE && total < most; row += WIDTH * 2) {
    for (let at = row; at < row + WIDTH * 2; at++) total += (a[at] - b[at]) * (a[at] - b[at]);
  }
  return total;
}

/** How a picture changes as it moves across, as it moves down, and as it is blurred. */
function slopesOf(picture: Picture): Picture[] {
  const [across, down, blur] = LEEWAYS.map(() => new Float32Array(SIZE));
  for (let at = 0; at < SIZE; at++) {
    const left = picture[at % WIDTH > 0 ? at - 1 : at];
    const right = picture[at % WIDTH < WIDTH - 1 ? at + 1 : at];
    const [above, below] = [picture[at < WIDTH ? at : at - WIDTH], picture[at + WIDTH < SIZE ? at + WIDTH : at]];
    across[at] = (right - left) / 2;
    down[at] = (below - above) / 2;
    blur[at] = left + right + above + below - 4 * picture[at];
  }
  return [across, down, blur];
}

/** With less, a template shows nothing. */
const LEAST_WEIGHT = 0.7;

const difference = new Float32Array(SIZE);

export class Template {
  readonly mean: Picture = new Float32Array(SIZE);
  /** Of all its glyphs together. */
  readonly weight: number = 0;
  private readonly slopes: readonly Picture[];
  private readonly energies: readonly number[];

  constructor(glyphs: readonly { readonly picture: Picture; readonly weight: number }[]) {
    for (const { weight } of glyphs) this.weight += weight;
    for (const { picture, weight } of glyphs) {
      for (let at = 0; at < SIZE; at++) this.mean[at] += (picture[at] * weight) / this.weight;
    }
    this.slopes = slopesOf(this.mean);
    this.energies = this.slopes.map((slope) => dot(slope, slope) + 1e-6);
  }

  get isKnown(): boolean {
    return this.weight >= LEAST_WEIGHT;
  }

  /** Forgives a small shift or blur. `own` is the glyph's weight in this template. Undefined if it has no others. */
  distanceTo(picture: Picture, own = 0): number | undefined {
    const others = this.weight - own;
    if (others < LEAST_WEIGHT) return undefined;
    for (let at = 0; at < SIZE; at++) difference[at] = ((picture[at] - this.mean[at]) * this.weight) / others;
    for (const [index, slope] of this.slopes.entries()) {
      const amount = clamp(dot(difference, slope) / this.energies[index], -LEEWAYS[index], LEEWAYS[index]);
      for (let at = 0; at < SIZE; at++) difference[at] -= slope[at] * amount;
    }
    // A mean of few glyphs has noise of its own, which is no fault of this one.
    return dot(difference, difference) / (1 + 0.7 / others);
  }
}
