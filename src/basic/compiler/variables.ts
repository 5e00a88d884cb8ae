import { readReal } from '../../firmware/maths/real.ts';
import { ERROR, fail } from '../errors.ts';
import type { Expression, ValueType, Variable } from '../grammar/tree.ts';
import { MAX_INTEGER } from '../runtime/integers.ts';
import { SIZE } from '../runtime/variables.ts';
import type { Compiler } from './compiler.ts';
import { realValue, type Value, valueOfType } from './value.ts';

const SUBSCRIPT_SIZE = 2;

export interface Target {
  readonly type: ValueType;
  /** Gives the address of the value, and creates the variable if need be. */
  readonly locate: () => number;
}

export function compileTarget(c: Compiler, variable: Variable): Target {
  const { variables } = c.runtime;
  const type = nameType(c, variable);
  if (variable.subscripts) return { type, locate: locateElement(c, variable, type, variable.subscripts) };
  let address = 0;
  return { type, locate: () => (address ||= variables.findOrCreate(variable.start, type)) };
}

/** A variable that has never been set reads as zero or an empty string, and is not created. */
export function compileVariable(c: Compiler, variable: Variable): Value {
  const { ram, view, memory, variables, state } = c.runtime;
  const type = nameType(c, variable);
  c.charge(type === 'real' ? c.costs.loadReal : type === 'integer' ? c.costs.loadInteger : c.costs.loadString);
  const showRead = (address: number): number => {
    for (let at = 0; at < SIZE[type]; at++) memory.peek(address + at);
    return address;
  };
  const elsewhere = locateElsewhere(c, variable, type);
  if (elsewhere) {
    const locate = memory.areReadsWatched ? () => showRead(elsewhere()) : elsewhere;
    if (type === 'string') return valueOfType(type, locate);
    return valueOfType(type, type === 'real' ? () => readReal(ram, locate()) : () => view.getInt16(locate(), true));
  }
  let address = 0;
  let isSettled = false;
  const isSet = (): boolean => {
    address = variables.find(variable.start, type);
    isSettled = address !== 0 && !memory.areReadsWatched;
    if (address !== 0 && !isSettled) showRead(address);
    return address !== 0;
  };
  switch (type) {
    case 'integer':
      return valueOfType(type, () => (isSettled || isSet() ? view.getInt16(address, true) : 0));
    case 'real':
      return valueOfType(type, () => (isSettled || isSet() ? readReal(ram, address) : 0));
    case 'string':
      // For a variable that was never set, the zero under the stack serves as the descriptor of an empty string.
      return valueOfType(type, () => (isSettled || isSet() ? address : state.stack));
  }
}

export function compileAddressOf(c: Compiler, variable: Variable): Value {
  const { variables, strings } = c.runtime;
  const type = nameType(c, variable);
  const locate = locateElsewhere(c, variable, type) ?? (() => variables.find(variable.start, type));
  const isCopied = type === 'string' && c.traits.protectsProgramText;
  c.charge(c.costs.addressOf);
  return realValue(() => {
    const address = locate() || fail(ERROR.IMPROPER_ARGUMENT, variable.start);
    if (isCopied) strings.makeWritable(address);
    return address;
  });
}

export function compileSubscripts(c: Compiler, subscripts: readonly Expression[]): (() => number)[] {
  c.charge(c.costs.element + subscripts.length * c.costs.subscript);
  return subscripts.map((subscript, index) => {
    const run = c.usingStack(index * SUBSCRIPT_SIZE, () => c.integer(subscript, 0, MAX_INTEGER));
    return c.usingStack((index + 1) * SUBSCRIPT_SIZE, () => run);
  });
}

/** The type of a name, and the time to read it. */
export function nameType(c: Compiler, variable: Variable): ValueType {
  c.charge(c.costs.variable + variable.name.length * c.costs.nameLetter);
  return c.runtime.variables.typeOf(variable);
}

/** For an array's element or a function's parameter. */
function locateElsewhere(c: Compiler, variable: Variable, type: ValueType): (() => number) | undefined {
  const { runtime } = c;
  if (variable.subscripts) return locateElement(c, variable, type, variable.subscripts);
  const parameter = c.parameters.findLast((each) => each.name === variable.name && each.type === type);
  if (parameter === undefined) return undefined;
  c.charge(c.costs.lookUpName);
  return () => {
    runtime.variables.markType(variable.start, type);
    return runtime.stack.parameters + parameter.offset;
  };
}

function locateElement(
  c: Compiler,
  { start }: Variable,
  type: ValueType,
  subscripts: readonly Expression[],
): () => number {
  const { ram, view, arrays, variables, state } = c.runtime;
  const { arraysStart } = state;
  const runs = compileSubscripts(c, subscripts);
  const dimensions = runs.length;
  const size = SIZE[type];
  const outOfRange = (): never => fail(ERROR.SUBSCRIPT_OUT_OF_RANGE, start);
  let offset = 0;
  const findShape = (): number => {
    offset ||= arrays.offsetOf(start, type, dimensions);
    const shape = arraysStart.value - 1 + offset;
    return ram[shape] === dimensions ? shape : outOfRange();
  };
  // The name is given its type before the subscripts are read, which shows if one of them fails.
  const markName = (): void => variables.markType(start, type);
  const [first, second] = runs;
  if (dimensions === 1) {
    return () => {
      if (offset === 0) markName();
      const index = first();
      const shape = findShape();
      return index < view.getUint16(shape + 1, true) ? (shape + 3 + index * size) & 0xffff : outOfRange();
    };
  }
  if (dimensions === 2) {
    return () => {
      if (offset === 0) markName();
      const column = first();
      const row = second();
      const shape = findShape();
      const width = view.getUint16(shape + 3, true);
      if (column >= width || row >= view.getUint16(shape + 1, true)) outOfRange();
      return (shape + 5 + (row * width + column) * size) & 0xffff;
    };
  }
  return () => {
    if (offset === 0) markName();
    const indices = runs.map((run) => run());
    const shape = findShape();
    let element = 0;
    for (let stored = 0; stored < dimensions; stored++) {
      const index = indices[dimensions - 1 - stored];
      const extent = view.getUint16(shape + 1 + 2 * stored, true);
      element = index < extent ? element * extent + index : outOfRange();
    }
    return (shape + 1 + 2 * dimensions + element * size) & 0xffff;
  };
}
