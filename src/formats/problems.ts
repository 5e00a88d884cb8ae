// What can be wrong with a disc, a tape, a snapshot, an archive or a key script, and the names of a tape's blocks.
// src/web/messages has the translations.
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
  'file.noDrive': () => 'This CPC has no disc drive to put a disc in.',
  'file.otherArchive': ({ name }: { name: string }) =>
    `${name} is an archive that cannot be opened here: unpack it first.`,
  'file.sound': ({ name }: { name: string }) =>
    `${name} is sound in a form that cannot be read: convert it to a WAV file first.`,
  'file.flux': ({ name }: { name: string }) =>
    `${name} is a raw flux image of a disc: convert it to HFE or DSK first, with HxC's software or SAMdisk.`,

  'archive.nothingUsable': ({ name }: { name: string }) => `${name} holds no disc, tape, snapshot, listing or ROM.`,
  'archive.locked': ({ format }: { format: string }) => `This ${format} file is locked by a password.`,
  'archive.noWebAssembly': ({ format }: { format: string }) =>
    `Opening a ${format} file needs WebAssembly, which is not allowed here. Unpack it first, or use a ZIP.`,
  'archive.damaged': ({ format }: { format: string }) => `This ${format} file is damaged or incomplete.`,
  'archive.tooManyFiles': ({ format, most }: { format: string; most: number }) =>
    `This ${format} file holds more than ${most} files.`,
  'archive.tooLarge': ({ format, megabytes }: { format: string; megabytes: number }) =>
    `This ${format} file unpacks to more than ${megabytes} MB.`,
  'archive.unknownMethod': ({ format, name }: { format: string; name: string }) =>
    `This ${format} file packs ${name} in a way that cannot be read: unpack it first.`,
  'archive.badChecksum': ({ format, name }: { format: string; name: string }) =>
    `This ${format} file is damaged: ${name} does not match its checksum.`,
  'archive.tooDeep': ({ most }: { most: number }) => `Archives are packed in one another more than ${most} deep.`,

  'dsk.cutInHeader': () => 'This disc image ends inside its header.',
  'dsk.noTracks': () => 'This disc image ends before its first track.',
  'dsk.tooManySides': ({ sides }: { sides: number }) => `This disc image claims to have ${sides} sides.`,
  'dsk.tooManyTracks': ({ most }: { most: number }) => `A DSK image cannot hold more than ${most} tracks.`,
  'dsk.trackTooLong': ({ cylinder }: { cylinder: number }) => `Track ${cylinder} is too long for a DSK image.`,
  'dsk.notDsk': () => 'This is not a DSK, HFE or IPF disc image.',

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
  'tape.faultyBlock': ({ name, block }: { name: string; block: number }) =>
    `Block ${block} of "${name}" is missing or cannot be read.`,
  'tape.header': ({ name, block }: { name: string; block: number }) => `${name}, block ${block}`,
  'tape.unnamedHeader': ({ block }: { block: number }) => `Unnamed file, block ${block}`,
  'tape.data': ({ length }: { length: number }) => `Data, ${length} bytes`,
  'tape.customData': ({ length }: { length: number }) => `Custom data, ${length} bytes`,
  'tape.group': () => 'Group',
  'tape.signal': () => 'Signal',

  'sna.notSna': () => 'This is not an SNA snapshot.',
  'sna.version': ({ version }: { version: number }) => `This snapshot is of version ${version}; only 1 to 3 are known.`,
  'sna.headerCut': () => 'This snapshot is cut short: its header is incomplete.',
  'sna.memoryCut': () => 'This snapshot is cut short: part of its memory is missing.',
  'sna.noMemory': () => 'This snapshot holds no memory.',

  'keys.noSuchCharacter': ({ character }: { character: string }) =>
    `No key of this CPC types ${JSON.stringify(character)}.`,
  'keys.noSuchKey': ({ name }: { name: string }) => `There is no key called {${name}}.`,
  'keys.badSeconds': ({ command, most }: { command: string; most: number }) =>
    `{${command}} needs a number of seconds, up to ${most}.`,
  'keys.badMove': ({ command, most }: { command: string; most: number }) =>
    `{${command}} needs two whole numbers, of up to ${most} steps to the right and down, as in {MOUSE 20 -5}.`,
  'keys.badClick': ({ command }: { command: string }) =>
    `{${command}} names no button: they are LEFT, RIGHT and MIDDLE.`,
  'keys.noMouse': () => 'The keys use {MOUSE} or {CLICK}, but no mouse is plugged in.',
  'keys.openBrace': () => 'A { in the keys is never closed: write {{ to type one.',
  'keys.noSuchDisc': ({ number, count }: { number: number; count: number }) =>
    `There is no disc ${number} to put in: the run has ${count}.`,

  'binary.noHeader': ({ name }: { name: string }) => `${name} has no AMSDOS header to say where it loads.`,
  'binary.cutShort': ({ name }: { name: string }) => `${name} is shorter than its header says.`,
  'binary.pastMemory': ({ name }: { name: string }) => `${name} would run past the end of memory.`,

  'playlist.empty': () => 'This list names no files.',
  'playlist.tooLong': ({ most }: { most: number }) => `This list names more than ${most} files.`,
  'playlist.missing': ({ name, path }: { name: string; path: string }) =>
    `${name} lists ${path}, which is not with it.`,

  'image.damaged': () => 'This disc image is damaged or cut short.',
  'image.cutShort': ({ cylinder }: { cylinder: number }) => `This disc image is cut short, in track ${cylinder}.`,
  'image.tooManyTracks': ({ most }: { most: number }) => `This disc has more than ${most} tracks on a side.`,
  'image.trackTooLong': ({ cylinder }: { cylinder: number }) => `Track ${cylinder} is too long for an HFE image.`,

  'audio.damaged': () => 'This recording is damaged or cut short.',
  'audio.compressed': () => 'This WAV file is compressed: save it as plain PCM.',
  'audio.noSignal': () => 'No cassette can be heard in this recording.',
  'audio.tooLong': () => 'This recording is longer than a cassette: split it into parts.',

  'cpr.empty': () => 'This cartridge holds no ROM pages.',
  'cpr.cutShort': ({ page }: { page: number }) => `This cartridge is cut short, in page ${page}.`,
  'cpr.tooLarge': ({ kilobytes }: { kilobytes: number }) =>
    `This cartridge holds more than the ${kilobytes} KB that a Plus can reach.`,
};

export const badFile = badFilesOf(FILE_PROBLEMS);
