// Prints text in the CPC's own screen font, which the network was not trained on.
import { readFileSync } from 'node:fs';
import { Random } from '../../src/common/random.ts';
import { fontOf } from '../../src/firmware/font.ts';
import { sample } from '../../src/scan/image/grey.ts';
import { loadRecogniser } from '../../src/scan/index.ts';

export const recogniser = await loadRecogniser(readFileSync('src/scan/weights.bin'));

const FONT = fontOf('en');
export const CELL = 16;
export const ROW = 26;

export function blankPage(width, height, level = 235) {
  return { width, height, data: new Uint8Array(width * height).fill(level) };
}

export function fill(page, left, top, width, height, level) {
  for (let y = top; y < top + height; y++) page.data.fill(level, y * page.width + left, y * page.width + left + width);
}

export function printRows(page, rows, left, top, ink = 30) {
  for (const [row, text] of rows.entries()) {
    for (const [cell, character] of [...text].entries()) {
      for (let dot = 0; dot < 64; dot++) {
        const [x, y] = [dot & 7, dot >> 3];
        if (FONT[character.charCodeAt(0) * 8 + y] & (0x80 >> x))
          fill(page, left + cell * CELL + x * 2, top + row * ROW + y * 2, 2, 2, ink);
      }
    }
  }
  return page;
}

export function pageOf(rows) {
  const width = Math.max(...rows.map((row) => row.length)) * CELL;
  return printRows(blankPage(width + 80, rows.length * ROW + 80), rows, 40, 40);
}

export const wrapped = (lines, width) => lines.flatMap((line) => line.match(new RegExp(`.{1,${width}}`, 'g')));

/** A picture of `page`, with some grain. `source` gives the place on the page of each of its pixels. */
export function photograph(page, width, height, source) {
  const random = new Random(1);
  const data = new Uint8ClampedArray(width * height).map((_, at) => {
    const [x, y] = source((at % width) + 0.5, Math.floor(at / width) + 0.5);
    return (sample(page, x - 0.4, y - 0.4) + sample(page, x + 0.4, y + 0.4)) / 2 + (random.next() - 0.5) * 16;
  });
  return { width, height, data };
}
