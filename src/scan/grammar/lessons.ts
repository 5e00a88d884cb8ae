// The network may misread one shape all over a page. Where the grammar can tell, it shows what that shape is, and the
// lesson is carried over to strings, comments and DATA, where it cannot.
import { AnalysedLine } from '../../listing/analysis/line.ts';
import { regionsOf } from '../../listing/regions.ts';
import { groupBy } from '../statistics.ts';
import { forGrammar } from './judge.ts';
import { type Option, type Slot, twinsKeyOf } from './slots.ts';

/** A shape that was overruled less often than this was only worn, or misprinted, here and there. */
const LEAST_SHARE = 0.3;

function taught({ options }: Slot, verdicts: readonly string[]): readonly Option[] {
  const read = options[0].character;
  const counts = groupBy(verdicts, (character) => character);
  const kept = counts.get(read)?.length ?? 0;
  const costs = new Map(options.map(({ character, cost }) => [character, cost]));
  for (const [character, { length }] of counts) {
    if (character === read || length < Math.max(2, verdicts.length * LEAST_SHARE)) continue;
    const cost = options[0].cost + Math.log((kept + 1.5) / length) * 2;
    costs.set(character, Math.min(costs.get(character) ?? cost, cost));
  }
  const least = Math.min(0, ...costs.values());
  return [...costs].map(([character, cost]) => ({ character, cost: cost - least })).sort((a, b) => a.cost - b.cost);
}

/** `texts` are what was chosen for each line's slots. */
export function withLessons(lines: readonly (readonly Slot[])[], texts: readonly string[]): Slot[][] {
  const judged = lines.flatMap((slots, index) => {
    const { text, tokenised } = new AnalysedLine(forGrammar(texts[index]), '1.1');
    const regions = regionsOf(text, tokenised);
    return slots
      .map((slot, at) => ({ key: twinsKeyOf(slot), character: texts[index][at] }))
      .filter((_, at) => regions[at] === 'code' || text.startsWith('VAL("&', at - 5));
  });
  const verdicts = new Map(
    [...groupBy(judged, ({ key }) => key)].map(([key, group]) => [key, group.map(({ character }) => character)]),
  );
  verdicts.delete(undefined);
  return lines.map((slots) =>
    slots.map((slot) => {
      const known = verdicts.get(twinsKeyOf(slot));
      return known?.some((each) => each !== slot.options[0].character)
        ? { ...slot, options: taught(slot, known) }
        : slot;
    }),
  );
}
