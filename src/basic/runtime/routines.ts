// The ways into BASIC's own routines.
import type { Runtime } from './runtime.ts';
import type { Step } from './step.ts';

/** The first step of one of BASIC's routines, for a step to return. */
export function enter(runtime: Runtime, routine: string): Step {
  runtime.leaveFastLoop();
  return runtime.code.routine(routine);
}

export const ready = (runtime: Runtime): Step => enter(runtime, 'READY');

/** After ESC in the editor. In BASIC 1.1 the statement starts again, and meets the break event on its way in. */
export function breakIn(runtime: Runtime): Step {
  return enter(runtime, 'BREAK_IN_INPUT');
}
