// How a numbered line opens, in any dialect of BASIC, and with a few characters misread.
import { KEYWORDS } from '../../basic/tokens/keywords.ts';
import { TOKEN } from '../../basic/tokens/table.ts';
import { DIGIT_OF } from '../../listing/look-alikes.ts';

export interface NumberedOpening {
  readonly number: number;
  /** The places in the text of its first digit, and after its last. */
  readonly start: number;
  readonly end: number;
}

/** Before the number may stand a checksum, in brackets or as four letters or five digits, or marks in the margin. */
const BEFORE = String.raw`(?:[[{(<]\S{2,5}[\]})>]|(?=.{0,3}[a-z])(?=.{0,3}[A-Z])[A-Za-z]{4}|\d{5}(?= +\d+ ))? *|[^\w"] ?|\D{0,6}\ufffd\D{0,2}?`;
const NUMBER = new RegExp(String.raw`^(${BEFORE})([\dOolI]{1,5})(?= |$|[A-Z'?|])`);
const COMMANDS = KEYWORDS.filter(({ code }) => code < TOKEN.ERL && code !== TOKEN.ELSE);
const WORDS = COMMANDS.map(({ text }) => text.split(' ')[0]).filter((word) => /^[A-Z]+$/.test(word));
const KEYWORD = new RegExp(`^(${WORDS.join('|')})(?![a-z])|^(${WORDS.join('|').toLowerCase()})(?![a-z])`);

export function numberedOpeningOf(text: string): NumberedOpening | undefined {
  const [, before, digits] = NUMBER.exec(text) ?? [];
  if (digits === undefined || !/\d/.test(digits)) return undefined;
  const number = Number([...digits].map((digit) => DIGIT_OF[digit] ?? digit).join(''));
  return { number, start: before.length, end: before.length + digits.length };
}

export function looksLikeStatement(text: string): boolean {
  const statement = text.trimStart();
  return KEYWORD.test(statement) || /^([A-Za-z][\w.]*[$%!]?( ?=|\()|['?]|\|[A-Za-z])/.test(statement);
}

export function opensLine(text: string): boolean {
  const opening = numberedOpeningOf(text);
  return opening !== undefined && looksLikeStatement(text.slice(opening.end));
}
