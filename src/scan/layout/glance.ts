// Reads the first few characters of each phrase: enough to tell a numbered line from prose, and to measure the print.
import { centreOf, heightOf, middleOf, widthOf } from '../image/blobs.ts';
import { onGrid, pitchOf, textOf, UNEVEN, unevennessOf, withSpaces } from '../reading/cells.ts';
import { PITCH } from '../reading/model.ts';
import { isOffLevel, isOffSize, type Pass, type RowReader } from '../reading/row-reader.ts';
import { heightAt, type Track, viewX } from '../reading/strip.ts';
import { median, nearest } from '../statistics.ts';
import type { Point } from '../types.ts';
import { baseAt, type Phrase } from './phrases.ts';

export interface Glanced extends Phrase {
  readonly opening: string;
  /** The middle of the cell of each character of the opening. */
  readonly places: readonly number[];
  readonly certainty: number;
  /** The height of the middle of its capitals, at its left end. */
  readonly level: number;
  readonly capHeight: number;
  readonly pitch: number;
  readonly unevenness: number;
}

const CELLS = 12;
/** The width of a cell over the height of a capital: usual, condensed and wide print. */
const ASPECTS = [0.87, 0.6, 1.2];
const SURE = 0.88;

export const isSure = ({ certainty, opening }: Glanced): boolean => certainty > SURE - 0.1 && opening.length >= 5;

export function middleLineOf({ letters, left, right }: Phrase, capHeight: number): Point[] {
  const standing = letters.filter((letter) => heightOf(letter) > capHeight * 0.6 && heightOf(letter) < capHeight * 1.5);
  const count = Math.max(1, Math.round((right - left) / (capHeight * 5)));
  return Array.from({ length: count }, (_, index): Point => {
    const x = left + ((right - left) * (index + 0.5)) / count;
    return [x, baseAt(standing.length > 0 ? standing : letters, x) - capHeight / 2];
  });
}

function trackOf(phrase: Phrase, capHeight: number, pitch: number): Track {
  const left = phrase.left - pitch * 0.6;
  const right = Math.min(phrase.right + pitch * 0.6, left + pitch * CELLS);
  return { left, right, middle: middleLineOf(phrase, capHeight), capHeight, pitch, lean: 0, isLight: phrase.isLight };
}

function glanceAt(phrase: Phrase, reader: RowReader, like: readonly Glanced[]): Glanced {
  const capHeight = median(like.map((each) => each.capHeight)) || phrase.size;
  const pitch = median(like.map((each) => each.pitch)) || capHeight * ASPECTS[0];
  let best = reader.pass(trackOf(phrase, capHeight, pitch));
  const consider = (other: Pass): void => {
    if (other.certainty > best.certainty) best = other;
  };
  const isLong = widthOf(phrase) > phrase.size * 4 && phrase.letters.length >= 3;
  if (isLong && best.certainty < SURE && like.length < 3) {
    for (const aspect of ASPECTS.slice(1)) consider(reader.pass(trackOf(phrase, capHeight, capHeight * aspect)));
  }
  if (isLong && (isOffSize(best) || (best.certainty < SURE && isOffLevel(best)))) consider(reader.pass(best.measured));

  const { frames, inked, measured, track, certainty } = best;
  const unevenness = unevennessOf(inked);
  const cells = unevenness < UNEVEN ? onGrid(frames, inked, pitchOf(inked) || PITCH) : withSpaces(frames, inked);
  return {
    ...phrase,
    opening: textOf(cells),
    places: cells.map(({ x }) => viewX(track, x)),
    certainty,
    level: heightAt(measured.middle, phrase.left),
    capHeight: measured.capHeight,
    pitch: measured.pitch,
    unevenness,
  };
}

/** The longest go first. They, and any that are `known`, lend their measures to the shorter ones near them. */
export function glanceAtAll(
  phrases: readonly Phrase[],
  reader: RowReader,
  known: readonly Glanced[],
  onProgress?: (share: number) => void,
): Glanced[] {
  const glanced: Glanced[] = [];
  const sure = known.filter(isSure);
  for (const phrase of phrases.toSorted((a, b) => b.letters.length - a.letters.length)) {
    const distanceOf = (other: Phrase): number =>
      Math.abs(middleOf(other) - middleOf(phrase)) +
      Math.min(Math.abs(other.left - phrase.left), Math.abs(centreOf(other) - centreOf(phrase)));
    const isAlike = (other: Glanced): boolean =>
      distanceOf(other) < other.capHeight * 25 &&
      phrase.size > other.capHeight * 0.65 &&
      phrase.size < other.capHeight * 1.3;
    const result = glanceAt(phrase, reader, nearest(sure.filter(isAlike), 5, distanceOf));
    glanced.push(result);
    if (isSure(result)) sure.push(result);
    onProgress?.(glanced.length / phrases.length);
  }
  return glanced;
}
