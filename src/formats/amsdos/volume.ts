import { type Disc, type Sector, trackAt, withTrack } from '../dsk/disc.ts';
import { readNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';
import { ENTRY, ENTRY_SIZE } from './directory.ts';
import { blockNumberSize, type DiscFormat, FILLER, SECTOR_SIZE } from './formats.ts';

/** A disc seen, in some format, as a row of blocks. Writing replaces `disc`. */
export class Volume {
  disc: Disc;
  readonly format: DiscFormat;
  readonly directoryBlocks: number;
  private readonly sectorsInBlock: number;

  constructor(disc: Disc, format: DiscFormat) {
    this.disc = disc;
    this.format = format;
    this.directoryBlocks = Math.ceil((format.directoryEntries * ENTRY_SIZE) / format.blockSize);
    this.sectorsInBlock = format.blockSize / SECTOR_SIZE;
  }

  /** Copies of the entries. A sector that is missing counts as empty. */
  readDirectory(): Uint8Array[] {
    const bytes = new Uint8Array(this.format.directoryEntries * ENTRY_SIZE).fill(FILLER);
    for (let at = 0; at < bytes.length; at += SECTOR_SIZE) bytes.set(this.readSector(0, at) ?? [], at);
    return Array.from({ length: this.format.directoryEntries }, (_, at) =>
      bytes.subarray(at * ENTRY_SIZE, (at + 1) * ENTRY_SIZE),
    );
  }

  writeDirectory(entries: readonly Uint8Array[]): void {
    const bytes = new Uint8Array(entries.length * ENTRY_SIZE);
    for (const [index, entry] of entries.entries()) bytes.set(entry, index * ENTRY_SIZE);
    this.write(0, bytes, bytes.length);
  }

  /** The block numbers of an entry, in order. A 0 stands for none. */
  blocksOf(entry: Uint8Array): number[] {
    const size = blockNumberSize(this.format.blocks);
    const length = (ENTRY_SIZE - ENTRY.blocks) / size;
    return Array.from({ length }, (_, index) => readNumber(entry, ENTRY.blocks + index * size, size));
  }

  /** Whether the block's sectors are on the disc, and of the usual size. */
  hasBlock(block: number): boolean {
    for (let at = 0; at < this.format.blockSize; at += SECTOR_SIZE) {
      if (this.readSector(block, at)?.length !== SECTOR_SIZE) return false;
    }
    return true;
  }

  /** The sector that holds the byte at `offset` from the start of the block. */
  sectorAt(block: number, offset: number): Sector | undefined {
    const { cylinder, side, index } = this.locate(block, offset);
    return trackAt(this.disc, cylinder, side).sectors[index];
  }

  readSector(block: number, offset: number): Uint8Array | undefined {
    return this.sectorAt(block, offset)?.data.subarray(0, SECTOR_SIZE);
  }

  writeBlock(block: number, bytes: Uint8Array): void {
    this.write(block, bytes, this.format.blockSize);
  }

  private write(block: number, bytes: Uint8Array, length: number): void {
    for (let at = 0; at < length; at += SECTOR_SIZE) {
      const { cylinder, side, index } = this.locate(block, at);
      if (index < 0) throw badFile('disc.missingSector', { cylinder });
      const track = trackAt(this.disc, cylinder, side);
      const data = new Uint8Array(SECTOR_SIZE).fill(FILLER);
      data.set(bytes.subarray(at, at + SECTOR_SIZE));
      const sectors = track.sectors.with(index, { ...track.sectors[index], status1: 0, status2: 0, data });
      this.disc = withTrack(this.disc, cylinder, side, { ...track, sectors });
    }
  }

  private locate(block: number, offset: number): { cylinder: number; side: number; index: number } {
    const { reservedTracks, sectorsPerTrack, firstSector } = this.format;
    const number = block * this.sectorsInBlock + Math.floor(offset / SECTOR_SIZE);
    const [cylinder, side] = placeOfTrack(this.format, reservedTracks + Math.floor(number / sectorsPerTrack));
    const id = firstSector + (number % sectorsPerTrack);
    const sectors = side < this.disc.sides ? trackAt(this.disc, cylinder, side).sectors : [];
    return { cylinder, side, index: sectors.findIndex((sector) => sector.id === id) };
  }
}

/** Where the file system's track of this number lies. */
export function placeOfTrack(
  { sides, cylinders, upAndOver }: DiscFormat,
  track: number,
): [cylinder: number, side: number] {
  if (!upAndOver) return [Math.floor(track / sides), track % sides];
  return track < cylinders ? [track, 0] : [2 * cylinders - 1 - track, 1];
}
