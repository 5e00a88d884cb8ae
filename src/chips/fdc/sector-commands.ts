// The commands that look for sectors: Read ID, Read Track, and the reads, writes and scans.

import { failAt, finishAt, idOf, type Operation, passBytes } from './operation.ts';
import {
  COMMAND,
  COMMAND_FLAG,
  type DriveSignals,
  type RecordedSector,
  type RecordedTrack,
  STATUS_1,
  STATUS_2,
} from './signals.ts';
import {
  BYTE_TIME,
  CRC_LENGTH,
  DATA_OFFSET,
  hasDataError,
  hasIdError,
  ID_LENGTH,
  isDeleted,
  lacksData,
  nextIdTime,
  nextIndexTime,
  readFromSector,
  readingsOf,
  sizeOfCode,
  TURN_TIME,
} from './surface.ts';

/** How often each weak sector has been read, so that the next reading differs. */
export type WeakReads = Record<string, number>;

const SCANS: readonly number[] = [COMMAND.scanEqual, COMMAND.scanLowOrEqual, COMMAND.scanHighOrEqual];
const SCAN_WILDCARD = 0xff;
const BAD_CYLINDER = 0xff;
/** The data sheet allows N = 0 in single density only. In double density a real chip gives this many bytes, whatever DTL is. */
const READ_LENGTH_OF_SIZE_0 = 80;

export function writesSectors(operation: Operation): boolean {
  return operation.code === COMMAND.writeData || operation.code === COMMAND.writeDeletedData;
}

export function readId(operation: Operation, drive: DriveSignals, time: number): void {
  const track = drive.readTrack(operation.side);
  const index = firstToPass(operation, track, time, (sector) => !hasIdError(sector));
  if (index < 0) {
    failAt(operation, giveUpTime(time), STATUS_1.missingAddressMark);
    return;
  }
  Object.assign(operation, idOf(track.sectors[index]));
  finishAt(operation, nextIdTime(track, index, time) + ID_LENGTH * BYTE_TIME);
}

/** Read Track counts sectors from the index hole in R, and so ignores the R that it was given. */
export function beginTrack(operation: Operation, drive: DriveSignals, weakReads: WeakReads, time: number): void {
  operation.id = 1;
  beginSector(operation, drive, weakReads, nextIndexTime(time));
}

/** Looks for the sector that the ID register names, and starts on its data. */
export function beginSector(operation: Operation, drive: DriveSignals, weakReads: WeakReads, time: number): void {
  const track = drive.readTrack(operation.side);
  const anySector = operation.code === COMMAND.readTrack;
  const index = firstToPass(operation, track, time, (sector) => anySector || isWanted(operation, sector));
  if (index < 0) {
    failSearch(operation, track, time);
    return;
  }
  const sector = track.sectors[index];
  const idTime = nextIdTime(track, index, time);
  const dataTime = idTime + DATA_OFFSET * BYTE_TIME;
  const size = sizeOfCode(operation.sizeCode);
  const length = transferLength(operation);
  operation.sectorIndex = index;

  if (hasIdError(sector) && !anySector) {
    failAt(operation, idTime + ID_LENGTH * BYTE_TIME, STATUS_1.dataError);
  } else if (writesSectors(operation)) {
    passBytes(operation, new Uint8Array(size), length, dataTime, size + CRC_LENGTH);
  } else if (lacksData(sector)) {
    failAt(operation, dataTime, STATUS_1.missingAddressMark, STATUS_2.missingDataMark);
  } else if (isSkipped(operation, sector)) {
    passBytes(operation, new Uint8Array(0), 0, dataTime, 0);
  } else {
    const bytes = operation.toCpu
      ? readFromSector(track, index, size, countReading(weakReads, sector))
      : new Uint8Array(size);
    passBytes(operation, bytes, length, dataTime + BYTE_TIME, size + CRC_LENGTH - 1);
  }
}

function transferLength(operation: Operation): number {
  const size = sizeOfCode(operation.sizeCode);
  if (operation.sizeCode > 0 || SCANS.includes(operation.code)) return size;
  return operation.toCpu ? READ_LENGTH_OF_SIZE_0 : Math.min(size, operation.extra);
}

/** Deals with the sector that has just passed. Says whether the command goes on to another. */
export function endSector(operation: Operation, drive: DriveSignals): boolean {
  const track = drive.readTrack(operation.side);
  const sector = track.sectors[operation.sectorIndex];
  const overran = (operation.status1 & STATUS_1.overrun) !== 0;
  if (writesSectors(operation)) storeSector(operation, drive, track);
  else judgeReading(operation, track, sector);
  if (overran) failAt(operation, operation.endsAt, 0);
  return !operation.finished && advanceId(operation);
}

function judgeReading(operation: Operation, track: RecordedTrack, sector: RecordedSector): void {
  if (hasOtherMark(operation, sector)) operation.status2 |= STATUS_2.controlMark;
  if (isSkipped(operation, sector)) return;
  const time = operation.endsAt;
  const badCrc = hasDataError(sector) || operation.sizeCode !== sector.sizeCode;
  if (operation.code === COMMAND.readTrack) {
    // Read Track notes each fault and carries on.
    if (!isWanted(operation, sector)) operation.status1 |= STATUS_1.noData;
    if (badCrc || hasIdError(sector)) operation.status1 |= STATUS_1.dataError;
    if (badCrc) operation.status2 |= STATUS_2.dataErrorInData;
    return;
  }
  if (badCrc) failAt(operation, time, STATUS_1.dataError, STATUS_2.dataErrorInData);
  else if (SCANS.includes(operation.code) && scanIsSatisfied(operation, track)) finishAt(operation, time);
  else if (hasOtherMark(operation, sector)) finishAt(operation, time);
}

function scanIsSatisfied(operation: Operation, track: RecordedTrack): boolean {
  const onDisc = readFromSector(track, operation.sectorIndex, operation.length, 0);
  const first = onDisc.findIndex(
    (byte, at) => byte !== operation.bytes[at] && byte !== SCAN_WILDCARD && operation.bytes[at] !== SCAN_WILDCARD,
  );
  const wanted = onDisc[first] < operation.bytes[first] ? COMMAND.scanLowOrEqual : COMMAND.scanHighOrEqual;
  const satisfied = first < 0 || operation.code === wanted;
  operation.status2 &= ~STATUS_2.scanNotSatisfied;
  if (first < 0) operation.status2 |= STATUS_2.scanEqual;
  if (!satisfied) operation.status2 |= STATUS_2.scanNotSatisfied;
  return satisfied;
}

function storeSector(operation: Operation, drive: DriveSignals, track: RecordedTrack): void {
  const old = track.sectors[operation.sectorIndex];
  const mark = operation.code === COMMAND.writeDeletedData ? STATUS_2.controlMark : 0;
  const sector: RecordedSector = { ...old, status1: 0, status2: mark, data: operation.bytes.slice() };
  drive.writeTrack(operation.side, { ...track, sectors: track.sectors.with(operation.sectorIndex, sector) });
}

/** The CPC leaves the terminal count pin unwired, so even a good transfer ends by running off the cylinder. */
function advanceId(operation: Operation): boolean {
  if (operation.id !== operation.lastId) {
    const step = SCANS.includes(operation.code) && operation.extra === 2 ? 2 : 1;
    operation.id = (operation.id + step) & 0xff;
    return true;
  }
  // The low bit of H, not the head in use, tells the chip whether there is a second side to come.
  if (operation.flags & COMMAND_FLAG.multiTrack && (operation.head & 1) === 0) {
    operation.side ^= 1;
    operation.head ^= 1;
    operation.id = 1;
    return true;
  }
  if (SCANS.includes(operation.code)) finishAt(operation, operation.endsAt);
  else failAt(operation, operation.endsAt, STATUS_1.endOfCylinder);
  return false;
}

function isWanted(operation: Operation, sector: RecordedSector): boolean {
  return (
    sector.id === operation.id &&
    sector.cylinder === operation.cylinder &&
    sector.head === operation.head &&
    sector.sizeCode === operation.sizeCode
  );
}

function hasOtherMark(operation: Operation, sector: RecordedSector): boolean {
  return isDeleted(sector) !== (operation.code === COMMAND.readDeletedData);
}

function isSkipped(operation: Operation, sector: RecordedSector): boolean {
  return (operation.flags & COMMAND_FLAG.skip) !== 0 && hasOtherMark(operation, sector);
}

/** An image's tracks are all double density, so a single-density command sees nothing on them. */
function visibleSectors(operation: Operation, track: RecordedTrack): readonly RecordedSector[] {
  return operation.flags & COMMAND_FLAG.doubleDensity ? track.sectors : [];
}

function firstToPass(
  operation: Operation,
  track: RecordedTrack,
  time: number,
  accepts: (sector: RecordedSector) => boolean,
): number {
  let first = -1;
  visibleSectors(operation, track).forEach((sector, index) => {
    if (!accepts(sector)) return;
    if (first < 0 || nextIdTime(track, index, time) < nextIdTime(track, first, time)) first = index;
  });
  return first;
}

function failSearch(operation: Operation, track: RecordedTrack, time: number): void {
  const sectors = visibleSectors(operation, track);
  let status2 = 0;
  for (const { id, cylinder } of sectors) {
    if (id !== operation.id || cylinder === operation.cylinder) continue;
    status2 |= STATUS_2.wrongCylinder | (cylinder === BAD_CYLINDER ? STATUS_2.badCylinder : 0);
  }
  failAt(operation, giveUpTime(time), sectors.length > 0 ? STATUS_1.noData : STATUS_1.missingAddressMark, status2);
}

/** A search ends when the index hole has passed twice. */
function giveUpTime(time: number): number {
  return nextIndexTime(time) + TURN_TIME;
}

function countReading(weakReads: WeakReads, sector: RecordedSector): number {
  if (readingsOf(sector) === 1) return 0;
  const key = `${sector.cylinder} ${sector.head} ${sector.id}`;
  const reading = weakReads[key] ?? 0;
  weakReads[key] = reading + 1;
  return reading;
}
