import { ERROR, fail } from '../errors.ts';
import type { LineRange } from '../grammar/tree.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { LAST_LINE_NUMBER } from '../tokens/program.ts';

/** The first and last line numbers. BASIC 1.1 refuses a range that runs backwards. */
export function limitsOf({ program, traits }: Runtime, range: LineRange): [number, number] {
  const first = range.first ? program.numberIn(range.first) : 1;
  const last = range.last ? program.numberIn(range.last) : LAST_LINE_NUMBER;
  if (last < first && traits.refusesBackwardRange) fail(ERROR.IMPROPER_ARGUMENT);
  return [first, last];
}

/** BASIC 1.0 refuses to delete nothing. */
export function limitsToDelete(runtime: Runtime, range: LineRange): [number, number] {
  const { program } = runtime;
  const [first, last] = limitsOf(runtime, range);
  if (runtime.traits.refusesEmptyDeletion && program.findFrom(first) >= program.findFrom(last + 1))
    fail(ERROR.IMPROPER_ARGUMENT);
  return [first, last];
}
