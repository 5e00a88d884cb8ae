import { add, divide, multiply } from '../../firmware/maths/arithmetic.ts';
import { divideCost, MATHS_COSTS, multiplyCost, powerCost } from '../../firmware/maths/costs.ts';
import { explainFault, type Operation } from '../../firmware/maths/faults.ts';
import { powerIn } from '../../firmware/maths/functions.ts';
import { ERROR, fail } from '../errors.ts';
import type { Binary, Comparison } from '../grammar/tree.ts';
import { toInteger } from '../runtime/integers.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { compareStrings, concatenate } from '../runtime/string-operations.ts';
import { SIZE } from '../runtime/variables.ts';
import type { Compiler } from './compiler.ts';
import { ANY_SIZE, INTEGER_BITS, integerValue, realValue, stringValue, type Value, wholeValue } from './value.ts';

/** A whole number up to this many bits is a real exactly. */
export const EXACT_BITS = 32;
const TRUE = -1;

type Run = () => number;

/** Warns of, or raises, whatever made a result infinite or no number, and gives the value to carry on with. */
export function recover(runtime: Runtime, operation: Operation, result: number, x: number, y = 0): number {
  const { error, value } = explainFault(operation, result, x, y);
  if (error === 'improper-argument') fail(ERROR.IMPROPER_ARGUMENT);
  runtime.warn(error === 'overflow' ? ERROR.OVERFLOW : ERROR.DIVISION_BY_ZERO);
  return value;
}

export function compileBinary(c: Compiler, { operator, left, right }: Binary): Value {
  const x = c.operand(left);
  if (x.type === 'string') {
    const second = c.operand(right);
    if (operator === '+' || isComparison(operator))
      return compileStringOperator(c, operator, x.run, c.asString(second));
    return realValue(() => {
      x.run();
      second.run();
      return fail(ERROR.TYPE_MISMATCH);
    });
  }
  const y = c.usingStack(x.bits === 0 ? SIZE.real : SIZE.integer, () => c.operand(right));
  const areWhole = x.bits !== 0 && y.bits !== 0;
  c.charge(c.costs.operator + (x.bits === 0 ? c.costs.realOperator : 0));
  switch (operator) {
    case '+':
    case '-':
      return areWhole ? addWholes(c, operator, x, y) : addReals(c, operator, c.asReal(x), c.asReal(y));
    case '*':
      return areWhole ? multiplyWholes(c, x, y) : multiplyReals(c.runtime, c.asReal(x), c.asReal(y));
    case '/':
      return divideReals(c.runtime, c.asReal(x), c.asReal(y));
    case '^':
      return raiseToPower(c.runtime, c.asReal(x), c.asReal(y));
    case '\\':
    case 'MOD':
    case 'AND':
    case 'OR':
    case 'XOR':
      return compileIntegerOperator(c, operator, x, y);
    default:
      c.charge(areWhole ? c.costs.integerCompare : c.costs.realCompare);
      return areWhole
        ? compare(operator, x.run, y.run, y.constant)
        : compare(operator, c.asReal(x), c.asReal(y), y.constant);
  }
}

const isComparison = (operator: string): operator is Comparison => /^[<=>]/.test(operator);

const sizeOf = (whole: number): number => 32 - Math.clz32(Math.abs(whole));

const bitsOf = ({ bits, constant }: Value): number => (constant === undefined ? bits : sizeOf(constant));

function addWholes(c: Compiler, operator: '+' | '-', left: Value, right: Value): Value {
  const { runtime } = c;
  const [x, y, k] = [left.run, right.run, right.constant];
  const bits = Math.max(bitsOf(left), bitsOf(right)) + 1;
  const sign = operator === '+' ? 1 : -1;
  c.charge(c.costs.integerAdd);
  if (bits > EXACT_BITS) return wholeValue(() => runtime.checked(add(x(), sign * y())));
  if (k !== undefined) {
    const addend = sign * k + 0;
    return wholeValue(() => x() + addend, bits);
  }
  return wholeValue(operator === '+' ? () => x() + y() : () => x() - y(), bits);
}

function multiplyWholes(c: Compiler, left: Value, right: Value): Value {
  const { runtime } = c;
  const [x, y] = [left.run, right.run];
  const bits = Math.max(1, bitsOf(left) + bitsOf(right));
  c.charge(c.costs.integerMultiply);
  if (bits > EXACT_BITS) return wholeValue(() => runtime.checked(multiply(x(), y())), ANY_SIZE);
  return wholeValue(() => {
    const a = x();
    const b = y();
    runtime.charge(sizeOf(Math.min(Math.abs(a), Math.abs(b))) * c.costs.integerMultiplyBit);
    return a * b + 0;
  }, bits);
}

function addReals(c: Compiler, operator: '+' | '-', x: Run, y: Run): Value {
  const { runtime } = c;
  c.charge(operator === '+' ? MATHS_COSTS.add : MATHS_COSTS.subtract);
  if (operator === '+') {
    return realValue(() => {
      const sum = add(x(), y());
      return sum - sum === 0 ? sum : runtime.checked(sum);
    });
  }
  return realValue(() => {
    const difference = add(x(), 0 - y());
    return difference - difference === 0 ? difference : runtime.checked(difference);
  });
}

function multiplyReals(runtime: Runtime, x: Run, y: Run): Value {
  const { system } = runtime;
  return realValue(() => {
    const a = x();
    const b = y();
    const product = multiply(a, b);
    if (!system.turbo) runtime.charge(multiplyCost(b, a));
    return product - product === 0 ? product : runtime.checked(product);
  });
}

export function settleQuotient(runtime: Runtime, quotient: number, a: number, b: number): number {
  return quotient - quotient === 0 ? quotient : recover(runtime, 'divide', quotient, a, b);
}

function divideReals(runtime: Runtime, x: Run, y: Run): Value {
  const { system } = runtime;
  return realValue(() => {
    const a = x();
    const b = y();
    const quotient = divide(a, b);
    if (!system.turbo && Number.isFinite(quotient)) runtime.charge(divideCost(quotient));
    return settleQuotient(runtime, quotient, a, b);
  });
}

function raiseToPower(runtime: Runtime, x: Run, y: Run): Value {
  const { system } = runtime;
  return realValue(() => {
    const a = x();
    const b = y();
    const result = powerIn(system.traits, a, b);
    if (!system.turbo) runtime.charge(powerCost(a, b));
    return result - result === 0 ? result : recover(runtime, 'power', result, a, b);
  });
}

/** Both sides are worked out before either is made an integer. */
function compileIntegerOperator(
  c: Compiler,
  operator: '\\' | 'MOD' | 'AND' | 'OR' | 'XOR',
  left: Value,
  right: Value,
): Value {
  const [x, y] = [left.run, right.run];
  if (right.type === 'string') {
    return integerValue(() => {
      const a = x();
      y();
      toInteger(a);
      return fail(ERROR.TYPE_MISMATCH);
    });
  }
  const conversions = (left.bits === 0 ? 1 : 0) + (right.bits === 0 ? 1 : 0);
  const isDivision = operator === '\\' || operator === 'MOD';
  c.charge(conversions * c.costs.realToInteger + (isDivision ? c.costs.integerDivide : c.costs.logic));
  const divideWholes = (): number => {
    const a = x();
    const b = y();
    const dividend = toInteger(a);
    const divisor = toInteger(b) || fail(ERROR.DIVISION_BY_ZERO);
    const quotient = (dividend / divisor) | 0;
    c.runtime.charge(sizeOf(quotient) * c.costs.integerDivideBit);
    return operator === 'MOD' ? dividend - quotient * divisor : quotient;
  };
  switch (operator) {
    case '\\':
      // -32768 \ -1 is the one quotient that is no integer.
      return wholeValue(divideWholes, INTEGER_BITS);
    case 'MOD':
      return integerValue(divideWholes);
    case 'AND':
      return integerValue(() => {
        const a = x();
        return toInteger(y()) & toInteger(a);
      });
    case 'OR':
      return integerValue(() => {
        const a = x();
        return toInteger(y()) | toInteger(a);
      });
    case 'XOR':
      return integerValue(() => {
        const a = x();
        return toInteger(y()) ^ toInteger(a);
      });
  }
}

function compare(operator: Comparison, x: Run, y: Run, k?: number): Value {
  switch (operator) {
    case '=':
      return integerValue(k === undefined ? () => (x() === y() ? TRUE : 0) : () => (x() === k ? TRUE : 0));
    case '<>':
      return integerValue(k === undefined ? () => (x() !== y() ? TRUE : 0) : () => (x() !== k ? TRUE : 0));
    case '<':
      return integerValue(k === undefined ? () => (x() < y() ? TRUE : 0) : () => (x() < k ? TRUE : 0));
    case '<=':
      return integerValue(k === undefined ? () => (x() <= y() ? TRUE : 0) : () => (x() <= k ? TRUE : 0));
    case '>':
      return integerValue(k === undefined ? () => (x() > y() ? TRUE : 0) : () => (x() > k ? TRUE : 0));
    case '>=':
      return integerValue(k === undefined ? () => (x() >= y() ? TRUE : 0) : () => (x() >= k ? TRUE : 0));
  }
}

function compileStringOperator(c: Compiler, operator: '+' | Comparison, x: Run, y: Run): Value {
  const { runtime, costs } = c;
  c.charge(operator === '+' ? costs.concatenate : costs.compareStrings);
  if (operator === '+') return stringValue(() => concatenate(runtime, x(), y()));
  return compare(
    operator,
    () => compareStrings(runtime, x(), y()),
    () => 0,
    0,
  );
}
