import { Fdc, type FdcState } from '../chips/fdc/fdc.ts';
import { Drive, type DriveState } from './drive.ts';

/** The interface answers when address lines 10 and 7 are both low. */
const SELECT_LINES = 0x0480;
const CONTROLLER_LINE = 0x0100;
const DATA_LINE = 0x0001;

export interface DiscInterfaceState {
  fdc: FdcState;
  drives: DriveState[];
}

/** The controller, the motor latch and two drives. It decodes its own ports, and so may be given any. */
export class DiscInterface {
  readonly drives: readonly [Drive, Drive] = [new Drive(), new Drive()];
  readonly fdc = new Fdc(this.drives);
  private readonly now: () => number;

  constructor(now: () => number) {
    this.now = now;
  }

  /** One latch runs both motors. */
  get motorOn(): boolean {
    return this.drives[0].motorOn;
  }

  input(port: number): number {
    if ((port & (SELECT_LINES | CONTROLLER_LINE)) !== CONTROLLER_LINE) return 0xff;
    return port & DATA_LINE ? this.fdc.readData(this.now()) : this.fdc.readStatus(this.now());
  }

  output(port: number, byte: number): void {
    if (port & SELECT_LINES) return;
    // The controller ignores address line 0 on a write.
    if (port & CONTROLLER_LINE) this.fdc.writeData(byte, this.now());
    else this.setMotor((byte & 1) !== 0);
  }

  reset(): void {
    this.setMotor(false);
    this.fdc.reset();
  }

  save(): DiscInterfaceState {
    return { fdc: this.fdc.save(), drives: this.drives.map((drive) => drive.save()) };
  }

  restore(state: DiscInterfaceState): void {
    this.fdc.restore(state.fdc);
    for (const [index, drive] of this.drives.entries()) drive.restore(state.drives[index]);
  }

  private setMotor(on: boolean): void {
    const now = this.now();
    // The controller must see both sides of the change at the time that it happens.
    this.fdc.catchUp(now);
    for (const drive of this.drives) drive.setMotor(on, now);
    this.fdc.catchUp(now);
  }
}
