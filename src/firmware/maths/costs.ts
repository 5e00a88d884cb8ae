import { isSmallPower, isTinyAngle } from './functions.ts';
import { storedMantissa } from './real.ts';

/** Microseconds that Amstrad's maths routines take, nearly the same on every model. scripts/calibrate.ts fits them. */
export const MATHS_COSTS = {
  copy: 48,
  fromInteger: 74,
  fromFourBytes: 135,
  fromFiveBytes: 122,
  toInteger: 167,
  toFourBytes: 250,
  fix: 235,
  int: 250,
  toDecimal: 2808,
  scaleByTwo: 15,
  negate: 11,
  compare: 33,
  sign: 20,
  pi: 54,
  random: 1009,
  lastRandom: 116,

  add: 234,
  subtract: 274,
  multiplyByZero: 67,
  multiply: 389,
  multiplyBit: 26,
  multiplyByte: 141,
  fullMultiply: 1148,
  divideZero: 63,
  divide: 1117,
  divideBit: 17,
  fullDivide: 1416,
  scale: 0,
  scaleUp: 406,
  scaleUpPlace: 59,

  refusedLog: 27,
  logOfPowerOfTwo: 2076,
  log: 11135,
  trivialExp: 97,
  exp: 11504,
  trivialPower: 73,
  refusedPower: 463,
  powerOfOne: 2729,
  powerByLog: 366,
  smallPower: 659,
  powerMultiply: 47,
  powerSquare: 85,
  powerInverse: 68,
  tinySine: 142,
  zeroSine: 2155,
  unitSine: 6900,
  sine: 12667,
  zeroTangent: 390,
  tangent: 26758,
  zeroArctangent: 76,
  unitArctangent: 10038,
  smallArctangent: 18552,
  largeArctangent: 20382,
};

const cost = MATHS_COSTS;
/** A number is scaled by at most this power of ten at a time. */
const PLACES_AT_ONCE = 13;

function countBits(word: number): number {
  let count = 0;
  for (let left = word | 0; left !== 0; left &= left - 1) count++;
  return count;
}

/** Long multiplication adds once for each set bit of `b`, and skips its zero bytes. */
export function multiplyCost(a: number, b: number): number {
  if (a === 0 || b === 0) return cost.multiplyByZero;
  const bits = storedMantissa(Math.abs(b));
  const lowBytes = (bits & 0xff ? 1 : 0) + (bits & 0xff00 ? 1 : 0) + (bits & 0xff0000 ? 1 : 0);
  return cost.multiply + countBits(bits) * cost.multiplyBit + lowBytes * cost.multiplyByte;
}

/** Long division subtracts once for each set bit of the quotient. */
export function divideCost(quotient: number): number {
  if (quotient === 0) return cost.divideZero;
  return cost.divide + countBits(storedMantissa(Math.abs(quotient))) * cost.divideBit;
}

export function scaleByTenCost(power: number): number {
  const size = Math.abs(power);
  const each = power < 0 ? cost.fullDivide : cost.scaleUp + Math.min(size, PLACES_AT_ONCE) * cost.scaleUpPlace;
  return cost.scale + Math.ceil(size / PLACES_AT_ONCE) * each;
}

export function logCost(x: number): number {
  if (x <= 0) return cost.refusedLog;
  return storedMantissa(x) === 0 ? cost.logOfPowerOfTwo : cost.log;
}

export function expCost(x: number): number {
  return x === 0 || Math.abs(x) > 89 ? cost.trivialExp : cost.exp;
}

export function powerCost(base: number, exponent: number): number {
  if (base === 0 || exponent === 0) return cost.trivialPower;
  if (base < 0 && !Number.isInteger(exponent)) return cost.refusedPower;
  if (!isSmallPower(exponent)) {
    const size = Math.abs(base);
    return size === 1 ? cost.powerOfOne : cost.powerByLog + logCost(size) + multiplyCost(1, exponent) + cost.exp;
  }
  const count = Math.abs(exponent);
  const squarings = 31 - Math.clz32(count);
  const byBase = multiplyCost(1, base);
  let total = cost.smallPower + (countBits(count) - 1) * (byBase + cost.powerMultiply);
  if (exponent < 0) total += cost.fullDivide + cost.powerInverse;
  // Squaring doubles the number of bits in use, and with them the cost.
  for (let step = 0; step < squarings; step++) {
    total += cost.powerSquare + Math.min(cost.fullMultiply, cost.multiply + (byBase - cost.multiply) * 3 ** step);
  }
  return total;
}

export function sqrCost(x: number): number {
  return powerCost(x, 0.5);
}

/** For SIN and COS, given the result: the series is skipped for 0 and is quick for 1. */
export function sineCost(angle: number, degrees: boolean, result: number): number {
  if (isTinyAngle(angle, degrees)) return cost.tinySine;
  if (result === 0) return cost.zeroSine;
  return Math.abs(result) === 1 ? cost.unitSine : cost.sine;
}

export function tanCost(angle: number): number {
  return angle === 0 ? cost.zeroTangent : cost.tangent;
}

export function atnCost(x: number): number {
  const size = Math.abs(x);
  if (size === 0) return cost.zeroArctangent;
  if (size === 1) return cost.unitArctangent;
  return size < 1 ? cost.smallArctangent : cost.largeArctangent;
}
