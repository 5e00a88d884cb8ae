// Finds the BASIC lines in a text, among titles, checksums and wrapped rows.
import { keywordOfText } from '../../basic/tokens/keywords.ts';
import type { Language } from '../../machine/models.ts';
import { type ForeignCharacter, languageOf, type MappedText } from '../characters.ts';
import { type Draft, LineFinder, type Seam } from './line-finder.ts';
import { isStatement, looksLikeCode, type Opening, openingOf, splitNumber } from './openings.ts';
import { findScheme, type PrintedSum, readTableRow, type Scheme, takeSum } from './printed-sums.ts';
import { indentOf, type Range, type Row, sliceText, splitRows } from './rows.ts';

/** A line as it would be typed, from its number on. `from` and `to` span all its rows. */
export interface SourceLine extends MappedText, Range {
  /** Absent if a CPC would refuse it. */
  readonly number: number | undefined;
  /** The column where the statements start. */
  readonly start: number;
  /** What a number such as `1O0` should have been. */
  readonly meantNumber: Opening | undefined;
  readonly seams: readonly Seam[];
  readonly sum: PrintedSum | undefined;
}

/** Text that is no part of any line. */
export interface SetAside extends Range {
  /** A `statement` would be BASIC if it had a number. `doubtful` text is not BASIC, but may be a damaged piece of it. */
  readonly kind: 'prose' | 'pageNumber' | 'statement' | 'doubtful';
  readonly isAmongLines: boolean;
}

export interface Layout {
  readonly language: Language;
  /** In the order of the text. */
  readonly lines: readonly SourceLine[];
  /** Titles, fences, page numbers and the like, in the order of the text. */
  readonly setAside: readonly SetAside[];
  /** The rows of a table of checksums. */
  readonly sumTable: readonly Range[];
  readonly foreign: readonly ForeignCharacter[];
}

function finish(draft: Draft, scheme: Scheme | undefined, table: ReadonlyMap<number, PrintedSum>): SourceLine {
  // A sum at the end may have been wrapped with the line.
  const taken = scheme && !draft.sum && draft.seams.length > 0 ? takeSum(draft.mapped, scheme) : undefined;
  const mapped = taken?.rest ?? draft.mapped;
  const { offsets } = mapped;
  const text = mapped.text.replace(/^(\d+)\t/, '$1 ');
  const split = splitNumber(text);
  const indent = indentOf(draft.first);
  const meantNumber = draft.meantNumber && { ...draft.meantNumber, end: draft.meantNumber.end - indent };
  return {
    text,
    offsets,
    from: draft.first.from,
    to: draft.last.to,
    number: split?.number,
    start: split?.start ?? 0,
    meantNumber,
    seams: draft.seams,
    sum: draft.sum ?? taken?.sum ?? table.get(meantNumber?.number ?? split?.number ?? 0),
  };
}

function kindOf({ text }: Row, followsLine: boolean, followsDigits: boolean): SetAside['kind'] {
  if (/^\s*\d+\s*$/.test(text)) return followsDigits ? 'doubtful' : 'pageNumber';
  if (/^\s*(RUN|LIST|Ready)\s*$/i.test(text)) return 'prose';
  if (isStatement(text) && !/^\s*[A-Z][a-z]/.test(text)) return 'statement';
  const hasKeyword = text
    .match(/\b[A-Z]{3,}\b\$?/g)
    ?.some((word) => word !== 'RUN' && word !== 'LINE' && keywordOfText(word));
  return followsLine && (hasKeyword || looksLikeCode(text) || /^\s*\d/.test(text)) ? 'doubtful' : 'prose';
}

/** `text` has LF ends. Its accents choose the character set, unless `language` is given. */
export function layOut(text: string, language: Language = languageOf(text) ?? 'en'): Layout {
  const { rows, wrapping, foreign } = splitRows(text, language);
  const sumTable: Range[] = [];
  const table = new Map<number, PrintedSum>();
  const blank = (row: Row): Row => ({ ...row, ...sliceText(row, 0, 0), width: 0, isSetAside: true });
  const numbers = new Set<number | undefined>();
  for (const [index, row] of rows.entries()) {
    const pairs = readTableRow(row);
    if (!pairs || !numbers.has(pairs[0][0])) {
      numbers.add(openingOf(row.text)?.number);
      continue;
    }
    for (const [number, sum] of pairs) table.set(number, sum);
    sumTable.push(row);
    rows[index] = blank(row);
  }
  const scheme = findScheme(rows);
  const sums = rows.map((row, index) => {
    const taken = scheme && takeSum(row, scheme);
    if (taken) rows[index] = { ...row, ...taken.rest, width: taken.rest.text.length };
    return taken?.sum;
  });
  const finder = new LineFinder(rows, sums);

  const lines = finder.drafts.map((draft) => finish(draft, scheme, table));
  const isAmongLines = (row: Range): boolean => row.from > lines[0]?.from && row.to < lines[lines.length - 1].to;
  const setAside = [
    ...wrapping.map(({ from, to }): SetAside => ({ from, to, kind: 'prose', isAmongLines: false })),
    ...finder.prose.map(
      (row): SetAside => ({
        from: row.from,
        to: row.to,
        kind: kindOf(row, row.from > lines[0]?.from, /[\d,]\n$/.test(text.slice(Math.max(0, row.from - 2), row.from))),
        isAmongLines: isAmongLines(row),
      }),
    ),
  ].sort((a, b) => a.from - b.from);
  let lineIndex = 0;
  const isInLine = ({ from }: Range): boolean => {
    while (lines[lineIndex]?.to < from) lineIndex++;
    return lines[lineIndex]?.from <= from;
  };
  return {
    language,
    lines,
    setAside,
    sumTable,
    foreign: foreign.filter(isInLine),
  };
}
