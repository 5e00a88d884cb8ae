// Quotes that a scanner lost or took for apostrophes.
import { QUOTE } from '../../basic/tokens/characters.ts';
import { keywordOfText } from '../../basic/tokens/keywords.ts';
import { skipToken } from '../../basic/tokens/walk.ts';
import type { AnalysedLine } from '../analysis/line.ts';
import type { Slip } from './slips.ts';

/** Two quotes side by side run together, so `""` loses one far more often than a string with text in it does. */
const ONE_OF_A_PAIR = 1;
const APOSTROPHES = 1.2;
const LONE_QUOTE = 2.2;
/** Where a string may end, and where one may start. */
const STRING_EDGE =
  /(?=[:;,)+]| (?:THEN|ELSE|AND|OR|GOTO)\b)|(?<=[=;(+>]|(?:PRINT|INPUT|LOAD|SAVE|RUN|USING) )(?=[^ "])/gi;

/** The column of a quote that opens a string and is never closed. */
export function openStringOf({ text, tokenised: { tokens, columns } }: AnalysedLine): number | undefined {
  if (!text.includes('"')) return undefined;
  for (let at = 0; at < tokens.length - 1; at = skipToken(tokens, at)) {
    if (tokens[at] === QUOTE && tokens.indexOf(QUOTE, at + 1) < 0) return columns[at];
  }
  return undefined;
}

const quoteAt = (start: number, end: number, cost: number): Slip => ({ edits: [{ start, end, text: '"' }], cost });

/** Whether a quote at a column would open or close a string with a statement inside it. */
function swallowsCode(text: string, column: number): boolean {
  const before = text.slice(0, column).split('"');
  const string = before.length % 2 === 0 ? before[before.length - 1] : text.slice(column).split('"')[0];
  return [...string.matchAll(/: ?([a-z]+)| (THEN) /gi)].some(([, word, then]) => keywordOfText(word ?? then));
}

export function quoteSlips(line: AnalysedLine): Slip[] {
  const { text } = line;
  const isOdd = text.split('"').length % 2 === 0;
  const marks = [...text.matchAll(/''?/g)].map(({ 0: mark, index }) =>
    quoteAt(index, index + mark.length, APOSTROPHES),
  );
  const pairs: Slip[] = marks
    .slice(1)
    .map(({ edits }, at) => ({ edits: [...marks[at].edits, ...edits], cost: LONE_QUOTE }));
  // A recogniser may give an apostrophe as well as the quote.
  for (const { 0: mark, index } of text.matchAll(/'"'?|"'/g))
    pairs.push(quoteAt(index, index + mark.length, APOSTROPHES));
  if (!isOdd) return pairs;
  return [
    ...marks,
    ...Array.from(text.matchAll(/(?<=(?:[=>(,+]|PRINT) ?)"(?=[ :;,)]|THEN|$)/gi), ({ index }) =>
      quoteAt(index, index, ONE_OF_A_PAIR),
    ),
    ...[...text.matchAll(STRING_EDGE)]
      .filter(({ index }) => !swallowsCode(text, index))
      .map(({ index }) => quoteAt(index, index, LONE_QUOTE)),
  ];
}
