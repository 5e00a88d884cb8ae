import { BASIC_TRAITS } from '../traits.ts';
import {
  FULL_STOP,
  isBlank,
  isDigit,
  isLetter,
  isNameCharacter,
  LAST_LETTER,
  QUOTE,
  SPACE,
  upperCase,
} from './characters.ts';
import { readConstant, readLineNumber } from './constants.ts';
import { LAST_LINE_NUMBER } from './program.ts';
import { matchOperator, matchWord } from './spellings.ts';
import { type BasicVersion, MARK, TOKEN } from './table.ts';

/** The longest line that can be typed, its number included. */
export const MAXIMUM_LINE_LENGTH = 255;
/** BASIC tokenises into a buffer of this size, and answers "Line too long" when it fills. */
const BUFFER_SIZE = 300;

export interface TokenisedLine {
  /** With the closing zero. */
  readonly tokens: Uint8Array;
  /** For each byte of `tokens`, the column of the text that it came from. */
  readonly columns: readonly number[];
  /** The columns of constants that are too large: BASIC prints "Overflow" for each, and stores it as text. */
  readonly overflows: readonly number[];
  readonly tooLong: boolean;
}

const TAKE_LINE_NUMBERS: ReadonlySet<number> = new Set([
  TOKEN.AUTO,
  TOKEN.DELETE,
  TOKEN.EDIT,
  TOKEN.ELSE,
  TOKEN.ERL,
  TOKEN.GOSUB,
  TOKEN.GOTO,
  TOKEN.LIST,
  TOKEN.RENUM,
  TOKEN.RESTORE,
  TOKEN.RESUME,
  TOKEN.RUN,
  TOKEN.THEN,
]);
const TAKE_PLAIN_TEXT: ReadonlySet<number> = new Set([TOKEN.DATA, TOKEN.DEFINT, TOKEN.DEFREAL, TOKEN.DEFSTR]);
const MARK_OF_SUFFIX: Readonly<Record<string, number>> = {
  '%': MARK.INTEGER_VARIABLE,
  $: MARK.STRING_VARIABLE,
  '!': MARK.REAL_VARIABLE,
};

/** What digits become, which depends on what came before them. */
type Digits = 'constant' | 'line number' | 'text';

const isLineNumber = (number: number): boolean => number >= 1 && number <= LAST_LINE_NUMBER;

class Tokeniser {
  readonly bytes: number[] = [];
  readonly columns: number[] = [];
  readonly overflows: number[] = [];
  isStuck = false;
  private readonly text: string;
  private readonly version: BasicVersion;
  private at = 0;
  private digits: Digits = 'constant';

  constructor(text: string, version: BasicVersion) {
    this.text = text;
    this.version = version;
  }

  run(): void {
    while (this.at < this.text.length) {
      const code = this.text.charCodeAt(this.at);
      if (isLetter(code)) this.word();
      else if (isDigit(code) || code === FULL_STOP) this.number();
      else if (code >= 0x80) this.at++;
      else if (code <= SPACE) this.blank(code);
      else this.symbol(this.text[this.at]);
    }
    this.put(MARK.END_OF_LINE);
  }

  private put(byte: number): void {
    this.bytes.push(byte);
    this.columns.push(this.at);
  }

  /** Stores `bytes` for the text up to `end`. */
  private replace(end: number, ...bytes: readonly number[]): void {
    for (const byte of bytes) this.put(byte);
    this.at = end;
  }

  private copyUpTo(end: number): void {
    for (; this.at < end; this.at++) this.put(this.text.charCodeAt(this.at));
  }

  private endOfName(start: number): number {
    let end = start;
    while (isNameCharacter(this.text.charCodeAt(end))) end++;
    return end;
  }

  private markLastLetter(): void {
    this.bytes[this.bytes.length - 1] |= LAST_LETTER;
  }

  private word(): void {
    const nameEnd = this.endOfName(this.at);
    const match = matchWord(this.text, this.at, nameEnd, this.version);
    if (match) this.keyword(match.code, match.end);
    else this.variable(nameEnd);
  }

  private keyword(code: number, end: number): void {
    if (code === TOKEN.ELSE || code === TOKEN.APOSTROPHE) this.put(MARK.COLON);
    if (code > 0xff) this.put(MARK.FUNCTION);
    this.replace(end, code & 0xff);
    this.digits = TAKE_LINE_NUMBERS.has(code) ? 'line number' : 'constant';
    if (code === TOKEN.REM || code === TOKEN.APOSTROPHE) this.copyUpTo(this.text.length);
    else if (TAKE_PLAIN_TEXT.has(code)) this.plainText();
  }

  private variable(nameEnd: number): void {
    const mark = MARK_OF_SUFFIX[this.text[nameEnd]];
    this.replace(this.at, mark ?? MARK.VARIABLE, 0, 0);
    this.copyUpTo(nameEnd);
    this.markLastLetter();
    if (mark !== undefined) this.at++;
    this.digits = 'text';
  }

  private plainText(): void {
    while (this.at < this.text.length && this.text[this.at] !== ':') {
      const code = this.text.charCodeAt(this.at);
      if (code === QUOTE) this.string();
      else if (BASIC_TRAITS[this.version].keepsAnyByteInData) this.copyUpTo(this.at + 1);
      else if (code >= 0x80) this.at++;
      else this.replace(this.at + 1, Math.max(code, SPACE));
    }
  }

  private string(): void {
    const close = this.text.indexOf('"', this.at + 1);
    this.copyUpTo(close < 0 ? this.text.length : close + 1);
  }

  private number(): void {
    if (this.digits === 'text') {
      this.copyUpTo(this.at + 1);
    } else if (this.digits === 'line number') {
      this.lineNumber();
    } else {
      this.constant();
    }
  }

  private lineNumber(): void {
    const { number, end } = readLineNumber(this.text, this.at);
    // BASIC 1.1 never gets past a full stop here, and so fills its buffer.
    if (end === this.at && BASIC_TRAITS[this.version].sticksAtFullStop) this.isStuck = true;
    if (isLineNumber(number)) this.replace(end, MARK.LINE_NUMBER, number & 0xff, number >> 8);
    else this.copyUpTo(Math.max(end, this.at + 1));
  }

  private blank(code: number): void {
    this.replace(this.at + 1, SPACE);
    if (code !== SPACE && BASIC_TRAITS[this.version].startsNumberAfterTab && this.digits === 'text')
      this.digits = 'constant';
  }

  private constant(): void {
    const { bytes, end, overflow } = readConstant(this.text, this.at);
    if (overflow) this.overflows.push(this.at);
    if (bytes) this.replace(end, ...bytes);
    else this.copyUpTo(end);
  }

  private rsx(): void {
    const end = this.endOfName(this.at + 1);
    this.replace(this.at + 1, MARK.RSX, 0);
    while (this.at < end) this.replace(this.at + 1, upperCase(this.text.charCodeAt(this.at)));
    this.markLastLetter();
    this.digits = 'constant';
  }

  private symbol(character: string): void {
    if (character === '"') this.string();
    else if (character === '&') this.constant();
    else if (character === '|') this.rsx();
    else if (character === '?') this.keyword(TOKEN.PRINT, this.at + 1);
    else if (character === "'") this.keyword(TOKEN.APOSTROPHE, this.at + 1);
    else if (character === ':') this.keyword(MARK.COLON, this.at + 1);
    else this.sign(character);
  }

  private sign(character: string): void {
    const operator = matchOperator(this.text, this.at, this.version);
    if (operator) this.replace(operator.end, operator.code);
    else this.copyUpTo(this.at + 1);
    if (this.digits === 'text' || character === '#') this.digits = 'constant';
  }
}

/** Tokenises the statements of a line, without its number. The character codes of `text` are CPC bytes. */
export function tokeniseLine(text: string, version: BasicVersion = '1.1'): TokenisedLine {
  const tokeniser = new Tokeniser(text, version);
  tokeniser.run();
  const { bytes, columns, overflows, isStuck } = tokeniser;
  return { tokens: new Uint8Array(bytes), columns, overflows, tooLong: isStuck || bytes.length > BUFFER_SIZE };
}

/**
 * The number that opens a typed line, and the column where its statements start, after the one space that BASIC drops.
 * A line that has no number from 1 to 65535 is a direct command.
 */
export function splitLineNumber(text: string): { number: number; start: number } | undefined {
  let at = 0;
  while (isBlank(text.charCodeAt(at))) at++;
  if (!isDigit(text.charCodeAt(at))) return undefined;
  const { number, end } = readLineNumber(text, at);
  if (!isLineNumber(number)) return undefined;
  return { number, start: text.charCodeAt(end) === SPACE ? end + 1 : end };
}
