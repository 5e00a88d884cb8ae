// Passing over tokens without reading them, as BASIC does to find an ELSE, a NEXT or the next statement.

import { SPACE } from '../tokens/characters.ts';
import { type BasicVersion, MARK, TOKEN } from '../tokens/table.ts';
import { skipToken } from '../tokens/walk.ts';
import { BASIC_TRAITS } from '../traits.ts';

/** A variable's mark and the two bytes of its offset. */
export const VARIABLE_HEADER = 3;

/** Bytes among the variables' marks that BASIC 1.0 does not take for one. */
const LONE_MARKS = [0x07, 0x08];

/** Bytes past the end read as the end of the line. */
export const byteAt = (bytes: Uint8Array, position: number): number => bytes[position] ?? MARK.END_OF_LINE;

export function skipSpaces(bytes: Uint8Array, start: number): number {
  let position = start;
  while (bytes[position] === SPACE) position++;
  return position;
}

/** The position of the first `last` or end of line, for text that holds no tokens. */
export function endOfText(bytes: Uint8Array, start: number, last: number = MARK.END_OF_LINE): number {
  let position = start;
  while (byteAt(bytes, position) !== MARK.END_OF_LINE && bytes[position] !== last) position++;
  return position;
}

/**
 * A running program takes the text of a DATA statement for tokens, and in BASIC 1.0 that of a comment too. There the
 * name after a bar runs on into the next line, which is then skipped.
 */
export function endOfToken(bytes: Uint8Array, position: number, version: BasicVersion = '1.1'): number {
  const token = bytes[position];
  // Although it reads as 10, it is passed over as if a word followed.
  if (token === MARK.TEN) return position + 3;
  const isComment = token === TOKEN.REM || token === TOKEN.APOSTROPHE;
  const standsAlone =
    token === TOKEN.DATA || (BASIC_TRAITS[version].readsCommentsAsTokens && (isComment || LONE_MARKS.includes(token)));
  return standsAlone ? position + 1 : skipToken(bytes, position);
}

/** The position of the next colon or end of line. */
export function endOfStatement(bytes: Uint8Array, start: number, version: BasicVersion = '1.1'): number {
  let position = start;
  while (byteAt(bytes, position) > MARK.COLON) position = endOfToken(bytes, position, version);
  return position;
}

export function endOfLine(bytes: Uint8Array, start: number, version: BasicVersion = '1.1'): number {
  let position = start;
  while (byteAt(bytes, position) !== MARK.END_OF_LINE) position = endOfToken(bytes, position, version);
  return position;
}

/** As `endOfStatement`, but THEN and ELSE also start a statement. */
export function endOfClause(bytes: Uint8Array, start: number, version: BasicVersion = '1.1'): number {
  let position = start;
  for (;;) {
    const token = byteAt(bytes, position);
    if (token <= MARK.COLON || token === TOKEN.THEN || token === TOKEN.ELSE) return position;
    position = endOfToken(bytes, position, version);
  }
}

/** For an IF whose condition ends at `start`: the position of its ELSE, or else of the end of the line. */
export function findElse(bytes: Uint8Array, start: number, version: BasicVersion = '1.1'): number {
  let innerIfs = 0;
  for (let position = start; ; position = endOfToken(bytes, position, version)) {
    const token = byteAt(bytes, position);
    if (token === MARK.END_OF_LINE) return position;
    if (token === TOKEN.IF) innerIfs++;
    if (token === TOKEN.ELSE && innerIfs-- === 0) return position;
  }
}

function count(bytes: Uint8Array, start: number, end: number, wantsSpaces: boolean): number {
  let total = 0;
  for (let position = start; position < end; position = endOfToken(bytes, position)) {
    if ((bytes[position] === SPACE) === wantsSpaces) total++;
  }
  return total;
}

/** How many tokens start between two positions, spaces apart. */
export const countTokens = (bytes: Uint8Array, start: number, end: number): number => count(bytes, start, end, false);

export const countSpaces = (bytes: Uint8Array, start: number, end: number): number => count(bytes, start, end, true);
