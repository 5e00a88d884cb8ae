// The numbers of translated code, and BASIC's operators on them.
import type { Comparison, Operator } from '../grammar/tree.ts';
import { MAX_INTEGER, MIN_INTEGER } from '../runtime/integers.ts';
import {
  addReals,
  divideReals,
  loadReal,
  multiplyByShort,
  multiplyReals,
  negateReal,
  SPARE_BITS,
  storeReal,
} from './reals.ts';
import type { BailingWriter } from './step-writer.ts';
import { type Code, f64, i32, i64, type Operand } from './wasm.ts';

/** A number that is sure to be whole and between these limits, in 32 bits. Such sums and products need no rounding. */
export interface Whole {
  readonly kind: 'whole';
  readonly code: Code;
  readonly min: number;
  readonly max: number;
}

/** Any number, as the bits of a double. */
export interface Real {
  readonly kind: 'real';
  readonly code: Code;
}

/** Its code is a constant or a local, so it can be used twice. */
export type Numeric = Whole | Real;

export type NumberType = 'integer' | 'real';

const LARGEST_WHOLE = 0x7fffffff;
/** Adding this to a double leaves the nearest whole number in its lowest bits. */
const ROUNDER = 1.5 * 2 ** 52;
/** Moves a half away from zero, and no other real past one. */
const PAST_HALVES = 1 + 2 ** -40;

const COMPARISONS: Readonly<Record<Comparison, Record<Numeric['kind'], (x: Operand, y: Operand) => Code>>> = {
  '=': { whole: i32.eq, real: f64.eq },
  '<>': { whole: i32.ne, real: f64.ne },
  '<': { whole: i32.lt_s, real: f64.lt },
  '<=': { whole: i32.le_s, real: f64.le },
  '>': { whole: i32.gt_s, real: f64.gt },
  '>=': { whole: i32.ge_s, real: f64.ge },
};
const LOGIC = { AND: i32.and, OR: i32.or, XOR: i32.xor } as const;

export function constant(value: number): Numeric {
  if (value === (value | 0)) return { kind: 'whole', code: i32.of(value), min: value, max: value };
  return { kind: 'real', code: bitsOfConstant(value) };
}

const bitsOfConstant = (value: number): Code => i64.big(new BigInt64Array(Float64Array.of(value).buffer)[0]);

export function whole(w: BailingWriter, value: Code, min = MIN_INTEGER, max = MAX_INTEGER): Whole {
  return { kind: 'whole', code: w.int(value), min, max };
}

/** The double must be a real already. */
export function realOfDouble(w: BailingWriter, double: Code): Real {
  return { kind: 'real', code: w.long(i64.reinterpret_f64(double)) };
}

/** What one of our functions gives, which is infinite or no number if something went wrong. */
export function checkedReal(w: BailingWriter, double: Code): Real {
  const result = realOfDouble(w, double);
  w.bailIf(i32.eqz(f64.lt(f64.abs(doubleOf(result)), Number.POSITIVE_INFINITY)));
  return result;
}

export function doubleOf({ kind, code }: Numeric): Code {
  return kind === 'whole' ? f64.convert_i32_s(code) : f64.reinterpret_i64(code);
}

function bitsOf(w: BailingWriter, value: Numeric): Code {
  if (value.kind === 'real') return value.code;
  return value.min === value.max ? bitsOfConstant(value.min) : realOfDouble(w, doubleOf(value)).code;
}

/** Halves go away from zero. */
export const roundToWhole = (double: Code): Code => f64.trunc(f64.add(double, f64.copysign(0.5, double)));

/** Rounds as CINT does, and bails out unless the result is within limits. */
export function toWhole(w: BailingWriter, value: Numeric, min = MIN_INTEGER, max = MAX_INTEGER): Whole {
  if (value.kind === 'real') {
    const sum = w.long(i64.reinterpret_f64(f64.add(f64.mul(doubleOf(value), PAST_HALVES), ROUNDER)));
    w.bailIf(i64.gt_u(i64.sub(sum, bitsOfConstant(ROUNDER + min)), max - min));
    return whole(w, i32.wrap_i64(sum), min, max);
  }
  if (value.min >= min && value.max <= max) return value;
  w.bailIf(i32.gt_u(i32.sub(value.code, min), max - min));
  return { ...value, min: Math.max(min, value.min), max: Math.min(max, value.max) };
}

/** The value that a variable of this type would hold. */
export const convert = (w: BailingWriter, value: Numeric, type: NumberType): Numeric =>
  type === 'integer' ? toWhole(w, value) : value;

export function loadNumber(w: BailingWriter, address: Operand, offset: number, type: NumberType): Numeric {
  if (type === 'integer') return whole(w, i32.load16_s(address, offset));
  return { kind: 'real', code: loadReal(w, address, offset) };
}

/** The value must have been through `convert`. */
export function storeNumber(
  w: BailingWriter,
  address: Operand,
  offset: number,
  type: NumberType,
  value: Numeric,
): void {
  if (type === 'integer') w.write(i32.store16(address, offset, value.code));
  else storeReal(w, address, offset, bitsOf(w, value));
}

/** Gives 1 or 0. */
export function holds(operator: Comparison, x: Numeric, y: Numeric): Code {
  const { whole, real } = COMPARISONS[operator];
  return x.kind === 'whole' && y.kind === 'whole' ? whole(x.code, y.code) : real(doubleOf(x), doubleOf(y));
}

/** Gives the sign of x − y. */
export const order = (x: Numeric, y: Numeric): Code => i32.sub(holds('>', x, y), holds('<', x, y));

/** The sign that the 464's ROM finds in a whole number: see `signOfInteger`. */
export function faultySign(w: BailingWriter, value: Numeric): Whole {
  const code = value.kind === 'whole' ? value.code : i32.trunc_sat_f64_s(doubleOf(value));
  const isLost = holds('=', whole(w, i32.and(code, 0x7f00)), value);
  return whole(w, i32.select(isLost, 0, order(value, constant(0))), -1, 1);
}

export function negate(w: BailingWriter, value: Numeric): Numeric {
  if (value.kind === 'whole' && value.min === value.max) return constant(0 - value.min);
  return onWholes(w, '-', constant(0), value) ?? { kind: 'real', code: w.long(negateReal(bitsOf(w, value))) };
}

/** Nothing unless the result is sure to fit 32 bits. */
function onWholes(w: BailingWriter, operator: '+' | '-' | '*', x: Numeric, y: Numeric): Whole | undefined {
  if (x.kind !== 'whole' || y.kind !== 'whole') return undefined;
  const [instruction, ...limits] = (
    {
      '+': [i32.add, x.min + y.min, x.max + y.max],
      '-': [i32.sub, x.min - y.max, x.max - y.min],
      '*': [i32.mul, x.min * y.min, x.min * y.max, x.max * y.min, x.max * y.max],
    } as const
  )[operator];
  if (limits.some((limit) => Math.abs(limit) > LARGEST_WHOLE)) return undefined;
  return whole(w, instruction(x.code, y.code), Math.min(...limits) + 0, Math.max(...limits) + 0);
}

const isShort = (x: Numeric): boolean => x.kind === 'whole' && Math.max(-x.min, x.max) <= 2 ** SPARE_BITS;

function onReals(w: BailingWriter, operator: '+' | '-' | '*' | '/', x: Numeric, y: Numeric): Real {
  const multiply = isShort(x) || isShort(y) ? multiplyByShort : multiplyReals;
  const operation = operator === '*' ? multiply : operator === '/' ? divideReals : addReals;
  return { kind: 'real', code: operation(w, bitsOf(w, x), bitsOf(w, operator === '-' ? negate(w, y) : y)) };
}

function divideWholes(w: BailingWriter, operator: '\\' | 'MOD', x: Whole, y: Whole): Whole {
  if (y.min <= 0 && y.max >= 0) w.bailIf(i32.eqz(y.code));
  if (operator === '\\') return whole(w, i32.div_s(x.code, y.code), MIN_INTEGER, -MIN_INTEGER);
  const most = Math.max(1, -y.min, y.max) - 1;
  return whole(w, i32.rem_s(x.code, y.code), x.min < 0 ? 0 - most : 0, most);
}

export function operate(w: BailingWriter, operator: Exclude<Operator, '^'>, x: Numeric, y: Numeric): Numeric {
  switch (operator) {
    case '+':
    case '-':
    case '*':
      return onWholes(w, operator, x, y) ?? onReals(w, operator, x, y);
    case '/':
      return onReals(w, operator, x, y);
    case '\\':
    case 'MOD':
      return divideWholes(w, operator, toWhole(w, x), toWhole(w, y));
    case 'AND':
    case 'OR':
    case 'XOR':
      return whole(w, LOGIC[operator](toWhole(w, x).code, toWhole(w, y).code));
    default:
      return whole(w, i32.sub(0, holds(operator, x, y)), -1, 0);
  }
}
