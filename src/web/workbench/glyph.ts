// The CPC's own drawing of a character.
import { fontOf } from '../../firmware/font.ts';
import type { Language } from '../../machine/models.ts';
import { pathOfDots } from '../ui/icon.tsx';
import type { Words } from './words.ts';

const fonts = new Map<Language, Uint8Array>();

/** An SVG path in a box of 8 by 8. */
export function pathOfGlyph(code: number, language: Language): string {
  const font = fonts.get(language) ?? fontOf(language);
  fonts.set(language, font);
  const rows = Array.from(font.subarray(code * 8, code * 8 + 8), (row) => row.toString(2).padStart(8, '0'));
  return pathOfDots(rows.map((row) => row.replaceAll('1', '#')));
}

/** `CHR$(24): inverse`. */
export function nameOfCode(code: number, { controlCodes, controlCode }: Words): string {
  const effect = controlCodes[code];
  return effect ? controlCode(code, effect) : `CHR$(${code})`;
}
