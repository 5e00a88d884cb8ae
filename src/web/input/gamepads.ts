import { ANALOGUE_AXES, type Asic, HIGHEST_ANALOGUE_VALUE } from '../../chips/asic/asic.ts';
import { KEY, SECOND_JOYSTICK_OFFSET } from '../../machine/keys.ts';
import type { Language } from '../../machine/models.ts';
import type { KeyMap } from './key-map.ts';
import type { KeyQueue, Stroke } from './key-queue.ts';
import { strokesOf } from './typing.ts';

export interface Pad {
  readonly id?: string;
  readonly mapping?: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

const PORTS = 2;
const DEAD_ZONE = 0.4;

/** A hat is one axis: -1 is up, and each of its eight directions, clockwise, adds 2/7. At rest it lies beyond 1. */
const HAT_AT_REST = 1.1;
/** Where a browser puts the hat of a USB device, since that is its number among the device's axes. */
const USUAL_HAT_AXIS = 9;
const HAT_DIRECTIONS = ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left'];

/** By their numbers in the standard layout. */
const DIRECTION_BUTTONS: Readonly<Record<number, string>> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };

const JOYSTICK: Readonly<Record<string, number>> = {
  up: KEY['JOY-UP'],
  down: KEY['JOY-DOWN'],
  left: KEY['JOY-LEFT'],
  right: KEY['JOY-RIGHT'],
  'button 1': KEY.FIRE,
  'button 8': KEY.FIRE,
  'button 2': KEY.FIRE2,
  'button 7': KEY.FIRE2,
};

/** What title screens ask for. The "1" is a character, which a French CPC has under SHIFT. */
const MENU_KEYS: Readonly<Record<string, number | string>> = {
  'button 3': KEY.SPACE,
  'button 4': '1',
  'button 9': KEY.ESC,
  'button 10': KEY.RETURN,
};

export function connectedPads(): Pad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Gamepads are withheld from a page served over plain http, and from some iframes.
    return [];
  }
}

/** The left sticks of the first two gamepads are also a Plus's two analogue joysticks. */
export function readAnalogueSticks(pads: readonly Pad[], asic: Asic): void {
  for (let axis = 0; axis < ANALOGUE_AXES; axis++) {
    const position = Math.min(pads[axis >> 1]?.axes[axis & 1] ?? 1, 1);
    asic.setAnalogueAxis(axis, Math.round(((position + 1) / 2) * HIGHEST_ANALOGUE_VALUE));
  }
}

function directionsOfStick(across = 0, down = 0): string[] {
  const along = (value: number, less: string, more: string): string[] =>
    Math.abs(value) > DEAD_ZONE ? [value < 0 ? less : more] : [];
  return [...along(across, 'left', 'right'), ...along(down, 'up', 'down')];
}

function directionsOfHat(value: number): string[] {
  const position = ((value + 1) * 7) / 2;
  // An axis that has not reported yet is 0, which is none of the eight.
  return Math.abs(position - Math.round(position)) < 0.2
    ? (HAT_DIRECTIONS[Math.round(position)]?.split(' ') ?? [])
    : [];
}

/** The first two gamepads are the CPC's two joysticks. */
export class Gamepads {
  /** What the axes of pads with no standard mapping have shown themselves to be, by pad and axis. */
  private readonly axisKinds = new Map<string, 'hat' | 'analogue'>();
  private held: readonly string[] = [];

  /** The controls that are pressed, named as a key map names them: `pad 1 up`, `pad 2 button 3`. */
  pressed(pads: readonly Pad[]): string[] {
    return pads.slice(0, PORTS).flatMap((pad, port) => {
      const buttons = pad.buttons.flatMap(({ pressed }, number) =>
        pressed ? [DIRECTION_BUTTONS[number] ?? `button ${number + 1}`] : [],
      );
      const others = pad.mapping === 'standard' ? [] : this.directionsOfOtherAxes(pad);
      const controls = new Set([...directionsOfStick(pad.axes[0], pad.axes[1]), ...others, ...buttons]);
      return [...controls].map((control) => `pad ${port + 1} ${control}`);
    });
  }

  read(pads: readonly Pad[], keys: KeyQueue, keyMap: KeyMap, language: Language): void {
    const pressed = this.pressed(pads);
    for (const source of this.held) if (!pressed.includes(source)) keys.release(source);
    for (const source of pressed) {
      const stroke = strokeOfControl(source, keyMap, language);
      if (stroke) keys.press(source, stroke);
    }
    this.held = pressed;
  }

  /** A retro stick reports its directions as a hat, or as its last two axes, which are then either on or off. */
  private directionsOfOtherAxes({ id, axes }: Pad): string[] {
    const kinds = axes.map((value, axis) => {
      const name = `${id} ${axis}`;
      if (value > HAT_AT_REST || axis === USUAL_HAT_AXIS) this.axisKinds.set(name, 'hat');
      else if (!this.axisKinds.has(name) && Math.abs(value - Math.round(value)) > 0.1)
        this.axisKinds.set(name, 'analogue');
      return this.axisKinds.get(name);
    });
    const hats = axes.filter((_, axis) => kinds[axis] === 'hat').flatMap(directionsOfHat);
    const hasSwitches = axes.length >= 4 && kinds.slice(-2).every((kind) => kind === undefined);
    return hasSwitches ? [...hats, ...directionsOfStick(...axes.slice(-2))] : hats;
  }
}

function strokeOfControl(source: string, keyMap: KeyMap, language: Language): Stroke | undefined {
  const chosen = keyMap.keyOf(source);
  if (chosen !== undefined) return { key: chosen };
  const [, port, ...words] = source.split(' ');
  const control = words.join(' ');
  const line = JOYSTICK[control];
  if (line !== undefined) return { key: port === '1' ? keyMap.redirect(line) : line + SECOND_JOYSTICK_OFFSET };
  const usual = MENU_KEYS[control];
  if (typeof usual === 'string') return strokesOf(usual, language)[0];
  return usual === undefined ? undefined : { key: usual };
}
