// The ways of resetting BASIC. Each is safe to run twice, because a step that calls the firmware may be run again.

import { DEGREES_ADDRESS, POWER_ON_SEED, SEED_ADDRESS } from '../../firmware/maths/random.ts';
import type { Family } from '../compiler/family.ts';
import { abandonFiles } from '../io/buffers.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { LETTERS } from '../runtime/variables.ts';
import { resetEvents } from './events.ts';
import { addTable } from './himem.ts';
import { NEW_LINE, selectScreen } from './messages.ts';

const WORKSPACE_START = 0xac00;
const TOKEN_BUFFER_SIZE = 0x12f;
const LEAST_MEMORY = 0x400;
export const DEFAULT_ZONE = 13;
const DEFAULT_WIDTH = 132;
const FIRST_USER_SYMBOL = 240;
/** BASIC 1.0 has nine hooks of three bytes, which start as RETs. The first is called on the way to Ready. */
export const HOOKS = { start: 0xac01, end: 0xac1c, RET: 0xc9 } as const;

/** `low` and `high` are the first and last bytes that the background ROMs have left. Gives whether they are enough. */
export function setMemory({ state }: Runtime, low: number, high: number): boolean {
  if (high >= WORKSPACE_START) return false;
  state.himem.value = state.topOfMemory.value = state.stringsTop.value = high;
  state.tokenBuffer.value = low;
  state.beforeProgram.value = low + TOKEN_BUFFER_SIZE;
  state.bufferFlags.value = 0;
  return high - low >= TOKEN_BUFFER_SIZE + LEAST_MEMORY;
}

export function startUp(runtime: Runtime, low: number, high: number): Step {
  const { ram, view, state, edition } = runtime;
  if (!setMemory(runtime, low, high)) return runtime.code.routine('RESTART');
  state.dropsSpaces.value = state.error.value = state.discError.value = state.errorLine.value = state.line.value = 0;
  state.allowsBreak.value = 0;
  // RAM holds whatever the last program left, and every step looks at these.
  runtime.stack.clear();
  runtime.strings.clear();
  if (runtime.traits.preparesFiles) state.printerColumn.value = state.fileColumn.value = 1;
  state.width.value = DEFAULT_WIDTH;
  view.setUint32(SEED_ADDRESS[edition], POWER_ON_SEED, true);
  if (runtime.traits.hasHooks) ram.fill(HOOKS.RET, HOOKS.start, HOOKS.end);
  return runtime.code.routine('START_UP');
}

/** Forgets every variable, array and string, and DEFINT. */
export function clearVariables({ strings, variables, program }: Runtime): void {
  strings.clear();
  variables.clear();
  variables.setDefaultType(0, LETTERS - 1, 'real');
  program.forgetVariableOffsets();
}

/** Forgets all that points into the program, as a change to it must: handlers, loops, functions, timers and CONT. */
export function resetExecution(runtime: Runtime): void {
  const { state } = runtime;
  state.isInErrorHandler.value = state.errorHandler.value = state.continueStatement.value = 0;
  state.dataPointer.value = state.beforeProgram.value;
  runtime.stack.clear();
  resetEvents(runtime);
  runtime.variables.forgetFunctions();
  if (runtime.traits.resetsMoreOnRun) runtime.program.forgetVariableOffsets();
}

/** What CLEAR and RUN do. */
export function resetForRun(runtime: Runtime): void {
  runtime.once(() => {
    clearVariables(runtime);
    return 0;
  });
  abandonFiles(runtime);
  runtime.ram[DEGREES_ADDRESS[runtime.edition]] = 0;
  selectScreen(runtime);
  resetExecution(runtime);
}

/** Empties the program, as LOAD does first, but leaves the files open. */
export function forgetProgram(runtime: Runtime): void {
  const { state } = runtime;
  state.isTracing.value = state.isAuto.value = 0;
  state.zone.value = DEFAULT_ZONE;
  runtime.program.clear();
  runtime.program.timesReplaced++;
  clearVariables(runtime);
}

/** Zeroes all of BASIC's memory, which is how a protected program keeps its secret. */
export function wipeProgram(runtime: Runtime): void {
  const { state, ram, memory, costs } = runtime;
  memory.beforeDirectWrite();
  ram.fill(0, state.tokenBuffer.value, state.himem.value + 1);
  runtime.charge((state.himem.value - state.tokenBuffer.value) * costs.copyByte);
  state.isProtected.value = 0;
  forgetProgram(runtime);
}

export function newProgram(runtime: Runtime): void {
  runtime.once(() => {
    wipeProgram(runtime);
    return 0;
  });
  resetForRun(runtime);
}

export const RESETS: Family = {
  commands: {
    CLEAR(c) {
      c.step(() => resetForRun(c.runtime));
    },

    NEW(c) {
      c.requireEnd();
      c.step(() => {
        c.runtime.leaveFastLoop();
        return c.runtime.code.routine('NEW');
      });
    },
  },

  routines: {
    NEW(c) {
      c.step(() => newProgram(c.runtime));
      c.step(() => c.runtime.code.routine('READY'));
    },

    START_UP(c) {
      const { runtime } = c;
      c.step(() => {
        selectScreen(runtime);
        runtime.print(` BASIC ${c.version}${NEW_LINE}${NEW_LINE}`);
      });
      c.step(() => newProgram(runtime));
      addTable(c, () => FIRST_USER_SYMBOL);
      c.step(() => runtime.code.routine('READY'));
    },

    RESTART(c) {
      c.step(() => c.runtime.call(0));
    },
  },
};
