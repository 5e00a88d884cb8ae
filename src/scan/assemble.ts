// From the rows of some pages to the lines of a program, with the places that need a second look.
import { AnalysisCache, Program } from '../listing/analysis/program.ts';
import { layOut } from '../listing/layout/layout.ts';
import { Choice } from './grammar/choosing.ts';
import { type JoinedLine, joinRows } from './grammar/joining.ts';
import { forGrammar, Judge } from './grammar/judge.ts';
import { withLessons } from './grammar/lessons.ts';
import { likeliestText, rowOf } from './grammar/slots.ts';
import { withoutSums } from './grammar/sums.ts';
import { badScan } from './problems.ts';
import { UNKNOWN } from './reading/model.ts';
import type { Doubt, ScannedLine, ScannedListing, ScannedPage } from './types.ts';

/** The first round learns the program's names and DATA from the print alone, and the second from the first's choices. */
const ROUNDS = 2;

function programOf(lines: readonly JoinedLine[], texts: readonly string[], cache: AnalysisCache): Program {
  const sources = lines.map(({ digits }) => layOut(`${digits} REM`).lines[0]);
  return new Program(sources, cache.analyse(texts.map(forGrammar), '1.1'));
}

/** Where its statements start, after the number and one space. */
const startOf = ({ digits, slots }: JoinedLine): number =>
  digits.length + (likeliestText(slots)[digits.length] === ' ' ? 1 : 0);

function numberDoubts(lines: readonly JoinedLine[], index: number): Doubt[] {
  const { digits, rivalNumbers } = lines[index];
  const [before, number, after, later] = [-1, 0, 1, 2].map((offset) => Number(lines[index + offset]?.digits));
  const place = { from: 0, to: digits.length, alternatives: rivalNumbers };
  // Where a second program begins, the last line of the first is not to blame.
  if (number <= before || (number >= after && !(after <= before && later <= before)))
    return [{ ...place, reason: 'number' }];
  return rivalNumbers.length > 0 ? [{ ...place, reason: 'print' }] : [];
}

/** In print whose letters differ in width, a run of spaces cannot be counted. */
function spaceDoubts({ rows }: JoinedLine, text: string): Doubt[] {
  if (rows.every(({ printed }) => printed.isFixedPitch)) return [];
  const strings = [...text.matchAll(/"[^"]*"?/g)].filter(([string]) => / {2}|^" | "$/.test(string));
  return strings.map(({ 0: string, index }) => ({
    from: index,
    to: index + string.length,
    reason: 'spaces',
    alternatives: [],
  }));
}

/** Puts doubts in order and inside the text, each with what the text has as its first alternative. The narrower wins. */
function tidied(doubts: readonly Doubt[], text: string): Doubt[] {
  const kept: Doubt[] = [];
  for (const doubt of doubts.toSorted((a, b) => a.to - a.from - (b.to - b.from))) {
    const from = Math.min(doubt.from, text.length - 1);
    const to = Math.max(Math.min(doubt.to, text.length), from + 1);
    const others =
      from === doubt.from
        ? doubt.alternatives
        : doubt.alternatives.map((other) => text.slice(from).padEnd(doubt.from - from) + other);
    const alternatives = [
      ...new Set([text.slice(from, to), ...others.map((other) => (from === doubt.from ? other : other.trimEnd()))]),
    ];
    if (kept.every((other) => other.to <= from || other.from >= to)) kept.push({ ...doubt, from, to, alternatives });
  }
  return kept.sort((a, b) => a.from - b.from);
}

/** Throws a BadFileError if the pages hold no listing. */
export function assembleListing(pages: readonly ScannedPage[]): ScannedListing {
  const rows = pages.flatMap((scanned, page) =>
    scanned.rows.flatMap((printed, row) => (printed.isListing ? [rowOf(printed, { page, row })] : [])),
  );
  const { lines, leftOut } = joinRows(withoutSums(rows));
  if (lines.length === 0) throw badScan('scan.noListing');

  const cache = new AnalysisCache();
  let statements = lines.map((line) => line.slots.slice(startOf(line)));
  let chosen = statements.map((slots) => ({ text: likeliestText(slots), doubts: [] as Doubt[] }));
  for (let round = 1; round <= ROUNDS; round++) {
    if (round > 1)
      statements = withLessons(
        statements,
        chosen.map(({ text }) => text),
      );
    const judge = new Judge(
      programOf(
        lines,
        chosen.map(({ text }) => text),
        cache,
      ),
    );
    chosen = chosen.map(({ text }, index) =>
      judge.reconsider(index, lines[index].sum, (verdictOn) => {
        const choice = new Choice(statements[index], text, verdictOn);
        return { text: choice.text, doubts: round === ROUNDS ? choice.doubts() : [] };
      }),
    );
  }

  const finish = (line: JoinedLine, index: number): ScannedLine => {
    const start = startOf(line);
    const text = (line.digits.padEnd(start) + chosen[index].text).trimEnd().replaceAll(UNKNOWN, '?');
    const inStatements = chosen[index].doubts.map((doubt) => ({
      ...doubt,
      from: doubt.from + start,
      to: doubt.to + start,
    }));
    return {
      text,
      rows: line.rows.map(({ place }) => place),
      glyphs: line.slots.slice(0, text.length).map(({ place }) => place),
      doubts: tidied(
        [...numberDoubts(lines, index), ...inStatements, ...line.doubts, ...spaceDoubts(line, text)],
        text,
      ),
    };
  };
  return { lines: lines.map(finish), leftOut };
}
