import type { Mouse, MouseType } from '../../machine/expansions/mouse.ts';

/** The firmware takes two scans of the keyboard to believe that a key is up. */
const FRAMES_PER_BUTTON_CHANGE = 3;
/** A slow program is given longer to catch up, so that a click is not lost, and falls where the pointer has gone. */
const MOST_FRAMES_TO_CATCH_UP = 15;
const MOST_BUTTON_CHANGES = 8;
/** An AMX mouse gives one step to each read. With more than these waiting, the pointer would glide on after the hand. */
const MOST_WAITING_STEPS: Readonly<Record<MouseType, number>> = { none: 0, amx: 16, symbiface: 255 };

/** Gives the host's mouse to the CPC's a frame at a time, so that a program sees even the shortest tap. */
export class MouseQueue {
  /** In steps, with the fractions that are left over. */
  private x = 0;
  private y = 0;
  private wheel = 0;
  private buttons = 0;
  private readonly changes: number[] = [];
  private framesToWait = 0;
  private framesWaited = 0;

  move(x: number, y: number, wheel = 0): void {
    this.x += x;
    this.y += y;
    this.wheel += wheel;
  }

  hold(buttons: number): void {
    if (buttons === (this.changes.at(-1) ?? this.buttons)) return;
    if (this.changes.length === MOST_BUTTON_CHANGES) this.changes.pop();
    this.changes.push(buttons);
  }

  frame(mouse: Mouse, type: MouseType): void {
    const x = Math.trunc(this.x);
    const y = Math.trunc(this.y);
    const wheel = Math.trunc(this.wheel);
    this.changeButtons(mouse);
    if (x || y || wheel) mouse.move(x, y, wheel, MOST_WAITING_STEPS[type]);
    this.move(-x, -y, -wheel);
  }

  private changeButtons(mouse: Mouse): void {
    if (this.framesToWait > 0) this.framesToWait--;
    const isDue = this.framesToWait === 0 && this.changes.length > 0;
    if (isDue && (!mouse.hasNews || ++this.framesWaited > MOST_FRAMES_TO_CATCH_UP)) {
      this.buttons = this.changes.shift() as number;
      this.framesToWait = FRAMES_PER_BUTTON_CHANGE;
      this.framesWaited = 0;
    }
    // A state or a rewind may have brought back a button that the hand has since let go.
    mouse.hold(this.buttons);
  }
}
