// From the network's frames to character cells, with the spaces between them counted.
import { clamp } from '../../common/numbers.ts';
import { mean, median } from '../statistics.ts';
import type { Reading } from '../types.ts';
import { ALPHABET, type Frames, PITCH, STRIDE } from './model.ts';

export interface Cell {
  /** Its middle, in the strip's pixels. */
  readonly x: number;
  /** The likeliest first. */
  readonly readings: readonly Reading[];
}

export const UNEVEN = 0.14;
const LEAST_CHANCE = 1e-6;
const MOST_READINGS = 6;

const isSpace = (cell: Pick<Cell, 'readings'>): boolean => cell.readings[0].character === ' ';
export const frameAt = (frames: Frames, x: number): number => clamp(Math.floor(x / STRIDE), 0, frames.count - 1);

function cellAt(frames: Frames, x: number): Cell {
  const place = clamp(x / STRIDE - 0.5, 0, frames.count - 1.001);
  const [before, after] = [frames.chancesAt(Math.floor(place)), frames.chancesAt(Math.floor(place) + 1)];
  const readings: Reading[] = [];
  for (let index = 0; index < ALPHABET.length; index++) {
    const chance = before[index] + (after[index] - before[index]) * (place % 1);
    if (chance > LEAST_CHANCE) readings.push({ character: ALPHABET[index], chance });
  }
  return { x, readings: readings.sort((a, b) => b.chance - a.chance).slice(0, MOST_READINGS) };
}

/** The cells that hold ink. The middle of each is where the phase rises through zero. */
export function inkedCellsOf(frames: Frames): Cell[] {
  const cells: Cell[] = [];
  for (let frame = 0; frame + 1 < frames.count; frame++) {
    // The phase only ever moves on, though by most of a turn over a narrow letter.
    const before = frames.phaseAt(frame);
    const step = (frames.phaseAt(frame + 1) - before + 1) % 1;
    const toMiddle = before < 0 ? -before : 1 - before;
    if (toMiddle > step || step > 0.9) continue;
    const cell = cellAt(frames, (frame + 0.5 + toMiddle / step) * STRIDE);
    if (!isSpace(cell)) cells.push(cell);
  }
  return cells;
}

const gapsOf = (cells: readonly Cell[]): number[] => cells.slice(1).map((cell, index) => cell.x - cells[index].x);

/** The usual distance between neighbours. NaN if there are too few to tell. */
export function pitchOf(cells: readonly Cell[]): number {
  const near = gapsOf(cells).filter((gap) => gap < PITCH * 1.55);
  const rough = median(near);
  return near.length < 2 ? Number.NaN : mean(near.filter((gap) => Math.abs(gap - rough) < rough * 0.3));
}

/** How well some cells fall on a grid of this pitch, from 0 to 1. */
function fitOf(cells: readonly Cell[], pitch: number): number {
  const angles = cells.map(({ x }) => (2 * Math.PI * x) / pitch);
  return Math.hypot(mean(angles.map(Math.cos)), mean(angles.map(Math.sin)));
}

/** Near 0 for print of a fixed pitch, and above UNEVEN where letters differ in width. */
export function unevennessOf(cells: readonly Cell[]): number {
  const usual = pitchOf(cells);
  if (Number.isNaN(usual)) return 0;
  const pitches = Array.from({ length: 17 }, (_, index) => usual * (1 + (index - 8) / 100));
  // A few at a time, since the pitch drifts along a row that was photographed askew.
  const starts = Array.from({ length: Math.ceil(cells.length / 12) }, (_, index) =>
    Math.max(0, Math.min(index * 12, cells.length - 12)),
  );
  return (
    1 - mean(starts.map((start) => Math.max(...pitches.map((pitch) => fitOf(cells.slice(start, start + 12), pitch)))))
  );
}

export const certaintyOf = (cells: readonly Cell[]): number => mean(cells.map((cell) => cell.readings[0].chance)) || 0;

/** Print may be either of two characters, but a piece of a picture is a little like many. */
export const likenessOf = (cells: readonly Cell[]): number =>
  mean(cells.map(({ readings: [first, second] }) => first.chance + (second?.chance ?? 0)));

/** In frames. */
function blanksBetween(frames: Frames, from: Cell, to: Cell): number {
  let blanks = 0;
  for (let frame = frameAt(frames, from.x) + 1; frame < frameAt(frames, to.x); frame++)
    blanks += frames.chancesAt(frame)[0];
  return blanks;
}

/** Fills the gaps with cells on the grid. Most are spaces, but one may hold a character too faint to have been found. */
export function onGrid(frames: Frames, inked: readonly Cell[], pitch: number): Cell[] {
  const cells: Cell[] = [];
  for (const cell of inked) {
    const last = cells.at(-1);
    const span = last ? (cell.x - last.x) / pitch : 1;
    // Digits have one width in any face, but a space between them may be narrower.
    const count = last && span > 1.3 && span < 1.5 && blanksBetween(frames, last, cell) > 0.9 ? 2 : Math.round(span);
    if (last && count === 0) {
      cells[cells.length - 1] = cellAt(frames, (cell.x + last.x) / 2);
      continue;
    }
    for (let step = 1; last && step < count; step++)
      cells.push(cellAt(frames, last.x + ((cell.x - last.x) * step) / count));
    cells.push(cell);
  }
  return cells;
}

/** The readings of the cells past the `end` of a row, each a `step` further on, up to the last that may hold something. A space is put first in each. */
export function readingsBeyond(frames: Frames, end: Cell, step: number): Reading[][] {
  const cells = [1, 2, 3]
    .map((count) => end.x + count * step)
    .filter((x) => x > 0 && x < frames.count * STRIDE)
    .map((x) => cellAt(frames, x).readings.filter(({ character, chance }) => character !== ' ' && chance > 0.02));
  return cells
    .slice(0, cells.findLastIndex((readings) => readings.length > 0) + 1)
    .map((readings) => [
      { character: ' ', chance: 1 },
      ...readings.map((each) => ({ ...each, chance: each.chance / 4 })),
    ]);
}

/** For print whose letters differ in width: a space goes wherever the network saw one, and more into a wide gap. */
export function withSpaces(frames: Frames, inked: readonly Cell[]): Cell[] {
  return inked.flatMap((cell, index) => {
    if (index === 0) return [cell];
    const from = inked[index - 1].x;
    const blank = blanksBetween(frames, inked[index - 1], cell);
    const count = blank < 0.6 ? 0 : Math.max(1, Math.round(((blank - 1) * STRIDE) / (PITCH * 0.7)));
    const space = (step: number): Cell => ({
      x: from + ((cell.x - from) * (step + 1)) / (count + 1),
      readings: [{ character: ' ', chance: 1 }],
    });
    return [...Array.from({ length: count }, (_, step) => space(step)), cell];
  });
}

export const textOf = (cells: readonly Pick<Cell, 'readings'>[]): string =>
  cells.map((cell) => cell.readings[0].character).join('');
