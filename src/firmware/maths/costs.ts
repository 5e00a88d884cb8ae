import { isSmallPower, isTinyAngle } from './functions.ts';
import { storedMantissa } from './real.ts';

/** Microseconds that Amstrad's maths routines take, nearly the same on every model. scripts/calibrate.ts fits them. */
export const MATHS_COSTS = {
  copy: 55,
  fromInteger: 90,
  fromFourBytes: 160,
  fromFiveBytes: 150,
  toInteger: 190,
  toFourBytes: 260,
  fix: 245,
  int: 255,
  toDecimal: 2450,
  scaleByTwo: 25,
  negate: 20,
  compare: 50,
  sign: 30,
  pi: 60,
  random: 1020,
  lastRandom: 85,

  add: 235,
  subtract: 285,
  multiplyByZero: 55,
  multiply: 405,
  multiplyBit: 25,
  multiplyByte: 143,
  fullMultiply: 1220,
  divideZero: 70,
  divide: 1130,
  divideBit: 17,
  fullDivide: 1390,
  scale: 8,
  scaleUp: 420,
  scaleUpPlace: 45,

  refusedLog: 35,
  logOfPowerOfTwo: 2050,
  log: 11100,
  trivialExp: 200,
  exp: 11500,
  trivialPower: 90,
  refusedPower: 750,
  powerOfOne: 2700,
  powerByLog: 550,
  smallPower: 660,
  powerMultiply: 20,
  powerSquare: 70,
  powerInverse: 150,
  tinySine: 110,
  zeroSine: 2150,
  unitSine: 6900,
  sine: 12450,
  zeroTangent: 390,
  tangent: 26500,
  zeroArctangent: 90,
  unitArctangent: 10050,
  smallArctangent: 18300,
  largeArctangent: 20100,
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
