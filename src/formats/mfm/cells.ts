// A track as the head meets it: a ring of cells, each 1 where the flux turns. MFM gives every bit two cells, a clock
// and then the bit itself. The clock is set only between two zeros, except in the marks that open each field.
import { CRC_START, nextCrc } from '../../common/crc.ts';
import { Random } from '../../common/random.ts';

export const CELLS_IN_BYTE = 16;
/** &A1 and &C2, each with one clock left out. Three of the first open a field, and three of the second the track. */
export const [FIELD_SYNC, INDEX_SYNC] = [0x4489, 0x5224];
export const SYNC_BYTES = [0xa1, 0xa1, 0xa1];
export const MARK = { index: 0xfc, id: 0xfe, data: 0xfb, deletedData: 0xf8 } as const;
export const GAP_BYTE = 0x4e;
/** The zeros before each sync. */
export const RUN_IN = 12;

/** Over a field from its mark on. Taken over the stored CRC as well, it gives 0 for a sound field. */
export function crcOfField(bytes: Iterable<number>): number {
  let crc = SYNC_BYTES.reduce(nextCrc, CRC_START);
  for (const byte of bytes) crc = nextCrc(crc, byte);
  return crc;
}

/** Fills a ring of cells, going round from any place. */
export class CellWriter {
  readonly cells: Uint8Array;
  position: number;
  private last = 0;

  constructor(length: number, position = 0) {
    this.cells = new Uint8Array(length);
    this.position = position;
  }

  addCell(cell: number): void {
    this.cells[this.position++ % this.cells.length] = cell;
    this.last = cell;
  }

  addBit(bit: number): void {
    this.addCell(bit | this.last ? 0 : 1);
    this.addCell(bit);
  }

  addByte(byte: number): void {
    for (let shift = 7; shift >= 0; shift--) this.addBit((byte >> shift) & 1);
  }

  /** Sixteen cells as they are. */
  addSync(pattern: number): void {
    for (let shift = CELLS_IN_BYTE - 1; shift >= 0; shift--) this.addCell((pattern >> shift) & 1);
  }
}

/** No drive steps further, and a DSK has room for both sides of so many. */
export const MOST_CYLINDERS = 102;

/** In place of a 0 or a 1: a cell that reads differently each time. */
export const WEAK = 2;
const WEAK_TURNS = 3;
const USUAL_SECTOR = 512;

/**
 * Some tools mark a whole sector as weak where only its second half is. Speedlock wants the first half to hold still,
 * and a loader that looks for any difference still finds one.
 */
function withSteadyStarts(cells: Uint8Array): Uint8Array {
  const steadied = cells.slice();
  for (let start = cells.indexOf(WEAK), end = start; start >= 0; start = end = cells.indexOf(WEAK, end)) {
    while (cells[end] === WEAK) end++;
    if (end - start >= USUAL_SECTOR * CELLS_IN_BYTE) steadied.fill(0, start, (start + end) >> 1);
  }
  return steadied;
}

/** The cells as they are, or if some are weak, as they might read on several turns of the disc. */
export function turnsOf(cells: Uint8Array): Uint8Array[] {
  if (!cells.includes(WEAK)) return [cells];
  const random = new Random(cells.length).next;
  const steadied = withSteadyStarts(cells);
  return Array.from({ length: WEAK_TURNS }, () =>
    steadied.map((cell) => (cell === WEAK ? Number(random() < 0.5) : cell)),
  );
}
