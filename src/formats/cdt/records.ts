// The firmware's own tape format. A file is a series of blocks of up to 2 KB, each a header record and a data record.
// A record is a sync byte, segments of 256 bytes that each end in a CRC, and a trailer.

import { CRC_START, nextCrc } from '../../common/crc.ts';
import { textOfBytes } from '../byte-text.ts';
import { dataOf, type TapeBlock, TICKS_PER_SECOND, turboBlock } from './tape.ts';

export const HEADER_SYNC = 0x2c;
export const DATA_SYNC = 0x16;
export const SEGMENT_SIZE = 256;
export const TAPE_BLOCK_SIZE = 2048;
export const TAPE_NAME_LENGTH = 16;
export const TAPE_HEADER_SIZE = 64;
const LEADER_BITS = 2048;

export const CRC_SIZE = 2;
export const TRAILER_SIZE = 4;

/** Half of a zero bit, in microseconds, at SPEED WRITE 0 and 1. */
export const HALF_ZERO_AT_1000_BAUD = 333;
export const HALF_ZERO_AT_2000_BAUD = 167;

/** A segment's CRC is stored inverted, high byte first. */
function segmentCrc(segment: Uint8Array): number {
  return segment.reduce(nextCrc, CRC_START) ^ 0xffff;
}

/** Takes a segment with its CRC. */
export function isSoundSegment(bytes: Uint8Array): boolean {
  const isWhole = bytes.length === SEGMENT_SIZE + CRC_SIZE;
  return (
    isWhole && segmentCrc(bytes.subarray(0, SEGMENT_SIZE)) === ((bytes[SEGMENT_SIZE] << 8) | bytes[SEGMENT_SIZE + 1])
  );
}

export function recordBlock(sync: number, content: Uint8Array, halfZero: number, pauseMilliseconds: number): TapeBlock {
  const segments = Math.max(1, Math.ceil(content.length / SEGMENT_SIZE));
  const bytes = new Uint8Array(1 + segments * (SEGMENT_SIZE + CRC_SIZE) + TRAILER_SIZE);
  bytes[0] = sync;
  for (let index = 0; index < segments; index++) {
    const start = 1 + index * (SEGMENT_SIZE + CRC_SIZE);
    bytes.set(content.subarray(index * SEGMENT_SIZE, (index + 1) * SEGMENT_SIZE), start);
    const crc = segmentCrc(bytes.subarray(start, start + SEGMENT_SIZE));
    bytes.set([crc >> 8, crc & 0xff], start + SEGMENT_SIZE);
  }
  bytes.fill(0xff, -TRAILER_SIZE);
  const zeroPulse = Math.round((halfZero * TICKS_PER_SECOND) / 1e6);
  return turboBlock({
    leaderPulse: 2 * zeroPulse,
    leaderPulses: 2 * LEADER_BITS,
    syncPulses: [zeroPulse, zeroPulse],
    zeroPulse,
    onePulse: 2 * zeroPulse,
    bitsInLastByte: 8,
    pauseMilliseconds,
    bytes,
  });
}

export interface TapeRecord {
  readonly sync: number;
  /** Its segments, up to the first whose CRC is wrong. */
  readonly content: Uint8Array;
}

/** The firmware's record that a block holds, if it holds one. */
export function recordOf(block: TapeBlock): TapeRecord | undefined {
  const bytes = dataOf(block)?.bytes;
  if (!bytes) return undefined;
  const content = new Uint8Array(bytes.length);
  let length = 0;
  for (
    let start = 1;
    isSoundSegment(bytes.subarray(start, start + SEGMENT_SIZE + CRC_SIZE));
    start += SEGMENT_SIZE + CRC_SIZE
  ) {
    content.set(bytes.subarray(start, start + SEGMENT_SIZE), length);
    length += SEGMENT_SIZE;
  }
  return length > 0 ? { sync: bytes[0], content: content.subarray(0, length) } : undefined;
}

export const printable = (text: string): string => text.replace(/[^ -~\xa0-\xff]+/g, ' ').trim();

/** The name in a header record, without its padding. */
export function tapeNameOf(header: Uint8Array): string {
  return textOfBytes(header.subarray(0, TAPE_NAME_LENGTH)).replace(/[\0 ]+$/, '');
}
