// How a page wrapped long lines, and so what was lost where two rows meet.
import { keywordOfText } from '../../basic/tokens/keywords.ts';
import { countFaults, endsInString, openingOf } from './openings.ts';
import { indentOf, isBlankRow, type Row } from './rows.ts';

/** The width of the CPC's usual screen, which most magazines kept to. */
const SCREEN_WIDTH = 40;
const USUAL_WIDTHS = [SCREEN_WIDTH, 80, 132, 255];
const LEAST_WIDTH = 20;
const LONGEST_WORD = 12;
const MOST_LOST_SPACES = 3;

/** Whether a keyword or a number runs from the end of one row into the next. */
function splitsWord(above: string, row: string): boolean {
  const [end, start] = [/[A-Z]{1,8}$/.exec(above.slice(-9))?.[0], /^[A-Z]+\$?/.exec(row)?.[0]];
  return end && start ? keywordOfText(end + start) !== undefined : /\d$/.test(above) && /^\d+[,:)]/.test(row);
}

export class Wrapping {
  /** How far every continuation is indented. */
  readonly hangingIndent: number;
  /** Whether blank rows part most of the others, as a recogniser often leaves them. */
  readonly isDoubleSpaced: boolean;
  private readonly width: number;
  /** Whether rows break at a column, even inside a word, rather than at spaces. */
  private readonly breaksAnywhere: boolean;
  /** Whether full rows differ in length, because a recogniser added and lost spaces. */
  private readonly isRagged: boolean;
  private readonly keepsSpaces: boolean;

  /** Whether the text has raw control codes, so that a line feed may be one too. */
  private readonly hasControlCodes: boolean;

  constructor(allRows: readonly Row[]) {
    const printed = allRows.filter((row) => row.width > 0);
    this.isDoubleSpaced = (allRows.length - printed.length) * 2 > printed.length + 2;
    this.hasControlCodes = printed.some(({ text }) => /[^\t\f -\xff]/.test(text));
    const rows = this.isDoubleSpaced ? printed : allRows;
    const firstLine = rows.findIndex((row) => openingOf(row.text)?.isRegular);
    const broken: Row[] = [];
    const indents: number[] = [];
    let splitWords = 0;
    for (let index = Math.max(firstLine, 0) + 1; index < rows.length; index++) {
      const [above, row] = [rows[index - 1], rows[index]];
      if (above.width >= LEAST_WIDTH && splitsWord(above.text, row.text)) splitWords++;
      if (isBlankRow(row) || above.width < LEAST_WIDTH || /^\s*(\d|\S{1,5} [A-Z]{3})/.test(row.text)) continue;
      broken.push(above);
      indents.push(indentOf(row));
    }
    const counts = new Map<number, number>();
    for (const { width } of broken) counts.set(width, (counts.get(width) ?? 0) + 1);
    const countAt = (width: number): number => (counts.get(width) ?? 0) + (counts.get(width - 1) ?? 0) * 0.9;
    const repeated = [...counts.keys()].filter((width) => (counts.get(width) ?? 0) > 1);
    const longest = rows.reduce((most, row) => Math.max(most, row.width), 0);
    const likeliest = USUAL_WIDTHS.includes(longest) ? longest : SCREEN_WIDTH;
    const best = [likeliest, ...USUAL_WIDTHS, ...repeated].reduce((a, b) => (countAt(b) > countAt(a) ? b : a));
    const widest = broken.reduce((most, row) => Math.max(most, row.width), 0);
    this.breaksAnywhere = broken.length < 3 || countAt(best) >= broken.length * 0.55 || splitWords > 1;
    this.isRagged = broken.length >= 3 && this.breaksAnywhere && countAt(best) < broken.length * 0.85;
    this.width = this.breaksAnywhere ? best : widest;
    this.keepsSpaces = broken.some((row) => row.width === this.width && row.text.endsWith(' '));
    const indent = indents.reduce((least, each) => Math.min(least, each), 255);
    this.hangingIndent = indents.length > 1 && indent > 1 ? indent : 0;
  }

  /** Whether `above` had no room for the start of `row`. */
  isFull(above: Row, row: Row): boolean {
    if (this.isUsual(above) || above.width === this.width) return true;
    if (this.isRagged) return above.width >= this.width - MOST_LOST_SPACES;
    if (this.breaksAnywhere) return Math.abs(above.width - this.width) === 1;
    return above.width <= this.width && above.width + 1 + row.text.trimStart().search(/ |$/) > this.width;
  }

  /** What stood between `line`, which ends with `above`, and `rest`, which comes after some blank rows. */
  gap(line: string, above: Row, rest: string, blankRows = 0): string {
    if (endsInString(line) && this.endsAtLineFeed(above, blankRows)) return '\n'.repeat(blankRows + 1);
    const spaces = this.lostSpaces(line, above, rest);
    if (endsInString(line) || (spaces === '' && !this.isRagged)) return spaces;
    if (spaces === '') return countFaults(`${line} ${rest}`) < countFaults(line + rest) ? ' ' : '';
    return countFaults(line + rest) < countFaults(line + spaces + rest) ? '' : spaces;
  }

  /** Whether a row that leaves a string open was ended by a line feed in that string, and not by the margin. */
  private endsAtLineFeed(above: Row, blankRows: number): boolean {
    if (this.isUsual(above) || Math.abs(above.width - this.width) <= 1) return false;
    if (this.isRagged && !this.hasControlCodes) return false;
    if (blankRows === 0) return above.width < LEAST_WIDTH;
    return !this.isDoubleSpaced && (this.hasControlCodes || above.text.endsWith('"'));
  }

  private isUsual({ width }: Row): boolean {
    return USUAL_WIDTHS.includes(width);
  }

  private lostSpaces(line: string, above: Row, rest: string): string {
    const missing = this.width - above.width;
    if (line.endsWith(' ') || rest.startsWith(' ') || (this.isUsual(above) && (missing < 0 || missing > LONGEST_WORD)))
      return '';
    if (this.breaksAnywhere) {
      if (missing === 0 || this.keepsSpaces || (this.isRagged && missing < 0)) return '';
      if (missing === 1 || (missing > 0 && missing < LONGEST_WORD && endsInString(line))) return ' '.repeat(missing);
    }
    if (/\d$/.test(line) && /^\d/.test(rest) && !endsInString(line)) return '';
    const meetsInWords = /[\w"$%)]$/.test(line) && /^[\w"&#|]/.test(rest);
    return meetsInWords || (endsInString(line) && (!this.breaksAnywhere || missing >= LONGEST_WORD)) ? ' ' : '';
  }
}
