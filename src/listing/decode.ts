// From the bytes of a text file, however it was saved, to Unicode text with LF ends.
import { analyse } from 'chardet';
import { textOfBytes } from '../formats/byte-text.ts';
import { characterOf } from './characters.ts';
import { withPlainLineEnds } from './line-ends.ts';

/** Browsers and Node both have it, but the core is checked without the types of either. */
declare const TextDecoder: new (label: string) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

const END_OF_FILE = '\x1a';
/** Letters that are words by themselves, or that a French CPC shows for signs of BASIC. */
const LONE_LETTER = /[àâçéèêëîïôùûüáíóúñœÀÇÉÈÊÑ]/;
const USUAL_SIGN = /[‘’“”„–—…\u00a0£€©«»°¿¡]/;

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1, and lose its quotes and dashes.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

function encodingOf(bytes: Uint8Array): string {
  // A listing opens in ASCII, so that UTF-16 shows by its zeros even when it has no byte-order mark.
  const zeros = Array.from(bytes.subarray(0, 8), (byte) => (byte === 0 ? '0' : '.')).join('');
  if (zeros === '.0.0.0.0') return 'UTF-16LE';
  if (zeros === '0.0.0.0.') return 'UTF-16BE';
  const text = bytes.subarray(0, Math.max(2, endOfText(textOfBytes(bytes))));
  return analyse(text).find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? 'windows-1252';
}

/** Where the text ends: at &1A, unless that is a control code inside a string, or at padding of zeros. */
function endOfText(text: string): number {
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (character === '\n' || character === '\r') inString = false;
    else if (character === END_OF_FILE) {
      const next = text[at + 1] ?? '\0';
      const isPadded =
        next === '\0' || text.startsWith(END_OF_FILE.repeat(2), at + 1) || /^\W$/.test(text.slice(at + 1));
      if (!inString || (isPadded && !/^[^\r\n]*"/.test(text.slice(at, at + 256)))) return at;
    }
  }
  let end = text.length;
  while (text[end - 1] === '\0') end--;
  return end;
}

/**
 * Whether bytes above 127 are more likely accents and punctuation than a CPC's graphics characters. In a file that was
 * closed as a CPC closes it, only accents inside words count.
 */
function isWindowsText(text: string, closedByCpc: boolean): boolean {
  let balance = 0;
  for (const { 0: character, index } of text.matchAll(/[^\0-\x7f]/g)) {
    const inWord = /[a-z]/i.test(`${text[index - 1] ?? ''}${text[index + 1] ?? ''}`);
    const isUsual = LONE_LETTER.test(character) || (USUAL_SIGN.test(character) && !closedByCpc);
    const isAccent = /[À-ÏÑ-ÖØ-Üß-ïñ-öø-ü]/.test(character);
    balance += (inWord ? isUsual || isAccent : isUsual && !closedByCpc) ? 1 : -2;
  }
  return balance > 0;
}

function textOf(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const whole = decodeAs(encoding, bytes);
  const text = whole.slice(0, endOfText(whole));
  const closedByCpc = whole[text.length] === END_OF_FILE && text.endsWith('\r\n');
  if (encoding !== 'windows-1252' || isWindowsText(text, closedByCpc)) return text;
  return Array.from(bytes.subarray(0, text.length), (byte, at) =>
    byte < 0x80 ? text[at] : characterOf(byte, 'en'),
  ).join('');
}

export function decodeText(bytes: Uint8Array): string {
  return withPlainLineEnds(textOf(bytes)).normalize('NFC');
}
