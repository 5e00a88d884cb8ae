import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { BadFileError } from '../formats/bad-file.ts';
import { checkSize } from '../formats/limits.ts';
import { concatenate } from '../formats/little-endian.ts';

const PIECE_SIZE = 0x10000;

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
function readAll(descriptor: number, path: string, largest: number | undefined): Uint8Array {
  const stated = fstatSync(descriptor).size;
  const start = new Uint8Array(PIECE_SIZE);
  let size = readSync(descriptor, start);
  const check = (size: number): void => {
    if (largest === undefined) checkSize(path, start, size);
    else if (size > largest) throw new BadFileError(`${path} is over ${largest >> 20} MB.`);
  };
  check(stated);
  let bytes: Uint8Array = new Uint8Array(Math.max(stated, size) + PIECE_SIZE);
  bytes.set(start);
  for (let length = size; length > 0; size += length) {
    check(size);
    if (size === bytes.length) bytes = concatenate([bytes, new Uint8Array(size)]);
    length = readSync(descriptor, bytes.subarray(size));
  }
  return bytes.subarray(0, size);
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

/** `largest` is for what is not a CPC file, and so has a limit of its own. */
export const readInput = (path: string, largest?: number): Uint8Array =>
  withDescriptor(path, (descriptor) => readAll(descriptor, path, largest));

/** No more than `most` bytes of a plain file. */
export function readStart(path: string, most: number): Uint8Array {
  return withDescriptor(path, (descriptor) => {
    const bytes = new Uint8Array(Math.min(fstatSync(descriptor).size, most));
    return bytes.subarray(0, readSync(descriptor, bytes));
  });
}

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export const isFile = (path: string): boolean => existsSync(path) && !statSync(path).isDirectory();

export function isSameFile(first: string, second: string): boolean {
  try {
    const [one, other] = [statSync(first), statSync(second)];
    return one.isFile() && one.dev === other.dev && one.ino === other.ino;
  } catch {
    return false;
  }
}
