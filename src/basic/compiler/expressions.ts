import { ERROR, fail } from '../errors.ts';
import type { Expression, FaultyExpression, FunctionCall, StringLiteral, Unary } from '../grammar/tree.ts';
import { type Compiler, thenRaise } from './compiler.ts';
import { compileBinary } from './operators.ts';
import { compileUserFunctionCall } from './user-functions.ts';
import { integerValue, realValue, stringValue, type Value, wholeValue } from './value.ts';
import { compileAddressOf, compileVariable } from './variables.ts';

export function compileExpression(c: Compiler, expression: Expression | undefined): Value {
  switch (expression?.kind) {
    case undefined:
      return realValue(() => fail(ERROR.SYNTAX));
    case 'number':
      c.charge(expression.type === 'real' ? c.costs.realConstant : c.costs.smallConstant);
      return constantValue(expression.value, expression.type === 'integer');
    case 'string':
      return compileString(c, expression);
    case 'variable':
      return compileVariable(c, expression);
    case 'address':
      return compileAddressOf(c, expression.variable);
    case 'brackets':
      c.charge(c.costs.brackets);
      return c.value(expression.inner);
    case 'unary':
      return expression.operator === '-' ? compileMinus(c, expression) : compileNot(c, expression);
    case 'binary':
      return compileBinary(c, expression);
    case 'function':
      return compileCall(c, expression);
    case 'fn':
      return compileUserFunctionCall(c, expression);
    case 'fault':
      return compileFault(c, expression);
  }
}

function constantValue(constant: number, isInteger: boolean): Value {
  return (isInteger ? integerValue : realValue)(() => constant, constant);
}

function compileString(c: Compiler, { start, length }: StringLiteral): Value {
  const { strings } = c.runtime;
  c.charge(c.costs.stringConstant + length * c.costs.stringConstantByte);
  return stringValue(() => strings.temporaryAt(start + 1, length));
}

function compileMinus(c: Compiler, { operand }: Unary): Value {
  const value = c.operand(operand);
  const run = c.asNumber(value);
  c.charge(c.costs.negate);
  if (value.constant !== undefined)
    return constantValue(0 - value.constant, value.bits !== 0 && value.constant > -0x8000);
  const negate = (): number => 0 - run();
  return value.bits === 0 ? realValue(negate) : wholeValue(negate, value.bits);
}

function compileNot(c: Compiler, { operand }: Unary): Value {
  const run = c.asInteger(c.operand(operand));
  c.charge(c.costs.not);
  return integerValue(() => ~run());
}

function compileCall(c: Compiler, call: FunctionCall): Value {
  c.charge(c.costs.callFunction + call.args.length * c.costs.argument);
  return c.runtime.code.library.functions[call.name]?.(c, call) ?? realValue(() => fail(ERROR.SYNTAX, call.start));
}

function compileFault(c: Compiler, { fault, before }: FaultyExpression): Value {
  return realValue(thenRaise(before && c.operand(before).run, fault));
}
