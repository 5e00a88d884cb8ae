// IPF, the Software Preservation Society's image, which describes each track as it was mastered. After Keir Fraser's
// notes on the format (ipfinfo/ipf.txt in keirf/disk-utilities). Numbers are big-endian.
import { clamp } from '../../common/numbers.ts';
import { crc32 } from '../archives/entry.ts';
import { hasTextAt, textOfBytes } from '../byte-text.ts';
import { type Disc, type Track, UNFORMATTED_TRACK } from '../dsk/disc.ts';
import { badFile } from '../problems.ts';
import { CellWriter, MOST_CYLINDERS, turnsOf, WEAK } from './cells.ts';
import { discOfCylinders, trackOfCells } from './decode.ts';

const RECORD_HEADER_SIZE = 12;
const BLOCK_SIZE = 32;
/** The fields of each kind of record, which are of four bytes each. */
const INFO = { encoder: 1 };
const IMGE = { cylinder: 0, side: 1, firstCell: 6, cells: 9, blocks: 10, key: 13 };
const DATA = { size: 0, checksum: 2, key: 3 };
const BLOCK = { dataCells: 0, gapCells: 1, gapStreams: 2, flags: 5, gapByte: 6, dataStream: 7 };
const FLAG = { forwardGap: 1, backwardGap: 2, sizesInBits: 4 };
const FIRST_ENCODER = 1;
const IN_DATA = { sync: 1, raw: 4, weak: 5 };
const IN_GAP = { length: 1 };
/** Two and a half times the usual number. */
const MOST_CELLS = 250_000;

/** KryoFlux's raw dumps open in the same way, but go on with another record. */
export const isIpf = (bytes: Uint8Array): boolean => hasTextAt(bytes, 0, 'CAPS') && hasTextAt(bytes, 12, 'INFO');

const damaged = (): Error => badFile('image.damaged');

function numberAt(bytes: Uint8Array, at: number, size = 4): number {
  if (at + size > bytes.length) throw damaged();
  return bytes.subarray(at, at + size).reduce((value, byte) => value * 256 + byte, 0);
}

const fieldOf = (record: Uint8Array, index: number): number => numberAt(record, 4 * index);

/** A stream of elements, ended by a zero. Each gives its type and its size, and may then have bits. */
class Stream {
  private readonly bytes: Uint8Array;
  private at: number;
  private elementsLeft = MOST_CELLS / 8;

  constructor(bytes: Uint8Array, at: number) {
    this.bytes = bytes;
    this.at = at;
  }

  next(): { type: number; size: number } | undefined {
    const head = numberAt(this.bytes, this.at++, 1);
    if (head === 0) return undefined;
    const size = numberAt(this.bytes, this.at, head >> 5);
    this.at += head >> 5;
    if (size > MOST_CELLS || this.elementsLeft-- === 0) throw damaged();
    return { type: head & 0x1f, size };
  }

  takeBits(count: number): number[] {
    const bytes = this.bytes.subarray(this.at);
    if (count > 8 * bytes.length) throw damaged();
    this.at += Math.ceil(count / 8);
    return Array.from({ length: count }, (_, bit) => (bytes[bit >> 3] >> (~bit & 7)) & 1);
  }
}

function writeData(writer: CellWriter, stream: Stream, bitsInUnit: number, end: number): void {
  for (let element = stream.next(); element; element = stream.next()) {
    const { type, size } = element;
    const count = size * bitsInUnit;
    if (writer.position + count > end) throw damaged();
    if (type === IN_DATA.weak) for (let cell = 0; cell < 2 * count; cell++) writer.addCell(WEAK);
    else if (type === IN_DATA.sync || type === IN_DATA.raw)
      for (const cell of stream.takeBits(count)) writer.addCell(cell);
    else for (const bit of stream.takeBits(count)) writer.addBit(bit);
  }
}

/** A part of a gap: a pattern, and how many bits of it there are. With no length, it fills what is left. */
interface GapPart {
  readonly pattern: readonly number[];
  readonly length?: number;
}

function readGapStream(stream: Stream): GapPart[] {
  const parts: GapPart[] = [];
  let length: number | undefined;
  for (let element = stream.next(); element; element = stream.next()) {
    if (element.type !== IN_GAP.length) parts.push({ pattern: stream.takeBits(element.size), length });
    length = element.type === IN_GAP.length ? element.size : undefined;
  }
  return parts.filter(({ pattern }) => pattern.length > 0);
}

const fixedLength = (parts: readonly GapPart[]): number =>
  parts.reduce((total, { pattern, length }) => total + (length ?? pattern.length), 0);

/** The first `count` bits of a gap from one of its ends. The last part goes on for as long as it must. */
function gapBits(parts: readonly GapPart[], count: number): number[] {
  const bits: number[] = [];
  parts.forEach(({ pattern, length = pattern.length }, index) => {
    const wanted = index === parts.length - 1 ? Infinity : length;
    for (let at = 0; at < wanted && bits.length < count; at++) bits.push(pattern[at % pattern.length]);
  });
  return bits;
}

/** A gap is filled from both its ends, and the two fillings meet where the drive's writing began and ended. */
function writeGap(writer: CellWriter, cells: number, forward: GapPart[], backward: GapPart[]): void {
  const reversed = backward.map((part) => ({ ...part, pattern: part.pattern.toReversed() })).reverse();
  const total = cells >> 1;
  const spare = total - fixedLength(forward) - fixedLength(reversed);
  const [loopsForward, loopsBackward] = [forward, reversed].map((parts) => parts.at(-1)?.length === undefined);
  const forwardShare = spare < 0 || loopsForward === loopsBackward ? 0.5 : Number(loopsForward);
  const meeting = clamp(fixedLength(forward) + Math.floor(spare * forwardShare), 0, total);
  const count = forward.length === 0 ? 0 : reversed.length === 0 ? total : meeting;
  for (const bit of gapBits(forward, count)) writer.addBit(bit);
  if (cells & 1) writer.addCell(0);
  for (const bit of gapBits(reversed, total - count).reverse()) writer.addBit(bit);
}

function trackOf(image: Uint8Array, data: Uint8Array, hasFlags: boolean): Track {
  const [length, blocks] = [fieldOf(image, IMGE.cells), fieldOf(image, IMGE.blocks)];
  if (length === 0 || blocks === 0) return UNFORMATTED_TRACK;
  if (length > MOST_CELLS || blocks > 0xff) throw damaged();
  const writer = new CellWriter(length, fieldOf(image, IMGE.firstCell) % length);
  const endOfTrack = writer.position + length;
  for (let index = 0; index < blocks; index++) {
    const field = (number: number): number => fieldOf(data.subarray(index * BLOCK_SIZE), number);
    const flags = hasFlags ? field(BLOCK.flags) : 0;
    const endOfData = writer.position + field(BLOCK.dataCells);
    const endOfGap = endOfData + field(BLOCK.gapCells);
    if (endOfGap > endOfTrack) throw damaged();
    if (endOfData > writer.position) {
      writeData(writer, new Stream(data, field(BLOCK.dataStream)), flags & FLAG.sizesInBits ? 1 : 8, endOfData);
    }
    writer.position = endOfData;
    const stream = new Stream(data, field(BLOCK.gapStreams));
    const plain = [{ pattern: new Stream(Uint8Array.of(field(BLOCK.gapByte)), 0).takeBits(8) }];
    const hasStreams = endOfGap > endOfData && flags & (FLAG.forwardGap | FLAG.backwardGap);
    const [forward, backward] = [FLAG.forwardGap, FLAG.backwardGap].map((flag) =>
      hasStreams ? (flags & flag ? readGapStream(stream) : []) : plain,
    );
    writeGap(writer, endOfGap - endOfData, forward, backward);
    writer.position = endOfGap;
  }
  return trackOfCells(turnsOf(writer.cells));
}

export function parseIpf(file: Uint8Array): Disc {
  const images: Uint8Array[] = [];
  const dataByKey = new Map<number, Uint8Array>();
  let hasFlags = false;
  for (let at = 0; at + RECORD_HEADER_SIZE <= file.length; ) {
    const size = numberAt(file, at + 4);
    // A record's checksum is taken with its own place empty.
    const checksum = crc32(new Uint8Array(file.subarray(at, at + size)).fill(0, 8, RECORD_HEADER_SIZE));
    if (size < RECORD_HEADER_SIZE || checksum !== numberAt(file, at + 8)) throw damaged();
    const type = textOfBytes(file.subarray(at, at + 4));
    const record = file.subarray(at + RECORD_HEADER_SIZE, at + size);
    at += size;
    if (type === 'INFO') hasFlags = fieldOf(record, INFO.encoder) !== FIRST_ENCODER;
    if (type === 'IMGE') images.push(record);
    if (type !== 'DATA') continue;
    const data = file.subarray(at, at + fieldOf(record, DATA.size));
    if (crc32(data) !== fieldOf(record, DATA.checksum)) throw damaged();
    dataByKey.set(fieldOf(record, DATA.key), data);
    at += data.length;
  }
  if (images.length === 0 || images.length > 2 * MOST_CYLINDERS) throw damaged();
  const cylinders = Array.from({ length: MOST_CYLINDERS }, (): Track[] => []);
  for (const image of images) {
    const [cylinder, side] = [fieldOf(image, IMGE.cylinder), fieldOf(image, IMGE.side)];
    const data = dataByKey.get(fieldOf(image, IMGE.key));
    if (!data || cylinder >= MOST_CYLINDERS || side > 1) throw damaged();
    cylinders[cylinder][side] = trackOf(image, data, hasFlags);
  }
  return discOfCylinders(cylinders);
}
