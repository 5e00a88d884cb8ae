// Finds the rows in one view of a page, and reads them.
import { blobsOf, eraseRules, partRows } from '../image/blobs.ts';
import type { View } from '../image/grey.ts';
import { inkOf } from '../image/ink.ts';
import {
  type Column,
  inReadingOrder,
  listingColumnsOf,
  partedAtGutters,
  partedAtMargin,
  textColumnsOf,
} from '../layout/columns.ts';
import { glanceAtAll } from '../layout/glance.ts';
import { opensLine } from '../layout/openings.ts';
import { phrasesOf } from '../layout/phrases.ts';
import { type ColumnRow, PageParts, RowFinder } from '../layout/rows.ts';
import { median, nearest, samplesOf, shareOf } from '../statistics.ts';
import {
  type Cell,
  certaintyOf,
  likenessOf,
  onGrid,
  pitchOf,
  textOf,
  UNEVEN,
  unevennessOf,
  withSpaces,
} from './cells.ts';
import { PITCH, type Recogniser, UNKNOWN } from './model.ts';
import { type Pass, RowReader } from './row-reader.ts';
import { stripX } from './strip.ts';
import { trimmed, withoutNotes } from './trimming.ts';

export interface ReadRow extends Pass {
  readonly column: Column;
  readonly edge: number;
  readonly isFixedPitch: boolean;
  readonly cells: readonly Cell[];
}

/** The height of a capital in a view. */
export const LETTER_HEIGHT = 13;
/** Several times what a page of three columns holds. More is a picture's texture, and the longest are kept. */
const MOST_PHRASES = 2000;
/** In capitals' heights. Print whose letters differ in width is read as if of this pitch, so that its narrowest fill a frame. */
const PROPORTIONAL_PITCH = 0.6;
const LEAST_LIKENESS = 0.62;
/** Of the work, the share that is done once the rows are found. */
const FINDING = 0.4;

function partsOf(reader: RowReader, onProgress: (share: number) => void): PageParts {
  const { view } = reader;
  const ink = inkOf(view.render());
  const rules = eraseRules(ink, view.width, LETTER_HEIGHT * 2.7);
  partRows(ink, view.width, LETTER_HEIGHT);
  const blobs = blobsOf(ink, view.width, 2);
  const phrases = phrasesOf(blobs, LETTER_HEIGHT * 0.42, LETTER_HEIGHT * 2.4)
    .filter(({ letters, size }) => letters.length > 2 || size > LETTER_HEIGHT * 0.55)
    .sort((a, b) => b.letters.length - a.letters.length)
    .slice(0, MOST_PHRASES);
  const glanced = glanceAtAll(phrases, reader, [], onProgress);
  const columns = listingColumnsOf(glanced);
  const parted = glanced.flatMap((phrase) => {
    const parts = partedAtGutters(phrase, columns);
    if (parts.length > 1) return glanceAtAll(parts, reader, glanced);
    const sides = glanceAtAll(partedAtMargin(phrase, columns), reader, glanced);
    return sides.some(({ opening, left }) => left > phrase.left && opensLine(opening)) ? sides : [phrase];
  });
  return new PageParts(parted, blobs, rules);
}

/** A glance at the openings of its rows can be misled, since digits have one width in any face. */
function hasFixedPitch(reader: RowReader, rows: readonly ColumnRow[]): boolean {
  // Not the very longest rows alone, which may have run on into a note.
  const longer = nearest(rows, Math.max(3, rows.length / 2), ({ track }) => track.left - track.right);
  const samples = samplesOf(longer, 7)
    .map(({ track }) => reader.pass({ ...track, right: Math.min(track.right, track.left + track.pitch * 36) }).inked)
    .filter((inked) => inked.length >= 8);
  return !(median(samples.map(unevennessOf)) >= UNEVEN);
}

function readRow(reader: RowReader, column: Column, row: ColumnRow, isColumnFixed: boolean): ReadRow {
  const pass = reader.read(
    isColumnFixed ? row.track : { ...row.track, pitch: row.track.capHeight * PROPORTIONAL_PITCH },
  );
  const { frames, track } = pass;
  const bounds = { edge: column.isListing ? stripX(track, row.edge) : 0, rule: stripX(track, row.rule) };
  const inked = column.isListing ? withoutNotes(pass.inked, bounds.edge, isColumnFixed) : pass.inked;
  const isFixedPitch = isColumnFixed && (inked.length < 16 || unevennessOf(inked) < UNEVEN * 2);
  const pitch = inked.length > 8 ? pitchOf(inked) || PITCH : PITCH;
  // In a row of stars the network may lose count, and then the column's pitch is the better guide.
  const isMiscounted = /^(.)\1{8,}$/.test(textOf(inked)) && Math.abs(pitch / PITCH - 1) > 0.04;
  const marks = isMiscounted ? [inked[0], inked[inked.length - 1]] : inked;
  const cells = isFixedPitch ? onGrid(frames, marks, isMiscounted ? PITCH : pitch) : withSpaces(frames, inked);
  return {
    ...pass,
    inked,
    certainty: certaintyOf(inked),
    column,
    edge: row.edge,
    isFixedPitch,
    cells: trimmed(cells, bounds, pitch),
  };
}

function isPrint({ cells, inked }: ReadRow): boolean {
  // The network can be sure that the pieces of a picture are no characters.
  const marks = [...textOf(cells).replaceAll(' ', '')];
  const isPicture = marks.length > 1 && shareOf(marks, (character) => character === UNKNOWN) > 0.7;
  return cells.length > 0 && likenessOf(inked) > LEAST_LIKENESS && !isPicture;
}

/** The rows of listings, in reading order. Other print follows if there are none, or if `readsAll`. */
export function readRows(
  view: View,
  recogniser: Recogniser,
  readsAll: boolean,
  onProgress: (share: number) => void,
): ReadRow[] {
  const reader = new RowReader(view, recogniser);
  const parts = partsOf(reader, (share) => onProgress(share * FINDING));
  const rowsOf = (columns: readonly Column[], all: readonly Column[]): (() => ReadRow)[] =>
    inReadingOrder(columns).flatMap((column) => {
      const rows = new RowFinder(column, all, parts).rows();
      const isFixed = hasFixedPitch(reader, rows);
      return rows.map((row) => () => readRow(reader, column, row, isFixed));
    });
  const listings = listingColumnsOf([...parts.unclaimed]);
  const found = rowsOf(listings, listings);
  if (readsAll || listings.length === 0) {
    const texts = textColumnsOf([...parts.unclaimed]);
    found.push(...rowsOf(texts, [...listings, ...texts]));
  }
  return found
    .map((read, index) => {
      onProgress(FINDING + ((1 - FINDING) * index) / found.length);
      return read();
    })
    .filter(isPrint);
}
