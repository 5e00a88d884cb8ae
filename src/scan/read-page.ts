// From the pixels of a page to its rows of print.
import { clamp } from '../common/numbers.ts';
import { blobsOf, eraseRules, partRows } from './image/blobs.ts';
import { cropped, pyramidOf, View } from './image/grey.ts';
import { inkOf } from './image/ink.ts';
import { type Column, inReadingOrder, listingColumnsOf, textColumnsOf } from './layout/columns.ts';
import { glanceAtAll } from './layout/glance.ts';
import { phrasesOf } from './layout/phrases.ts';
import { type ColumnRow, PageParts, RowFinder } from './layout/rows.ts';
import { type Survey, surveyOf } from './layout/survey.ts';
import { badScan, checkPixels } from './problems.ts';
import { type Cell, isSpace, onGrid, pitchOf, textOf, withSpaces } from './reading/cells.ts';
import { PITCH, type Recogniser } from './reading/model.ts';
import { type Pass, RowReader } from './reading/row-reader.ts';
import { learnFromPage } from './reading/shapes.ts';
import { cornersOf, viewX } from './reading/strip.ts';
import type { Box, Corners, GreyImage, Point, PrintedRow, ScannedPage } from './types.ts';

export interface PageOptions {
  /** Reads only this part of the picture. */
  readonly box?: Box;
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

interface ReadRow extends ColumnRow {
  readonly column: Column;
  readonly isFixedPitch: boolean;
  readonly pass: Pass;
  readonly cells: readonly Cell[];
}

/** The height of a capital while the layout is worked out. */
const LETTER_HEIGHT = 13;
const LARGEST_VIEW = 12_000_000;
/** Below this, a capital has fewer pixels than a printer has pins. */
const LEAST_CAP_HEIGHT = 6;
/** Several times what a page of three columns holds. More is a picture's texture, and the longest are kept. */
const MOST_PHRASES = 2500;

function wholePixelsOf({ width, height }: GreyImage, box: Box): Box {
  const [left, right] = [box.left, box.right].map((x) => clamp(Math.round(x), 0, width)).sort((a, b) => a - b);
  const [top, bottom] = [box.top, box.bottom].map((y) => clamp(Math.round(y), 0, height)).sort((a, b) => a - b);
  return { left, top, right, bottom };
}

/** Drops the specks that were read as punctuation, well clear of the row and outside any string. */
function withoutSpecks(cells: readonly Cell[]): readonly Cell[] {
  const text = textOf(cells);
  const from = /^([.,`\-_°\ufffd] +)+(?=\d+ )/.exec(text)?.[0].length ?? 0;
  const to = /( {2,}[.,'`\-_°\ufffd])+$/.exec(text)?.index ?? text.length;
  return cells.slice(from, text.split('"').length % 2 === 0 ? undefined : to);
}

async function readRows(
  view: View,
  recogniser: Recogniser,
  readsAll: boolean,
  onProgress: (share: number) => void,
): Promise<ReadRow[]> {
  const ink = inkOf(view.render());
  eraseRules(ink, view.width, LETTER_HEIGHT * 2.7);
  partRows(ink, view.width, LETTER_HEIGHT);
  const blobs = blobsOf(ink, view.width, 2);
  const phrases = phrasesOf(blobs, LETTER_HEIGHT * 0.42, LETTER_HEIGHT * 2.4)
    .sort((a, b) => b.letters.length - a.letters.length)
    .slice(0, MOST_PHRASES);
  const reader = new RowReader(view, recogniser);
  const glanced = await glanceAtAll(phrases, reader, (share) => onProgress(0.15 + share * 0.3));

  const parts = new PageParts(glanced, blobs);
  const rowsOf = (columns: readonly Column[], all: readonly Column[]) =>
    inReadingOrder(columns).flatMap((column) => {
      const finder = new RowFinder(column, all, parts);
      return finder.rows().map((row) => ({ ...row, column, isFixedPitch: finder.isFixedPitch }));
    });
  const listings = listingColumnsOf(glanced);
  const found = rowsOf(listings, listings);
  if (readsAll || listings.length === 0) {
    const texts = textColumnsOf([...parts.unclaimed]);
    found.push(...rowsOf(texts, [...listings, ...texts]));
  }

  const rows: ReadRow[] = [];
  for (const [index, row] of found.entries()) {
    const pass = await reader.read(row.track);
    const { frames, inked } = pass;
    const pitch = inked.length > 8 ? pitchOf(inked) || PITCH : PITCH;
    const cells = withoutSpecks(row.isFixedPitch ? onGrid(frames, inked, pitch) : withSpaces(frames, inked));
    if (!cells.every(isSpace) && pass.certainty > 0.5) rows.push({ ...row, pass, cells });
    onProgress(0.45 + (0.5 * (index + 1)) / found.length);
  }
  return rows;
}

function viewOf(pyramid: readonly GreyImage[], { size, angle }: Survey): View {
  const smallest = Math.sqrt((pyramid[0].width * pyramid[0].height) / LARGEST_VIEW);
  return new View(pyramid, Math.max(size / LETTER_HEIGHT, smallest), angle);
}

/**
 * The rows of the listings on a page. If it has none, or a box is given, the rows of any other print come too.
 * Throws a BadFileError if the picture is too large, or its print too coarse.
 */
export async function readPage(
  image: GreyImage,
  recogniser: Recogniser,
  { box, onProgress = () => {} }: PageOptions = {},
): Promise<ScannedPage> {
  checkPixels(image.width, image.height);
  const part = box && wholePixelsOf(image, box);
  const pyramid = pyramidOf(part ? cropped(image, part) : image);
  const survey = surveyOf(pyramid);
  if (!survey) return { rows: [] };
  if (survey.size < LEAST_CAP_HEIGHT - 1)
    throw badScan('scan.tooCoarse', { height: Math.round(survey.size), needed: LEAST_CAP_HEIGHT });
  onProgress(0.1);
  const view = viewOf(pyramid, survey);
  const read = await readRows(view, recogniser, part !== undefined, onProgress);
  const learnt = learnFromPage(read.map(({ pass, cells }) => ({ ...pass, cells })));

  const columns = [...new Set(read.map(({ column }) => column))];
  const shift = ([x, y]: Point): Point => (part ? [x + part.left, y + part.top] : [x, y]);
  const rows = read.map(({ pass: { track }, cells, column, edge, isFixedPitch }, index): PrintedRow => {
    const places = cells.map(({ x }) => viewX(track, x));
    const cornersRound = (from: number, to: number): Corners => {
      const [a, b, c, d] = cornersOf(view, track, from - track.pitch / 2, to + track.pitch / 2);
      return [shift(a), shift(b), shift(c), shift(d)];
    };
    return {
      corners: cornersRound(places[0], places[places.length - 1]),
      text: textOf(learnt[index]),
      glyphs: learnt[index].map((glyph, at) => ({ ...glyph, corners: cornersRound(places[at], places[at]) })),
      indent: Math.round((places[0] - edge) / track.pitch) || 0,
      column: columns.indexOf(column),
      isListing: column.isListing,
      isFixedPitch,
    };
  });
  onProgress(1);
  return { rows };
}
