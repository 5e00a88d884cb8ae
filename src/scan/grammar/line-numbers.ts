// Decides which rows start a line, and with what number. A wrapped row may open with digits too, and a digit may be
// misread, so the choice is made for the whole listing at once: the best path is the one whose numbers rise.
import { DIGIT_OF } from '../../listing/look-alikes.ts';
import { looksLikeStatement } from '../layout/openings.ts';
import { median } from '../statistics.ts';
import type { Row, Slot } from './slots.ts';
import type { PrintedWrapping } from './wrapping.ts';

export interface LineStart {
  /** The index of its row. */
  readonly row: number;
  readonly digits: string;
  /** The other numbers that would do nearly as well. */
  readonly rivals: readonly string[];
}

interface Candidate {
  readonly row: number;
  readonly digits: string;
  readonly cost: number;
}

const LARGEST_NUMBER = 65535;
const FALL_COST = 5;
const STEP_GAIN = 2.5;
/** A line seldom has more rows than this that open with digits. */
const LOOK_BACK = 60;
const RIVAL_MARGIN = 3.5;
/** No line ends so. */
const AWAITS_NUMBER = /\b(GOTO|GOSUB|THEN|TO|STEP|AND|OR)$/i;

function digitsOf({ options }: Slot): { digits: string; cost: number }[] {
  const costs = new Map<string, number>();
  for (const { character, cost } of options) {
    const digit = /\d/.test(character) ? character : DIGIT_OF[character];
    const total = cost + (digit === character ? 0 : /[Ol]/.test(character) ? 0.5 : 2.5);
    if (digit !== undefined && total < (costs.get(digit) ?? 9)) costs.set(digit, total);
  }
  return [...costs].map(([digits, cost]) => ({ digits, cost }));
}

function candidatesOf(rows: readonly Row[], index: number, wrapping: PrintedWrapping): Candidate[] {
  const row = rows[index];
  const { hangingIndent } = wrapping;
  const mayBeWrapped = index > 0 && wrapping.isFull(rows[index - 1], row);
  const isSetIn = row.indent >= (hangingIndent || 5);
  const isAwaited = mayBeWrapped && AWAITS_NUMBER.test(rows[index - 1].text);
  const placeCost = isSetIn ? 8 : hangingIndent || !mayBeWrapped ? -5 : isAwaited ? 7 : 0;
  const found: Candidate[] = [];
  let numbers = [{ digits: '', cost: 0 }];
  for (const [at, slot] of row.slots.slice(0, 5).entries()) {
    numbers = numbers
      .flatMap((number) =>
        digitsOf(slot).map(({ digits, cost }) => ({ digits: number.digits + digits, cost: number.cost + cost })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, 6);
    const rest = row.text.slice(at + 1);
    if (/^\d/.test(rest) || rest === '') continue;
    const isStatement = looksLikeStatement(rest);
    const formCost = rest[0] === ' ' ? (isStatement ? -7 : 0.5) : isStatement ? 2 : 6;
    for (const { digits, cost } of numbers) {
      const isPossible = Number(digits) <= LARGEST_NUMBER && Number(digits) > 0;
      const oddness = (digits[0] === '0' ? 2 : 0) + (digits.endsWith('0') ? 0 : 0.7);
      if (isPossible) found.push({ row: index, digits, cost: cost + oddness + formCost + placeCost });
    }
  }
  return found;
}

function stepCost(from: Candidate | undefined, to: Candidate | undefined, usualStep: number): number {
  if (!from || !to) return 0;
  const step = Number(to.digits) - Number(from.digits);
  if (step <= 0) return FALL_COST;
  return step === usualStep ? -STEP_GAIN : Math.min(Math.log(1 + step / usualStep) * 0.5, 2);
}

function usualStepOf(rows: readonly Row[]): number {
  const numbers = rows.flatMap(({ text }) => /^\d+ /.exec(text) ?? []).map(Number);
  return (
    median(
      numbers
        .slice(1)
        .map((number, at) => number - numbers[at])
        .filter((step) => step > 0),
    ) || 10
  );
}

export function lineStartsOf(rows: readonly Row[], wrappingOf: (row: Row) => PrintedWrapping): LineStart[] {
  const usualStep = usualStepOf(rows);
  const byRow = rows.map((row, index) => candidatesOf(rows, index, wrappingOf(row)));
  type Path = { readonly last: Candidate; readonly cost: number; readonly before: Path | undefined };
  const paths: Path[] = [];
  let best: Path | undefined;
  for (const candidates of byRow) {
    const earlier = [...paths.slice(-LOOK_BACK), ...(best ? [best] : [])];
    for (const last of candidates) {
      let path: Path = { last, cost: last.cost, before: undefined };
      for (const before of earlier) {
        const cost = before.cost + stepCost(before.last, last, usualStep) + last.cost;
        if (cost < path.cost) path = { last, cost, before };
      }
      paths.push(path);
      if (path.cost < (best?.cost ?? 0)) best = path;
    }
  }
  const chosen: Candidate[] = [];
  for (let path = best; path; path = path.before) chosen.push(path.last);
  return chosen.reverse().map((start, at) => {
    const costOf = (each: Candidate): number =>
      each.cost + stepCost(chosen[at - 1], each, usualStep) + stepCost(each, chosen[at + 1], usualStep);
    const rivals = byRow[start.row]
      .filter(
        (each) =>
          each !== start && each.digits.length === start.digits.length && costOf(each) < costOf(start) + RIVAL_MARGIN,
      )
      .sort((a, b) => costOf(a) - costOf(b));
    return { row: start.row, digits: start.digits, rivals: rivals.map(({ digits }) => digits) };
  });
}
