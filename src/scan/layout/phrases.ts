// Chains letters into phrases: stretches of one row, with no gap wider than a space.
import { type Blob, centreOf, heightOf, middleOf, widthOf } from '../image/blobs.ts';
import { groupBy, median, nearest, quantile } from '../statistics.ts';
import type { Box } from '../types.ts';

export interface Phrase extends Box {
  /** From left to right. */
  readonly letters: readonly Blob[];
  /** About the height of a capital. */
  readonly size: number;
  readonly isLight: boolean;
}

/** In letter heights. */
const WIDEST_GAP = 1.6;
const BAND = 16;

interface Chain {
  readonly letters: Blob[];
  right: number;
  /** Running means, which follow a row that slopes or bends. */
  middle: number;
  size: number;
}

function misfit(chain: Chain, letter: Blob): number {
  const size = Math.max(chain.size, heightOf(letter));
  const [gap, step] = [(letter.left - chain.right) / size, Math.abs(middleOf(letter) - chain.middle) / size];
  const fits = gap < WIDEST_GAP && step < 0.42 && size < Math.min(chain.size, heightOf(letter)) * 2.3;
  return fits && letter.isLight === chain.letters[0].isLight ? Math.max(gap, 0) + step * 3 : Number.POSITIVE_INFINITY;
}

/** Punctuation carries a phrase on, as in `","`, but does not steer it. */
function isMarkOf({ size, middle, right }: Chain, blob: Blob): boolean {
  const isSmall = heightOf(blob) < size * 0.75 && widthOf(blob) < size * 1.5 && blob.area > size ** 2 / 40;
  return isSmall && Math.abs(middleOf(blob) - middle) < size * 0.72 && blob.left - right < size * 1.1;
}

export function phraseOf(letters: readonly Blob[]): Phrase {
  return {
    letters,
    left: letters[0].left,
    right: letters.reduce((most, { right }) => Math.max(most, right), 0),
    top: letters.reduce((least, { top }) => Math.min(least, top), Number.POSITIVE_INFINITY),
    bottom: letters.reduce((most, { bottom }) => Math.max(most, bottom), 0),
    size: quantile(letters.map(heightOf), 0.65),
    isLight: letters[0].isLight,
  };
}

/** Only blobs from `least` to `most` high can be letters. */
export function phrasesOf(blobs: readonly Blob[], least: number, most: number): Phrase[] {
  const chains: Chain[] = [];
  const bands = new Map<number, Chain[]>();
  for (const blob of blobs.filter((each) => heightOf(each) <= most).sort((a, b) => a.left - b.left)) {
    const band = Math.floor(middleOf(blob) / BAND);
    const open: Chain[] = [];
    for (let near = band - 1; near <= band + 1; near++) {
      const live = bands.get(near)?.filter((chain) => blob.left - chain.right < most * WIDEST_GAP) ?? [];
      bands.set(near, live);
      open.push(...live);
    }
    let [chain] = heightOf(blob) < least ? [] : nearest(open, 1, (each) => misfit(each, blob));
    if (!chain || !Number.isFinite(misfit(chain, blob))) {
      const marked = open.filter((each) => isMarkOf(each, blob));
      for (const each of marked) each.right = Math.max(each.right, blob.right);
      if (marked.length > 0 || heightOf(blob) < least) continue;
      chain = { letters: [], right: 0, middle: middleOf(blob), size: heightOf(blob) };
      chains.push(chain);
    }
    chain.letters.push(blob);
    chain.right = Math.max(chain.right, blob.right);
    chain.middle += (middleOf(blob) - chain.middle) * 0.3;
    chain.size += (heightOf(blob) - chain.size) * (heightOf(blob) > chain.size ? 0.4 : 0.1);
    if (!open.includes(chain) || !bands.get(band)?.includes(chain)) bands.get(band)?.push(chain);
  }
  return chains.map(({ letters }) => phraseOf(letters));
}

/** The height of the base line near `x`, from the letters that stand on it. */
export function baseAt(letters: readonly Blob[], x: number): number {
  const near = nearest(letters, 7, (letter) => Math.abs(centreOf(letter) - x));
  const [top, size] = [median(near.map((letter) => letter.top)), median(near.map(heightOf))];
  return (
    (quantile(
      near.map(({ bottom }) => bottom),
      0.4,
    ) *
      2 +
      top +
      size) /
    3
  );
}

/** Finds boxes by their height on the page, without going through them all. */
export class RowIndex<Item extends Box> {
  private readonly bands: Map<number, Item[]>;

  constructor(items: readonly Item[]) {
    this.bands = groupBy(items, (item) => Math.floor(middleOf(item) / BAND));
  }

  /** Those whose middles lie between two heights. */
  between(top: number, bottom: number): Item[] {
    const found: Item[] = [];
    for (let band = Math.floor(top / BAND); band <= bottom / BAND; band++) {
      for (const item of this.bands.get(band) ?? [])
        if (middleOf(item) >= top && middleOf(item) <= bottom) found.push(item);
    }
    return found;
  }
}
