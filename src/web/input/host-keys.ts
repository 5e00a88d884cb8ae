import { KEY, type KeyName } from '../../machine/keys.ts';
import { type KeyMap, sourceOfHostKey } from './key-map.ts';
import type { Stroke } from './key-queue.ts';

/** The part of a KeyboardEvent that says which key it is. */
export interface HostKey {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;
  getModifierState(name: string): boolean;
}

export interface KeyMapping {
  readonly byPosition: boolean;
  readonly asJoystick: boolean;
  /** False on a Mac, where Ctrl with an arrow belongs to the system. */
  readonly ctrlIsFire: boolean;
  readonly keyMap: KeyMap;
  /** What types the key's character, if it has one that this CPC can type. */
  readonly typed: Stroke | undefined;
}

type KeyTable = Readonly<Record<string, KeyName | undefined>>;

function numbered(host: string, cpc: string): KeyTable {
  return Object.fromEntries(Array.from('0123456789', (digit) => [host + digit, (cpc + digit) as KeyName]));
}

/** By KeyboardEvent.code, in either mode. */
const NUMBER_PAD: KeyTable = { ...numbered('Numpad', 'F'), NumpadDecimal: 'F.', NumpadEnter: 'ENTER' };

/** By KeyboardEvent.key, in either mode. Every CPC key has a place on a laptop. */
const NAMED: KeyTable = {
  ...numbered('F', 'F'),
  F10: 'F0',
  ArrowUp: 'UP',
  ArrowDown: 'DOWN',
  ArrowLeft: 'LEFT',
  ArrowRight: 'RIGHT',
  Enter: 'RETURN',
  Backspace: 'DEL',
  Delete: 'CLR',
  Escape: 'ESC',
  // Some browsers keep Escape for leaving full screen.
  Home: 'ESC',
  End: 'COPY',
  Insert: 'COPY',
  Tab: 'TAB',
  Shift: 'SHIFT',
  Control: 'CTRL',
  ' ': 'SPACE',
};

/** By KeyboardEvent.code: the CPC key in the same place. */
const POSITIONS: KeyTable = {
  ...numbered('Digit', ''),
  ...Object.fromEntries(Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => [`Key${letter}`, letter as KeyName])),
  Minus: '-',
  Equal: '^',
  BracketLeft: '@',
  BracketRight: '[',
  Semicolon: ':',
  Quote: ';',
  Backslash: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backquote: '\\',
  IntlBackslash: '\\',
  CapsLock: 'CAPS',
};

/** By KeyboardEvent.code, or by character. The CPC's own fire buttons type X and Z, so names can still be entered. */
const JOYSTICK: KeyTable = {
  ArrowUp: 'JOY-UP',
  ArrowDown: 'JOY-DOWN',
  ArrowLeft: 'JOY-LEFT',
  ArrowRight: 'JOY-RIGHT',
  x: 'FIRE',
  X: 'FIRE',
  z: 'FIRE2',
  Z: 'FIRE2',
  ShiftRight: 'FIRE2',
};

/** With Ctrl these stay the browser's: paste, reload, the address bar and zoom. */
const BROWSER_SHORTCUTS = 'vrl+-=0';

function look(table: KeyTable, name: string): Stroke | undefined {
  const key = Object.hasOwn(table, name) ? table[name] : undefined;
  return key && { key: KEY[key] };
}

function characterStroke(event: HostKey, mapping: KeyMapping): Stroke | undefined {
  if ([...event.key].length !== 1) return undefined;
  const stroke = mapping.typed;
  // A letter of another alphabet falls back on its place, so that games can still be played.
  if (!stroke) return /^Key/.test(event.code) ? look(POSITIONS, event.code) : undefined;
  return isControlled(event) ? { key: stroke.key, shift: stroke.shift } : stroke;
}

/** Windows reports AltGr as Ctrl and Alt together. */
function isControlled(event: HostKey): boolean {
  return event.ctrlKey && !event.altKey && !event.getModifierState('AltGraph');
}

function joystickStroke({ key, code }: HostKey, { ctrlIsFire, keyMap }: KeyMapping): Stroke | undefined {
  const line =
    look(JOYSTICK, code) ?? look(JOYSTICK, key) ?? (key === 'Control' && ctrlIsFire ? { key: KEY.FIRE } : undefined);
  return line && { key: keyMap.redirect(line.key) };
}

/** The CPC key that a host key stands for, or undefined if it is left to the browser, as Alt is for Alt+Tab. */
export function translateKey(event: HostKey, mapping: KeyMapping): Stroke | undefined {
  const { key, code } = event;
  if (event.metaKey) return undefined;
  if (isControlled(event) && key.length === 1 && BROWSER_SHORTCUTS.includes(key.toLowerCase())) return undefined;
  const chosen = mapping.keyMap.keyOf(sourceOfHostKey(code));
  if (chosen !== undefined) return { key: chosen };
  return (
    (mapping.asJoystick ? joystickStroke(event, mapping) : undefined) ??
    look(NUMBER_PAD, code) ??
    (mapping.byPosition ? look(POSITIONS, code) : undefined) ??
    look(NAMED, key) ??
    characterStroke(event, mapping)
  );
}
