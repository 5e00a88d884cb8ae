// Reads along a track, and again with a better aim if the network says that the strip was cut badly.
import { clamp } from '../../common/numbers.ts';
import type { View } from '../image/grey.ts';
import { median, nearest, quantile } from '../statistics.ts';
import type { Point } from '../types.ts';
import { type Cell, certaintyOf, frameAt, inkedCellsOf, pitchOf } from './cells.ts';
import { CAP_HEIGHT, type Frames, PITCH, type Recogniser } from './model.ts';
import { cutStrip, heightAt, type Track, viewX } from './strip.ts';

/** One pass of the network along a track. */
export interface Pass {
  readonly track: Track;
  readonly strip: Float32Array;
  readonly frames: Frames;
  readonly inked: readonly Cell[];
  /** The mean chance of its characters. */
  readonly certainty: number;
  /** The track as the network measured it. */
  readonly measured: Track;
}

/** How far out a strip may be before it is cut again: in its pixels, and as a ratio. */
const MOST_DROP = 1.3;
const MOST_STRETCH = 1.16;

function measure(track: Track, frames: Frames, inked: readonly Cell[]): Track {
  if (inked.length === 0) return track;
  const knots = inked.filter((_, index) => index % 4 === 0 || index === inked.length - 1);
  const middle = knots.map(({ x }): Point => {
    const drops = nearest(inked, 7, (cell) => Math.abs(cell.x - x)).map((cell) =>
      frames.dropAt(frameAt(frames, cell.x)),
    );
    const across = viewX(track, x);
    return [across, heightAt(track.middle, across) + (median(drops) * track.capHeight) / CAP_HEIGHT];
  });
  const tallness = median(inked.map(({ x }) => frames.tallnessAt(frameAt(frames, x))));
  const capHeight = track.capHeight * tallness;
  const pitch = clamp((track.pitch * (pitchOf(inked) || PITCH)) / PITCH, capHeight * 0.4, capHeight * 2);
  return { ...track, middle, capHeight, pitch };
}

const ratio = (a: number, b: number): number => Math.max(a / b, b / a);

const isApart = (track: Track, middle: readonly Point[]): boolean =>
  middle.some(([x, y]) => (Math.abs(y - heightAt(track.middle, x)) * CAP_HEIGHT) / track.capHeight > MOST_DROP);

export const isOffLevel = ({ track, measured }: Pass): boolean => isApart(track, measured.middle);

const hasWeakStretch = ({ inked }: Pass): boolean => inked.some((_, at) => certaintyOf(inked.slice(at, at + 4)) < 0.88);

/** The straight line along the higher of the points. A short row is taken to be level. */
function straightened(points: readonly Point[]): Point[] {
  const slopes = points.flatMap(([x0, y0], at) => points.slice(at + 1).map(([x1, y1]) => (y1 - y0) / (x1 - x0)));
  const slope = points.length < 5 ? 0 : median(slopes);
  const height = quantile(
    points.map(([x, y]) => y - x * slope),
    0.3,
  );
  return points.map(([x]) => [x, height + x * slope]);
}

export const isOffSize = ({ track, measured }: Pass): boolean =>
  Math.max(ratio(track.pitch, measured.pitch), ratio(track.capHeight, measured.capHeight)) > MOST_STRETCH;

export class RowReader {
  readonly view: View;
  private readonly recogniser: Recogniser;

  constructor(view: View, recogniser: Recogniser) {
    this.view = view;
    this.recogniser = recogniser;
  }

  pass(track: Track): Pass {
    const strip = cutStrip(this.view, track);
    const frames = this.recogniser.read(strip);
    // A character whose middle is off the track is only a sliver of what stands beside the row.
    const inked = inkedCellsOf(frames).filter(({ x }) => viewX(track, x) > track.left + track.pitch * 0.2);
    return { track, strip, frames, inked, certainty: certaintyOf(inked), measured: measure(track, frames, inked) };
  }

  /** Reads a row whose size is known, but whose line may be a little out. */
  read(track: Track): Pass {
    const followed = this.follow(track);
    if (!hasWeakStretch(followed)) return followed;
    // A run of brackets and descenders pulls the line down, further than the network can tell.
    const middle = straightened(track.middle);
    if (!isApart(followed.track, middle)) return followed;
    const straight = this.follow({ ...track, middle });
    return straight.certainty > followed.certainty ? straight : followed;
  }

  private follow(track: Track): Pass {
    const first = this.pass(track);
    if (!isOffLevel(first)) return first;
    const second = this.pass({ ...track, middle: first.measured.middle });
    return second.certainty > first.certainty - 0.01 ? second : first;
  }
}
