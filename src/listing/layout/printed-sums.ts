// The checksums that magazines printed beside their listings, known by their shape.
import type { MappedText } from '../characters.ts';
import { checksumAgainst, isPossibleChecksum } from '../checksum.ts';
import { countFaults, splitNumber } from './openings.ts';
import { type Range, type Row, sliceText } from './rows.ts';

export type SchemeName = 'Get it right!' | 'Type-Writer' | 'Proofreader' | 'Explora' | 'Checksummer';

export interface Scheme {
  readonly name: SchemeName;
  /** Matches the sum with the blanks that set it apart. Its first group is the sum alone. */
  readonly shape: RegExp;
}

export interface PrintedSum extends Range {
  readonly scheme: SchemeName;
  /** Known only for "Get it right!", the one scheme that we can work out. */
  readonly value: number | undefined;
}

const before = (sum: string): RegExp => new RegExp(`^[ \\t]*${sum}[ \\t]*(?=\\d)`);
// Starting only at the first of the blanks keeps the search linear.
const after = (sum: string): RegExp => new RegExp(`(?<![ \\t])${sum}[ \\t]*$`);

const SCHEMES: readonly Scheme[] = [
  { name: 'Type-Writer', shape: before('[[{]?((?:[A-Z][a-z]){2}|(?:[a-z][A-Z]){2})[\\]}]?') },
  { name: 'Explora', shape: before('\\[([0-9A-Fa-f]{4})\\]') },
  { name: 'Explora', shape: after('[ \\t]*\\[([0-9A-Fa-f]{4})\\]') },
  { name: 'Proofreader', shape: before('\\[(..)\\]') },
  { name: 'Checksummer', shape: after('[ \\t]*\\{([A-Za-z]{2})\\}') },
  { name: 'Get it right!', shape: before('[[({<]?(\\d{5})[\\])}> \\t]') },
  { name: 'Get it right!', shape: after('(?:[ \\t]*[[({<]|[ \\t]+)(\\d{5})[\\])}>]?') },
];

/** A row of a table of sums: pairs of a line number and five digits. */
const TABLE_ROW = /^(?:[ \t]*\d{1,5}[ \t>=:(]+\d{5}\)?(?![^ \t]))+[ \t]*$/;

/** It takes this many sums to make a column, unless they can be worked out and agree. */
const FEWEST_IN_A_COLUMN = 3;

const withoutSum = (row: string, match: RegExpExecArray): string =>
  row.slice(0, match.index) + row.slice(match.index + match[0].length);

function agrees(row: string, match: RegExpExecArray): boolean {
  const line = withoutSum(row, match);
  const split = splitNumber(line);
  const printed = Number(match[1]);
  return split !== undefined && checksumAgainst(line.slice(split.start), printed) === printed;
}

/** How many more statements parse once the sum is taken off. It is negative if the "sum" was part of one. */
function gainFromRemoving(row: string, match: RegExpExecArray): number {
  return countFaults(row) - countFaults(withoutSum(row, match));
}

/**
 * No line opens with a sum, so a column on the left proves itself. What ends a line may be program, as in `GOSUB 20000`:
 * a column on the right must agree with its lines, or be what stops them from parsing.
 */
function isUsed({ name, shape }: Scheme, rows: readonly Row[]): boolean {
  const isWorkedOut = name === 'Get it right!';
  const sums = rows.flatMap(({ text }) => {
    const match = shape.exec(text);
    return match && (!isWorkedOut || isPossibleChecksum(Number(match[1]))) ? [{ text, match }] : [];
  });
  const lines = rows.filter(({ text }) => /^\s*\d+ /.test(text) || shape.exec(text)?.index === 0).length;
  if (sums.length * 2 <= lines) return false;
  const isColumn = sums.length >= FEWEST_IN_A_COLUMN;
  if (isWorkedOut && sums.filter(({ text, match }) => agrees(text, match)).length * 4 >= sums.length) return true;
  if (isWorkedOut && !isColumn) return false;
  if (sums[0].match.index === 0) return true;
  const gain = sums.reduce((total, { text, match }) => total + gainFromRemoving(text, match), 0);
  // Rows of DATA parse whatever follows them, but brackets set apart on nearly every one are no accident.
  const isSetApart = sums.every(({ match }) => /^\s+\W/.test(match[0])) && sums.length >= lines * 0.9;
  const isData = sums.some(({ text }) => /^\s*\d+ DATA [\dA-F,&]+\s/i.test(text));
  return gain * 4 >= sums.length || (gain >= 0 && isColumn && isSetApart && isData);
}

/** The scheme whose shape most lines carry. */
export function findScheme(rows: readonly Row[]): Scheme | undefined {
  const isMarked = ({ text }: Row): boolean =>
    /^\s*([^\d\s]|\d{5})/.test(text) || /([\]}>]|\d{5}\)?)$/.test(text.trimEnd().slice(-6));
  const mayHaveSums = rows.filter(isMarked).length * 2 > rows.filter(({ text }) => /^\s*\d+ /.test(text)).length;
  return mayHaveSums ? SCHEMES.find((scheme) => isUsed(scheme, rows)) : undefined;
}

export function takeSum(text: MappedText, scheme: Scheme): { rest: MappedText; sum: PrintedSum } | undefined {
  const match = scheme.shape.exec(text.text);
  if (!match) return undefined;
  // A line may lack its sum, and end in five digits of its own.
  const mayBeProgram = match.index > 0 && /\d$/.test(match[0].trimEnd()) && !agrees(text.text, match);
  if (mayBeProgram && gainFromRemoving(text.text, match) < 0 && /^\s*\d+ /.test(text.text)) return undefined;
  const end = match.index + match[0].length;
  const value = scheme.name === 'Get it right!' ? Number(match[1]) : undefined;
  return {
    rest: match.index === 0 ? sliceText(text, end) : sliceText(text, 0, match.index),
    sum: { scheme: scheme.name, value, from: text.offsets[match.index], to: text.offsets[end] },
  };
}

/** The line numbers and sums in a row of a table, as Computing with the Amstrad printed after a listing. */
export function readTableRow({ text, offsets }: Row): [number, PrintedSum][] | undefined {
  if (!TABLE_ROW.test(text)) return undefined;
  const pairs = [...text.matchAll(/(\d+)\D+(\d{5})/g)].map(
    ({ 0: pair, 1: line, 2: sum, index }): [number, PrintedSum] => [
      Number(line),
      { scheme: 'Get it right!', value: Number(sum), from: offsets[index], to: offsets[index + pair.length] },
    ],
  );
  return pairs.some(([, { value }]) => isPossibleChecksum(value ?? 1)) ? pairs : undefined;
}
