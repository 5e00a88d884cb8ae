// One file packed by gzip, after RFC 1952. fflate would unpack it, but without looking at its checksum.
import { hasTextAt } from '../byte-text.ts';
import { readNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';
import { type ArchiveEntry, type Budget, crc32, inflateUpTo, nameOf } from './entry.ts';

const format = 'gzip';
const [HEADER_SIZE, TRAILER_SIZE] = [10, 8];
const HAS = { headerChecksum: 0x02, extra: 0x04, name: 0x08, comment: 0x10 };
/** Deflate cannot pack more tightly than this. */
const BEST_RATIO = 1032;

export const isGzip = (bytes: Uint8Array): boolean => hasTextAt(bytes, 0, '\x1f\x8b\x08');

function startOfData(file: Uint8Array): number {
  const flags = file[3];
  let at = HEADER_SIZE;
  if (flags & HAS.extra) at += 2 + readNumber(file, at, 2);
  for (const text of [HAS.name, HAS.comment]) if (flags & text) at = file.indexOf(0, at) + 1 || file.length;
  return flags & HAS.headerChecksum ? at + 2 : at;
}

/** The file inside takes the name of the whole, without its .gz. */
export function readGzip(file: Uint8Array, name: string, budget: Budget): ArchiveEntry[] {
  const [checksum, size] = [8, 4].map((back) => readNumber(file, file.length - back, 4));
  // In a file that is cut short, any bytes at all stand where the size should be.
  if (size > file.length * BEST_RATIO) throw badFile('archive.damaged', { format });
  budget.spend(format, size);
  const bytes = inflateUpTo(file.subarray(startOfData(file), -TRAILER_SIZE), size);
  if (bytes?.length !== size || crc32(bytes) !== checksum) throw badFile('archive.damaged', { format });
  return [{ path: nameOf(name).replace(/\.gz$/i, ''), read: () => bytes }];
}
