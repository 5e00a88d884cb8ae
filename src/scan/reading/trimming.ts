// Takes off the ends of a row what is not print: specks, marks in the margin, notes, and pieces of pictures.
import { numberedOpeningOf } from '../layout/openings.ts';
import { shareOf } from '../statistics.ts';
import { type Cell, certaintyOf, likenessOf, textOf, UNEVEN, unevennessOf } from './cells.ts';
import { PITCH } from './model.ts';

/** Places in the strip. */
export interface Bounds {
  /** The middle of the column's first cell. */
  readonly edge: number;
  /** Where a level rule begins, if one does. */
  readonly rule: number;
}

const SPECKS = /^[.,'`:;\-_°~\ufffd]+$/;
const CHECKSUM = /^[[{(<].{2,5}[\]})>] *$|^\w{4,5} +$/;

const endsInText = (text: string): boolean => /"|REM|'|DATA/.test(text.replace(/"[^"]*"/g, ''));

/** In cells. A gap this wide may part a row from a note, and a row that opens this far in may be all note. */
const WIDE_GAP = 2.6;
const DEEPEST_INDENT = 14;
/** No statement or checksum is made mostly of these, but the outline of a drawing is. */
const STROKE = /[/\\|<>()[\]{}^`~_\ufffd]/;

/** A row's inked cells, up to any wide gap that is followed by print of another kind. */
export function withoutNotes(inked: readonly Cell[], edge: number, isFixedPitch: boolean): readonly Cell[] {
  const starts = [...inked.keys()].filter((at) =>
    at === 0 ? inked[0].x - edge > PITCH * DEEPEST_INDENT : inked[at].x - inked[at - 1].x > PITCH * WIDE_GAP,
  );
  const end = starts.find((start, index) => {
    const [before, after] = [textOf(inked.slice(0, start)), textOf(inked.slice(start))];
    const part = inked.slice(start, starts[index + 1]);
    const isQuoted = before.split('"').length % 2 === 0 && after.includes('"');
    // A statement may stand far from its number, and a sum may be faint.
    if (isQuoted || /^\d+$/.test(before) || CHECKSUM.test(after)) return false;
    if (isFixedPitch && part.length >= 6 && unevennessOf(part) > UNEVEN * 0.75) return true;
    if (endsInText(before) || after.includes('"')) return likenessOf(part) < 0.7;
    if (SPECKS.test(textOf(part)) && part[0].x - (inked[start - 1]?.x ?? edge) > PITCH * DEEPEST_INDENT) return true;
    return likenessOf(part) < 0.85 || shareOf([...textOf(part)], (character) => STROKE.test(character)) > 0.7;
  });
  return inked.slice(0, end);
}

/** How many cells stand before the line number, outside the column, and are no checksum. */
function marginOf(cells: readonly Cell[], edge: number, pitch: number): number {
  const outside = cells.filter(({ x }) => x < edge - pitch * 0.6).length;
  const text = textOf(cells);
  const start = numberedOpeningOf(text)?.start;
  if (start !== undefined) {
    const isMargin = /^[ \ufffd]*$/.test(text.slice(outside, start)) && !CHECKSUM.test(text.slice(0, start));
    return isMargin ? start : 0;
  }
  // Before a row that is set in, the tops of the next line's digits may look like an underscore.
  const tops = /^(_+ {2,})\S/.exec(text)?.[1];
  if (tops) return tops.length;
  return /^\d+ /.test(text.slice(outside).trimStart()) || SPECKS.test(text.slice(0, outside).trim()) ? outside : 0;
}

function isSpeck(word: readonly Cell[], gap: number, before: string): boolean {
  const [text, certainty] = [textOf(word), certaintyOf(word)];
  const isInString = before.split('"').length % 2 === 0;
  if (isInString && text.includes('"')) return false;
  if (/^\d+$/.test(before) && /^[:']$/.test(text)) return false;
  if (gap === 1)
    return SPECKS.test(text) && !isInString && certainty < (/^[.`°\ufffd]/.test(text) && !endsInText(before) ? 1 : 0.6);
  return (
    (/^\w+$/.test(text) ? likenessOf(word) : certainty) < 0.7 ||
    (SPECKS.test(text) && certainty < (endsInText(before) || /^[:']$/.test(text) ? 0.97 : 1))
  );
}

export function trimmed(all: readonly Cell[], { edge, rule }: Bounds, pitch: number): Cell[] {
  const ruled = all.filter(({ x }) => x < rule);
  // In a string or a comment, dashes and underscores may run together into a rule.
  const cells = (endsInText(textOf(ruled)) ? all : ruled).slice(marginOf(all, edge, pitch));
  let text = textOf(cells).trimEnd();
  for (let last = /( +)\S+$/.exec(text); last && last.index > 0; last = /( +)\S+$/.exec(text)) {
    const before = text.slice(0, last.index);
    if (!isSpeck(cells.slice(last.index + last[1].length, text.length), last[1].length, before)) break;
    text = before;
  }
  // The bar of a command follows a colon or a space. Any other is a bracket drawn beside the row.
  if (/[^:| ]\|$/.test(text) && !endsInText(text)) text = text.slice(0, -1);
  return cells.slice(text.length - text.trimStart().length, text.length);
}
