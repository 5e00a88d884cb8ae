// The NEC µPD765A floppy disc controller, as the CPC wires it: polled, at 4 MHz, with no DMA, interrupt or terminal
// count. All fifteen commands run against a turning disc, so seeks and sectors take their true time. Nothing ticks: each
// access gives the time, and the chip catches up.
//
// Sources: NEC's data sheet, the extended DSK format's account of what protected discs hold, and the results that Kevin
// Thacker's controller tests record from real machines.
// Not emulated: single density, DMA mode, head load time, the few microseconds between command or result bytes, and a
// seek that is disturbed on its way.

import { beginFormat, continueFormat } from './format-command.ts';
import { failAt, type IdRegister, idOf, newOperation, type Operation, resultOf } from './operation.ts';
import { Positioner, type PositionerState } from './positioner.ts';
import { beginSector, beginTrack, endSector, readId, type WeakReads, writesSectors } from './sector-commands.ts';
import { COMMAND, COMMAND_MASK, type DriveSignals, MAIN_STATUS, STATUS_0, STATUS_1, STATUS_3 } from './signals.ts';
import { BYTE_TIME } from './surface.ts';

/** The chip waits less than one byte's time. This is kinder, for programs that were only tried on emulators. */
const OVERRUN_TIME = 4 * BYTE_TIME;

/** How long a read takes to show that it is executing. A guess, which loaders that wait for the bit to be clear need. */
const READ_SET_UP_TIME = 64;

const COMMAND_LENGTHS: Readonly<Record<number, number>> = {
  [COMMAND.readTrack]: 9,
  [COMMAND.specify]: 3,
  [COMMAND.senseDriveStatus]: 2,
  [COMMAND.writeData]: 9,
  [COMMAND.readData]: 9,
  [COMMAND.recalibrate]: 2,
  [COMMAND.writeDeletedData]: 9,
  [COMMAND.readId]: 2,
  [COMMAND.readDeletedData]: 9,
  [COMMAND.formatTrack]: 6,
  [COMMAND.seek]: 3,
  [COMMAND.scanEqual]: 9,
  [COMMAND.scanLowOrEqual]: 9,
  [COMMAND.scanHighOrEqual]: 9,
};

export interface FdcState {
  command: number[];
  operation: Operation | null;
  result: number[];
  idRegister: IdRegister;
  latch: number;
  idleSince: number;
  weakReads: WeakReads;
  positioner: PositionerState;
}

export class Fdc {
  readonly positioner: Positioner;
  private readonly drives: readonly DriveSignals[];
  /** The phase is given by which of these three is not empty. */
  private command: number[] = [];
  private operation: Operation | null = null;
  private result: number[] = [];
  private idRegister: IdRegister = { cylinder: 0, head: 0, id: 0, sizeCode: 0 };
  /** The last byte through the data register. */
  private latch = 0xff;
  private idleSince = 0;
  private weakReads: WeakReads = {};

  constructor(drives: readonly DriveSignals[]) {
    this.drives = drives;
    this.positioner = new Positioner(drives);
  }

  reset(): void {
    this.abandonCommand();
    this.positioner.reset();
  }

  abandonCommand(): void {
    this.command = [];
    this.operation = null;
    this.result = [];
  }

  /** Forgets the time that commands given ahead of the clock would have taken. */
  hurry(): void {
    this.idleSince = 0;
    this.positioner.hurry();
  }

  /** When a command in its execution phase next wants a byte or ends a stage; or when the last one ended. */
  get nextEventAt(): number {
    const { operation } = this;
    if (!operation) return this.idleSince;
    return operation.passed < operation.length ? operation.byteDueAt : operation.endsAt;
  }

  readStatus(now: number): number {
    const operation = this.catchUp(now);
    if (operation) {
      const request = wantsByte(operation, now) ? MAIN_STATUS.request : 0;
      const executing = now >= operation.executingFrom || request ? MAIN_STATUS.executing : 0;
      return MAIN_STATUS.busy | executing | (operation.toCpu ? MAIN_STATUS.toCpu : 0) | request;
    }
    const status = MAIN_STATUS.request | this.positioner.seekingUnits;
    if (this.result.length > 0) return status | MAIN_STATUS.busy | MAIN_STATUS.toCpu;
    return this.command.length > 0 || this.positioner.isGivingUp(now) ? status | MAIN_STATUS.busy : status;
  }

  readData(now: number): number {
    const operation = this.catchUp(now);
    if (!operation) {
      this.latch = this.result.shift() ?? this.latch;
    } else if (operation.toCpu && wantsByte(operation, now)) {
      this.latch = operation.bytes[operation.passed++];
      operation.byteDueAt += BYTE_TIME;
    }
    return this.latch;
  }

  writeData(byte: number, now: number): void {
    const operation = this.catchUp(now);
    this.latch = byte;
    if (operation) {
      if (operation.toCpu || !wantsByte(operation, now)) return;
      operation.bytes[operation.passed++] = byte;
      operation.byteDueAt += BYTE_TIME;
    } else if (this.result.length === 0) {
      const { command } = this;
      command.push(byte);
      if (command.length < (COMMAND_LENGTHS[command[0] & COMMAND_MASK] ?? 1)) return;
      this.command = [];
      this.execute(command, now);
    }
  }

  /** Runs the execution phase up to `now`, and gives the command that is still in it, if any. */
  catchUp(now: number): Operation | null {
    const { operation } = this;
    if (!operation) {
      if (this.command.length === 0 && this.result.length === 0) this.positioner.poll(now);
      return null;
    }
    if (isSearching(operation, now) && !this.driveOf(operation.unit).ready) this.loseDrive(operation, now);
    for (;;) {
      if (operation.passed < operation.length) {
        if (now <= operation.byteDueAt + OVERRUN_TIME) return operation;
        operation.status1 |= STATUS_1.overrun;
        operation.length = operation.passed;
        // A write goes on to the end of its sector with whatever the data register holds.
        if (writesSectors(operation)) operation.bytes.fill(this.latch, operation.passed);
      }
      if (now < operation.endsAt) return operation;
      if (operation.finished) break;
      this.endStage(operation);
    }
    this.result = resultOf(operation);
    this.idRegister = idOf(operation);
    this.idleSince = operation.endsAt;
    this.operation = null;
    return null;
  }

  save(): FdcState {
    return {
      command: [...this.command],
      operation: copyOf(this.operation),
      result: [...this.result],
      idRegister: idOf(this.idRegister),
      latch: this.latch,
      idleSince: this.idleSince,
      weakReads: { ...this.weakReads },
      positioner: this.positioner.save(),
    };
  }

  restore(state: FdcState): void {
    this.command = [...state.command];
    this.operation = copyOf(state.operation);
    this.result = [...state.result];
    this.idRegister = idOf(state.idRegister);
    this.latch = state.latch;
    this.idleSince = state.idleSince;
    this.weakReads = { ...state.weakReads };
    this.positioner.restore(state.positioner);
  }

  /** The CPC wires only the first of the two unit select lines. */
  private driveOf(unit: number): DriveSignals {
    return this.drives[unit % this.drives.length];
  }

  private execute(command: number[], now: number): void {
    const code = command[0] & COMMAND_MASK;
    switch (code) {
      case COMMAND.specify:
        this.positioner.specify(command[1] >> 4);
        break;
      case COMMAND.senseDriveStatus:
        this.result = [driveStatusOf(this.driveOf(command[1] & 3)) | (command[1] & 7)];
        break;
      case COMMAND.recalibrate:
        this.positioner.recalibrate(command[1] & 3, now);
        break;
      case COMMAND.seek:
        this.idRegister.cylinder = command[2];
        this.positioner.seek(command[1] & 3, command[2], now);
        break;
      case COMMAND.senseInterruptStatus:
        this.result = this.positioner.senseInterrupt(now);
        break;
      default:
        if (code in COMMAND_LENGTHS) this.beginOperation(command, now);
        else this.result = [STATUS_0.invalid];
    }
  }

  private beginOperation(command: number[], now: number): void {
    const drive = this.driveOf(command[1] & 3);
    const operation = newOperation(command, this.idRegister, drive.swaps);
    const start = Math.max(now, drive.atSpeedFrom, this.positioner.arrivalOf(operation.unit));
    const formats = operation.code === COMMAND.formatTrack;
    this.operation = operation;
    operation.executingFrom = operation.toCpu ? now + READ_SET_UP_TIME : now;
    if (!drive.ready) {
      this.loseDrive(operation, now);
    } else if (drive.refusesWrites && (formats || writesSectors(operation))) {
      failAt(operation, now, STATUS_1.notWritable);
    } else if (formats) {
      beginFormat(operation, start);
    } else if (operation.code === COMMAND.readId) {
      readId(operation, drive, start);
    } else if (operation.code === COMMAND.readTrack) {
      beginTrack(operation, drive, this.weakReads, start);
    } else {
      beginSector(operation, drive, this.weakReads, start);
    }
  }

  private loseDrive(operation: Operation, time: number): void {
    operation.status0 = STATUS_0.notReady | (this.wasSwapped(operation) ? STATUS_0.readyChanged : 0);
    failAt(operation, time, 0);
  }

  private wasSwapped(operation: Operation): boolean {
    return this.driveOf(operation.unit).swaps !== operation.swaps;
  }

  private endStage(operation: Operation): void {
    const drive = this.driveOf(operation.unit);
    const formats = operation.code === COMMAND.formatTrack;
    if (this.wasSwapped(operation) || (formats && !drive.ready)) {
      this.loseDrive(operation, operation.endsAt);
    } else if (formats) {
      continueFormat(operation, drive);
    } else if (endSector(operation, drive)) {
      // A disc whose motor has just been turned off spins on to the end of the sector, but no further.
      if (drive.ready) beginSector(operation, drive, this.weakReads, operation.endsAt);
      else this.loseDrive(operation, operation.endsAt);
    }
  }
}

/** Whether the command is still waiting for its sector to come round. */
function isSearching(operation: Operation, now: number): boolean {
  return !operation.finished && operation.passed === 0 && now < operation.byteDueAt;
}

function wantsByte(operation: Operation, now: number): boolean {
  return operation.passed < operation.length && now >= operation.byteDueAt;
}

function driveStatusOf(drive: DriveSignals): number {
  return (
    (drive.twoSided ? STATUS_3.twoSided : 0) |
    (drive.atTrackZero ? STATUS_3.trackZero : 0) |
    (drive.ready ? STATUS_3.ready : 0) |
    (drive.refusesWrites ? STATUS_3.writeProtected : 0)
  );
}

function copyOf(operation: Operation | null): Operation | null {
  return operation && { ...operation, bytes: operation.bytes.slice() };
}
