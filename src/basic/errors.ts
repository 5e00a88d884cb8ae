import type { BasicVersion } from './tokens/table.ts';
import { BASIC_TRAITS } from './traits.ts';

export const ERROR = {
  UNEXPECTED_NEXT: 1,
  SYNTAX: 2,
  UNEXPECTED_RETURN: 3,
  DATA_EXHAUSTED: 4,
  IMPROPER_ARGUMENT: 5,
  OVERFLOW: 6,
  MEMORY_FULL: 7,
  LINE_DOES_NOT_EXIST: 8,
  SUBSCRIPT_OUT_OF_RANGE: 9,
  ARRAY_ALREADY_DIMENSIONED: 10,
  DIVISION_BY_ZERO: 11,
  INVALID_DIRECT_COMMAND: 12,
  TYPE_MISMATCH: 13,
  STRING_SPACE_FULL: 14,
  STRING_TOO_LONG: 15,
  STRING_EXPRESSION_TOO_COMPLEX: 16,
  CANNOT_CONTINUE: 17,
  UNKNOWN_USER_FUNCTION: 18,
  RESUME_MISSING: 19,
  UNEXPECTED_RESUME: 20,
  DIRECT_COMMAND_FOUND: 21,
  OPERAND_MISSING: 22,
  LINE_TOO_LONG: 23,
  EOF_MET: 24,
  FILE_TYPE: 25,
  NEXT_MISSING: 26,
  FILE_ALREADY_OPEN: 27,
  UNKNOWN_COMMAND: 28,
  WEND_MISSING: 29,
  UNEXPECTED_WEND: 30,
  FILE_NOT_OPEN: 31,
  BROKEN_IN: 32,
} as const;

const MESSAGES = [
  'Unknown error',
  'Unexpected NEXT',
  'Syntax error',
  'Unexpected RETURN',
  'DATA exhausted',
  'Improper argument',
  'Overflow',
  'Memory full',
  'Line does not exist',
  'Subscript out of range',
  'Array already dimensioned',
  'Division by zero',
  'Invalid direct command',
  'Type mismatch',
  'String space full',
  'String too long',
  'String expression too complex',
  'Cannot CONTinue',
  'Unknown user function',
  'RESUME missing',
  'Unexpected RESUME',
  'Direct command found',
  'Operand missing',
  'Line too long',
  'EOF met',
  'File type error',
  'NEXT missing',
  'File already open',
  'Unknown command',
  'WEND missing',
  'Unexpected WEND',
  'File not open',
  'Broken in',
];

export function errorMessage(code: number, version: BasicVersion = '1.1'): string {
  const last = BASIC_TRAITS[version].hasFileErrors ? ERROR.BROKEN_IN : ERROR.UNEXPECTED_WEND;
  return MESSAGES[code <= last ? code : 0];
}

/** An error of the BASIC program. It is no Error, since programs trap them in loops and a stack trace is slow. */
export class BasicError {
  readonly code: number;
  /** The address of the line to blame, when it is not the one that is running. */
  readonly line: number | undefined;
  /** The address of the token at fault, when it is known. */
  readonly position: number | undefined;

  constructor(code: number, line?: number, position?: number) {
    this.code = code;
    this.line = line;
    this.position = position;
  }
}

export function fail(code: number, position?: number): never {
  throw new BasicError(code, undefined, position);
}

export function failInLine(code: number, line: number): never {
  throw new BasicError(code, line);
}
