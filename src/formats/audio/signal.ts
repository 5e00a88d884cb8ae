// A tape's signal as a recording gives it: pulses of any length, each at the other level from the one before.
import { badFile } from '../problems.ts';

/** More than a side of a C120 holds at 4,000 baud. */
const MOST_EDGES = 2 ** 25;

/** In seconds. */
export const LONGEST_RECORDING = 2 * 3600;

export interface Signal {
  /** When each pulse starts, and last of all when the recording ends, in seconds. */
  readonly edges: Float64Array;
  readonly firstLevel: number;
}

export class EdgeList {
  private edges = new Float64Array(1024);
  /** The first pulse starts at 0. */
  private count = 1;

  add(time: number): void {
    if (this.count === this.edges.length) {
      if (this.count === MOST_EDGES) throw badFile('audio.tooLong');
      const larger = new Float64Array(2 * this.count);
      larger.set(this.edges);
      this.edges = larger;
    }
    this.edges[this.count++] = time;
  }

  finish(firstLevel: number): Signal {
    return { edges: this.edges.subarray(0, this.count), firstLevel };
  }
}

/** The index of the first edge at or after this time. */
export function edgeAt({ edges }: Signal, time: number): number {
  let [low, high] = [0, edges.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (edges[middle] < time) low = middle + 1;
    else high = middle;
  }
  return low;
}
