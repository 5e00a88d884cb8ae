// The actions of the disc command that write an image: new, put and rm.
import { basename } from 'node:path';
import { fileForDisc } from '../emulator/disc-files.ts';
import { FORMATS } from '../formats/amsdos/formats.ts';
import {
  blankDisc,
  type DiscFile,
  eraseFile,
  FORMAT_NAMES,
  holdsOnlyFiles,
  isValidName,
  listFiles,
  readFile,
  writeFile,
} from '../formats/amsdos/index.ts';
import { isArchive } from '../formats/archives/unpack.ts';
import { BadFileError, namingFile } from '../formats/bad-file.ts';
import { parseDiscImage } from '../formats/disc-image.ts';
import { type Disc, hasFaultySectors, isOwnDsk, writeDsk } from '../formats/dsk/index.ts';
import { isHfe, isOwnHfe, writeHfe } from '../formats/mfm/hfe.ts';
import { isIpf } from '../formats/mfm/ipf.ts';
import { addressOf, oneOf } from './arguments.ts';
import { type DiscFlags, inFormat, userOf } from './disc-flags.ts';
import { findAll } from './disc-names.ts';
import { readInput } from './files.ts';
import { discFormOf } from './images.ts';
import { printNotes } from './notes.ts';
import { UsageError } from './usage-error.ts';
import { type Product, writeOutput } from './write-output.ts';

const TRACK_COUNTS = [40, 41, 42, 80];

/** A disc is a folder of a kind, so making it anew is a rebuild only if each of its files is made anew too. */
export function earlierBuildOf(disc: Disc): Product {
  const keyOf = ({ name, user }: DiscFile): string => `${user}:${name}`;
  const rebuilt = listFiles(disc).map(keyOf);
  return {
    description: 'an earlier build of the same files',
    matches(bytes) {
      if (!isOwnDsk(bytes) && !isOwnHfe(bytes)) return false;
      const old = parseDiscImage(bytes);
      return holdsOnlyFiles(old) && listFiles(old).every((file) => !file.readOnly && rebuilt.includes(keyOf(file)));
    },
  };
}

export function create(path: string, files: string[], flags: DiscFlags): void {
  const format = oneOf('--format', flags.format, FORMAT_NAMES);
  if (flags.tracks !== undefined && !Object.hasOwn(FORMATS, format ?? 'data')) {
    throw new UsageError(`The ${format} format has its own number of tracks: leave out --tracks.`);
  }
  const blank = blankDisc({ format, cylinders: oneOf('--tracks', flags.tracks, TRACK_COUNTS) });
  const disc = withFiles(blank, files, flags);
  writeOutput(path, discFormOf(path).write(disc), { product: earlierBuildOf(disc), force: flags.force, inputs: files });
}

function change(path: string, flags: DiscFlags, edit: (disc: Disc) => Disc): void {
  const file = readInput(path);
  if (isArchive(file)) throw new BadFileError(`${path}: A disc inside an archive cannot be changed: unpack it first.`);
  if (isIpf(file)) throw new BadFileError(`${path}: An IPF cannot be changed: make a DSK of it with patatrac convert.`);
  const original = namingFile(path, () => parseDiscImage(file));
  // An HFE is made anew from its sectors, and a protection may lie in what is not one.
  if (isHfe(file) && hasFaultySectors(original) && !flags.force) {
    throw new BadFileError(
      `${path} is copy-protected, and may not work once it is rewritten: add --force to change it.`,
    );
  }
  const disc = edit(inFormat(original, flags));
  const product: Product = {
    description: 'the image that was read',
    matches: (now) => Buffer.compare(now, file) === 0,
  };
  writeOutput(path, (isHfe(file) ? writeHfe : writeDsk)(disc), { product, force: flags.force });
}

export function put(path: string, files: string[], flags: DiscFlags): void {
  if (files.length === 0) throw new UsageError('disc put needs at least one file.');
  change(path, flags, (disc) => withFiles(disc, files, flags));
}

export function remove(path: string, names: string[], flags: DiscFlags): void {
  if (names.length === 0) throw new UsageError('disc rm needs the name of a file on the disc.');
  change(path, flags, (original) => {
    const files = listFiles(original).filter(({ user }) => user === userOf(flags));
    return findAll(files, names).reduce((disc, file) => {
      refuseIfReadOnly(file, flags);
      return eraseFile(disc, file.name, file.user);
    }, original);
  });
}

function refuseIfReadOnly({ name, readOnly }: DiscFile, { force }: DiscFlags): void {
  if (readOnly && !force) throw new BadFileError(`${name} is read-only: add --force to change it.`);
}

function withFiles(original: Disc, paths: string[], flags: DiscFlags): Disc {
  if (flags.as !== undefined && paths.length !== 1) throw new UsageError('--as names exactly one file.');
  if (flags.as !== undefined && !isValidName(flags.as.toUpperCase())) {
    throw new UsageError(`--as takes up to eight letters or digits, a dot and up to three more, not "${flags.as}".`);
  }
  const user = userOf(flags);
  const options = {
    name: flags.as,
    raw: flags.raw,
    loadAddress: addressOf('--load', flags.load),
    entryAddress: addressOf('--entry', flags.entry),
  };
  const sources = new Map<string, string>();
  return paths.reduce((disc, path) => {
    const { name, bytes, notes } = fileForDisc(basename(path), readInput(path), options);
    if (sources.has(name))
      throw new BadFileError(`${sources.get(name)} and ${path} would both be ${name} on the disc.`);
    sources.set(name, path);
    const changed = writeFile(disc, name, bytes, user);
    const old = listFiles(disc).find((file) => file.name === name && file.user === user);
    if (old) refuseIfReadOnly(old, flags);
    // A name that had to be shortened or respelt may be that of quite another file.
    const isOwnName = flags.as !== undefined || name === basename(path).toUpperCase();
    if (
      old &&
      !isOwnName &&
      !flags.force &&
      Buffer.compare(readFile(disc, name, user), readFile(changed, name, user))
    ) {
      throw new BadFileError(
        `${path} would be ${name}, which is already on the disc: choose a name with --as, or add --force to replace it.`,
      );
    }
    printNotes(path, notes);
    return changed;
  }, original);
}
