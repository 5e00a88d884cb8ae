// Files on a disc, from the host's side. A file's bytes include its header, if it has one.

import { bytesOfText } from '../byte-text.ts';
import type { Disc } from '../dsk/disc.ts';
import { writeNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';
import {
  ENTRY,
  EXTENT_SIZE,
  EXTENTS_IN_MODULE,
  extentOf,
  isHidden,
  isLabel,
  isReadOnly,
  RECORDS_IN_EXTENT,
  storedNameOf,
} from './directory.ts';
import { blockNumberSize, type DiscFormat, FILLER, isAmsdosFormat, RECORD_SIZE, SECTOR_SIZE } from './formats.ts';
import { isValidName, joinName, paddedName } from './names.ts';
import { recognise } from './recognise.ts';
import { Volume } from './volume.ts';

export const END_OF_TEXT = 0x1a;

/** A disc whose format the user has named, so that it need not be recognised. */
export interface FormattedDisc extends Disc {
  readonly format?: DiscFormat;
}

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

/** A catalogue can be shown on a best guess. Bytes are given only if no other format would give other ones. */
function volumeOf(disc: FormattedDisc, purpose: 'list' | 'read' | 'write'): Volume {
  if (disc.format) return new Volume(disc, disc.format);
  const recognition = recognise(disc);
  if (!recognition) throw badFile('disc.noDirectory');
  const { format, rivals, isGarbled } = recognition;
  if (purpose !== 'list' && rivals.length > 0) {
    throw badFile('disc.formatInDoubt', {
      formats: [...new Set([format, ...rivals].map(({ name }) => name))].join(', '),
    });
  }
  if (purpose === 'write' && isGarbled) throw badFile('disc.garbled');
  return new Volume(disc, format);
}

/** AMSDOS takes a label for a file, and keeps clear of whatever blocks it seems to have. */
const isInUse = (volume: Volume, entry: Uint8Array): boolean =>
  entry[ENTRY.user] !== FILLER && (isAmsdosFormat(volume.format) || !isLabel(entry));

/** In directory order. */
export function listFiles(disc: FormattedDisc): DiscFile[] {
  const volume = volumeOf(disc, 'list');
  const directory = volume.readDirectory();
  const files = new Map<string, DiscFile>();
  for (const entry of directory) {
    const [user, name] = [entry[ENTRY.user], storedNameOf(entry)];
    if (!isInUse(volume, entry) || files.has(`${user}:${name}`)) continue;
    const extents = extentsOf(directory, name, user);
    const blocks = extents.flatMap((extent) => volume.blocksOf(extent)).filter((block) => block !== 0);
    const kilobytes = (blocks.length * volume.format.blockSize) / 1024;
    const [readOnly, hidden] = [isReadOnly(extents[0]), isHidden(extents[0])];
    files.set(`${user}:${name}`, { name: joinName(name), user, readOnly, hidden, kilobytes });
  }
  return [...files.values()];
}

export function freeKilobytes(disc: FormattedDisc): number {
  const volume = volumeOf(disc, 'list');
  return (freeBlocks(volume, volume.readDirectory()).length * volume.format.blockSize) / 1024;
}

/** Whole records of 128 bytes, as the directory knows no finer length. `limit` saves reading all of a long file. */
export function readFile(disc: FormattedDisc, name: string, user = 0, limit = Infinity): Uint8Array {
  const volume = volumeOf(disc, 'read');
  const { blockSize, extentsInEntry } = volume.format;
  const entrySize = extentsInEntry * EXTENT_SIZE;
  const extents = findFile(volume.readDirectory(), name, user);
  const last = extents[extents.length - 1];
  const numberOf = (entry: Uint8Array): number => extentOf(entry, volume.format);
  const size = numberOf(last) * EXTENT_SIZE + Math.min(last[ENTRY.records], RECORDS_IN_EXTENT) * RECORD_SIZE;
  const bytes = new Uint8Array(Math.min(size, limit));
  for (let start = 0; start < bytes.length; start += entrySize) {
    const entry = extents.find((one) => Math.floor(numberOf(one) / extentsInEntry) === start / entrySize);
    const blocks = entry ? volume.blocksOf(entry) : [];
    for (let offset = 0; offset < Math.min(entrySize, bytes.length - start); offset += SECTOR_SIZE) {
      const block = blocks[Math.floor(offset / blockSize)];
      if (!block) continue;
      const sector = volume.readSector(block, offset % blockSize);
      if (!sector) throw badFile('disc.partMissing', { name });
      bytes.set(sector.subarray(0, bytes.length - start - offset), start + offset);
    }
  }
  return bytes;
}

/** The disc with this file on it, in place of any of the same name. */
export function writeFile(disc: FormattedDisc, name: string, bytes: Uint8Array, user = 0): FormattedDisc {
  if (!isValidName(name.toUpperCase())) throw badFile('disc.badName', { name });
  const volume = volumeOf(disc, 'write');
  const { blockSize, extentsInEntry } = volume.format;
  const directory = volume.readDirectory();
  for (const entry of extentsOf(directory, paddedName(name), user)) entry[ENTRY.user] = FILLER;

  const blocks = freeBlocks(volume, directory);
  const [needed, free] = [Math.ceil(bytes.length / blockSize), blocks.length].map(
    (count) => (count * blockSize) / 1024,
  );
  if (needed > free) throw badFile('disc.full', { name, needed, free });
  const padded = new Uint8Array(Math.ceil(bytes.length / RECORD_SIZE) * RECORD_SIZE).fill(END_OF_TEXT);
  padded.set(bytes);
  const entrySize = extentsInEntry * EXTENT_SIZE;
  const numberSize = blockNumberSize(volume.format.blocks);
  for (let start = 0; start === 0 || start < padded.length; start += entrySize) {
    const entry = directory.find((candidate) => candidate[ENTRY.user] === FILLER);
    if (!entry) throw badFile('disc.directoryFull', { name });
    const end = Math.min(start + entrySize, padded.length);
    // An entry gives the number of the last extent that it covers, and the records in that one.
    const extent = Math.max(0, Math.ceil(end / EXTENT_SIZE) - 1);
    entry.fill(0).set(bytesOfText(paddedName(name)), ENTRY.name);
    entry[ENTRY.user] = user;
    entry[ENTRY.extent] = extent % EXTENTS_IN_MODULE;
    entry[ENTRY.module] = Math.floor(extent / EXTENTS_IN_MODULE);
    entry[ENTRY.records] = (end - extent * EXTENT_SIZE) / RECORD_SIZE;
    for (let offset = start; offset < end; offset += blockSize) {
      const block = blocks[offset / blockSize];
      writeNumber(entry, ENTRY.blocks + ((offset - start) / blockSize) * numberSize, numberSize, block);
      volume.writeBlock(block, padded.subarray(offset));
    }
  }
  volume.writeDirectory(directory);
  return { ...disc, ...volume.disc };
}

export function eraseFile(disc: FormattedDisc, name: string, user = 0): FormattedDisc {
  const volume = volumeOf(disc, 'write');
  const directory = volume.readDirectory();
  for (const entry of findFile(directory, name, user)) entry[ENTRY.user] = FILLER;
  volume.writeDirectory(directory);
  return { ...disc, ...volume.disc };
}

/** Whether a disc holds nothing but what its directory tells of: no boot sector, and no tracks for a loader. */
export function holdsOnlyFiles(disc: Disc): boolean {
  const recognition = recognise(disc);
  if (!recognition || recognition.isGarbled || recognition.rivals.length > 0) return false;
  const volume = new Volume(disc, recognition.format);
  const named = volume.readDirectory().flatMap((entry) => volume.blocksOf(entry));
  const accounted = new Set<unknown>();
  for (const block of new Set([...Array(volume.directoryBlocks).keys(), ...named])) {
    for (let at = 0; at < volume.format.blockSize; at += SECTOR_SIZE) accounted.add(volume.sectorAt(block, at));
  }
  // The first 16 bytes of a PCW's disc only describe its format.
  const isBlank = (data: Uint8Array): boolean => data.every((byte, at) => byte === FILLER || at < 16);
  return disc.tracks.every(({ sectors }) => sectors.every((sector) => accounted.has(sector) || isBlank(sector.data)));
}

function extentsOf(directory: Uint8Array[], storedName: string, user: number): Uint8Array[] {
  const placeOf = (entry: Uint8Array): number => entry[ENTRY.module] * 256 + entry[ENTRY.extent];
  return directory
    .filter((entry) => entry[ENTRY.user] === user && storedNameOf(entry) === storedName)
    .sort((first, second) => placeOf(first) - placeOf(second));
}

/** By the name just as `listFiles` gives it, or else in capitals. */
function findFile(directory: Uint8Array[], name: string, user: number): Uint8Array[] {
  const exact = directory.find((entry) => entry[ENTRY.user] === user && joinName(storedNameOf(entry)) === name);
  const typed = isValidName(name.toUpperCase()) ? paddedName(name) : '';
  const extents = extentsOf(directory, exact ? storedNameOf(exact) : typed, user);
  if (extents.length === 0) throw badFile('disc.noSuchFile', { name });
  return extents;
}

function freeBlocks(volume: Volume, directory: Uint8Array[]): number[] {
  const used = new Set(directory.filter((entry) => isInUse(volume, entry)).flatMap((entry) => volume.blocksOf(entry)));
  const blocks = Array.from({ length: volume.format.blocks }, (_, block) => block).slice(volume.directoryBlocks);
  return blocks.filter((block) => !used.has(block) && volume.hasBlock(block));
}
