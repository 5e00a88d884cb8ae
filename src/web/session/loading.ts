import type { Cpc } from '../../machine/cpc.ts';

/** The disc ROM waits a second for the motor before its first command. */
const SPIN_UP_FRAMES = 55;
/** Longer than the pauses between the commands of one load. */
const BETWEEN_COMMANDS_FRAMES = 12;

/** Longer than the pauses of a program that has a file open, while it makes the next part of it. */
const IN_USE_FRAMES = 100;

/** Tells loading from a motor that is merely on, as many games leave it. */
export class LoadWatcher {
  private motorWasOn = false;
  private framesLeft = 0;
  private readonly cylinders = [0, 0];
  private lastMoved = 0;
  private idleFrames = 0;

  /** Whether the CPC may be part of the way through something on a disc. */
  get isInUse(): boolean {
    return this.motorWasOn && this.idleFrames < IN_USE_FRAMES;
  }

  /** The drive that is at work, if one is: the last whose head moved. */
  get activeDrive(): number | undefined {
    return this.framesLeft > 0 ? this.lastMoved : undefined;
  }

  frame({ discInterface, drives, fdc, now }: Cpc): void {
    const { motorOn } = discInterface;
    let isBusy = fdc.nextEventAt > now;
    for (let unit = 0; unit < drives.length; unit++) {
      if (drives[unit].cylinder === this.cylinders[unit]) continue;
      this.cylinders[unit] = drives[unit].cylinder;
      this.lastMoved = unit;
      isBusy = true;
    }
    if (!motorOn) this.framesLeft = 0;
    else if (isBusy) this.framesLeft = BETWEEN_COMMANDS_FRAMES;
    else if (!this.motorWasOn) this.framesLeft = SPIN_UP_FRAMES;
    else if (this.framesLeft > 0) this.framesLeft--;
    this.idleFrames = this.framesLeft > 0 ? 0 : this.idleFrames + 1;
    this.motorWasOn = motorOn;
  }
}
