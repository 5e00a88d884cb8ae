import { BASIC_TRAITS } from '../traits.ts';
import { isNameCharacter, isTypeSuffix, LAST_LETTER, QUOTE } from './characters.ts';
import { constantText } from './constants.ts';
import { functionCode, keywordOfCode } from './keywords.ts';
import { type BasicVersion, MARK, TOKEN } from './table.ts';
import { isVariableMark, skipToken } from './walk.ts';

export interface ListOptions {
  readonly version?: BasicVersion;
  /** Lists comments and DATA as they were typed. A CPC takes some of their characters for tokens. */
  readonly intact?: boolean;
  /**
   * The number of the line that follows an address, for the jumps of a program that has run. By default `bytes` is
   * taken to be the whole of memory.
   */
  readonly lineAt?: (address: number) => number;
}

export interface ListedLine {
  /** The statements, without the line number. Its character codes are CPC bytes. */
  readonly text: string;
  /** For each byte from the first token to the closing zero, the column where its token is listed. */
  readonly columns: readonly number[];
  /** False if listing stopped at a byte that is no token, where BASIC reports a syntax error. */
  readonly complete: boolean;
}

const SUFFIX_OF_MARK: Readonly<Record<number, string>> = {
  [MARK.INTEGER_VARIABLE]: '%',
  [MARK.STRING_VARIABLE]: '$',
  [MARK.REAL_VARIABLE]: '!',
};

class Lister {
  text = '';
  readonly columns: number[] = [];
  private readonly bytes: Uint8Array;
  private readonly version: BasicVersion;
  private readonly lineAt: (address: number) => number;
  private readonly intact: boolean;
  private at: number;
  /** Whether the text ends in a word or a number, which the next one must not run into. */
  private afterWord = false;

  constructor(bytes: Uint8Array, start: number, options: ListOptions) {
    this.bytes = bytes;
    this.at = start;
    this.version = options.version ?? '1.1';
    this.intact = options.intact ?? false;
    this.lineAt = options.lineAt ?? ((address) => bytes[address + 3] | (bytes[address + 4] << 8));
  }

  run(): boolean {
    let complete = true;
    while (complete && this.at < this.bytes.length && this.bytes[this.at] !== MARK.END_OF_LINE) {
      complete = this.token(this.bytes[this.at]);
    }
    this.columns.push(this.text.length);
    return complete;
  }

  private token(byte: number): boolean {
    if (byte >= 0x80) return this.keyword(byte);
    if (
      byte > MARK.REAL_VARIABLE &&
      byte < MARK.UNSUFFIXED_INTEGER_VARIABLE &&
      BASIC_TRAITS[this.version].listsUnusedMarks
    )
      this.character(byte);
    else if (byte === MARK.COLON) this.colon();
    else if (isVariableMark(byte)) this.name('', 3, SUFFIX_OF_MARK[byte] ?? '');
    else if (byte <= MARK.REAL) this.constant();
    else if (byte === MARK.RSX) this.rsx();
    else if (byte === QUOTE) this.copyUpTo(skipToken(this.bytes, this.at));
    else this.character(byte);
    return true;
  }

  /** Lists the bytes up to `end` as `text`. */
  private put(text: string, end: number, startsWord: boolean, endsWord: boolean): void {
    if (startsWord && this.afterWord) this.text += ' ';
    for (; this.at < end; this.at++) this.columns.push(this.text.length);
    this.text += text;
    this.afterWord = endsWord;
  }

  private copyUpTo(end: number): void {
    while (this.at < end) this.put(String.fromCharCode(this.bytes[this.at]), this.at + 1, false, false);
  }

  private character(byte: number): void {
    const startsWord = isTypeSuffix(byte) || (BASIC_TRAITS[this.version].listsSpaceBeforeText && isNameCharacter(byte));
    this.put(String.fromCharCode(byte), this.at + 1, startsWord, false);
  }

  private rsx(): void {
    if (this.bytes[this.at + 1] === 0) this.name('|', 2, '');
    else this.put('|', this.at + 2, false, true);
  }

  private colon(): void {
    const next = this.bytes[this.at + 1];
    if (next === TOKEN.ELSE || next === TOKEN.APOSTROPHE) this.put('', this.at + 1, false, this.afterWord);
    else this.put(':', this.at + 1, false, false);
  }

  private constant(): void {
    this.put(constantText(this.bytes, this.at, this.lineAt), skipToken(this.bytes, this.at), true, true);
  }

  private name(prefix: string, headerLength: number, suffix: string): void {
    const end = skipToken(this.bytes, this.at);
    let name = '';
    for (const byte of this.bytes.subarray(this.at + headerLength, end)) {
      name += String.fromCharCode(byte & ~LAST_LETTER);
    }
    this.put(prefix + name + suffix, end, prefix === '', suffix === '');
  }

  private keyword(byte: number): boolean {
    const isFunction = byte === MARK.FUNCTION;
    const keyword = keywordOfCode(isFunction ? functionCode(this.bytes[this.at + 1]) : byte, this.version);
    if (!keyword) return false;
    const { text } = keyword;
    const endsWord = byte !== TOKEN.FN && isNameCharacter(text.charCodeAt(text.length - 1));
    const end = skipToken(this.bytes, this.at);
    this.put(text, this.at + (isFunction ? 2 : 1), isNameCharacter(text.charCodeAt(0)), endsWord);
    const isComment = byte === TOKEN.REM || byte === TOKEN.APOSTROPHE;
    // Typed in again, `DATA21` would be the name of a variable.
    if (
      this.intact &&
      (byte === TOKEN.REM || byte === TOKEN.DATA) &&
      this.at < end &&
      isNameCharacter(this.bytes[this.at])
    )
      this.text += ' ';
    if (
      isComment ? this.intact || !BASIC_TRAITS[this.version].readsCommentsAsTokens : this.intact && byte === TOKEN.DATA
    )
      this.copyUpTo(end);
    return true;
  }
}

/** Lists the tokens from `start` up to the zero that closes their line. */
export function listLine(bytes: Uint8Array, start = 0, options: ListOptions = {}): ListedLine {
  const lister = new Lister(bytes, start, options);
  const complete = lister.run();
  return { text: lister.text, columns: lister.columns, complete };
}
