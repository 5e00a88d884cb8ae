// Takes off the checksums that magazines printed before or after each line, and any mark in the margin.
import { isPossibleChecksum } from '../../listing/checksum.ts';
import { numberedOpeningOf, opensLine } from '../layout/openings.ts';
import { groupBy, median, shareOf } from '../statistics.ts';
import { endOf, type Row, sliceRow } from './slots.ts';

/** Each is loose enough to match a sum with a character misread. */
const SHAPES = [
  / *[[{][^[{"]{2,6}[\]}]$/,
  / +[(<][\w ]{2,5}[)>]$/,
  / +>\w\w$/,
  /(?<!,) +[\dO]{5}$/,
  /(?<![, ]) {2,}\w{2,5}$/,
];

function withSum(row: Row, printed: string): Row {
  const sum = Number(/\d{5}/.exec(printed.replaceAll('O', '0'))?.[0]);
  return isPossibleChecksum(sum) ? { ...row, sum } : row;
}

function withoutLeader(row: Row): Row {
  const start = numberedOpeningOf(row.text)?.start ?? 0;
  // Only what lies outside the column is no part of the listing: `NEXT 10` could be a wrapped row.
  return start > 0 && row.indent < 0 && row.indent + start > -3
    ? withSum(sliceRow(row, start), row.text.slice(0, start))
    : row;
}

function shapeOf(rows: readonly Row[]): RegExp | undefined {
  const least = Math.max(rows.filter(({ text }) => opensLine(text)).length * 0.6, 2);
  return SHAPES.find((shape) => rows.filter(({ text }) => shape.test(text)).length >= least);
}

function withoutTrailers(rows: readonly Row[], shape: RegExp | undefined): readonly Row[] {
  const marked = rows.flatMap((row) => {
    const match = shape?.exec(row.text);
    return match ? [{ row, printed: match[0].trim() }] : [];
  });
  // A loader's own sums, at the end of each row of DATA, belong to the program.
  const isBare = shareOf(marked, ({ printed }) => /^\w+$/.test(printed)) > 0.5;
  const isOwn =
    shareOf(marked, ({ row }) => /DATA/i.test(row.text)) > 0.9 &&
    shareOf(marked, ({ printed }) => isPossibleChecksum(Number(printed))) < 0.5;
  if (!shape || (isBare && isOwn)) return rows;
  const end = median(marked.map(({ row }) => endOf(row)));
  const length = median(marked.map(({ printed }) => printed.length));
  const isRanged = shareOf(marked, ({ row }) => Math.abs(endOf(row) - end) <= 1) > 0.8;
  return rows.map((row) => {
    const start = end - length - row.indent;
    const inColumn = [start, start - 1, start + 1].find(
      (at) =>
        isRanged &&
        /^(\S.|[[{])/.test(row.text.slice(at)) &&
        at >= 0 &&
        (at === 0 || /^ \S/.test(row.text.slice(at - 1, at + 1))),
    );
    const isSumAlone = inColumn !== undefined && row.text.length - inColumn <= length + 2;
    const from = isSumAlone ? inColumn : isRanged && isBare ? undefined : shape.exec(row.text)?.index;
    return from === undefined ? row : withSum(sliceRow(row, 0, from), row.text.slice(from));
  });
}

export function withoutSums(rows: readonly Row[]): Row[] {
  const columns = groupBy(rows.map(withoutLeader), ({ place, printed }) => `${place.page} ${printed.column}`);
  // A column of a line or two cannot show a scheme by itself.
  const usual = shapeOf(rows);
  return [...columns.values()].flatMap((column) => withoutTrailers(column, shapeOf(column) ?? usual));
}
