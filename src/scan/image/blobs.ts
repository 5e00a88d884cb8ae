// The connected patches of ink on a page. Most are letters, parts of letters, or letters that touch.
import type { Box } from '../types.ts';
import { LIGHT_INK, PAPER } from './ink.ts';

export interface Blob extends Box {
  /** Its pixels of ink. */
  readonly area: number;
  readonly isLight: boolean;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const middleOf = (box: Box): number => (box.top + box.bottom) / 2;
export const centreOf = (box: Box): number => (box.left + box.right) / 2;

/** `visit` is also given the places of the blob's pixels, which hold only during the call. */
function forEachBlob(ink: Uint8Array, width: number, visit: (blob: Blob, pixels: Int32Array) => void): void {
  const unseen = ink.slice();
  const height = ink.length / width;
  let queue = new Int32Array(0x1000);
  for (let start = 0; start < unseen.length; start++) {
    const kind = unseen[start];
    if (kind === PAPER) continue;
    let [left, top, right, bottom, area] = [width, height, 0, 0, 1];
    queue[0] = start;
    unseen[start] = PAPER;
    for (let next = 0; next < area; next++) {
      const y = (queue[next] / width) | 0;
      const x = queue[next] - y * width;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y + 1);
      if (area + 8 > queue.length) {
        const longer = new Int32Array(queue.length * 2);
        longer.set(queue);
        queue = longer;
      }
      for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
        const last = row * width + Math.min(x + 1, width - 1);
        for (let at = row * width + Math.max(x - 1, 0); at <= last; at++) {
          if (unseen[at] !== kind) continue;
          unseen[at] = PAPER;
          queue[area++] = at;
        }
      }
    }
    visit({ left, top, right, bottom, area, isLight: kind === LIGHT_INK }, queue.subarray(0, area));
  }
}

/** Leaves out those of fewer than `least` pixels. */
export function blobsOf(ink: Uint8Array, width: number, least: number): Blob[] {
  const blobs: Blob[] = [];
  forEachBlob(ink, width, (blob) => {
    if (blob.area >= least) blobs.push(blob);
  });
  return blobs;
}

/** Rubs out the upright strokes that are longer than `longest`, such as frames and brackets, and gives their places. */
export function eraseRules(ink: Uint8Array, width: number, longest: number): Box[] {
  const rules: Box[] = [];
  const lengths = new Int32Array(width);
  for (let y = 0, rowStart = 0; rowStart <= ink.length; y++, rowStart += width) {
    for (let x = 0; x < width; x++) {
      if (rowStart < ink.length && ink[rowStart + x] !== PAPER) lengths[x]++;
      else if (lengths[x] > 0) {
        if (lengths[x] > longest) {
          for (let up = 1; up <= lengths[x]; up++) ink[rowStart + x - up * width] = PAPER;
          rules.push({ left: x, right: x + 1, top: y - lengths[x], bottom: y });
        }
        lengths[x] = 0;
      }
    }
  }
  return rules;
}

/** Where the tail of a letter touches the row below, cuts the two apart at their narrowest. */
export function partRows(ink: Uint8Array, width: number, letterHeight: number): void {
  forEachBlob(ink, width, (blob, pixels) => {
    const height = heightOf(blob);
    if (height < letterHeight * 1.65 || height > letterHeight * 12) return;
    const counts = new Int32Array(height);
    for (const at of pixels) counts[((at / width) | 0) - blob.top]++;
    const cuts = new Set<number>();
    const margin = Math.round(letterHeight * 0.7);
    for (let from = margin; from < height - margin; ) {
      const stretch = counts.subarray(from, Math.min(from + margin + 3, height - margin));
      const cut = from + stretch.lastIndexOf(Math.min(...stretch));
      if (counts[cut] < (blob.area / height) * 0.6) cuts.add(blob.top + cut);
      from = cut + margin;
    }
    for (const at of pixels) if (cuts.has((at / width) | 0)) ink[at] = PAPER;
  });
}
