// RENUM for text: only the numbers change, so that layout, case and comments stay as they were typed.

import { LAST_LINE_NUMBER } from '../basic/tokens/program.ts';
import { MARK } from '../basic/tokens/table.ts';
import { tokeniseLine } from '../basic/tokens/tokenise.ts';
import { skipToken } from '../basic/tokens/walk.ts';
import { layOut, type SourceLine } from './layout/layout.ts';
import type { Range } from './layout/rows.ts';
import { placeEdit, type Replacement } from './repair/repair.ts';

export interface LineNumberUse extends Range {
  readonly number: number;
}

export interface Renumbering {
  readonly first?: number;
  readonly step?: number;
  /** Lines before this one keep their numbers. */
  readonly fromLine?: number;
}

function digitsAt(line: SourceLine, start: number): Range {
  const { from, to } = placeEdit(line, { start, end: start + line.text.slice(start).search(/\D|$/), text: '' });
  return { from, to };
}

/** Every number in a line's statements that RENUM would follow. */
export function referencesOf(line: SourceLine): LineNumberUse[] {
  const { tokens, columns } = tokeniseLine(line.text.slice(line.start));
  const uses: LineNumberUse[] = [];
  for (let at = 0; at < tokens.length; at = skipToken(tokens, at)) {
    if (tokens[at] !== MARK.LINE_NUMBER) continue;
    uses.push({ ...digitsAt(line, line.start + columns[at]), number: tokens[at + 1] | (tokens[at + 2] << 8) });
  }
  return uses;
}

export interface Renumbered {
  /** In order. There are none if there is a `refusal`. */
  readonly replacements: Replacement[];
  /** The jumps to lines that do not exist. They keep their numbers. */
  readonly missing: LineNumberUse[];
  /** The new numbers would pass 65535 or run into the lines that are kept; or one would catch a jump to a missing line. */
  readonly refusal: 'noRoom' | 'catchesJump' | undefined;
}

/** With a `catchesJump` refusal, `missing` has only the jumps that would be caught. */
export function renumberLines(text: string, { first = 10, step = 10, fromLine = 0 }: Renumbering = {}): Renumbered {
  const lines = layOut(text).lines.filter((line) => line.number !== undefined && !line.meantNumber);
  const numbers = [...new Set(lines.map((line) => line.number ?? 0))].filter(Boolean).sort((a, b) => a - b);
  const moved = numbers.filter((number) => number >= fromLine);
  const lastKept = numbers.findLast((number) => number < fromLine) ?? 0;
  const existing = new Set(numbers);
  const missing = lines.flatMap(referencesOf).filter(({ number }) => !existing.has(number));
  const isWhole = Number.isInteger(first) && Number.isInteger(step);
  if (!isWhole || step < 1 || first <= lastKept || first + step * (moved.length - 1) > LAST_LINE_NUMBER)
    return { replacements: [], missing, refusal: 'noRoom' };
  const renumbered = new Map(moved.map((number, index) => [number, first + step * index]));
  const given = new Set(renumbered.values());
  const caught = missing.filter(({ number }) => given.has(number));
  if (caught.length > 0) return { replacements: [], missing: caught, refusal: 'catchesJump' };
  const replacements = lines
    .flatMap((line) => [{ ...digitsAt(line, 0), number: line.number ?? 0 }, ...referencesOf(line)])
    .filter(({ number }) => (renumbered.get(number) ?? number) !== number)
    .map(({ from, to, number }) => ({ from, to, insert: String(renumbered.get(number)) }));
  return { replacements, missing, refusal: undefined };
}
