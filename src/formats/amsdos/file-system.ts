// Files on a disc, from the host's side. A file's bytes include its header, if it has one.

import { bytesOfText } from '../byte-text.ts';
import type { Disc } from '../dsk/disc.ts';
import { badFile } from '../problems.ts';
import { BLOCKS_IN_ENTRY, ENTRY, isHidden, isReadOnly, RECORDS_IN_EXTENT, storedNameOf } from './directory.ts';
import {
  BLOCK_SIZE,
  type BlankDiscOptions,
  blankDisc,
  DIRECTORY_BLOCKS,
  FILLER,
  RECORD_SIZE,
  SECTOR_SIZE,
} from './formats.ts';
import { isValidName, joinName, paddedName } from './names.ts';
import { Volume } from './volume.ts';

export const END_OF_TEXT = 0x1a;

const EXTENT_SIZE = BLOCKS_IN_ENTRY * BLOCK_SIZE;

export interface DiscFile {
  /** As NAME.EXT, or NAME alone. A decorated catalogue has names with any characters at all. */
  readonly name: string;
  readonly user: number;
  readonly readOnly: boolean;
  readonly hidden: boolean;
  readonly kilobytes: number;
}

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** In directory order. */
export function listFiles(disc: Disc): DiscFile[] {
  const directory = new Volume(disc).readDirectory();
  const files = new Map<string, DiscFile>();
  for (const entry of directory) {
    const [user, name] = [entry[ENTRY.user], storedNameOf(entry)];
    if (user === FILLER || files.has(`${user}:${name}`)) continue;
    const extents = extentsOf(directory, name, user);
    const kilobytes = extents.flatMap(blocksOf).length;
    const [readOnly, hidden] = [isReadOnly(extents[0]), isHidden(extents[0])];
    files.set(`${user}:${name}`, { name: joinName(name), user, readOnly, hidden, kilobytes });
  }
  return [...files.values()];
}

export function freeKilobytes(disc: Disc): number {
  const volume = new Volume(disc);
  return freeBlocks(volume, volume.readDirectory()).length;
}

/** Whole records of 128 bytes, as the directory knows no finer length. `limit` saves reading all of a long file. */
export function readFile(disc: Disc, name: string, user = 0, limit = Infinity): Uint8Array {
  const volume = new Volume(disc);
  const extents = findFile(volume.readDirectory(), name, user);
  const last = extents[extents.length - 1];
  const size = last[ENTRY.extent] * EXTENT_SIZE + Math.min(last[ENTRY.records], RECORDS_IN_EXTENT) * RECORD_SIZE;
  const bytes = new Uint8Array(Math.min(size, limit));
  for (let offset = 0; offset < bytes.length; offset += SECTOR_SIZE) {
    const extent = extents.find((entry) => entry[ENTRY.extent] === Math.floor(offset / EXTENT_SIZE));
    const block = extent?.[ENTRY.blocks + Math.floor((offset % EXTENT_SIZE) / BLOCK_SIZE)];
    if (!block) continue;
    const sector = volume.readSector((block * BLOCK_SIZE + (offset % BLOCK_SIZE)) / SECTOR_SIZE);
    if (!sector) throw badFile('disc.partMissing', { name });
    bytes.set(sector.subarray(0, bytes.length - offset), offset);
  }
  return bytes;
}

/** The disc with this file on it, in place of any of the same name. */
export function writeFile(disc: Disc, name: string, bytes: Uint8Array, user = 0): Disc {
  if (!isValidName(name.toUpperCase())) {
    throw badFile('disc.badName', { name });
  }
  const volume = new Volume(disc);
  const directory = volume.readDirectory();
  for (const entry of extentsOf(directory, paddedName(name), user)) entry[ENTRY.user] = FILLER;

  const blocks = freeBlocks(volume, directory);
  const blocksNeeded = Math.ceil(bytes.length / BLOCK_SIZE);
  if (blocksNeeded > blocks.length) {
    throw badFile('disc.full', { name, needed: blocksNeeded, free: blocks.length });
  }
  const padded = new Uint8Array(Math.ceil(bytes.length / RECORD_SIZE) * RECORD_SIZE).fill(END_OF_TEXT);
  padded.set(bytes);
  for (let extent = 0; extent === 0 || extent * EXTENT_SIZE < padded.length; extent++) {
    const entry = directory.find((candidate) => candidate[ENTRY.user] === FILLER);
    if (!entry) throw badFile('disc.directoryFull', { name });
    const content = padded.subarray(extent * EXTENT_SIZE, (extent + 1) * EXTENT_SIZE);
    entry.fill(0).set(bytesOfText(paddedName(name)), ENTRY.name);
    entry[ENTRY.user] = user;
    entry[ENTRY.extent] = extent;
    entry[ENTRY.records] = content.length / RECORD_SIZE;
    for (let index = 0; index * BLOCK_SIZE < content.length; index++) {
      const block = blocks[extent * BLOCKS_IN_ENTRY + index];
      entry[ENTRY.blocks + index] = block;
      volume.writeBlock(block, content.subarray(index * BLOCK_SIZE));
    }
  }
  volume.writeDirectory(directory);
  return volume.disc;
}

export function eraseFile(disc: Disc, name: string, user = 0): Disc {
  const volume = new Volume(disc);
  const directory = volume.readDirectory();
  for (const entry of findFile(directory, name, user)) entry[ENTRY.user] = FILLER;
  volume.writeDirectory(directory);
  return volume.disc;
}

export function buildDisc(files: readonly NamedFile[], options?: BlankDiscOptions): Disc {
  return files.reduce((disc, file) => writeFile(disc, file.name, file.bytes), blankDisc(options));
}

function extentsOf(directory: Uint8Array[], storedName: string, user: number): Uint8Array[] {
  return directory
    .filter((entry) => entry[ENTRY.user] === user && storedNameOf(entry) === storedName)
    .sort((first, second) => first[ENTRY.extent] - second[ENTRY.extent]);
}

/** By the name just as `listFiles` gives it, or else in capitals. */
function findFile(directory: Uint8Array[], name: string, user: number): Uint8Array[] {
  const exact = directory.find((entry) => entry[ENTRY.user] === user && joinName(storedNameOf(entry)) === name);
  const typed = isValidName(name.toUpperCase()) ? paddedName(name) : '';
  const extents = extentsOf(directory, exact ? storedNameOf(exact) : typed, user);
  if (extents.length === 0) throw badFile('disc.noSuchFile', { name });
  return extents;
}

function blocksOf(entry: Uint8Array): number[] {
  return [...entry.subarray(ENTRY.blocks)].filter((block) => block !== 0);
}

function freeBlocks(volume: Volume, directory: Uint8Array[]): number[] {
  const used = new Set(directory.filter((entry) => entry[ENTRY.user] !== FILLER).flatMap(blocksOf));
  const blocks = Array.from({ length: volume.format.blocks }, (_, block) => block).slice(DIRECTORY_BLOCKS);
  return blocks.filter((block) => !used.has(block) && volume.hasBlock(block));
}
