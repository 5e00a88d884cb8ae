// CP/M's directory: an entry of 32 bytes for each 16 KB extent of a file.

import { textOfBytes } from '../byte-text.ts';
import type { DiscFormat } from './formats.ts';
import { NAME_LENGTH } from './names.ts';

export const ENTRY_SIZE = 32;
export const ENTRY = {
  user: 0,
  name: 1,
  readOnly: 9,
  hidden: 10,
  extent: 12,
  module: 14,
  records: 15,
  blocks: 16,
} as const;
export const EXTENT_SIZE = 0x4000;
export const RECORDS_IN_EXTENT = 128;
export const EXTENTS_IN_MODULE = 32;
export const LAST_USER = 15;

/** The top bit of each character of a name is an attribute. */
const ATTRIBUTE = 0x80;

export function storedNameOf(entry: Uint8Array): string {
  return textOfBytes(entry.subarray(ENTRY.name, ENTRY.name + NAME_LENGTH).map((byte) => byte & ~ATTRIBUTE));
}

/** The number of the last extent that the entry covers. Only a disc of over 512 KB needs the byte for the module. */
export function extentOf(entry: Uint8Array, { blocks, blockSize }: DiscFormat): number {
  const hasModules = blocks * blockSize > EXTENTS_IN_MODULE * EXTENT_SIZE;
  return entry[ENTRY.extent] + (hasModules ? (entry[ENTRY.module] & 0x3f) * EXTENTS_IN_MODULE : 0);
}

/** CP/M Plus keeps the disc's name, and the dates of files, in entries of users 32 and 33. */
export const isLabel = (entry: Uint8Array): boolean => entry[ENTRY.user] === 32 || entry[ENTRY.user] === 33;

export function isReadOnly(entry: Uint8Array): boolean {
  return (entry[ENTRY.readOnly] & ATTRIBUTE) !== 0;
}

export function isHidden(entry: Uint8Array): boolean {
  return (entry[ENTRY.hidden] & ATTRIBUTE) !== 0;
}
