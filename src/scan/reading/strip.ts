// Cuts one row out of a page, straight and at the size that the network reads.
import { clamp } from '../../common/numbers.ts';
import type { View } from '../image/grey.ts';
import { quantile } from '../statistics.ts';
import type { Corners, Point } from '../types.ts';
import { CAP_HEIGHT, MIDDLE, PITCH, STRIDE, STRIP_HEIGHT } from './model.ts';

/** Where a row runs, in a view's coordinates. */
export interface Track {
  readonly left: number;
  readonly right: number;
  /** Points on the line through the middle of its capitals, from left to right. */
  readonly middle: readonly Point[];
  readonly capHeight: number;
  readonly pitch: number;
  /** How far an upright stroke moves to the right for each pixel down, as in a photograph taken askew. */
  readonly lean: number;
  readonly isLight: boolean;
}

/** Paper and ink are measured afresh for each stretch of this many pixels. */
const STRETCH = 96;
/** Blank paper on either side, so that the network sees the row end. */
const MARGIN = 8;

/** The height of a line through points, which goes on level beyond its ends. */
export function heightAt(points: readonly Point[], x: number): number {
  const next = points.findIndex((point) => point[0] > x);
  if (next <= 0) return points.at(next)?.[1] ?? 0;
  const [[x0, y0], [x1, y1]] = [points[next - 1], points[next]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

/** The place in the view of a strip's column. */
export const viewX = ({ left, pitch }: Track, column: number): number => left + ((column - MARGIN) * pitch) / PITCH;

export const stripX = ({ left, pitch }: Track, x: number): number => ((x - left) * PITCH) / pitch + MARGIN;

export function cornersOf(view: View, track: Track, left: number, right: number): Corners {
  const corner = (x: number, reach: number): Point => {
    const down = track.capHeight * reach;
    const [across, y] = view.toPicture(x + down * track.lean, heightAt(track.middle, x) + down);
    return [Math.round(across * 10) / 10, Math.round(y * 10) / 10];
  };
  return [corner(left, -0.72), corner(right, -0.72), corner(right, 0.85), corner(left, 0.85)];
}

/** The levels of paper and of full ink, along a strip in which ink is the lower. */
function levelsOf(pixels: Float32Array, width: number): { paper: Point[]; contrast: Point[] } {
  const count = Math.max(1, Math.round(width / STRETCH));
  const stretches = Array.from({ length: count }, (_, index) => {
    const [from, to] = [Math.floor((width * index) / count), Math.floor((width * (index + 1)) / count)];
    const levels: number[] = [];
    for (let y = 1; y < STRIP_HEIGHT - 2; y += 2) {
      for (let x = from + ((y >> 1) & 1); x < to; x += 2) {
        if (!Number.isNaN(pixels[y * width + x])) levels.push(pixels[y * width + x]);
      }
    }
    const paper = quantile(levels, 0.74) || 0;
    return { x: (from + to) / 2, paper, contrast: paper - quantile(levels, 0.015) || 0 };
  });
  // A stretch with little or no print must not have its grain taken for ink.
  const usual = Math.max(
    quantile(
      stretches.map(({ contrast }) => contrast),
      0.8,
    ),
    20,
  );
  return {
    paper: stretches.map(({ x, paper }) => [x, paper]),
    contrast: stretches.map(({ x, contrast }) => [x, clamp(contrast, usual * 0.8, usual * 1.1)]),
  };
}

export function cutStrip(view: View, track: Track): Float32Array {
  const width = Math.ceil((((track.right - track.left) * PITCH) / track.pitch + 2 * MARGIN) / STRIDE) * STRIDE;
  const pixels = new Float32Array(width * STRIP_HEIGHT).fill(Number.NaN);
  const step = track.capHeight / CAP_HEIGHT;
  const up = (MIDDLE - 0.5) * step;
  for (let column = MARGIN; column < width - MARGIN; column++) {
    const x = viewX(track, column + 0.5);
    const start: Point = [x - up * track.lean, heightAt(track.middle, x) - up];
    view.sampleLine(
      pixels,
      { at: column, stride: width, count: STRIP_HEIGHT },
      start,
      [step * track.lean, step],
      Number.NaN,
    );
  }
  if (track.isLight) for (let at = 0; at < pixels.length; at++) pixels[at] = 255 - pixels[at];
  const levels = levelsOf(pixels, width);
  for (let column = 0; column < width; column++) {
    const [paper, contrast] = [heightAt(levels.paper, column), heightAt(levels.contrast, column)];
    for (let at = column; at < pixels.length; at += width)
      pixels[at] = clamp((paper - pixels[at]) / contrast, 0, 1.2) || 0;
  }
  return pixels;
}
