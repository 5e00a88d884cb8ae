// A type-in may be several programs, printed one after the other. Each starts its line numbers afresh.
import type { SourceLine } from './layout.ts';

/** After this many lines, a fall to anywhere in the lower half of the numbers is a fresh start. */
const FEWEST_LINES = 5;

const LOOK_AHEAD = 20;

const numberIn = (line: SourceLine | undefined): number | undefined => line?.meantNumber?.number ?? line?.number;

/** A line that was typed again, or whose number was misread, is out of order by itself. A new part goes on from there. */
function startsPart(
  part: readonly number[],
  used: ReadonlySet<number | undefined>,
  number: number,
  following: readonly (number | undefined)[],
): boolean {
  const [next] = following;
  const [first, last] = [part[0], part[part.length - 1]];
  if (part.length > 1 && number > part[part.length - 2]) return false;
  if (next === undefined) return number === first && part.length > 1;
  const carriesOn = next > number && (next <= last || number === first);
  const isFreshStart =
    number === first ||
    (number < first && part.length > 1) ||
    (part.length >= FEWEST_LINES && number <= part[part.length >> 1]);
  // Lines that are merely in the wrong order have no number twice.
  return carriesOn && isFreshStart && [number, ...following].some((each) => used.has(each));
}

/** The lines of each program. There is always one at least. */
export function partsOf(lines: readonly SourceLine[]): SourceLine[][] {
  const parts: SourceLine[][] = [[]];
  let numbers: number[] = [];
  const used = new Set<number | undefined>();
  for (const [index, line] of lines.entries()) {
    const number = numberIn(line);
    const falls = number && number <= numbers[numbers.length - 1];
    if (falls && startsPart(numbers, used, number, lines.slice(index + 1, index + LOOK_AHEAD).map(numberIn))) {
      parts.push([]);
      numbers = [];
      used.clear();
    }
    parts[parts.length - 1].push(line);
    if (!number) continue;
    numbers.push(number);
    used.add(number);
  }
  return parts;
}
