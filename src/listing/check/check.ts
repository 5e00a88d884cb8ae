// Everything that is wrong with a listing, in one pass whose time grows in line with its length.
import { LINE_HEADER_LENGTH } from '../../basic/tokens/program.ts';
import type { BasicVersion } from '../../basic/tokens/table.ts';
import { MAXIMUM_LINE_LENGTH } from '../../basic/tokens/tokenise.ts';
import { AnalysisCache, numberOf, Program, statementsOf } from '../analysis/program.ts';
import { mismatchesOf, outOfRangeOf } from '../analysis/values.ts';
import { type Layout, layOut, type SourceLine } from '../layout/layout.ts';
import { partsOf } from '../layout/parts.ts';
import { LARGEST_PROGRAM, typedLength } from '../listing.ts';
import { findGluedBlock } from '../repair/columns.ts';
import { checksumProblemsOf, dataProblemsOf } from './data.ts';
import { error, type Finding, type Fix, type LineProblem, type Problem, warning } from './finding.ts';
import { placeProblem } from './fixes.ts';
import { checkLoops } from './loops.ts';
import { syntaxProblemsOf } from './syntax.ts';
import { checkNames } from './usage.ts';

export interface Checked {
  readonly layout: Layout;
  readonly program: Program;
  /** In the order of the text. */
  readonly findings: readonly Finding[];
}

const noFixes = (): Fix[] => [];

function onNumber({ text, offsets, meantNumber }: SourceLine, problem: Problem, fixes = noFixes): Finding {
  const end = meantNumber?.end ?? /^(\d+|\S*)/.exec(text)?.[0].length ?? 0;
  return { from: offsets[0], to: offsets[end], ...problem, fixes };
}

function checkLayout({ lines, setAside, foreign }: Layout): Finding[] {
  const findings: Finding[] = [
    ...setAside
      .filter(({ kind, isAmongLines }) => isAmongLines || kind === 'statement' || kind === 'doubtful')
      .map(({ from, to }) => ({ from, to, ...warning('aside'), fixes: noFixes })),
    ...foreign
      .filter(({ isPlainForm }) => !isPlainForm)
      .map(({ from, to, character, stored }) => ({
        from,
        to,
        ...warning('foreign', character, stored),
        fixes: noFixes,
      })),
  ];
  const seen = new Set<number>();
  let previous = 0;
  const partStarts = new Set(
    partsOf(lines)
      .map(([first]) => first)
      .slice(1),
  );
  for (const line of lines) {
    const { text, offsets, meantNumber } = line;
    const number = numberOf(line);
    if (number === undefined) {
      findings.push(onNumber(line, error('noNumber')));
      continue;
    }
    if (partStarts.has(line)) {
      findings.push(onNumber(line, warning('newPart')));
      seen.clear();
      previous = 0;
    }
    // Line 0 cannot be typed, so it replaces nothing and has no place in the order.
    if (number === 0) continue;
    if (meantNumber) {
      const replacements = [{ from: offsets[0], to: offsets[meantNumber.end], insert: String(number) }];
      const problem = error('damagedNumber', text.slice(0, meantNumber.end), number);
      findings.push(onNumber(line, problem, () => [{ label: String(number), replacements }]));
    } else if (seen.has(number)) findings.push(onNumber(line, warning('repeatedLine', number)));
    else if (number < previous) findings.push(onNumber(line, warning('outOfOrder', number, previous)));
    const length = typedLength(text);
    if (length > MAXIMUM_LINE_LENGTH) {
      findings.push({
        from: offsets[MAXIMUM_LINE_LENGTH],
        to: offsets[length],
        ...error('tooLong', number, length),
        fixes: noFixes,
      });
    }
    seen.add(number);
    previous = number;
  }
  return findings;
}

function checkSizes({ lines, sources }: Program): Finding[] {
  const findings: Finding[] = [];
  const total = lines.reduce((size, line) => size + LINE_HEADER_LENGTH + line.tokenised.tokens.length, 2);
  if (total > LARGEST_PROGRAM)
    findings.push(onNumber(sources[sources.length - 1], error('tooLarge', total, LARGEST_PROGRAM)));
  for (const [index, source] of sources.entries()) {
    if (!lines[index].tokenised.tooLong || typedLength(source.text) > MAXIMUM_LINE_LENGTH) continue;
    findings.push(onNumber(source, error('tooManyTokens', numberOf(source) ?? 0)));
  }
  return findings;
}

function problemsOf(program: Program, index: number): LineProblem[] {
  const line = program.lines[index];
  const expectations = program.expectations[index];
  const missing = program.merges ? [] : line.jumps.filter(({ number }) => !program.numbers.has(number));
  return [
    ...syntaxProblemsOf(line),
    ...mismatchesOf(line, program.names).map(({ start, end, wanted }) => ({ start, end, ...error(`${wanted}Wanted`) })),
    ...outOfRangeOf(line).map(({ start, end, keyword, least, most }) => ({
      start,
      end,
      ...warning('outOfRange', keyword, least, most),
    })),
    ...missing.map(({ start, end, number }) => ({ start, end, ...warning('missingLine', number) })),
    ...dataProblemsOf(line, program, expectations),
    ...checksumProblemsOf(line, expectations),
  ];
}

/** `text` has LF ends. Keep a `cache` from one call to the next, and only the lines that changed are parsed again. */
export function checkListing(text: string, version: BasicVersion = '1.1', cache = new AnalysisCache()): Checked {
  const layout = layOut(text);
  const sources = layout.lines.filter((line) => numberOf(line) !== undefined);
  const program = new Program(sources, cache.analyse(sources.map(statementsOf), version));
  const findings = [...checkLayout(layout), ...checkSizes(program)];
  const report = (index: number, problem: LineProblem): void => {
    findings.push(placeProblem(program, index, problem));
  };
  for (const index of sources.keys()) for (const problem of problemsOf(program, index)) report(index, problem);
  checkNames(program, report);
  checkLoops(program.lines, report);
  const block = findings.some(({ severity }) => severity === 'error') ? findGluedBlock(text) : undefined;
  if (block) findings.push({ from: block.from, to: block.pieces[0].to, ...warning('sideBySide'), fixes: noFixes });
  return { layout, program, findings: findings.sort((a, b) => a.from - b.from) };
}
