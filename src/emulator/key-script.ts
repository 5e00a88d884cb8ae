// Key scripts: text to type, with named keys in braces. docs/command-line.md has the syntax.
import { CodedError, messagesOf } from '../common/messages.ts';
import { FILE_PROBLEMS } from '../formats/problems.ts';
import { MOST_MOUSE_STEPS, MOUSE_BUTTONS, type MouseButton } from '../machine/expansions/mouse.ts';
import { KEY, type KeyName } from '../machine/keys.ts';
import type { Language } from '../machine/models.ts';
import { FRAMES_PER_SECOND } from '../machine/models.ts';
import { keysOfCharacter } from './keycaps.ts';

const HELD_FRAMES = 2;
const RELEASED_FRAMES = 2;
const CLICK_FRAMES = 4;
const FRAMES_AFTER_RETURN = 8;
const LONGEST_HOLD_SECONDS = 86_400;
/** A + joins two keys, unless it is itself the key, as in SHIFT++. */
const JOIN = /(?<=[^+]|^\+)\+(?=.)/;

export class KeyScriptError extends CodedError {
  override readonly name = 'KeyScriptError';
}

const problem = messagesOf(FILE_PROBLEMS);

/** Keys that go down together, for `held` frames, and are then up for `released`. */
export interface Stroke {
  readonly keys: readonly number[];
  readonly held: number;
  readonly released: number;
  /** How far the mouse moves as the stroke begins, and the buttons that are held with the keys. */
  readonly mouse?: { readonly x: number; readonly y: number; readonly buttons: number };
}

function strokeOf(keys: readonly number[], held = HELD_FRAMES): Stroke {
  return { keys, held, released: RELEASED_FRAMES + (keys.includes(KEY.RETURN) ? FRAMES_AFTER_RETURN : 0) };
}

function keysToType(character: string, language: Language): readonly number[] {
  const keys = keysOfCharacter(character, language);
  if (!keys) throw new KeyScriptError(problem('keys.noSuchCharacter', { character }));
  return keys;
}

function keysNamed(name: string, language: Language): readonly number[] {
  if ([...name].length === 1) return keysToType(name.toLowerCase(), language);
  if (!Object.hasOwn(KEY, name.toUpperCase())) throw new KeyScriptError(problem('keys.noSuchKey', { name }));
  return [KEY[name.toUpperCase() as KeyName]];
}

function framesOf(seconds: string, command: string): number {
  if (!/^(?:\d+\.?\d*|\.\d+)$/.test(seconds) || Number(seconds) > LONGEST_HOLD_SECONDS) {
    throw new KeyScriptError(problem('keys.badSeconds', { command, most: LONGEST_HOLD_SECONDS }));
  }
  return Math.round(Number(seconds) * FRAMES_PER_SECOND);
}

/** It lasts until a program that reads one step to a frame has had them all. */
function mouseMove(steps: readonly string[], command: string): Stroke {
  const [x, y] = steps.map(Number);
  const frames = Math.max(Math.abs(x), Math.abs(y));
  if (steps.length !== 2 || !steps.every((text) => /^[+-]?\d+$/.test(text)) || frames > MOST_MOUSE_STEPS) {
    throw new KeyScriptError(problem('keys.badMove', { command, most: MOST_MOUSE_STEPS }));
  }
  return { keys: [], held: 1, released: frames + RELEASED_FRAMES, mouse: { x, y, buttons: 0 } };
}

function mouseClick(button: string, command: string): Stroke {
  if (!Object.hasOwn(MOUSE_BUTTONS, button)) throw new KeyScriptError(problem('keys.badClick', { command }));
  const mouse = { x: 0, y: 0, buttons: MOUSE_BUTTONS[button as MouseButton] };
  return { keys: [], held: CLICK_FRAMES, released: CLICK_FRAMES, mouse };
}

function parseCommand(command: string, language: Language): Stroke {
  const [chord, ...rest] = command.trim().split(/\s+/);
  const seconds = rest.join(' ');
  if (chord.toUpperCase() === 'WAIT') return { keys: [], held: 0, released: framesOf(seconds, command) };
  if (chord.toUpperCase() === 'MOUSE') return mouseMove(rest, command);
  if (chord.toUpperCase() === 'CLICK') return mouseClick(rest.join(' ').toLowerCase() || 'left', command);
  const keys = [...new Set(chord.split(JOIN).flatMap((name) => keysNamed(name, language)))];
  return strokeOf(keys, seconds ? Math.max(1, framesOf(seconds, command)) : HELD_FRAMES);
}

export function parseKeyScript(script: string, language: Language): Stroke[] {
  const text = script
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .normalize();
  return Array.from(text.matchAll(/\{\{|\{([^{}\n]{0,80})\}|./gsu), ([token, command]) => {
    if (command !== undefined) return parseCommand(command, language);
    if (token === '{') throw new KeyScriptError(problem('keys.openBrace'));
    return strokeOf(keysToType(token === '{{' ? '{' : token, language));
  });
}

/** The script that types this text as it stands. */
export const scriptOfText = (text: string): string => text.replaceAll('{', '{{');
