// What the readers of all kinds of archive share.
import crc from 'crc-32';
import { Inflate } from 'fflate';
import { concatenate } from '../little-endian.ts';
import { badFile } from '../problems.ts';

export interface ArchiveEntry {
  /** With its folders, which / divides. */
  readonly path: string;
  /** Unpacks it, and checks its checksum. A fault here is the entry's own, and the others may be sound. */
  read(): Uint8Array;
}

export interface ArchiveLimits {
  readonly files: number;
  /** Unpacked. */
  readonly megabytes: number;
}

export const ARCHIVE_LIMITS: ArchiveLimits = { files: 4096, megabytes: 128 };

/** Counts files against the limits. One budget serves an archive and all those inside it. */
export class Budget {
  private readonly limits: ArchiveLimits;
  private files = 0;
  private size = 0;

  constructor(limits = ARCHIVE_LIMITS) {
    this.limits = limits;
  }

  spend(format: string, size: number): void {
    const { files, megabytes } = this.limits;
    this.size += size;
    if (++this.files > files) throw badFile('archive.tooManyFiles', { format, most: files });
    if (this.size > megabytes * 2 ** 20) throw badFile('archive.tooLarge', { format, megabytes });
  }
}

export const crc32 = (bytes: Uint8Array): number => crc.buf(bytes) >>> 0;

export const nameOf = (path: string): string => path.replace(/^.*[/\\]/s, '');

/** Deflate packs a thousand to one at most, so one step cannot give much more than 16 MB. */
const PACKED_STEP = 0x4000;

/** Gives undefined if the data is damaged. It stops as soon as there are more than `most` bytes. */
export function inflateUpTo(packed: Uint8Array, most: number): Uint8Array | undefined {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  try {
    for (let at = 0; at < packed.length && size <= most; at += PACKED_STEP) {
      inflater.push(packed.subarray(at, at + PACKED_STEP), at + PACKED_STEP >= packed.length);
    }
  } catch {
    return undefined;
  }
  return size <= most ? concatenate(pieces) : undefined;
}
