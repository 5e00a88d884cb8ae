// What a file that a user opens stands for: one thing, or for an archive or a list, one or more.
import type { Block } from '../assembler/program.ts';
import type { Cartridge } from '../cartridges/cartridge.ts';
import { addHeader, buildDisc, FILE_TYPE, nameForDisc, splitName } from '../formats/amsdos/index.ts';
import { nameOf } from '../formats/archives/entry.ts';
import { loadRarerReader, rarerFormatOf } from '../formats/archives/libarchive.ts';
import { isArchive, type UnpackedFile, unpack } from '../formats/archives/unpack.ts';
import { namingFile } from '../formats/bad-file.ts';
import type { Tape } from '../formats/cdt/index.ts';
import { isSystemCartridge } from '../formats/cpr.ts';
import { type Disc, writeDsk } from '../formats/dsk/index.ts';
import { checkSize } from '../formats/limits.ts';
import { isPlaylistName, pathsInPlaylist } from '../formats/m3u.ts';
import { badFile } from '../formats/problems.ts';
import type { Snapshot } from '../formats/sna.ts';
import { decodeText } from '../listing/decode.ts';
import type { Listing } from '../listing/listing.ts';
import type { Language } from '../machine/models.ts';
import type { EmulatorState } from './emulator-state.ts';
import { mediaOfArchive } from './media-archive.ts';
import { type Addresses, codeOf, imageOf, isNamedBasic, mediaOfFile, unknownFile } from './media-file.ts';
import type { RomImage } from './user-roms.ts';

type Content =
  | { readonly kind: 'disc'; readonly disc: Disc }
  | { readonly kind: 'tape'; readonly tape: Tape }
  | { readonly kind: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly kind: 'state'; readonly state: EmulatorState }
  | { readonly kind: 'rom'; readonly roms: readonly RomImage[] }
  | { readonly kind: 'plusCartridge'; readonly pages: Uint8Array }
  | { readonly kind: 'listing'; readonly listing: Listing };

interface Named {
  readonly name: string;
  /** The names of the archives or the list that it came out of, from the inside. */
  readonly archives?: readonly string[];
  /** The character set that a bundled program is written for. */
  readonly language?: Language;
}

/** A file that was understood. Its bytes are those that it came as, but a disc's are a DSK and a tape's a CDT. */
export type FileMedia = Content & Named & { readonly bytes: Uint8Array };

/** Machine code or data, to be put straight into memory. */
export interface CodeMedia extends Named {
  readonly kind: 'code';
  readonly blocks: readonly Block[];
  readonly entry: number | undefined;
  readonly symbols?: ReadonlyMap<string, number>;
}

export type Media = FileMedia | CodeMedia | (Named & { readonly kind: 'cartridge'; readonly cartridge: Cartridge });

export interface ReadOptions extends Addresses {
  /** Gives a file that an .m3u names, or undefined if there is none. */
  readonly readListed?: (path: string) => Uint8Array | undefined;
  /** Where a browser finds libarchive.wasm, for 7z, RAR and tar. */
  readonly unpackerUrl?: string;
}

function mediaOfOne(name: string, bytes: Uint8Array, { load, entry }: Addresses): FileMedia | CodeMedia {
  const hasAddress = (load ?? entry) !== undefined && !isNamedBasic(name);
  const media = hasAddress ? (imageOf(name, bytes) ?? codeOf(name, bytes, { load, entry })) : mediaOfFile(name, bytes);
  if (!media) throw unknownFile(name, bytes);
  return media;
}

function mediaOfUnpacked(
  name: string,
  files: readonly UnpackedFile[],
  addresses: Addresses,
): (FileMedia | CodeMedia)[] {
  const [first] = files;
  if (first?.archives.length !== 0) return mediaOfArchive(name, files);
  if (first.bytes instanceof Error) throw first.bytes;
  return [mediaOfOne(name, first.bytes, addresses)];
}

export function systemCartridgeOf(media: readonly Media[]): Uint8Array | undefined {
  return media.flatMap((item) => (item.kind === 'plusCartridge' ? [item.pages] : [])).find(isSystemCartridge);
}

/** For a host that keeps only files: a binary comes on a disc of its own, from which RUN starts it. */
export function asFile(media: FileMedia | CodeMedia): FileMedia {
  if (media.kind !== 'code') return media;
  const [{ address, bytes }] = media.blocks;
  const [stem] = splitName(nameForDisc(nameOf(media.name)));
  const name = `${stem}.${media.entry === undefined ? 'SCR' : 'BIN'}`;
  const file = addHeader({ name, type: FILE_TYPE.binary, loadAddress: address, entryAddress: media.entry }, bytes);
  const disc = buildDisc([{ name, bytes: file }]);
  return { kind: 'disc', disc, name: media.name, archives: media.archives, bytes: writeDsk(disc) };
}

/** As `readMedia`, for whatever needs no waiting: all but 7z, RAR, tar and lists. A binary comes on a disc. */
export function identify(name: string, bytes: Uint8Array): FileMedia[] {
  checkSize(name, bytes, bytes.length);
  return mediaOfUnpacked(name, unpack(name, bytes), {}).map(asFile);
}

/** Every file that is not itself an archive. */
async function unpackAll(name: string, bytes: Uint8Array, unpackerUrl: string | undefined): Promise<UnpackedFile[]> {
  const files = unpack(name, bytes);
  const needsMore = files.some((file) => file.bytes instanceof Uint8Array && rarerFormatOf(file.bytes));
  return needsMore ? unpack(name, bytes, await loadRarerReader(unpackerUrl)) : files;
}

/** Throws a BadFileError that names the file and the cause. */
export async function readMedia(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<(FileMedia | CodeMedia)[]> {
  checkSize(name, bytes, bytes.length);
  if (!isPlaylistName(name) || isArchive(bytes)) {
    return mediaOfUnpacked(name, await unpackAll(name, bytes, options.unpackerUrl), options);
  }
  const media: (FileMedia | CodeMedia)[] = [];
  for (const path of namingFile(name, () => pathsInPlaylist(decodeText(bytes)))) {
    const listed = isPlaylistName(path) ? undefined : options.readListed?.(path);
    if (!listed) throw badFile('playlist.missing', { name, path });
    const inside = await readMedia(path, listed, { unpackerUrl: options.unpackerUrl });
    media.push(...inside.map((item) => ({ ...item, archives: [...(item.archives ?? []), name] })));
  }
  return media;
}
