import { type DriveSignals, STATUS_0 } from './signals.ts';

const UNITS = 4;
const RECALIBRATE_STEPS = 77;
const NOTHING = -1;
/** While it is idle, the chip looks at the ready lines this often. */
const POLL_TIME = 2048;
/** A guess. A real chip is still busy about 40 µs after the command. */
const GIVE_UP_TIME = 64;

export interface PositionerState {
  stepTime: number;
  /** By unit: the cylinder that the controller believes the head is on, and when the head gets there. */
  cylinders: number[];
  arrivals: number[];
  /** By unit: the ST0 that Sense Interrupt Status has yet to report. */
  interrupts: number[];
  /** By drive: its ready line and its count of swaps, at the last poll, and whether a change is yet to be reported. */
  wasReady: boolean[];
  swaps: number[];
  changed: boolean[];
  /** The number of the last poll, counted from power on. */
  lastPoll: number;
}

/** The part of the controller that seeks, on every unit at once, and keeps the interrupts that result. */
export class Positioner {
  private readonly drives: readonly DriveSignals[];
  private state: PositionerState;

  constructor(drives: readonly DriveSignals[]) {
    this.drives = drives;
    this.state = this.initialState();
  }

  reset(): void {
    this.state = this.initialState();
  }

  /** The chip counts in milliseconds at 8 MHz, and the CPC clocks it at 4. */
  specify(stepRate: number): void {
    this.state.stepTime = (16 - stepRate) * 2000;
  }

  arrivalOf(unit: number): number {
    return this.state.arrivals[unit];
  }

  /** Whether a seek has only just found its drive not ready, which keeps the chip busy for a moment. */
  isGivingUp(now: number): boolean {
    const { interrupts, arrivals } = this.state;
    const hasFailed = (status: number): boolean => status !== NOTHING && (status & STATUS_0.notReady) !== 0;
    return interrupts.some((status, unit) => hasFailed(status) && now < arrivals[unit] + GIVE_UP_TIME);
  }

  /** The low bits of the main status register. A unit is busy until the end of its seek has been sensed. */
  get seekingUnits(): number {
    let units = 0;
    for (let unit = 0; unit < UNITS; unit++) if (this.state.interrupts[unit] !== NOTHING) units |= 1 << unit;
    return units;
  }

  seek(unit: number, cylinder: number, now: number): void {
    if (!this.isReady(unit, now)) return;
    const distance = cylinder - this.state.cylinders[unit];
    this.driveOf(unit).step(distance);
    this.state.cylinders[unit] = cylinder;
    this.finish(unit, 0, now + Math.abs(distance) * this.state.stepTime);
  }

  recalibrate(unit: number, now: number): void {
    this.state.cylinders[unit] = 0;
    if (!this.isReady(unit, now)) return;
    const drive = this.driveOf(unit);
    const steps = Math.abs(drive.step(-RECALIBRATE_STEPS));
    const status = drive.atTrackZero ? 0 : STATUS_0.abnormal | STATUS_0.equipmentCheck;
    this.finish(unit, status, now + steps * this.state.stepTime);
  }

  /** Notes any ready line that has changed, if a poll has fallen due. */
  poll(now: number): void {
    const { state } = this;
    const poll = Math.floor(now / POLL_TIME);
    if (poll === state.lastPoll) return;
    state.lastPoll = poll;
    for (let index = 0; index < this.drives.length; index++) {
      const { ready, swaps } = this.drives[index];
      if (ready === state.wasReady[index] && (!ready || swaps === state.swaps[index])) continue;
      this.noteReady(index, true);
    }
  }

  /** The result of Sense Interrupt Status. */
  senseInterrupt(now: number): number[] {
    const { interrupts, arrivals, cylinders, wasReady, changed } = this.state;
    const unit = interrupts.findIndex((status, index) => status !== NOTHING && now >= arrivals[index]);
    if (unit >= 0) {
      const status = interrupts[unit];
      interrupts[unit] = NOTHING;
      return [status, cylinders[unit]];
    }
    const drive = changed.indexOf(true);
    if (drive < 0) return [STATUS_0.invalid];
    changed[drive] = false;
    return [STATUS_0.readyChanged | (wasReady[drive] ? 0 : STATUS_0.notReady) | drive, cylinders[drive]];
  }

  /** Puts a head on a cylinder at once, with no interrupt. */
  place(unit: number, cylinder: number): void {
    const drive = this.driveOf(unit);
    drive.step(-0x100);
    this.state.cylinders[unit] = drive.step(cylinder);
  }

  /** Ends the seeks under way at once. */
  hurry(): void {
    this.state.arrivals.fill(0);
  }

  save(): PositionerState {
    return copyOf(this.state);
  }

  restore(state: PositionerState): void {
    this.state = copyOf(state);
  }

  private initialState(): PositionerState {
    return {
      stepTime: 12_000,
      cylinders: Array(UNITS).fill(0),
      arrivals: Array(UNITS).fill(0),
      interrupts: Array(UNITS).fill(NOTHING),
      wasReady: this.drives.map(() => false),
      swaps: this.drives.map(() => 0),
      changed: this.drives.map(() => false),
      lastPoll: 0,
    };
  }

  private driveOf(unit: number): DriveSignals {
    return this.drives[unit % this.drives.length];
  }

  private isReady(unit: number, now: number): boolean {
    if (this.driveOf(unit).ready) return true;
    this.finish(unit, STATUS_0.abnormal | STATUS_0.notReady, now);
    return false;
  }

  private finish(unit: number, status: number, time: number): void {
    this.state.interrupts[unit] = STATUS_0.seekEnd | status | unit;
    this.state.arrivals[unit] = time;
    // A unit has room for one interrupt, so the end of a seek replaces a change of its ready line.
    this.noteReady(unit % this.drives.length, false);
  }

  private noteReady(index: number, toReport: boolean): void {
    this.state.changed[index] = toReport;
    this.state.wasReady[index] = this.drives[index].ready;
    this.state.swaps[index] = this.drives[index].swaps;
  }
}

function copyOf(state: PositionerState): PositionerState {
  return {
    ...state,
    cylinders: [...state.cylinders],
    arrivals: [...state.arrivals],
    interrupts: [...state.interrupts],
    wasReady: [...state.wasReady],
    swaps: [...state.swaps],
    changed: [...state.changed],
  };
}
