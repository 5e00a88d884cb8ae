// The items of a reply to INPUT, and of a DATA statement.

import { ERROR } from '../errors.ts';
import { PUNCTUATION } from '../grammar/cursor.ts';
import { skipSpaces } from '../grammar/scan.ts';
import type { ValueType, Variable } from '../grammar/tree.ts';
import { parseNumber } from '../numbers/parse.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { isBlank, QUOTE, textAt } from '../tokens/characters.ts';
import { CR } from './control-codes.ts';
import { IO_COSTS, numberReadingCost } from './costs.ts';

export interface Item {
  /** A number, or the address of a string's characters. */
  readonly value: number;
  readonly length: number;
  /** The address of what follows it and any blanks. */
  readonly end: number;
}

function skipBlanks(ram: Uint8Array, start: number): number {
  let at = start;
  while (isBlank(ram[at])) at++;
  return at;
}

function findEnd(ram: Uint8Array, start: number, first: number, second: number): number {
  let at = start;
  while (at < ram.length && ram[at] !== 0 && ram[at] !== first && ram[at] !== second) at++;
  return at;
}

function readString(ram: Uint8Array, from: number, terminator: number): Item {
  let start = skipBlanks(ram, from);
  const isQuoted = ram[start] === QUOTE;
  const end = isQuoted ? findEnd(ram, ++start, QUOTE, QUOTE) : findEnd(ram, start, PUNCTUATION.COMMA, terminator);
  if (isQuoted && ram[end] === QUOTE) return { value: start, length: end - start, end: skipBlanks(ram, end + 1) };
  let last = end;
  while (last > start && (isBlank(ram[last - 1]) || ram[last - 1] === CR)) last--;
  return { value: start, length: last - start, end };
}

/** Nothing if a number is badly formed. An unquoted string ends at a comma, a zero or `terminator`. */
export function readItem(runtime: Runtime, start: number, type: ValueType, terminator = 0): Item | undefined {
  const { ram } = runtime;
  if (type === 'string') return readString(ram, start, terminator);
  const text = textAt(ram, start, findEnd(ram, start, PUNCTUATION.COMMA, terminator));
  const parsed = parseNumber(text);
  if (parsed.status === 'overflow') runtime.warn(ERROR.OVERFLOW);
  runtime.charge(
    numberReadingCost(IO_COSTS[runtime.edition], text, parsed) +
      (parsed.isInteger && type === 'real' ? runtime.costs.integerToReal : 0),
  );
  if (parsed.status !== 'ok') return undefined;
  return { value: parsed.value, length: parsed.end, end: skipBlanks(ram, start + parsed.end) };
}

/** Whether a list of variables breaks off where another should be. */
export function lacksVariable(ram: Uint8Array, variables: readonly Variable[]): boolean {
  const last = variables.at(-1);
  return last === undefined || ram[skipSpaces(ram, last.end)] === PUNCTUATION.COMMA;
}

/** A string in the program stays there, and any other is copied. */
export function storeItem({ strings, variables }: Runtime, address: number, type: ValueType, item: Item): void {
  if (type === 'string') strings.assign(address, strings.temporaryAt(item.value, item.length & 0xff));
  else variables.storeNumber(address, type, item.value);
}
