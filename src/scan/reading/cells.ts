// From the network's frames to character cells, with the spaces between them counted.
import { clamp } from '../../common/numbers.ts';
import { mean, median, shareOf } from '../statistics.ts';
import type { Reading } from '../types.ts';
import { ALPHABET, type Frames, PITCH, STRIDE } from './model.ts';

export interface Cell {
  /** Its middle, in the strip's pixels. */
  readonly x: number;
  /** The likeliest first. */
  readonly readings: readonly Reading[];
}

const LEAST_CHANCE = 0.0005;
const MOST_READINGS = 6;

export const isSpace = (cell: Pick<Cell, 'readings'>): boolean => cell.readings[0].character === ' ';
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
    const [before, after] = [frames.phaseAt(frame), frames.phaseAt(frame + 1)];
    if (before >= 0 || after < 0 || after - before > 0.85) continue;
    const cell = cellAt(frames, (frame + 0.5 + before / (before - after)) * STRIDE);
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

/** The share of the gaps that are not a whole number of cells. It is near 0 for print of a fixed pitch. */
export function unevennessOf(cells: readonly Cell[]): number {
  const pitch = pitchOf(cells);
  const gaps = gapsOf(cells).map((gap) => gap / pitch);
  return shareOf(
    gaps.filter((gap) => gap < 2.6),
    (gap) => Math.abs(gap - Math.round(gap)) > 0.16,
  );
}

export const certaintyOf = (cells: readonly Cell[]): number => mean(cells.map((cell) => cell.readings[0].chance)) || 0;

/** Fills the gaps with cells on the grid. Most are spaces, but one may hold a character too faint to have been found. */
export function onGrid(frames: Frames, inked: readonly Cell[], pitch: number): Cell[] {
  const cells: Cell[] = [];
  for (const cell of inked) {
    const last = cells.at(-1);
    const count = last ? Math.round((cell.x - last.x) / pitch) : 1;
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

/** For print whose letters differ in width: a space goes wherever the network saw one, and more into a wide gap. */
export function withSpaces(frames: Frames, inked: readonly Cell[]): Cell[] {
  return inked.flatMap((cell, index) => {
    if (index === 0) return [cell];
    const from = inked[index - 1].x;
    let blank = 0;
    for (let frame = frameAt(frames, from) + 1; frame < frameAt(frames, cell.x); frame++)
      blank += frames.chancesAt(frame)[0];
    const count = blank < 0.6 ? 0 : Math.max(1, Math.round(((blank - 1) * STRIDE) / (PITCH * 0.6)));
    const space = (step: number): Cell => ({
      x: from + ((cell.x - from) * (step + 1)) / (count + 1),
      readings: [{ character: ' ', chance: 1 }],
    });
    return [...Array.from({ length: count }, (_, step) => space(step)), cell];
  });
}

export const textOf = (cells: readonly Pick<Cell, 'readings'>[]): string =>
  cells.map((cell) => cell.readings[0].character).join('');
