// Joins printed rows into program lines.
import { countFaults, endsInString, looksLikeCode } from '../../listing/layout/openings.ts';
import { looksLikeStatement } from '../layout/openings.ts';
import { groupBy } from '../statistics.ts';
import type { Doubt, RowPlace } from '../types.ts';
import { lineStartsOf } from './line-numbers.ts';
import { isSameColumn, LOST_SPACE, likeliestText, type Row, type Slot } from './slots.ts';
import { DEEPEST_HANG, PrintedWrapping } from './wrapping.ts';

export interface JoinedLine {
  /** Its number, as it was chosen. These take the place of its first slots. */
  readonly digits: string;
  readonly rivalNumbers: readonly string[];
  readonly rows: Row[];
  readonly slots: Slot[];
  /** About how it was put together. Their alternatives are filled in once its characters are chosen. */
  readonly doubts: Doubt[];
  sum: number | undefined;
}

/** More than a CPC takes, even with some rows wrongly joined. */
const LONGEST_LINE = 400;

/** Whether `row` is printed straight below `above`, with no blank row between. */
function followsClosely(above: Row, row: Row): boolean {
  const [[x0, y0], [x1, y1], , [x2, y2]] = above.printed.corners;
  const [x, y] = row.printed.corners[0];
  const drop = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / Math.hypot(x1 - x0, y1 - y0);
  return isSameColumn(above, row) && drop < Math.hypot(x2 - x0, y2 - y0) * 1.9;
}

function belongs(line: JoinedLine, above: Row, row: Row, wrapping: PrintedWrapping): 'surely' | 'perhaps' | 'no' {
  const text = likeliestText(line.slots);
  if (text.length > LONGEST_LINE) return 'no';
  const last = line.rows[line.rows.length - 1];
  const hasRoom = !wrapping.isFull(last, row) && !wrapping.hangs(row);
  const isClose = last === above && followsClosely(above, row);
  if (isClose && !hasRoom) return 'surely';
  const [before, after] = [
    countFaults(text),
    Math.min(countFaults(text + row.text), countFaults(`${text} ${row.text}`)),
  ];
  if (after < before || (endsInString(text) && row.text.includes('"')))
    return isClose || !hasRoom ? 'surely' : 'perhaps';
  const isNote = row.indent > DEEPEST_HANG || (last.printed.isFixedPitch && !row.printed.isFixedPitch);
  if (isNote) return 'no';
  if (isClose) return after === before || looksLikeCode(row.text) || looksLikeStatement(row.text) ? 'perhaps' : 'no';
  if (hasRoom || isSameColumn(last, row)) return 'no';
  return after === before ? 'surely' : 'perhaps';
}

function join(line: JoinedLine, row: Row, wrapping: PrintedWrapping, isSure: boolean): void {
  const above = line.rows[line.rows.length - 1];
  const seam = wrapping.seam(likeliestText(line.slots), above, row);
  const from = line.slots.length;
  const spaceAt = (at: number): Slot =>
    (at < seam.spaces - (seam.leading ?? 0) ? above.beyond[at] : row.before[seam.spaces - 1 - at]) ?? LOST_SPACE;
  line.slots.push(...Array.from({ length: seam.spaces }, (_, at) => spaceAt(at)), ...row.slots);
  line.rows.push(row);
  line.sum ??= row.sum;
  if (!isSure) line.doubts.push({ from, to: line.slots.length, reason: 'joined', alternatives: [''] });
  else if (!seam.isSure) {
    const alternatives = seam.spaces === 0 ? [` ${row.text[0]}`] : [row.text[0]];
    line.doubts.push({ from, to: from + seam.spaces + 1, reason: 'spaces', alternatives });
  }
}

/** Pages of one listing are wrapped alike, and more rows show it better. But a page may hold listings of two widths. */
function wrappingsOf(rows: readonly Row[]): (row: Row) => PrintedWrapping {
  const whole = new PrintedWrapping(rows);
  const keyOf = ({ place, printed }: Row): string => `${place.page} ${printed.column}`;
  const columns = new Map([...groupBy(rows, keyOf)].map(([key, column]) => [key, new PrintedWrapping(column)]));
  return (row) => {
    const own = columns.get(keyOf(row));
    return own && own.breaks >= 5 ? own : whole;
  };
}

export function joinRows(rows: readonly Row[]): { lines: JoinedLine[]; leftOut: RowPlace[] } {
  const printed: Row[] = [];
  for (const row of rows) {
    // A row that held only a checksum gives it to the row above.
    if (row.text !== '') printed.push(row);
    else if (printed.length > 0) printed.push({ sum: row.sum, ...printed.pop() } as Row);
  }
  const wrappingOf = wrappingsOf(printed);
  const starts = new Map(lineStartsOf(printed, wrappingOf).map((start) => [start.row, start]));
  const lines: JoinedLine[] = [];
  const leftOut: RowPlace[] = [];
  for (const [index, row] of printed.entries()) {
    const start = starts.get(index);
    if (start) {
      lines.push({
        digits: start.digits,
        rivalNumbers: start.rivals,
        rows: [row],
        slots: [...row.slots],
        doubts: [],
        sum: row.sum,
      });
      continue;
    }
    const line = lines.at(-1);
    const above = printed[index - 1];
    const verdict = line ? belongs(line, above, row, wrappingOf(above)) : 'no';
    if (line && verdict !== 'no') join(line, row, wrappingOf(above), verdict === 'surely');
    else leftOut.push(row.place);
  }
  for (const { slots, rows: own } of lines) slots.push(...own[own.length - 1].beyond.slice(0, 1));
  return { lines, leftOut };
}
