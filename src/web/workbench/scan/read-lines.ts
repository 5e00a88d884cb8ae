// From what the recogniser gives, in pixels and indices, to what the page keeps.
import type {
  GlyphPlace,
  Corners as PixelCorners,
  RowPlace,
  ScannedLine,
  ScannedListing,
  ScannedPage,
} from '../../../scan/types.ts';
import type { Corners, Doubt, Patch, Point, ReadLine, ReadListing, RowMark } from './print.ts';

export interface ReadPage extends ScannedPage {
  readonly sheet: string;
  readonly width: number;
  readonly height: number;
}

/** Finer than a pixel, and short enough to store. */
const round = (share: number): number => Math.round(share * 1e5) / 1e5;

function patchOf({ sheet, width, height }: ReadPage, first: PixelCorners, last = first): Patch {
  const share = ([x, y]: Point): Point => [round(x / width), round(y / height)];
  const corners: Corners = [share(first[0]), share(last[1]), share(last[2]), share(first[3])];
  return { sheet, corners };
}

const isIn = (place: GlyphPlace | null, { page, row }: RowPlace): boolean => place?.page === page && place.row === row;

/** A row's mark starts at its first character that is in the text, and runs on over any checksum after the last. */
function rowsOf(pages: readonly ReadPage[], { text, rows, glyphs }: ScannedLine): RowMark[] {
  const used = rows
    .map((place) => ({ place, from: glyphs.findIndex((glyph) => isIn(glyph, place)) }))
    .filter(({ from }) => from >= 0);
  return used.map(({ place, from }, index) => {
    const printed = pages[place.page].rows[place.row].glyphs.slice(glyphs[from]?.glyph);
    return {
      ...patchOf(pages[place.page], printed[0].corners, printed.at(-1)?.corners),
      from: index === 0 ? 0 : from,
      to: used[index + 1]?.from ?? text.length,
      columns: printed.length,
      opensLine: index === 0,
    };
  });
}

/** A doubt's print is that of its glyphs in one row; or, if it has none, that of the glyph before it. */
function doubtsOf(pages: readonly ReadPage[], { glyphs, doubts }: ScannedLine): Doubt[] {
  const cornersOf = ({ page, row, glyph }: GlyphPlace): PixelCorners => pages[page].rows[row].glyphs[glyph].corners;
  return doubts.flatMap(({ from, to, reason, alternatives, twin }) => {
    const own = glyphs.slice(from, to).filter((place) => place !== null);
    const first = own[0] ?? glyphs.slice(0, from).findLast(Boolean) ?? glyphs.find(Boolean);
    if (!first) return [];
    const last = own.findLast((place) => isIn(place, first)) ?? first;
    return {
      ...patchOf(pages[first.page], cornersOf(first), cornersOf(last)),
      from,
      to,
      reason,
      choices: alternatives,
      twin,
    };
  });
}

export function keptFormOf(pages: readonly ReadPage[], { lines, leftOut }: ScannedListing): ReadListing {
  return {
    lines: lines
      .map((line): ReadLine => ({ text: line.text, rows: rowsOf(pages, line), doubts: doubtsOf(pages, line) }))
      .filter(({ rows }) => rows.length > 0),
    leftOut: leftOut.map(({ page, row }) => {
      const { corners, text } = pages[page].rows[row];
      return { ...patchOf(pages[page], corners), text };
    }),
  };
}
