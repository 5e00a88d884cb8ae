// Judges how a row opens, to tell the start of a line from a continuation or a title.
import { parseLine } from '../../basic/grammar/parse.ts';
import { keywordOfText } from '../../basic/tokens/keywords.ts';
import { TOKEN } from '../../basic/tokens/table.ts';
import { splitLineNumber, tokeniseLine } from '../../basic/tokens/tokenise.ts';
import { DIGIT_OF } from '../look-alikes.ts';

export interface Opening {
  readonly number: number;
  /** The column after the number. */
  readonly end: number;
  /** Whether a space and then a statement follow. */
  readonly isRegular: boolean;
}

/** Parsing is the costly part, and a row longer than this is no BASIC anyway. */
const LONGEST_JUDGED = 600;

/** As a CPC splits a typed line from its number, but line 0 counts too: programs are patched to have one. */
export function splitNumber(line: string): { number: number; start: number } | undefined {
  const zero = /^\s*0+(?: |$|(?=\D))/.exec(line);
  return zero ? { number: 0, start: zero[0].length } : splitLineNumber(line);
}

export function opensStatement(text: string): boolean {
  const word = /^\s*([a-z][a-z0-9.]*[$%!]?)\s*([=([])?/i.exec(text);
  if (!word) return /^\s*(['?]|\|[a-z])|^\s+:/i.test(text);
  const code = keywordOfText(word[1])?.code;
  return code === undefined ? word[2] !== undefined : code < TOKEN.ERL && code !== TOKEN.ELSE;
}

/** How many of the statements of a line, with or without its number, the grammar refuses. */
export function countFaults(line: string): number {
  const { tokens } = tokeniseLine(line.slice(splitNumber(line)?.start ?? 0, LONGEST_JUDGED));
  return parseLine(tokens, '1.1').filter((statement) => statement.fault).length;
}

export function openingOf(row: string): Opening | undefined {
  const digits = /^\s*\d+/.exec(row)?.[0];
  if (digits === undefined) return undefined;
  const rest = row.slice(digits.length);
  return { number: Number(digits), end: digits.length, isRegular: /^\s/.test(rest) && opensStatement(rest) };
}

/** The ways to read a number that has look-alike letters or a space in it, as in `1O0 CLS`; the likeliest first. */
export function damagedOpeningsOf(row: string): Opening[] {
  const found: { opening: Opening; rank: number }[] = [];
  let digits = '';
  let isDamaged = false;
  for (let at = row.length - row.trimStart().length; digits.length < 5; at++) {
    const skipsSpace = digits !== '' && row[at] === ' ';
    if (skipsSpace) at++;
    const digit = /\d/.test(row[at] ?? '') ? row[at] : DIGIT_OF[row[at]];
    if (digit === undefined || (digits === '' && digit === '0')) break;
    isDamaged ||= skipsSpace || digit !== row[at];
    digits += digit;
    const rest = row.slice(at + 1);
    const rank = (opensStatement(rest) ? 2 : 0) + (/^\s+\S/.test(rest) ? 1 : 0);
    if (isDamaged && rank > 0 && (rank === 3 || /\d/.test(row.slice(0, at + 1)))) {
      found.push({ opening: { number: Number(digits), end: at + 1, isRegular: rank === 3 }, rank });
    }
  }
  return found.sort((a, b) => b.rank - a.rank).map(({ opening }) => opening);
}

/** Whether a row that is no line has the look of a piece of one, rather than of a sentence or a rule. */
export function looksLikeCode(row: string): boolean {
  if (/^\s*([-=*_#~]\s*){3,}$|^\s*#+ |:\/\//.test(row)) return false;
  return /^\s*[:;] ?\w|\w[=;$]|\S:\S|\S,\S|\w\(|&[\da-f]|^[^"]*"[^"]*$|^\s*[A-Z]{3,} ?"/i.test(row);
}

/** Whether text that parses is a sentence all the same, as `Run it` and `Print your name` are. */
export function readsAsProse(text: string): boolean {
  return /^\s*(?!Rem )[A-Z][a-z]+( [A-Za-z]{2,})+[.!]?\s*$/.test(text);
}

/** Whether a row holds statements that a CPC would take, with no number before them. */
export function isStatement(row: string): boolean {
  return opensStatement(row) && !readsAsProse(row) && countFaults(row) === 0;
}

/** Whether a row is a whole, numbered line that a CPC would take. */
export function isSoundLine(row: string): boolean {
  const opening = openingOf(row);
  return opening?.isRegular === true && isStatement(row.slice(opening.end));
}

export function endsInString(line: string): boolean {
  return line.split('"').length % 2 === 0;
}
