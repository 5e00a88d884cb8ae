// Lays a track's sectors out in cells, as the disc controller formats and writes them.
import { clamp } from '../../common/numbers.ts';
import { FAULT, type Sector, sizeOfSector, type Track } from '../dsk/disc.ts';
import { CELLS_IN_BYTE, CellWriter, crcOfField, FIELD_SYNC, GAP_BYTE, INDEX_SYNC, MARK, RUN_IN } from './cells.ts';

/** In bytes, as are all these: one turn at 250 kbit/s. */
const TRACK_LENGTH = 6250;
const [GAP_4A, GAP_1, GAP_2] = [80, 50, 22];
const PREAMBLE = GAP_4A + RUN_IN + 4 + GAP_1;
/** All of a sector but its data and the gap after it. */
const SECTOR_OVERHEAD = 2 * (RUN_IN + 4 + 2) + 4 + GAP_2;
const SMALLEST_GAP = 2;

/** A byte to be written, or one of the sync patterns, which are larger than any byte. */
type Written = number;

const repeat = (symbol: Written, count: number): Written[] => Array(count).fill(symbol);

function field(mark: number, content: Iterable<number>, crc: 'sound' | 'wrong' | 'included'): Written[] {
  const bytes = [mark, ...content];
  const sum = crcOfField(bytes) ^ (crc === 'wrong' ? 0xffff : 0);
  return [
    ...repeat(0, RUN_IN),
    ...repeat(FIELD_SYNC, 3),
    ...bytes,
    ...(crc === 'included' ? [] : [sum >> 8, sum & 0xff]),
  ];
}

const hasDataError = ({ status1, status2 }: Sector): boolean => (status1 & status2 & FAULT.crc) !== 0;

/** Of a weak sector, the first reading. Anything else longer than its size has its CRC and some gap. */
function storedOf({ data, sizeCode }: Sector): Uint8Array {
  const size = sizeOfSector(sizeCode);
  return data.length % size === 0 ? data.subarray(0, size) : data;
}

function symbolsOf(sector: Sector): Written[] {
  const { cylinder, head, id, sizeCode, status1, status2 } = sector;
  const hasIdError = (status1 & FAULT.crc) !== 0 && !hasDataError(sector);
  const idField = field(MARK.id, [cylinder, head, id, sizeCode], hasIdError ? 'wrong' : 'sound');
  const data = storedOf(sector);
  if (status2 & FAULT.noData || data.length === 0) return idField;
  const crc = data.length > sizeOfSector(sizeCode) + 1 ? 'included' : hasDataError(sector) ? 'wrong' : 'sound';
  return [
    ...idField,
    ...repeat(GAP_BYTE, GAP_2),
    ...field(status2 & FAULT.deleted ? MARK.deletedData : MARK.data, data, crc),
  ];
}

/** Where each sector starts, and the track's length. A track that is too full grows, as on a drive that turned slowly. */
function layoutOf({ sectors, gap, measured }: Track): { starts: number[]; length: number } {
  if (measured?.offsets.length === sectors.length) {
    return { starts: measured.offsets.map((offset) => offset - RUN_IN), length: measured.length };
  }
  const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size + SECTOR_OVERHEAD, 0);
  let sizes = sectors.map((sector) => Math.min(storedOf(sector).length, sizeOfSector(sector.sizeCode)));
  // A sector whose ID overstates its size runs on over the next ones. Such sectors share what the others leave.
  const overruns = sectors.map(hasDataError);
  const spare = TRACK_LENGTH - total(sizes.map((size, index) => (overruns[index] ? 0 : size)));
  const share = Math.max(0, Math.floor(spare / overruns.filter(Boolean).length));
  if (total(sizes) > TRACK_LENGTH) sizes = sizes.map((size, index) => (overruns[index] ? Math.min(size, share) : size));
  const spacing = clamp(
    Math.floor((TRACK_LENGTH - PREAMBLE - total(sizes)) / sizes.length),
    SMALLEST_GAP,
    Math.max(gap, SMALLEST_GAP),
  );
  let position = PREAMBLE;
  const starts = sizes.map((size) => {
    position += size + SECTOR_OVERHEAD + spacing;
    return position - size - SECTOR_OVERHEAD - spacing;
  });
  return { starts, length: Math.max(TRACK_LENGTH, position) };
}

export function cellsOfTrack(track: Track): Uint8Array {
  const { starts, length } = layoutOf(track);
  const symbols = repeat(GAP_BYTE, length);
  if (starts[0] >= PREAMBLE)
    symbols.splice(GAP_4A, RUN_IN + 4, ...repeat(0, RUN_IN), ...repeat(INDEX_SYNC, 3), MARK.index);
  track.sectors.forEach((sector, index) => {
    const room = (starts[index + 1] ?? starts[0] + length) - starts[index];
    for (const [at, symbol] of symbolsOf(sector).slice(0, room).entries())
      symbols[(starts[index] + at + length) % length] = symbol;
  });
  const writer = new CellWriter(length * CELLS_IN_BYTE);
  for (const symbol of symbols) {
    if (symbol > 0xff) writer.addSync(symbol);
    else writer.addByte(symbol);
  }
  return writer.cells;
}
