// The files, bundled programs, keys and ROMs that a run is given.
import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { strFromU8 } from 'fflate';
import { CATALOGUE } from '../cartridges/catalogue.ts';
import {
  type CodeMedia,
  type FileMedia,
  identify,
  type Media,
  readMedia,
  systemCartridgeOf,
} from '../emulator/media.ts';
import type { Addresses } from '../emulator/media-file.ts';
import { PROGRAMS } from '../emulator/programs.ts';
import { SHELF } from '../emulator/shelf.ts';
import type { RomImage } from '../emulator/user-roms.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { decodeText } from '../listing/decode.ts';
import { fileError, isFile, isFolder, readInput } from './files.ts';
import { packagePath } from './package-files.ts';

/** A file wins over a bundled program of the same name. */
export const isBundled = (name: string): boolean => !isFile(name) && PROGRAMS.some((program) => program.name === name);

export const isSource = (path: string): boolean => /\.(?:asm|z80|s)$/i.test(path);

/** Lists from Windows name their files in any case. */
function readListed(list: string, path: string): Uint8Array | undefined {
  const exact = resolve(dirname(list), path);
  const names = isFile(exact) || !isFolder(dirname(exact)) ? [] : readdirSync(dirname(exact));
  const name = names.find((other) => other.toLowerCase() === basename(exact).toLowerCase());
  const found = name === undefined ? exact : join(dirname(exact), name);
  return isFile(found) ? readInput(found) : undefined;
}

export async function readFileMedia(path: string, addresses: Addresses = {}): Promise<(FileMedia | CodeMedia)[]> {
  if (/^[\p{L}\d -]+$/u.test(path) && !existsSync(path)) {
    throw new BadFileError(`There is no file or bundled program called ${path}: see patatrac list.`);
  }
  try {
    return await readMedia(path, readInput(path), { ...addresses, readListed: (listed) => readListed(path, listed) });
  } catch (error) {
    if (!(error instanceof BadFileError && error.code === 'binary.noHeader')) throw error;
    throw new BadFileError(`${error.message} To run it, give its address with --load.`);
  }
}

/** What run is given: a file, Z80 source or the name of a bundled program. */
export async function readProgram(name: string, addresses: Addresses): Promise<Media[]> {
  if (isSource(name)) {
    const { blocks, entry, symbols } = (await import('./source-files.ts')).assembleOrFail(name);
    return [{ kind: 'code', name, blocks, entry: addresses.entry ?? entry, symbols }];
  }
  if (!isBundled(name)) return readFileMedia(name, addresses);
  const entry = CATALOGUE.find((candidate) => candidate.name === name);
  if (entry) return [{ kind: 'cartridge', name, cartridge: await entry.load() }];
  const language = SHELF.find((candidate) => candidate.name === name)?.language;
  return identify(name, readInput(packagePath(`disks/${name}.dsk`))).map((media) => ({ ...media, language }));
}

/** UTF-8 is taken just as it is. Anything else, such as PowerShell's UTF-16, is read as a listing would be. */
export function readText(path: string): string {
  const bytes = readInput(path);
  return isUtf8(bytes) ? strFromU8(bytes) : decodeText(bytes);
}

function mediaIn(path: string): FileMedia[] {
  try {
    return identify(path, readInput(path));
  } catch (error) {
    if (error instanceof BadFileError) return [];
    throw error;
  }
}

/** What a file, a ZIP or a folder of ROMs holds. */
function readRomMedia(path: string): FileMedia[] {
  try {
    if (!statSync(path).isDirectory()) return mediaIn(path);
    const files = readdirSync(path)
      .sort()
      .map((name) => join(path, name));
    return files.filter(isFile).flatMap(mediaIn);
  } catch (error) {
    throw fileError('read ROMs from', path, error);
  }
}

/** In a folder, an expansion ROM counts only if its name gives its slot. */
export function readRoms(path: string): RomImage[] {
  return readRomMedia(path)
    .flatMap((media) => (media.kind === 'rom' ? media.roms : []))
    .filter((image) => image.role !== 'expansion' || image.slot !== undefined || !isFolder(path));
}

export const readSystemCartridge = (path: string): Uint8Array | undefined => systemCartridgeOf(readRomMedia(path));

/** The ROMs that the user keeps in the checkout. */
export function readCheckoutRoms(): RomImage[] {
  const folder = packagePath('roms/amstrad');
  return existsSync(folder) ? readRoms(folder) : [];
}
