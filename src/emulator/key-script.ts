// Key scripts: text to type, with named keys in braces. docs/command-line.md has the syntax.
import { CodedError, messagesOf } from '../common/messages.ts';
import { FILE_PROBLEMS } from '../formats/problems.ts';
import { KEY, type KeyName } from '../machine/keys.ts';
import type { Language } from '../machine/models.ts';
import { FRAMES_PER_SECOND } from '../machine/models.ts';
import { keysOfCharacter } from './keycaps.ts';

const HELD_FRAMES = 2;
const RELEASED_FRAMES = 2;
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

function parseCommand(command: string, language: Language): Stroke {
  const [chord, ...rest] = command.trim().split(/\s+/);
  const seconds = rest.join(' ');
  if (chord.toUpperCase() === 'WAIT') return { keys: [], held: 0, released: framesOf(seconds, command) };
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
