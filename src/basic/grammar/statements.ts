import { keywordOfCode } from '../tokens/keywords.ts';
import { MARK, TOKEN } from '../tokens/table.ts';
import { isVariableMark, skipName } from '../tokens/walk.ts';
import { BASIC_TRAITS } from '../traits.ts';
import { type Cursor, PUNCTUATION } from './cursor.ts';
import { nameAt, parseArguments, parseBracketed, parseExpression, parseName, parseVariable } from './expressions.ts';
import {
  parseChain,
  parseEnvelope,
  parseInput,
  parseLineNumbers,
  parseList,
  parsePrint,
  parseRun,
  parseSave,
  parseWrite,
} from './io-statements.ts';
import { parseLineRange, parseLineReference, parseOptionalLine, parseStream } from './parts.ts';
import { endOfStatement, endOfText } from './scan.ts';
import { type CommandName, commandSignature, isCommandName } from './signatures.ts';
import type { Expression, LineReference, StatementParts, Variable } from './tree.ts';

export const MOST_CALL_ARGUMENTS = 32;
const EMPTY: StatementParts = { kind: 'empty' };

type Rule = (cursor: Cursor) => StatementParts;

/** The statements that are more than a keyword and a list. Each rule starts after its keyword. */
const RULES: Readonly<Record<number, Rule>> = {
  [TOKEN.AFTER]: (cursor) => parseTimer(cursor, 'AFTER'),
  [TOKEN.APOSTROPHE]: parseComment,
  [TOKEN.AUTO]: (cursor) => parseLineNumbers(cursor, 'AUTO', 2),
  [TOKEN.CALL]: (cursor) => ({
    kind: 'command',
    name: 'CALL',
    stream: undefined,
    args: [parseExpression(cursor), ...parseCallArguments(cursor)],
  }),
  [TOKEN.CHAIN]: parseChain,
  [TOKEN.CLEAR]: (cursor) => parseCommand(cursor, acceptNew(cursor, TOKEN.INPUT) ? 'CLEAR INPUT' : 'CLEAR'),
  [TOKEN.DATA]: parseData,
  [TOKEN.DEF]: parseDefinition,
  [TOKEN.DEFINT]: (cursor) => ({ kind: 'DEFINT', letters: cursor.list(parseLetters) }),
  [TOKEN.DEFREAL]: (cursor) => ({ kind: 'DEFREAL', letters: cursor.list(parseLetters) }),
  [TOKEN.DEFSTR]: (cursor) => ({ kind: 'DEFSTR', letters: cursor.list(parseLetters) }),
  [TOKEN.DELETE]: (cursor) => ({ kind: 'DELETE', range: parseLineRange(cursor) }),
  [TOKEN.DIM]: (cursor) => ({ kind: 'DIM', variables: cursor.list(parseDimensions) }),
  [TOKEN.EDIT]: (cursor) => ({ kind: 'EDIT', target: parseLineReference(cursor) }),
  [TOKEN.ELSE]: () => ({ kind: 'ELSE' }),
  [TOKEN.ENT]: (cursor) => parseEnvelope(cursor, 'ENT'),
  [TOKEN.ENV]: (cursor) => parseEnvelope(cursor, 'ENV'),
  [TOKEN.ERASE]: (cursor) => ({ kind: 'ERASE', variables: cursor.list(parseName) }),
  [TOKEN.EVERY]: (cursor) => parseTimer(cursor, 'EVERY'),
  [TOKEN.FOR]: parseFor,
  [TOKEN.GOSUB]: (cursor) => ({ kind: 'GOSUB', target: parseLineReference(cursor) }),
  [TOKEN.GOTO]: (cursor) => ({ kind: 'GOTO', target: parseLineReference(cursor) }),
  [TOKEN.GRAPHICS]: (cursor) =>
    parseSecondWord(cursor, 'PEN or PAPER', { [TOKEN.PEN]: 'GRAPHICS PEN', [TOKEN.PAPER]: 'GRAPHICS PAPER' }),
  [TOKEN.IF]: parseIf,
  [TOKEN.INPUT]: (cursor) => parseInput(cursor, 'INPUT'),
  [TOKEN.KEY]: (cursor) => parseCommand(cursor, cursor.accept(TOKEN.DEF) ? 'KEY DEF' : 'KEY'),
  [TOKEN.LET]: parseAssignment,
  [TOKEN.LINE]: (cursor) => (cursor.expect(TOKEN.INPUT, 'INPUT') ? parseInput(cursor, 'LINE INPUT') : EMPTY),
  [TOKEN.LIST]: parseList,
  [TOKEN.MID$]: parseMidAssignment,
  [TOKEN.NEXT]: (cursor) => ({ kind: 'NEXT', variables: cursor.isAtEnd ? [] : cursor.list(parseName) }),
  [TOKEN.ON]: parseOn,
  [TOKEN.ON_BREAK]: parseOnBreak,
  [TOKEN.ON_SQ]: (cursor) => ({ kind: 'ON SQ', channel: parseBracketed(cursor), target: parseGosub(cursor) }),
  [TOKEN.PRINT]: parsePrint,
  [TOKEN.READ]: (cursor) => ({ kind: 'READ', variables: cursor.list(parseVariable) }),
  [TOKEN.REM]: parseComment,
  [TOKEN.RENUM]: (cursor) => parseLineNumbers(cursor, 'RENUM', 3),
  [TOKEN.RESTORE]: (cursor) => ({ kind: 'RESTORE', target: parseOptionalLine(cursor) }),
  [TOKEN.RESUME]: parseResume,
  [TOKEN.RUN]: parseRun,
  [TOKEN.SAVE]: parseSave,
  [TOKEN.SPEED]: (cursor) =>
    parseSecondWord(cursor, 'INK, KEY or WRITE', {
      [TOKEN.INK]: 'SPEED INK',
      [TOKEN.KEY]: 'SPEED KEY',
      [TOKEN.WRITE]: 'SPEED WRITE',
    }),
  [TOKEN.SYMBOL]: (cursor) => parseCommand(cursor, cursor.accept(TOKEN.AFTER) ? 'SYMBOL AFTER' : 'SYMBOL'),
  [TOKEN.WINDOW]: (cursor) => parseCommand(cursor, cursor.accept(TOKEN.SWAP) ? 'WINDOW SWAP' : 'WINDOW'),
  [TOKEN.WRITE]: parseWrite,
};

export function parseParts(cursor: Cursor): StatementParts {
  const { token } = cursor;
  if (cursor.isAtEnd) return EMPTY;
  if (isVariableMark(token)) return parseAssignment(cursor);
  if (token === MARK.RSX) return parseRsx(cursor);
  const name = keywordOfCode(token, cursor.version)?.text;
  const rule: Rule | undefined = RULES[token];
  if (name !== undefined && rule !== undefined) {
    cursor.skip();
    return rule(cursor);
  }
  if (name !== undefined && isCommandName(name)) {
    cursor.skip();
    return parseCommand(cursor, name);
  }
  cursor.fail('a statement');
  return EMPTY;
}

/** Accepts a second word that only BASIC 1.1 knows in this place. */
const acceptNew = (cursor: Cursor, token: number): boolean =>
  BASIC_TRAITS[cursor.version].hasLaterKeywords && cursor.accept(token);

function parseCommand(cursor: Cursor, name: CommandName): StatementParts {
  const { takesStream, parameters } = commandSignature(name, cursor.version);
  const stream = takesStream ? parseStream(cursor) : undefined;
  return { kind: 'command', name, stream, args: parseArguments(cursor, parameters) };
}

function parseSecondWord(cursor: Cursor, expected: string, names: Record<number, CommandName>): StatementParts {
  const name = names[cursor.token];
  if (name === undefined) {
    cursor.fail(expected);
    return EMPTY;
  }
  cursor.skip();
  return parseCommand(cursor, name);
}

function parseComment(cursor: Cursor): StatementParts {
  cursor.moveTo(endOfText(cursor.bytes, cursor.position));
  return { kind: 'REM' };
}

function parseData(cursor: Cursor): StatementParts {
  cursor.moveTo(endOfStatement(cursor.bytes, cursor.position));
  return { kind: 'DATA' };
}

function parseAssignment(cursor: Cursor): StatementParts {
  const target = parseVariable(cursor);
  cursor.expect(TOKEN.EQUAL, '=');
  return { kind: 'LET', target, value: parseExpression(cursor) };
}

function parseMidAssignment(cursor: Cursor): StatementParts {
  cursor.expect(PUNCTUATION.OPEN, 'an opening bracket');
  const target = parseVariable(cursor);
  cursor.expectComma();
  const position = parseExpression(cursor);
  const length = cursor.acceptComma() ? parseExpression(cursor) : undefined;
  cursor.expect(PUNCTUATION.CLOSE, 'a closing bracket');
  cursor.expect(TOKEN.EQUAL, '=');
  return { kind: 'MID$', target, position, length, value: parseExpression(cursor) };
}

function parseIf(cursor: Cursor): StatementParts {
  const condition = parseExpression(cursor);
  if (cursor.token !== TOKEN.GOTO) cursor.expect(TOKEN.THEN, 'THEN');
  return { kind: 'IF', condition };
}

function parseFor(cursor: Cursor): StatementParts {
  const variable = parseName(cursor);
  cursor.expect(TOKEN.EQUAL, '=');
  const from = parseExpression(cursor);
  cursor.expect(TOKEN.TO, 'TO');
  const to = parseExpression(cursor);
  return { kind: 'FOR', variable, from, to, step: cursor.accept(TOKEN.STEP) ? parseExpression(cursor) : undefined };
}

function parseGosub(cursor: Cursor): LineReference | undefined {
  cursor.expect(TOKEN.GOSUB, 'GOSUB');
  return parseLineReference(cursor);
}

function parseTimer(cursor: Cursor, kind: 'AFTER' | 'EVERY'): StatementParts {
  const delay = parseExpression(cursor);
  const timer = cursor.acceptComma() ? parseExpression(cursor) : undefined;
  return { kind, delay, timer, target: parseGosub(cursor) };
}

function parseOn(cursor: Cursor): StatementParts {
  if (cursor.accept(TOKEN.ERROR)) {
    cursor.expect(TOKEN.GOTO, 'GOTO');
    return { kind: 'ON ERROR GOTO', target: parseLineReference(cursor) };
  }
  const selector = parseExpression(cursor);
  const isGosub = cursor.accept(TOKEN.GOSUB);
  if (!isGosub) cursor.expect(TOKEN.GOTO, 'GOTO or GOSUB');
  return { kind: isGosub ? 'ON GOSUB' : 'ON GOTO', selector, targets: cursor.list(parseLineReference) };
}

function parseOnBreak(cursor: Cursor): StatementParts {
  if (cursor.accept(TOKEN.STOP)) return parseCommand(cursor, 'ON BREAK STOP');
  if (acceptNew(cursor, TOKEN.CONT)) return parseCommand(cursor, 'ON BREAK CONT');
  return { kind: 'ON BREAK GOSUB', target: parseGosub(cursor) };
}

function parseResume(cursor: Cursor): StatementParts {
  const next = cursor.accept(TOKEN.NEXT);
  return { kind: 'RESUME', next, target: next ? undefined : parseOptionalLine(cursor) };
}

function parseDimensions(cursor: Cursor): Variable | undefined {
  const variable = parseVariable(cursor);
  if (variable?.subscripts) return variable;
  cursor.fail('an opening bracket');
  return undefined;
}

function parseDefinition(cursor: Cursor): StatementParts {
  cursor.expect(TOKEN.FN, 'FN');
  return { kind: 'DEF FN', name: parseName(cursor), ...parseFunctionBody(cursor) };
}

/** What follows the name in a DEF FN. */
export function parseFunctionBody(cursor: Cursor): { parameters: Variable[]; body: Expression } {
  let parameters: Variable[] = [];
  if (cursor.accept(PUNCTUATION.OPEN)) {
    parameters = cursor.list(parseName);
    cursor.expect(PUNCTUATION.CLOSE, 'a closing bracket');
  }
  cursor.expect(TOKEN.EQUAL, '=');
  return { parameters, body: parseExpression(cursor) };
}

function parseLetter(cursor: Cursor): number {
  const letter = (cursor.token | 0x20) - 0x61;
  if (letter >= 0 && letter < 26) cursor.skip();
  else cursor.fail('a letter');
  return letter;
}

function parseLetters(cursor: Cursor): [number, number] | undefined {
  const first = parseLetter(cursor);
  const last = cursor.accept(PUNCTUATION.DASH) ? parseLetter(cursor) : first;
  if (last < first) cursor.fail('letters in alphabetical order');
  return cursor.fault ? undefined : [first, last];
}

function parseCallArguments(cursor: Cursor): Expression[] {
  const args: Expression[] = [];
  while (args.length < MOST_CALL_ARGUMENTS && cursor.acceptComma()) args.push(parseExpression(cursor));
  return args;
}

function parseRsx(cursor: Cursor): StatementParts {
  const start = cursor.position + 2;
  cursor.moveTo(skipName(cursor.bytes, start));
  return { kind: 'RSX', name: nameAt(cursor.bytes, start, cursor.end), args: parseCallArguments(cursor) };
}
