// The values of flags, checked and converted.
import { UsageError } from './usage-error.ts';

export function oneOf<Value extends string | number>(
  flag: string,
  given: string | undefined,
  values: readonly Value[],
): Value | undefined {
  if (given === undefined) return undefined;
  const value = values.find((candidate) => String(candidate) === given);
  if (value === undefined)
    throw new UsageError(`${flag} must be one of ${values.join(', ')}, not ${JSON.stringify(given)}.`);
  return value;
}

export function numberUpTo(flag: string, given: string, most: number): number {
  const value = given.trim() === '' ? Number.NaN : Number(given);
  if (!(value >= 0 && value <= most))
    throw new UsageError(`${flag} must be a number from 0 to ${most}, not ${JSON.stringify(given)}.`);
  return value;
}

/** Decimal, or hexadecimal after &, #, $ or 0x. Anything else gives NaN. */
export function parseWhole(given: string): number {
  return /^(?:\d+|(?:0x|[&$#])[\da-f]+)$/i.test(given) ? Number(given.replace(/^[&$#]/, '0x')) : Number.NaN;
}

export function addressOf(flag: string, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  const address = parseWhole(given);
  if (!(address <= 0xffff)) throw new UsageError(`${flag} must be an address from 0 to 0xFFFF, not "${given}".`);
  return address;
}
