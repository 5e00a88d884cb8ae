// ESC pauses a program, and a second ESC breaks into it.
import { ENTRY } from '../../firmware/entries.ts';
import type { Family } from '../compiler/family.ts';
import { armBreak, BREAK_MARK, compilePause, NO_KEY, readKey } from '../io/escape.ts';
import { CALLER } from '../runtime/frames.ts';
import { enter } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { finishEvent } from './events.ts';
import { pushGosub } from './flow.ts';

export function allowBreak(runtime: Runtime, isAllowed: boolean): void {
  runtime.state.allowsBreak.value = isAllowed ? 0xff : 0;
  runtime.call(ENTRY.KM_DISARM_BREAK);
  armBreak(runtime);
}

export const BREAKS: Family = {
  statements: {
    'ON BREAK GOSUB'(c, { target }) {
      const line = c.lineOf(target);
      c.step(() => {
        c.state.breakHandler.value = line() - 1;
        allowBreak(c.runtime, true);
      });
    },
  },

  commands: {
    'ON BREAK CONT': (c) => c.step(() => allowBreak(c.runtime, false)),

    'ON BREAK STOP'(c) {
      c.step(() => {
        c.state.breakHandler.value = 0;
        allowBreak(c.runtime, true);
      });
    },
  },

  routines: {
    /** The break event: what was typed before the ESC is thrown away. */
    ESCAPE(c) {
      const { runtime, ram, state } = c;
      const { code, view } = runtime;
      const finish = (): void => finishEvent(runtime, state.breakEvent.value, ram[state.breakReturn]);
      const flush: Step = c.step(() => {
        const key = readKey(runtime);
        return key === NO_KEY || key === BREAK_MARK ? undefined : flush;
      });
      compilePause(c, () => secondEscape);
      c.step(() => {
        finish();
        armBreak(runtime);
        return code.statement(runtime.line, state.statement.value);
      });
      const secondEscape = c.step(() => {
        if (state.breakHandler.value === 0 || runtime.line === 0) {
          finish();
          return enter(runtime, 'BREAK');
        }
        runtime.call(ENTRY.SOUND_CONTINUE);
        pushGosub(runtime, CALLER.BREAK, state.breakReturn, runtime.line);
        view.setUint16(state.breakReturn + 1, state.statement.value, true);
        return code.line(state.breakHandler.value + 1);
      });
    },

    BREAK_RETURN(c) {
      const { runtime, ram, state } = c;
      c.step(() => {
        finishEvent(runtime, state.breakEvent.value, ram[state.breakReturn]);
        armBreak(runtime);
        return runtime.code.statement(runtime.line, runtime.view.getUint16(state.breakReturn + 1, true));
      });
    },
  },
};
