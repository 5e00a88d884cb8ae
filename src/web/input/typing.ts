import { scriptOfText } from '../../emulator/key-script.ts';
import { keysOfCharacter } from '../../emulator/keycaps.ts';
import { plainFormOf, toCpc } from '../../listing/characters.ts';
import { KEY } from '../../machine/keys.ts';
import type { Language } from '../../machine/models.ts';
import type { Stroke } from './key-queue.ts';

/** The nearest that this CPC can type: the character itself, or what a listing would store for it, or nothing. */
function typable(character: string, language: Language): string {
  const nearest = toCpc(character, 0, 'en', []).text.replace(/[^ -~]|\?/g, '');
  const forms = [plainFormOf(character) ?? character, nearest];
  return forms.find((form) => [...form].every((each) => keysOfCharacter(each, language))) ?? '';
}

/** The text as this CPC can type it. It may grow, as when œ becomes oe. */
export function typableText(text: string, language: Language): string {
  return Array.from(text.normalize(), (character) => typable(character, language)).join('');
}

/** `redirect` may choose other keys than those of a CPC that has just been switched on. */
export function strokesOf(text: string, language: Language, redirect = (keys: readonly number[]) => keys): Stroke[] {
  return Array.from(typableText(text, language), (character) => {
    const keys = redirect(keysOfCharacter(character, language) ?? []);
    return { key: keys[keys.length - 1], shift: keys.includes(KEY.SHIFT), control: keys.includes(KEY.CTRL), character };
  });
}

/** The key script that types pasted text, less what this CPC has no key for. */
export function scriptToPaste(text: string, language: Language): string {
  return scriptOfText(typableText(text.replace(/\r\n?/g, '\n').replaceAll('\t', ' '), language));
}
