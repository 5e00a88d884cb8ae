// The words of the lines near a place in the text, as the tokeniser sees them.
import type { Text } from '@codemirror/state';
import { QUOTE } from '../../../basic/tokens/characters.ts';
import { functionCode, keywordOfCode } from '../../../basic/tokens/keywords.ts';
import { type BasicVersion, MARK, TOKEN } from '../../../basic/tokens/table.ts';
import { tokeniseLine } from '../../../basic/tokens/tokenise.ts';
import { isVariableMark, skipToken } from '../../../basic/tokens/walk.ts';
import { startOf, statementsOf } from '../../../listing/analysis/program.ts';
import { type Layout, layOut, type SourceLine } from '../../../listing/layout/layout.ts';
import type { Range } from '../../../listing/layout/rows.ts';

export type WordKind =
  'label' | 'keyword' | 'function' | 'rsx' | 'name' | 'number' | 'jump' | 'string' | 'data' | 'comment';

export interface Word extends Range {
  readonly kind: WordKind;
  /** A keyword as LIST prints it; anything else as typed. */
  readonly text: string;
}

/** A line of 255 characters wraps into at most this many rows. */
const ROWS_OF_CONTEXT = 8;

/** The layout of some rows and of those round them. Its offsets count from `base`. */
export function layoutNear(doc: Text, from: number, to: number): { layout: Layout; base: number } {
  const base = doc.line(Math.max(1, doc.lineAt(from).number - ROWS_OF_CONTEXT)).from;
  const end = doc.line(Math.min(doc.lines, doc.lineAt(to).number + ROWS_OF_CONTEXT)).to;
  return { layout: layOut(doc.sliceString(base, end)), base };
}

function kindOf(token: number): WordKind | undefined {
  if (isVariableMark(token)) return 'name';
  if (token === MARK.LINE_NUMBER) return 'jump';
  if (token >= MARK.ZERO && token <= MARK.REAL) return 'number';
  if (token === MARK.RSX) return 'rsx';
  if (token === MARK.FUNCTION || token === TOKEN.MID$ || token === TOKEN.ERL) return 'function';
  if (token === TOKEN.REM || token === TOKEN.APOSTROPHE) return 'comment';
  if (token === QUOTE) return 'string';
  return token >= TOKEN.AFTER && (token < TOKEN.GREATER || token >= TOKEN.AND) ? 'keyword' : undefined;
}

export function wordsOfLine(line: SourceLine, base: number, version: BasicVersion): Word[] {
  const shift = startOf(line);
  const words: Word[] = [];
  const add = (kind: WordKind, start: number, end: number, text = line.text.slice(start, end)): void => {
    if (end > start) words.push({ kind, text, from: base + line.offsets[start], to: base + line.offsets[end] });
  };
  add('label', 0, line.text.slice(0, shift).trimEnd().length);
  const { tokens, columns } = tokeniseLine(statementsOf(line), version);
  for (let at = 0; at < tokens.length - 1; at = skipToken(tokens, at)) {
    const kind = kindOf(tokens[at]);
    if (!kind) continue;
    const [start, end] = [at, Math.min(skipToken(tokens, at), tokens.length - 1)].map((each) => shift + columns[each]);
    const keyword = keywordOfCode(tokens[at] === MARK.FUNCTION ? functionCode(tokens[at + 1]) : tokens[at]);
    if (kind !== 'keyword' || end === shift + columns[at + 1])
      add(kind, start, end, kind === 'comment' ? undefined : keyword?.text);
    else {
      add(kind, start, shift + columns[at + 1], keyword?.text);
      add('data', shift + columns[at + 1], end);
    }
  }
  return words;
}

/** The word that `position` is in, or else at the end of. */
export function wordAt(doc: Text, position: number, version: BasicVersion): Word | undefined {
  const { layout, base } = layoutNear(doc, position, position);
  const line = layout.lines.find(({ from, to }) => base + from <= position && position <= base + to);
  return line && wordsOfLine(line, base, version).findLast(({ from, to }) => from <= position && position <= to);
}
