// What can be wrong with a disc, a tape, an archive or a key script. src/web/messages has the translations.
import { badFilesOf } from './bad-file.ts';

export const FILE_PROBLEMS = {
  'file.tooLarge': ({ name, megabytes }: { name: string; megabytes: number }) =>
    `${name} is over ${megabytes} MB, larger than any CPC file.`,
  'file.empty': ({ name }: { name: string }) => `${name} is empty.`,
  'file.unknown': ({ name }: { name: string }) => `${name} is not a disc, tape, snapshot, BASIC listing or ROM.`,
  'file.notListing': ({ name }: { name: string }) =>
    `${name} is not a BASIC listing: each line must start with its number.`,
  'file.webPage': ({ name }: { name: string }) => `${name} is a web page: download the file that it links to.`,
  'file.gitPointer': ({ name }: { name: string }) =>
    `${name} is a Git LFS pointer: download the file that it stands for.`,
  'file.pdf': ({ name }: { name: string }) => `${name} is a PDF document, not a CPC file.`,
  'file.picture': ({ name }: { name: string }) => `${name} is a picture, not a CPC file.`,
  'file.otherArchive': ({ name }: { name: string }) => `${name} is an archive that is not a ZIP: unpack it first.`,
  'file.plusCartridge': ({ name }: { name: string }) =>
    `${name} is a cartridge for the CPC Plus or GX4000, which Patatrac does not emulate.`,
  'file.sound': ({ name }: { name: string }) => `${name} is a sound recording: convert it to a CDT tape first.`,
  'file.flux': ({ name }: { name: string }) => `${name} is a flux image of a disc: convert it to a DSK first.`,
  'file.noDrive': () => 'This CPC has no disc drive to put a disc in.',

  'archive.nothingUsable': ({ name }: { name: string }) => `${name} holds no disc, tape, snapshot, listing or ROM.`,
  'archive.locked': ({ format }: { format: string }) => `This ${format} file is locked by a password.`,
  'archive.damaged': ({ format }: { format: string }) => `This ${format} file is damaged or incomplete.`,
  'archive.tooManyFiles': ({ format, most }: { format: string; most: number }) =>
    `This ${format} file holds more than ${most} files.`,
  'archive.tooLarge': ({ format, megabytes }: { format: string; megabytes: number }) =>
    `This ${format} file unpacks to more than ${megabytes} MB.`,
  'archive.unknownMethod': ({ format, name }: { format: string; name: string }) =>
    `This ${format} file packs ${name} in a way that cannot be read: unpack it first.`,

  'dsk.notDsk': () => 'This is not a DSK disc image.',
  'dsk.cutInHeader': () => 'This disc image ends inside its header.',
  'dsk.noTracks': () => 'This disc image ends before its first track.',
  'dsk.tooManySides': ({ sides }: { sides: number }) => `This disc image claims to have ${sides} sides.`,
  'dsk.tooManyTracks': ({ most }: { most: number }) => `A DSK image cannot hold more than ${most} tracks.`,
  'dsk.trackTooLong': ({ cylinder }: { cylinder: number }) => `Track ${cylinder} is too long for a DSK image.`,

  'disc.noDirectory': () => 'This disc has no AMSDOS directory: it is unformatted, or has a format of its own.',
  'disc.missingSector': ({ cylinder }: { cylinder: number }) =>
    `Track ${cylinder} of this disc lacks a sector, so it cannot be written to.`,
  'disc.partMissing': ({ name }: { name: string }) => `Part of ${name} is missing from this disc.`,
  'disc.badName': ({ name }: { name: string }) =>
    `"${name}" is not a name for a disc file: use up to eight letters or digits, a dot and up to three more.`,
  'disc.full': ({ name, needed, free }: { name: string; needed: number; free: number }) =>
    `${name} needs ${needed}K, and the disc has only ${free}K free.`,
  'disc.directoryFull': ({ name }: { name: string }) => `The disc's directory has no room for ${name}.`,
  'disc.noSuchFile': ({ name }: { name: string }) => `There is no ${name} on this disc.`,
  'disc.fileTooLarge': ({ name }: { name: string }) =>
    `${name} is over 64 KB, more than a CPC can load: only a raw copy of it can go on a disc.`,
  'disc.formatInDoubt': ({ formats }: { formats: string }) =>
    `This disc fits several formats equally well (${formats}), so its files are left alone.`,
  'disc.garbled': () =>
    "This disc's directory makes no sense in any known format, so writing to it could destroy what it holds.",

  'tape.notCdt': () => 'This is not a CDT tape image.',
  'tape.cutInHeader': () => 'This tape image ends inside its header.',
  'tape.noBlocks': () => 'This tape image has no whole block.',
  'tape.tooManyBlocks': ({ most }: { most: number }) => `This tape image has more than ${most} blocks.`,

  'keys.noSuchCharacter': ({ character }: { character: string }) =>
    `No key of this CPC types ${JSON.stringify(character)}.`,
  'keys.noSuchKey': ({ name }: { name: string }) => `There is no key called {${name}}.`,
  'keys.badSeconds': ({ command, most }: { command: string; most: number }) =>
    `{${command}} needs a number of seconds, up to ${most}.`,
  'keys.openBrace': () => 'A { in the keys is never closed: write {{ to type one.',
};

export const badFile = badFilesOf(FILE_PROBLEMS);
