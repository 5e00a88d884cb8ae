// A recogniser that misses the gutter between two columns gives each pair of rows as one. This parts them again.
import { countFaults, endsInString, openingOf, opensStatement } from '../layout/openings.ts';
import type { Range } from '../layout/rows.ts';

interface TextRow {
  readonly text: string;
  readonly from: number;
}

/** A place in a row where a line of the right-hand column may start. */
interface Start {
  readonly row: number;
  readonly column: number;
  readonly number: number;
}

/** Some rows of a text, and the pieces of them that make its columns, in reading order. */
export interface GluedBlock extends Range {
  readonly pieces: readonly Range[];
}

const FEWEST_STARTS = 2;
/** Most listings were printed 40 characters wide. */
const COLUMN_WIDTH = 40;
/** The search is quadratic, and a page has far fewer lines than this. */
const MOST_STARTS = 2000;
/** A right-hand column has a line that starts within so many rows of the last. */
const LONGEST_GAP = 8;
const NUMBER_IN_ROW = /(?<=\S[ \t]+|^[ \t]{8,})\d{1,5}(?= )/g;
const TAKES_A_NUMBER = /(GOTO|GOSUB|THEN|ELSE|RESTORE|RESUME|REM|\bTO|[-+*/=<>(])\s$/i;

function startsIn({ text }: TextRow, row: number): Start[] {
  return [...text.matchAll(NUMBER_IN_ROW)]
    .filter(({ 0: digits, index }) => {
      const isSetApart = /\s\s$|\t$/.test(text.slice(0, index));
      return (
        opensStatement(text.slice(index + digits.length)) && (isSetApart || !TAKES_A_NUMBER.test(text.slice(0, index)))
      );
    })
    .map(({ 0: digits, index }) => ({ row, column: index, number: Number(digits) }));
}

/** The longest run of starts, down the page, whose numbers rise. Of two as long, the one further left. */
function longestRun(starts: readonly Start[]): Start[] {
  const runs: Start[][] = [];
  for (const start of starts) {
    const fitting = runs.filter((run) => {
      const last = run[run.length - 1];
      return last.row < start.row && start.row - last.row <= LONGEST_GAP && last.number < start.number;
    });
    runs.push([...fitting.reduce((best, run) => (run.length > best.length ? run : best), []), start]);
  }
  return runs.reduce((best, run) => (run.length > best.length ? run : best), []);
}

/** A comment may quote old lines, but those do not carry on from the lines beside them, nor stop them from parsing. */
function isSecondColumn(rows: readonly TextRow[], run: readonly Start[]): boolean {
  if (run.length < FEWEST_STARTS) return false;
  const beside = rows.slice(run[0].row, run[run.length - 1].row + 1).flatMap(({ text }) => {
    const opening = openingOf(text);
    return opening?.isRegular && !/^\s{8}/.test(text) ? [opening.number] : [];
  });
  const cured = run.filter(({ row, column }) => {
    const { text } = rows[row];
    const pair = text.slice(0, startsIn(rows[row], row).find((start) => start.column > column)?.column);
    return countFaults(pair) > countFaults(pair.slice(0, column)) + countFaults(pair.slice(column));
  });
  const isGutter = ({ row, column }: Start): boolean =>
    /^\s*\d+ DATA /i.test(rows[row].text) && /^\d+ DATA /i.test(rows[row].text.slice(column));
  const shown = cured.length + run.filter(isGutter).length;
  return (
    beside.length > 0 &&
    beside.filter((number) => number >= run[0].number).length * 8 < beside.length &&
    shown * 4 >= run.length
  );
}

/** Where a row that starts no right-hand line is parted, if the right-hand line `open` goes on in it. */
function cutOfContinuation(text: string, open: string, lastPiece: string): number {
  const gutter = /(?<=\S)(?:\t| {3,})\s*(?=\S)(?=(?:[^"]*"[^"]*")*[^"]*$)|^\s{8,}/.exec(text);
  const isWrapped = lastPiece.length >= COLUMN_WIDTH - 1;
  if (!isWrapped && countFaults(open) === 0) return text.length;
  if (gutter) return gutter.index + gutter[0].length;
  const isLine = openingOf(text)?.isRegular === true;
  const cuts = [...text.matchAll(/ (?=\S)/g)].map(({ index }) => index + 1).filter((cut) => cut <= COLUMN_WIDTH + 1);
  const costOf = (cut: number): number => {
    const [left, right] = [text.slice(0, cut).trimEnd(), text.slice(cut)];
    const isLeftFull = left.length >= COLUMN_WIDTH - 1;
    const leftCost =
      isLine && !isLeftFull ? countFaults(left) + Number(endsInString(left)) + Number(/^\d+$/.test(left)) : 0;
    const faultsOnRight =
      Math.min(countFaults(open + right), countFaults(`${open} ${right}`)) + Number(endsInString(open + right));
    const rightCost = right.length > COLUMN_WIDTH ? 2 : right.length >= COLUMN_WIDTH - 1 ? 0 : faultsOnRight;
    return leftCost + rightCost - (left.length === COLUMN_WIDTH && right !== '' ? 0.5 : 0);
  };
  return [...cuts, text.length].reduce((best, cut) => (costOf(cut) < costOf(best) ? cut : best), text.length);
}

function blockOf(rows: readonly TextRow[], run: readonly Start[]): GluedBlock {
  const cuts = new Map(run.map(({ row, column }) => [row, column]));
  const isAligned =
    run.every(({ column }) => Math.abs(column - run[0].column) <= 1) &&
    run.some(({ row, column }) => /\s\s$/.test(rows[row].text.slice(0, column)));
  const gutter = Math.min(...cuts.values());
  const [left, right]: Range[][] = [[], []];
  let [open, lastPiece] = ['', ''];
  // The left-hand column goes on for as long as its numbers stay below those on the right.
  for (let row = run[0].row; row < rows.length; row++) {
    const { text, from } = rows[row];
    const opening = openingOf(text);
    if (row > run[run.length - 1].row && opening?.isRegular && opening.number > run[0].number) break;
    const cut = cuts.get(row) ?? (isAligned ? Math.min(gutter, text.length) : cutOfContinuation(text, open, lastPiece));
    const leftText = text.slice(0, cut).trimEnd();
    if (leftText !== '') left.push({ from, to: from + leftText.length });
    lastPiece = text.slice(cut).trimEnd();
    open = cuts.has(row) ? lastPiece : open + lastPiece;
    if (lastPiece !== '') right.push({ from: from + cut, to: from + cut + lastPiece.length });
  }
  const pieces = [...left, ...right];
  return { from: rows[run[0].row].from, to: Math.max(...pieces.map(({ to }) => to)), pieces };
}

/** A block of glued columns. Parting it may show another: the next page, or a third column. */
export function findGluedBlock(text: string): GluedBlock | undefined {
  const rows = Array.from(text.matchAll(/^.*\S.*$/gm), ({ 0: row, index }) => ({ text: row, from: index }));
  const starts = rows.flatMap((row, index) => (row.text.length > COLUMN_WIDTH * 10 ? [] : startsIn(row, index)));
  const run = longestRun(withinOnePage(rows, starts.slice(0, MOST_STARTS)));
  return isSecondColumn(rows, run) ? blockOf(rows, run) : undefined;
}

/** The starts that come before the left-hand column overtakes the first of them, as it does on the next page. */
function withinOnePage(rows: readonly TextRow[], starts: readonly Start[]): Start[] {
  const [first] = longestRun(starts);
  const overtakes = (row: number): boolean => {
    const opening = openingOf(rows[row].text);
    return (
      row > first.row && opening?.isRegular === true && opening.number > first.number && !/^\s{8}/.test(rows[row].text)
    );
  };
  const end = first ? rows.findIndex((_, row) => overtakes(row)) : -1;
  return starts.filter(({ row }) => end < 0 || row < end);
}

export function partedText(text: string, { pieces }: GluedBlock): string {
  return pieces.map(({ from, to }) => text.slice(from, to)).join('\n');
}
