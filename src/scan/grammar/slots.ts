// A printed row as the grammar sees it: at each place, the characters that may be there and what each would cost.
import { readingsOf } from '../../listing/look-alikes.ts';
import type { GlyphPlace, PrintedRow, Reading, RowPlace } from '../types.ts';

/** Costs are in nats: one more makes a reading e times less likely. */
export interface Option {
  readonly character: string;
  readonly cost: number;
}

export interface Slot {
  /** The cheapest first. */
  readonly options: readonly Option[];
  readonly place: GlyphPlace | null;
  readonly shape: number;
}

export interface Row {
  readonly place: RowPlace;
  readonly printed: PrintedRow;
  /** What is left of it once any checksum is taken off. */
  readonly slots: readonly Slot[];
  /** Spaces on each side, the nearest first, which may be something else. */
  readonly before: readonly Slot[];
  readonly beyond: readonly Slot[];
  readonly text: string;
  readonly indent: number;
  /** The checksum printed beside it, if it is of the kind that can be worked out. */
  readonly sum?: number;
}

/** The network is never quite as sure as it says, least of all between the usual look-alikes. */
const LOOK_ALIKE_COST = 7;

export const LOST_SPACE: Slot = { options: [{ character: ' ', cost: 0 }], place: null, shape: -1 };

export const likeliestText = (slots: readonly Slot[]): string =>
  slots.map(({ options }) => options[0].character).join('');

/** The same for the glyphs of one page that look alike, and were read alike. A space has none. */
export const twinsKeyOf = ({ place, shape, options }: Slot): string | undefined =>
  place && shape >= 0 ? `${place.page} ${shape} ${options[0].character}` : undefined;

function optionsOf(readings: readonly Reading[]): Option[] {
  const costs = new Map(readings.map(({ character, chance }) => [character, -Math.log(chance)]));
  for (const { meant } of readingsOf(readings[0].character)) {
    costs.set(meant, Math.min(costs.get(meant) ?? LOOK_ALIKE_COST, LOOK_ALIKE_COST));
  }
  return [...costs].map(([character, cost]) => ({ character, cost })).sort((a, b) => a.cost - b.cost);
}

export function rowOf(printed: PrintedRow, place: RowPlace): Row {
  const slots = printed.glyphs.map((glyph, index) => ({
    options: optionsOf(glyph.readings),
    place: { ...place, glyph: index },
    shape: glyph.shape,
  }));
  const [before, beyond] = [printed.before, printed.beyond].map((cells = []) =>
    cells.map((readings) => ({ ...LOST_SPACE, options: optionsOf(readings) })),
  );
  return { place, printed, slots, before, beyond, text: printed.text, indent: printed.indent };
}

/** The part of a row between two places, without the spaces round it. */
export function sliceRow(row: Row, from: number, to = row.text.length): Row {
  const part = row.text.slice(from, to);
  const start = from + part.length - part.trimStart().length;
  const text = part.trim();
  const end = start + text.length;
  const beyond = end < row.text.length ? row.slots.slice(end, to).slice(0, 2) : row.beyond;
  return { ...row, text, slots: row.slots.slice(start, end), beyond, indent: row.indent + start };
}

/** The cell after its last, counted from the edge of its column. */
export const endOf = ({ indent, text }: Row): number => indent + text.length;

export const isSameColumn = (a: Row, b: Row): boolean =>
  a.place.page === b.place.page && a.printed.column === b.printed.column;
