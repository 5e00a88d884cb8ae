import { type UnzipFileInfo, unzipSync } from 'fflate';
import { BadFileError } from './bad-file.ts';
import { hasTextAt } from './byte-text.ts';
import { badFile } from './problems.ts';

export interface ZipEntry {
  /** The file's name, without its folders. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const MAX_ZIP_FILES = 4096;
const MAX_ZIP_MEGABYTES = 128;

const STORED = 0;
const DEFLATED = 8;

export function isZip(bytes: Uint8Array): boolean {
  return hasTextAt(bytes, 0, 'PK\x03\x04') || hasTextAt(bytes, 0, 'PK\x05\x06');
}

/** The files of an archive, in the order a person would put them: "Disc 2" before "Disc 10". */
export function readZip(bytes: Uint8Array): ZipEntry[] {
  if (hasTextAt(bytes, 0, 'PK\x03\x04') && bytes[6] & 1) throw badFile('archive.locked', { format: 'ZIP' });
  try {
    // The first pass reads only the directory, so that an archive past the limits is refused before any unpacking.
    unzipSync(bytes, { filter: limitChecker() });
    return Object.entries(unzipSync(bytes, { filter: isContent }))
      .sort(([first], [second]) => compareNaturally(first, second))
      .map(([path, content]) => ({ name: nameOf(path), bytes: content }));
  } catch (error) {
    throw error instanceof BadFileError ? error : badFile('archive.damaged', { format: 'ZIP' });
  }
}

function limitChecker(): (file: UnzipFileInfo) => false {
  let files = 0;
  let size = 0;
  return (file) => {
    if (++files > MAX_ZIP_FILES) throw badFile('archive.tooManyFiles', { format: 'ZIP', most: MAX_ZIP_FILES });
    if (!isContent(file)) return false;
    size += Math.max(file.originalSize, file.size);
    if (size > MAX_ZIP_MEGABYTES * 2 ** 20) {
      throw badFile('archive.tooLarge', { format: 'ZIP', megabytes: MAX_ZIP_MEGABYTES });
    }
    if (file.compression !== STORED && file.compression !== DEFLATED) {
      throw badFile('archive.unknownMethod', { format: 'ZIP', name: nameOf(file.name) });
    }
    return false;
  };
}

/** Not a folder, an empty file, or the resource fork that macOS adds beside each file. */
function isContent(file: UnzipFileInfo): boolean {
  return file.originalSize > 0 && !file.name.startsWith('__MACOSX/') && !nameOf(file.name).startsWith('._');
}

function nameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Does without the host's locale, so that the order is the same everywhere. */
function compareNaturally(first: string, second: string): number {
  const [one, other] = [first, second].map((path) =>
    path
      .toLowerCase()
      .replace(/\.[^./]*$/, '')
      .replace(/\d+/g, (digits) => digits.padStart(12, '0')),
  );
  return one < other ? -1 : Number(one > other);
}
