// Reads numbers from text, for the tokeniser, VAL, INPUT and READ.

import { clamp, signedWord } from '../../common/numbers.ts';
import { scaleByTen } from '../../firmware/maths/arithmetic.ts';
import { roundReal } from '../../firmware/maths/real.ts';

export interface ParsedNumber {
  /** On 'overflow' BASIC reports Overflow, and then treats the text as it does for 'invalid'. */
  readonly status: 'ok' | 'invalid' | 'overflow';
  readonly value: number;
  /** Whether BASIC takes it as a 16-bit integer. Hexadecimal and binary values are signed. */
  readonly isInteger: boolean;
  readonly radix: 2 | 10 | 16;
  /** The index after the last character that was read. */
  readonly end: number;
}

const KEPT_DIGITS = 12;
const LARGEST_POWER = 127;

/** The index of the first character from `start` that is not a space, a tab or a line feed. */
export function skipBlanks(text: string, start: number): number {
  let at = start;
  while (text[at] === ' ' || text[at] === '\t' || text[at] === '\n') at++;
  return at;
}

function isDigit(character: string | undefined): boolean {
  return character !== undefined && character >= '0' && character <= '9';
}

function failure(status: 'invalid' | 'overflow', radix: 2 | 10 | 16, end: number): ParsedNumber {
  return { status, value: 0, isInteger: true, radix, end };
}

/** An unsigned number as it stands in a program, starting exactly at `start`. */
export function parseLiteral(text: string, start: number): ParsedNumber {
  return text[start] === '&' ? parseBased(text, start + 1) : parseDecimal(text, start, false);
}

/** A number as VAL, INPUT and READ take it: blanks and a sign may lead, and text that starts no number counts as 0. */
export function parseNumber(text: string, start = 0): ParsedNumber {
  const at = skipBlanks(text, start);
  const first = text[at];
  if (first === '-' || first === '+') return parseDecimal(text, skipBlanks(text, at + 1), first === '-');
  if (first === '&' || first === '.' || isDigit(first)) return parseLiteral(text, at);
  return { status: 'ok', value: 0, isInteger: true, radix: 10, end: at };
}

function parseBased(text: string, start: number): ParsedNumber {
  let at = skipBlanks(text, start);
  const letter = text[at]?.toUpperCase();
  const radix = letter === 'X' ? 2 : 16;
  if (letter === 'X' || letter === 'H') at = skipBlanks(text, at + 1);
  let end = at;
  while (end < text.length && !Number.isNaN(Number.parseInt(text[end], radix))) end++;
  if (end === at) return failure('invalid', radix, end);
  const value = Number.parseInt(text.slice(at, end), radix);
  if (value > 0xffff) return failure('overflow', radix, end);
  return { status: 'ok', value: signedWord(value), isInteger: true, radix, end };
}

/** A run of digits, which may have blanks among them. */
function readDigits(text: string, start: number): { digits: string; end: number } {
  let digits = '';
  let end = start;
  for (let at = skipBlanks(text, end); isDigit(text[at]); at = skipBlanks(text, end)) {
    digits += text[at];
    end = at + 1;
  }
  return { digits, end };
}

function readExponent(text: string, start: number): { power: number; end: number } | undefined {
  let at = skipBlanks(text, start);
  if (text[at] !== 'E' && text[at] !== 'e') return undefined;
  at = skipBlanks(text, at + 1);
  const negative = text[at] === '-';
  if (negative || text[at] === '+') at = skipBlanks(text, at + 1);
  let end = at;
  while (isDigit(text[end])) end++;
  if (end === at) return undefined;
  const written = Number(text.slice(at, end));
  const size = written < 100 ? written : LARGEST_POWER;
  return { power: negative ? -size : size, end };
}

function parseDecimal(text: string, start: number, negative: boolean): ParsedNumber {
  const leadingPoint = text[start] === '.';
  if (!isDigit(text[leadingPoint ? skipBlanks(text, start + 1) : start])) {
    return failure('invalid', 10, leadingPoint ? start + 1 : start);
  }
  const whole = readDigits(text, start);
  // Most numbers in DATA are small and whole.
  if (whole.end === text.length && whole.digits.length < 5) {
    const size = Number(whole.digits);
    return { status: 'ok', value: negative ? 0 - size : size, isInteger: true, radix: 10, end: whole.end };
  }
  const point = skipBlanks(text, whole.end);
  const fraction = text[point] === '.' ? readDigits(text, point + 1) : undefined;
  const exponent = readExponent(text, (fraction ?? whole).end);
  const { end } = exponent ?? fraction ?? whole;

  const digits = (whole.digits + (fraction?.digits ?? '')).replace(/^0+/, '');
  const size = Number(digits.slice(0, KEPT_DIGITS));
  const signed = negative ? 0 - size : size;
  if (!fraction && !exponent && signed >= -0x8000 && signed <= 0x7fff) {
    return { status: 'ok', value: signed, isInteger: true, radix: 10, end };
  }
  const power = (exponent?.power ?? 0) + Math.max(0, digits.length - KEPT_DIGITS) - (fraction?.digits.length ?? 0);
  const value = scaleByTen(roundReal(signed), clamp(power, -LARGEST_POWER, LARGEST_POWER));
  return Number.isFinite(value)
    ? { status: 'ok', value, isInteger: false, radix: 10, end }
    : failure('overflow', 10, end);
}
