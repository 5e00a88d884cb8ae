// Looks for the few slips that best explain what is wrong in a line. A reading is better the lower its total: the weight
// of the doubts that it leaves, plus the cost of the slips that it supposes.
import { AnalysedLine, type Columns } from '../analysis/line.ts';
import type { Names } from '../analysis/names.ts';
import type { Expectations, Program } from '../analysis/program.ts';
import { type Doubt, type DoubtKind, doubtsOf } from './doubts.ts';
import { quoteSlips } from './quotes.ts';
import { applyEdits, type Edit, type SlipContext, slipsIn } from './slips.ts';

/** One way to read a line. */
export interface Reading {
  readonly line: AnalysedLine;
  readonly doubts: readonly Doubt[];
  /** The weight of its doubts. */
  readonly weight: number;
  /** How unlikely the slips are that lead to it. */
  readonly cost: number;
  /** Where each of those slips starts, in the line as it was given. */
  readonly edited: readonly number[];
  /** For each column and the end, the column of the line as it was given; a new character has that of the next. */
  readonly origins: readonly number[];
}

/** How many half-mended readings are followed up at each step. */
const BEAM = 3;
/** Two readings whose totals differ by less than this both stand. */
const CLOSE = 0.25;
const MOST_CHOICES = 4;
/** A changed word must not be left with a doubt of this weight. */
const SERIOUS = 2.5;
/** Enough for a statement that has lost all its spaces. */
const MOST_SLIPS = 8;
/** Bounds the work on a line of noise. */
const MOST_READINGS = 1000;

const totalOf = ({ weight, cost }: Reading): number => weight + cost;
const isError = ({ kind }: Doubt): boolean => kind === 'error';
const countErrors = ({ doubts }: Reading): number => doubts.filter(isError).length;

/** The same for one doubt in every reading of a line. */
const keyOf = ({ origins }: Reading, { start, weight }: Doubt): string => `${origins[Math.max(0, start)]} ${weight}`;

/** Whether an edited word is still in a faulty statement, or in serious doubt, as a name is that nothing sets. */
function raisesDoubt({ doubts, line, origins }: Reading, edited: readonly number[]): boolean {
  // Without this, making one faulty statement out of two would count as a cure.
  const faulty = line.statements.filter(({ fault }) => fault).map((statement) => line.columnsOf(statement));
  // The sign before a word counts as part of it. Otherwise a semicolon would cure `PRINT a:RETRUN`.
  const serious = doubts
    .filter(({ kind, weight }) => kind !== 'error' && kind !== 'sum' && weight >= SERIOUS)
    .map(({ start, end }) => ({ start: Math.max(0, start - 1), end }));
  return [...faulty, ...serious].some(({ start, end }) =>
    edited.some((origin) => origins[start] <= origin && origin < origins[end]),
  );
}

/** Whether a changed character makes a name that stands nowhere else, which would hide the fault and not cure it. */
function inventsName({ line, origins }: Reading, given: string, names: Names): boolean {
  return line.names.some((use) => {
    const isChanged = [...use.spelling].some(
      (character, at) => character !== '$' && character !== given[origins[use.start + at]],
    );
    return isChanged && use.role === 'set' && names.recordOf(use) === undefined;
  });
}

/** In `aS=INKEYS` each dollar alone makes a type mismatch, so the search must go on from an error. */
const givesDollar = (edits: readonly Edit[]): boolean => edits[0].text === '$';

function isReplacedIn({ line, origins }: Reading, { start, end }: Edit, given: string): boolean {
  return end > start && line.text[start] !== given[origins[start]];
}

function carry(origins: readonly number[], edits: readonly Edit[]): number[] {
  const carried = [...origins];
  for (const { start, end, text } of edits.toReversed()) {
    carried.splice(start, end - start, ...Array.from(text, () => origins[start]));
  }
  return carried;
}

/** What is left to explain from a column on: a fault, or else a doubt on the word that was edited last. */
function nextDoubt({ doubts, origins, edited }: Reading, column: number, isFaulty: boolean): Doubt | undefined {
  const originOf = (at: number): number => origins[Math.min(at, origins.length - 1)];
  const last = edited[edited.length - 1];
  return doubts.find(({ kind, start, end }) =>
    kind === 'error'
      ? isFaulty && originOf(end) > column
      : !isFaulty && originOf(start) - 1 <= last && last < originOf(end),
  );
}

/** What a line does, whatever its spaces and capitals. */
function meaningOf({ line }: Reading): string {
  const words = line.statements.map(({ kind }) => kind).join();
  return `${words} ${line.text.replaceAll(' ', '').toUpperCase()}`;
}

/** Of some ranked readings, the best and those with another meaning that are about as good. */
function rivalsAmong(readings: readonly Reading[]): Reading[] {
  const close = readings.filter((each) => totalOf(each) - totalOf(readings[0]) < CLOSE);
  return close.filter((each, at) => close.findIndex((other) => meaningOf(other) === meaningOf(each)) === at);
}

/** The first of some ranked readings. If it has rivals, only what they all agree on. */
function clearBest(readings: readonly Reading[]): Reading | undefined {
  const rivals = rivalsAmong(readings);
  if (rivals.length === 1) return rivals[0];
  const isShared = (origin: number): boolean => rivals.every(({ edited }) => edited.includes(origin));
  return readings.find(
    (each) => !rivals.includes(each) && each.edited.every(isShared) && rivals[0].edited.length > each.edited.length,
  );
}

/** Which doubts a search sets out from, and how much a change must gain. */
export interface Policy {
  readonly kinds: readonly DoubtKind[];
  readonly margin: number;
}

export class LineSearch {
  readonly first: Reading;
  /** How many doubts `mend` has cured. */
  cures = 0;
  /** For each doubt that `mend` left because its cures were too close to call, the edits that each would make. */
  readonly rivals: Edit[][][] = [];
  private readonly program: Program;
  private readonly expectations: Expectations;
  private readonly context: SlipContext;
  private readonly mostReadings: number;
  private readonly known = new Map<string, Pick<Reading, 'line' | 'doubts' | 'weight'>>();

  constructor(program: Program, index: number, mostReadings = MOST_READINGS) {
    this.mostReadings = mostReadings;
    const line = program.lines[index];
    this.program = program;
    this.expectations = program.expectations[index];
    const setsI = ({ names }: AnalysedLine): boolean =>
      names.some(({ spelling, role }) => spelling === 'I' && role === 'set');
    const usesI =
      this.expectations.counters.includes('I') || program.lines.slice(Math.max(0, index - 3), index + 1).some(setsI);
    this.context = { names: program.names, usesI };
    const doubts = doubtsOf(line, program, this.expectations);
    const weight = doubts.reduce((total, doubt) => total + doubt.weight, 0);
    this.first = {
      line,
      doubts,
      weight,
      cost: 0,
      edited: [],
      origins: Array.from({ length: line.text.length + 1 }, (_, at) => at),
    };
  }

  get isExhausted(): boolean {
    return this.known.size > this.mostReadings;
  }

  private judge(text: string): Pick<Reading, 'line' | 'doubts' | 'weight'> {
    let judged = this.known.get(text);
    if (!judged) {
      const { names } = this.program;
      const line = new AnalysedLine(text, this.first.line.version);
      names.count(line, 1);
      names.count(this.first.line, -1);
      const doubts = doubtsOf(line, this.program, this.expectations);
      names.count(this.first.line, 1);
      names.count(line, -1);
      judged = { line, doubts, weight: doubts.reduce((total, doubt) => total + doubt.weight, 0) };
      this.known.set(text, judged);
    }
    return judged;
  }

  private edit(reading: Reading, edits: readonly Edit[], cost: number): Reading {
    const judged = this.judge(applyEdits(reading.line.text, edits));
    return {
      ...judged,
      cost: reading.cost + cost,
      edited: [...reading.edited, reading.origins[edits[0].start]],
      origins: carry(reading.origins, edits),
    };
  }

  /** The readings that remove a doubt and raise no serious one in its place, the best first. */
  explain(from: Reading, doubt: Doubt): Reading[] {
    const found = new Map<string, Reading>();
    const mostErrors = countErrors(from) - (isError(doubt) ? 1 : 0);
    const firstColumn = from.origins[Math.max(0, doubt.start)];
    let frontier: [Reading, Columns][] = [[from, doubt]];
    for (let depth = 0; depth < MOST_SLIPS && frontier.length > 0; depth++) {
      const unfinished: Reading[] = [];
      for (const [reading, columns] of frontier) {
        const slips = slipsIn(reading.line, columns, this.context);
        // A quote could hide any doubt in a string, so it is tried only for an error or a doubt about a quote.
        if (isError(doubt) || from.line.text[doubt.start] === '"') slips.push(...quoteSlips(reading.line));
        for (const { edits, cost } of slips) {
          if (this.isExhausted) break;
          // A character is misread once: `$` taken for `S` is no reason to try `5`.
          if (edits.some((edit) => isReplacedIn(reading, edit, this.first.line.text))) continue;
          // Scanners lose spaces wholesale, but add them one by one.
          const next = this.edit(reading, edits, edits[0].text === '' ? cost * (1 + depth * depth) : cost);
          const rival = found.get(next.line.text);
          if ((rival && rival.cost <= next.cost) || inventsName(next, this.first.line.text, this.program.names))
            continue;
          const isLifted = isError(doubt) || !next.doubts.some((each) => keyOf(next, each) === keyOf(from, doubt));
          const isCured =
            isLifted && countErrors(next) <= mostErrors && !raisesDoubt(next, next.edited.slice(from.edited.length));
          if (isCured) found.set(next.line.text, next);
          else if (isError(doubt) ? next.weight < reading.weight || depth === 0 : depth === 0 && givesDollar(edits))
            unfinished.push(next);
        }
      }
      const best = Math.min(...[...found.values()].map(totalOf));
      unfinished.sort((a, b) => totalOf(a) - totalOf(b));
      const faulty = unfinished.filter((reading) => countErrors(reading) > mostErrors).slice(0, BEAM);
      // A cure that leaves its word in doubt may need one more slip, as `897O4` does.
      const doubtful =
        depth === 0 ? unfinished.filter((reading) => countErrors(reading) <= mostErrors).slice(0, BEAM) : [];
      frontier = [...faulty, ...doubtful].flatMap((reading): [Reading, Columns][] => {
        const next = nextDoubt(reading, firstColumn, countErrors(reading) > mostErrors);
        // Going on is of use only if lifting that doubt could beat what is already found.
        return next && totalOf(reading) - next.weight < best ? [[reading, next]] : [];
      });
    }
    return [...found.values()].filter((each) => totalOf(each) < totalOf(from)).sort((a, b) => totalOf(a) - totalOf(b));
  }

  /** Makes each change that the policy allows, and that has no rival. */
  mend({ kinds, margin }: Policy): Edit[] {
    let reading = this.first;
    const tried = new Set<string>();
    for (;;) {
      const open = reading.doubts.filter(
        (each) => kinds.includes(each.kind) && each.weight > 1 && !tried.has(keyOf(reading, each)),
      );
      const doubt = open.find(isError) ?? open.sort((a, b) => b.weight - a.weight).at(0);
      if (!doubt || this.isExhausted) return editsOf(this.first.line.text, reading.line.text, reading.origins);
      tried.add(keyOf(reading, doubt));
      const readings = this.explain(reading, doubt);
      const best = clearBest(readings);
      if (!best && readings.length > 0 && totalOf(reading) - totalOf(readings[0]) > margin) {
        const { text } = this.first.line;
        this.rivals.push(
          rivalsAmong(readings)
            .slice(0, MOST_CHOICES)
            .map(({ line, origins }) => editsOf(text, line.text, origins)),
        );
      }
      if (!best || totalOf(reading) - totalOf(best) <= margin) continue;
      reading = best;
      this.cures++;
    }
  }
}

/** The edits that lead from `given` to `text`, whose characters came from the columns `origins`. */
export function editsOf(given: string, text: string, origins: readonly number[]): Edit[] {
  const edits: Edit[] = [];
  let at = 0;
  for (let start = 0; start <= given.length; start++) {
    const from = at;
    while (at < text.length && origins[at] === start) at++;
    const [before, after] = [given.slice(start, start + 1), text.slice(from, at)];
    if (before === after) continue;
    const isInsertion = after.length > before.length && after.endsWith(before);
    edits.push(
      isInsertion
        ? { start, end: start, text: after.slice(0, after.length - before.length) }
        : { start, end: start + 1, text: after },
    );
  }
  return edits;
}
