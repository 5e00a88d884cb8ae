import { hasTextAt, textOfBytes } from '../byte-text.ts';
import { readNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';
import { type Disc, type Sector, sizeOfSector, type Track, UNFORMATTED_TRACK } from './disc.ts';
import {
  CREATOR,
  DISC_HEADER,
  EXTENDED_SIGNATURE,
  OFFSETS_HEADER_SIZE,
  OFFSETS_SIGNATURE,
  PAGE,
  SECTOR_ENTRY_SIZE,
  STANDARD_SIGNATURE,
  TRACK_HEADER,
  TRACK_SIGNATURE,
  trackHeaderSize,
} from './layout.ts';

/** A standard image keeps this much of an 8 KB sector, which is about all that a track holds. */
const STANDARD_LONG_SECTOR = 0x1800;

function signatureOf(bytes: Uint8Array): string {
  return textOfBytes(bytes.subarray(0, STANDARD_SIGNATURE.length)).toUpperCase();
}

export function isDsk(bytes: Uint8Array): boolean {
  return [STANDARD_SIGNATURE, EXTENDED_SIGNATURE].includes(signatureOf(bytes));
}

export const isOwnDsk = (bytes: Uint8Array): boolean => isDsk(bytes) && hasTextAt(bytes, DISC_HEADER.creator, CREATOR);

/** Reads a standard or extended image. What a damaged or cut-short file lacks is left unformatted. */
export function parseDsk(file: Uint8Array): Disc {
  if (!isDsk(file)) throw badFile('dsk.notDsk');
  if (file.length < PAGE) throw badFile('dsk.cutInHeader');
  const bytes = new Uint8Array(file);
  const extended = signatureOf(bytes) === EXTENDED_SIGNATURE;
  // Some tools keep flags in the top bits.
  const sides = Math.max(1, bytes[DISC_HEADER.sides] & 0x0f);
  if (sides > 2) throw badFile('dsk.tooManySides', { sides });

  const tracks: Track[] = [];
  let offset = PAGE;
  for (let index = 0; index < bytes[DISC_HEADER.cylinders] * sides; index++) {
    const size = extended ? extendedTrackSize(bytes, index) : readNumber(bytes, DISC_HEADER.trackSize, 2);
    tracks.push(parseTrack(bytes.subarray(offset, offset + size), extended));
    offset += size;
  }
  if (offset > PAGE && bytes.length < 2 * PAGE) throw badFile('dsk.noTracks');
  return { sides, tracks: withMeasurements(tracks, bytes.subarray(offset)) };
}

function extendedTrackSize(bytes: Uint8Array, index: number): number {
  const entry = DISC_HEADER.trackSizes + index;
  return entry < PAGE ? bytes[entry] * PAGE : 0;
}

function parseTrack(bytes: Uint8Array, extended: boolean): Track {
  if (bytes.length < PAGE || !hasTextAt(bytes, 0, TRACK_SIGNATURE)) return UNFORMATTED_TRACK;
  const count = bytes[TRACK_HEADER.sectorCount];
  const sizeCode = bytes[TRACK_HEADER.sizeCode];
  const entries = Array.from({ length: count }, (_, index) => {
    const start = TRACK_HEADER.sectors + index * SECTOR_ENTRY_SIZE;
    return bytes.subarray(start, start + SECTOR_ENTRY_SIZE);
  }).filter((entry) => entry.length === SECTOR_ENTRY_SIZE);

  let offset = trackHeaderSize(count);
  const lengths = extended
    ? entries.map((entry) => readNumber(entry, 6, 2))
    : standardLengths(entries, sizeCode, bytes.length - offset);
  const sectors = entries.map(([cylinder, head, id, sectorSizeCode, status1, status2], index): Sector => {
    // A standard image pads each sector to the track's size, which must not pass for several readings.
    const kept = extended ? lengths[index] : Math.min(lengths[index], sizeOfSector(sectorSizeCode));
    const data = bytes.subarray(offset, offset + kept);
    offset += lengths[index];
    return { cylinder, head, id, sizeCode: sectorSizeCode, status1, status2, data };
  });
  return { sectors, sizeCode, gap: bytes[TRACK_HEADER.gap], filler: bytes[TRACK_HEADER.filler] };
}

/** Every sector takes the track's size, unless the tool wrote a wrong one and the sectors' own sizes fit better. */
function standardLengths(entries: Uint8Array[], trackSizeCode: number, room: number): number[] {
  const uniform =
    trackSizeCode === 6 && room < entries.length * sizeOfSector(6) ? STANDARD_LONG_SECTOR : sizeOfSector(trackSizeCode);
  const own = entries.map((entry) => sizeOfSector(entry[3]));
  const ownTotal = own.reduce((total, size) => total + size, 0);
  return ownTotal === room && uniform * entries.length !== room ? own : entries.map(() => uniform);
}

/** Adds the positions from SAMdisk's trailer, if there is one. */
function withMeasurements(tracks: Track[], trailer: Uint8Array): Track[] {
  if (!hasTextAt(trailer, 0, OFFSETS_SIGNATURE)) return tracks;
  const wordsLeft = (trailer.length - OFFSETS_HEADER_SIZE) >> 1;
  const sectorCount = tracks.reduce((total, track) => total + track.sectors.length, 0);
  const listsEmptyTracks = wordsLeft >= sectorCount + tracks.length;
  let word = 0;
  const next = (): number => readNumber(trailer, OFFSETS_HEADER_SIZE + 2 * word++, 2);
  return tracks.map((track) => {
    if (track.sectors.length === 0 && !listsEmptyTracks) return track;
    const length = next();
    const offsets = track.sectors.map(next);
    const plausible = offsets.every((offset, index) => offset > (offsets[index - 1] ?? 0) && offset < length);
    return plausible && offsets.length > 0 ? { ...track, measured: { length, offsets } } : track;
  });
}
