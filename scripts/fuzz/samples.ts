// Sound files in the formats that Patatrac reads but does not write, for the fuzzer and the tests to start from.
import { zlibSync } from 'fflate';
import { crc32 } from '../../src/formats/archives/entry.ts';
import { bytesOfText } from '../../src/formats/byte-text.ts';
import { lengthOfPulse, levelOfPulse, pulsesOf } from '../../src/formats/cdt/pulses.ts';
import { type Tape, TICKS_PER_SECOND } from '../../src/formats/cdt/tape.ts';
import { concatenate, readNumber, writeNumber } from '../../src/formats/little-endian.ts';
import { crcOfField, MARK } from '../../src/formats/mfm/cells.ts';

const CSW_RATE = 44_100;

export function cswOf(tape: Tape, version: 1 | 2): Uint8Array {
  const edges: number[] = [];
  let [ticks, level] = [0, 0];
  for (const pulse of tape.blocks.flatMap((block) => [...pulsesOf(block)])) {
    if (levelOfPulse(pulse, level) !== level && ticks > 0)
      edges.push(Math.round((ticks * CSW_RATE) / TICKS_PER_SECOND));
    level = levelOfPulse(pulse, level);
    ticks += lengthOfPulse(pulse);
  }
  const lengths = edges.map((edge, index) => edge - (edges[index - 1] ?? 0));
  const runs = Uint8Array.from(
    lengths.flatMap((length) => (length < 256 ? length : [0, length, length >> 8, length >> 16, 0])),
  );
  const header = new Uint8Array(version === 1 ? 0x20 : 0x34);
  header.set([...bytesOfText('Compressed Square Wave\x1a'), version]);
  writeNumber(header, 0x19, 2, CSW_RATE);
  header.set([version, 1], version === 1 ? 0x1b : 0x21);
  return concatenate([header, version === 1 ? runs : zlibSync(runs)]);
}

const bigEndian = (...words: number[]): Uint8Array =>
  Uint8Array.from(words.flatMap((word) => [word >>> 24, word >> 16, word >> 8, word]));

const record = (type: string, ...fields: number[]): Uint8Array =>
  concatenate([bytesOfText(type), bigEndian(12 + 4 * fields.length, 0, ...fields)]);

/** Gives each record of an IPF its right checksums, so that damage gets past them. */
export function withIpfChecksums(file: Uint8Array): Uint8Array {
  const wordAt = (at: number): number => readNumber(file.slice(at, at + 4).reverse(), 0, 4);
  for (let at = 0; wordAt(at + 4) >= 12 && at + Math.max(wordAt(at + 4), 28) <= file.length; ) {
    const end = at + wordAt(at + 4);
    const extra = file[at] === 'D'.charCodeAt(0) ? wordAt(at + 12) : 0;
    if (extra > 0) file.set(bigEndian(crc32(file.subarray(end, end + extra))), at + 20);
    file.set(bigEndian(crc32(file.fill(0, at + 8, at + 12).subarray(at, end))), at + 8);
    at = end + extra;
  }
  return file;
}

/** A 7z with its list of files changed, and the checksums that guard that list made right again. */
export function with7zHeader(file: Uint8Array, change: (header: Uint8Array) => Uint8Array): Uint8Array {
  const start = 32 + readNumber(file, 12, 4);
  const header = change(Uint8Array.from(file.subarray(start)));
  const changed = concatenate([file.subarray(0, start), header]);
  writeNumber(changed, 20, 4, header.length);
  writeNumber(changed, 28, 4, crc32(header));
  writeNumber(changed, 8, 4, crc32(changed.subarray(12, 32)));
  return changed;
}

/** One track with a sector of 512 bytes for each of `contents`. A content that is shorter goes on as weak bits. */
export function ipfOf(contents: readonly Uint8Array[]): Uint8Array {
  const element = (type: number, size: number, bytes: Iterable<number> = []): number[] => [
    0x40 | type,
    size >> 8,
    size,
    ...bytes,
  ];
  const data = (bytes: number[]): number[] => element(2, bytes.length, bytes);
  const withCrc = (bytes: number[]): number[] => [...bytes, crcOfField(bytes) >> 8, crcOfField(bytes) & 0xff];
  const sync = element(1, 6, [0x44, 0x89, 0x44, 0x89, 0x44, 0x89]);
  const streams = contents.map((content, index) => [
    ...[
      ...sync,
      ...data([...withCrc([MARK.id, 0, 0, 0xc1 + index, 2]), ...Array(22).fill(0x4e), ...Array(12).fill(0)]),
    ],
    ...[...sync, ...data(withCrc([MARK.data, ...content])), ...element(5, 512 - content.length), 0],
  ]);
  const gaps = [0x22, 8, 0x4e, 0, 0x22, 8, 0x4e, 0x21, 96, 0x22, 8, 0, 0];
  const [dataCells, gapCells] = [16 * (44 + 518), 16 * 90];
  let at = 32 * contents.length + gaps.length;
  const blocks = streams.map(({ length }) => {
    at += length;
    return bigEndian(dataCells, gapCells, 32 * contents.length, 1, 1, 3, 0, at - length);
  });
  const extra = concatenate([...blocks, Uint8Array.from([...gaps, ...streams.flat()])]);
  return withIpfChecksums(
    concatenate([
      record('CAPS'),
      record('INFO', 1, 2, ...Array(19).fill(0)),
      record('IMGE', 0, 0, 2, 1, 12_500, 300, 2400, 0, 0, 100_000, contents.length, 0, 0, 1, 0, 0, 0),
      record('DATA', extra.length, 8 * extra.length, 0, 1),
      extra,
    ]),
  );
}
