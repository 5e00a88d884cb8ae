import type { Fdc } from '../../chips/fdc/fdc.ts';
import { COMMAND, COMMAND_FLAG, MAIN_STATUS, STATUS_0, STATUS_1 } from '../../chips/fdc/signals.ts';
import { formatOfSectorId } from '../../formats/amsdos/formats.ts';
import type { Memory } from '../../machine/memory.ts';
import { PORT } from '../../machine/port-addresses.ts';
import type { Timers } from '../kernel/timers.ts';
import { DISC_COSTS } from './costs.ts';
import { CONTROLLER_ERROR, Failure, Fault } from './errors.ts';
import { MESSAGE } from './messages.ts';
import { parametersOf, selectFormat } from './parameters.ts';
import type { Ram } from './ram.ts';
import type { Steps } from './steps.ts';
import { BIOS, TICK, TRUE, XDPB } from './variables.ts';

const READ = COMMAND.readData | COMMAND_FLAG.doubleDensity | COMMAND_FLAG.skip;
const WRITE = COMMAND.writeData | COMMAND_FLAG.doubleDensity;
export const FORMAT = COMMAND.formatTrack | COMMAND_FLAG.doubleDensity;
const READ_ID = COMMAND.readId | COMMAND_FLAG.doubleDensity;
const NO_DATA_LENGTH = 0xff;
const RESULT_ID = 6;

/** A recalibration is given time for this many steps, however few it needs. */
const STEPS_TO_TRACK_ZERO = 40;
const ATTEMPTS_BETWEEN_SHAKES = 3;

/**
 * Sectors, by way of the controller, so that the drive is left as a program that takes it over expects. What it knows
 * of the hardware (motor, head, last result) is written past the journal, since undoing a step does not undo that.
 */
export class Driver {
  private readonly steps: Steps;
  private readonly ram: Ram;
  private readonly memory: Memory;
  private readonly timers: Timers;
  private readonly fdc: Fdc;

  constructor(steps: Steps, timers: Timers) {
    this.steps = steps;
    this.ram = steps.ram;
    this.memory = steps.system.memory;
    this.timers = timers;
    this.fdc = steps.system.cpc.fdc;
  }

  readSector(drive: number, track: number, id: number, address: number): void {
    this.transferSector(READ, drive, track, id, address);
  }

  writeSector(drive: number, track: number, id: number, address: number): void {
    this.transferSector(WRITE, drive, track, id, address);
  }

  /** `ids` is the address of four bytes for each sector. */
  formatTrack(drive: number, track: number, ids: number): void {
    const fields = [XDPB.sizeCode, XDPB.sectorsPerTrack, XDPB.formatGap, XDPB.filler];
    const parameters = fields.map((field) => this.parameter(drive, field));
    if (this.moveHead(drive, track)) this.attempt([FORMAT, drive, ...parameters], ids);
  }

  /** Fills in the drive's parameters from the first ID to pass the head, unless a program has fixed them. */
  detectFormat(drive: number, codeOnFailure?: number): void {
    if (!this.parameter(drive, XDPB.keepFormat)) this.readFormat(drive, codeOnFailure);
  }

  readFormat(drive: number, codeOnFailure?: number): void {
    if (!this.moveHead(drive, this.parameter(drive, XDPB.track), codeOnFailure)) return;
    this.attempt([READ_ID, drive], 0, codeOnFailure);
    selectFormat(this.ram, drive, formatOfSectorId(this.ram.byte(BIOS.result + RESULT_ID)));
  }

  /** Returns false if the drive has no disc, and the user has said to ignore that. */
  moveHead(drive: number, track: number, codeOnFailure?: number): boolean {
    this.startMotor();
    if (this.align(drive) && this.step(drive, track)) return true;
    if (!this.steps.passesFault()) this.raise(MESSAGE.discMissing, drive, STATUS_0.notReady, codeOnFailure);
    return false;
  }

  /** Gives the controller's status register 3. */
  senseDrive(drive: number): number {
    this.startMotor();
    return this.record(this.run([COMMAND.senseDriveStatus, drive], 0))[0];
  }

  /** The step time is in milliseconds. */
  specify(stepTime: number, headUnload: number, headLoad: number): void {
    const stepRate = (16 - Math.ceil(stepTime / 2)) & 0x0f;
    this.run([COMMAND.specify, (stepRate << 4) | (headUnload & 0x0f), headLoad], 0);
  }

  stopMotor(): void {
    this.timers.deleteTicker(BIOS.motorTicker);
    this.steps.system.cpc.output(PORT.DISC_MOTOR, 0);
    this.memory.write(BIOS.motorRunning, 0);
  }

  startMotor(): void {
    const { steps, ram } = this;
    steps.usedDrive = true;
    steps.system.cpc.output(PORT.DISC_MOTOR, 1);
    if (!ram.byte(BIOS.motorRunning)) steps.charge(ram.word(BIOS.motorOnDelay) * TICK);
    this.memory.write(BIOS.motorRunning, TRUE);
  }

  private parameter(drive: number, field: number): number {
    return this.ram.byte(parametersOf(this.ram, drive) + field);
  }

  private align(drive: number): boolean {
    if (this.parameter(drive, XDPB.aligned)) return true;
    if (!this.seek([COMMAND.recalibrate, drive], STEPS_TO_TRACK_ZERO)) return false;
    this.memory.write(parametersOf(this.ram, drive) + XDPB.aligned, TRUE);
    this.memory.write(parametersOf(this.ram, drive) + XDPB.track, 0);
    return true;
  }

  private step(drive: number, track: number): boolean {
    const distance = Math.abs(track - this.parameter(drive, XDPB.track));
    if (distance > 0 && !this.seek([COMMAND.seek, drive, track], distance)) return false;
    this.memory.write(parametersOf(this.ram, drive) + XDPB.track, track);
    return true;
  }

  private seek(command: number[], distance: number): boolean {
    const { steps, ram, fdc } = this;
    this.run(command, 0);
    const { ready } = steps.system.cpc.drives[command[1] & 1];
    steps.charge(
      ((ready ? distance : 0) * ram.byte(BIOS.stepTime) + ram.byte(BIOS.settleTime)) * DISC_COSTS.millisecond,
    );
    steps.time = Math.max(steps.time, fdc.positioner.arrivalOf(command[1] & 3));
    const [status] = this.record(this.exchange([COMMAND.senseInterruptStatus], 0));
    return (status & STATUS_0.notReady) === 0;
  }

  private transferSector(code: number, drive: number, track: number, id: number, address: number): void {
    const [sizeCode, gap] = [this.parameter(drive, XDPB.sizeCode), this.parameter(drive, XDPB.gap)];
    this.memory.writeWord(BIOS.sectorBuffer, address & 0xffff);
    this.memory.writeWord(BIOS.sectorId, id | (code << 8));
    if (this.moveHead(drive, track))
      this.attempt([code, drive, track, 0, id, sizeCode, id, gap, NO_DATA_LENGTH], address);
  }

  /** Tries a command until it works, the attempts run out, or trying again could not help. */
  private attempt(command: number[], address: number, codeOnFailure?: number): void {
    const { steps } = this;
    const attempts = this.ram.byte(BIOS.attempts) || 0x100;
    let errors = 0;
    for (let attempt = 1; attempt <= attempts; attempt++) {
      const start = steps.time;
      const [status0, status1] = this.record(this.run(command, address));
      if (command[0] !== READ_ID) steps.transferTime += steps.time - start;
      errors = (status0 & STATUS_0.notReady) | (status1 & ~STATUS_1.endOfCylinder);
      if (errors === 0) return;
      if (errors & (STATUS_0.notReady | STATUS_1.notWritable)) break;
      if (attempt % ATTEMPTS_BETWEEN_SHAKES === 0) steps.charge(DISC_COSTS.shakeHead);
    }
    if (!steps.passesFault()) this.raise(messageFor(command[0], errors), command[1], errors, codeOnFailure);
  }

  private raise(message: number, drive: number, errors: number, codeOnFailure: number | undefined): never {
    const code = codeOnFailure ?? CONTROLLER_ERROR | errors | this.steps.errorBits;
    throw this.ram.byte(BIOS.messagesOff) ? new Failure(code) : new Fault(message, drive & 3, code);
  }

  private record(result: number[]): number[] {
    for (const [index, byte] of [result.length, ...result].entries()) this.memory.write(BIOS.result + index, byte);
    return result;
  }

  /** Runs a command, after clearing away whatever the controller had left to say. */
  private run(command: number[], address: number): number[] {
    this.fdc.abandonCommand();
    while (this.exchange([COMMAND.senseInterruptStatus], 0).length > 1);
    this.steps.charge(DISC_COSTS.command);
    return this.exchange(command, address);
  }

  private exchange(command: number[], address: number): number[] {
    const { fdc, steps, ram } = this;
    const result: number[] = [];
    let next = address;
    for (const byte of command) fdc.writeData(byte, steps.time);
    for (let status = fdc.readStatus(steps.time); status & MAIN_STATUS.busy; status = fdc.readStatus(steps.time)) {
      if (!(status & MAIN_STATUS.request)) steps.time = fdc.nextEventAt;
      else if (status & MAIN_STATUS.executing) {
        if (status & MAIN_STATUS.toCpu) ram.setByte(next++, fdc.readData(steps.time));
        else fdc.writeData(ram.byte(next++), steps.time);
      } else if (status & MAIN_STATUS.toCpu) result.push(fdc.readData(steps.time));
      else break;
    }
    return result;
  }
}

function messageFor(code: number, errors: number): number {
  if (errors & STATUS_0.notReady) return MESSAGE.discMissing;
  if (errors & STATUS_1.notWritable) return MESSAGE.writeProtected;
  return code === WRITE || code === FORMAT ? MESSAGE.writeFail : MESSAGE.readFail;
}
