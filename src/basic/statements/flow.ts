import { type Compiler, thenRaise } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { passingCost } from '../costs.ts';
import { ERROR, fail } from '../errors.ts';
import { parseStatement } from '../grammar/parse.ts';
import { endOfLine, findElse } from '../grammar/scan.ts';
import type { StatementOf } from '../grammar/tree.ts';
import { CALLER, FRAME_SIZE, GOSUB_FRAME } from '../runtime/frames.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { fromStoredLine, toStoredLine } from '../runtime/workspace.ts';
import { TOKEN } from '../tokens/table.ts';

export function pushGosub({ stack, ram, view }: Runtime, caller: number, resume: number, line: number): void {
  const frame = stack.push(FRAME_SIZE.GOSUB);
  ram[frame + GOSUB_FRAME.CALLER] = caller;
  view.setUint16(frame + GOSUB_FRAME.RESUME, resume, true);
  view.setUint16(frame + GOSUB_FRAME.LINE, toStoredLine(line), true);
}

function compileOn(c: Compiler, { kind, selector, targets, end }: StatementOf<'ON GOTO'>): void {
  const { runtime, costs } = c;
  const choose = c.byte(selector);
  const jumps = targets.map((target) => c.jumpTo(target));
  c.charge(costs.on + (kind === 'ON GOSUB' ? costs.gosub : 0));
  c.step(() => {
    const choice = choose();
    const isListed = choice >= 1 && choice <= jumps.length;
    runtime.charge((isListed ? choice - 1 : jumps.length) * costs.passTarget);
    if (!isListed) return undefined;
    const step = jumps[choice - 1]();
    runtime.charge((jumps.length - choice) * 2 * costs.passToken);
    if (kind === 'ON GOSUB') pushGosub(runtime, CALLER.GOSUB, end, c.origin.line);
    return step;
  });
}

export const FLOW: Family = {
  statements: {
    REM(c, { start, end }) {
      c.charge((end - start) * c.costs.passCommentByte);
      const last = endOfLine(c.ram, start, c.version);
      if (last !== end) c.step(() => c.runtime.code.after(c.origin.line, last));
    },

    DATA(c, { start, end }) {
      c.charge(passingCost(c.costs, c.ram, start + 1, end));
    },

    /** An ELSE runs only after the THEN part has, and so skips the rest of the line. */
    ELSE(c, { start }) {
      const { code } = c.runtime;
      const end = endOfLine(c.ram, start, c.version);
      c.charge(passingCost(c.costs, c.ram, start + 1, end));
      const step: Step = c.step(() => (step.target ??= code.after(c.origin.line, end)));
    },

    IF(c, { condition, end, fault }) {
      const { runtime, ram, version } = c;
      const value = c.value(condition);
      const test = c.asSign(value);
      c.charge(c.costs.if);
      if (fault) {
        c.step(thenRaise(value.run, fault));
        return;
      }
      const stop = findElse(ram, end, version);
      const skipCost = passingCost(c.costs, ram, end, stop);
      const nextLine = (): Step => (decision.target ??= runtime.code.after(c.origin.line, stop));
      const decision: Step = c.step(() => {
        if (test() !== 0) return undefined;
        if (!runtime.system.turbo) runtime.charge(skipCost);
        return decision.target ?? nextLine();
      });
      decision.otherwise = nextLine;
      decision.next = c.compile(parseStatement(ram, end, version, true));
      if (ram[stop] === TOKEN.ELSE) decision.target = c.compile(parseStatement(ram, stop + 1, version, true));
    },

    GOTO(c, { target }) {
      const jump = c.jumpTo(target);
      if (c.traits.checksEndOfJumps) c.requireEndAfter(jump);
      c.charge(c.costs.goto);
      const step: Step = c.step(() => (step.target ??= jump()));
    },

    GOSUB(c, { target, end }) {
      const { runtime } = c;
      const { line } = c.origin;
      const jump = c.jumpTo(target);
      if (c.traits.checksEndOfJumps) c.requireEndAfter(jump);
      c.charge(c.costs.goto + c.costs.gosub);
      const step: Step = c.step(() => {
        step.target ??= jump();
        pushGosub(runtime, CALLER.GOSUB, end, line);
        return step.target;
      });
    },

    'ON GOTO': compileOn,
    'ON GOSUB': compileOn,
  },

  commands: {
    RETURN(c) {
      const { runtime } = c;
      const { ram, view, stack, code, state } = runtime;
      c.requireEnd();
      c.charge(c.costs.return);
      const step: Step = c.step(() => {
        const frame = stack.findGosub() || fail(ERROR.UNEXPECTED_RETURN);
        const resume = view.getUint16(frame + GOSUB_FRAME.RESUME, true);
        const line = fromStoredLine(view.getUint16(frame + GOSUB_FRAME.LINE, true));
        stack.top = frame;
        if (ram[frame + GOSUB_FRAME.CALLER] === CALLER.GOSUB) {
          if (resume !== step.targetKey) step.target = code.after(line, resume);
          step.targetKey = resume;
          return step.target;
        }
        runtime.line = line;
        state.routineArgument.value = resume;
        runtime.leaveFastLoop();
        return code.routine(ram[frame + GOSUB_FRAME.CALLER] === CALLER.EVENT ? 'EVENT_RETURN' : 'BREAK_RETURN');
      });
    },
  },
};
