// The actions of the disc command that leave the image as it is: ls and get.
import { join } from 'node:path';
import { hex } from '../common/numbers.ts';
import { fileForHost } from '../emulator/disc-files.ts';
import {
  CONTENT_BITS,
  type DiscFile,
  FILE_TYPE,
  freeKilobytes,
  HEADER_SIZE,
  listFiles,
  PROTECTED_BIT,
  parseHeader,
  readFile,
} from '../formats/amsdos/index.ts';
import { isArchive } from '../formats/archives/unpack.ts';
import { BadFileError, namingFile } from '../formats/bad-file.ts';
import { parseDiscImage } from '../formats/disc-image.ts';
import type { Disc } from '../formats/dsk/index.ts';
import { isPlaylistName } from '../formats/m3u.ts';
import { type DiscFlags, inFormat, userOf } from './disc-flags.ts';
import { filesCalled, findAll, hostNameOf, matches, printable } from './disc-names.ts';
import { isFolder, isSameFile, readInput } from './files.ts';
import { readFileMedia } from './inputs.ts';
import { isTerminal, print } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { checkOutput, writeOutput } from './write-output.ts';

/** An archive or a list stands for its first disc. */
async function readDisc(path: string): Promise<Disc> {
  const file = readInput(path);
  if (!isArchive(file) && !isPlaylistName(path)) return namingFile(path, () => parseDiscImage(file));
  const media = (await readFileMedia(path)).find((item) => item.kind === 'disc');
  if (!media) throw new BadFileError(`${path} holds no disc.`);
  return media.disc;
}

function describeContent(disc: Disc, { name, user }: DiscFile): string {
  let start: Uint8Array;
  try {
    start = readFile(disc, name, user, HEADER_SIZE);
  } catch (error) {
    if (error instanceof BadFileError) return 'unreadable';
    throw error;
  }
  const header = parseHeader(start);
  if (!header) return 'no header';
  if ((header.type & CONTENT_BITS) === FILE_TYPE.basic)
    return header.type & PROTECTED_BIT ? 'protected BASIC' : 'BASIC';
  return `binary at &${hex(header.loadAddress, 4)}${header.entryAddress ? `, entry &${hex(header.entryAddress, 4)}` : ''}`;
}

export async function list(path: string, patterns: string[], flags: DiscFlags): Promise<void> {
  const disc = inFormat(await readDisc(path), flags);
  const wanted = (file: DiscFile): boolean =>
    (flags.user === undefined || file.user === userOf(flags)) &&
    (patterns.length === 0 || patterns.some((pattern) => matches(file, pattern)));
  const rows = listFiles(disc)
    .filter(wanted)
    .map((file) => {
      const notes = [
        describeContent(disc, file),
        file.user > 0 && `user ${file.user}`,
        file.readOnly && 'read-only',
        file.hidden && 'hidden',
      ];
      return `${printable(file.name).padEnd(12)} ${String(file.kilobytes).padStart(3)}K  ${notes.filter(Boolean).join(', ')}\n`;
    });
  print(rows.join(''));
  // Every line of the output proper is a file.
  if (isTerminal('stdout')) print(`${freeKilobytes(disc)}K free\n`);
}

/** The last of several names is where the copies go. If it is also another file of the disc, two readings stand. */
function refuseAmbiguousTarget(out: string, others: readonly DiscFile[]): void {
  if (out === '-' || isFolder(out) || /[/\\]/.test(out) || filesCalled(others, out).length === 0) return;
  throw new UsageError(`${out} is also on the disc: add . to copy it too, or write ./${out} to name the copy so.`);
}

/** OUT is a file, or a folder for any number of files, or - for standard output. */
export async function get(path: string, names: string[], flags: DiscFlags): Promise<void> {
  if (names.length === 0) throw new UsageError('disc get needs the name of a file on the disc.');
  const disc = inFormat(await readDisc(path), flags);
  const all = listFiles(disc).filter(({ user }) => user === userOf(flags));
  const out = names.length > 1 ? names[names.length - 1] : '.';
  const files = findAll(all, names.length > 1 ? names.slice(0, -1) : names);
  refuseAmbiguousTarget(
    out,
    all.filter((file) => !files.includes(file)),
  );
  if (files.length > 1 && !isFolder(out))
    throw new UsageError(`Several files can only be copied to a folder, and ${out} is not one.`);

  const choice = flags['strip-header'] ? 'remove' : flags['keep-header'] ? 'keep' : 'auto';
  const copies = new Map<string, { target: string; bytes: Uint8Array }>();
  for (const { name, user } of files) {
    const stored = readFile(disc, name, user);
    const bytes = flags.raw ? stored : fileForHost(name, stored, choice);
    if (out === '-') {
      print(bytes);
      continue;
    }
    const wanted = isFolder(out) ? join(out, hostNameOf(name)) : out;
    // Names that differ only in case, or in characters that no host takes, are told apart by a number.
    let target = wanted;
    for (let number = 2; copies.has(target.toUpperCase()); number++) target = `${wanted}~${number}`;
    if (isSameFile(target, path)) throw new UsageError(`${target} is the disc image itself.`);
    checkOutput(target, flags, bytes);
    copies.set(target.toUpperCase(), { target, bytes });
  }
  for (const { target, bytes } of copies.values()) writeOutput(target, bytes, flags);
}
