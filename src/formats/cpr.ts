// A cartridge for the Plus range: a RIFF file with a chunk for each ROM page, named cb00 to cb31.
import { hasTextAt, textOfBytes } from './byte-text.ts';
import { CHUNK_HEADER_SIZE } from './chunk.ts';
import { readNumber } from './little-endian.ts';
import { badFile } from './problems.ts';

const FIRST_CHUNK = 12;
const PAGE_SIZE = 0x4000;
const MOST_PAGES = 32;
/** The first byte of the BASIC ROM, which a system cartridge has as its second page. */
const ON_BOARD_ROM = 0x80;

export function isCpr(bytes: Uint8Array): boolean {
  return hasTextAt(bytes, 0, 'RIFF') && textOfBytes(bytes.subarray(8, FIRST_CHUNK)).toUpperCase() === 'AMS!';
}

/** The pages one after another, up to the last that is there. One that is short or missing is filled with zeros. */
export function parseCpr(file: Uint8Array): Uint8Array {
  const pages = new Uint8Array(MOST_PAGES * PAGE_SIZE);
  let count = 0;
  // Tools often get the size of the whole wrong, so only the chunks' own sizes count.
  for (let at = FIRST_CHUNK; at + CHUNK_HEADER_SIZE <= file.length; ) {
    const page = Number(/^cb(\d\d)$/i.exec(textOfBytes(file.subarray(at, at + 4)))?.[1]);
    const size = readNumber(file, at + 4, 4);
    const content = file.subarray(at + CHUNK_HEADER_SIZE, at + CHUNK_HEADER_SIZE + size);
    at += CHUNK_HEADER_SIZE + size;
    // RIFF pads a chunk to an even size, but not every tool does.
    if (size % 2 === 1 && file[at] === 0) at++;
    if (Number.isNaN(page)) continue;
    if (page >= MOST_PAGES) throw badFile('cpr.tooLarge', { kilobytes: pages.length / 1024 });
    if (content.length < size) throw badFile('cpr.cutShort', { page });
    pages.set(content.subarray(0, PAGE_SIZE), page * PAGE_SIZE);
    count = Math.max(count, page + 1);
  }
  if (count === 0) throw badFile('cpr.empty');
  return pages.slice(0, count * PAGE_SIZE);
}

/** Whether it holds a firmware and BASIC, and not only a game. */
export function isSystemCartridge(pages: Uint8Array): boolean {
  const basic = pages.subarray(PAGE_SIZE, 2 * PAGE_SIZE);
  return basic[0] === ON_BOARD_ROM && textOfBytes(basic).includes('BASI');
}
