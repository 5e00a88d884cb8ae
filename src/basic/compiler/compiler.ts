import type { Z80 } from '../../chips/z80/z80.ts';
import { signOfInteger } from '../../firmware/maths/integer-entries.ts';
import type { Costs } from '../costs.ts';
import { ERROR, fail } from '../errors.ts';
import { countSpaces } from '../grammar/scan.ts';
import type { Expression, Fault, LineReference, Statement, Variable } from '../grammar/tree.ts';
import { MAX_INTEGER, MIN_INTEGER, toAddress, toInteger } from '../runtime/integers.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { type Action, type Origin, Step } from '../runtime/step.ts';
import { LOCALS, WordCell, type Workspace } from '../runtime/workspace.ts';
import type { BasicVersion } from '../tokens/table.ts';
import type { BasicTraits } from '../traits.ts';
import { compileExpression } from './expressions.ts';
import type { Parameter } from './user-functions.ts';
import { mayLoseSign, type Value } from './value.ts';
import { compileTarget, type Target } from './variables.ts';

type Optional = Expression | undefined;

const doNothing = (): void => {};

/** Makes the steps of one statement or routine. Compiling changes nothing and never fails: errors wait in the steps. */
export class Compiler {
  readonly runtime: Runtime;
  readonly cpu: Z80;
  readonly ram: Uint8Array;
  readonly state: Workspace;
  readonly costs: Costs;
  readonly version: BasicVersion;
  readonly traits: BasicTraits;
  readonly origin: Origin;
  readonly steps: Step[] = [];
  /** Those of the user function whose body is being compiled. */
  parameters: readonly Parameter[] = [];

  private statement: Statement | undefined = undefined;
  private previous: Step | undefined = undefined;
  private pendingCost = 0;
  private stackDepth = 0;
  private stackNeed = 0;
  private locals = 0;

  constructor(runtime: Runtime, origin: Origin) {
    this.runtime = runtime;
    this.cpu = runtime.cpu;
    this.ram = runtime.ram;
    this.state = runtime.state;
    this.costs = runtime.costs;
    this.version = runtime.version;
    this.traits = runtime.traits;
    this.origin = origin;
  }

  /** The statement's first step, where events and ESC are served. */
  get restart(): Step {
    return this.steps[0];
  }

  /** Adds a statement's steps, which lead on to whatever follows its end, and gives the first. */
  compile(statement: Statement): Step {
    const firstIndex = this.steps.length;
    const outer = this.statement;
    this.statement = statement;
    this.previous = undefined;
    this.locals = 0;
    this.charge(countSpaces(this.ram, statement.start, statement.end) * this.costs.space);
    this.compileParts(statement);
    if (statement.kind !== 'IF' && statement.kind !== 'DEF FN') this.requireEnd();
    if (this.steps.length === firstIndex) this.step(doNothing);
    this.steps[this.steps.length - 1].cost += this.takeCost();
    this.statement = outer;
    if (statement.kind !== 'empty') this.steps[firstIndex].cost += this.costs.dispatch;
    return this.steps[firstIndex];
  }

  step(action: Action): Step {
    const { state } = this;
    const { strings } = this.runtime;
    const marking: Action = () => {
      strings.heightAtStep = state.temporariesPointer.value;
      return action();
    };
    const step = new Step(this.origin, this.steps.length, this.previous ? marking : action);
    step.cost = this.takeCost();
    step.stackNeed = this.takeStackNeed();
    step.statement = this.statement;
    step.part = this.previous ? this.previous.part + 1 : 0;
    if (this.previous) this.previous.next = step;
    this.previous = step;
    this.steps.push(step);
    return step;
  }

  /** Meets the statement's fault, if it has one, at this point. */
  requireEnd(): void {
    const fault = this.statement?.fault;
    if (fault) this.step(() => raise(fault));
  }

  /** The same, once a line has been looked for. */
  requireEndAfter(lookUp: (() => unknown) | undefined): void {
    const fault = this.statement?.fault;
    if (fault) this.step(thenRaise(lookUp, fault));
  }

  /** Adds to the time of the next step. */
  charge(microseconds: number): void {
    this.pendingCost += microseconds;
  }

  takeCost(): number {
    const cost = this.pendingCost;
    this.pendingCost = 0;
    return cost;
  }

  /** Compiles something during which the ROM would hold `size` more bytes on its stack. */
  usingStack<Result>(size: number, compile: () => Result): Result {
    this.stackDepth += size;
    this.stackNeed = Math.max(this.stackNeed, this.stackDepth);
    const result = compile();
    this.stackDepth -= size;
    return result;
  }

  takeStackNeed(): number {
    const need = this.stackNeed;
    this.stackNeed = 0;
    return need;
  }

  /** A word of RAM that lasts as long as the statement. */
  local(): WordCell {
    const address = LOCALS[this.version][this.locals++];
    if (address === undefined) throw new Error('A statement has too many locals.');
    return new WordCell(this.runtime.view, address);
  }

  /** A whole expression, of any type. */
  value(expression: Optional): Value {
    this.charge(this.costs.expression);
    return this.operand(expression);
  }

  /** A part of an expression. */
  operand(expression: Optional): Value {
    return compileExpression(this, expression);
  }

  integer(expression: Optional, min = MIN_INTEGER, max = MAX_INTEGER): () => number {
    if (expression?.kind === 'fault' && expression.checksBefore) {
      return thenRaise(this.integer(expression.before, min, max), expression.fault);
    }
    return this.asInteger(this.value(expression), min, max);
  }

  byte(expression: Optional): () => number {
    return this.integer(expression, 0, 0xff);
  }

  address(expression: Optional): () => number {
    return this.asAddress(this.value(expression));
  }

  /** Gives a descriptor, which the caller must release. */
  string(expression: Optional): () => number {
    if (expression?.kind === 'fault' && expression.checksBefore)
      return thenRaise(this.string(expression.before), expression.fault);
    return this.asString(this.value(expression));
  }

  text(expression: Optional): () => string {
    const { strings } = this.runtime;
    const run = this.string(expression);
    this.charge(this.costs.useString);
    return () => strings.take(run());
  }

  asNumber({ type, run }: Value): () => number {
    return type === 'string' ? mismatch(run) : run;
  }

  asString({ type, run }: Value): () => number {
    return type === 'string' ? run : mismatch(run);
  }

  /** A number that the ROM would turn into a real before using it. */
  asReal(value: Value): () => number {
    if (value.bits !== 0) this.charge(this.costs.integerToReal);
    return this.asNumber(value);
  }

  /** A number of which only the sign is wanted. */
  asSign(value: Value): () => number {
    const run = this.asNumber(value);
    return mayLoseSign(value, this.traits) ? () => signOfInteger(run()) : run;
  }

  asInteger(value: Value, min = MIN_INTEGER, max = MAX_INTEGER): () => number {
    const { type, constant } = value;
    const run = this.asNumber(value);
    if (value.bits === 0) this.charge(this.costs.realToInteger);
    if (type === 'integer' && constant !== undefined && constant >= min && constant <= max) return run;
    if (min === MIN_INTEGER && max === MAX_INTEGER) return type === 'integer' ? run : () => toInteger(run());
    return () => {
      const integer = toInteger(run());
      return integer >= min && integer <= max ? integer : fail(ERROR.IMPROPER_ARGUMENT);
    };
  }

  asAddress(value: Value): () => number {
    const run = this.asNumber(value);
    if (value.bits === 0) this.charge(this.costs.realToInteger);
    return value.type === 'integer' ? () => run() & 0xffff : () => toAddress(run());
  }

  /** A variable that is to be given a value. */
  target(variable: Variable | undefined): Target {
    const fault = this.statement?.fault;
    return variable ? compileTarget(this, variable) : { type: 'real', locate: () => raise(fault) };
  }

  /** Gives the start of the line that a reference leads to. */
  lineOf(reference: LineReference | undefined): () => number {
    const { program } = this.runtime;
    const fault = this.statement?.fault;
    return reference ? () => program.resolve(reference, this.origin.line) : () => raise(fault);
  }

  /** Gives the first step of the line that a reference leads to. */
  jumpTo(reference: LineReference | undefined): () => Step {
    const { code } = this.runtime;
    const line = this.lineOf(reference);
    let step: Step | undefined;
    return () => (step ??= code.line(line()));
  }

  private compileParts(statement: Statement): void {
    const { commands, statements } = this.runtime.code.library;
    const kind = statement.kind === 'RUN' && statement.file ? 'RUN FILE' : statement.kind;
    const compile =
      statement.kind === 'command' ? commands[statement.name] : statements[kind as keyof typeof statements];
    if (compile) compile(this, statement as never);
    else if (kind !== 'empty') this.step(() => fail(ERROR.SYNTAX));
  }
}

export function raise(fault: Fault | undefined): never {
  return fail(fault?.code ?? ERROR.SYNTAX, fault?.position);
}

export function thenRaise(first: (() => unknown) | undefined, fault: Fault): () => never {
  return () => {
    first?.();
    return raise(fault);
  };
}

function mismatch(run: () => number): () => never {
  return () => {
    run();
    return fail(ERROR.TYPE_MISMATCH);
  };
}
