// A first look at a page, for the size of its print and the angle of its rows.
import { type Blob, blobsOf, centreOf, heightOf, middleOf, widthOf } from '../image/blobs.ts';
import { inkOf } from '../image/ink.ts';
import { median, sum } from '../statistics.ts';
import type { GreyImage } from '../types.ts';
import { type Phrase, phrasesOf } from './phrases.ts';

export interface Survey {
  /** About the height of a capital, in the picture's pixels. */
  readonly size: number;
  /** Clockwise, in radians. */
  readonly angle: number;
  /** Whether the letters stand in long rows, as the grain of a picture does not. */
  readonly hasRows: boolean;
}

/** Print is looked for at these heights, in copies of the page at each scale. There, a printer's dots run together. */
const [LOWEST, HIGHEST] = [3, 22];
const LARGEST_LEVEL = 10_000_000;
/** With this many letters of its own size found, a finer copy can only show the same print again, or its dots. */
const ENOUGH_LETTERS = 1000;

const isText = ({ letters }: Phrase): boolean => letters.length >= 3;

/**
 * The area that a phrase's letters cover. Small ones and long ones count for less: they may be dots, or whole words. So
 * do short phrases, which the rows of a dense page make when they run together.
 */
function weightOf({ letters, size }: Phrase): number {
  const trust = Math.min(size / 8, 1) ** 2 * Math.min(letters.length / 7, 1);
  return trust * sum(letters.map((letter) => heightOf(letter) * Math.min(widthOf(letter), heightOf(letter) * 1.5)));
}

function slopeOf(letters: readonly Blob[]): number {
  const half = letters.length >> 1;
  const slopes = letters.slice(half).map((letter, index) => {
    return (middleOf(letter) - middleOf(letters[index])) / Math.max(centreOf(letter) - centreOf(letters[index]), 1);
  });
  return median(slopes);
}

function weightedMedian(
  phrases: readonly Phrase[],
  measure: (phrase: Phrase) => number,
  weigh: (phrase: Phrase) => number,
): number {
  const sorted = phrases.map((phrase) => [measure(phrase), weigh(phrase)]).sort(([a], [b]) => a - b);
  let rest = sum(sorted.map(([, weight]) => weight)) / 2;
  for (const [value, weight] of sorted) {
    rest -= weight;
    if (rest <= 0) return value;
  }
  return 0;
}

/** The sizes of print that the page seems to have, the commonest first. None if nothing looks like rows of letters. */
export function surveysOf(pyramid: readonly GreyImage[]): Survey[] {
  const surveys: (Survey & { weight: number })[] = [];
  for (const [level, image] of [...pyramid.entries()].reverse()) {
    if (image.width * image.height > LARGEST_LEVEL) break;
    const phrases = phrasesOf(blobsOf(inkOf(image), image.width, 4), LOWEST, HIGHEST).filter(isText);
    if (phrases.length === 0) continue;
    const size = weightedMedian(phrases, (phrase) => phrase.size, weightOf);
    const slope = weightedMedian(
      phrases,
      ({ letters }) => slopeOf(letters),
      (phrase) => widthOf(phrase) ** 2,
    );
    const long = phrases.filter((phrase) => widthOf(phrase) > phrase.size * 14);
    const hasRows = long.length >= 5 && sum(long.map(weightOf)) > sum(phrases.map(weightOf)) * 0.4;
    const weight = sum(phrases.map(weightOf)) * 4 ** level;
    surveys.push({ size: size * 2 ** level, angle: Math.atan(slope), hasRows, weight });
    surveys.sort((a, b) => b.weight - a.weight);
    const letters = sum(phrases.map((phrase) => (phrase.size > size * 0.6 ? phrase.letters.length : 0)));
    if (surveys[0].weight === weight && size >= 8 && letters >= ENOUGH_LETTERS) break;
  }
  return surveys;
}
