/**
 * The parameters of the functions, and of the commands that take a plain list of values.
 *
 * A parameter is `number`, `string` or `any`. The list may stop before a parameter in square brackets;
 * one with a question mark may be left empty before a comma; one with dots may be repeated.
 * `#` is a stream: optional for a command, required for a function.
 */

import type { BasicVersion } from '../tokens/table.ts';
import { BASIC_TRAITS } from '../traits.ts';

const POINT = 'number, number, [number?], [number]';

const COMMANDS = {
  BORDER: 'number, [number]',
  CALL: 'number, [any...]',
  CAT: '',
  CLEAR: '',
  'CLEAR INPUT': '',
  CLG: '[number]',
  CLOSEIN: '',
  CLOSEOUT: '',
  CLS: '#',
  CONT: '',
  CURSOR: '#, number?, [number]',
  DEG: '',
  DI: '',
  DRAW: POINT,
  DRAWR: POINT,
  EI: '',
  END: '',
  ERROR: 'number',
  FILL: 'number',
  FRAME: '',
  'GRAPHICS PAPER': 'number',
  'GRAPHICS PEN': 'number?, [number]',
  INK: 'number, number, [number]',
  KEY: 'number, string',
  'KEY DEF': 'number, number, [number], [number], [number]',
  LOAD: 'string, [number]',
  LOCATE: '#, number, number',
  MASK: 'number?, [number]',
  MEMORY: 'number',
  MERGE: 'string',
  MODE: 'number',
  MOVE: POINT,
  MOVER: POINT,
  NEW: '',
  'ON BREAK CONT': '',
  'ON BREAK STOP': '',
  'ON ERROR GOTO 0': '',
  OPENIN: 'string',
  OPENOUT: 'string',
  ORIGIN: 'number, number, [number], number, number, number',
  OUT: 'number, number',
  PAPER: '#, number',
  PEN: '#, number?, [number]',
  PLOT: POINT,
  PLOTR: POINT,
  POKE: 'number, number',
  RAD: '',
  RANDOMIZE: '[number]',
  RELEASE: 'number',
  RETURN: '',
  SOUND: 'number, number, [number], [number?], [number?], [number?], [number]',
  'SPEED INK': 'number, number',
  'SPEED KEY': 'number, number',
  'SPEED WRITE': 'number',
  STOP: '',
  SYMBOL: 'number, number, [number], [number], [number], [number], [number], [number], [number]',
  'SYMBOL AFTER': 'number',
  TAG: '#',
  TAGOFF: '#',
  TROFF: '',
  TRON: '',
  WAIT: 'number, number, [number]',
  WEND: '',
  WHILE: 'number',
  WIDTH: 'number',
  WINDOW: '#, number, number, number, number',
  'WINDOW SWAP': 'number, [number]',
  ZONE: 'number',
} as const;

export type CommandName = keyof typeof COMMANDS;

const COMMANDS_OF_1_0: Partial<Record<CommandName, string>> = {
  DRAW: 'number, number, [number]',
  DRAWR: 'number, number, [number]',
  MOVE: 'number, number',
  MOVER: 'number, number',
  PEN: '#, number',
  PLOT: 'number, number, [number]',
  PLOTR: 'number, number, [number]',
};

const FUNCTIONS = {
  ABS: 'number',
  ASC: 'string',
  ATN: 'number',
  BIN$: 'number, [number]',
  CHR$: 'number',
  CINT: 'number',
  COPYCHR$: '#',
  COS: 'number',
  CREAL: 'number',
  DEC$: 'number, string',
  DERR: '',
  EOF: '',
  ERL: '',
  ERR: '',
  EXP: 'number',
  FIX: 'number',
  FRE: 'any',
  HEX$: 'number, [number]',
  HIMEM: '',
  INKEY: 'number',
  INKEY$: '',
  INP: 'number',
  /** A number first is the position to start from, and then two strings follow. */
  INSTR: 'any, string, [string]',
  INT: 'number',
  JOY: 'number',
  LEFT$: 'string, number',
  LEN: 'string',
  LOG: 'number',
  LOG10: 'number',
  LOWER$: 'string',
  MAX: 'number, [number...]',
  MID$: 'string, number, [number]',
  MIN: 'number, [number...]',
  PEEK: 'number',
  PI: '',
  POS: '#',
  REMAIN: 'number',
  RIGHT$: 'string, number',
  RND: '[number]',
  ROUND: 'number, [number]',
  SGN: 'number',
  SIN: 'number',
  SPACE$: 'number',
  SQ: 'number',
  SQR: 'number',
  STR$: 'number',
  STRING$: 'number, any',
  TAN: 'number',
  TEST: 'number, number',
  TESTR: 'number, number',
  TIME: '',
  UNT: 'number',
  UPPER$: 'string',
  VAL: 'string',
  VPOS: '#',
  XPOS: '',
  YPOS: '',
} as const;

export type FunctionName = keyof typeof FUNCTIONS;

export interface Parameter {
  readonly type: 'number' | 'string' | 'any';
  readonly mayStopBefore: boolean;
  readonly mayBeEmpty: boolean;
  readonly repeats: boolean;
}

export interface Signature {
  readonly takesStream: boolean;
  readonly parameters: readonly Parameter[];
}

function readParameter(word: string): Parameter {
  return {
    type: word.replace(/[^a-z]/g, '') as Parameter['type'],
    mayStopBefore: word.startsWith('['),
    mayBeEmpty: word.includes('?'),
    repeats: word.includes('...'),
  };
}

const SIGNATURES = new Map<string, Signature>();

function readSignature(text: string): Signature {
  let signature = SIGNATURES.get(text);
  if (signature === undefined) {
    const words = text.split(', ').filter((word) => word !== '');
    signature = { takesStream: words[0] === '#', parameters: words.filter((word) => word !== '#').map(readParameter) };
    SIGNATURES.set(text, signature);
  }
  return signature;
}

export const isCommandName = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);

export const isFunctionName = (name: string): name is FunctionName => Object.hasOwn(FUNCTIONS, name);

export function commandSignature(name: CommandName, version: BasicVersion): Signature {
  return readSignature((!BASIC_TRAITS[version].hasLaterKeywords ? COMMANDS_OF_1_0[name] : undefined) ?? COMMANDS[name]);
}

export function functionSignature(name: FunctionName): Signature {
  return readSignature(FUNCTIONS[name]);
}
