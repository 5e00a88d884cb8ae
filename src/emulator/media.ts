import type { Cartridge } from '../cartridges/cartridge.ts';
import { BadFileError, namingFile } from '../formats/bad-file.ts';
import { textOfBytes } from '../formats/byte-text.ts';
import { isCdt, parseCdt, type Tape } from '../formats/cdt/index.ts';
import { type Disc, isDsk, parseDsk } from '../formats/dsk/index.ts';
import { LARGEST_FILE, tooLarge } from '../formats/limits.ts';
import { badFile } from '../formats/problems.ts';
import { isSna, parseSna, type Snapshot } from '../formats/sna.ts';
import { isZip, readZip } from '../formats/zip.ts';
import { type Listing, looksLikeListing, readListing } from '../listing/read.ts';
import type { EmulatorState } from './emulator-state.ts';
import { isStateFile, parseStateFile } from './state-file.ts';
import { type RomImage, recogniseRoms } from './user-roms.ts';

type Content =
  | { readonly kind: 'disc'; readonly disc: Disc }
  | { readonly kind: 'tape'; readonly tape: Tape }
  | { readonly kind: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly kind: 'state'; readonly state: EmulatorState }
  | { readonly kind: 'rom'; readonly roms: readonly RomImage[] }
  | { readonly kind: 'listing'; readonly listing: Listing };

/** A file that was understood, with its name and the bytes that it came as. */
export type FileMedia = Content & {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The names of the archives that it came out of, from the inside. */
  readonly archives?: readonly string[];
};

export type Media = FileMedia | { readonly kind: 'cartridge'; readonly name: string; readonly cartridge: Cartridge };

/** What people drop by mistake, by how it starts. */
const STRANGERS = [
  [/^(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|head|body|\?xml|!--)/i, 'file.webPage'],
  [/^version https:\/\/git-lfs/, 'file.gitPointer'],
  [/^%PDF/, 'file.pdf'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8)/, 'file.picture'],
  [/^(?:7z\xbc\xaf|Rar!|.\x8b)/s, 'file.otherArchive'],
  [/^RIFF....AMS!/s, 'file.plusCartridge'],
  [/^RIFF....WAVE/s, 'file.sound'],
  [/^(?:HXCPICFE|HXCHFEV3|CAPS|SCP)/, 'file.flux'],
] as const;

const isNamedBasic = (name: string): boolean => /\.bas$/i.test(name);

function contentOf(name: string, bytes: Uint8Array): Content | undefined {
  if (isDsk(bytes)) return { kind: 'disc', disc: parseDsk(bytes) };
  if (isCdt(bytes)) return { kind: 'tape', tape: parseCdt(bytes) };
  if (isSna(bytes)) return { kind: 'snapshot', snapshot: parseSna(bytes) };
  if (isStateFile(bytes)) return { kind: 'state', state: parseStateFile(bytes) };
  const roms = recogniseRoms(name, bytes);
  if (roms) return { kind: 'rom', roms };
  if (!describeStranger(bytes) && looksLikeListing(bytes)) return { kind: 'listing', listing: readListing(bytes) };
  return undefined;
}

function describeStranger(bytes: Uint8Array): (typeof STRANGERS)[number][1] | 'file.empty' | undefined {
  if (bytes.length === 0) return 'file.empty';
  const start = textOfBytes(bytes.subarray(0, 256));
  return STRANGERS.find(([pattern]) => pattern.test(start))?.[1];
}

function identifyFile(name: string, bytes: Uint8Array): FileMedia | undefined {
  const content = namingFile(name, () => contentOf(name, bytes));
  return content && { ...content, name, bytes };
}

function attempt<Result>(action: () => Result): Result | BadFileError {
  try {
    return action();
  } catch (error) {
    if (error instanceof BadFileError) return error;
    throw error;
  }
}

/** Notes that come with a game often have numbered lines, so text counts only when there is nothing else. */
function identifyArchive(name: string, bytes: Uint8Array): FileMedia[] {
  const entries = namingFile(name, () => readZip(bytes));
  const results = entries.map((entry) => attempt(() => identifyFile(entry.name, entry.bytes)));
  const media = results.filter(
    (result): result is FileMedia => result !== undefined && !(result instanceof BadFileError),
  );
  const images = media.filter(({ kind }) => kind !== 'listing');
  if (images.length > 0) return images;
  const rank = ({ name }: FileMedia): number => (isNamedBasic(name) ? 0 : 1);
  if (media.length > 0) return media.toSorted((left, right) => rank(left) - rank(right));
  throw results.find((result) => result instanceof BadFileError) ?? badFile('archive.nothingUsable', { name });
}

/** What a file holds: one thing, or for a ZIP one or more. Throws a BadFileError that names the file and the cause. */
export function identify(name: string, bytes: Uint8Array): FileMedia[] {
  if (bytes.length > LARGEST_FILE) throw tooLarge(name);
  if (isZip(bytes)) return identifyArchive(name, bytes);
  const media = identifyFile(name, bytes);
  if (media) return [media];
  throw badFile(describeStranger(bytes) ?? (isNamedBasic(name) ? 'file.notListing' : 'file.unknown'), { name });
}
