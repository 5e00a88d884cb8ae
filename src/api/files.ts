// Disc and tape images, and the files on them. Bytes go in and new bytes come out: nothing is changed in place.

import { imageOf } from '../emulator/media-file.ts';
import { LAST_USER } from '../formats/amsdos/directory.ts';
import * as amsdos from '../formats/amsdos/index.ts';
import { writeTapeWav } from '../formats/audio/wav-of-tape.ts';
import { parseCdt, type Tape, writeCdt } from '../formats/cdt/index.ts';
import { parseDiscImage } from '../formats/disc-image.ts';
import { type Disc, writeDsk } from '../formats/dsk/index.ts';
import { writeHfe } from '../formats/mfm/hfe.ts';
import { requireBytes, requireList, requireOneOf, requireText, requireWhole } from './checks.ts';

export interface CpcFile {
  /** As NAME.EXT. */
  readonly name: string;
  /** As AMSDOS stores it: with a header, unless it is text. */
  readonly bytes: Uint8Array;
}

export interface DiscEntry {
  readonly name: string;
  readonly user: number;
  readonly kilobytes: number;
  readonly readOnly: boolean;
  readonly hidden: boolean;
}

export interface DiscOptions {
  /** 'data' (the default), 'system', 'ibm', or one of the others in docs/discs-and-tapes.md. */
  readonly format?: string;
}

export interface FileHeader {
  readonly name: string;
  /** 0 for BASIC, 1 for protected BASIC, 2 for binary. */
  readonly type: number;
  readonly loadAddress: number;
  readonly entryAddress?: number;
}

const discOf = (dsk: Uint8Array): Disc => parseDiscImage(requireBytes('dsk', dsk));

function tapeOf(file: Uint8Array): Tape {
  const bytes = requireBytes('tape', file);
  const media = imageOf('The tape', bytes);
  return media?.kind === 'tape' ? media.tape : parseCdt(bytes);
}

function requireFile({ name, bytes }: CpcFile): CpcFile {
  return { name: requireText("A file's name", name), bytes: requireBytes("A file's bytes", bytes) };
}

const requireFiles = (files: readonly CpcFile[]): CpcFile[] => requireList('files', files).map(requireFile);

/** An extended DSK that holds these files. */
export function createDisc(files: readonly CpcFile[] = [], { format = 'data' }: DiscOptions = {}): Uint8Array {
  return writeDsk(
    amsdos.buildDisc(requireFiles(files), {
      format: requireOneOf('format', format, amsdos.FORMAT_NAMES),
    }),
  );
}

export function listDiscFiles(dsk: Uint8Array): DiscEntry[] {
  return amsdos
    .listFiles(discOf(dsk))
    .map(({ name, user, kilobytes, readOnly, hidden }) => ({ name, user, kilobytes, readOnly, hidden }));
}

/** In whole records of 128 bytes, as a disc knows no finer length. */
export function readDiscFile(dsk: Uint8Array, name: string, user = 0): Uint8Array {
  return amsdos.readFile(discOf(dsk), requireText('name', name), user);
}

/** The disc with this file on it, in place of any of the same name. */
export function writeDiscFile(dsk: Uint8Array, file: CpcFile, user = 0): Uint8Array {
  const { name, bytes } = requireFile(file);
  return writeDsk(amsdos.writeFile(discOf(dsk), name, bytes, requireWhole('user', user, 0, LAST_USER)));
}

export function eraseDiscFile(dsk: Uint8Array, name: string, user = 0): Uint8Array {
  return writeDsk(amsdos.eraseFile(discOf(dsk), requireText('name', name), user));
}

/** A CDT that holds these files, in the firmware's own format. */
export function createTape(files: readonly CpcFile[]): Uint8Array {
  return writeCdt(amsdos.buildTape(requireFiles(files)));
}

/** The files on a CDT that are whole and in the firmware's own format. */
export function readTapeFiles(cdt: Uint8Array): CpcFile[] {
  return amsdos.readTapeFiles(tapeOf(cdt));
}

/** A DSK, HFE or IPF as one of the first two. */
export function convertDisc(image: Uint8Array, to: 'dsk' | 'hfe'): Uint8Array {
  return (requireOneOf('to', to, ['dsk', 'hfe']) === 'hfe' ? writeHfe : writeDsk)(discOf(image));
}

/** A CDT, WAV or CSW as one of the first two. */
export function convertTape(image: Uint8Array, to: 'cdt' | 'wav'): Uint8Array {
  return (requireOneOf('to', to, ['cdt', 'wav']) === 'wav' ? writeTapeWav : writeCdt)(tapeOf(image));
}

/** A file as AMSDOS would save it. */
export function addHeader(header: FileHeader, content: Uint8Array): Uint8Array {
  requireText('name', header.name);
  requireWhole('type', header.type, 0, 0xff);
  requireWhole('loadAddress', header.loadAddress, 0, 0xffff);
  requireWhole('entryAddress', header.entryAddress ?? 0, 0, 0xffff);
  const bytes = requireBytes('content', content);
  requireWhole("The content's length", bytes.length, 0, 0xffff);
  return amsdos.addHeader(header, bytes);
}

/** A file's header, and what loading it would put in memory; or undefined if it has no header. */
export function readHeader(file: Uint8Array): (Required<FileHeader> & { readonly content: Uint8Array }) | undefined {
  const bytes = requireBytes('file', file);
  const header = amsdos.parseHeader(bytes);
  if (!header) return undefined;
  const { name, type, loadAddress, entryAddress } = header;
  return { name, type, loadAddress, entryAddress, content: amsdos.contentOf(bytes, header) };
}
