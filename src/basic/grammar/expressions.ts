import { signedWord } from '../../common/numbers.ts';
import { readReal } from '../../firmware/maths/real.ts';
import { ERROR } from '../errors.ts';
import { isBlank, QUOTE } from '../tokens/characters.ts';
import { functionCode, keywordOfCode } from '../tokens/keywords.ts';
import { MARK, TOKEN } from '../tokens/table.ts';
import { isVariableMark, skipName } from '../tokens/walk.ts';
import { BASIC_TRAITS } from '../traits.ts';
import { type Cursor, PUNCTUATION } from './cursor.ts';
import { endOfText, endOfToken, VARIABLE_HEADER } from './scan.ts';
import { type FunctionName, functionSignature, isFunctionName, type Parameter } from './signatures.ts';
import type { Expression, Operator, StringLiteral, ValueType, Variable } from './tree.ts';

const CARRIAGE_RETURN = 0x0d;
const COMPARISON_PRIORITY = 5;
const NOT_PRIORITY = 4;
const MINUS_PRIORITY = 10;

const OPERATORS: ReadonlyMap<number, readonly [Operator, number]> = new Map([
  [TOKEN.POWER, ['^', 11]],
  [TOKEN.TIMES, ['*', 9]],
  [TOKEN.DIVIDE, ['/', 9]],
  [TOKEN.INTEGER_DIVIDE, ['\\', 8]],
  [TOKEN.MOD, ['MOD', 7]],
  [TOKEN.PLUS, ['+', 6]],
  [TOKEN.MINUS, ['-', 6]],
  [TOKEN.GREATER, ['>', COMPARISON_PRIORITY]],
  [TOKEN.EQUAL, ['=', COMPARISON_PRIORITY]],
  [TOKEN.GREATER_OR_EQUAL, ['>=', COMPARISON_PRIORITY]],
  [TOKEN.LESS, ['<', COMPARISON_PRIORITY]],
  [TOKEN.NOT_EQUAL, ['<>', COMPARISON_PRIORITY]],
  [TOKEN.LESS_OR_EQUAL, ['<=', COMPARISON_PRIORITY]],
  [TOKEN.AND, ['AND', 3]],
  [TOKEN.OR, ['OR', 2]],
  [TOKEN.XOR, ['XOR', 1]],
]);

const SUFFIXES: Readonly<Record<number, ValueType>> = {
  [MARK.INTEGER_VARIABLE]: 'integer',
  [MARK.STRING_VARIABLE]: 'string',
  [MARK.REAL_VARIABLE]: 'real',
};

/** Reads operands and the operators that bind more tightly than `priority`. */
export function parseExpression(cursor: Cursor, priority = 0): Expression {
  let left = parseOperand(cursor);
  for (;;) {
    const entry = OPERATORS.get(cursor.token);
    if (entry === undefined || entry[1] <= priority) return left;
    cursor.skip();
    const right = parseExpression(cursor, entry[1]);
    left = { kind: 'binary', operator: entry[0], left, right, start: left.start, end: cursor.end };
  }
}

/** The expression that stands for the cursor's fault, met after `before` is worked out. */
export function faulty(cursor: Cursor, expected: string, before?: Expression, checksBefore = false): Expression {
  const fault = cursor.fail(expected);
  return { kind: 'fault', fault, before, checksBefore, start: before?.start ?? fault.position, end: fault.position };
}

/** The name between two positions, in capitals. */
export function nameAt(bytes: Uint8Array, start: number, end: number): string {
  let name = '';
  for (let position = start; position < end; position++) name += String.fromCharCode(bytes[position] & 0x7f);
  return name.toUpperCase();
}

/** A name alone: a bracket after it is left for the caller. */
export function parseName(cursor: Cursor): Variable | undefined {
  const { bytes, token, position: start } = cursor;
  if (!isVariableMark(token)) {
    cursor.fail('a variable');
    return undefined;
  }
  const end = skipName(bytes, start + VARIABLE_HEADER);
  cursor.moveTo(end);
  const name = nameAt(bytes, start + VARIABLE_HEADER, end);
  return { kind: 'variable', name, suffix: SUFFIXES[token], subscripts: undefined, start, end };
}

export function parseVariable(cursor: Cursor): Variable | undefined {
  const variable = parseName(cursor);
  if (variable === undefined || !(cursor.accept(PUNCTUATION.OPEN) || cursor.accept(PUNCTUATION.OPEN_SQUARE))) {
    return variable;
  }
  const subscripts = cursor.list(parseExpression);
  if (!cursor.accept(PUNCTUATION.CLOSE_SQUARE)) closeArguments(cursor, subscripts, true);
  return { ...variable, subscripts, end: cursor.end };
}

export function parseString(cursor: Cursor): StringLiteral {
  const { bytes, position: start } = cursor;
  let end = endOfText(bytes, start + 1, QUOTE);
  // A string that is never closed loses the blanks at its end.
  if (bytes[end] !== QUOTE) while (isBlank(bytes[end - 1]) || bytes[end - 1] === CARRIAGE_RETURN) end--;
  const length = end - start - 1;
  cursor.moveTo(endOfToken(bytes, start));
  return { kind: 'string', length, start, end: cursor.end };
}

/** An expression in brackets, for the keywords that insist on them. */
export function parseBracketed(cursor: Cursor, isChecked = true): Expression {
  cursor.expect(PUNCTUATION.OPEN, 'an opening bracket');
  const args = [parseExpression(cursor)];
  closeArguments(cursor, args, isChecked);
  return args[0];
}

/** A list of values by its signature. A value left empty is `undefined`. */
export function parseArguments(cursor: Cursor, parameters: readonly Parameter[]): (Expression | undefined)[] {
  const args: (Expression | undefined)[] = [];
  for (const parameter of parameters) {
    do {
      const isFirst = args.length === 0;
      const goesOn = isFirst ? !cursor.isAtEnd : cursor.token === PUNCTUATION.COMMA;
      if (parameter.mayStopBefore && !goesOn) return args;
      if (!isFirst) cursor.expectComma();
      args.push(parameter.mayBeEmpty && cursor.token === PUNCTUATION.COMMA ? undefined : parseExpression(cursor));
    } while (parameter.repeats);
  }
  return args;
}

function closeArguments(cursor: Cursor, args: Expression[], checksLast = false): void {
  if (cursor.fault || cursor.accept(PUNCTUATION.CLOSE)) return;
  args.push(faulty(cursor, 'a closing bracket', args.pop(), checksLast));
}

function parseOperand(cursor: Cursor): Expression {
  const { token, position: start } = cursor;
  if (token >= MARK.ZERO && token <= MARK.REAL) return parseNumber(cursor);
  if (isVariableMark(token)) return parseVariable(cursor) as Variable;
  switch (token) {
    case QUOTE:
      return parseString(cursor);
    case PUNCTUATION.OPEN:
      return { kind: 'brackets', inner: parseBracketed(cursor, false), start, end: cursor.end };
    case TOKEN.PLUS:
      cursor.skip();
      return parseOperand(cursor);
    case TOKEN.MINUS:
    case TOKEN.NOT: {
      cursor.skip();
      const isMinus = token === TOKEN.MINUS;
      const operand = parseExpression(cursor, isMinus ? MINUS_PRIORITY : NOT_PRIORITY);
      return { kind: 'unary', operator: isMinus ? '-' : 'NOT', operand, start, end: cursor.end };
    }
    case PUNCTUATION.AT: {
      cursor.skip();
      const variable = parseVariable(cursor);
      return variable ? { kind: 'address', variable, start, end: cursor.end } : faulty(cursor, 'a variable');
    }
    case TOKEN.FN:
      return parseUserFunction(cursor);
    case TOKEN.ERL:
      return parseFunction(cursor, 'ERL', 1);
    case TOKEN.MID$:
      return parseFunction(cursor, 'MID$', 1);
    case MARK.FUNCTION: {
      const name = keywordOfCode(functionCode(cursor.byte(1)), cursor.version)?.text ?? '';
      return isFunctionName(name) ? parseFunction(cursor, name, 2) : faulty(cursor, 'a function');
    }
    default:
      cursor.fail('a value', cursor.isAtEnd ? ERROR.OPERAND_MISSING : ERROR.SYNTAX);
      return faulty(cursor, 'a value');
  }
}

function parseNumber(cursor: Cursor): Expression {
  const { bytes, token, position: start } = cursor;
  let value = signedWord(cursor.word(1));
  if (token <= MARK.TEN) value = token - MARK.ZERO;
  if (token === MARK.BYTE) value = cursor.byte(1);
  if (token === MARK.LINE_NUMBER) value = cursor.word(1);
  if (token === MARK.LINE_ADDRESS) value = (bytes[cursor.word(1) + 3] | (bytes[cursor.word(1) + 4] << 8)) & 0xffff;
  if (token === MARK.REAL) value = readReal(bytes, start + 1);
  cursor.moveTo(endOfToken(bytes, start));
  const type = token === MARK.REAL || value > 0x7fff ? 'real' : 'integer';
  return { kind: 'number', value, type, start, end: cursor.end };
}

function parseUserFunction(cursor: Cursor): Expression {
  const start = cursor.position;
  cursor.skip();
  const name = parseName(cursor);
  if (name === undefined) return faulty(cursor, 'a name');
  let args: Expression[] = [];
  if (cursor.accept(PUNCTUATION.OPEN)) {
    args = cursor.list(parseExpression);
    closeArguments(cursor, args);
  }
  return { kind: 'fn', name, args, start, end: cursor.end };
}

function parseFunction(cursor: Cursor, name: FunctionName, tokenLength: number): Expression {
  const start = cursor.position;
  cursor.skip(tokenLength);
  const { takesStream, parameters } = functionSignature(name);
  const needsBracket = takesStream || parameters[0]?.mayStopBefore === false;
  let args: Expression[] = [];
  if (needsBracket || (parameters.length > 0 && cursor.token === PUNCTUATION.OPEN)) {
    cursor.expect(PUNCTUATION.OPEN, 'an opening bracket');
    // A slip in BASIC 1.0: DEC$ looks for its opening bracket twice.
    if (name === 'DEC$' && BASIC_TRAITS[cursor.version].decNeedsTwoBrackets)
      cursor.expect(PUNCTUATION.OPEN, 'a second opening bracket');
    if (takesStream) cursor.expect(PUNCTUATION.HASH, '#');
    args = takesStream || cursor.isAtEnd ? [] : (parseArguments(cursor, parameters) as Expression[]);
    if (args.length === 0) args.push(parseExpression(cursor));
    while (args.length < parameters.length && !parameters[args.length].mayStopBefore)
      args.push(parseExpression(cursor));
    closeArguments(cursor, args, takesStream || parameters.length > 1);
  }
  return { kind: 'function', name, args, start, end: cursor.end };
}
