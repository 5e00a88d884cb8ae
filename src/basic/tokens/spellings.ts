// The ways in which keywords and operators may be typed.
import { isBlank, isNameCharacter, upperCase } from './characters.ts';
import { keywordOfText } from './keywords.ts';
import { type BasicVersion, TOKEN } from './table.ts';

export interface Match {
  readonly code: number;
  /** The column after the keyword. */
  readonly end: number;
}

/** A space stands for any number of blanks, or none. */
type Spelling = readonly [pattern: string, code: number];

const PHRASES: readonly Spelling[] = [
  ['GO TO', TOKEN.GOTO],
  ['GO SUB', TOKEN.GOSUB],
  ['ON BREAK', TOKEN.ON_BREAK],
  ['ON ERROR GO TO 0', TOKEN.ON_ERROR_GOTO_0],
  ['ON SQ', TOKEN.ON_SQ],
];

const COMPARISONS_1_0: readonly Spelling[] = [
  ['> =', TOKEN.GREATER_OR_EQUAL],
  ['= >', TOKEN.GREATER_OR_EQUAL],
  ['< >', TOKEN.NOT_EQUAL],
  ['< =', TOKEN.LESS_OR_EQUAL],
];
const COMPARISONS: Readonly<Record<BasicVersion, readonly Spelling[]>> = {
  '1.0': COMPARISONS_1_0,
  '1.1': [...COMPARISONS_1_0, ['= <', TOKEN.LESS_OR_EQUAL]],
};

/** The column after `pattern`, or -1 if the text at `start` is something else. */
function endOf(pattern: string, text: string, start: number): number {
  let at = start;
  for (let index = 0; index < pattern.length; index++) {
    if (pattern[index] === ' ') {
      while (isBlank(text.charCodeAt(at))) at++;
    } else if (upperCase(text.charCodeAt(at++)) !== pattern.charCodeAt(index)) {
      return -1;
    }
  }
  return at;
}

/** The keyword at `start`, where a run of name characters goes up to `nameEnd`. */
export function matchWord(text: string, start: number, nameEnd: number, version: BasicVersion): Match | undefined {
  // FN alone needs nothing to set it apart from a name.
  if (endOf('FN', text, start) >= 0) return { code: TOKEN.FN, end: start + 2 };
  for (const [pattern, code] of PHRASES) {
    const end = endOf(pattern, text, start);
    // A match that runs into a name ends the search. So the ON in `ON square GOTO 10` is read as a variable.
    if (end >= 0) return isNameCharacter(text.charCodeAt(end)) ? undefined : { code, end };
  }
  const withDollar = text[nameEnd] === '$' ? keywordOfText(text.slice(start, nameEnd + 1), version) : undefined;
  if (withDollar) return { code: withDollar.code, end: nameEnd + 1 };
  const keyword = keywordOfText(text.slice(start, nameEnd), version);
  return keyword && { code: keyword.code, end: nameEnd };
}

export function matchOperator(text: string, start: number, version: BasicVersion): Match | undefined {
  for (const [pattern, code] of COMPARISONS[version]) {
    const end = endOf(pattern, text, start);
    if (end >= 0) return { code, end };
  }
  const keyword = keywordOfText(text[start]);
  return keyword && { code: keyword.code, end: start + 1 };
}
