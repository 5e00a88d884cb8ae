// Spaces that a CPC does not mind, gained or lost against the habits of the rest of the program.

import { MARK, TOKEN } from '../../basic/tokens/table.ts';
import { isVariableMark, skipToken } from '../../basic/tokens/walk.ts';
import type { AnalysedLine, Columns } from '../analysis/line.ts';
import type { Edit } from './slips.ts';

/** The spaces, if any, between two tokens. */
interface Gap extends Columns {
  /** The kinds of the two tokens. */
  readonly context: string;
  /** Whether LIST would put a space here by itself. */
  readonly partsWords: boolean;
}

const WORD_OPERATORS: readonly number[] = [TOKEN.AND, TOKEN.MOD, TOKEN.OR, TOKEN.XOR, TOKEN.NOT];

function kindOf(token: number, text: string): string {
  if (isVariableMark(token)) return 'name';
  if (token >= MARK.ZERO && token <= MARK.REAL) return 'number';
  if (token === MARK.FUNCTION || token === TOKEN.MID$ || token === TOKEN.TAB || token === TOKEN.SPC) return 'function';
  if (token === MARK.RSX) return 'RSX';
  if (token === TOKEN.PRINT || token === TOKEN.INPUT || token === TOKEN.FN) return text.toUpperCase();
  if (WORD_OPERATORS.includes(token) || token === TOKEN.TO || token === TOKEN.STEP) return 'operator';
  if (token === TOKEN.THEN || token === TOKEN.ELSE) return 'branch';
  if (token >= TOKEN.GREATER) return token > TOKEN.LESS_OR_EQUAL ? '+' : '=';
  return token >= TOKEN.AFTER && token !== TOKEN.APOSTROPHE ? 'command' : text[0];
}

function gapsOf(line: AnalysedLine): Gap[] {
  const { tokens, columns } = line.tokenised;
  const gaps: Gap[] = [];
  let previous = { kind: 'start', end: 0 };
  const add = (kind: string, start: number, end: number): void => {
    const partsWords = previous.kind !== 'FN' && /^\w[\w&]$/.test(`${line.text[previous.end - 1]}${line.text[start]}`);
    gaps.push({ start: previous.end, end: start, context: `${previous.kind} ${kind}`, partsWords });
    previous = { kind, end };
  };
  for (let at = 0; at < tokens.length - 1; at = skipToken(tokens, at)) {
    const isHiddenColon = tokens[at] === MARK.COLON && columns[at] === columns[at + 1];
    if (line.text[columns[at]] === ' ' || isHiddenColon) continue;
    const token = line.tokenAt(at);
    add(kindOf(tokens[at], line.textOf(token)), token.start, tokens[at] === TOKEN.DATA ? token.start + 4 : token.end);
    if (tokens[at] !== TOKEN.DATA) continue;
    // A space beside a word may be meant, so only numbers are tidied.
    for (const [index, item] of line.data.filter(({ start }) => start > token.start && start <= token.end).entries()) {
      const comma = line.text.indexOf(',', previous.end);
      if (index > 0) add('comma', comma, comma + 1);
      add(/^[-&.\da-f]+$/i.test(item.text) ? 'item' : 'words', item.start, item.end);
    }
  }
  return gaps.filter(({ context }) => !context.includes('words'));
}

/** Where people keep to their habits. Each sign is a habit of its own, whatever stands on its other side. */
const STEADY_PLACES =
  /^(?:function|name) \($|^(?:[(#@+,;]|comma|FN) (?!['=:]|branch)|(?<=^(?:name|number|function|item|RSX|[)"])) (?:[)+,;]|comma)$/;
/** Round a colon or an equals sign they often do not, so a habit there counts only if it is almost never broken. */
const UNSTEADY_PLACES = /^= |^: (?!')|(?<=^(?:name|number|function|[)";])) [:=]$/;
/** Where most people put a space that BASIC does not need. */
const USUALLY_SPACED = /^(branch|operator) |^[^:].* (branch|operator)$|^\) command$/;
/** How many times a habit must be kept for each time that it is broken. */
const STEADY = 8;
const VERY_STEADY = 40;

const habitOf = (context: string): string | undefined =>
  (STEADY_PLACES.exec(context) ?? UNSTEADY_PLACES.exec(context))?.[0];

export class SpacingHabits {
  private readonly counts = new Map<string | undefined, { tight: number; spaced: number }>();

  constructor(lines: readonly AnalysedLine[]) {
    for (const { context, start, end } of lines.flatMap(gapsOf)) {
      const habit = habitOf(context);
      const counts = this.counts.get(habit) ?? { tight: 0, spaced: 0 };
      counts[start === end ? 'tight' : 'spaced']++;
      if (habit) this.counts.set(habit, counts);
    }
  }

  /** The changes that would bring a line into the program's habits. */
  editsFor(line: AnalysedLine, hasLostSpaces: boolean): Edit[] {
    if (line.statements.some((statement) => statement.fault)) return [];
    return gapsOf(line).flatMap(({ context, start, end, partsWords }) => {
      if (start === end)
        return partsWords || (hasLostSpaces && USUALLY_SPACED.test(context)) ? [{ start, end, text: ' ' }] : [];
      const counts = this.counts.get(habitOf(context));
      const steadiness = STEADY_PLACES.test(context) ? STEADY : VERY_STEADY;
      return counts && end - start === 1 && (counts.spaced - 1) * steadiness < counts.tight
        ? [{ start, end, text: '' }]
        : [];
    });
  }
}
