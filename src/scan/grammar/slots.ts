// A printed row as the grammar sees it: at each place, the characters that may be there and what each would cost.
import { readingsOf } from '../../listing/look-alikes.ts';
import type { Glyph, GlyphPlace, PrintedRow, RowPlace } from '../types.ts';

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

function optionsOf({ readings }: Glyph): Option[] {
  const costs = new Map(readings.map(({ character, chance }) => [character, -Math.log(chance)]));
  for (const { meant } of readingsOf(readings[0].character)) {
    costs.set(meant, Math.min(costs.get(meant) ?? LOOK_ALIKE_COST, LOOK_ALIKE_COST));
  }
  return [...costs].map(([character, cost]) => ({ character, cost })).sort((a, b) => a.cost - b.cost);
}

export function rowOf(printed: PrintedRow, place: RowPlace): Row {
  const slots = printed.glyphs.map((glyph, index) => ({
    options: optionsOf(glyph),
    place: { ...place, glyph: index },
    shape: glyph.shape,
  }));
  return { place, printed, slots, text: printed.text, indent: printed.indent };
}

/** The part of a row between two places, without the spaces round it. */
export function sliceRow(row: Row, from: number, to = row.text.length): Row {
  const part = row.text.slice(from, to);
  const start = from + part.length - part.trimStart().length;
  const text = part.trim();
  return { ...row, text, slots: row.slots.slice(start, start + text.length), indent: row.indent + start };
}

/** The cell after its last, counted from the edge of its column. */
export const endOf = ({ indent, text }: Row): number => indent + text.length;

export const isSameColumn = (a: Row, b: Row): boolean =>
  a.place.page === b.place.page && a.printed.column === b.printed.column;
