// SQR, ^, LOG, EXP and trigonometry, by the CPC's own approximations, so that SQR(25) misses 5 by the same bit.
// basic/turbo/series.ts writes some of them out again.
// A result that is not finite is a fault: `explainFault` says which.

import type { Traits } from '../editions.ts';
import { add, divide, multiply, scaleByTen, subtract } from './arithmetic.ts';
import { exponentOf, limitRange, MAX_REAL, powerOfTwo, roundReal, roundToWhole } from './real.ts';

export const PI = roundReal(3.14159265347);
const HALF_PI = PI / 2;
export const HALF_TURNS_PER_RADIAN = roundReal(0.318309886148);
export const HALF_TURNS_PER_DEGREE = roundReal(0.00555555555547);
const RADIANS_PER_DEGREE = roundReal(0.017453292523);
const DEGREES_PER_RADIAN = roundReal(57.2957795113);
export const ROOT_OF_HALF = roundReal(0.707106781192);
export const LN_2 = roundReal(0.693147180602);
const LOG10_2 = roundReal(0.301029995666);
export const LOG2_E = roundReal(1.44269504072);
const EXP_OVERFLOWS = roundReal(88.0296919048);
const EXP_UNDERFLOWS = roundReal(-88.7228391171);

// Coefficients of polynomials in x², highest power first. Like the constants above, they are the values in Amstrad's
// ROM: a fit of our own would be as accurate, but would round differently.
export const LOG2_SERIES = [0.434259751346, 0.576584342169, 0.961800762219, 2.88539007306].map(roundReal);
export const EXP_EVEN_SERIES = [0.0000686258059659, 0.0257366747246, 0.5].map(roundReal);
export const EXP_ODD_SERIES = [0.00198163838013, 0.17328679515].map(roundReal);
export const SINE_SERIES = [
  -0.00000342879072956,
  0.000160247028816,
  -0.00468165101665,
  0.0796926012554,
  -0.645964095369,
  HALF_PI,
].map(roundReal);
const ARCTANGENT_SERIES = [
  0.00109111540905, -0.00719940499948, 0.0222743943959, -0.0443575338722, 0.0671610957943, -0.0879877260595,
  0.110545012751, -0.1427915963, 0.199996046373, -0.333333239309, 0.999999999534,
].map(roundReal);

// Below these sizes, the series are not used.
export const TINY_EXPONENT = 2 ** -31;
export const TINY_DEGREES = 2 ** -10;
const TINY_RADIANS = 2 ** -16;
export const TINY_HALF_TURN = 2 ** -24;

const MOST_HALF_TURNS = 0xffff;
/** Whole powers below this are done by multiplying, and the rest through logarithms. */
const SMALL_POWER = 39;
/** From here on a real has no fraction, and is not treated as a whole number either. */
const WHOLE_LIMIT = 2 ** 32;

function evenSeries(x: number, coefficients: readonly number[]): number {
  const square = multiply(x, x);
  let sum = coefficients[0];
  for (let index = 1; index < coefficients.length; index++) sum = add(multiply(sum, square), coefficients[index]);
  return sum;
}

function oddSeries(x: number, coefficients: readonly number[]): number {
  return multiply(evenSeries(x, coefficients), x);
}

function log2(x: number): number {
  let exponent = exponentOf(x);
  if (x * powerOfTwo(-exponent) < ROOT_OF_HALF) exponent--;
  const mantissa = x * powerOfTwo(-exponent);
  return add(oddSeries(divide(subtract(mantissa, 1), add(mantissa, 1)), LOG2_SERIES), exponent);
}

export function log(x: number): number {
  return x > 0 ? multiply(log2(x), LN_2) : Number.NaN;
}

export function log10(x: number): number {
  return x > 0 ? multiply(log2(x), LOG10_2) : Number.NaN;
}

export function exp(x: number): number {
  if (Math.abs(x) < TINY_EXPONENT) return 1;
  if (x >= EXP_OVERFLOWS) return Number.POSITIVE_INFINITY;
  if (x < EXP_UNDERFLOWS) return 0;
  const doublings = multiply(x, LOG2_E);
  const whole = roundToWhole(doublings);
  const fraction = subtract(doublings, whole);
  const odd = oddSeries(fraction, EXP_ODD_SERIES);
  const half = add(divide(odd, subtract(evenSeries(fraction, EXP_EVEN_SERIES), odd)), 0.5);
  return limitRange(half * powerOfTwo(whole + 1));
}

export function power(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (base === 0) return exponent > 0 ? 0 : Number.POSITIVE_INFINITY;
  const whole = Number.isInteger(exponent) && Math.abs(exponent) < WHOLE_LIMIT;
  if (base < 0 && !whole) return Number.NaN;
  const negative = base < 0 && exponent % 2 !== 0;
  if (isSmallPower(exponent)) {
    const size = smallPower(Math.abs(base), exponent);
    return negative ? 0 - size : size;
  }
  const logarithm = multiply(log(Math.abs(base)), exponent);
  if (!Number.isFinite(logarithm)) return logarithm;
  const size = exp(logarithm);
  return negative && size <= MAX_REAL ? 0 - size : size;
}

/** As `power`, with any fault of that edition. */
export function powerIn(traits: Traits, base: number, exponent: number): number {
  return traits.losesSignOfFirstPower && exponent === 1 ? Math.abs(base) : power(base, exponent);
}

export function isSmallPower(exponent: number): boolean {
  return Number.isInteger(exponent) && Math.abs(exponent) < SMALL_POWER;
}

function smallPower(base: number, exponent: number): number {
  const count = Math.abs(exponent);
  let result = base;
  for (let bit = (1 << (31 - Math.clz32(count))) >> 1; bit > 0; bit >>= 1) {
    result = multiply(result, result);
    if (count & bit && result <= MAX_REAL) result = multiply(result, base);
    if (result > MAX_REAL) return exponent < 0 ? 0 : result;
  }
  return exponent < 0 ? divide(1, result) : result;
}

export function sqr(x: number): number {
  return power(x, 0.5);
}

export function isTinyAngle(angle: number, degrees: boolean): boolean {
  return Math.abs(angle) < (degrees ? TINY_DEGREES : TINY_RADIANS);
}

function halfTurnsOf(angle: number, degrees: boolean): number {
  return multiply(angle, degrees ? HALF_TURNS_PER_DEGREE : HALF_TURNS_PER_RADIAN);
}

function sineOfHalfTurns(halfTurns: number): number {
  const whole = roundToWhole(halfTurns);
  if (Math.abs(whole) > MOST_HALF_TURNS) return Number.NaN;
  const fraction = subtract(halfTurns, whole);
  if (Math.abs(fraction) < TINY_HALF_TURN) return 0;
  return oddSeries(whole & 1 ? -2 * fraction : 2 * fraction, SINE_SERIES);
}

export function sin(angle: number, degrees: boolean): number {
  if (isTinyAngle(angle, degrees)) return degrees ? multiply(angle, RADIANS_PER_DEGREE) : angle;
  return sineOfHalfTurns(halfTurnsOf(angle, degrees));
}

export function cos(angle: number, degrees: boolean): number {
  return isTinyAngle(angle, degrees) ? 1 : sineOfHalfTurns(add(halfTurnsOf(Math.abs(angle), degrees), 0.5));
}

export function tan(angle: number, degrees: boolean): number {
  const cosine = cos(angle, degrees);
  return Number.isNaN(cosine) ? cosine : divide(sin(angle, degrees), cosine);
}

export function atn(x: number, degrees: boolean): number {
  let angle = Math.abs(x);
  if (angle >= 1) angle = subtract(HALF_PI, oddSeries(divide(1, angle), ARCTANGENT_SERIES));
  else if (angle >= TINY_RADIANS) angle = oddSeries(angle, ARCTANGENT_SERIES);
  if (degrees) angle = multiply(angle, DEGREES_PER_RADIAN);
  return x < 0 ? -angle : angle;
}

/** ROUND takes places from −39 to 39. */
export const MOST_PLACES = 39;

export function roundToPlaces(value: number, places: number): number {
  const scaled = scaleByTen(value, places);
  if (Math.abs(scaled) >= WHOLE_LIMIT) return value;
  const result = scaleByTen(roundToWhole(scaled), -places);
  return Number.isFinite(result) ? result : Math.sign(result) * MAX_REAL;
}
