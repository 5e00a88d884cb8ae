import { Compiler } from '../compiler/compiler.ts';
import type { Parameter } from '../compiler/user-functions.ts';
import { mayLoseSign } from '../compiler/value.ts';
import type { Binary, Expression, UserFunctionCall, ValueType, Variable } from '../grammar/tree.ts';
import { MAX_INTEGER, MIN_INTEGER } from '../runtime/integers.ts';
import type { Origin } from '../runtime/step.ts';
import { SIZE } from '../runtime/variables.ts';
import { FUNCTIONS, raiseToPower } from './functions.ts';
import {
  constant,
  convert,
  faultySign,
  loadNumber,
  type Numeric,
  negate,
  operate,
  storeNumber,
  toWhole,
  whole,
} from './numbers.ts';
import { giveUp, type StepWriter } from './step-writer.ts';
import { StringWriter, type Text } from './strings.ts';
import { type Code, i32, type Operand } from './wasm.ts';

export type Translated = Numeric | Text;

const asNumber = (value: Translated): Numeric => (value.kind === 'text' ? giveUp() : value);
const asText = (value: Translated): Text => (value.kind === 'text' ? value : giveUp());

/** User functions are written out where they are called, so one that calls itself must be cut short. */
const MOST_USER_FUNCTION_CALLS = 12;

/** Writes the code that works out the expressions of one step. It gives up on whatever is sure to fail. */
export class ExpressionWriter {
  readonly w: StepWriter;
  readonly strings: StringWriter;
  hasPeeked = false;

  private readonly origin: Origin;
  /** The values given to the user function whose body is being written. */
  private arguments: readonly (readonly [Parameter, Translated])[] = [];
  /** The bytes that user functions hold above the top of BASIC's stack. */
  private borrowed = 0;
  private calls = 0;
  /** By address. No variable changes in the course of an expression. */
  private readonly loaded = new Map<Operand, Numeric>();

  constructor(w: StepWriter, origin: Origin) {
    this.w = w;
    this.strings = new StringWriter(w);
    this.origin = origin;
  }

  any(expression: Expression | undefined): Translated {
    const { w } = this;
    switch (expression?.kind) {
      case 'number':
        return constant(expression.value);
      case 'string':
        return this.strings.temporary(expression.start + 1, expression.length);
      case 'brackets':
        return this.any(expression.inner);
      case 'variable':
        return this.variable(expression);
      case 'unary':
        if (expression.operator === '-') return negate(w, this.number(expression.operand));
        return whole(w, i32.xor(this.integer(expression.operand), -1));
      case 'binary':
        return this.binary(expression);
      case 'function':
        return (FUNCTIONS[expression.name] ?? giveUp())(this, ...expression.args);
      case 'fn':
        return this.callUserFunction(expression);
      default:
        return giveUp();
    }
  }

  number(expression: Expression | undefined): Numeric {
    return asNumber(this.any(expression));
  }

  text(expression: Expression | undefined): Text {
    return asText(this.any(expression));
  }

  integer(expression: Expression | undefined, min = MIN_INTEGER, max = MAX_INTEGER): Code {
    return toWhole(this.w, this.number(expression), min, max).code;
  }

  byte(expression: Expression | undefined): Code {
    return this.integer(expression, 0, 0xff);
  }

  /** An address in the Z80's memory. */
  word(expression: Expression | undefined): Code {
    return this.w.int(i32.and(this.integer(expression, MIN_INTEGER, 0xffff), 0xffff));
  }

  /** A number of which only the sign is wanted. */
  sign(expression: Expression | undefined): Numeric {
    const { runtime } = this.w;
    const value = this.number(expression);
    if (value.kind === 'whole' && value.max <= 0xff) return value;
    const compiled = new Compiler(runtime, this.origin).operand(expression);
    return mayLoseSign(compiled, runtime.traits) ? faultySign(this.w, value) : value;
  }

  /** The address of a variable or an element. Its name must have been looked up by now. */
  address(variable: Variable): Operand {
    const { w } = this;
    const { variables, state } = w.runtime;
    const offset = variables.offsetIn(variable.start) || giveUp();
    if (variable.subscripts === undefined) return state.variablesStart.value - 1 + offset;

    const indices = variable.subscripts.map((subscript) => this.integer(subscript, 0, MAX_INTEGER)).reverse();
    // Each new variable moves the arrays.
    const shape = w.int(i32.add(i32.load16_u(state.arraysStart.address), offset - 1));
    w.bailIf(i32.ne(i32.load8_u(shape), indices.length));
    let element: Code = [];
    for (const [stored, index] of indices.entries()) {
      const extent = i32.load16_u(shape, 1 + 2 * stored);
      w.bailIf(i32.ge_u(index, extent));
      element = stored === 0 ? index : i32.add(i32.mul(element, extent), index);
    }
    const distance = i32.add(i32.mul(element, SIZE[variables.typeOf(variable)]), 1 + 2 * indices.length);
    w.write(shape.set(i32.and(i32.add(shape, distance), 0xffff)));
    return shape;
  }

  /** Does what can still fail of giving a value to a variable of this type, and gives what is to be stored. */
  prepare(value: Translated, type: ValueType): Translated {
    return type === 'string' ? this.strings.adopt(asText(value)) : convert(this.w, asNumber(value), type);
  }

  store(address: Operand, type: ValueType, value: Translated): void {
    if (type === 'string') this.strings.describe(address, asText(value));
    else storeNumber(this.w, address, 0, type, asNumber(value));
  }

  private variable(variable: Variable): Translated {
    const type = this.w.runtime.variables.typeOf(variable);
    const argument = this.arguments.findLast(([each]) => each.name === variable.name && each.type === type);
    if (argument && !variable.subscripts) {
      this.requireMark(variable.start, type);
      return argument[1];
    }
    const address = this.address(variable);
    if (type === 'string') return this.strings.load(address);
    const value = this.loaded.get(address) ?? loadNumber(this.w, address, 0, type);
    this.loaded.set(address, value);
    return value;
  }

  private binary({ operator, left, right }: Binary): Translated {
    const { w, strings } = this;
    const x = this.any(left);
    if (operator === '^') return raiseToPower(w, asNumber(x), this.number(right));
    if (x.kind !== 'text') return operate(w, operator, x, this.number(right));
    if (operator === '+') return strings.concatenate(x, this.text(right));
    if (!/^[<=>]/.test(operator)) giveUp();
    return operate(w, operator, whole(w, strings.compare(x, this.text(right))), constant(0));
  }

  /** Writes out the definition that the name has now, and bails out should it ever have another. */
  private callUserFunction({ name, args }: UserFunctionCall): Translated {
    const { w } = this;
    const { variables, view, code, state, stack } = w.runtime;
    const entry = this.address({ ...name, subscripts: undefined }) as number;
    const definition = view.getUint16(entry, true);
    const { parameters, frameSize, tree } = code.userFunctions.get(definition) ?? giveUp();
    if (parameters.length !== args.length || ++this.calls > MOST_USER_FUNCTION_CALLS) giveUp();
    w.bailIf(i32.ne(i32.load16_u(entry), definition));

    const frame = w.int(i32.add(i32.load16_u(state.stackPointer.address), this.borrowed));
    w.bailIf(i32.ge_s(frame, stack.limit - frameSize));
    this.borrowed += frameSize;
    const given = parameters.map((parameter, index) => {
      this.requireMark(parameter.token, parameter.type);
      const value = this.prepare(this.any(args[index]), parameter.type);
      this.store(i32.add(frame, parameter.offset), parameter.type, value);
      return [parameter, value] as const;
    });
    const outer = this.arguments;
    this.arguments = given;
    const result = this.any(tree);
    this.arguments = outer;
    this.borrowed -= frameSize;
    const type = variables.typeOf(name);
    return type === 'string' ? this.strings.toTemporary(asText(result)) : convert(w, asNumber(result), type);
  }

  /** The interpreter writes a parameter's type in its token, which it must have done already. */
  private requireMark(token: number, type: ValueType): void {
    if (!this.w.runtime.variables.isMarked(token, type)) giveUp();
  }
}
