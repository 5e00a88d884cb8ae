// Five-byte arithmetic, with the same results as firmware/maths/arithmetic.ts.
// A real is held as the 64 bits of its double, whose lowest 21 are clear. So rounding is an addition and a mask.
import { GUARD_BITS, IGNORED_SHIFT } from '../../firmware/maths/arithmetic.ts';
import type { Local } from './module-writer.ts';
import type { BailingWriter } from './step-writer.ts';
import { type Code, f64, i32, i64, type Operand, when } from './wasm.ts';

const FRACTION_BITS = 52;
export const SPARE_BITS = 21;
const HALF = 1 << (SPARE_BITS - 1);
/** A double's exponent for the numbers from 0.5 to 1. */
const BIAS = 1022;
/** From a real's exponent to a double's. */
const EXPONENT_SHIFT = BIAS - 128;

const SIGN = i64.big(1n << 63n);
const SIGN_AND_FRACTION = i64.big((1n << 63n) | ((1n << 52n) - 1n));
const LEADING_ONE = i64.big(1n << 52n);

const biasedExponent = (bits: Code): Code => i32.and(i32.wrap_i64(i64.shr_u(bits, FRACTION_BITS)), 0x7ff);
const isTie = (bits: Code): Code => i32.eq(i32.and(i32.wrap_i64(bits), 2 * HALF - 1), HALF);

/** As `exponentOf` in firmware/maths/real.ts. */
export const exponentOf = (bits: Code): Code => i32.sub(biasedExponent(bits), BIAS);

/** Gives a double. */
export const powerOfTwo = (power: Code): Code =>
  f64.reinterpret_i64(i64.shl(i64.extend_i32_u(i32.add(power, BIAS + 1)), FRACTION_BITS));

export const negateReal = (bits: Code): Code => i64.xor(bits, SIGN);

/** Works out a real, with locals of its own that are free again afterwards. */
const calculate = (w: BailingWriter, write: () => Code): Local => w.long(w.f.scope(write));

export function loadReal(w: BailingWriter, address: Operand, offset = 0): Local {
  return calculate(w, () => {
    const exponent = w.long(i64.load8_u(address, offset + 4));
    const mantissa = i64.and(i64.shl(i64.load32_s(address, offset), SPARE_BITS), SIGN_AND_FRACTION);
    const bits = i64.or(mantissa, i64.shl(i64.add(exponent, EXPONENT_SHIFT), FRACTION_BITS));
    return i64.select(i32.wrap_i64(exponent), bits, 0);
  });
}

export function storeReal(w: BailingWriter, address: Operand, offset: number, bits: Code): void {
  w.f.scope(() => {
    const exponent = w.int(biasedExponent(bits));
    const size = i32.and(i32.wrap_i64(i64.shr_u(bits, SPARE_BITS)), 0x7fffffff);
    const sign = i32.and(i32.wrap_i64(i64.shr_u(bits, 32)), 0x80000000);
    w.write(
      i32.store(address, offset, i32.select(exponent, i32.or(size, sign), 0)),
      i32.store8(address, offset + 4, i32.select(exponent, i32.sub(exponent, EXPONENT_SHIFT), 0)),
    );
  });
}

/** Halves go away from zero. Bails out on overflow and underflow. */
function round(w: BailingWriter, bits: Code): Code {
  const rounded = w.long(i64.and(i64.add(bits, HALF), -2 * HALF));
  // The exponent is now on top, without the sign. Taking 1 away makes zero the largest.
  const size = w.int(i32.wrap_i64(i64.shr_u(rounded, 31)));
  w.bailIf(i32.ge_u(size, (EXPONENT_SHIFT + 0x100) << SPARE_BITS));
  w.bailIf(i32.lt_u(i32.sub(size, 1), ((EXPONENT_SHIFT + 1) << SPARE_BITS) - 1));
  return rounded;
}

const onDoubles = (operation: (x: Code, y: Code) => Code, a: Code, b: Code): Code =>
  i64.reinterpret_f64(operation(f64.reinterpret_i64(a), f64.reinterpret_i64(b)));

/** Once the smaller operand has lost the bits that a CPC drops, the sum of the two doubles is exact. */
export function addReals(w: BailingWriter, a: Code, b: Code): Local {
  return calculate(w, () => {
    const gap = w.int(i32.sub(biasedExponent(a), biasedExponent(b)));
    const isSecondLarger = w.int(i32.lt_s(gap, 0));
    w.write(gap.set(i32.select(isSecondLarger, i32.sub(0, gap), gap)));
    const kept = i64.shl(-1, i64.extend_i32_u(i32.add(gap, SPARE_BITS - GUARD_BITS)));
    const smaller = i64.and(i64.select(isSecondLarger, a, b), i64.select(i32.lt_s(gap, IGNORED_SHIFT), kept, 0));
    return round(w, onDoubles(f64.add, i64.select(isSecondLarger, b, a), smaller));
  });
}

/** A double that is halfway between two reals is trusted only if the operands are short enough for it to be exact. */
export function multiplyReals(w: BailingWriter, a: Code, b: Code): Local {
  return calculate(w, () => {
    const product = w.long(onDoubles(f64.mul, a, b));
    const zeros = i64.add(i64.ctz(i64.or(a, LEADING_ONE)), i64.ctz(i64.or(b, LEADING_ONE)));
    w.write(when(isTie(product), w.exit.jumpIf(i64.lt_u(zeros, FRACTION_BITS + 1))));
    return round(w, product);
  });
}

/** For a product that a double holds exactly, since one operand has no more than 21 bits. */
export function multiplyByShort(w: BailingWriter, a: Code, b: Code): Local {
  return calculate(w, () => round(w, onDoubles(f64.mul, a, b)));
}

/** No true quotient is halfway between two reals. Dividing by zero gives a double that `round` finds out of range. */
export function divideReals(w: BailingWriter, a: Code, b: Code): Local {
  return calculate(w, () => {
    const quotient = w.long(onDoubles(f64.div, a, b));
    w.bailIf(isTie(quotient));
    return round(w, quotient);
  });
}
