// The changes that would undo one slip of a scanner or a typist, in some columns of a line.
import { KEYWORDS, keywordOfText } from '../../basic/tokens/keywords.ts';
import type { AnalysedLine, Columns } from '../analysis/line.ts';
import type { Names } from '../analysis/names.ts';
import { DIGIT_OF, isEchoOf, readingsInKeyword, readingsOf } from '../look-alikes.ts';
import { regionsOf } from '../regions.ts';

export interface Edit extends Columns {
  readonly text: string;
}

export interface Slip {
  /** In order, and apart. */
  readonly edits: readonly Edit[];
  readonly cost: number;
}

/** What the rest of the program says about a line's likely slips. */
export interface SlipContext {
  readonly names: Names;
  /** Whether the variable I is in use here, so that an `l` is as likely to be that as the digit. */
  readonly usesI: boolean;
}

// The costs of slips, on the scale of those in look-alikes.ts.
const STRAY_SPACE = 1.2;
const LOST_SPACE = 1.2;
/** A scanner that misreads a character once does so again, so the same slip twice in a word is less than twice as unlikely. */
const REPEATED = 0.6;
/** A look-alike given beside the right character, as in `1l`. */
const ECHO = 1.9;
const DOUBLED_LETTER = 2.2;
const DOUBLED_DOLLAR = 1;
/** `MANS$` may be a name of its own, which `CHRS$` hardly is. */
const DOUBLED_IN_NAME = 1.5;
const MISREAD_DOLLAR = 2;
/** What a slip in DATA may have hidden. Anything else would be a word, which nothing can judge. */
const IN_NUMBERS = /[\dbBf&,:]/;
const WORD = /[a-z\d&.]+\$?/gi;
const WORDS = KEYWORDS.map(({ text }) => text).filter((text) => /^[A-Z][A-Z\d$]+$/.test(text) && text !== 'FN');

export function applyEdits(text: string, edits: readonly Edit[]): string {
  return edits.reduceRight((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}

const space = (start: number): Edit => ({ start, end: start, text: ' ' });

/** Every look-alike letter of a word read as its digit: `&BCOO`, `lOO`. */
function asNumber(word: string, start: number, isHex: boolean): Slip | undefined {
  const edits: Edit[] = [];
  let cost = 0;
  for (const [at, seen] of [...word].entries()) {
    if (/[\d.]/.test(seen) || (isHex && /[a-f]/i.test(seen)) || (at === 0 && seen === '&')) continue;
    const digit = DIGIT_OF[seen];
    if (!digit) return undefined;
    const slip = readingsOf(seen).find(({ meant }) => meant === digit)?.cost ?? 0;
    cost += edits.length > 0 ? slip * REPEATED : slip;
    edits.push({ start: start + at, end: start + at + 1, text: digit });
  }
  return edits.length > 1 ? { edits, cost } : undefined;
}

/** The look-alikes that make a keyword: `G0T0`, `HODE`. */
function asKeywords(word: string, start: number): Slip[] {
  if (keywordOfText(word)) return [];
  return WORDS.filter(({ length }) => length === word.length).flatMap((keyword) => {
    const spelt = /[A-Z]/.test(word) ? keyword : keyword.toLowerCase();
    const edits: Edit[] = [];
    let cost = 0;
    for (const [at, seen] of [...word].entries()) {
      if (seen.toUpperCase() === keyword[at]) continue;
      const reading = readingsInKeyword(seen).find(({ meant }) => meant === spelt[at]);
      if (!reading) return [];
      cost += edits.length > 0 ? reading.cost * REPEATED : reading.cost;
      edits.push({ start: start + at, end: start + at + 1, text: spelt[at] });
    }
    return edits.length > 0 && edits.length <= Math.max(2, word.length / 2) ? [{ edits, cost }] : [];
  });
}

/** Spaces that would set a keyword apart from what it ran into: `FORI`, `aTO3`. */
function asSeveralWords(word: string, start: number): Slip[] {
  const slips: Slip[] = [];
  const capitals = word.toUpperCase();
  if (keywordOfText(word)) return slips;
  for (const keyword of WORDS) {
    for (let at = capitals.indexOf(keyword); at >= 0; at = capitals.indexOf(keyword, at + 1)) {
      const end = at + keyword.length;
      const edits = [at, end].filter((edge) => edge > 0 && edge < word.length).map((edge) => space(start + edge));
      if (edits.length > 0) slips.push({ edits, cost: LOST_SPACE * (edits.length > 1 ? 1 + REPEATED : 1) });
    }
  }
  return slips;
}

/**
 * A recogniser that cannot choose between `S` and `$` gives both, as in `CHRS$`, or gives some other mark. Only a name
 * that is known to end in a dollar is given one.
 */
function dollarSlips(text: string, word: string, start: number, names: Names | undefined): Slip[] {
  const isKnown = (stem: string): boolean =>
    keywordOfText(`${stem}$`) !== undefined || names?.isSet(`${stem}$`) === true;
  const slips: Slip[] = [];
  for (let length = Math.max(1, word.length - 2); length <= word.length; length++) {
    const at = start + length;
    const doubled = /^([Ss5$]\$|\$[Ss5])(?![a-z])/.test(text.slice(at, at + 3));
    if (!isKnown(word.slice(0, length))) continue;
    const extra = text[at] === '$' ? at + 1 : at;
    if (doubled)
      slips.push({
        edits: [{ start: extra, end: extra + 1, text: '' }],
        cost: keywordOfText(`${word.slice(0, length)}$`) ? DOUBLED_DOLLAR : DOUBLED_IN_NAME,
      });
    else if (/^[*%#tfIl1348\xa3\xa6](?![a-z\d])/.test(text.slice(at, at + 2)))
      slips.push({ edits: [{ start: at, end: at + 1, text: '$' }], cost: MISREAD_DOLLAR });
  }
  return slips;
}

function mayOpenRsx(text: string, at: number): boolean {
  return /(^|[:;]|THEN|ELSE) *$/i.test(text.slice(0, at)) && /^ ?([a-z]|[0158][a-z]{2})/i.test(text.slice(at + 1));
}

/** Without a `context`, every slip is given, even in strings and comments. */
export function slipsIn(line: AnalysedLine, { start, end }: Columns, context?: SlipContext): Slip[] {
  const { text } = line;
  const regions = regionsOf(text, line.tokenised);
  const isOpen = (column: number): boolean => !context || regions[column] === 'code' || regions[column] === 'data';
  const suits = (meant: string, at: number): boolean => {
    if (meant === '|') return mayOpenRsx(text, at);
    return regions[at] === 'data' ? IN_NUMBERS.test(meant) : meant !== 'f';
  };
  const slips: Slip[] = [];
  for (let at = Math.max(0, start - 1); at <= end && at < text.length; at++) {
    if (!isOpen(at)) continue;
    const replace = (meant: string, cost: number): number =>
      slips.push({ edits: [{ start: at, end: at + 1, text: meant }], cost });
    if (isEchoOf(text[at], text[at - 1]) || isEchoOf(text[at], text[at + 1])) replace('', ECHO);
    else if (/[a-z]/i.test(text[at]) && text[at] === text[at + 1] && regions[at] === 'code')
      replace('', DOUBLED_LETTER);
    if (text[at] === ' ') replace('', STRAY_SPACE);
    else if (at < end || !/\w/.test(text[at])) {
      for (const { meant, cost } of readingsOf(text[at]))
        if (suits(meant, at)) replace(meant, text[at] === 'l' && context?.usesI && meant === 'I' ? 1 : cost);
    }
  }
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (index + word.length <= start || index >= end || !isOpen(index)) continue;
    const isData = regions[index] === 'data';
    const numbers = [asNumber(word, index, word[0] === '&'), isData ? asNumber(word, index, true) : undefined];
    slips.push(...numbers.filter((slip) => slip !== undefined));
    if (!isData)
      slips.push(
        ...asKeywords(word, index),
        ...asSeveralWords(word, index),
        ...dollarSlips(text, word, index, context?.names),
      );
  }
  return slips;
}
