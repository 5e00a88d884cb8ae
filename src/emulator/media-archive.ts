// Chooses, among the files of an archive, those that are the program. The rest are notes, pictures and tools.
import { buildDisc, parseHeader } from '../formats/amsdos/index.ts';
import { nameOf } from '../formats/archives/entry.ts';
import { attempt, type UnpackedFile } from '../formats/archives/unpack.ts';
import { BadFileError, withFileName } from '../formats/bad-file.ts';
import { writeDsk } from '../formats/dsk/index.ts';
import { isPlaylistName, pathsInPlaylist } from '../formats/m3u.ts';
import { badFile } from '../formats/problems.ts';
import { decodeText } from '../listing/decode.ts';
import { listingScore } from '../listing/read.ts';
import { fileForDisc } from './disc-files.ts';
import type { CodeMedia, FileMedia } from './media.ts';
import { isNamedBasic, mediaOfFile } from './media-file.ts';

type Found = FileMedia | CodeMedia;

/** If one of these cannot be read, the program is not whole, whatever else is there. */
const PROGRAM_NAME = /\.(?:dsk|hfe|ipf|cdt|tzx|csw|sna|cpr|rom|bas|zip|gz|7z|rar)$/i;
const NOTES_NAME = /^(?:read[\W_]?(?:me|1st)|lise?[zs]?[\W_]?moi|l[eé][ea]me|lies[\W_]?mich|file_id)|\.(?:nfo|diz)$/i;

function named(error: BadFileError, archives: readonly string[]): unknown {
  return archives.reduce<unknown>((inner, archive) => withFileName(archive, inner), error);
}

/** An .m3u among the files gives their order. */
function inOrder(files: readonly UnpackedFile[]): readonly UnpackedFile[] {
  const list = files.find(({ name }) => isPlaylistName(name))?.bytes;
  const paths = list instanceof Uint8Array ? attempt(() => pathsInPlaylist(decodeText(list))) : undefined;
  if (!Array.isArray(paths)) return files;
  const names = paths.map((path) => nameOf(path).toLowerCase());
  const placeOf = ({ name }: UnpackedFile): number => [...names, name.toLowerCase()].indexOf(name.toLowerCase());
  return files.toSorted((first, second) => placeOf(first) - placeOf(second));
}

/** A loader and its binaries find each other only on a disc. Gives undefined if they are not such a set, or do not fit. */
function discOfLooseFiles(name: string, files: readonly UnpackedFile[]): FileMedia | undefined {
  const disc = attempt(() => {
    const stored = files.flatMap((file) =>
      file.bytes instanceof Uint8Array && (parseHeader(file.bytes) || isNamedBasic(file.name))
        ? [fileForDisc(file.name, file.bytes)]
        : [],
    );
    const isSet = stored.length > 1 && new Set(stored.map((file) => file.name)).size === stored.length;
    return isSet ? buildDisc(stored) : undefined;
  });
  return disc && !(disc instanceof BadFileError) ? { kind: 'disc', disc, name, bytes: writeDsk(disc) } : undefined;
}

/** Those named .bas first. Other text counts by how much BASIC it holds, since notes often have numbered lines. */
function listingsOf(found: readonly Found[]): FileMedia[] {
  const scored = found
    .filter((media) => media.kind === 'listing')
    .map((media) => {
      const isProgram = isNamedBasic(media.name) || media.listing.program !== undefined;
      const isNotes = NOTES_NAME.test(media.name);
      const asText = isNotes ? 0 : isProgram ? Number.MAX_SAFE_INTEGER : listingScore(media.bytes);
      return { media, score: isProgram && isNotes ? 0.5 : asText };
    });
  return scored
    .filter(({ score }) => score > 0)
    .sort((first, second) => second.score - first.score)
    .map(({ media }) => media);
}

export function mediaOfArchive(name: string, files: readonly UnpackedFile[]): Found[] {
  const found: Found[] = [];
  const faults: unknown[] = [];
  for (const { name, bytes, archives } of inOrder(files)) {
    const media = bytes instanceof BadFileError ? bytes : attempt(() => mediaOfFile(name, bytes));
    if (!(media instanceof BadFileError)) {
      if (media) found.push({ ...media, archives });
    } else if (PROGRAM_NAME.test(name)) throw named(media, archives);
    else faults.push(named(media, archives));
  }
  const images = found.filter(({ kind }) => kind !== 'listing' && kind !== 'code');
  if (images.length > 0) return images;
  const code = found.filter((media) => media.kind === 'code');
  const disc = code.length > 0 ? discOfLooseFiles(name, files) : undefined;
  if (disc) return [disc];
  const listings = listingsOf(found);
  const binary = code.find(({ entry }) => entry !== undefined) ?? code.at(0);
  if (binary && !listings.some((listing) => isNamedBasic(listing.name))) return [binary];
  if (listings.length > 0) return listings;
  throw faults[0] ?? badFile('archive.nothingUsable', { name });
}
