// Finds the sectors in a track's cells, as the disc controller would, with their faults and their places.
import { type Disc, FAULT, type Sector, sizeOfSector, type Track, UNFORMATTED_TRACK } from '../dsk/disc.ts';
import { concatenate } from '../little-endian.ts';
import { CELLS_IN_BYTE, crcOfField, FIELD_SYNC, GAP_BYTE, MARK, RUN_IN, SYNC_BYTES } from './cells.ts';

/** These count bytes from the start of a field's sync. */
const CONTENT_START = SYNC_BYTES.length + 1;
const LATEST_DATA_MARK = 70;
const USUAL_DATA_START = 48;
const CRC_SIZE = 2;
/** More than a real track has room for. */
const MOST_SECTORS = 160;
/** What a DSK can hold of one track, less room for its header. */
const MOST_TRACK_BYTES = 0xf000;
const LONGEST_KEPT_SECTOR = 0x2000;
/** What a plain gap reads as, in step with its bits or, after a sector was rewritten, out of step. */
const PLAIN_GAP = new Set([0, 0xff, ...[GAP_BYTE, 0x90].flatMap(rotationsOf)]);
const MOST_ODD_GAP_BYTES = 4;

function rotationsOf(byte: number): number[] {
  return Array.from({ length: 8 }, (_, shift) => ((byte * 0x101) >> shift) & 0xff);
}

/** Reads on round the ring, if need be. */
function bytesAt(cells: Uint8Array, start: number, count: number): Uint8Array {
  const bytes = new Uint8Array(count);
  let at = (start + 1) % cells.length;
  for (let bit = 0; bit < 8 * count; bit++) {
    bytes[bit >> 3] = (bytes[bit >> 3] << 1) | cells[at];
    at = at + 2 < cells.length ? at + 2 : (at + 2) % cells.length;
  }
  return bytes;
}

interface Field {
  /** In cells from the index hole to its sync. */
  readonly start: number;
  readonly mark: number;
}

function fieldsOf(cells: Uint8Array): Field[] {
  const syncCells = SYNC_BYTES.length * CELLS_IN_BYTE;
  const fields: Field[] = [];
  // The last 48 cells, in two numbers.
  let [older, newer] = [0, 0];
  for (let at = 0; at < cells.length + syncCells - 1; at++) {
    older = ((older << 1) | (newer >>> 31)) & 0xffff;
    newer = (newer << 1) | cells[at < cells.length ? at : at - cells.length];
    if (older !== FIELD_SYNC || newer !== FIELD_SYNC * 0x10001) continue;
    fields.push({ start: at + 1 - syncCells, mark: bytesAt(cells, at + 1, 1)[0] });
  }
  return fields;
}

const isDataMark = (mark: number): boolean => mark >= MARK.deletedData && mark <= MARK.data;

/** The bytes from one field's sync to another's. To itself, that is a whole turn. */
function distance(cells: Uint8Array, from: Field, to: Field): number {
  return Math.floor(((to.start - from.start + cells.length) % cells.length || cells.length) / CELLS_IN_BYTE);
}

/** `share` is the most bytes that a sector may keep if it runs on over the next. */
function sectorAt(turns: readonly Uint8Array[], id: Field, data: Field, nextId: Field, share: number): Sector {
  const [cells] = turns;
  const read = (turn: Uint8Array, { start }: Field, count: number): Uint8Array =>
    bytesAt(turn, start + SYNC_BYTES.length * CELLS_IN_BYTE, 1 + count);
  const idBytes = read(cells, id, 4 + CRC_SIZE);
  const [, cylinder, head, number, sizeCode] = idBytes;
  const sector = { cylinder, head, id: number, sizeCode, status1: 0, status2: 0, data: new Uint8Array(0) };
  if (crcOfField(idBytes) !== 0) return { ...sector, status1: FAULT.crc };
  if (!isDataMark(data.mark) || distance(cells, id, data) > LATEST_DATA_MARK) {
    return { ...sector, status1: FAULT.noData, status2: FAULT.noData };
  }

  const size = sizeOfSector(sizeCode);
  const room = Math.max(0, distance(cells, data, nextId) - CONTENT_START - RUN_IN);
  const kept = size <= Math.max(room, share) ? size : Math.min(room, LONGEST_KEPT_SECTOR);
  const fields = turns.map((turn) => read(turn, data, kept + CRC_SIZE));
  const isSound = kept === size && fields.every((field) => crcOfField(field) === 0);
  const fault = isSound ? 0 : FAULT.crc;
  const readings = fields.map((field) => field.subarray(1, -CRC_SIZE));
  const isWeak = kept === size && readings.some((reading) => reading.some((byte, at) => byte !== readings[0][at]));
  // Some protections hide bytes in the gap that follows a sector.
  const withGap = read(cells, data, Math.min(room, 2 * size - 1)).subarray(1);
  const hidesBytes =
    withGap.subarray(size + CRC_SIZE).filter((byte) => !PLAIN_GAP.has(byte)).length > MOST_ODD_GAP_BYTES;
  return {
    ...sector,
    status1: fault,
    status2: fault | (data.mark === MARK.deletedData ? FAULT.deleted : 0),
    data: isWeak ? concatenate(readings) : hidesBytes ? withGap : readings[0],
  };
}

/** Takes one turn of the disc, or several of the same length if the track has weak bits. */
export function trackOfCells(turns: readonly Uint8Array[]): Track {
  const [cells] = turns;
  const fields = fieldsOf(cells);
  const ids = fields.filter(({ mark }) => mark === MARK.id).slice(0, MOST_SECTORS);
  if (ids.length === 0) return UNFORMATTED_TRACK;
  const length = Math.round(cells.length / CELLS_IN_BYTE);
  const share = Math.min(LONGEST_KEPT_SECTOR, (MOST_TRACK_BYTES / turns.length - length) / ids.length);
  const after = (list: readonly Field[], field: Field): Field => list[(list.indexOf(field) + 1) % list.length];
  const sectors = ids.map((id) => sectorAt(turns, id, after(fields, id), after(ids, id), share));

  const { sizeCode } = sectors[0];
  const spacing = distance(cells, ids[0], after(ids, ids[0]));
  const gap = spacing - USUAL_DATA_START - sizeOfSector(sizeCode) - CRC_SIZE - RUN_IN;
  const offsets = ids.map(({ start }) => Math.max(1, Math.floor(start / CELLS_IN_BYTE)));
  const track = { ...UNFORMATTED_TRACK, sectors, sizeCode, measured: { length, offsets } };
  return gap > 0 && gap <= 0xff ? { ...track, gap } : track;
}

/**
 * Drops what only the drive that read the disc put there: an empty second side, empty tracks at the end, and every
 * other track when a drive of 80 read a disc of 40. `cylinders` has a track for each side.
 */
export function discOfCylinders(cylinders: readonly (readonly Track[])[]): Disc {
  const isFormatted = (track: Track | undefined): boolean => (track?.sectors.length ?? 0) > 0;
  const isDoubleStepped = [2, 4, 6].every((at) => cylinders[at]?.[0]?.sectors[0]?.cylinder === at / 2);
  const kept = isDoubleStepped ? cylinders.filter((_, at) => at % 2 === 0) : cylinders;
  const sides = kept.some(([, second]) => isFormatted(second)) ? 2 : 1;
  const tracks = kept
    .slice(0, kept.findLastIndex((sidesOf) => sidesOf.some(isFormatted)) + 1)
    .flatMap(([first = UNFORMATTED_TRACK, second = UNFORMATTED_TRACK]) => [first, second].slice(0, sides));
  return { sides, tracks };
}
