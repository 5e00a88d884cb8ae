import { restoreFields, saveFields } from '../../chips/fields.ts';
import { clamp } from '../../common/numbers.ts';

export type MouseType = 'none' | 'amx' | 'symbiface';

export const MOUSE_TYPES: readonly MouseType[] = ['none', 'amx', 'symbiface'];

/** Each is a bit of `buttons`, in the order of both mice and of the DOM. */
export const MOUSE_BUTTONS = { left: 1, right: 2, middle: 4 } as const;

export type MouseButton = keyof typeof MOUSE_BUTTONS;

export const MOST_MOUSE_STEPS = 32_767;

const SAVED = ['x', 'y', 'wheel', 'buttons', 'reportedButtons', 'heldSteps'] as const;

export type MouseState = Pick<Mouse, (typeof SAVED)[number]>;

/** What a hand has done to a mouse, and the program has not read yet. Each interface reports it in its own way. */
export class Mouse {
  /** Steps to the right, and steps down. */
  x = 0;
  y = 0;
  /** Notches towards the user. */
  wheel = 0;
  buttons = 0;
  /** The buttons as a SYMBiFACE last reported them. */
  reportedButtons = 0;
  /** The direction lines that an AMX mouse holds low until it is deselected, if it has been read. */
  heldSteps: number | null = null;
  /** Goes up whenever the hand does something, which a replay cannot foresee. It is not saved. */
  inputs = 0;

  /** Whether the program has yet to read some steps, or a change of the buttons that the interface keeps for it. */
  get hasNews(): boolean {
    return this.x !== 0 || this.y !== 0;
  }

  /** Of the steps that then wait to be read, only `most` are kept in each direction. */
  move(x: number, y: number, wheel = 0, most = MOST_MOUSE_STEPS): void {
    this.x = clamp(this.x + x, -most, most);
    this.y = clamp(this.y + y, -most, most);
    this.wheel = clamp(this.wheel + wheel, -most, most);
    this.inputs++;
  }

  hold(buttons: number): void {
    if (buttons !== this.buttons) this.inputs++;
    this.buttons = buttons;
  }

  save(): MouseState {
    return saveFields(this, SAVED);
  }

  restore(state: MouseState): void {
    restoreFields(this as Mouse, SAVED, state);
  }
}
