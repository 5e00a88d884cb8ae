// What is wrong or unlikely in a line, given the rest of its program. Repair starts only from what is wrong.
import type { Expression, Statement } from '../../basic/grammar/tree.ts';
import { keywordOfText } from '../../basic/tokens/keywords.ts';
import { MARK, TOKEN } from '../../basic/tokens/table.ts';
import { skipToken } from '../../basic/tokens/walk.ts';
import { type DataShape, fitsAs, flawOf, type ItemUse, shapeFor } from '../analysis/data-items.ts';
import type { AnalysedLine, Columns, NameUse } from '../analysis/line.ts';
import { DISC_COMMANDS } from '../analysis/names.ts';
import { targetsOf } from '../analysis/operands.ts';
import type { Expectations, Program } from '../analysis/program.ts';
import { agreesWith } from '../analysis/row-sums.ts';
import { mismatchesOf, outOfRangeOf } from '../analysis/values.ts';
import { checksumAgainst } from '../checksum.ts';
import { openStringOf } from './quotes.ts';

/**
 * - An `error` stops a CPC that reaches it.
 * - A `fault` is accepted, but cannot be what was meant: a variable that nothing sets, a jump to a missing line.
 * - A `sum` that disagrees is a fault that says nothing of any one word.
 * - An `oddity` is something that a sound program may have but seldom does, such as a fraction for a subscript.
 * - A `hint` is never a reason for a change. It only helps to choose between two cures.
 */
export type DoubtKind = 'error' | 'fault' | 'sum' | 'oddity' | 'hint';

/** The columns are where to look for the slip. */
export interface Doubt extends Columns {
  readonly kind: DoubtKind;
  readonly weight: number;
}

/** On the scale of the slips' costs, where the commonest slip is 1. */
const WEIGHT = {
  syntax: 9,
  /** Times the share of the statement that the grammar did not reach. */
  unread: 3,
  mismatch: 7,
  wrongChecksum: 6,
  wrongRowSum: 4,
  badItem: 5,
  swallowedCode: 5,
  outOfRange: 3,
  spacedNumber: 3,
  dimensions: 3,
  neverSet: 2.8,
  loopFromItself: 2.8,
  rareTwin: 2.4,
  missingLine: 2.4,
  unlistedNumber: 2.5,
  printedAssignment: 2.6,
  fraction: 2.3,
  loneRsx: 2.3,
  neverRead: 2,
  emptyStatement: 2,
  adjacentValues: 2,
  oddItem: 2,
  digitsInDisguise: 1.6,
  oddCase: 1.2,
  idleConstant: 1,
  mixedCaseKeyword: 0.5,
  oddLength: 0.5,
} as const;

/** How far before a fault its cause may lie. */
const LOOK_BACK = 40;

type Add = (kind: DoubtKind, columns: Columns, weight: number) => void;

function doubtSyntax(line: AnalysedLine, program: Program, add: Add): void {
  for (const statement of line.statements) {
    if (!statement.fault) continue;
    const whole = line.columnsOf(statement);
    const at = line.tokenAt(statement.fault.position);
    const unread = Math.max(0, whole.end - at.start) / Math.max(1, whole.end - whole.start);
    const guesses = line.names.filter((use) => use.start >= whole.start && use.start < whole.end);
    const strangers = guesses.reduce(
      (total, use) => total + weightOfName(use, program) + weightOfSpelling(use, program),
      0,
    );
    // The colon on either side may be the slip.
    const start = Math.max(whole.start - 1, at.start - LOOK_BACK, 0);
    const end = Math.min(at.end + 2, line.text.length);
    add('error', { start, end }, WEIGHT.syntax + WEIGHT.unread * unread + strangers);
  }
  for (const start of line.tokenised.overflows) add('error', { start, end: start + 6 }, WEIGHT.mismatch);
}

function weightOfName(use: NameUse, { names }: Program): number {
  const { spelling, role, family } = use;
  const record = names.recordOf(use);
  if (!record) return 0;
  const uses = [...record.spellings.values()].reduce((total, count) => total + count);
  if (family === 'RSX' && uses === 1 && /[a-z]{2}.*[A-Z]{2}/.test(spelling)) return WEIGHT.neverSet;
  if (family === 'RSX')
    return DISC_COMMANDS.includes(spelling.toUpperCase()) ? 0 : uses === 1 ? WEIGHT.loneRsx : 1 / uses;
  const isUnset = role === 'read' && record.sets === 0;
  const isUnread = role === 'set' ? record.reads === 0 : role === 'both' && uses === 1 && names.isLikeUnset(use);
  const isOutOfStyle = names.areLowerCase ? /[A-Z]/.test(spelling) : names.areUpperCase && /[a-z]/.test(spelling);
  if (isUnset || isUnread) {
    const isDisguised = isUnset && /^[\dOl]+$/.test(spelling);
    return (
      (isUnset || names.isLikeUnset(use) ? WEIGHT.neverSet : WEIGHT.neverRead) +
      (isDisguised ? WEIGHT.digitsInDisguise : 0) +
      (isOutOfStyle ? WEIGHT.oddCase : 0)
    );
  }
  if (names.isRareTwin(use)) return WEIGHT.rareTwin;
  const alike = record.spellings.get(spelling) ?? 0;
  if (use.dimensions > 0 && (record.dimensions.get(use.dimensions) ?? 0) * 2 < uses - 1) return WEIGHT.dimensions;
  if (alike * 2 < uses) return isOutOfStyle ? WEIGHT.oddCase * 1.5 : WEIGHT.oddCase * (1 - alike / uses);
  return isOutOfStyle && alike < uses ? WEIGHT.oddCase : 0;
}

const hasDigitInWord = ({ spelling }: NameUse): boolean => /[a-z][01258]+[a-z]/i.test(spelling);

function weightOfSpelling(use: NameUse, { names }: Program): number {
  const isRare = (names.recordOf(use)?.spellings.get(use.spelling) ?? 0) <= 2;
  return isRare && hasDigitInWord(use) ? WEIGHT.digitsInDisguise : 0;
}

const isLikeKeyword = ({ spelling }: NameUse): boolean =>
  spelling.length > 3 && keywordOfText(spelling.replace(/S?\$?$/i, '$')) !== undefined;

/** A name that nothing sets is a fault, unless another part of the program may have set it. */
function kindOfName(use: NameUse, { names, merges, inherits }: Program): DoubtKind {
  const record = names.recordOf(use);
  if (use.family === 'RSX') return 'oddity';
  if (use.role === 'read' && record?.sets === 0)
    return (merges || inherits) && !isLikeKeyword(use) ? 'oddity' : 'fault';
  // Capitals and small letters are the same to BASIC, so `B` is `b`, however seldom it is typed so.
  if (use.role !== 'read' && names.isLikeUnset(use)) return use.spelling.length > 2 ? 'fault' : 'oddity';
  if (record?.reads === 0 && hasDigitInWord(use)) return 'fault';
  return record?.reads === 0 || names.isRareTwin(use) || use.dimensions > 0 ? 'oddity' : 'hint';
}

/** A string may be left open at the end of a line. If statements follow in it, a quote was more likely lost. */
function doubtOpenString(line: AnalysedLine, program: Program, add: Add): void {
  const comment = line.statements.find(({ kind }) => kind === 'REM');
  const mark = comment ? line.columnsOf(comment).start : -1;
  if (/^"'[:;,+)]/.test(line.text.slice(mark - 1, mark + 2)))
    add('oddity', { start: mark - 1, end: mark + 1 }, WEIGHT.swallowedCode);
  const start = openStringOf(line);
  const rest = start === undefined ? '' : line.text.slice(start);
  const swallowsLoopEnd = program.hasUnclosedLoop && /: *(WEND|NEXT)\b/i.test(rest);
  if (start !== undefined && (swallowsLoopEnd || /: *(GOTO|GOSUB|RETURN|NEXT|WEND|PRINT|LOCATE|CALL|END)\b/.test(rest)))
    add(swallowsLoopEnd ? 'fault' : 'oddity', { start, end: line.text.length }, WEIGHT.swallowedCode);
}

const isFraction = (value: Expression | undefined): boolean => value?.kind === 'number' && value.type === 'real';

const isOne = (value: Expression): boolean => value.kind === 'number' && value.value === 1;

function doubtPrint(line: AnalysedLine, statement: Statement, add: Add): void {
  if (statement.kind !== 'PRINT') return;
  let previous: Expression | undefined;
  for (const item of statement.items) {
    const value = item.kind === 'value' ? item.value : undefined;
    if (value) {
      const { start, end } = line.columnsOf(value);
      const isWord = (each: Expression): boolean =>
        each.kind === 'number' || (each.kind === 'variable' && !each.suffix);
      if (value.kind === 'binary' && value.operator === '=')
        add('oddity', { start: start - 2, end: start }, WEIGHT.printedAssignment);
      if (isOne(value)) add('hint', { start, end }, WEIGHT.idleConstant);
      if (
        previous &&
        previous.kind !== 'string' &&
        value.kind !== 'string' &&
        (isWord(previous) || value.kind !== 'function')
      ) {
        add('oddity', { start: line.columnsOf(previous).start, end }, WEIGHT.adjacentValues);
      }
    }
    previous = value;
  }
  const end = line.tokenised.columns[statement.end];
  const isOpen = statement.items.at(-1)?.kind === ';';
  if (!isOpen && statement.items.length > 0 && /^:(:|$)/.test(line.text.slice(end)))
    add('oddity', { start: end, end: end + 1 }, WEIGHT.emptyStatement);
}

function doubtValues(line: AnalysedLine, program: Program, add: Add): void {
  for (const mismatch of mismatchesOf(line, program.names)) {
    add('error', { start: Math.max(0, mismatch.start - 12), end: mismatch.end + 1 }, WEIGHT.mismatch);
  }
  for (const columns of outOfRangeOf(line)) add('fault', columns, WEIGHT.outOfRange);
  for (const jump of line.jumps)
    if (!program.numbers.has(jump.number)) add(program.merges ? 'hint' : 'fault', jump, WEIGHT.missingLine);
  const wholeNumbers = line.statements.flatMap((each) => (each.fault || !('args' in each) ? [] : each.args));
  for (const statement of line.statements) if (!statement.fault) doubtPrint(line, statement, add);
  for (const { expression } of line.values) {
    if (expression.kind === 'variable') wholeNumbers.push(...(expression.subscripts ?? []));
    else if (expression.kind === 'function' && expression.name.endsWith('$')) wholeNumbers.push(...expression.args);
    if (expression.kind !== 'number') continue;
    const columns = line.columnsOf(expression);
    const text = line.textOf(columns);
    if (text.includes(' ')) add('fault', columns, WEIGHT.spacedNumber);
    // LIST never prints such a number.
    else if (/\.(\d*0)?$/.test(text)) add('oddity', columns, WEIGHT.unlistedNumber);
  }
  for (const value of wholeNumbers) {
    const columns = value && isFraction(value) ? line.columnsOf(value) : undefined;
    if (columns && line.textOf(columns).includes('.')) add('oddity', columns, WEIGHT.fraction);
  }
}

/** Few people write `x*1`, `i+i`, or `a(1)` in a loop. This tells whether a misread `l` was `1` or `I`. */
function doubtIdleValues(line: AnalysedLine, { counters }: Expectations, add: Add): void {
  const textOf = (value: Expression): string => line.textOf(line.columnsOf(value)).toUpperCase();
  const targets = line.statements.flatMap((statement) => (statement.fault ? [] : targetsOf(statement)));
  for (const expression of [...line.values.map((value) => value.expression), ...targets]) {
    if (!expression) continue;
    const isInLoop = expression.kind === 'variable' && counters.some((counter) => /^i$/i.test(counter));
    const idle = isInLoop && expression.subscripts?.length === 1 ? expression.subscripts.filter(isOne) : [];
    if (expression.kind === 'binary') {
      const { left, operator, right } = expression;
      if (operator === '*') idle.push(...[left, right].filter(isOne));
      else if (right.kind === 'variable' && textOf(left) === textOf(right)) idle.push(right);
    }
    for (const value of idle) add('hint', line.columnsOf(value), WEIGHT.idleConstant);
  }
}

/** `FOR I=I TO 9` is legal, but is far more often a misread 1. */
function doubtLoopStarts(line: AnalysedLine, add: Add): void {
  for (const statement of line.statements) {
    if (statement.fault || statement.kind !== 'FOR' || !statement.variable) continue;
    const columns = line.columnsOf(statement.from);
    const [counter, start] = [line.textOf(line.columnsOf(statement.variable)), line.textOf(columns)];
    if (/^[Il]$/.test(start) && counter.toUpperCase() === start.toUpperCase())
      add('oddity', columns, WEIGHT.loopFromItself);
  }
}

function doubtKeywords(line: AnalysedLine, add: Add): void {
  const { tokens } = line.tokenised;
  for (let at = 0; at < tokens.length - 1; at = skipToken(tokens, at)) {
    if (tokens[at] < TOKEN.AFTER) continue;
    const columns = line.columnsOf({ start: at, end: at + (tokens[at] === MARK.FUNCTION ? 2 : 1) });
    const text = line.textOf(columns);
    if (/[a-z].*[A-Z]|[A-Z].*[a-z]/.test(text)) add('hint', columns, WEIGHT.mixedCaseKeyword);
    if (/^GO +(TO|SUB)$|^[<>] +[=>]$/i.test(text)) add('oddity', columns, WEIGHT.oddItem);
  }
}

/** Whether an item that would be read well is still unlike its neighbours. */
function isOutOfPlace(text: string, { kind, letters, hasFractions, ampersands }: DataShape): boolean {
  if (kind === 'hex') return letters !== undefined && text.includes(letters === 'lower' ? 'B' : 'b');
  if (text.includes('.')) return !hasFractions;
  return /^&\d*$/.test(text) ? ampersands < 0.1 : text[0] === '8' && ampersands > 0.8;
}

/** An item is at fault if the READ that takes it cannot, or if no READ in the program could. */
function isUnreadable(text: string, use: ItemUse | undefined, { itemUses }: Program): boolean {
  if (use) return !fitsAs(text, use);
  // With no READ to go by, only digits mixed with O and l are plainly wrong.
  if (itemUses.size === 0) return /[\d&]/.test(text) && /^[-&.\dA-FOl]*[Ol][\dA-F.]*$/.test(text);
  return [...itemUses].every((each) => !fitsAs(text, each));
}

/** In a table with `Z5` above `Z6`, the letter is meant, however many numbers stand round it. */
function isLikeItsColumn(text: string, column: number, { adjacentRows }: Expectations): boolean {
  const formOf = (item = ''): string => item.replace(/(?<=^&?|[g-z])[\da-f]+/gi, '0');
  return /^[&G-NP-Z]/.test(text) && adjacentRows.some((row) => formOf(row[column]?.text) === formOf(text));
}

function doubtData(line: AnalysedLine, program: Program, expectations: Expectations, add: Add): void {
  const { data } = line;
  const { sumRule, itemUses } = expectations;
  if (data.length === 0 || (sumRule && agreesWith(data, sumRule))) return;
  if (sumRule) add('sum', { start: data[0].start, end: data[data.length - 1].end }, WEIGHT.wrongRowSum);
  const hasCodes = data.some(({ text }) => /[ghj-km-np-rt-y#]/i.test(text));
  // A reading that parts or joins items no longer lines up with the READs.
  const commonUse = itemUses.every((use) => use === itemUses[0]) ? itemUses[0] : undefined;
  for (const [index, item] of data.entries()) {
    const { text } = item;
    const use = data.length === itemUses.length ? itemUses[index] : commonUse;
    // A string of digits with an O in it is odd among its like, even if any string would do.
    const isDigits = use === 'text' && /\d.*\d/.test(text) && /^[\da-fA-FOl]*[Ol][\da-fA-F]*$/.test(text);
    const shape = shapeFor(isDigits ? undefined : use, expectations.shape);
    const isEndMarker = program.strings.has(text.toUpperCase()) && /[g-z].|.[g-z]/i.test(text);
    // Among letters that no slip explains, a lone letter is a code.
    if (shape.kind === 'text' || isEndMarker || (hasCodes && /^[^\dOl]$/.test(text))) continue;
    const flaw = flawOf(text, shape);
    const isNumeric = /[\d&]|^[Ol]+$/.test(text) || shape.kind === 'hex';
    if (flaw === 'length') add('hint', item, WEIGHT.oddLength);
    else if (flaw && isUnreadable(text.replaceAll(' ', ''), use, program)) add('fault', item, WEIGHT.badItem);
    else if (isLikeItsColumn(text, index, expectations)) continue;
    else if (flaw) add('oddity', item, isNumeric ? WEIGHT.badItem : WEIGHT.oddItem);
    else if (isOutOfPlace(text, shape)) add('oddity', item, WEIGHT.oddItem);
  }
}

export function agreesWithPrint(line: AnalysedLine, { checksum }: Expectations): boolean {
  return checksum !== undefined && checksum === checksumAgainst(line.text, checksum);
}

/** `program` must count this line's names, and not those of another version of it. */
export function doubtsOf(line: AnalysedLine, program: Program, expectations: Expectations): Doubt[] {
  const doubts: Doubt[] = [];
  const add: Add = (kind, { start, end }, weight) => {
    if (weight > 0) doubts.push({ kind, start, end, weight });
  };
  if (agreesWithPrint(line, expectations)) return doubts;
  doubtSyntax(line, program, add);
  doubtOpenString(line, program, add);
  for (const use of line.names) {
    if (!use.isGuess) add(kindOfName(use, program), use, weightOfName(use, program) + weightOfSpelling(use, program));
  }
  doubtValues(line, program, add);
  doubtIdleValues(line, expectations, add);
  doubtLoopStarts(line, add);
  doubtKeywords(line, add);
  doubtData(line, program, expectations, add);
  if (expectations.checksum !== undefined) add('sum', { start: 0, end: line.text.length }, WEIGHT.wrongChecksum);
  return doubts;
}
