// A listing repeats itself. Whatever its language, its other rows show which characters tend to follow which.
import { sum } from '../statistics.ts';
import type { Reading } from '../types.ts';

type Row = readonly (readonly Reading[])[];

/** How much a page's habits count against the look of a glyph. */
const WEIGHT = 0.55;
/** How many sightings a shorter context is worth, against a longer one. */
const SMOOTHING = 4;
const ORDER = 3;
const START = '\n'.repeat(ORDER - 1);

/** Digits count as one, since which of them was printed is for the eye alone to say. */
const kindOf = (character: string): string => (character >= '0' && character <= '9' ? '0' : character);

class Counts {
  private readonly sequences = new Map<string, number>();
  private readonly contexts = new Map<string, number>();

  add(text: string, by: number): void {
    for (let end = ORDER; end <= text.length; end++) {
      for (let length = 1; length <= ORDER; length++) {
        const [sequence, context] = [text.slice(end - length, end), text.slice(end - length, end - 1)];
        this.sequences.set(sequence, (this.sequences.get(sequence) ?? 0) + by);
        this.contexts.set(context, (this.contexts.get(context) ?? 0) + by);
      }
    }
  }

  shareOf(character: string): number {
    return ((this.sequences.get(character) ?? 0) + 3) / ((this.contexts.get('') ?? 0) + 300);
  }

  /** Of each character of `text` but the first two, given those before it. */
  chanceOf(text: string): number {
    let product = 1;
    for (let end = ORDER; end <= text.length; end++) {
      let chance = this.shareOf(text[end - 1]);
      for (let length = 2; length <= ORDER; length++) {
        const seen = this.sequences.get(text.slice(end - length, end)) ?? 0;
        chance =
          (seen + chance * SMOOTHING) / ((this.contexts.get(text.slice(end - length, end - 1)) ?? 0) + SMOOTHING);
      }
      product *= chance;
    }
    return product;
  }
}

/** Multiplies each chance by its character's weight. Their total stays the same. */
export function reweighed(readings: readonly Reading[], weightOf: (character: string) => number): Reading[] {
  const weighed = readings.map(({ character, chance }) => ({ character, chance: chance * weightOf(character) }));
  const scale = sum(readings.map(({ chance }) => chance)) / sum(weighed.map(({ chance }) => chance));
  return weighed
    .map(({ character, chance }) => ({ character, chance: chance * scale }))
    .sort((a, b) => b.chance - a.chance);
}

/** Each row has the readings of each of its cells. */
export function withHabits(rows: readonly Row[]): Row[] {
  const texts = rows.map((row) => `${START}${row.map(([best]) => kindOf(best.character)).join('')}\n`);
  const counts = new Counts();
  for (const text of texts) counts.add(text, 1);
  return rows.map((row, index) => {
    let text = texts[index];
    counts.add(text, -1);
    const weighRow = (): Row =>
      row.map((readings, at) => {
        if (readings.length === 1) return readings;
        const [before, after] = [text.slice(0, at + ORDER - 1), text.slice(at + ORDER)];
        const weighed = reweighed(readings, (character) => {
          const chance = counts.chanceOf(before.slice(at) + kindOf(character) + after.slice(0, ORDER - 1));
          // The network already knows that some characters are commoner than others.
          return (chance / Math.sqrt(counts.shareOf(kindOf(character)))) ** WEIGHT;
        });
        text = before + kindOf(weighed[0].character) + after;
        return weighed;
      });
    // The second time, each cell has better neighbours on both sides.
    weighRow();
    const weighed = weighRow();
    counts.add(text, 1);
    return weighed;
  });
}
