/**
 * The AMX mouse, on the first joystick's line of the keyboard matrix. Each step pulls a direction low, and the buttons
 * are the three fires. The next step comes only once the line has been deselected.
 *
 * Source: CPCWiki, "AMX Mouse". Simplified: a real one loses the steps that are not read in time, and ours keeps them.
 */
import { Mouse } from './mouse.ts';

const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];
const FIRST_BUTTON_BIT = 4;

export class AmxMouse extends Mouse {
  /** The joystick's line, on which a 0 bit is pressed. */
  read(): number {
    this.heldSteps ??= this.takeSteps();
    return ~(this.heldSteps | (this.buttons << FIRST_BUTTON_BIT)) & 0xff;
  }

  deselect(): void {
    this.heldSteps = null;
  }

  private takeSteps(): number {
    const { x, y } = this;
    this.x -= Math.sign(x);
    this.y -= Math.sign(y);
    return (x < 0 ? LEFT : 0) | (x > 0 ? RIGHT : 0) | (y < 0 ? UP : 0) | (y > 0 ? DOWN : 0);
  }
}
