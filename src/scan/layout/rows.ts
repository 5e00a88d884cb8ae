// Gathers the phrases of a column into rows, and works out the track of each.
import { type Blob, heightOf, middleOf, widthOf } from '../image/blobs.ts';
import { UNEVEN } from '../reading/cells.ts';
import { heightAt, type Track } from '../reading/strip.ts';
import { median, nearest, quantile, shareOf } from '../statistics.ts';
import type { Box, Point } from '../types.ts';
import type { Column } from './columns.ts';
import { type Glanced, isSure, middleLineOf } from './glance.ts';
import { numberedOpeningOf } from './openings.ts';
import { phraseOf, RowIndex } from './phrases.ts';

export interface ColumnRow {
  readonly track: Track;
  /** The middle of the column's first cell. */
  readonly edge: number;
  /** Where a level rule begins on the track, or infinity. */
  readonly rule: number;
}

interface Draft {
  readonly phrases: Glanced[];
  /** The height of its middle at the column's edge. */
  readonly level: number;
}

/** The stretch of another column's edge that no row crosses. */
interface Wall {
  readonly column: Column;
  readonly top: number;
  readonly bottom: number;
}

/** In cells. A checksum is no wider than this, and a row opens no further in. */
const WIDEST_SUM = 9;
const DEEPEST_INDENT = 12;
const COMMENT = /^['":;*]|^REM/;

/** What stands on a page, and has not yet been given to a row. */
export class PageParts {
  readonly unclaimed: Set<Glanced>;
  readonly phrases: RowIndex<Glanced>;
  readonly blobs: RowIndex<Blob>;
  /** The upright ones. */
  readonly rules: readonly Box[];

  constructor(phrases: readonly Glanced[], blobs: readonly Blob[], rules: readonly Box[]) {
    this.rules = rules;
    this.unclaimed = new Set(phrases);
    this.phrases = new RowIndex(phrases);
    this.blobs = new RowIndex(blobs);
  }
}

export class RowFinder {
  private readonly isFixedPitch: boolean;
  private readonly column: Column;
  private readonly others: readonly Column[];
  private readonly walls: readonly Wall[];
  private readonly parts: PageParts;
  private readonly capHeight: number;
  private readonly pitch: number;
  /** The starts that were read well enough to measure by. */
  private readonly measures: readonly Glanced[];
  /** How far from the edge the longest rows reach. */
  private width = 0;

  constructor(column: Column, columns: readonly Column[], parts: PageParts) {
    const starts = column.starts.map(({ phrase }) => phrase);
    this.column = column;
    this.others = columns.filter((other) => other !== column);
    this.parts = parts;
    this.measures = starts.some(isSure) && shareOf(starts, isSure) > 0.2 ? starts.filter(isSure) : starts;
    this.capHeight = median(this.measures.map(({ capHeight }) => capHeight));
    this.pitch = median(this.measures.map(({ pitch }) => pitch));
    this.isFixedPitch = median(this.measures.map(({ unevenness }) => unevenness)) < UNEVEN * 0.7;
    this.walls = this.others
      .filter(({ top, bottom }) => top < column.bottom + this.capHeight && bottom > column.top - this.capHeight)
      .map((other) => this.wallOf(other));
  }

  rows(): ColumnRow[] {
    const drafts = this.withinColumn(this.gather());
    this.width = this.widthOf(drafts);
    const kept = drafts
      .map((draft) => ({ ...draft, phrases: this.ownPhrases(draft, drafts) }))
      .filter(({ phrases }) => phrases.length > 0);
    for (const { phrases } of kept) for (const phrase of phrases) this.parts.unclaimed.delete(phrase);
    const spacing = this.spacingOf(kept);
    return kept.flatMap((draft, at) => {
      const row = this.rowOf(draft);
      const gap = (kept[at + 1]?.level ?? Number.POSITIVE_INFINITY) - draft.level;
      const marks = gap > spacing * 1.7 ? this.rowOfMarks(row, spacing) : undefined;
      return marks ? [row, marks] : [row];
    });
  }

  /** A column's wrapped rows may go on above and below its line numbers, but not past a row that crosses its edge. */
  private wallOf(column: Column): Wall {
    const reach = this.capHeight * 12;
    const crossings = this.parts.phrases
      .between(column.top - reach, column.bottom + reach)
      .filter((phrase) => {
        const edge = column.edgeAt(phrase.level);
        return isSure(phrase) && phrase.left < edge - this.pitch * 4 && phrase.right > edge + this.pitch * 2;
      })
      .map(({ level }) => level);
    const [above, below] = [crossings.filter((y) => y < column.top), crossings.filter((y) => y > column.bottom)];
    return {
      column,
      top: Math.max(column.top - reach, ...above) + this.capHeight / 2,
      bottom: Math.min(column.bottom + reach, ...below) - this.capHeight / 2,
    };
  }

  /** Where the next column to the right begins. */
  private limitAt(y: number): number {
    const edge = this.column.edgeAt(y);
    const edges = this.walls
      .filter(({ top, bottom }) => y > top && y < bottom)
      .map(({ column }) => column.edgeAt(y) - this.pitch * 0.9);
    return Math.min(...edges.filter((other) => other > edge + this.pitch * 8));
  }

  /** How far the middle of a row falls for each pixel to the right, near this height. */
  private slopeAt(y: number, long: readonly Glanced[]): number {
    const slopes = nearest(long, 7, (phrase) => Math.abs(phrase.level - y)).map((phrase) => {
      const line = middleLineOf(phrase, this.capHeight);
      const [[x0, y0], [x1, y1]] = [line[0], line[line.length - 1]];
      return (y1 - y0) / (x1 - x0);
    });
    return median(slopes) || 0;
  }

  /** Strings the phrases between the edge and the next column into rows, from left to right. */
  private gather(): Draft[] {
    const { column, capHeight, pitch } = this;
    const reach = capHeight * 16;
    const candidates = this.parts.phrases
      .between(column.top - reach, column.bottom + reach)
      .filter((phrase) => this.parts.unclaimed.has(phrase) && phrase.opening !== '' && phrase.size < capHeight * 1.5)
      .filter(
        ({ left, right, level }) =>
          right > column.edgeAt(level) - pitch * 0.3 &&
          left > column.edgeAt(level) - pitch * 8 &&
          // A row of the next column may open with a sliver of the rule between them.
          Math.min(left + pitch, right - 1) < this.limitAt(level),
      )
      .sort((a, b) => a.left - b.left);
    const long = candidates.filter(
      (phrase) =>
        widthOf(phrase) > capHeight * 13 && phrase.left < column.edgeAt(phrase.level) + pitch * DEEPEST_INDENT,
    );
    const drafts: Draft[] = [];
    // Statements go first and lone marks last, so that no comma or mark in the margin sets a row at the wrong height.
    const starts = new Set(column.starts.flatMap(({ phrase, hasStatement }) => (hasStatement ? [phrase] : [])));
    const turnOf = (phrase: Glanced): number =>
      starts.has(phrase) ? 0 : phrase.letters.length === 1 && phrase.size < capHeight * 0.7 ? 2 : 1;
    for (const phrase of candidates.toSorted((a, b) => turnOf(a) - turnOf(b))) {
      const slope = this.slopeAt(phrase.level, long);
      const stepTo = ({ phrases }: Draft): number => {
        const last = phrases.findLast(({ letters }) => letters.length > 1) ?? phrases[0];
        if (Math.abs(last.level - phrase.level) > capHeight * 8) return Number.POSITIVE_INFINITY;
        const [x, y] =
          last.letters.length > 6 ? (middleLineOf(last, capHeight).at(-1) as Point) : [last.left, last.level];
        return Math.abs(y + (phrase.left - x) * slope - phrase.level);
      };
      const [draft] = nearest(drafts, 1, stepTo);
      const indent = phrase.left - column.edgeAt(phrase.level);
      if (draft && stepTo(draft) < capHeight * 0.5) {
        if (phrase.left > draft.phrases[0].left) draft.phrases.push(phrase);
      } else if ((!draft || stepTo(draft) > capHeight * 0.9) && phrase.certainty > 0.45)
        drafts.push({ phrases: [phrase], level: phrase.level - indent * slope });
    }
    for (const { phrases } of drafts) phrases.sort((a, b) => a.left - b.left);
    return drafts.sort((a, b) => a.level - b.level);
  }

  private spacingOf(drafts: readonly Draft[]): number {
    const gaps = drafts.slice(1).map((draft, at) => draft.level - drafts[at].level);
    return (
      quantile(
        gaps.filter((gap) => gap > this.capHeight),
        0.4,
      ) || this.capHeight * 1.7
    );
  }

  private indentOf({ left, level }: Glanced): number {
    return (left - this.column.edgeAt(level)) / this.pitch;
  }

  private looksOdd(phrase: Glanced): boolean {
    const [like] = nearest(this.measures, 1, ({ level }) => Math.abs(level - phrase.level));
    const differs = Math.abs(Math.log(phrase.pitch / like.pitch)) > 0.2;
    return this.isFixedPitch && (phrase.unevenness > UNEVEN || differs);
  }

  /** A few characters can mislead, so it takes two phrases of a paragraph to show that they are in another face. */
  private isSamePrint(phrase: Glanced): boolean {
    if (!isSure(phrase) || !this.looksOdd(phrase)) return true;
    const stacked = this.parts.phrases
      .between(phrase.level - this.capHeight * 4.5, phrase.level + this.capHeight * 4.5)
      .filter((other) => other !== phrase && Math.abs(other.left - phrase.left) < this.pitch * 2 && isSure(other));
    return !stacked.some((other) => this.looksOdd(other));
  }

  /** Keeps the rows from the first start to the last, and those that run on above and below in the same print. */
  private withinColumn(all: readonly Draft[]): Draft[] {
    const starts = new Set(this.column.starts.map(({ phrase }) => phrase));
    const isStart = ({ phrases }: Draft): boolean => phrases.some((phrase) => starts.has(phrase));
    const widest = Math.max(
      ...this.column.starts.map(({ phrase }) => widthOf(phrase) / this.pitch),
      DEEPEST_INDENT * 2,
    );
    const drafts = all.filter((draft) => {
      const [first] = draft.phrases;
      return isStart(draft) || (this.indentOf(first) < widest && this.isSamePrint(first));
    });
    let [from, to] = [drafts.findIndex(isStart), drafts.findLastIndex(isStart)];
    if (from < 0) return [];
    const spacing = this.spacingOf(drafts.slice(from, to + 1));
    const runsOn = (draft: Draft | undefined, from: Draft): boolean =>
      draft !== undefined &&
      Math.abs(draft.level - from.level) < spacing * 1.4 &&
      !this.others.some((other) => other.starts.some(({ phrase }) => phrase === draft.phrases[0]));
    while (runsOn(drafts[from - 1], drafts[from])) from--;
    while (runsOn(drafts[to + 1], drafts[to])) to++;
    return drafts.slice(from, to + 1);
  }

  /** The reach of the rows' own text, which goes on over the gap after a line number and over any narrow one. */
  private widthOf(drafts: readonly Draft[]): number {
    const reaches = drafts.map(({ phrases, level }) => {
      let { right } = phrases[0];
      const isBare = numberedOpeningOf(phrases[0].opening)?.end === phrases[0].opening.length;
      for (const [at, phrase] of phrases.entries()) {
        const widestGap = at === 1 && isBare ? DEEPEST_INDENT * 2 : 2.7;
        if (phrase.left - right < this.pitch * widestGap && this.isSamePrint(phrase))
          right = Math.max(right, phrase.right);
      }
      return Math.min(right, this.limitAt(level)) - this.column.edgeAt(level);
    });
    return Math.max(0, ...reaches);
  }

  /** Leaves out what stands beside a row and is not of it: other print, or a paragraph of its own. */
  private ownPhrases({ phrases }: Draft, drafts: readonly Draft[]): Glanced[] {
    const isParagraph = (phrase: Glanced, gap: number): boolean => {
      const stacked = drafts
        .flatMap((draft) => draft.phrases)
        .filter(
          (other) =>
            Math.abs(other.left - phrase.left) < this.pitch * 3 &&
            Math.abs(other.level - phrase.level) < this.capHeight * 9,
        );
      // The longest row may have a run of spaces in a string.
      if (stacked.length === 1 && gap < this.pitch * DEEPEST_INDENT) return false;
      const isProse = (other: Glanced): boolean =>
        widthOf(other) > this.pitch * WIDEST_SUM && !COMMENT.test(other.opening);
      return shareOf(stacked, (other) => isProse(other) || !this.isSamePrint(other)) > 0.4;
    };
    const foreign = phrases.findIndex((phrase, at) => {
      if (at === 0 || phrase.left - phrases[at - 1].right < this.pitch * 2.7) return false;
      const beyond = this.indentOf(phrase) - this.width / this.pitch;
      if (beyond < 0) return !this.isSamePrint(phrase);
      return (
        (isSure(phrase) && this.looksOdd(phrase) && widthOf(phrase) > this.pitch * WIDEST_SUM) ||
        phrase.certainty < 0.7 ||
        phrase.letters.length < 2 ||
        beyond > 45 ||
        isParagraph(phrase, phrase.left - phrases[at - 1].right)
      );
    });
    return foreign < 0 ? phrases : phrases.slice(0, foreign);
  }

  /** The blobs along a track that are large enough to be punctuation. */
  private marksOn(middle: readonly Point[], left: number, right: number): Blob[] {
    const { capHeight } = this;
    const heights = middle.map(([, y]) => y);
    return this.parts.blobs
      .between(Math.min(...heights) - capHeight, Math.max(...heights) + capHeight)
      .filter(
        (blob) =>
          blob.left > left &&
          blob.left < right &&
          Math.abs(middleOf(blob) - heightAt(middle, blob.left)) < capHeight * 0.62,
      )
      .filter((blob) => heightOf(blob) < capHeight * 1.5 && blob.area > capHeight ** 2 / 70)
      .sort((a, b) => a.left - b.left);
  }

  private rowOf({ phrases, level }: Draft): ColumnRow {
    const near = nearest(this.measures, 11, (phrase) => Math.abs(phrase.level - level));
    const capHeight = median(near.map((phrase) => phrase.capHeight));
    const pitch = median(near.map((phrase) => phrase.pitch));
    const whole = phraseOf(phrases.flatMap(({ letters }) => letters));
    const middle =
      whole.letters.length < 4 ? [[whole.left, phrases[0].level] as const] : middleLineOf(whole, capHeight);
    const edge = this.column.edgeAt(level);
    const crosses = ({ left, top, bottom }: Box): boolean =>
      top < heightAt(middle, left) + capHeight * 0.3 && bottom > heightAt(middle, left) - capHeight * 0.3;
    // The bars of commands on successive lines may run together just after the numbers, and are no rule.
    const rules = this.parts.rules.filter(
      (rule) => rule.left > Math.max(phrases[0].right - pitch, edge + pitch * 8) && crosses(rule),
    );
    const limit = rules.reduce((least, { left }) => Math.min(least, left - 0.5), this.limitAt(level));
    const isForeign = (other: Glanced): boolean =>
      other.left > whole.right &&
      Math.abs(other.level - heightAt(middle, other.left)) < capHeight &&
      other.letters.length > 1;
    const foreign = this.parts.phrases.between(whole.top - capHeight, whole.bottom + capHeight).filter(isForeign);
    const furthest = Math.min(limit, ...foreign.map(({ left }) => left - pitch));
    let { right } = whole;
    for (const mark of this.marksOn(middle, right - pitch, furthest)) {
      const isNear = mark.left - right < pitch * 2.5;
      if (isNear || (mark.right < edge + this.width + pitch && heightOf(mark) > capHeight * 0.2))
        right = Math.max(right, mark.right);
    }
    const left = Math.min(edge - pitch * 0.75, whole.left - pitch * 0.4);
    const track = {
      left,
      right: Math.min(right + pitch * 1.5, Math.max(furthest, whole.right), limit),
      middle,
      capHeight,
      pitch,
      lean: this.column.lean,
      isLight: whole.isLight,
    };
    const isRule = (blob: Blob): boolean =>
      widthOf(blob) > capHeight * 3.5 &&
      blob.area < widthOf(blob) * capHeight * 0.45 &&
      heightOf(blob) < capHeight * 0.6;
    const rule = this.marksOn(middle, edge + pitch * 3, track.right).find(isRule)?.left ?? Number.POSITIVE_INFINITY;
    return { track, edge, rule };
  }

  /** A wrapped row may hold nothing but a quote or a dash, which make no phrase. */
  private rowOfMarks({ track, edge }: ColumnRow, spacing: number): ColumnRow | undefined {
    const middle = track.middle.map(([x, y]): Point => [x, y + spacing]);
    const marks = this.marksOn(middle, edge - track.pitch, edge + this.width);
    if (!this.column.isListing || marks.length === 0 || track.right - edge < this.width - track.pitch * 12)
      return undefined;
    const right = Math.max(...marks.map((mark) => mark.right)) + track.pitch;
    return {
      track: { ...track, middle, left: edge - track.pitch * 0.75, right },
      edge,
      rule: Number.POSITIVE_INFINITY,
    };
  }
}
