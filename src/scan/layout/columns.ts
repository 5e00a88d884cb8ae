// Finds columns of print by their left edges. A listing's edge is a stack of line numbers.
import { middleOf, widthOf } from '../image/blobs.ts';
import { UNEVEN } from '../reading/cells.ts';
import { median, nearest, quantile, shareOf } from '../statistics.ts';
import type { Box } from '../types.ts';
import { type Glanced, isSure } from './glance.ts';
import { looksLikeStatement, numberedOpeningOf } from './openings.ts';
import { baseAt, type Phrase, phraseOf, RowIndex } from './phrases.ts';

/** A phrase that opens a row. */
export interface Start {
  readonly phrase: Glanced;
  readonly number: number | undefined;
  /** The middles of its first cell and of its number's last, since numbers may be ranged left or right. */
  readonly first: number;
  readonly last: number;
  readonly hasStatement: boolean;
}

/** In capitals' heights: more than the longest wrapped line, and more than the gap between two paragraphs. */
const LONGEST_LINE = 24;
const PARAGRAPH_GAP = 5;
/** In cells. */
const WIDEST_MARGIN = 14;

export class Column {
  /** From the top down. */
  readonly starts: readonly Start[];
  readonly isListing: boolean;
  readonly top: number;
  readonly bottom: number;
  /** How far the edge moves to the right for each pixel down. */
  readonly lean: number;

  constructor(starts: readonly Start[], isListing: boolean) {
    this.starts = starts;
    this.isListing = isListing;
    this.top = starts[0].phrase.level;
    this.bottom = starts[starts.length - 1].phrase.level;
    const slopes = starts.flatMap((start, index) =>
      starts.slice(index + 3, index + 12).flatMap((other) => {
        const isComparable = Math.abs(other.last - other.first - (start.last - start.first)) < start.phrase.pitch / 2;
        return isComparable ? [(other.first - start.first) / (other.phrase.level - start.phrase.level)] : [];
      }),
    );
    this.lean = slopes.length >= 5 ? median(slopes) : 0;
  }

  startsNear(y: number, count: number): Start[] {
    return nearest(this.starts, count, ({ phrase }) => Math.abs(phrase.level - y));
  }

  /** The middle of the first cell of a row at this height. */
  edgeAt(y: number): number {
    return quantile(
      this.startsNear(y, 9).map(({ first, phrase }) => first + (y - phrase.level) * this.lean),
      0.15,
    );
  }
}

function sharesRow(a: Glanced, b: Glanced): boolean {
  const size = Math.max(a.size, b.size);
  const step = Math.abs(baseAt(a.letters, b.left) - baseAt(b.letters, a.right));
  return step < size * 0.4 && size < Math.min(a.size, b.size) * 1.7;
}

function neighboursOf(phrase: Glanced, index: RowIndex<Glanced>): Glanced[] {
  const near = index.between(middleOf(phrase) - phrase.size * 2, middleOf(phrase) + phrase.size * 2);
  return near.filter((other) => other !== phrase && sharesRow(phrase, other)).sort((a, b) => a.left - b.left);
}

function numberedStartOf(phrase: Glanced, index: RowIndex<Glanced>): Start | undefined {
  const opening = phrase.certainty > 0.5 ? numberedOpeningOf(phrase.opening) : undefined;
  if (!opening) return undefined;
  let rest = phrase.opening.slice(opening.end);
  if (rest === '') {
    const next = neighboursOf(phrase, index).find((other) => other.left > phrase.right);
    rest = next && next.left - phrase.right < phrase.pitch * 16 ? next.opening : '';
  }
  const [first, last] = [phrase.places[opening.start], phrase.places[opening.end - 1]];
  return { phrase, number: opening.number, first, last, hasStatement: looksLikeStatement(rest) };
}

/** Gathers starts that stand one below another. */
function stacksOf(starts: readonly Start[], widestGap: number): Start[][] {
  const stacks: Start[][] = [];
  for (const start of starts.toSorted((a, b) => a.phrase.level - b.phrase.level)) {
    const { level, pitch, capHeight } = start.phrase;
    const misfit = (stack: readonly Start[]): number => {
      const statements = stack.filter((each) => each.hasStatement).slice(-2);
      const above = statements.at(-1) ?? stack[stack.length - 1];
      const gap = level - above.phrase.level;
      const offset = Math.min(Math.abs(start.first - above.first), Math.abs(start.last - above.last));
      // A wide gap with a fall in the numbers parts two programs. One number alone may be misread.
      const falls = statements.length > 0 && statements.every(({ number = 0 }) => (start.number ?? 0) < number);
      const restarts = falls && start.hasStatement && gap > capHeight * PARAGRAPH_GAP;
      const fits =
        gap > capHeight * 0.7 && gap < capHeight * widestGap && offset < pitch * 1.3 + gap * 0.08 && !restarts;
      return fits ? offset + gap * 0.2 : Number.POSITIVE_INFINITY;
    };
    const [stack] = nearest(stacks, 1, (each) => misfit(each) - Math.min(each.length, 4) * pitch);
    if (stack && Number.isFinite(misfit(stack))) stack.push(start);
    else stacks.push([start]);
  }
  return stacks;
}

function isListing(stack: readonly Start[]): boolean {
  const statements = stack.filter((start) => start.hasStatement);
  const rising = shareOf(statements.slice(1), (start, index) => (start.number ?? 0) > (statements[index].number ?? 0));
  if (statements.length === 1)
    return stack.length <= 3 && statements[0].phrase.unevenness < UNEVEN && statements[0].phrase.certainty > 0.85;
  return (statements.length >= stack.length * 0.3 && rising >= 0.5) || (statements.length >= 5 && rising >= 0.75);
}

/** Whether a small stack is only the wrapped rows of a larger one, or digits further along its rows. */
function liesWithin(small: Column, large: Column, index: RowIndex<Glanced>): boolean {
  if (small.starts.length * 3 > large.starts.length) return false;
  // So many statements do not stand one below another by chance, though a row or two may run over the gutter.
  const isSolid = small.starts.filter(({ hasStatement }) => hasStatement).length >= 6;
  return (
    shareOf(small.starts, ({ phrase }) => {
      const reach = phrase.capHeight * 6;
      if (phrase.level < large.top - reach || phrase.level > large.bottom + reach) return false;
      const edge = large.edgeAt(phrase.level);
      const across = index.between(phrase.level - reach * 3, phrase.level + reach * 3);
      const isCrossed =
        !isSolid &&
        across.some(
          (other) => Math.abs(other.left - edge) < phrase.pitch * 3 && other.right > phrase.left + phrase.pitch,
        );
      return phrase.left > edge - phrase.pitch * 3 && (isCrossed || phrase.left < edge + phrase.pitch * 10);
    }) > 0.5
  );
}

export function listingColumnsOf(phrases: readonly Glanced[]): Column[] {
  const index = new RowIndex(phrases);
  const starts = phrases.flatMap((phrase) => numberedStartOf(phrase, index) ?? []);
  const columns = stacksOf(starts, LONGEST_LINE)
    .filter(isListing)
    .map((stack) => {
      const [from, to] = [
        stack.findIndex((start) => start.hasStatement),
        stack.findLastIndex((start) => start.hasStatement),
      ];
      const isNext = (a: Start, b: Start): boolean =>
        (b.number ?? 0) > (a.number ?? 0) && b.phrase.level - a.phrase.level < a.phrase.capHeight * 8;
      const isKept = (start: Start, at: number): boolean =>
        at < from ? isNext(start, stack[from]) : at <= to || isNext(stack[to], start);
      return new Column(stack.filter(isKept), true);
    });
  return columns.filter((column) => !columns.some((other) => liesWithin(column, other, index)));
}

/** The parts of a phrase that ran over a narrow gutter into one of the columns, or the phrase itself. */
export function partedAtGutters(phrase: Glanced, columns: readonly Column[]): Phrase[] {
  const { pitch, level, capHeight } = phrase;
  const reach = capHeight * PARAGRAPH_GAP * 2;
  const edges = columns
    .filter(({ top, bottom }) => level > top - reach && level < bottom + reach)
    .map((column) => column.edgeAt(level));
  // A rule in the gutter that is not quite upright leaves slivers, which must not bridge it.
  const letters = phrase.letters.filter(
    (letter) =>
      widthOf(letter) > pitch * 0.3 ||
      !edges.some((edge) => letter.left > edge - pitch * 3 && letter.right < edge - pitch * 0.7),
  );
  const cuts = [...letters.keys()].filter((at) => {
    const { left } = letters[at];
    return at > 0 && edges.some((edge) => letters[at - 1].right < edge - pitch * 1.7 && left > edge - pitch * 0.8);
  });
  return cuts.length === 0 ? [phrase] : [0, ...cuts].map((from, at) => phraseOf(letters.slice(from, cuts[at])));
}

/** The parts of a phrase on each side of a column's edge, since it may open with marks in the margin; or none. */
export function partedAtMargin(phrase: Glanced, columns: readonly Column[]): Phrase[] {
  const { letters, pitch, level, capHeight } = phrase;
  const reach = capHeight * PARAGRAPH_GAP;
  for (const column of columns) {
    if (level < column.top - reach || level > column.bottom + reach) continue;
    if (column.starts.some((start) => start.phrase === phrase)) return [];
    const edge = column.edgeAt(level);
    const from = letters.findIndex((letter) => letter.right > edge);
    if (from > 0 && from < letters.length - 2 && phrase.left > edge - pitch * WIDEST_MARGIN)
      return [letters.slice(0, from), letters.slice(from)].map(phraseOf);
  }
  return [];
}

/** Columns of any other print, such as a hex dump or prose. */
export function textColumnsOf(phrases: readonly Glanced[]): Column[] {
  const index = new RowIndex(phrases);
  const opensRow = (phrase: Glanced): boolean =>
    !neighboursOf(phrase, index).some(
      (other) => other.left < phrase.left && phrase.left - other.right < phrase.pitch * 5,
    );
  const starts = phrases
    .filter((phrase) => phrase.certainty > 0.7 && phrase.opening.length > 1 && opensRow(phrase))
    .map(
      (phrase): Start => ({
        phrase,
        number: undefined,
        first: phrase.places[0],
        last: phrase.places[0],
        hasStatement: false,
      }),
    );
  return stacksOf(starts, PARAGRAPH_GAP)
    .filter((stack) => stack.length > 2 || stack.some(({ phrase }) => isSure(phrase)))
    .map((stack) => new Column(stack, false));
}

function boxOf({ starts, top, bottom }: Column): Box {
  const left = median(starts.map(({ phrase }) => phrase.left));
  return {
    left,
    top,
    bottom,
    right: left + Math.max(median(starts.map(({ phrase }) => widthOf(phrase))), starts[0].phrase.pitch * 8),
  };
}

/** Splits wherever no box crosses, along one axis and then the other. */
function cutApart(columns: readonly Column[], axis: 'across' | 'down', hasFailed = false): Column[] {
  const [from, to] = axis === 'across' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const groups: Column[][] = [];
  let reach = Number.NEGATIVE_INFINITY;
  for (const column of columns.toSorted((a, b) => boxOf(a)[from] - boxOf(b)[from])) {
    if (boxOf(column)[from] > reach) groups.push([]);
    groups[groups.length - 1].push(column);
    reach = Math.max(reach, boxOf(column)[to]);
  }
  if (columns.length < 2 || (groups.length === 1 && hasFailed)) return groups.flat();
  return groups.flatMap((group) => cutApart(group, axis === 'across' ? 'down' : 'across', groups.length === 1));
}

/** Down each column and then across, unless the line numbers run better band by band. */
export function inReadingOrder(columns: readonly Column[]): Column[] {
  const fallsIn = (order: readonly Column[]): number => {
    const numbers = order
      .map(({ starts }) => median(starts.flatMap(({ number }) => number ?? [])))
      .filter(Number.isFinite);
    return numbers.filter((number, at) => number < numbers[at - 1]).length;
  };
  const [byColumns, byBands] = [cutApart(columns, 'across'), cutApart(columns, 'down')];
  return fallsIn(byBands) < fallsIn(byColumns) ? byBands : byColumns;
}
