// ZIP files, after PKWARE's APPNOTE. The directory is read here because the ROMs of a new Cpc are unpacked at once, and
// no library that works without waiting tells checksums, locks and the encoding of names, entry by entry.
import { strFromU8 } from 'fflate';
import { hasTextAt } from '../byte-text.ts';
import { readNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';
import { type ArchiveEntry, Budget, crc32, inflateUpTo, nameOf } from './entry.ts';

const format = 'ZIP';
const [LOCAL, CENTRAL, END, END_64, END_64_LOCATOR] = ['\x03\x04', '\x01\x02', '\x05\x06', '\x06\x06', '\x06\x07'].map(
  (mark) => `PK${mark}`,
);
const [LOCAL_SIZE, CENTRAL_SIZE, END_SIZE, LOCATOR_SIZE] = [30, 46, 22, 20];
const LONGEST_COMMENT = 0xffff;
const [STORED, DEFLATED] = [0, 8];
const ENCRYPTED = 0x01;
const ZIP_64_FIELD = 0x0001;
const IN_ZIP_64_FIELD = 0xffffffff;

/** The upper half of DOS's code page 437, which TextDecoder lacks. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

export const isZip = (bytes: Uint8Array): boolean => hasTextAt(bytes, 0, LOCAL) || hasTextAt(bytes, 0, END);

const damaged = (): Error => badFile('archive.damaged', { format });

/** Many tools write UTF-8 without setting the flag for it, so the bytes decide. */
function decodeName(bytes: Uint8Array): string {
  const text = strFromU8(bytes);
  if (!text.includes('\ufffd')) return text.normalize();
  return Array.from(bytes, (byte) => CP437[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}

function findDirectory(zip: Uint8Array): { start: number; end: number } {
  let at = zip.length - END_SIZE;
  const earliest = Math.max(0, at - LONGEST_COMMENT);
  while (at >= earliest && !hasTextAt(zip, at, END)) at--;
  if (at < earliest) throw damaged();
  let [size, start] = [readNumber(zip, at + 12, 4), readNumber(zip, at + 16, 4)];
  if (at >= LOCATOR_SIZE && hasTextAt(zip, at - LOCATOR_SIZE, END_64_LOCATOR)) {
    at = readNumber(zip, at - LOCATOR_SIZE + 8, 8);
    if (!hasTextAt(zip, at, END_64)) throw damaged();
    [size, start] = [readNumber(zip, at + 40, 8), readNumber(zip, at + 48, 8)];
  }
  if (start + size !== at) throw damaged();
  return { start, end: at };
}

/** The unpacked size, the packed size and the place of the local header. Any of them may be in an extra field. */
function sizesOf(header: Uint8Array, extra: Uint8Array): number[] {
  let at = 0;
  while (at < extra.length && readNumber(extra, at, 2) !== ZIP_64_FIELD) at += 4 + readNumber(extra, at + 2, 2);
  let taken = 0;
  return [24, 20, 42]
    .map((field) => readNumber(header, field, 4))
    .map((value) => (value === IN_ZIP_64_FIELD ? readNumber(extra, at + 4 + 8 * taken++, 8) : value));
}

/** Every entry but the folders, in the archive's order. One that is past the limits is refused before any unpacking. */
export function readZip(zip: Uint8Array, budget = new Budget()): ArchiveEntry[] {
  const { start, end } = findDirectory(zip);
  const entries: ArchiveEntry[] = [];
  for (let at = start; at < end; ) {
    const header = zip.subarray(at, at + CENTRAL_SIZE);
    const word = (field: number): number => readNumber(header, field, 2);
    const name = zip.subarray(at + CENTRAL_SIZE, at + CENTRAL_SIZE + word(28));
    const extra = zip.subarray(at + CENTRAL_SIZE + name.length).subarray(0, word(30));
    at += CENTRAL_SIZE + word(28) + word(30) + word(32);
    const [size, packedSize, local] = sizesOf(header, extra);
    const isWhole = hasTextAt(header, 0, CENTRAL) && at <= end && hasTextAt(zip, local, LOCAL);
    if (!isWhole) throw damaged();
    budget.spend(format, Math.max(size, packedSize));
    const path = decodeName(name).replaceAll('\\', '/');

    const read = (): Uint8Array => {
      if (word(8) & ENCRYPTED) throw badFile('archive.locked', { format });
      const method = word(10);
      if (method !== STORED && method !== DEFLATED)
        throw badFile('archive.unknownMethod', { format, name: nameOf(path) });
      const from = local + LOCAL_SIZE + readNumber(zip, local + 26, 2) + readNumber(zip, local + 28, 2);
      const packed = zip.subarray(from, from + packedSize);
      const bytes = method === STORED ? new Uint8Array(packed) : inflateUpTo(packed, size);
      if (bytes?.length === size && crc32(bytes) === readNumber(header, 16, 4)) return bytes;
      throw badFile('archive.badChecksum', { format, name: nameOf(path) });
    };
    if (size > 0 || !path.endsWith('/')) entries.push({ path, read });
  }
  return entries;
}
