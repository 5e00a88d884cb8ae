import { add } from '../../firmware/maths/arithmetic.ts';
import { signOfInteger } from '../../firmware/maths/integer-entries.ts';
import { readReal, writeReal } from '../../firmware/maths/real.ts';
import { type Compiler, raise } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { ERROR, fail, failInLine } from '../errors.ts';
import type { Expression, StatementOf } from '../grammar/tree.ts';
import { FOR_FRAME, FRAME_SIZE, WHILE_FRAME } from '../runtime/frames.ts';
import { MAX_INTEGER, MIN_INTEGER } from '../runtime/integers.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { SIZE } from '../runtime/variables.ts';
import { fromStoredLine, toStoredLine } from '../runtime/workspace.ts';
import { MARK } from '../tokens/table.ts';
import { type ForEnd, findNext, findWend, type LoopEnd, nextPositions } from './loop-ends.ts';

/** A loop is over when its variable is past the limit in the direction of its step. With no step, that is at it. */
const isOver = (value: number, limit: number, sign: number): boolean => Math.sign(value - limit) === sign;

function bodyOf({ code, view }: Runtime, end: number): Step {
  return code.after(
    fromStoredLine(view.getUint16(end + FOR_FRAME.LINE, true)),
    view.getUint16(end + FOR_FRAME.BODY, true),
  );
}

/** A slip in the ROM: after a loop that runs no times, the rest of its NEXT's list is tested but not stepped. */
function skipLoop(runtime: Runtime, { line, anchor, index, positions }: ForEnd): Step {
  const { view, stack, variables, code } = runtime;
  for (const position of positions.slice(index + 1)) {
    const end = stack.findFor(position) || failInLine(ERROR.UNEXPECTED_NEXT, line);
    const frame = stack.startOfFrame(end);
    const type = stack.sizeOfFrame(end) === FRAME_SIZE.INTEGER_FOR ? 'integer' : 'real';
    const value = variables.readNumber(view.getUint16(frame + FOR_FRAME.VARIABLE, true), type);
    stack.top = end;
    if (!isOver(value, variables.readNumber(frame + FOR_FRAME.LIMIT, type), view.getInt8(end + FOR_FRAME.SIGN))) {
      return bodyOf(runtime, end);
    }
    stack.top = frame;
  }
  return code.find({ routine: 0, line, anchor }, positions.length);
}

function compileFor(c: Compiler, { variable, from, to, step: by, start, end, fault }: StatementOf<'FOR'>): void {
  const { runtime, costs } = c;
  const { view, stack, variables } = runtime;
  const { line } = c.origin;
  const { type, locate } = c.target(variable);
  const size = type === 'integer' ? FRAME_SIZE.INTEGER_FOR : FRAME_SIZE.REAL_FOR;
  const bound = (expression: Expression): (() => number) =>
    c.usingStack(size, () => (type === 'integer' ? c.integer(expression) : c.asReal(c.value(expression))));
  const [first, last, increment] = [bound(from), bound(to), by ? bound(by) : () => 1];
  const signOf = type === 'integer' && c.traits.losesSignOfIntegers ? signOfInteger : Math.sign;
  let next: ForEnd | undefined;
  c.charge(type === 'integer' ? costs.forInteger : costs.forReal);
  const step: Step = c.step(() => {
    const address = locate();
    next ??= findNext(runtime, line, start);
    if (!runtime.system.turbo) runtime.charge(next.cost);
    const open = stack.findFor(next.position);
    if (open !== 0) stack.top = stack.startOfFrame(open);
    const named = next.variable;
    if (named && variables.findOrCreate(named.start, variables.typeOf(named)) !== address) {
      failInLine(ERROR.UNEXPECTED_NEXT, next.line);
    }
    if (type === 'string') fail(ERROR.TYPE_MISMATCH);
    const value = first();
    const limit = last();
    const stride = increment();
    if (fault) raise(fault);

    step.frameSize = size;
    const sign = signOf(stride);
    variables.storeNumber(address, type, value);
    if (isOver(value, limit, sign)) return skipLoop(runtime, next);
    const frame = stack.push(size);
    view.setUint16(frame + FOR_FRAME.VARIABLE, address, true);
    variables.storeNumber(frame + FOR_FRAME.LIMIT, type, limit);
    variables.storeNumber(frame + FOR_FRAME.LIMIT + SIZE[type], type, stride);
    view.setInt8(frame + size + FOR_FRAME.SIGN, sign);
    view.setUint16(frame + size + FOR_FRAME.BODY, end, true);
    view.setUint16(frame + size + FOR_FRAME.LINE, toStoredLine(line), true);
    view.setUint16(frame + size + FOR_FRAME.AFTER_NEXT, named?.end ?? next.position, true);
    view.setUint16(frame + size + FOR_FRAME.NEXT, next.position, true);
    return undefined;
  });
}

function compileNext(c: Compiler, position: number): void {
  const { runtime, costs } = c;
  const { ram, view, stack, system } = runtime;
  c.charge(costs.nextInteger);
  const step: Step = c.step(() => {
    const end = stack.findFor(position) || fail(ERROR.UNEXPECTED_NEXT);
    const frame = stack.startOfFrame(end);
    const address = view.getUint16(frame + FOR_FRAME.VARIABLE, true);
    let beyond: number;
    stack.top = end;
    step.frameSize = end - frame;
    if (step.frameSize === FRAME_SIZE.INTEGER_FOR) {
      const value = view.getInt16(address, true) + view.getInt16(frame + FOR_FRAME.LIMIT + SIZE.integer, true);
      if (value > MAX_INTEGER || value < MIN_INTEGER) fail(ERROR.OVERFLOW);
      view.setInt16(address, value, true);
      beyond = value - view.getInt16(frame + FOR_FRAME.LIMIT, true);
    } else {
      const value = runtime.checked(add(readReal(ram, address), readReal(ram, frame + FOR_FRAME.LIMIT + SIZE.real)));
      writeReal(ram, address, value);
      beyond = value - readReal(ram, frame + FOR_FRAME.LIMIT);
      if (!system.turbo) runtime.charge(costs.nextReal - costs.nextInteger);
    }
    if (isOver(beyond, 0, view.getInt8(end + FOR_FRAME.SIGN))) {
      stack.top = frame;
      return undefined;
    }
    const resume = view.getUint16(end + FOR_FRAME.BODY, true);
    if (resume !== step.targetKey) step.target = bodyOf(runtime, end);
    step.targetKey = resume;
    return step.target;
  });
}

/** When a WHILE's condition fails with an error on the way back from WEND, the WEND is the statement to RESUME. */
export function resumeAtWend({ state }: Runtime, { statement, part }: Step): void {
  const isCondition = statement?.kind === 'command' && statement.name === 'WHILE' && part === 1;
  if (isCondition && state.wend.value !== 0) state.statement.value = state.wend.value;
}

export const LOOPS: Family = {
  statements: {
    FOR: compileFor,

    /** Each loop that a NEXT closes has a step, so that a FOR that runs no times can go to the step after that one. */
    NEXT(c, statement) {
      for (const position of nextPositions(statement)) compileNext(c, position);
    },
  },

  commands: {
    /** WEND comes back to the second step. */
    WHILE(c, { args, start }) {
      const { runtime, costs } = c;
      const { view, stack, code } = runtime;
      const { line } = c.origin;
      let found: LoopEnd | undefined;
      const wend = (): LoopEnd => (found ??= findWend(runtime, line, start));
      c.charge(costs.while);
      c.step(() => {
        runtime.state.wend.value = 0;
        const { position, cost } = wend();
        if (!runtime.system.turbo) runtime.charge(cost);
        const open = stack.findWhile(position);
        if (open !== 0) stack.top = stack.startOfFrame(open);
        const end = stack.push(FRAME_SIZE.WHILE) + FRAME_SIZE.WHILE;
        view.setUint16(end + WHILE_FRAME.LINE, toStoredLine(line), true);
        view.setUint16(end + WHILE_FRAME.AFTER_WEND, position, true);
        view.setUint16(end + WHILE_FRAME.WHILE, start, true);
      });
      const test = c.asSign(c.value(args[0]));
      const exit = (): Step => {
        const { line: last, position } = wend();
        decision.target =
          runtime.ram[position] > MARK.COLON ? failInLine(ERROR.SYNTAX, last) : code.after(last, position);
        return decision.target;
      };
      const decision: Step = c.step(() => {
        if (test() !== 0) return undefined;
        stack.top -= FRAME_SIZE.WHILE;
        return decision.target ?? exit();
      });
      decision.otherwise = exit;
    },

    WEND(c, { end: position }) {
      const { view, stack, code } = c.runtime;
      c.requireEnd();
      c.charge(c.costs.wend);
      const step: Step = c.step(() => {
        const end = stack.findWhile(position) || fail(ERROR.UNEXPECTED_WEND);
        const start = view.getUint16(end + WHILE_FRAME.WHILE, true);
        stack.top = end;
        c.state.wend.value = c.origin.anchor;
        if (start !== step.targetKey) {
          const line = fromStoredLine(view.getUint16(end + WHILE_FRAME.LINE, true));
          step.target = code.find({ routine: 0, line, anchor: start - 1 }, 1);
          step.targetKey = start;
        }
        return step.target;
      });
    },
  },
};
