// AFTER, EVERY and ON SQ are synchronous events of the kernel, which BASIC serves between statements.
import { CARRY } from '../../chips/z80/flags.ts';
import { signedWord } from '../../common/numbers.ts';
import { ENTRY } from '../../firmware/entries.ts';
import { EVENT } from '../../firmware/kernel/events.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { integerValue } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import type { StatementOf } from '../grammar/tree.ts';
import { armBreak, EVENT_ROUTINES, THIS_ROM } from '../io/escape.ts';
import { CALLER } from '../runtime/frames.ts';
import { MAX_INTEGER } from '../runtime/integers.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { pushGosub } from './flow.ts';

const TIMERS = 4;
const TIMER_SIZE = 18;
const TICKER_SIZE = 6;
const CHANNELS = [1, 2, 4];
const SOUND_EVENT_SIZE = 12;
const SOUND_CLASS = 0x08;
const LOWEST_TIMER_CLASS = 0x02;
/**
 * Behind the kernel's part of a block: the priority and statement that it interrupted, and the byte before its line.
 */
const [INTERRUPTED, SUBROUTINE] = [EVENT.size, EVENT.size + 3];

export function resetEvents(runtime: Runtime): void {
  const { cpu, state } = runtime;
  const { events } = runtime;
  const routine = EVENT_ROUTINES[runtime.edition].subroutine;
  runtime.call(ENTRY.SOUND_RESET);
  for (let timer = 0; timer < TIMERS; timer++) {
    cpu.hl = state.timers + timer * TIMER_SIZE;
    runtime.call(ENTRY.KL_DEL_TICKER);
  }
  runtime.call(ENTRY.KM_DISARM_BREAK);
  runtime.call(ENTRY.KL_SYNC_RESET);
  state.breakHandler.value = 0;
  armBreak(runtime);
  for (let timer = 0; timer < TIMERS; timer++) {
    events.initialise(state.timers + timer * TIMER_SIZE + TICKER_SIZE, LOWEST_TIMER_CLASS << timer, routine, THIS_ROM);
  }
  for (let channel = 0; channel < CHANNELS.length; channel++) {
    events.initialise(state.soundEvents + channel * SOUND_EVENT_SIZE, SOUND_CLASS, routine, THIS_ROM);
  }
}

export function finishEvent(runtime: Runtime, block: number, priority: number): void {
  runtime.cpu.hl = block;
  runtime.cpu.a = priority;
  runtime.call(ENTRY.KL_DONE_SYNC);
}

function compileTimer(c: Compiler, { kind, delay, timer, target }: StatementOf<'AFTER'>): void {
  const { runtime, cpu, state } = c;
  const ticks = c.integer(delay, 0, MAX_INTEGER);
  const number = timer ? c.integer(timer, 0, TIMERS - 1) : () => 0;
  const line = c.lineOf(target);
  c.charge(c.costs.event);
  c.step(() => {
    const count = ticks();
    const block = state.timers + number() * TIMER_SIZE;
    runtime.view.setUint16(block + TICKER_SIZE + SUBROUTINE, line() - 1, true);
    cpu.hl = block;
    cpu.de = count;
    cpu.bc = kind === 'EVERY' ? count : 0;
    runtime.call(ENTRY.KL_ADD_TICKER);
  });
}

export const EVENTS: Family = {
  statements: {
    AFTER: compileTimer,
    EVERY: compileTimer,

    'ON SQ'(c, { channel, target }) {
      const { runtime, cpu, state } = c;
      const channelBit = c.byte(channel);
      const line = c.lineOf(target);
      c.charge(c.costs.event);
      c.step(() => {
        const bit = channelBit();
        if (!CHANNELS.includes(bit)) fail(ERROR.IMPROPER_ARGUMENT);
        const block = state.soundEvents + CHANNELS.indexOf(bit) * SOUND_EVENT_SIZE;
        runtime.view.setUint16(block + SUBROUTINE, line() - 1, true);
        cpu.a = bit;
        cpu.hl = block;
        runtime.call(ENTRY.SOUND_ARM_EVENT);
      });
    },
  },

  commands: {
    DI: (c) => c.step(() => c.runtime.call(ENTRY.KL_EVENT_DISABLE)),
    EI: (c) => c.step(() => c.runtime.call(ENTRY.KL_EVENT_ENABLE)),
  },

  functions: {
    REMAIN(c, { args }) {
      const { runtime, cpu, state } = c;
      const number = c.integer(args[0], 0, TIMERS - 1);
      return integerValue(() => {
        cpu.hl = state.timers + number() * TIMER_SIZE;
        return runtime.ask(ENTRY.KL_DEL_TICKER, ({ f, de }) => (f & CARRY ? signedWord(de) : 0));
      });
    },
  },

  routines: {
    /** Serves the most urgent event, and goes back to the statement, where any other is noticed. */
    EVENTS(c) {
      const { runtime, cpu, ram, state } = c;
      const { view, code, memory } = runtime;
      const { subroutine, escape: escapeRoutine } = EVENT_ROUTINES[runtime.edition];
      const [block, priority] = [c.local(), c.local()];
      const routineOf = (): number =>
        memory.peek(block.value + EVENT.rom) === THIS_ROM ? memory.peekWord(block.value + EVENT.routine) : 0;
      c.charge(c.costs.event);
      c.step(() => {
        const isFound = runtime.ask(ENTRY.KL_NEXT_SYNC, ({ f, hl, a }) => {
          block.value = hl;
          priority.value = a;
          return f & CARRY;
        });
        if (!isFound) return code.statement(runtime.line, state.statement.value);
        if (routineOf() === escapeRoutine) {
          state.breakEvent.value = block.value;
          ram[state.breakReturn] = priority.value;
          return code.routine('ESCAPE');
        }
        if (routineOf() !== subroutine || runtime.line === 0) return undefined;
        pushGosub(runtime, CALLER.EVENT, block.value + INTERRUPTED, runtime.line);
        ram[block.value + INTERRUPTED] = priority.value;
        view.setUint16(block.value + INTERRUPTED + 1, state.statement.value, true);
        return code.line(view.getUint16(block.value + SUBROUTINE, true) + 1);
      });
      c.step(() => {
        cpu.hl = block.value;
        runtime.call(ENTRY.KL_DO_SYNC);
        finishEvent(runtime, block.value, priority.value);
        return code.statement(runtime.line, state.statement.value);
      });
    },

    EVENT_RETURN(c) {
      const { runtime, ram, state } = c;
      c.step(() => {
        const interrupted = state.routineArgument.value;
        finishEvent(runtime, interrupted - INTERRUPTED, ram[interrupted]);
        return runtime.code.statement(runtime.line, runtime.view.getUint16(interrupted + 1, true));
      });
    },
  },
};
