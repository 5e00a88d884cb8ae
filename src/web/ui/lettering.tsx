import type { JSX } from 'preact';
import { codeOf } from '../../firmware/charset.ts';
import { fontOf } from '../../firmware/font.ts';
import { pathOfDots } from './icon.tsx';

const CELL = 8;
const FONTS = { en: fontOf('en'), fr: fontOf('fr'), es: fontOf('es') };

/** The rows above a small letter. */
const ACCENT_ROWS = 2;

function glyphOf(character: string): Uint8Array {
  // No CPC has these, so they borrow the accent of é.
  if (/[áíóú]/.test(character)) {
    const accent = glyphOf('é');
    return glyphOf(character.normalize('NFD')[0]).map((row, y) => (y < ACCENT_ROWS ? accent[y] : row));
  }
  const plain = character === '’' ? "'" : character.normalize('NFD')[0];
  const language = (['fr', 'es'] as const).find((each) => codeOf(character, each) !== undefined);
  const font = FONTS[language ?? 'en'];
  const code = (language ? codeOf(character, language) : codeOf(plain, 'en')) ?? 0x3f;
  return font.subarray(code * CELL, (code + 1) * CELL);
}

function Word({ word }: { word: string }): JSX.Element {
  const glyphs = Array.from(word, glyphOf);
  const rows = Array.from({ length: CELL }, (_, y) =>
    glyphs.map((glyph) => glyph[y].toString(2).padStart(CELL, '0').replaceAll('1', '#')).join(''),
  );
  return (
    <svg viewBox={`0 0 ${glyphs.length * CELL} ${CELL}`} style={{ width: `${glyphs.length}em` }} aria-hidden="true">
      <path d={pathOfDots(rows)} />
    </svg>
  );
}

/** Text in the CPC's own font. It is crisp at a font size that is a multiple of 8px. */
export function Lettering({ text }: { text: string }): JSX.Element {
  return (
    <span class="lettering">
      <span class="unseen">{text}</span>
      {text.split(' ').map((word, index) => (
        <Word key={index} word={word} />
      ))}
    </span>
  );
}
