// Ramsoft's Compressed Square Wave, versions 1 and 2: the length of each pulse, in samples.
import { inflateUpTo } from '../archives/entry.ts';
import { hasTextAt } from '../byte-text.ts';
import type { Tape } from '../cdt/tape.ts';
import { LARGEST_FILE } from '../limits.ts';
import { readNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';
import { findRecords } from './find-records.ts';
import { EdgeList, LONGEST_RECORDING } from './signal.ts';
import { tapeOfSignal } from './tape-of-signal.ts';

const SIGNATURE = 'Compressed Square Wave\x1a';
const [VERSION_AT, RATE_AT] = [0x17, 0x19];
const [RUN_LENGTHS, ZLIB] = [1, 2];
const ZLIB_HEADER_SIZE = 2;

export const isCsw = (bytes: Uint8Array): boolean => hasTextAt(bytes, 0, SIGNATURE);

function headerOf(file: Uint8Array): { rate: number; packing: number; flags: number; size: number } {
  if (file[VERSION_AT] === 1)
    return { rate: readNumber(file, RATE_AT, 2), packing: file[0x1b], flags: file[0x1c], size: 0x20 };
  return { rate: readNumber(file, RATE_AT, 4), packing: file[0x21], flags: file[0x22], size: 0x34 + file[0x23] };
}

export function parseCsw(file: Uint8Array): Tape {
  const { rate, packing, flags, size } = headerOf(file);
  if (!(file.length > size)) throw badFile('tape.cutInHeader');
  const packed = file.subarray(size);
  const runs = packing === ZLIB ? inflateUpTo(packed.subarray(ZLIB_HEADER_SIZE), LARGEST_FILE) : packed;
  if (!runs || rate === 0 || (packing !== ZLIB && packing !== RUN_LENGTHS)) throw badFile('audio.damaged');
  const list = new EdgeList();
  for (let at = 0, samples = 0; at < runs.length; at += runs[at] ? 1 : 5) {
    samples += runs[at] || readNumber(runs, at + 1, 4);
    if (samples / rate > LONGEST_RECORDING) throw badFile('audio.tooLong');
    list.add(samples / rate);
  }
  const signal = list.finish(flags & 1);
  return tapeOfSignal(signal, findRecords(signal));
}
