// Takes the files out of an archive, and out of any archives inside it.
import { BadFileError, namingFile } from '../bad-file.ts';
import { badFile } from '../problems.ts';
import { type ArchiveEntry, Budget, nameOf } from './entry.ts';
import { isGzip, readGzip } from './gzip.ts';
import { type RarerReader, rarerFormatOf } from './libarchive.ts';
import { isZip, readZip } from './zip.ts';

export interface UnpackedFile {
  /** Inside the innermost archive. */
  readonly path: string;
  readonly name: string;
  /** The names of the archives that it came out of, from the inside. */
  readonly archives: readonly string[];
  /** Or why it could not be unpacked. */
  readonly bytes: Uint8Array | BadFileError;
}

const DEEPEST_ARCHIVE = 4;

export const isArchive = (bytes: Uint8Array): boolean => isZip(bytes) || isGzip(bytes) || !!rarerFormatOf(bytes);

export function attempt<Result>(action: () => Result): Result | BadFileError {
  try {
    return action();
  } catch (error) {
    if (error instanceof BadFileError) return error;
    throw error;
  }
}

/** macOS adds a resource fork beside each file. */
const isLitter = (path: string): boolean => path.startsWith('__MACOSX/') || nameOf(path).startsWith('._');

/** "Disc 2" comes before "Disc 10". It does without the host's locale, so that the order is the same everywhere. */
function compareNaturally(first: ArchiveEntry, second: ArchiveEntry): number {
  const [one, other] = [first, second].map(({ path }) =>
    path
      .toLowerCase()
      .replace(/(?:\.[^./]*)?(?:\.gz)?$/, '')
      .replace(/\d+/g, (digits) => digits.padStart(12, '0')),
  );
  return one < other ? -1 : Number(one > other);
}

/** In the order in which a person would put them. Without `readRarer`, an archive that needs it comes out as a file. */
export function unpack(name: string, bytes: Uint8Array, readRarer?: RarerReader): UnpackedFile[] {
  const budget = new Budget();
  function entriesOf(name: string, bytes: Uint8Array): ArchiveEntry[] | undefined {
    if (isZip(bytes)) return readZip(bytes, budget);
    if (isGzip(bytes)) return readGzip(bytes, name, budget);
    const format = rarerFormatOf(bytes);
    return format && readRarer ? readRarer(bytes, format, budget) : undefined;
  }
  function filesOf(path: string, read: () => Uint8Array, archives: readonly string[]): UnpackedFile[] {
    const file = { path, name: nameOf(path), archives };
    const bytes = attempt(read);
    if (bytes instanceof BadFileError || !isArchive(bytes)) return [{ ...file, bytes }];
    const entries = attempt(() =>
      namingFile(path, () => {
        if (archives.length === DEEPEST_ARCHIVE) throw badFile('archive.tooDeep', { most: DEEPEST_ARCHIVE });
        return entriesOf(path, bytes);
      }),
    );
    if (!Array.isArray(entries)) return [{ ...file, bytes: entries ?? bytes }];
    return entries
      .filter((entry) => !isLitter(entry.path))
      .sort(compareNaturally)
      .flatMap((entry) => filesOf(entry.path, entry.read, [path, ...archives]));
  }
  return filesOf(name, () => bytes, []);
}
