// Tells a disc's format. Several formats share their sector numbers, and a disc does not name its own, so each format
// that the tracks allow is tried, and the one under which the directory makes most sense is taken.
import { cylindersOf, type Disc, trackAt } from '../dsk/disc.ts';
import { ALL_FORMATS, formatOfSpecification, VARIANTS } from './all-formats.ts';
import { ENTRY, isLabel, LAST_USER, RECORDS_IN_EXTENT, storedNameOf } from './directory.ts';
import {
  type DiscFormat,
  FILLER,
  FORMATS,
  formatOfSectorId,
  isAmsdosFormat,
  RECORD_SIZE,
  SECTOR_SIZE,
} from './formats.ts';
import { parseHeader } from './header.ts';
import { placeOfTrack, Volume } from './volume.ts';

export interface Recognition {
  readonly format: DiscFormat;
  /** Other formats that fit the disc just as well, and would give other bytes. */
  readonly rivals: readonly DiscFormat[];
  /** Whether most of what stands where the directory should be is not a directory. */
  readonly isGarbled: boolean;
}

interface Evidence {
  readonly format: DiscFormat;
  /** Directory entries whose lengths and block numbers agree, erased ones included, and those where they do not. */
  sound: number;
  unsound: number;
  /** Files that start with a header, less the entries whose sectors were never written. */
  content: number;
}

/** Discs of 40 tracks often have a few more. */
const MOST_OF_40_TRACKS = 45;
/** One directory entry outweighs what its sectors hold, and that outweighs the shape of the disc. */
const [ENTRY_WEIGHT, CONTENT_WEIGHT] = [32, 8];

const idsAt = (disc: Disc, cylinder: number, side: number): number[] =>
  side < disc.sides ? trackAt(disc, cylinder, side).sectors.map(({ id }) => id) : [];

/** Of the formats that track 0 suggests to AMSDOS, commonest first, the first whose directory is there. */
function amsdosFormatOf(disc: Disc): DiscFormat | undefined {
  const suggested = idsAt(disc, 0, 0).map(formatOfSectorId);
  const votes = (format: DiscFormat): number => suggested.filter((other) => other === format).length;
  return Object.values(FORMATS)
    .sort((first, second) => votes(second) - votes(first))
    .find((format) => idsAt(disc, format.reservedTracks, 0).includes(format.firstSector));
}

function hasTrack(disc: Disc, format: DiscFormat, track: number): boolean {
  const ids = idsAt(disc, ...placeOfTrack(format, track)).map((id) => id - format.firstSector);
  return new Set(ids).size === format.sectorsPerTrack && ids.every((id) => id >= 0 && id < format.sectorsPerTrack);
}

function candidatesOf(disc: Disc): DiscFormat[] {
  const amsdos = amsdosFormatOf(disc);
  const first = trackAt(disc, 0, 0).sectors.find(({ id }) => id === 1);
  const specified = first && formatOfSpecification(first.data);
  const others = (specified ? [specified] : [...ALL_FORMATS, ...VARIANTS]).filter(
    (format) =>
      !isAmsdosFormat(format) && [0, 1].every((track) => hasTrack(disc, format, format.reservedTracks + track)),
  );
  return amsdos && !(specified && others.length > 0) ? [amsdos, ...others] : others;
}

function evidenceFor(disc: Disc, format: DiscFormat): Evidence {
  const volume = new Volume(disc, format);
  const evidence = { format, sound: 0, unsound: 0, content: 0 };
  for (const entry of volume.readDirectory()) {
    const isErased = entry[ENTRY.user] === FILLER;
    const blocks = volume.blocksOf(entry).filter((block) => block !== 0);
    // The entries that decorate a catalogue have no blocks.
    if (blocks.length === 0 || isLabel(entry)) continue;
    const records = (entry[ENTRY.extent] % format.extentsInEntry) * RECORDS_IN_EXTENT + entry[ENTRY.records];
    const isSound =
      entry[ENTRY.records] <= RECORDS_IN_EXTENT &&
      blocks.length === Math.ceil((records * RECORD_SIZE) / format.blockSize) &&
      new Set(blocks).size === blocks.length &&
      blocks.every((block) => block >= volume.directoryBlocks && (block < format.blocks || volume.hasBlock(block))) &&
      (entry[ENTRY.user] <= LAST_USER || /^[ -~]*$/.test(storedNameOf(entry)));
    if (isSound) evidence.sound++;
    if (isErased) continue;
    if (isSound) evidence.content += contentEvidence(volume, blocks, records * RECORD_SIZE);
    else evidence.unsound++;
  }
  return evidence;
}

function contentEvidence(volume: Volume, blocks: readonly number[], size: number): number {
  const { blockSize } = volume.format;
  const sectors = Array.from({ length: Math.ceil(size / SECTOR_SIZE) }, (_, index) =>
    volume.readSector(blocks[Math.floor((index * SECTOR_SIZE) / blockSize)], (index * SECTOR_SIZE) % blockSize),
  );
  const hasHeader = sectors[0] !== undefined && parseHeader(sectors[0]) !== undefined;
  return Number(hasHeader) - Number(sectors.some((sector) => sector?.every((byte) => byte === FILLER) ?? true));
}

/** From 0 to 4. The format that AMSDOS would use always suits the disc's size, since a plain CPC uses it on any disc. */
function shapeScore(disc: Disc, format: DiscFormat): number {
  const hasSectors = hasTrack(disc, format, format.reservedTracks) ? 2 : 0;
  if (isAmsdosFormat(format)) return 2 + hasSectors;
  const isLong = cylindersOf(disc) > MOST_OF_40_TRACKS && idsAt(disc, MOST_OF_40_TRACKS, 0).length > 0;
  const sides = idsAt(disc, 0, 1).length > 0 ? 2 : 1;
  return Number(isLong === format.cylinders > MOST_OF_40_TRACKS && sides === format.sides) + hasSectors;
}

/** Whether two formats find the same bytes in a block of the same number. */
const areAlike = (one: DiscFormat, other: DiscFormat): boolean =>
  (['sides', 'sectorsPerTrack', 'reservedTracks', 'blockSize'] as const).every((key) => one[key] === other[key]);

function judge(disc: Disc): Recognition | undefined {
  const all = candidatesOf(disc).map((format) => evidenceFor(disc, format));
  const scoreOf = ({ format, sound, unsound, content }: Evidence): number =>
    (sound - unsound) * ENTRY_WEIGHT + content * CONTENT_WEIGHT + shapeScore(disc, format);
  // AMSDOS's reading gives way only to one that is truly a directory, and not to one that is less of a muddle.
  const ranked = all
    .filter(({ format, sound, unsound }) => isAmsdosFormat(format) || unsound * 4 <= sound)
    .sort((first, second) => scoreOf(second) - scoreOf(first));
  const [best] = ranked;
  if (!best) return undefined;
  const tied = ranked.filter((other) => scoreOf(other) === scoreOf(best) && !areAlike(other.format, best.format));
  return { format: best.format, rivals: tied.map(({ format }) => format), isGarbled: best.unsound > best.sound };
}

const recognitions = new WeakMap<Disc, Recognition | undefined>();

/** Gives undefined for a disc with no directory that we know. */
export function recognise(disc: Disc): Recognition | undefined {
  if (!recognitions.has(disc)) recognitions.set(disc, judge(disc));
  return recognitions.get(disc);
}

export const formatOf = (disc: Disc): DiscFormat | undefined => recognise(disc)?.format;
