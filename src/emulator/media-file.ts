// What one file is, by its content. Archives and lists of files are media.ts's business.
import { CONTENT_BITS, contentOf, FILE_TYPE, parseHeader } from '../formats/amsdos/header.ts';
import { isCsw, parseCsw } from '../formats/audio/csw.ts';
import { isWav } from '../formats/audio/read-wav.ts';
import { parseWav } from '../formats/audio/tape-of-wav.ts';
import { namingFile } from '../formats/bad-file.ts';
import { textOfBytes } from '../formats/byte-text.ts';
import { isCdt, parseCdt, type Tape, writeCdt } from '../formats/cdt/index.ts';
import { isCpr, parseCpr } from '../formats/cpr.ts';
import { isDiscImage, parseDiscImage } from '../formats/disc-image.ts';
import { isDsk, writeDsk } from '../formats/dsk/index.ts';
import { badFile } from '../formats/problems.ts';
import { isSna, parseSna } from '../formats/sna.ts';
import { looksLikeListing, readListing } from '../listing/read.ts';
import type { CodeMedia, FileMedia } from './media.ts';
import { isStateFile, parseStateFile } from './state-file.ts';
import { recogniseRoms } from './user-roms.ts';

/** What people drop by mistake, by how it starts. */
const STRANGERS = [
  [/^(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|head|body|\?xml|!--)/i, 'file.webPage'],
  [/^version https:\/\/git-lfs/, 'file.gitPointer'],
  [/^%PDF/, 'file.pdf'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8)/, 'file.picture'],
  [/^(?:7z\xbc\xaf|Rar!|BZh|\xfd7zXZ|..-l[hz].-)/s, 'file.otherArchive'],
  [/^(?:ID3|fLaC|OggS|FORM....AIF|Creative Voice)/s, 'file.sound'],
  [/^(?:CAPS|SCP)/, 'file.flux'],
] as const;

const MEMORY_SIZE = 0x10000;
const SCREEN_ADDRESS = 0xc000;

export const isNamedBasic = (name: string): boolean => /\.bas$/i.test(name);

export interface Addresses {
  readonly load?: number;
  readonly entry?: number;
}

/**
 * A binary, with or without a header. Addresses that are given overrule the header's. With no entry address it starts
 * at its first byte, unless it is a picture.
 */
export function codeOf(name: string, bytes: Uint8Array, addresses: Addresses = {}): CodeMedia {
  const header = parseHeader(bytes);
  const content = header ? contentOf(bytes, header) : bytes;
  if (header && content.length < header.length) throw badFile('binary.cutShort', { name });
  if (content.length === 0) throw badFile('file.empty', { name });
  const address = addresses.load ?? header?.loadAddress ?? addresses.entry ?? 0;
  if (address + content.length > MEMORY_SIZE) throw badFile('binary.pastMemory', { name });
  const isPicture = address === SCREEN_ADDRESS || /\.scr$/i.test(name);
  const ownEntry = header?.entryAddress ? (header.entryAddress + address - header.loadAddress) & 0xffff : undefined;
  const entry = addresses.entry ?? ownEntry ?? (isPicture && header ? undefined : address);
  return { kind: 'code', name, blocks: [{ address, bytes: content }], entry };
}

/** Images in other forms are turned into a DSK or a CDT, so that hosts have only those to keep. */
export function imageOf(name: string, bytes: Uint8Array): FileMedia | undefined {
  const recording = (tape: Tape): FileMedia => ({ kind: 'tape', tape, name, bytes: writeCdt(tape) });
  return namingFile(name, (): FileMedia | undefined => {
    if (isDiscImage(bytes)) {
      const disc = parseDiscImage(bytes);
      return { kind: 'disc', disc, name, bytes: isDsk(bytes) ? bytes : writeDsk(disc) };
    }
    if (isCdt(bytes)) return { kind: 'tape', tape: parseCdt(bytes), name, bytes };
    if (isCsw(bytes)) return recording(parseCsw(bytes));
    if (isWav(bytes)) return recording(parseWav(bytes));
    if (isCpr(bytes)) return { kind: 'plusCartridge', pages: parseCpr(bytes), name, bytes };
    if (isSna(bytes)) return { kind: 'snapshot', snapshot: parseSna(bytes), name, bytes };
    return isStateFile(bytes) ? { kind: 'state', state: parseStateFile(bytes), name, bytes } : undefined;
  });
}

function strangerOf(bytes: Uint8Array): (typeof STRANGERS)[number][1] | 'file.empty' | undefined {
  if (bytes.length === 0) return 'file.empty';
  const start = textOfBytes(bytes.subarray(0, 256));
  return STRANGERS.find(([pattern]) => pattern.test(start))?.[1];
}

export function mediaOfFile(name: string, bytes: Uint8Array): FileMedia | CodeMedia | undefined {
  const image = imageOf(name, bytes);
  if (image) return image;
  const header = parseHeader(bytes);
  const isBinary = header !== undefined && (header.type & CONTENT_BITS) === FILE_TYPE.binary;
  // A program or a picture of 16 KB may open with the same bytes as a ROM.
  const mayBeRom = !isBinary || /\.rom$/i.test(name) || (header.entryAddress === 0 && !/\.scr$/i.test(name));
  const roms = mayBeRom ? recogniseRoms(name, bytes) : undefined;
  if (roms) return { kind: 'rom', roms, name, bytes };
  // A saved web page may hold a listing.
  const mayBeListing = (!isBinary || isNamedBasic(name)) && [undefined, 'file.webPage'].includes(strangerOf(bytes));
  if (mayBeListing && looksLikeListing(bytes)) {
    return { kind: 'listing', listing: namingFile(name, () => readListing(bytes)), name, bytes };
  }
  return isBinary ? codeOf(name, bytes) : undefined;
}

/** Says what a file is that `mediaOfFile` made nothing of. */
export function unknownFile(name: string, bytes: Uint8Array): Error {
  const byName = isNamedBasic(name) ? 'file.notListing' : /\.bin$/i.test(name) ? 'binary.noHeader' : 'file.unknown';
  return badFile(strangerOf(bytes) ?? byName, { name });
}
