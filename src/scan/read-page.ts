// From the pixels of a page to its rows of print.
import { clamp } from '../common/numbers.ts';
import { cropped, pyramidOf, View } from './image/grey.ts';
import { type Survey, surveysOf } from './layout/survey.ts';
import { badScan, checkPixels } from './problems.ts';
import { frameAt, pitchOf, readingsBeyond, textOf } from './reading/cells.ts';
import { PITCH, type Recogniser } from './reading/model.ts';
import { LETTER_HEIGHT, type ReadRow, readRows } from './reading/rows.ts';
import { learnFromPage } from './reading/shapes.ts';
import { cornersOf, viewX } from './reading/strip.ts';
import { pictureOf } from './reading/templates.ts';
import { median, sum } from './statistics.ts';
import type { Box, Corners, GreyImage, Point, PrintedRow, ScannedPage } from './types.ts';

export interface PageOptions {
  /** Reads only this part of the picture. */
  readonly box?: Box;
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

interface Attempt {
  readonly view: View;
  readonly rows: readonly ReadRow[];
}

const LARGEST_VIEW = 10_000_000;
/** Below this, a capital has fewer pixels than a printer has pins. Letters are measured to within a pixel. */
const LEAST_CAP_HEIGHT = 6;
/** So many clear characters show that a page is the right way up. */
const ENOUGH_PROSE = 200;

function wholePixelsOf({ width, height }: GreyImage, box: Box): Box {
  const [left, right] = [box.left, box.right].map((x) => clamp(Math.round(x), 0, width)).sort((a, b) => a - b);
  const [top, bottom] = [box.top, box.bottom].map((y) => clamp(Math.round(y), 0, height)).sort((a, b) => a - b);
  return { left, top, right, bottom };
}

function refuseIfCoarse(capHeight: number): void {
  if (capHeight < LEAST_CAP_HEIGHT - 0.5)
    throw badScan('scan.tooCoarse', { height: Math.round(capHeight), needed: LEAST_CAP_HEIGHT });
}

/** Upright; for smaller print, which a headline may have outweighed; on either side; and upside down. */
function* waysToRead(pyramid: readonly GreyImage[]): Generator<Survey> {
  const [upright, ...others] = surveysOf(pyramid);
  if (upright) yield upright;
  const smaller = others.find(({ size, hasRows }) => hasRows && size >= LEAST_CAP_HEIGHT && size < upright.size * 0.6);
  if (smaller) yield smaller;
  const [sideways] = surveysOf(pyramidOf(new View(pyramid, 1, Math.PI / 2).render()));
  for (const turn of [1, -1]) if (sideways) yield { ...sideways, angle: sideways.angle + (turn * Math.PI) / 2 };
  if (upright) yield { ...upright, angle: upright.angle + Math.PI };
}

const listingRowsOf = ({ rows }: Attempt): ReadRow[] => rows.filter(({ column }) => column.isListing);
const clearCellsOf = (rows: readonly ReadRow[]): number =>
  sum(rows.map(({ certainty, inked }) => (certainty > 0.92 ? inked.length : 0)));
const worthOf = (attempt: Attempt): number =>
  clearCellsOf(attempt.rows) + sum(listingRowsOf(attempt).map(({ inked }) => inked.length));

function readAnyWayUp(pyramid: readonly GreyImage[], read: (view: View) => readonly ReadRow[]): Attempt | undefined {
  const smallestScale = Math.sqrt((pyramid[0].width * pyramid[0].height) / LARGEST_VIEW);
  let best: Attempt | undefined;
  for (const { size, angle, hasRows } of waysToRead(pyramid)) {
    if (hasRows) refuseIfCoarse(size + 1);
    if (size < LEAST_CAP_HEIGHT - 1.5) continue;
    const view = new View(pyramid, Math.max(size / LETTER_HEIGHT, smallestScale), angle);
    const attempt = { view, rows: read(view) };
    if (!best || worthOf(attempt) > worthOf(best)) best = attempt;
    if (listingRowsOf(attempt).length >= 3 || clearCellsOf(attempt.rows) > ENOUGH_PROSE) break;
  }
  return best;
}

function printedRowsOf({ view, rows }: Attempt, [left, top]: Point): PrintedRow[] {
  const specimens = rows.map(({ strip, frames, cells }) =>
    cells.map(({ x, readings }) => ({ readings, picture: pictureOf(strip, x, frames.dropAt(frameAt(frames, x))) })),
  );
  const learnt = learnFromPage(specimens);
  const columns = [...new Set(rows.map(({ column }) => column))];
  return rows.map(({ track, frames, cells, column, edge, isFixedPitch }, index) => {
    const places = cells.map(({ x }) => viewX(track, x));
    const pitch = pitchOf(cells) || PITCH;
    const cornersRound = (from: number, to: number): Corners => {
      const [a, b, c, d] = cornersOf(view, track, from - track.pitch / 2, to + track.pitch / 2).map(
        ([x, y]): Point => [x + left, y + top],
      );
      return [a, b, c, d];
    };
    return {
      corners: cornersRound(places[0], places[places.length - 1]),
      text: textOf(learnt[index]),
      glyphs: learnt[index].map((glyph, at) => ({ ...glyph, corners: cornersRound(places[at], places[at]) })),
      before: readingsBeyond(frames, cells[0], -pitch),
      beyond: readingsBeyond(frames, cells[cells.length - 1], pitch),
      indent: Math.round((places[0] - edge) / track.pitch) || 0,
      column: columns.indexOf(column),
      isListing: column.isListing,
      isFixedPitch,
    };
  });
}

/**
 * The rows of the listings on a page. If it has none, or a box is given, the rows of any other print come too.
 * Throws a BadFileError if the picture is too large, or its print too coarse.
 */
export function readPage(image: GreyImage, recogniser: Recogniser, { box, onProgress }: PageOptions = {}): ScannedPage {
  checkPixels(image.width, image.height);
  const part = box && wholePixelsOf(image, box);
  const picture = part ? cropped(image, part) : image;
  if (Math.min(picture.width, picture.height) < LEAST_CAP_HEIGHT) return { rows: [] };
  let done = 0;
  const report = (share: number): void => {
    done = Math.max(done, share);
    onProgress?.(done);
  };
  const attempt = readAnyWayUp(pyramidOf(picture), (view) =>
    readRows(view, recogniser, part !== undefined, (share) => report(0.15 + share * 0.75)),
  );
  if (attempt) refuseIfCoarse(median(listingRowsOf(attempt).map(({ track }) => track.capHeight)) * attempt.view.scale);
  const rows = attempt ? printedRowsOf(attempt, [part?.left ?? 0, part?.top ?? 0]) : [];
  report(1);
  return { rows };
}
