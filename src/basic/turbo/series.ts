// The usual course of the commonest functions in firmware/maths/functions.ts, which are called for any other.
import * as maths from '../../firmware/maths/functions.ts';
import type { Helper, Import } from './module-writer.ts';
import {
  constant,
  doubleOf,
  holds,
  type Numeric,
  operate,
  type Real,
  realOfDouble,
  toWhole,
  type Whole,
  whole,
} from './numbers.ts';
import { exponentOf, powerOfTwo } from './reals.ts';
import { BailingWriter } from './step-writer.ts';
import { type Code, END, f64, i32, i64, Label, returning } from './wasm.ts';

const plus = (w: BailingWriter, x: Numeric, y: Numeric): Numeric => operate(w, '+', x, y);
const minus = (w: BailingWriter, x: Numeric, y: Numeric): Numeric => operate(w, '-', x, y);
const times = (w: BailingWriter, x: Numeric, y: Numeric): Numeric => operate(w, '*', x, y);
const over = (w: BailingWriter, x: Numeric, y: Numeric): Numeric => operate(w, '/', x, y);
const size = (w: BailingWriter, x: Numeric): Real => realOfDouble(w, f64.abs(doubleOf(x)));

const choose = (w: BailingWriter, condition: Code, ifTrue: number, ifFalse: number): Real =>
  realOfDouble(w, f64.select(condition, ifTrue, ifFalse));

function evenSeries(w: BailingWriter, square: Numeric, coefficients: readonly number[]): Numeric {
  return coefficients.map(constant).reduce((sum, coefficient) => plus(w, times(w, sum, square), coefficient));
}

function oddSeries(w: BailingWriter, x: Numeric, coefficients: readonly number[]): Numeric {
  return times(w, evenSeries(w, times(w, x, x), coefficients), x);
}

function log(w: BailingWriter, x: Real): Numeric {
  w.bailIf(holds('<=', x, constant(0)));
  const scaled = ({ code }: Whole): Real => realOfDouble(w, f64.mul(doubleOf(x), powerOfTwo(i32.sub(0, code))));
  const highest = whole(w, exponentOf(x.code));
  const exponent = whole(w, i32.sub(highest.code, holds('<', scaled(highest), constant(maths.ROOT_OF_HALF))));
  const mantissa = scaled(exponent);
  const ratio = over(w, minus(w, mantissa, constant(1)), plus(w, mantissa, constant(1)));
  return times(w, plus(w, oddSeries(w, ratio, maths.LOG2_SERIES), exponent), constant(maths.LN_2));
}

function exp(w: BailingWriter, x: Numeric): Numeric {
  w.bailIf(holds('<', size(w, x), constant(maths.TINY_EXPONENT)));
  const doublings = times(w, x, constant(maths.LOG2_E));
  const count = toWhole(w, doublings, -120, 120);
  const fraction = minus(w, doublings, count);
  const square = times(w, fraction, fraction);
  const odd = times(w, evenSeries(w, square, maths.EXP_ODD_SERIES), fraction);
  const half = plus(w, over(w, odd, minus(w, evenSeries(w, square, maths.EXP_EVEN_SERIES), odd)), constant(0.5));
  return realOfDouble(w, f64.mul(doubleOf(half), powerOfTwo(i32.add(count.code, 1))));
}

function halfTurnsOf(w: BailingWriter, angle: Numeric, degrees: Code): Numeric {
  w.bailIf(holds('<', size(w, angle), constant(maths.TINY_DEGREES)));
  return times(w, angle, choose(w, degrees, maths.HALF_TURNS_PER_DEGREE, maths.HALF_TURNS_PER_RADIAN));
}

function sineOfHalfTurns(w: BailingWriter, halfTurns: Numeric): Numeric {
  const count = toWhole(w, halfTurns);
  const fraction = minus(w, halfTurns, count);
  w.bailIf(holds('<', size(w, fraction), constant(maths.TINY_HALF_TURN)));
  return oddSeries(w, times(w, fraction, choose(w, i32.and(count.code, 1), -2, 2)), maths.SINE_SERIES);
}

function imported(calculate: (x: number, degrees: boolean) => number): Import {
  return { takes: ['f64', 'i32'], gives: 'f64', run: (x, degrees) => calculate(x, degrees !== 0) };
}

function usually(
  writeUsual: (w: BailingWriter, x: Real, degrees: Code) => Numeric,
  calculate: (x: number, degrees: boolean) => number,
): Helper {
  const otherwise = imported(calculate);
  return {
    takes: otherwise.takes,
    gives: otherwise.gives,
    write(f, x, degrees) {
      const unusual = new Label();
      const w = new BailingWriter(f, unusual);
      w.write(unusual.openBlock());
      const result = writeUsual(w, { kind: 'real', code: w.long(i64.reinterpret_f64(x)) }, degrees);
      w.write(returning(doubleOf(result)), END, w.call(otherwise, x, degrees));
    },
  };
}

/** Each takes a double and whether angles are in degrees, and gives a double that is not finite after a fault. */
export const TRANSCENDENTALS = {
  ATN: imported(maths.atn),
  LOG10: imported(maths.log10),
  TAN: imported(maths.tan),
  EXP: usually(exp, maths.exp),
  LOG: usually(log, maths.log),
  SQR: usually((w, x) => exp(w, times(w, log(w, x), constant(0.5))), maths.sqr),
  SIN: usually((w, x, degrees) => sineOfHalfTurns(w, halfTurnsOf(w, x, degrees)), maths.sin),
  COS: usually(
    (w, x, degrees) => sineOfHalfTurns(w, plus(w, halfTurnsOf(w, size(w, x), degrees), constant(0.5))),
    maths.cos,
  ),
};
