// What the page keeps of a reading: rows of print, and doubts about them. It is stored, so it changes only by migration.
import type { DoubtReason } from '../../../scan/types.ts';

/** From the left and from the top, as shares of the page's width and height, so that any size of picture will do. */
export type Point = readonly [x: number, y: number];
/** Top left, top right, bottom right and bottom left. Pages are skewed, so it is no rectangle. */
export type Corners = readonly [Point, Point, Point, Point];

/** A place on a page. */
export interface Patch {
  /** The key of its `Sheet`. */
  readonly sheet: string;
  readonly corners: Corners;
}

export interface PrintedRow extends Patch {
  /** False for the rest of a line that was wrapped. */
  readonly opensLine: boolean;
}

/** A row of print, and the text that was read from it. */
export interface RowMark extends PrintedRow {
  readonly from: number;
  readonly to: number;
  /** How many characters it is wide in print. */
  readonly columns: number;
  /** Whether the user has changed or settled any of it, so that no later reading may replace it. */
  readonly isChecked?: boolean;
}

/** Text that may have been misread, and the print that it was read from. */
export interface Doubt extends Patch {
  readonly from: number;
  readonly to: number;
  readonly reason: DoubtReason;
  /** The likeliest first, which is the one in the text. */
  readonly choices: readonly string[];
  /** Doubts about glyphs that are printed alike have the same key. */
  readonly twin?: string;
}

/** A row among the listing that is no part of any line, such as a heading. */
export interface LeftOutRow extends Patch {
  readonly text: string;
}

export interface PrintMarks {
  /** Each in the order of the text. */
  readonly rows: readonly RowMark[];
  readonly doubts: readonly Doubt[];
  readonly leftOut: readonly LeftOutRow[];
}

/** A program line as it was read. Its marks count from its own start. */
export interface ReadLine extends Omit<PrintMarks, 'leftOut'> {
  readonly text: string;
}

export interface ReadListing {
  readonly lines: readonly ReadLine[];
  readonly leftOut: readonly LeftOutRow[];
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

function between([x0, y0]: Point, [x1, y1]: Point, share: number): Point {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}

/** The point that far along and that far down a patch, both from 0 to 1. Past those, it lies outside. */
export function pointIn([topLeft, topRight, bottomRight, bottomLeft]: Corners, along: number, down: number): Point {
  return between(between(topLeft, topRight, along), between(bottomLeft, bottomRight, along), down);
}

/** The part of a patch between two shares of its width, with a margin of some of its heights above and below. */
export function partOf(corners: Corners, start: number, end: number, margin = 0): Corners {
  const [top, bottom] = [-margin, 1 + margin];
  return [
    pointIn(corners, start, top),
    pointIn(corners, end, top),
    pointIn(corners, end, bottom),
    pointIn(corners, start, bottom),
  ];
}

export function contains(corners: Corners, [x, y]: Point): boolean {
  return corners.every(([x0, y0], index) => {
    const [x1, y1] = corners[(index + 1) % corners.length];
    return (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) >= 0;
  });
}

/** Whether two readings of a page have found the same row, though perhaps not quite the same ends of it. */
export function isSameRow(one: Patch, other: Patch): boolean {
  const isIn = (inner: Patch, outer: Patch): boolean => contains(outer.corners, pointIn(inner.corners, 0.5, 0.5));
  return one.sheet === other.sheet && (isIn(one, other) || isIn(other, one));
}
