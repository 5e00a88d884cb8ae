// Between the Unicode text that people edit, and strings whose character codes are CPC bytes.
import { codeOf, unicodeOf } from '../firmware/charset.ts';
import type { Language } from '../machine/models.ts';

/** What word processors and web pages put in place of plain characters. */
const PLAIN_FORMS: ReadonlyMap<string, string> = new Map(
  (
    [
      ['“”„‟″«»', '"'],
      ['‘’‚′', "'"],
      ['‐‑‒–—―−', '-'],
      ['\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000', ' '],
      ['\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff', ''],
      ['↑', '^'],
      ['¦∣', '|'],
      ['…', '...'],
      ['×', '*'],
      ['≤', '<='],
      ['≥', '>='],
      ['≠', '<>'],
      ['ﬀ', 'ff'],
      ['ﬁ', 'fi'],
      ['ﬂ', 'fl'],
    ] as const
  ).flatMap(([fancy, plain]) => [...fancy].map((character) => [character, plain] as const)),
);

/** Two glyphs whose usual counterparts are among those above, and would not survive a round trip. */
const STAND_INS: ReadonlyMap<number, string> = new Map([
  [0x80, '\u2800'],
  [0xa7, '‛'],
]);
const STAND_IN_CODES = new Map([...STAND_INS].map(([code, character]) => [character, code]));

const LIGATURES: Readonly<Record<string, string>> = { œ: 'oe', Œ: 'OE', æ: 'ae', Æ: 'AE', ß: 'ss' };

/** A character that a CPC does not have, and what is stored for it. */
export interface ForeignCharacter {
  /** Whether it is only a typographic form of what is stored, as a curly quote is of a straight one. */
  readonly isPlainForm: boolean;
  readonly from: number;
  readonly to: number;
  readonly character: string;
  readonly stored: string;
}

/** CPC text that remembers where it came from. */
export interface MappedText {
  readonly text: string;
  /** The offset in the listing of each character of `text`, and of its end. */
  readonly offsets: readonly number[];
}

/** The character set that a text's accents call for, if it has any. */
export function languageOf(text: string): Language | undefined {
  const french = text.match(/[àçèùâêîôûëïœ]/gi)?.length ?? 0;
  const spanish = text.match(/[ñáíóú₧]|[¿¡]\p{L}/giu)?.length ?? 0;
  if (spanish > french) return 'es';
  return french > 0 || /é/i.test(text) ? 'fr' : undefined;
}

/** The character that stands for a CPC byte in a listing. */
export function characterOf(code: number, language: Language): string {
  return STAND_INS.get(code) ?? unicodeOf(code, language);
}

/** The CPC byte of a character, if there is one. */
export function byteOf(character: string, language: Language): number | undefined {
  const point = character.charCodeAt(0);
  // A zero would end the line.
  if (point === 0 || character === '␀' || PLAIN_FORMS.has(character)) return undefined;
  if (point < 0x80) return point;
  return STAND_IN_CODES.get(character) ?? codeOf(character, language) ?? codeOf(character, 'en');
}

export function plainFormOf(character: string): string | undefined {
  return PLAIN_FORMS.get(character);
}

function nearestAscii(character: string): string {
  const bare = LIGATURES[character] ?? character.normalize('NFKD').replace(/\p{M}/gu, '');
  return /^[ -~]*$/.test(bare) ? bare : '?';
}

/**
 * Turns a row that starts at `offset` of a listing into CPC text, and adds what it could not keep to `foreign`.
 * `innerQuotes` has the offsets of the quotation marks that lie inside a string, and so must not end it.
 */
export function toCpc(
  row: string,
  offset: number,
  language: Language,
  foreign: ForeignCharacter[],
  innerQuotes?: ReadonlySet<number>,
): MappedText {
  const offsets: number[] = [];
  if (!/[^ -~]/.test(row)) {
    for (let column = 0; column <= row.length; column++) offsets.push(offset + column);
    return { text: row, offsets };
  }
  let text = '';
  let from = offset;
  for (const character of row) {
    const byte = byteOf(character, language);
    const isInnerQuote = innerQuotes?.has(from);
    const plainForm = isInnerQuote ? undefined : PLAIN_FORMS.get(character);
    const nearest = (): string => plainForm ?? (isInnerQuote ? "'" : nearestAscii(character));
    const stored = byte === undefined ? nearest() : String.fromCharCode(byte);
    if (byte === undefined)
      foreign.push({ from, to: from + character.length, character, stored, isPlainForm: plainForm !== undefined });
    text += stored;
    while (offsets.length < text.length) offsets.push(from);
    from += character.length;
  }
  offsets.push(from);
  return { text, offsets };
}

export function fromCpc(text: string, language: Language): string {
  let result = '';
  for (let index = 0; index < text.length; index++) result += characterOf(text.charCodeAt(index), language);
  return result;
}

/** Shows control bytes as their Unicode pictures, which survive an editor and the clipboard. Tabs outside strings stay. */
export function withControlPictures(text: string): string {
  let inString = false;
  return text.replace(/["\p{Cc}]/gu, (character) => {
    const code = character.charCodeAt(0);
    if (character === '"' || character === '\n') inString = character === '"' && !inString;
    else if (code < 0x80 && (character !== '\t' || inString)) return characterOf(code, 'en');
    return character;
  });
}

/** The reverse, but for the bytes that would end a row or the file. */
export function withRawControls(text: string): string {
  return text.replace(/[␁-␉␋␌␎-␙␛-␟␡]/g, (picture) => String.fromCharCode(codeOf(picture, 'en') ?? 0));
}
