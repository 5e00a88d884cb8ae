// The four operations on reals, bit for bit as a CPC does them. Overflow gives ±Infinity and underflow 0.
// Each has a fast path of a few multiplications, and leaves it only for a result close to halfway between two reals.

import { exponentOf, limitRange, MAX_REAL, MIN_REAL, powerOfTwo, roundReal } from './real.ts';

const SPLIT_AT_32_BITS = 2 ** 21 + 1;
const SPLIT_AT_16_BITS = 2 ** 37 + 1;
const JUST_ABOVE = 1 + 2 ** -49;
const JUST_BELOW = 1 - 2 ** -49;
/** Addition keeps this many bits of the smaller operand below the larger one's mantissa. */
export const GUARD_BITS = 8;
/** An operand this many binary places below the other is ignored. */
export const IGNORED_SHIFT = 33;

/** Veltkamp's splitting: the nearest number of 32 bits. A tie may go either way. */
function nearest(value: number): number {
  const spread = value * SPLIT_AT_32_BITS;
  return spread - (spread - value);
}

export function add(a: number, b: number): number {
  const sum = a + b;
  const rounded = nearest(sum);
  const size = Math.abs(rounded);
  const isNeitherTiny = Math.abs(a * b) > size * size * 2 ** -30;
  const isFarFromTie = nearest(sum + (sum - rounded) * 0.02) === rounded;
  if (isNeitherTiny && isFarFromTie && size <= MAX_REAL && size >= MIN_REAL) return rounded;
  return addWithGuardBits(a, b);
}

export function subtract(a: number, b: number): number {
  return add(a, -b);
}

function addWithGuardBits(a: number, b: number): number {
  const larger = Math.abs(a) < Math.abs(b) ? b : a;
  const smaller = larger === a ? b : a;
  if (smaller === 0) return larger + 0;
  const exponent = exponentOf(larger);
  if (exponent - exponentOf(smaller) >= IGNORED_SHIFT) return larger;
  const shift = 32 + GUARD_BITS - exponent;
  return roundReal(larger + Math.trunc(smaller * powerOfTwo(shift)) * powerOfTwo(-shift));
}

export function multiply(a: number, b: number): number {
  const product = a * b;
  const above = nearest(product * JUST_ABOVE);
  const below = nearest(product * JUST_BELOW);
  if (above === below) return limitRange(above);
  const beyondTie = excessOfProduct(a, b, (above + below) / 2) * product >= 0;
  return limitRange(beyondTie ? above : below);
}

/** A zero divisor gives ±Infinity with the sign of `a`. */
export function divide(a: number, b: number): number {
  if (b === 0) return a < 0 ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
  const quotient = a / b;
  const above = nearest(quotient * JUST_ABOVE);
  const below = nearest(quotient * JUST_BELOW);
  if (above === below) return limitRange(above);
  const beyondTie = excessOfProduct(b, (above + below) / 2, a) * a <= 0;
  return limitRange(beyondTie ? above : below);
}

/** a × b − c with the right sign, for a product that is very near c. Each half of `a` times `b` is exact. */
function excessOfProduct(a: number, b: number, c: number): number {
  const spread = a * SPLIT_AT_16_BITS;
  const high = spread - (spread - a);
  return high * b - c + (a - high) * b;
}

const LARGEST_STEP = 13;
const POWERS_OF_TEN = Array.from({ length: LARGEST_STEP + 1 }, (_, power) => roundReal(Number(`1e${power}`)));

/** value × 10^power, in steps of at most 10^13, each of them rounded. */
export function scaleByTen(value: number, power: number): number {
  let result = value;
  for (let left = Math.abs(power); left > 0 && Number.isFinite(result); left -= LARGEST_STEP) {
    const factor = POWERS_OF_TEN[Math.min(left, LARGEST_STEP)];
    result = power > 0 ? multiply(result, factor) : divide(result, factor);
  }
  return result;
}
