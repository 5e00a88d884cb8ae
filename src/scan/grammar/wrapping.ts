// How a listing's long lines were wrapped, and so what was lost where two rows meet.
import { countFaults, endsInString } from '../../listing/layout/openings.ts';
import { looksLikeStatement } from '../layout/openings.ts';
import { groupBy, quantile, shareOf } from '../statistics.ts';
import { endOf, type Row } from './slots.ts';

export interface Seam {
  readonly spaces: number;
  /** How many of them were printed at the start of the lower row. */
  readonly leading?: number;
  readonly isSure: boolean;
}

/** In cells. A row that is set further in is a note, unless the row above is full. */
export const DEEPEST_HANG = 20;
const LEAST_WIDTH = 20;
const USUAL_WIDTHS = [32, 40, 64, 80];

function surelyOpensLine({ text }: Row): boolean {
  const number = /^[\dO]+ /.exec(text)?.[0];
  return number !== undefined && looksLikeStatement(text.slice(number.length));
}

const statementColumnOf = (line: string): number => line.indexOf(' ') + 1;

export class PrintedWrapping {
  /** How far wrapped rows are set in, at the least, or 0 if they start at the edge. */
  readonly hangingIndent: number;
  /** How many wrapped rows it was judged by. */
  readonly breaks: number;
  private readonly width: number;
  /** Whether each wrapped row is set in by the width of its own line's number. */
  private readonly hangsUnderStatement: boolean;
  /** Whether rows break at a column, even inside a word, as a printer breaks them. */
  private readonly breaksAnywhere: boolean;

  constructor(rows: readonly Row[]) {
    const breaks: { end: number; indent: number; statement: number }[] = [];
    let statement = 0;
    for (const [index, row] of rows.entries()) {
      const end = index > 0 ? endOf(rows[index - 1]) : 0;
      if (surelyOpensLine(row)) statement = statementColumnOf(row.text);
      else if (end >= LEAST_WIDTH && row.indent <= DEEPEST_HANG) breaks.push({ end, indent: row.indent, statement });
    }
    const ends = [...groupBy(breaks, ({ end }) => end)].sort(
      ([a, few], [b, many]) => many.length - few.length || b - a,
    );
    const longest = rows.reduce((most, row) => Math.max(most, endOf(row)), 0);
    const commonest = breaks.length < 3 ? longest : ends[0][0];
    // A row whose last cell holds a space looks one short.
    const usual = shareOf(breaks, ({ end }) => end === commonest + 1) > 0.15 ? commonest + 1 : commonest;
    const isAtWidth = shareOf(breaks, ({ end }) => end === usual || end === usual - 1) > 0.65;
    const isLimit = rows.filter((row) => endOf(row) > usual).length <= breaks.length * 0.1;
    this.breaksAnywhere = isAtWidth && isLimit && shareOf(rows, ({ printed }) => printed.isFixedPitch) > 0.5;
    this.breaks = breaks.length;
    this.width = this.breaksAnywhere ? usual : longest;
    const indent = quantile(
      breaks.map((each) => each.indent),
      0.25,
    );
    const constantShare = shareOf(breaks, (each) => each.indent === indent);
    this.hangsUnderStatement =
      indent >= 2 && shareOf(breaks, (each) => each.indent === each.statement) >= Math.max(constantShare, 0.5);
    this.hangingIndent = this.hangsUnderStatement
      ? Math.min(indent, ...breaks.map((each) => each.statement || indent))
      : indent >= 2
        ? indent
        : 0;
  }

  /** Whether a row is set in as the wrapped ones are. */
  hangs({ indent }: Row): boolean {
    return this.hangingIndent > 0 && indent >= this.hangingIndent - 1 && indent <= DEEPEST_HANG;
  }

  /** Whether `above` had no room for the start of `row`. */
  isFull(above: Row, row: Row): boolean {
    if (this.breaksAnywhere) return endOf(above) >= this.width - 1;
    return endOf(above) + 1 + row.text.search(/ |$/) > this.width * 0.85;
  }

  /** `line` is all the text so far, which ends with `above`. */
  seam(line: string, above: Row, row: Row): Seam {
    const isInString = endsInString(line);
    const missing = this.width - endOf(above);
    const isText = isInString || /\bREM\b|'|\bDATA\b/.test(line);
    const [joined, spaced] = [countFaults(line + row.text), countFaults(`${line} ${row.text}`)];
    if (this.breaksAnywhere && (missing <= 1 || (isText && !this.hangingIndent))) {
      const margin = this.hangsUnderStatement ? statementColumnOf(line) : this.hangingIndent;
      const leading = Math.max(row.indent - margin, 0);
      const spaces = Math.max(missing, 0) + leading;
      const isKnown = !isText || this.breaks >= 4 || USUAL_WIDTHS.includes(this.width);
      if (spaces === 0 && spaced < joined) return { spaces: 1, isSure: this.breaks < 4 };
      return { spaces, leading, isSure: isKnown && missing >= 0 && (Math.max(missing, leading - 1) < 2 || isInString) };
    }
    // The printer filled the row, so it ended in several spaces, or in something that was not read.
    if (this.breaksAnywhere && this.breaks >= 4) return { spaces: missing <= 4 ? missing : 1, isSure: false };
    if (isInString) return { spaces: 1, isSure: false };
    if (joined !== spaced) return { spaces: joined < spaced ? 0 : 1, isSure: true };
    if (/\d$/.test(line) && /^\d/.test(row.text)) return { spaces: 0, isSure: false };
    // Text that is set by words breaks at a space, unless it has none to break at.
    const isUnbroken = /[^\w"$%)]$/.test(line) && !/ \S$/.test(line) && missing < 2;
    return { spaces: isUnbroken || (/\S[,:;]$/.test(line) && !/[,:;] /.test(line)) ? 0 : 1, isSure: true };
  }
}
