// The rows of a text that may belong to the program, as CPC text.
import type { Language } from '../../machine/models.ts';
import { type ForeignCharacter, type MappedText, toCpc } from '../characters.ts';
import { isSoundLine } from './openings.ts';
import { innerQuotesOf } from './quotes.ts';

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** `from` and `to` span the whole row; its text lacks the margin and any checksum. */
export interface Row extends MappedText, Range {
  /** How many columns it took on the page, from the margin. */
  readonly width: number;
  /** Whether it was set aside whole, as a fence is. It is then blank, but no line runs on across it. */
  readonly isSetAside: boolean;
}

/** A fence of Markdown, or the tags that a forum puts before a listing. A line may follow on the same row. */
const OPENING_FENCE =
  /^(?:\s*(?:`{3,}|~{3,})(?: ?[a-z][\w -]*$)?|(?:(?:(?!\s*\d+ )[^[<]{1,200})?(?:\[code\b[^\]]*\]|<(?:pre|code)\b[^>]*>))+)/i;
const CLOSING_FENCE = /(?:`{3}|^\s*[`~]{3,}|\[\/code\]|(?:<\/(?:pre|code)>)+)(?:\s*$|(?<=\])[^"]*$)/i;
const STARTS_WITH_DIGIT = /^\s*\d/;

export function isBlankRow({ text }: MappedText): boolean {
  return /^[ \t\f]*$/.test(text);
}

export function indentOf({ text }: MappedText): number {
  return text.search(/[^ \t\f]|$/);
}

export function sliceText({ text, offsets }: MappedText, start: number, end = text.length): MappedText {
  if (start === 0 && end === text.length) return { text, offsets };
  return { text: text.slice(start, end), offsets: offsets.slice(start, end + 1) };
}

export function joinTexts(left: MappedText, between: string, right: MappedText): MappedText {
  const seam = Array.from(between, () => left.offsets[left.text.length]);
  return {
    text: left.text + between + right.text,
    offsets: [...left.offsets.slice(0, -1), ...seam, ...right.offsets],
  };
}

/** The columns of a row that may be program. */
type Body = readonly [start: number, end: number];

const NOTHING: Body = [0, 0];

/** What is left of each row without its fences. What lies outside them goes too, if it has no row like a line. */
function bodiesOf(rows: readonly string[]): Body[] {
  let isInside = false;
  let balance = 0;
  const found = rows.map((row) => {
    const start = isInside ? 0 : (OPENING_FENCE.exec(row)?.[0].length ?? 0);
    const isFenced = isInside || start > 0;
    const closing = isFenced ? CLOSING_FENCE.exec(row.slice(start)) : null;
    const body: Body = [start, closing ? start + closing.index : row.length];
    isInside = isFenced && !closing;
    const text = row.slice(...body);
    if (STARTS_WITH_DIGIT.test(text)) balance += isFenced ? 1 : -1;
    return { body, isFenced, text };
  });
  const areFencesWhole =
    balance >= 0 &&
    found.some(({ isFenced, text }) => isFenced && STARTS_WITH_DIGIT.test(text)) &&
    !found.some(({ isFenced, text }) => !isFenced && isSoundLine(text));
  return found.map(({ body, isFenced }) => (isFenced || !areFencesWhole ? body : NOTHING));
}

export interface Rows {
  readonly rows: Row[];
  /** Fences, and the prose outside them. */
  readonly wrapping: Range[];
  readonly foreign: ForeignCharacter[];
}

export function splitRows(text: string, language: Language): Rows {
  const texts = text.split('\n');
  const bodies = bodiesOf(texts);
  const innerQuotes = innerQuotesOf(text);
  const wrapping: Range[] = [];
  const foreign: ForeignCharacter[] = [];
  let next = 0;
  const whole = texts.map((row, index) => {
    const [start, end] = bodies[index];
    const [rowStart, rowEnd] = [next, next + row.length];
    next = rowEnd + 1;
    const body = row.slice(start, end);
    const isSetAside = body.trim() === '' && row.trim() !== '' && body !== row;
    if (isSetAside) wrapping.push({ from: rowStart, to: rowEnd });
    else {
      if (start > 0) wrapping.push({ from: rowStart, to: rowStart + start });
      if (row.slice(end).trim() !== '') wrapping.push({ from: rowStart + end, to: rowEnd });
    }
    const mapped = toCpc(isSetAside ? '' : body, rowStart + start, language, foreign, innerQuotes);
    return { from: rowStart + start, to: rowStart + end, isSetAside, ...mapped };
  });
  const numbered = whole.filter((row) => STARTS_WITH_DIGIT.test(row.text));
  const margin = numbered.reduce((least, row) => Math.min(least, indentOf(row)), numbered.length > 0 ? 255 : 0);
  const rows = whole.map((row) => {
    const kept = margin > 0 ? sliceText(row, Math.min(margin, indentOf(row))) : row;
    const { from, to, isSetAside } = row;
    return { from, to, isSetAside, text: kept.text, offsets: kept.offsets, width: kept.text.length };
  });
  return { rows, wrapping, foreign };
}
