/**
 * The PS/2 mouse of the SYMBiFACE II. Each read of its port gives one thing that has changed, with its kind in the top
 * bits, and 0 once nothing is left. The card's clock, IDE port and ROM board are left out.
 *
 * Source: CPCWiki, "SYMBiFACE II:PS/2 mouse". It does not give the order of the reports, or the sign of the wheel.
 * Motion comes first here, so that a click falls where the pointer has gone, and the wheel has the sign of PS/2.
 */
import { clamp } from '../../common/numbers.ts';
import { Mouse } from './mouse.ts';

const [NOTHING, X_OFFSET, Y_OFFSET, BUTTONS, WHEEL_OFFSET] = [0x00, 0x40, 0x80, 0xc0, 0xe0];
/** An offset is signed, and has six bits, or five for the wheel. */
const [OFFSET_BITS, WHEEL_BITS] = [0x3f, 0x1f];

const partOf = (steps: number, bits: number): number => clamp(steps, -(bits >> 1), bits >> 1);

export class SymbifaceMouse extends Mouse {
  override get hasNews(): boolean {
    return super.hasNews || this.buttons !== this.reportedButtons;
  }

  read(): number {
    if (this.x !== 0) {
      const steps = partOf(this.x, OFFSET_BITS);
      this.x -= steps;
      return X_OFFSET | (steps & OFFSET_BITS);
    }
    if (this.y !== 0) {
      const steps = partOf(this.y, OFFSET_BITS);
      this.y -= steps;
      // The card counts upwards.
      return Y_OFFSET | (-steps & OFFSET_BITS);
    }
    if (this.buttons !== this.reportedButtons) {
      this.reportedButtons = this.buttons;
      return BUTTONS | this.buttons;
    }
    if (this.wheel === 0) return NOTHING;
    const notches = partOf(this.wheel, WHEEL_BITS);
    this.wheel -= notches;
    return WHEEL_OFFSET | (notches & WHEEL_BITS);
  }
}
