// Names that parse, but that the rest of the program does not bear out.
import { keywordOfText } from '../../basic/tokens/keywords.ts';
import type { NameUse } from '../analysis/line.ts';
import type { NameRecord } from '../analysis/names.ts';
import type { Program } from '../analysis/program.ts';
import { skeletonOf } from '../look-alikes.ts';
import type { Edit } from '../repair/slips.ts';
import { warning } from './finding.ts';
import type { Report } from './loops.ts';
import { isOneKeyAway, keywordsNear } from './spelling.ts';

const usesOf = ({ reads, sets }: NameRecord): number => reads + sets;
const spellingOf = ({ spellings }: NameRecord): string => [...spellings].sort((a, b) => b[1] - a[1])[0][0];

/** For each name that looks like a commoner one, that one. Single letters are often meant to differ. */
function findAlike(records: ReadonlyMap<string, NameRecord>): Map<string, NameRecord> {
  const commonest = new Map<string, NameRecord>();
  const named = [...records].filter(([key, { sets }]) => sets > 0 && /\w\w/.test(key) && key[0] !== '|');
  for (const [key, record] of named) {
    const rival = commonest.get(skeletonOf(key));
    if (!rival || usesOf(record) > usesOf(rival)) commonest.set(skeletonOf(key), record);
  }
  const pairs = named.map(([key, record]) => [key, record, commonest.get(skeletonOf(key)) ?? record] as const);
  return new Map(pairs.filter(([, record, rival]) => rival !== record).map(([key, , rival]) => [key, rival]));
}

function suggestNames(use: NameUse, program: Program): Edit[][] {
  const key = program.names.keyOf(use);
  const isNear = (other: string): boolean =>
    skeletonOf(other) === skeletonOf(key) ||
    (use.spelling.length > 2 && /\w/.test(other[0]) === /\w/.test(key[0]) && isOneKeyAway(other, key));
  const names = [...program.names.records]
    .filter(([other, { sets }]) => sets > 0 && isNear(other))
    .map(([, record]) => spellingOf(record));
  const functions =
    use.spelling.length > 3
      ? keywordsNear(use.spelling, '1.1').filter((word) => (keywordOfText(word)?.code ?? 0) > 0xff)
      : [];
  return [...names, ...functions].map((text) => [{ start: use.start, end: use.end, text }]);
}

export function checkNames(program: Program, report: Report): void {
  const { names, lines } = program;
  // What a faulty statement mentions, it may well set.
  const excused = new Set(
    lines.flatMap((line) => line.names.filter((use) => use.isGuess).map((use) => names.keyOf(use))),
  );
  const alike = findAlike(names.records);
  for (const [index, line] of lines.entries()) {
    for (const use of line.names) {
      if (use.isGuess || use.family === 'RSX') continue;
      const { start, end, spelling } = use;
      // Extensions such as |PROC,title use a variable for its name alone.
      if (spelling.length > 2 && /\|[\w.]+,$/.test(line.text.slice(0, start))) continue;
      const key = names.keyOf(use);
      const rival = alike.get(key);
      if (
        line.version === '1.0' &&
        keywordOfText(spelling) &&
        use.role === 'read' &&
        names.records.get(key)?.sets === 0
      ) {
        report(index, { start, end, ...warning('needsNewBasic', spelling) });
      } else if (
        names.records.get(key)?.sets === 0 &&
        !program.merges &&
        !(excused.has(key) && !/^[\dOl]+$/.test(spelling))
      ) {
        const problem = warning(use.family === 'function' ? 'undefinedFunction' : 'neverSet', spelling);
        report(index, { start, end, ...problem, suggest: () => suggestNames(use, program) });
      } else if (rival) {
        alike.delete(key);
        const text = spellingOf(rival);
        report(index, {
          start,
          end,
          ...warning('alikeNames', spelling, text),
          suggest: () => [[{ start, end, text }]],
        });
      }
    }
  }
}
