// The text of a file from WordPad, TextEdit, Word or LibreOffice, by the Rich Text Format specification, version 1.9.1.
// The libraries that read all four need Node's streams or a DOM, and the core has neither.
import { decodeAs } from '../decode.ts';

/** A control word with its number, a byte in hex, a control symbol, a brace, or a run of text. */
const PIECE = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\([\s\S])|([{}])|([^\\{}\n]+)/gi;
/** Groups whose text is not part of the document's body. Any group that opens with `\*` is one too. */
const HIDDEN = /^(?:\*|fonttbl|colortbl|stylesheet|info|pict|object|(?:header|footer)[lrf]?|footnote|deleted)$/;
// biome-ignore format: a table
const TEXT_OF: ReadonlyMap<string, string> = new Map(Object.entries({
  par: '\n', line: '\n', page: '\n', sect: '\n', row: '\n', '\n': '\n', tab: '\t', cell: ' ', '~': '\u00a0', _: '-',
  ldblquote: '“', rdblquote: '”', lquote: '‘', rquote: '’', endash: '–', emdash: '—', '\\': '\\', '{': '{', '}': '}',
}));

export const isRtf = (text: string): boolean => text.startsWith('{\\rtf');

export function textOfRtf(rtf: string): string {
  const encoding = /^\{\\rtf1?\\mac\b/.test(rtf) ? 'macintosh' : 'windows-1252';
  const outerGroups: { isHidden: boolean; standIns: number }[] = [];
  // Each `\u` is followed by `standIns` characters, for readers that do not know Unicode.
  let group = { isHidden: false, standIns: 1 };
  let toSkip = 0;
  let text = '';
  const add = (characters: string): void => {
    if (!group.isHidden) text += characters.slice(toSkip);
    toSkip = Math.max(0, toSkip - characters.length);
  };
  for (const [, word, number, byte, symbol, brace, run] of rtf.matchAll(PIECE)) {
    if (brace) {
      if (brace === '{') outerGroups.push({ ...group });
      else group = outerGroups.pop() ?? group;
      toSkip = 0;
    } else if (byte) add(decodeAs(encoding, Uint8Array.of(Number.parseInt(byte, 16))));
    else if (word === 'uc') group.standIns = Number(number);
    else if (word === 'u') {
      add(String.fromCharCode(Number(number)));
      toSkip = group.standIns;
    } else if (!run && HIDDEN.test(word ?? symbol)) group.isHidden = number !== '0';
    else add(run ?? TEXT_OF.get(word ?? symbol) ?? '');
  }
  return text;
}
