// What goes into the page reader and what comes out. All that comes out is plain data, which can be stored or posted.

/** One byte to a pixel, 0 for black, row after row. */
export interface GreyImage {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A part of a picture, in its pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type Point = readonly [x: number, y: number];

/** On the picture as it was given: top left, top right, bottom right and bottom left, as the text reads. */
export type Corners = readonly [Point, Point, Point, Point];

export interface Reading {
  readonly character: string;
  /** From 0 to 1. */
  readonly chance: number;
}

/** One character cell of a row. A space is a glyph too. */
export interface Glyph {
  readonly corners: Corners;
  /** The likeliest first. */
  readonly readings: readonly Reading[];
  /** The same for the glyphs of one page that look alike. */
  readonly shape: number;
}

export interface PrintedRow {
  readonly corners: Corners;
  /** The likeliest reading of each glyph. */
  readonly text: string;
  readonly glyphs: readonly Glyph[];
  /** The cells on each side, the nearest first, if they may hold something faint or taken for a speck. A space leads in each. */
  readonly before?: readonly (readonly Reading[])[];
  readonly beyond?: readonly (readonly Reading[])[];
  /** How many cells lie between the edge of its column and its first glyph. */
  readonly indent: number;
  /** The number of its column on the page, in reading order, from 0. */
  readonly column: number;
  /** Whether its column holds numbered lines of BASIC. */
  readonly isListing: boolean;
  /** Whether all its characters have one width, so that its spaces could be counted. */
  readonly isFixedPitch: boolean;
}

export interface ScannedPage {
  /** In reading order. */
  readonly rows: readonly PrintedRow[];
}

/** Indices into the pages that were given, and into that page's rows. */
export interface RowPlace {
  readonly page: number;
  readonly row: number;
}

export interface GlyphPlace extends RowPlace {
  readonly glyph: number;
}

/**
 * Why a place needs a look: the `print` could be read in another way; the checker finds a `fault` there; the line's
 * `number` is out of order; the `spaces` of a string could not be counted; a row may not belong where it is `joined`.
 */
export type DoubtReason = 'print' | 'fault' | 'number' | 'spaces' | 'joined';

export interface Doubt {
  /** Offsets in the line's text. */
  readonly from: number;
  readonly to: number;
  readonly reason: DoubtReason;
  /** What may stand there, the likeliest first. The first is what the line has. */
  readonly alternatives: readonly string[];
  /** The same for doubts about glyphs that look alike, and were read alike. */
  readonly twin?: string;
}

export interface ScannedLine {
  /** From its number on, without any printed checksum. */
  readonly text: string;
  readonly rows: readonly RowPlace[];
  /** Where each character of the text was printed. A space that was lost at the end of a row has null. */
  readonly glyphs: readonly (GlyphPlace | null)[];
  /** In the order of the text. They do not overlap. */
  readonly doubts: readonly Doubt[];
}

export interface ScannedListing {
  readonly lines: readonly ScannedLine[];
  /** Rows among the listing that are no part of any line, such as a heading. A host shows them. */
  readonly leftOut: readonly RowPlace[];
}
