// Format Track: from the index hole on, the CPU gives four bytes for each sector's ID as its turn comes.

import { failAt, finishAt, type Operation, passBytes } from './operation.ts';
import { type DriveSignals, type RecordedSector, STATUS_1, STATUS_2 } from './signals.ts';
import { BYTE_TIME, FIRST_ID_OFFSET, nextIndexTime, SECTOR_OVERHEAD, sizeOfCode, TRACK_LENGTH } from './surface.ts';

const ID_BYTES = 4;

function pitchOf(operation: Operation): number {
  return SECTOR_OVERHEAD + sizeOfCode(operation.sizeCode) + operation.gap;
}

export function beginFormat(operation: Operation, time: number): void {
  const start = nextIndexTime(time) + FIRST_ID_OFFSET * BYTE_TIME;
  const ids = new Uint8Array((operation.lastId || 256) * ID_BYTES);
  passBytes(operation, ids, ID_BYTES, start, pitchOf(operation));
}

/** Goes on to the next ID, or lays the track down after the last. */
export function continueFormat(operation: Operation, drive: DriveSignals): void {
  const overran = (operation.status1 & STATUS_1.overrun) !== 0;
  if (!overran && operation.length < operation.bytes.length) {
    operation.length += ID_BYTES;
    operation.byteDueAt = operation.endsAt;
    operation.endsAt += pitchOf(operation) * BYTE_TIME;
    return;
  }
  const { sizeCode, gap, extra: filler } = operation;
  const sectors = formattedSectors(operation);
  drive.writeTrack(operation.side, { sectors, sizeCode, gap, filler });
  // The chip borrows H and R as counters: of the 128-byte parts of a sector, and of sectors.
  operation.head = (sizeOfCode(sizeCode) >> 7) & 0xff;
  operation.id = Math.floor(operation.passed / ID_BYTES) & 0xff;
  if (overran) failAt(operation, operation.endsAt, 0);
  else finishAt(operation, nextIndexTime(operation.endsAt - operation.gap * BYTE_TIME));
}

/** A format that runs past the index hole goes on to the next one, and so wipes out all that it began before. */
function firstSurvivor(operation: Operation, count: number): number {
  const pitch = pitchOf(operation);
  // The bytes before the first ID are not counted, because a drive that turns a little slowly has room for them.
  const length = count * pitch - operation.gap;
  if (length <= TRACK_LENGTH) return 0;
  const lastTurn = Math.floor((FIRST_ID_OFFSET + length) / TRACK_LENGTH) * TRACK_LENGTH;
  return Math.ceil((lastTurn - FIRST_ID_OFFSET) / pitch);
}

function formattedSectors(operation: Operation): RecordedSector[] {
  const count = Math.floor(operation.passed / ID_BYTES);
  const size = sizeOfCode(operation.sizeCode);
  const sectors: RecordedSector[] = [];
  for (let index = firstSurvivor(operation, count); index < count; index++) {
    const [cylinder, head, id, sizeCode] = operation.bytes.subarray(index * ID_BYTES);
    const sound = sizeCode === operation.sizeCode;
    const data = new Uint8Array(Math.min(size, sizeOfCode(sizeCode))).fill(operation.extra);
    const [status1, status2] = sound ? [0, 0] : [STATUS_1.dataError, STATUS_2.dataErrorInData];
    sectors.push({ cylinder, head, id, sizeCode, status1, status2, data });
  }
  return sectors;
}
