// Takes off the ends of a row what is not print: specks, marks in the margin, and lines that lead to a note.
import { numberedOpeningOf } from '../layout/openings.ts';
import { type Cell, certaintyOf, textOf } from './cells.ts';

/** Places in the strip. */
export interface Bounds {
  /** The middle of the column's first cell. */
  readonly edge: number;
  /** Where a level rule begins, if one does. */
  readonly rule: number;
}

const SPECKS = /^[.,'`:;\-_°~\ufffd]+$/;
const CHECKSUM = /^[[{(<].{2,5}[\]})>] *$|^\w{4,5} +$/;

const endsInText = (text: string): boolean => text.split('"').length % 2 === 0 || /REM|'|DATA/.test(text);

/** How many cells stand before the line number, outside the column, and are no checksum. */
function marginOf(cells: readonly Cell[], edge: number, pitch: number): number {
  const outside = cells.filter(({ x }) => x < edge - pitch * 0.6).length;
  const text = textOf(cells);
  const start = numberedOpeningOf(text)?.start;
  if (start !== undefined) {
    const isMargin = /^[ \ufffd]*$/.test(text.slice(outside, start)) && !CHECKSUM.test(text.slice(0, start));
    return isMargin ? start : 0;
  }
  return /^\d+ /.test(text.slice(outside).trimStart()) || SPECKS.test(text.slice(0, outside).trim()) ? outside : 0;
}

function isSpeck(word: readonly Cell[], gap: number, before: string): boolean {
  const [text, certainty] = [textOf(word), certaintyOf(word)];
  const isInString = before.split('"').length % 2 === 0;
  if (isInString && text.includes('"')) return false;
  if (gap === 1)
    return SPECKS.test(text) && !isInString && certainty < (/^[.`°\ufffd]/.test(text) && !endsInText(before) ? 1 : 0.6);
  return certainty < 0.7 || (SPECKS.test(text) && certainty < (endsInText(before) || /^[:']$/.test(text) ? 0.97 : 1));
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
  return cells.slice(text.length - text.trimStart().length, text.length);
}
