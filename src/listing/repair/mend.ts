// Mends the statements of every line, in rounds: each round knows the program better than the last.
import { AnalysedLine } from '../analysis/line.ts';
import { Program } from '../analysis/program.ts';
import { agreesWithPrint } from './doubts.ts';
import { LineSearch, type Policy } from './search.ts';
import { applyEdits, type Edit } from './slips.ts';
import { SpacingHabits } from './spacing.ts';

/** Errors come first: until they are mended, the names that they hide seem never to be set. */
const ERRORS: Policy = { kinds: ['error'], margin: 1.45 };
/** In a listing that may well be sound, only the commonest slips are believed. */
const FAULTS: Policy = { kinds: ['error', 'fault', 'sum'], margin: 1.45 };
/** In one that was plainly misread, rarer slips are believed too, and an oddity counts as a fault. */
const MISREAD: Policy = { kinds: ['error', 'fault', 'sum', 'oddity'], margin: 0.15 };

/** An author leaves a slip or two in lines that never run. It takes this many, for a listing's length, to show misreading. */
const FEWEST_CURES = 2;
const CURES_PER_LINE = 0.02;

/** After this many lines that no search could explain, the text is taken for noise, and each search is cut short. */
const MOST_FAILED_SEARCHES = 20;
const READINGS_FOR_NOISE = 30;

export interface Mended {
  /** For each line, the rounds of edits to its statements. Each round applies to the text that the last one left. */
  readonly mendings: readonly (readonly (readonly Edit[])[])[];
  readonly isMisread: boolean;
  /** In the lines that were left as they are, the faults that have several cures. */
  readonly rivals: readonly { readonly index: number; readonly readings: readonly (readonly Edit[])[] }[];
}

export function mendLines(given: Program, isKnownMisread: boolean): Mended {
  const mendings = given.lines.map((): (readonly Edit[])[] => []);
  let program = given;
  const round = (editsFor: (line: AnalysedLine, index: number) => readonly Edit[]): void => {
    const lines = program.lines.map((line, index) => {
      const edits = editsFor(line, index);
      if (edits.length === 0) return line;
      mendings[index].push(edits);
      const mended = new AnalysedLine(applyEdits(line.text, edits), line.version);
      // The names are recounted at once. Otherwise two spellings of one name could each be mended into the other.
      program.names.count(line, -1);
      program.names.count(mended, 1);
      return mended;
    });
    if (lines.some((line, index) => line !== program.lines[index])) program = new Program(given.sources, lines);
  };

  const rivalsByLine: Edit[][][][] = [];
  let failedSearches = 0;
  let cures = given.sources.filter(({ meantNumber }) => meantNumber).length;
  const mendAll = (policy: Policy): void =>
    round((_, index) => {
      const search = new LineSearch(
        program,
        index,
        failedSearches > MOST_FAILED_SEARCHES ? READINGS_FOR_NOISE : undefined,
      );
      const edits = search.mend(policy);
      if (search.isExhausted) failedSearches++;
      cures += search.cures;
      rivalsByLine[index] = search.rivals;
      return edits;
    });

  mendAll(ERRORS);
  mendAll(FAULTS);
  const isMisread = isKnownMisread || cures >= Math.max(FEWEST_CURES, given.lines.length * CURES_PER_LINE);
  if (isMisread) mendAll(MISREAD);

  const habits = cures > 0 || isMisread ? new SpacingHabits(program.lines) : undefined;
  round((line, index) => {
    const isMended = mendings[index].length > 0;
    if (!habits || !(isMisread || isMended) || agreesWithPrint(line, program.expectations[index])) return [];
    const edits = habits.editsFor(line, mendings[index].flat().filter(({ text }) => text.includes(' ')).length > 1);
    // Several such spaces in a line that is otherwise sound are its author's.
    return !isMended && edits.filter(({ text }) => text === '').length > 1 ? [] : edits;
  });
  const rivals = rivalsByLine.flatMap((all, index) =>
    mendings[index].length === 0 ? all.map((readings) => ({ index, readings })) : [],
  );
  return { mendings, isMisread, rivals };
}
