// Classes of characters, by code. Text in this folder is a string whose character codes are CPC bytes.

export const SPACE = 0x20;
export const QUOTE = 0x22;
export const FULL_STOP = 0x2e;
export const CAPITAL_A = 0x41;
export const SMALL_A = 0x61;
export const CASE_BIT = 0x20;
/** Set in the last letter of a stored name. */
export const LAST_LETTER = 0x80;

export function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

export function isLetter(code: number): boolean {
  return (code >= 0x41 && code <= 0x5a) || (code >= 0x61 && code <= 0x7a);
}

/** A letter, a digit or a full stop. */
export function isNameCharacter(code: number): boolean {
  return isLetter(code) || isDigit(code) || code === FULL_STOP;
}

/** One of `!`, `$` and `%`. */
export function isTypeSuffix(code: number): boolean {
  return code === 0x21 || code === 0x24 || code === 0x25;
}

/** What BASIC skips between things: a space, a tab or a line feed. */
export function isBlank(code: number): boolean {
  return code === SPACE || code === 0x09 || code === 0x0a;
}

export function upperCase(code: number): number {
  return code >= 0x61 && code <= 0x7a ? code - 0x20 : code;
}

/** For a few characters, this is much quicker than making a view of them. */
export function textAt(bytes: Uint8Array, start: number, end: number): string {
  let text = '';
  for (let at = start; at < end; at++) text += String.fromCharCode(bytes[at]);
  return text;
}
