// A listing is printed in one face, so its own glyphs show what each character looks like. The network has seen many
// faces, and in some a 0 is just what an O is in others. Here its doubts are weighed against the page's clear cases.
import { median } from '../statistics.ts';
import type { Glyph, Reading } from '../types.ts';
import { type Cell, frameAt, isSpace } from './cells.ts';
import { reweighed, withHabits } from './habits.ts';
import { type Frames, PITCH, STRIP_HEIGHT } from './model.ts';

interface CutRow {
  readonly strip: Float32Array;
  readonly frames: Frames;
  readonly cells: readonly Cell[];
}

interface Specimen {
  readonly row: CutRow;
  readonly cell: Cell;
  readonly pixels: Float32Array;
  readings: readonly Reading[];
}

/** The mean of the glyphs that were read as one character. */
interface Template {
  readonly total: Float32Array;
  weight: number;
}

const [WIDTH, HEIGHT, TOP] = [PITCH, 20, 2];
const NUDGES = [-0.6, 0, 0.6];
/** Glyphs are scaled to one strength. This much is added first, so that the grain round a small one is not blown up. */
const GRAIN = 5;
const ROUNDS = 2;
/** The usual distance from a glyph to its template is judged from this many. */
const SAMPLES = 200;
/** A glyph that is twice as far from a template is 2 to this power less likely to be its character. */
const SHARPNESS = 4;
/** How far a character that the page has not shown is taken to be, against the usual distance. */
const UNSEEN = 2.2;
/** Even on clean print, a glyph that is cut a fraction of a pixel out is this far from its template. */
const LEAST_DISTANCE = 0.012;
const TWIN_DISTANCE = 2.5;

function cut({ strip, frames }: CutRow, { x }: Cell, across = 0, down = 0): Float32Array {
  const width = strip.length / STRIP_HEIGHT;
  const [left, top] = [x - WIDTH / 2 + across, TOP + frames.dropAt(frameAt(frames, x)) + down];
  const [dx, dy] = [left - Math.floor(left), top - Math.floor(top)];
  const pixels = new Float32Array(WIDTH * HEIGHT);
  const level = (at: number): number => (at >= 0 && at < strip.length ? strip[at] : 0);
  let energy = GRAIN;
  for (let y = 0; y < HEIGHT; y++) {
    for (let column = 0, at = (Math.floor(top) + y) * width + Math.floor(left); column < WIDTH; column++, at++) {
      const upper = level(at) * (1 - dx) + level(at + 1) * dx;
      const value = upper * (1 - dy) + (level(at + width) * (1 - dx) + level(at + width + 1) * dx) * dy;
      pixels[y * WIDTH + column] = value;
      energy += value * value;
    }
  }
  const scale = 1 / Math.sqrt(energy);
  for (let at = 0; at < pixels.length; at++) pixels[at] *= scale;
  return pixels;
}

function distance(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] - b[at]) ** 2;
  return total;
}

const characterOf = ({ readings }: Specimen): string => readings[0].character;
const weightOf = ({ readings }: Specimen): number => readings[0].chance ** 4;

function templatesOf(specimens: readonly Specimen[]): Map<string, Template> {
  const templates = new Map<string, Template>();
  for (const specimen of specimens) {
    const template = templates.get(characterOf(specimen)) ?? { total: new Float32Array(WIDTH * HEIGHT), weight: 0 };
    const weight = weightOf(specimen);
    for (let at = 0; at < template.total.length; at++) template.total[at] += specimen.pixels[at] * weight;
    template.weight += weight;
    templates.set(characterOf(specimen), template);
  }
  return templates;
}

/** From the nearest of `views` to a character's template, leaving the specimen itself out of it. */
function distanceTo(
  character: string,
  specimen: Specimen,
  views: readonly Float32Array[],
  templates: Map<string, Template>,
): number | undefined {
  const template = templates.get(character);
  const own = character === characterOf(specimen) ? weightOf(specimen) : 0;
  const weight = (template?.weight ?? 0) - own;
  if (!template || weight < 0.7) return undefined;
  const mean = new Float32Array(template.total.length);
  for (let at = 0; at < mean.length; at++) mean[at] = (template.total[at] - specimen.pixels[at] * own) / weight;
  // A mean of few glyphs has noise of its own, which is no fault of this one.
  return Math.min(...views.map((view) => distance(view, mean))) / (1 + 0.7 / weight);
}

const viewsOf = ({ row, cell }: Specimen): Float32Array[] =>
  NUDGES.flatMap((across) => NUDGES.map((down) => cut(row, cell, across, down)));

function byLooks(specimen: Specimen, templates: Map<string, Template>, usual: number): readonly Reading[] {
  const { readings } = specimen.cell;
  if (readings.length === 1 || Number.isNaN(usual)) return readings;
  const views = viewsOf(specimen);
  return reweighed(readings, (character) => {
    // Whether there is ink at all is not for a template to say.
    const far =
      distanceTo(character === ' ' ? readings[0].character : character, specimen, views, templates) ??
      usual * UNSEEN + LEAST_DISTANCE * 3;
    return (far / usual + 0.3) ** -SHARPNESS;
  });
}

/** Numbers the shapes: a glyph joins the first of its character that it is near to. */
function shapesOf(specimens: readonly Specimen[], usual: number): Map<Cell, number> {
  const firsts = new Map<string, number[]>();
  return new Map(
    specimens.map((specimen, index) => {
      const known = firsts.get(characterOf(specimen)) ?? [];
      const twin = known.find((first) => distance(specimens[first].pixels, specimen.pixels) < usual * TWIN_DISTANCE);
      if (twin === undefined) firsts.set(characterOf(specimen), [...known, index]);
      return [specimen.cell, twin ?? index];
    }),
  );
}

/** The readings of each cell, weighed again, and its shape. A space has the shape -1. */
export function learnFromPage(rows: readonly CutRow[]): Omit<Glyph, 'corners'>[][] {
  const specimens = rows.flatMap((row) =>
    row.cells
      .filter((cell) => !isSpace(cell))
      .map((cell): Specimen => ({ row, cell, pixels: cut(row, cell), readings: cell.readings })),
  );
  const byCell = new Map(specimens.map((specimen) => [specimen.cell, specimen]));
  const weigh = (looks: (specimen: Specimen) => readonly Reading[]): ReturnType<typeof withHabits> => {
    const looksOf = (cell: Cell, specimen = byCell.get(cell)): readonly Reading[] =>
      specimen ? looks(specimen) : cell.readings;
    const weighed = withHabits(rows.map(({ cells }) => cells.map((cell) => looksOf(cell))));
    for (const [row, { cells }] of rows.entries()) {
      for (const [at, cell] of cells.entries()) {
        const specimen = byCell.get(cell);
        if (specimen) specimen.readings = weighed[row][at];
      }
    }
    return weighed;
  };
  const samples = specimens.filter((_, index) => index % Math.ceil(specimens.length / SAMPLES) === 0);
  let weighed = weigh(({ readings }) => readings);
  let usual = Number.NaN;
  for (let round = 0; round < ROUNDS; round++) {
    const templates = templatesOf(specimens);
    usual =
      median(samples.flatMap((each) => distanceTo(characterOf(each), each, viewsOf(each), templates) ?? [])) +
      LEAST_DISTANCE;
    weighed = weigh((specimen) => byLooks(specimen, templates, usual));
  }
  const shapes = shapesOf(specimens, usual);
  return rows.map(({ cells }, row) =>
    cells.map((cell, at) => ({ readings: weighed[row][at], shape: shapes.get(cell) ?? -1 })),
  );
}
