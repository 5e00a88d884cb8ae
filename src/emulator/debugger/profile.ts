// Where the time goes, by routine.
import { FRAME_MICROSECONDS } from '../../machine/cpc.ts';
import type { Emulator } from '../emulator.ts';
import { checkpointOf, replay } from './history.ts';

export interface RoutineTime {
  /** Where it was called. 'main' is the code that was already running, and 'halt' is the wait for an interrupt. */
  readonly routine: number | 'main' | 'halt';
  /** For one frame, on average. */
  calls: number;
  ownMicroseconds: number;
  /** With the routines that it calls, and the interrupts that come while it runs. */
  totalMicroseconds: number;
}

const LONGEST_PUSH = 2;
const DEEPEST_STACK = 256;

/** Times the frames that come next, on a copy of the machine. The dearest routine is first. */
export function profile(emulator: Emulator, frames: number): RoutineTime[] {
  const times = new Map<RoutineTime['routine'], RoutineTime>();
  const timeOf = (routine: RoutineTime['routine']): RoutineTime => {
    const time = times.get(routine) ?? { routine, calls: 0, ownMicroseconds: 0, totalMicroseconds: 0 };
    times.set(routine, time);
    return time;
  };
  const checkpoint = checkpointOf(emulator);
  replay(emulator, checkpoint, checkpoint.time + frames * FRAME_MICROSECONDS, ({ cpc }) => {
    const { cpu } = cpc;
    const stack = [{ time: timeOf('main'), sp: Infinity }];
    let [start, pc, sp, wasHalted] = [0, 0, 0, false];
    return {
      before() {
        [start, pc, sp, wasHalted] = [cpc.now, cpu.pc, cpu.sp, cpu.halted];
      },
      after() {
        const share = (cpc.now - start) / frames;
        const running = stack.map(({ time }) => time);
        if (wasHalted && cpu.halted) running.push(timeOf('halt'));
        running[running.length - 1].ownMicroseconds += share;
        for (const time of new Set(running)) time.totalMicroseconds += share;
        // A routine is over once its return address has left the stack, whether by RET or by POP.
        while (stack[stack.length - 1].sp < cpu.sp) stack.pop();
        // Only a call, a restart or an interrupt both pushes a word and jumps.
        const hasJumped = cpu.pc <= pc || cpu.pc > pc + LONGEST_PUSH;
        if (cpu.sp !== sp - 2 || !hasJumped || stack.length === DEEPEST_STACK) return;
        stack.push({ time: timeOf(cpu.pc), sp: cpu.sp });
        timeOf(cpu.pc).calls += 1 / frames;
      },
    };
  });
  return [...times.values()].sort((a, b) => b.ownMicroseconds - a.ownMicroseconds);
}
