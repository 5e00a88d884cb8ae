// The rarer archives are left to libarchive, which is large, and so is loaded only when one is met.
import type { ArchiveReader } from 'libarchive-wasm';
import { allowsWebAssembly, type WasmMemory, wasm } from '../../common/web-assembly.ts';
import { BadFileError } from '../bad-file.ts';
import { bytesOfText, textOfBytes } from '../byte-text.ts';
import { badFile } from '../problems.ts';
import { ARCHIVE_LIMITS, type ArchiveEntry, type Budget } from './entry.ts';

const SIGNATURES = [
  ['7z', /^7z\xbc\xaf\x27/],
  ['RAR', /^Rar!\cZ/],
  ['tar', /^.{257}ustar/s],
] as const;

/** The library's constants lie at the start of its memory. */
const CONSTANTS_SIZE = 0x40000;
/** Room for an archive, its dictionary and its largest file, in pages of 64 KB. */
const MOST_PAGES = 3 * ARCHIVE_LIMITS.megabytes * 16;

export function rarerFormatOf(bytes: Uint8Array): string | undefined {
  const start = textOfBytes(bytes.subarray(0, 262));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

export type RarerReader = (bytes: Uint8Array, format: string, budget: Budget) => ArchiveEntry[];

/** Their files are often packed as one stream, so all are unpacked together, and a fault in one is a fault of all. */
function entriesOf(reader: ArchiveReader, format: string, budget: Budget): ArchiveEntry[] {
  const entries: ArchiveEntry[] = [];
  for (const entry of reader.entries()) {
    const size = entry.getSize();
    budget.spend(format, size < 0 ? Infinity : size);
    if (entry.isEncrypted()) throw badFile('archive.locked', { format });
    if (entry.getFiletype() !== 'File') continue;
    // The library gives a * for a letter that it cannot convert, and nothing for a name that is not in Unicode.
    const path = entry.getPathname().replaceAll('*', '_') || '_';
    const bytes = new Uint8Array(entry.readData()?.buffer ?? new ArrayBuffer(0));
    if (bytes.length !== size) throw badFile('archive.damaged', { format });
    entries.push({ path, read: () => bytes });
  }
  // The library ends its list in the same way whether the archive ends or has a fault.
  if (reader.hasEncryptedData()) throw badFile('archive.locked', { format });
  if (reader.libarchive.error_string(reader.archive)) throw badFile('archive.damaged', { format });
  return entries;
}

/**
 * The library converts names to its C locale's character set, and so loses every accent. This build has no way to set
 * the locale, so the name of that character set is changed where it lies.
 */
function useUtf8(memory: Int8Array): void {
  const constants = new Uint8Array(memory.buffer, 0, CONSTANTS_SIZE);
  for (const { index } of textOfBytes(constants).matchAll(/ASCII\0/g)) constants.set(bytesOfText('UTF-8'), index);
}

/**
 * The library takes as much memory as a header asks for, which may be gigabytes. It has no limit to set, and does not
 * give its memory out, so no memory may grow far while `work` runs. Nothing else runs meanwhile.
 */
function withLimitedMemory<Result>(work: () => Result): Result {
  const prototype: WasmMemory = wasm?.Memory.prototype;
  const { grow } = prototype;
  prototype.grow = function (pages) {
    if (this.buffer.byteLength / 0x10000 + pages > MOST_PAGES) throw new RangeError('The memory is at its limit.');
    return grow.call(this, pages);
  };
  try {
    return work();
  } finally {
    prototype.grow = grow;
  }
}

/** `wasmUrl` is where a browser finds libarchive.wasm. Node finds it by itself. */
export async function loadRarerReader(wasmUrl?: string): Promise<RarerReader> {
  if (!allowsWebAssembly()) {
    return (_, format) => {
      throw badFile('archive.noWebAssembly', { format });
    };
  }
  const { ArchiveReader, libarchiveWasm } = await import('libarchive-wasm');
  const library = await libarchiveWasm(wasmUrl === undefined ? {} : { locateFile: () => wasmUrl });
  useUtf8(library.module.HEAP8);
  return (bytes, format, budget) => {
    try {
      const reader = new ArchiveReader(library, new Int8Array(bytes));
      try {
        return withLimitedMemory(() => entriesOf(reader, format, budget));
      } finally {
        // A ZIP may hold many archives, and each takes as large a dictionary as it asks for.
        reader.free();
      }
    } catch (error) {
      throw error instanceof BadFileError ? error : badFile('archive.damaged', { format });
    }
  };
}
