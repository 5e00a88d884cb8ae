import { type Disc, trackAt, withTrack } from '../dsk/disc.ts';
import { badFile } from '../problems.ts';
import { ENTRY_SIZE } from './directory.ts';
import { BLOCK_SIZE, DIRECTORY_BLOCKS, type DiscFormat, FILLER, formatOf, SECTOR_SIZE } from './formats.ts';

const SECTORS_IN_BLOCK = BLOCK_SIZE / SECTOR_SIZE;

/** A disc seen as a row of 1 KB blocks. Writing replaces `disc`. */
export class Volume {
  disc: Disc;
  readonly format: DiscFormat;

  constructor(disc: Disc) {
    const format = formatOf(disc);
    if (!format) throw badFile('disc.noDirectory');
    this.disc = disc;
    this.format = format;
  }

  /** Copies of the 64 entries. A sector that is missing counts as empty. */
  readDirectory(): Uint8Array[] {
    const bytes = new Uint8Array(DIRECTORY_BLOCKS * BLOCK_SIZE).fill(FILLER);
    for (let number = 0; number < DIRECTORY_BLOCKS * SECTORS_IN_BLOCK; number++) {
      bytes.set(this.readSector(number) ?? [], number * SECTOR_SIZE);
    }
    return Array.from({ length: bytes.length / ENTRY_SIZE }, (_, at) =>
      bytes.subarray(at * ENTRY_SIZE, (at + 1) * ENTRY_SIZE),
    );
  }

  writeDirectory(entries: readonly Uint8Array[]): void {
    const bytes = new Uint8Array(DIRECTORY_BLOCKS * BLOCK_SIZE);
    for (const [index, entry] of entries.entries()) bytes.set(entry, index * ENTRY_SIZE);
    for (let block = 0; block < DIRECTORY_BLOCKS; block++) this.writeBlock(block, bytes.subarray(block * BLOCK_SIZE));
  }

  /** Whether the block's sectors are on the disc. */
  hasBlock(block: number): boolean {
    return (
      this.readSector(block * SECTORS_IN_BLOCK) !== undefined &&
      this.readSector(block * SECTORS_IN_BLOCK + 1) !== undefined
    );
  }

  /** Counts from the first sector of block 0. */
  readSector(number: number): Uint8Array | undefined {
    const { cylinder, index } = this.locate(number);
    return trackAt(this.disc, cylinder, 0).sectors[index]?.data.subarray(0, SECTOR_SIZE);
  }

  writeBlock(block: number, bytes: Uint8Array): void {
    for (let half = 0; half < SECTORS_IN_BLOCK; half++) {
      const { cylinder, index } = this.locate(block * SECTORS_IN_BLOCK + half);
      if (index < 0) throw badFile('disc.missingSector', { cylinder });
      const track = trackAt(this.disc, cylinder, 0);
      const data = new Uint8Array(SECTOR_SIZE).fill(FILLER);
      data.set(bytes.subarray(half * SECTOR_SIZE, (half + 1) * SECTOR_SIZE));
      const sectors = track.sectors.with(index, { ...track.sectors[index], status1: 0, status2: 0, data });
      this.disc = withTrack(this.disc, cylinder, 0, { ...track, sectors });
    }
  }

  private locate(number: number): { cylinder: number; index: number } {
    const { reservedTracks, sectorsPerTrack, firstSector } = this.format;
    const cylinder = reservedTracks + Math.floor(number / sectorsPerTrack);
    const id = firstSector + (number % sectorsPerTrack);
    return { cylinder, index: trackAt(this.disc, cylinder, 0).sectors.findIndex((sector) => sector.id === id) };
  }
}
