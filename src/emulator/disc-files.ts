// Files between the host and a disc, changed as the user would want. A file taken off and put back is the same file.

import { PROGRAM_START } from '../basic/tokens/program.ts';
import {
  addHeader,
  contentOf,
  END_OF_TEXT,
  FILE_TYPE,
  HEADER_SIZE,
  type Header,
  type NamedFile,
  nameForDisc,
  parseHeader,
  splitName,
  textOf,
} from '../formats/amsdos/index.ts';
import { namingFile } from '../formats/bad-file.ts';
import { bytesOfText, hasTextAt, textOfBytes } from '../formats/byte-text.ts';
import { badFile } from '../formats/problems.ts';
import { cpcFileOf } from '../listing/export.ts';
import { type Note, notesOf } from '../listing/notes.ts';
import { looksLikeListing, readListing } from '../listing/read.ts';

const SCREEN_ADDRESS = 0xc000;
const LARGEST_BINARY = 0xffff;
const BYTE_ORDER_MARK = '\xef\xbb\xbf';
/** Extensions of files that are whole as they are: CP/M's programs and overlays. */
const NEVER_GIVEN_A_HEADER = ['COM', 'EMS', 'OVR', 'OVL', 'REL', 'PRL', 'RSX'];

export interface ImportOptions {
  /** Either of these makes the file a binary, whatever it holds. */
  readonly loadAddress?: number;
  readonly entryAddress?: number;
  /** Stores the bytes as they are. */
  readonly raw?: boolean;
  /** On the disc. By default, the nearest to the host's name. */
  readonly name?: string;
}

export interface ImportedFile extends NamedFile {
  /** What was set aside or respelt, if it is a listing. */
  readonly notes: readonly Note[];
}

/** A file with a header keeps it, text gets CR LF ends and an end mark, and anything else is given a header. */
export function fileForDisc(hostName: string, bytes: Uint8Array, options: ImportOptions = {}): ImportedFile {
  const name = options.name?.toUpperCase() ?? nameForDisc(hostName);
  const isUnchanged = options.raw || options.loadAddress !== undefined || options.entryAddress !== undefined;
  const namedBasic = [name, hostName].some((one) => /\.bas$/i.test(one));
  const program = isUnchanged ? undefined : namingFile(hostName, () => asProgram(name, bytes, namedBasic));
  return { name, notes: [], ...(program ?? { bytes: options.raw ? bytes : convert(name, bytes, options) }) };
}

function convert(name: string, bytes: Uint8Array, { loadAddress, entryAddress }: ImportOptions): Uint8Array {
  const header = parseHeader(bytes);
  const [, extension] = splitName(name);
  if (loadAddress === undefined && entryAddress === undefined) {
    if (header || hasTextAt(bytes, 0, 'PLUS3DOS') || NEVER_GIVEN_A_HEADER.includes(extension)) return bytes;
    const converted = asText(bytes);
    if (converted) return converted;
  }
  const content = header ? contentOf(bytes, header) : bytes;
  if (content.length > LARGEST_BINARY) {
    throw badFile('disc.fileTooLarge', { name });
  }
  const fields = {
    name,
    type: FILE_TYPE.binary,
    loadAddress: loadAddress ?? header?.loadAddress ?? (extension === 'SCR' ? SCREEN_ADDRESS : 0),
    entryAddress: entryAddress ?? header?.entryAddress,
  };
  return addHeader(fields, content);
}

/** Text is taken for a listing only if it is named as one, since that sorts its lines and drops any others. */
function asProgram(
  name: string,
  bytes: Uint8Array,
  namedBasic: boolean,
): (Partial<ImportedFile> & { bytes: Uint8Array }) | undefined {
  if (parseHeader(bytes) || NEVER_GIVEN_A_HEADER.includes(splitName(name)[1]) || !looksLikeListing(bytes))
    return undefined;
  const listing = readListing(bytes);
  if (listing.program)
    return { bytes: addHeader({ name, type: FILE_TYPE.basic, loadAddress: PROGRAM_START }, listing.program) };
  return namedBasic ? { bytes: cpcFileOf(listing, name), notes: notesOf(listing) } : undefined;
}

function asText(bytes: Uint8Array): Uint8Array | undefined {
  const text = textOf(bytes);
  if (!isText(text) || bytes.subarray(text.length).some((byte) => byte !== END_OF_TEXT)) return undefined;
  const lines = textOfBytes(text)
    .replace(BYTE_ORDER_MARK, '')
    .replace(/\r\n|\r|\n/g, '\r\n');
  return bytesOfText(lines + String.fromCharCode(END_OF_TEXT));
}

/** No control codes but the usual ones, and mostly ASCII. */
function isText(bytes: Uint8Array): boolean {
  const foreign = bytes.filter((byte) => byte >= 0x7f).length;
  return foreign <= bytes.length / 4 && bytes.every((byte) => byte >= 0x20 || (byte >= 0x09 && byte <= 0x0d));
}

export type HeaderChoice = 'auto' | 'keep' | 'remove';

/**
 * A file as `readFile` gives it, without the padding of its last record. By default a header stays, unless it says
 * nothing that putting the file back would not: that of a binary with no addresses.
 */
export function fileForHost(name: string, bytes: Uint8Array, choice: HeaderChoice = 'auto'): Uint8Array {
  const header = parseHeader(bytes);
  if (!header)
    return isText(textOf(bytes)) && bytes.length - textOf(bytes).length <= HEADER_SIZE ? textOf(bytes) : bytes;
  const content = contentOf(bytes, header);
  const removes = choice === 'remove' || (choice === 'auto' && isRedundant(name, header, content));
  return removes ? content : bytes.subarray(0, HEADER_SIZE + header.length);
}

function isRedundant(name: string, header: Header, content: Uint8Array): boolean {
  if (header.type !== FILE_TYPE.binary || header.loadAddress !== 0 || header.entryAddress !== 0) return false;
  const again = parseHeader(content.length <= LARGEST_BINARY ? fileForDisc(name, content).bytes : content);
  return again?.type === FILE_TYPE.binary && again.loadAddress === 0 && again.length === content.length;
}
