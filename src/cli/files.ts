import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { BadFileError } from '../formats/bad-file.ts';
import { LARGEST_FILE, tooLarge } from '../formats/limits.ts';
import { concatenate } from '../formats/little-endian.ts';
import { BASIC_FILE } from './products.ts';
import { UsageError } from './usage-error.ts';
import { writeOutput as write } from './write-output.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'its file system is read-only',
  ENOSPC: 'the disk is full',
};

/** The system's refusal, as one clear sentence. */
export function fileError(action: string, path: string, error: unknown): BadFileError {
  if (error instanceof BadFileError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new BadFileError(`Cannot ${action} ${path}: ${CAUSES[code] ?? message}.`);
}

/** A pipe does not tell its size, so the limit is also checked on the way. */
function readAll(descriptor: number, path: string): Uint8Array {
  const pieces: Uint8Array[] = [];
  const stated = fstatSync(descriptor).size;
  for (let size = 0; Math.max(size, stated) <= LARGEST_FILE; ) {
    const piece = new Uint8Array(stated > size ? stated - size : 0x10000);
    const length = readSync(descriptor, piece);
    if (length === 0) return pieces.length === 1 && size === stated ? pieces[0] : concatenate(pieces);
    pieces.push(piece.subarray(0, length));
    size += length;
  }
  throw tooLarge(path);
}

function withDescriptor(path: string, read: (descriptor: number) => Uint8Array): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    return read(descriptor);
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export const readInput = (path: string): Uint8Array => withDescriptor(path, (descriptor) => readAll(descriptor, path));

/** No more than `most` bytes of a plain file. */
export function readStart(path: string, most: number): Uint8Array {
  return withDescriptor(path, (descriptor) => {
    const bytes = new Uint8Array(Math.min(fstatSync(descriptor).size, most));
    return bytes.subarray(0, readSync(descriptor, bytes));
  });
}

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export const isFile = (path: string): boolean => existsSync(path) && !statSync(path).isDirectory();

export function refuseToOverwrite(inputs: readonly string[], output: string): void {
  if (inputs.some((input) => isSameFile(input, output))) {
    throw new UsageError(`${output} is an input, and inputs are never changed: choose another name.`);
  }
}

export function isSameFile(first: string, second: string): boolean {
  try {
    const [one, other] = [statSync(first), statSync(second)];
    return one.isFile() && one.dev === other.dev && one.ino === other.ino;
  } catch {
    return false;
  }
}

export function writeOutput(path: string, bytes: Uint8Array): void {
  write(path, bytes, { product: BASIC_FILE });
}
