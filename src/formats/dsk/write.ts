import { bytesOfText } from '../byte-text.ts';
import { concatenate, writeNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';
import { cylindersOf, type Disc, type Track } from './disc.ts';
import {
  CREATOR,
  DISC_HEADER,
  OFFSETS_HEADER_SIZE,
  OFFSETS_SIGNATURE,
  PAGE,
  roundUpToPage,
  SECTOR_ENTRY_SIZE,
  TRACK_HEADER,
  TRACK_SIGNATURE,
  trackHeaderSize,
} from './layout.ts';

const MAX_TRACKS = PAGE - DISC_HEADER.trackSizes;
const MAX_TRACK_SIZE = 0xff * PAGE;

/** An extended image, which can hold all that a disc does. */
export function writeDsk(disc: Disc): Uint8Array {
  if (disc.tracks.length > MAX_TRACKS) throw badFile('dsk.tooManyTracks', { most: MAX_TRACKS });
  const header = new Uint8Array(PAGE);
  header.set(bytesOfText('EXTENDED CPC DSK File\r\nDisk-Info\r\n'));
  header.set(bytesOfText(CREATOR), DISC_HEADER.creator);
  header[DISC_HEADER.cylinders] = cylindersOf(disc);
  header[DISC_HEADER.sides] = disc.sides;
  const tracks = disc.tracks.map((track, index) =>
    writeTrack(track, Math.floor(index / disc.sides), index % disc.sides),
  );
  header.set(
    tracks.map((track) => track.length / PAGE),
    DISC_HEADER.trackSizes,
  );
  return concatenate([header, ...tracks, writeMeasurements(disc.tracks)]);
}

function writeTrack(track: Track, cylinder: number, side: number): Uint8Array {
  const { sectors } = track;
  if (sectors.length === 0) return new Uint8Array(0);
  const data = concatenate(sectors.map((sector) => sector.data));
  const headerSize = trackHeaderSize(sectors.length);
  const bytes = new Uint8Array(headerSize + roundUpToPage(data.length));
  if (bytes.length > MAX_TRACK_SIZE) throw badFile('dsk.trackTooLong', { cylinder });
  bytes.set(bytesOfText(`${TRACK_SIGNATURE}\r\n`));
  bytes[TRACK_HEADER.cylinder] = cylinder;
  bytes[TRACK_HEADER.side] = side;
  bytes[TRACK_HEADER.sizeCode] = track.sizeCode;
  bytes[TRACK_HEADER.sectorCount] = sectors.length;
  bytes[TRACK_HEADER.gap] = track.gap;
  bytes[TRACK_HEADER.filler] = track.filler;
  sectors.forEach((sector, index) => {
    const entry = TRACK_HEADER.sectors + index * SECTOR_ENTRY_SIZE;
    bytes.set([sector.cylinder, sector.head, sector.id, sector.sizeCode, sector.status1, sector.status2], entry);
    writeNumber(bytes, entry + 6, 2, sector.data.length);
  });
  bytes.set(data, headerSize);
  return bytes;
}

function writeMeasurements(tracks: readonly Track[]): Uint8Array {
  if (!tracks.some((track) => track.measured)) return new Uint8Array(0);
  const words = tracks.flatMap(({ measured, sectors }) =>
    measured ? [measured.length, ...measured.offsets] : [0, ...sectors.map(() => 0)],
  );
  const bytes = new Uint8Array(OFFSETS_HEADER_SIZE + 2 * words.length);
  bytes.set(bytesOfText(OFFSETS_SIGNATURE));
  for (const [index, word] of words.entries()) writeNumber(bytes, OFFSETS_HEADER_SIZE + 2 * index, 2, word);
  return bytes;
}
