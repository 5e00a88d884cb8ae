/** What `check` can say. `{0}` and so on stand for a finding's values. */
export const MESSAGES = {
  unknownWord: '{0} is not a BASIC command.',
  misspelt: '{0} is not a BASIC word. Did you mean {1}?',
  expected: 'Expected {0}, not {1}.',
  expectedAtEnd: 'Expected {0} after {1}.',
  needsNewBasic: '{0} needs BASIC 1.1, which a 464 does not have.',
  numberWanted: 'Type mismatch: a number is needed here, not a string.',
  stringWanted: 'Type mismatch: a string is needed here, not a number.',
  overflow: '{0} is too large for a CPC.',
  noNumber: 'This row needs a line number from 1 to 65535.',
  damagedNumber: '{0} is not a line number. Did you mean {1}?',
  tooLong: 'Line {0} has {1} characters, and a CPC takes at most 255.',
  tooManyTokens: 'A CPC answers "Line too long" to line {0}.',
  tooLarge: 'The program takes {0} bytes, and a CPC has room for {1}.',
  repeatedLine: 'Line {0} is here twice: this one replaces the first.',
  outOfOrder: 'Line {0} comes after line {1}.',
  newPart: 'The line numbers start again here, as in a new program.',
  sideBySide: 'These rows seem to hold two columns side by side.',
  missingLine: 'There is no line {0}.',
  neverSet: '{0} is read but never set.',
  undefinedFunction: 'FN{0} is never defined.',
  alikeNames: '{0} and {1} look alike, but are different variables.',
  nextWithoutFor: 'NEXT without FOR.',
  forWithoutNext: 'FOR {0} has no NEXT.',
  wrongNext: 'This NEXT closes FOR {1}, not FOR {0}.',
  wendWithoutWhile: 'WEND without WHILE.',
  whileWithoutWend: 'WHILE has no WEND.',
  outOfRange: '{0} takes a value from {1} to {2} here.',
  spacedNumber: 'A CPC reads {0} as one number.',
  notHex: '{0} is not hexadecimal, as its neighbours are.',
  notNumber: '{0} is not a number, as its neighbours are.',
  itemLength: '{0} is not as long as its neighbours.',
  rowSum: 'This row adds up to {0}, but its checksum is {1}: the loader will reject it.',
  loaderRejects: 'The loader rejects this row.',
  loaderRejectsBlock: 'The loader rejects the DATA from here to line {0}.',
  checksum: 'The checksum of this line is {0}, but {1} was printed.',
  foreign: 'A CPC has no {0}: it is stored as "{1}".',
  aside: 'This row has no line number, and is left out.',
} as const;

export type MessageKey = keyof typeof MESSAGES;

export function fillIn(template: string, values: readonly (string | number)[]): string {
  return template.replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}

/** Why repair proposes a change. */
export const REASONS = {
  'look-alike': 'Misread characters',
  space: 'Stray and lost spaces',
  wrapped: 'Wrapped lines',
  columns: 'Columns side by side',
  punctuation: 'Typographic signs',
  surroundings: 'Text that is not BASIC',
  checksum: 'Printed checksums',
} as const;

export type Reason = keyof typeof REASONS;
