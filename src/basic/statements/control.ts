// Starting, stopping and tracing a program.
import { ENTRY } from '../../firmware/entries.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { ERROR, fail } from '../errors.ts';
import { closeInput, closeOutput } from '../io/buffers.ts';
import { StreamOutput } from '../io/output.ts';
import { enter, ready } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { fromStoredLine, toStoredLine } from '../runtime/workspace.ts';
import { LINE_HEADER_LENGTH } from '../tokens/program.ts';
import { MARK } from '../tokens/table.ts';
import { printInLine, selectScreen } from './messages.ts';
import { resetForRun } from './resets.ts';

/** Has CONT go on after the byte at `anchor`. Commands typed at the prompt leave it as it was. */
export function continueAt({ state }: Runtime, line: number, anchor: number): void {
  if (line === 0) return;
  state.continueLine.value = toStoredLine(line);
  state.continueStatement.value = anchor;
}

function compileStop(c: Compiler, end: number, routine: string): void {
  const { runtime, ram, state } = c;
  const { line } = c.origin;
  c.requireEnd();
  c.step(() => {
    runtime.publish(c.origin);
    if (line === 0 || ram[end] === MARK.COLON) continueAt(runtime, line, end);
    else if (runtime.program.isLine(end + 1)) continueAt(runtime, end + 1, end + LINE_HEADER_LENGTH);
    else state.continueStatement.value = 0;
    return enter(runtime, routine);
  });
}

function compileTrace(c: Compiler, flag: number): void {
  c.step(() => {
    c.state.isTracing.value = flag;
    c.runtime.leaveFastLoop();
  });
}

export const CONTROL: Family = {
  statements: {
    RUN(c, { target }) {
      const { runtime } = c;
      const line = target ? c.lineOf(target) : () => runtime.program.first;
      c.requireEndAfter(line);
      c.step(() => {
        c.state.routineArgument.value = line();
        runtime.publish(c.origin);
        return enter(runtime, 'RUN');
      });
    },
  },

  commands: {
    END: (c, { end }) => compileStop(c, end, 'END'),
    STOP: (c, { end }) => compileStop(c, end, 'STOP'),
    TRON: (c) => compileTrace(c, 0xff),
    TROFF: (c) => compileTrace(c, 0),

    CONT(c) {
      const { runtime, state } = c;
      c.requireEnd();
      c.step(() => {
        const anchor = state.continueStatement.value || fail(ERROR.CANNOT_CONTINUE);
        runtime.call(ENTRY.SOUND_CONTINUE);
        return runtime.code.statement(fromStoredLine(state.continueLine.value), anchor);
      });
    },
  },

  routines: {
    RUN(c) {
      c.step(() => resetForRun(c.runtime));
      c.step(() => enter(c.runtime, 'START_PROGRAM'));
    },

    /** Goes to the line in `routineArgument`, once everything has been reset. */
    START_PROGRAM(c) {
      const { runtime, state } = c;
      c.step(() => {
        if (c.traits.resetsMoreOnRun) runtime.call(ENTRY.GRA_DEFAULT);
        return runtime.code.line(state.routineArgument.value, runtime.line);
      });
    },

    END_OF_PROGRAM(c) {
      const { runtime, state } = c;
      c.step(() => {
        if (runtime.line === 0) return ready(runtime);
        state.continueStatement.value = 0;
        return state.isInErrorHandler.value === 0 ? enter(runtime, 'END') : fail(ERROR.RESUME_MISSING);
      });
    },

    END(c) {
      c.step(() => closeInput(c.runtime));
      c.step(() => closeOutput(c.runtime));
      c.step(() => {
        c.runtime.line = 0;
        return ready(c.runtime);
      });
    },

    STOP(c) {
      c.step(() => printInLine(c.runtime, 'Break'));
      c.step(() => ready(c.runtime));
    },

    /** As STOP, but CONT runs the current statement. */
    BREAK(c) {
      const { runtime, state } = c;
      c.step(() => {
        continueAt(runtime, runtime.line, state.statement.value);
        return enter(runtime, 'STOP');
      });
    },

    BREAK_IN_INPUT(c) {
      const { runtime, state } = c;
      c.step(() => {
        selectScreen(runtime);
        runtime.strings.dropTemporaries();
        return c.traits.trapsBreakInInput
          ? runtime.code.statement(runtime.line, state.statement.value)
          : enter(runtime, 'BREAK');
      });
    },

    TRACE(c) {
      const { runtime } = c;
      const output = new StreamOutput(c, true);
      c.charge(c.costs.formatInteger);
      c.step(() => output.queueText(`[${runtime.program.numberOf(runtime.line)}]`));
      output.flush();
      c.step(() => runtime.code.statement(runtime.line, runtime.line + LINE_HEADER_LENGTH - 1));
    },
  },
};
