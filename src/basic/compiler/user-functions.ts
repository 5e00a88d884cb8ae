import { ERROR, fail } from '../errors.ts';
import { Cursor } from '../grammar/cursor.ts';
import { parseFunctionBody } from '../grammar/statements.ts';
import type { Expression, UserFunctionCall, ValueType } from '../grammar/tree.ts';
import { toInteger } from '../runtime/integers.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { LINK_SIZE, SIZE } from '../runtime/variables.ts';
import { Compiler, thenRaise } from './compiler.ts';
import { type Value, valueOfType } from './value.ts';
import { nameType } from './variables.ts';

const FRAME_HEADER_SIZE = 6;

export interface Parameter {
  readonly name: string;
  readonly type: ValueType;
  /** The address of its name in the definition. */
  readonly token: number;
  /** Of its value, in the function's frame on BASIC's stack. */
  readonly offset: number;
}

export interface UserFunction {
  readonly parameters: readonly Parameter[];
  readonly frameSize: number;
  readonly body: Value;
  /** The body as it was parsed, unless a fault follows it. */
  readonly tree: Expression | undefined;
  readonly cost: number;
}

/** Which definition a name has is known only when it is called, so each body is compiled apart from its calls. */
export function compileUserFunctionCall(c: Compiler, { name, args, start }: UserFunctionCall): Value {
  const { runtime } = c;
  const { view, variables, strings, stack } = runtime;
  const type = nameType(c, name);
  const values = args.map((argument) => c.value(argument));
  c.charge(c.costs.callUserFunction + args.length * c.costs.passArgument);
  let entry = 0;
  let knownDefinition = 0;
  let called: UserFunction;

  return valueOfType(type, () => {
    entry ||= variables.findOrCreateFunction(name.start, type);
    const definition = view.getUint16(entry, true) || fail(ERROR.UNKNOWN_USER_FUNCTION, start);
    if (definition !== knownDefinition) called = userFunctionAt(runtime, definition);
    knownDefinition = definition;
    const { parameters, frameSize, body, cost } = called;
    const frame = stack.borrow(frameSize);
    const stringCount = strings.parameters.length;
    const shared = Math.min(parameters.length, values.length);
    for (let index = 0; index < shared; index++) bind(runtime, parameters[index], frame, values[index]);
    if (parameters.length !== values.length) fail(ERROR.SYNTAX, start);

    const outer = stack.parameters;
    stack.parameters = frame;
    if (!runtime.system.turbo) runtime.charge(cost);
    let result = body.run();
    if ((body.type === 'string') !== (type === 'string')) fail(ERROR.TYPE_MISMATCH, start);
    if (type === 'string') result = strings.toTemporary(result);
    if (strings.parameters.length !== stringCount) strings.parameters.length = stringCount;
    stack.parameters = outer;
    stack.borrowed -= frameSize;
    return type === 'integer' ? toInteger(result) : result;
  });
}

function bind(
  { variables, strings }: Runtime,
  { type, token, offset }: Parameter,
  frame: number,
  argument: Value,
): void {
  variables.markType(token, type);
  const value = argument.run();
  if ((argument.type === 'string') !== (type === 'string')) fail(ERROR.TYPE_MISMATCH);
  if (type === 'string') {
    strings.assign(frame + offset, value);
    strings.parameters.push(frame + offset);
  } else {
    variables.storeNumber(frame + offset, type, value);
  }
}

function userFunctionAt(runtime: Runtime, definition: number): UserFunction {
  const known = runtime.code.userFunctions.get(definition);
  if (known) return known;
  const cursor = new Cursor(runtime.ram, definition, runtime.version);
  const parsed = parseFunctionBody(cursor);
  if (!cursor.isAtEnd) cursor.fail('the end of the statement');

  let frameSize = FRAME_HEADER_SIZE;
  const c = new Compiler(runtime, { routine: 0, line: 0, anchor: definition });
  c.parameters = parsed.parameters.map((variable) => {
    const type = runtime.variables.typeOf(variable);
    frameSize += LINK_SIZE + variable.name.length + 1 + SIZE[type];
    return { name: variable.name, type, token: variable.start, offset: frameSize - SIZE[type] };
  });
  const value = c.value(parsed.body);
  const { fault } = cursor;
  const body = fault ? valueOfType(value.type, thenRaise(value.run, fault)) : value;
  const compiled = {
    parameters: c.parameters,
    frameSize,
    body,
    tree: fault ? undefined : parsed.body,
    cost: c.takeCost(),
  };
  runtime.code.userFunctions.set(definition, compiled);
  return compiled;
}
