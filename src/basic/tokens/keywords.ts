import { BASIC_TRAITS } from '../traits.ts';
import { type BasicVersion, FUNCTION, MARK, TOKEN } from './table.ts';

/** A word or an operator that has a token. */
export interface Keyword {
  /** As LIST prints it. */
  readonly text: string;
  /** The token, or for a function `functionCode` of its second byte. */
  readonly code: number;
  readonly since: BasicVersion;
}

/** One number for a two-byte function token, distinct from every one-byte token. */
export function functionCode(secondByte: number): number {
  return (MARK.FUNCTION << 8) | secondByte;
}

const SYMBOLS: Readonly<Record<string, string>> = {
  APOSTROPHE: "'",
  GREATER: '>',
  EQUAL: '=',
  GREATER_OR_EQUAL: '>=',
  LESS: '<',
  NOT_EQUAL: '<>',
  LESS_OR_EQUAL: '<=',
  PLUS: '+',
  MINUS: '-',
  TIMES: '*',
  DIVIDE: '/',
  POWER: '^',
  INTEGER_DIVIDE: '\\',
};

// DEC$ is not here: BASIC 1.0 has its token, although it cannot run it.
const NEW_IN_1_1 = new Set(['FILL', 'GRAPHICS', 'MASK', 'FRAME', 'CURSOR', 'DERR', 'COPYCHR$']);

function keyword(name: string, code: number): Keyword {
  return { text: SYMBOLS[name] ?? name.replaceAll('_', ' '), code, since: NEW_IN_1_1.has(name) ? '1.1' : '1.0' };
}

export const KEYWORDS: readonly Keyword[] = [
  ...Object.entries(TOKEN).map(([name, code]) => keyword(name, code)),
  ...Object.entries(FUNCTION).map(([name, code]) => keyword(name, functionCode(code))),
];

const BY_CODE = new Map(KEYWORDS.map((entry) => [entry.code, entry]));
const BY_TEXT = new Map(KEYWORDS.map((entry) => [entry.text, entry]));

function knownTo(version: BasicVersion, entry: Keyword | undefined): Keyword | undefined {
  return !BASIC_TRAITS[version].hasLaterKeywords && entry?.since === '1.1' ? undefined : entry;
}

export function keywordOfCode(code: number, version: BasicVersion = '1.1'): Keyword | undefined {
  return knownTo(version, BY_CODE.get(code));
}

/** The keyword spelt exactly so, in either case. */
export function keywordOfText(text: string, version: BasicVersion = '1.1'): Keyword | undefined {
  return knownTo(version, BY_TEXT.get(text.toUpperCase()));
}
