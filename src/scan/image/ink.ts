// Tells ink from paper, on tinted or unevenly lit pages, and where the print is lighter than its ground.
import type { GreyImage } from '../types.ts';

export const PAPER = 0;
const DARK_INK = 1;
export const LIGHT_INK = 2;

/** Paper and contrast are judged once for a square of this many pixels. */
const TILE = 4;
/** In tiles. Paper is the median over some three rows of print, most of which is paper. */
const PAPER_REACH = 7;
const CONTRAST_REACH = 4;
/** Anything fainter is grain, or the other side of the page. */
const LEAST_CONTRAST = 22;
const THRESHOLD = 0.4;

function medianFiltered(tiles: Uint8Array, width: number, height: number): Uint8Array {
  const medians = new Uint8Array(tiles.length);
  const counts = new Int32Array(256);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [Math.max(y - PAPER_REACH, 0), Math.min(y + PAPER_REACH + 1, height)];
    let [middle, below, total] = [0, 0, 0];
    const count = (x: number, by: number): void => {
      if (x < 0 || x >= width) return;
      for (let at = top * width + x; at < bottom * width; at += width) {
        counts[tiles[at]] += by;
        if (tiles[at] < middle) below += by;
      }
      total += (bottom - top) * by;
    };
    counts.fill(0);
    for (let x = -PAPER_REACH; x < width; x++) {
      count(x + PAPER_REACH, 1);
      count(x - PAPER_REACH - 1, -1);
      while (below * 2 > total) below -= counts[--middle];
      while ((below + counts[middle]) * 2 <= total && middle < 255) below += counts[middle++];
      if (x >= 0) medians[y * width + x] = middle;
    }
  }
  return medians;
}

/** Each tile becomes the greatest, or the sum, of those within reach. */
function spread(tiles: Float32Array, width: number, reach: number, how: 'greatest' | 'sum'): Float32Array {
  const pass = (from: Float32Array, stride: number, length: number): Float32Array => {
    const to = new Float32Array(from.length);
    for (let at = 0; at < from.length; at++) {
      const place = stride === 1 ? at % width : (at / width) | 0;
      const last = at + Math.min(reach, length - 1 - place) * stride;
      let value = 0;
      for (let other = at - Math.min(reach, place) * stride; other <= last; other += stride) {
        if (how === 'sum') value += from[other];
        else if (from[other] > value) value = from[other];
      }
      to[at] = value;
    }
    return to;
  };
  return pass(pass(tiles, 1, width), width, tiles.length / width);
}

/** PAPER, DARK_INK or LIGHT_INK for each pixel. */
export function inkOf({ width, height, data }: GreyImage): Uint8Array {
  const [across, down] = [Math.ceil(width / TILE), Math.ceil(height / TILE)];
  const samples = new Uint8Array(across * down);
  for (let y = 0; y < down; y++) {
    // The samples are staggered, so that they cannot all fall on the strokes of a row.
    for (let x = 0; x < across; x++) {
      samples[y * across + x] =
        data[Math.min(y * TILE + (x % TILE), height - 1) * width + Math.min(x * TILE + (y % TILE), width - 1)];
    }
  }
  const paper = medianFiltered(samples, across, down);

  const [darkest, lightest] = [new Float32Array(paper.length), new Float32Array(paper.length)];
  for (let y = 0; y < height; y++) {
    const firstTile = ((y / TILE) | 0) * across;
    for (let x = 0; x < width; x++) {
      const tile = firstTile + ((x / TILE) | 0);
      const difference = data[y * width + x] - paper[tile];
      if (difference > lightest[tile]) lightest[tile] = difference;
      else if (-difference > darkest[tile]) darkest[tile] = -difference;
    }
  }
  const leaning = spread(
    lightest.map((light, tile) => light ** 2 - darkest[tile] ** 2),
    across,
    PAPER_REACH,
    'sum',
  );
  const contrast = spread(
    darkest.map((dark, tile) => (leaning[tile] > 0 ? lightest[tile] : dark)),
    across,
    CONTRAST_REACH,
    'greatest',
  );

  const ink = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const firstTile = ((y / TILE) | 0) * across;
    for (let x = 0; x < width; x++) {
      const tile = firstTile + ((x / TILE) | 0);
      const isLight = leaning[tile] > 0;
      const strength = isLight ? data[y * width + x] - paper[tile] : paper[tile] - data[y * width + x];
      if (strength > LEAST_CONTRAST && strength > contrast[tile] * THRESHOLD)
        ink[y * width + x] = isLight ? LIGHT_INK : DARK_INK;
    }
  }
  return ink;
}
