// Each takes and gives descriptors, and releases those that it is given, in the order that decides what FRE shows.
import { ERROR, fail } from '../errors.ts';
import type { Runtime } from './runtime.ts';
import { LONGEST_STRING } from './strings.ts';

export function concatenate(runtime: Runtime, left: number, right: number): number {
  const { strings, ram } = runtime;
  const length = ram[left] + ram[right];
  if (length > LONGEST_STRING) fail(ERROR.STRING_TOO_LONG);
  const address = strings.reserve(length);
  strings.copy(address, strings.addressOf(left), ram[left]);
  strings.copy(address + ram[left], strings.addressOf(right), ram[right]);
  strings.release(right);
  strings.release(left);
  runtime.charge(length * runtime.costs.copyByte);
  return strings.temporaryAt(address, length);
}

/** Gives a number with the sign of left − right. */
export function compareStrings(runtime: Runtime, left: number, right: number): number {
  const { strings, ram } = runtime;
  strings.release(right);
  strings.release(left);
  const a = strings.addressOf(left);
  const b = strings.addressOf(right);
  const shared = Math.min(ram[left], ram[right]);
  let same = 0;
  while (same < shared && ram[a + same] === ram[b + same]) same++;
  runtime.charge(same * runtime.costs.compareByte);
  return same < shared ? ram[a + same] - ram[b + same] : ram[left] - ram[right];
}

/** At most `most` characters, from the one at `start`. */
export function substring(runtime: Runtime, source: number, start: number, most: number): number {
  const { strings } = runtime;
  const length = Math.max(0, Math.min(most, strings.lengthOf(source) - start));
  const address = strings.reserve(length);
  strings.copy(address, strings.addressOf(source) + start, length);
  strings.release(source);
  runtime.charge(length * runtime.costs.copyByte);
  return strings.temporaryAt(address, length);
}

export function filled(runtime: Runtime, length: number, code: number): number {
  const { strings, ram } = runtime;
  const address = strings.reserve(length);
  for (let index = 0; index < length; index++) ram[address + index] = code;
  runtime.charge(length * runtime.costs.fillByte);
  return strings.temporaryAt(address, length);
}

export function firstCode({ strings, ram }: Runtime, descriptor: number): number {
  strings.release(descriptor);
  return strings.lengthOf(descriptor) === 0 ? fail(ERROR.IMPROPER_ARGUMENT) : ram[strings.addressOf(descriptor)];
}

/** Where `wanted` first comes in `text`, from position `from`, or 0. */
export function search(runtime: Runtime, from: number, text: number, wanted: number): number {
  const { strings, ram } = runtime;
  strings.release(wanted);
  strings.release(text);
  const length = ram[wanted];
  const before = strings.addressOf(text) - 1;
  const pattern = strings.addressOf(wanted);
  const last = ram[text] - Math.max(length, 1) + 1;
  const initial = ram[pattern];
  let position = from;
  for (; position <= last && length !== 0; position++) {
    if (ram[before + position] !== initial) continue;
    let same = 1;
    while (same < length && ram[before + position + same] === ram[pattern + same]) same++;
    if (same === length) break;
  }
  runtime.charge((position - from) * runtime.costs.searchByte);
  return position <= last ? position : 0;
}
