// Places a line's problem in the listing, with the changes that would cure it.
import { type Program, startOf } from '../analysis/program.ts';
import { fixOf, placeEdit } from '../repair/repair.ts';
import { editsOf, LineSearch } from '../repair/search.ts';
import { applyEdits, type Edit } from '../repair/slips.ts';
import type { Finding, Fix, LineProblem } from './finding.ts';

const MOST_FIXES = 3;
/** A reading this much worse than the best is not worth offering. */
const CLOSE_ENOUGH = 1;

/** What repair would consider for the doubt that lies on a problem. */
function lookAlikeFixes(program: Program, index: number, { start, end }: LineProblem): Edit[][] {
  const search = new LineSearch(program, index);
  const { first } = search;
  const doubt = first.doubts.find((each) => each.kind !== 'hint' && each.start <= end && each.end >= start);
  const readings = doubt ? search.explain(first, doubt) : [];
  return readings
    .filter(({ weight, cost }) => weight + cost < readings[0].weight + readings[0].cost + CLOSE_ENOUGH)
    .map(({ line, origins }) => editsOf(first.line.text, line.text, origins));
}

export function placeProblem(program: Program, index: number, problem: LineProblem): Finding {
  const source = program.sources[index];
  const { text } = program.lines[index];
  const shift = startOf(source);
  const fixes = (): Fix[] => {
    const own = problem.suggest?.() ?? [];
    const isSettled =
      problem.message === 'checksum' || problem.message === 'needsNewBasic' || problem.message === 'misspelt';
    const all = isSettled ? own : [...lookAlikeFixes(program, index, problem), ...own];
    const results = all.map((edits) => applyEdits(text, edits).toUpperCase());
    const distinct = all.filter((edits, at) => edits.length > 0 && results.indexOf(results[at]) === at);
    return distinct.slice(0, MOST_FIXES).map((edits) => fixOf(program, index, edits));
  };
  const { severity, message, values } = problem;
  const { from, to } = placeEdit(source, {
    start: Math.min(problem.start, text.length) + shift,
    end: Math.min(problem.end + shift, source.text.length),
    text: '',
  });
  return { severity, message, values, from, to, fixes };
}
