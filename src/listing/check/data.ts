// DATA that is unlike its neighbours, and sums that do not agree.

import { hex } from '../../common/numbers.ts';
import { flawOf, shapeFor } from '../analysis/data-items.ts';
import type { AnalysedLine } from '../analysis/line.ts';
import type { Expectations, Program } from '../analysis/program.ts';
import { sumOfRow } from '../analysis/row-sums.ts';
import { checksumAgainst, formatChecksum } from '../checksum.ts';
import { applyEdits, type Edit, slipsIn } from '../repair/slips.ts';
import { type LineProblem, warning } from './finding.ts';

export function dataProblemsOf(
  line: AnalysedLine,
  program: Program,
  { shape: neighbours, itemUses, sumRule, isLastRow }: Expectations,
): LineProblem[] {
  const { data } = line;
  const sum = sumRule && sumOfRow(data, sumRule);
  if (!neighbours || (sum && sum.stated === sum.actual)) return [];
  const isOfOtherLengths =
    data.filter(({ text }) => flawOf(text, neighbours) === 'length').length > Math.max(1, data.length / 3);
  const problems = data.flatMap(({ start, end, text }, index): LineProblem[] => {
    const shape = shapeFor(itemUses[index], neighbours);
    const flaw = flawOf(text, shape);
    if (!flaw || (program.strings.has(text.toUpperCase()) && text.length > 1)) return [];
    // Words among numbers are usual, and so is a sum at the end of a row.
    if (flaw === 'not a number')
      return /^[-&.\dOlISBZ ]+$/.test(text) && /[\dOl]/.test(text)
        ? [{ start, end, ...warning('notNumber', text) }]
        : [];
    if (flaw === 'not hex') {
      const isWord = !/\w/.test(text) || (!/\d/.test(text) && !shape.lengths?.has(text.length));
      return isWord ? [] : [{ start, end, ...warning('notHex', text) }];
    }
    const isLast = index === data.length - 1;
    const isExcused =
      text === '0' ||
      isOfOtherLengths ||
      (isLast && data.length > 1 && text.length > 2) ||
      (isLastRow && (isLast || data.length === 2));
    return isExcused ? [] : [{ start, end, ...warning('itemLength', text) }];
  });
  if (problems.length > 0 || !sum || Number.isNaN(sum.stated + sum.actual)) return problems;
  const show = (value: number): string => (sumRule.sumRadix === 16 ? `&${hex(value)}` : String(value));
  return [
    { start: data[0].start, end: data[data.length - 1].end, ...warning('rowSum', show(sum.actual), show(sum.stated)) },
  ];
}

/** Each single look-alike change, in strings and comments too, that gives the printed sum; the likeliest first. */
function changesToAgree(line: AnalysedLine, printed: number): (readonly Edit[])[] {
  const slips = slipsIn(line, { start: 0, end: line.text.length });
  for (const [start, letter] of [...line.text].entries()) {
    const other = letter === letter.toUpperCase() ? letter.toLowerCase() : letter.toUpperCase();
    if (/[a-z]/i.test(letter)) slips.push({ edits: [{ start, end: start + 1, text: other }], cost: 3 });
    slips.push({ edits: [{ start, end: start, text: ' ' }], cost: 3 });
  }
  const agreeing = slips.filter(({ edits }) => checksumAgainst(applyEdits(line.text, edits), printed) === printed);
  return agreeing.sort((a, b) => a.cost - b.cost).map(({ edits }) => edits);
}

export function checksumProblemsOf(line: AnalysedLine, { checksum }: Expectations): LineProblem[] {
  if (checksum === undefined) return [];
  const actual = checksumAgainst(line.text, checksum);
  if (actual === checksum) return [];
  const problem = warning('checksum', formatChecksum(actual), formatChecksum(checksum));
  return [{ start: 0, end: line.text.length, ...problem, suggest: () => changesToAgree(line, checksum) }];
}
