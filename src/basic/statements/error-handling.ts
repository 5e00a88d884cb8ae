import type { Family } from '../compiler/family.ts';
import { integerValue, realValue } from '../compiler/value.ts';
import { passingCost } from '../costs.ts';
import { type BasicError, ERROR, errorMessage, fail } from '../errors.ts';
import { endOfStatement } from '../grammar/scan.ts';
import { enter, ready } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { fromStoredLine } from '../runtime/workspace.ts';
import { continueAt } from './control.ts';
import { printInLine } from './messages.ts';

/** DERR is at least this when the disc ROM has already told the user. */
const ALREADY_REPORTED = 0x80;

/** Records an error in the current statement, and gives where it leads. */
export function raiseError(runtime: Runtime, error: BasicError): Step {
  const { state } = runtime;
  runtime.line = error.line ?? runtime.line;
  state.error.value = error.code;
  state.errorLine.value = state.line.value;
  state.errorStatement.value = state.statement.value;
  continueAt(runtime, runtime.line, state.statement.value);
  runtime.strings.dropTemporaries();
  // BASIC 1.1 copies the variables back from where a CHAIN would have put them, even when they have not moved.
  if (runtime.traits.copiesVariablesOnError)
    runtime.charge((state.arraysEnd.value - state.variablesStart.value) * runtime.costs.copyByte);
  runtime.charge(runtime.costs.raiseError);
  if (runtime.line === 0 || state.errorHandler.value === 0 || state.isInErrorHandler.value !== 0) {
    return enter(runtime, 'REPORT_ERROR');
  }
  state.isInErrorHandler.value = 0xff;
  return runtime.code.line(state.errorHandler.value);
}

export const ERROR_HANDLING: Family = {
  statements: {
    'ON ERROR GOTO'(c, { target }) {
      const { program } = c.runtime;
      if (target === undefined) return;
      c.step(() => {
        c.state.errorHandler.value = program.find(program.numberIn(target)) || fail(ERROR.LINE_DOES_NOT_EXIST);
      });
    },

    RESUME(c, { next, target }) {
      const { state, ram } = c;
      const { code } = c.runtime;
      const jump = target && c.jumpTo(target);
      c.requireEndAfter(jump);
      c.charge(c.costs.return);
      c.step(() => {
        const step = jump?.();
        if (state.isInErrorHandler.value === 0) fail(ERROR.UNEXPECTED_RESUME);
        state.error.value = state.isInErrorHandler.value = 0;
        const line = fromStoredLine(state.errorLine.value);
        const anchor = state.errorStatement.value;
        if (!next) return step ?? code.statement(line, anchor);
        const end = endOfStatement(ram, anchor + 1);
        c.runtime.charge(passingCost(c.costs, ram, anchor + 1, end));
        return code.after(line, end);
      });
    },
  },

  commands: {
    ERROR(c, { args, fault }) {
      const code = c.integer(args[0], 1, 0xff);
      c.step(() => {
        const error = code();
        if (fault === undefined) fail(error);
      });
    },

    'ON ERROR GOTO 0'(c) {
      c.step(() => {
        c.state.errorHandler.value = 0;
        return c.state.isInErrorHandler.value === 0 ? undefined : enter(c.runtime, 'REPORT_ERROR');
      });
    },
  },

  functions: {
    ERR: (c) => integerValue(() => c.state.error.value),
    DERR: (c) => integerValue(() => c.state.discError.value),
    ERL(c) {
      const { errorLine } = c.state;
      c.charge(c.costs.integerToReal);
      return realValue(() => errorLine.value && c.runtime.program.numberOf(fromStoredLine(errorLine.value)));
    },
  },

  routines: {
    REPORT_ERROR(c) {
      const { runtime, state } = c;
      c.step(() => {
        const code = state.error.value;
        const isKnown = c.traits.hasFileErrors && code === ERROR.BROKEN_IN && state.discError.value >= ALREADY_REPORTED;
        state.isInErrorHandler.value = 0;
        state.line.value = state.errorLine.value;
        if (!isKnown) printInLine(runtime, errorMessage(code, c.version));
        return ready(runtime);
      });
    },
  },
};
