import type { MachinePack } from '../machine-pack/machine-pack.ts';
import type { System, Traps } from '../system.ts';
import { follow } from './chains.ts';
import { KERNEL_COSTS } from './costs.ts';
import type { Events } from './events.ts';
import { TICKER, type Timers } from './timers.ts';
import { KERNEL_VARIABLES, PENDING } from './variables.ts';

const INTERRUPTS_A_TICKER = 6;
/** The branches of KL NEXT PENDING in roms/os/events.asm. */
const [SERVE_EVENT, SERVE_TICKERS, ALL_SERVED] = [0, 1, 2];

interface Parts {
  readonly events: Events;
  readonly timers: Timers;
  readonly machine: MachinePack;
  readonly sound: { interrupt(): void };
}

/** The steps of the interrupt path, between which roms/os/events.asm calls event routines. */
export function interruptTraps(system: System, { events, timers, machine, sound }: Parts): Traps {
  const { cpu, memory } = system;
  const { frameFlyList, tickerList, tickerDivider, pendingWork } = KERNEL_VARIABLES[system.edition];
  const cost = KERNEL_COSTS[system.edition];
  const chargeTicker = (): void => system.charge(cost.eachTicker);

  return {
    KL_TICK: () => {
      timers.advanceTime();
      cpu.hl = machine.inFlyback ? follow(memory, frameFlyList) : 0;
      system.setZero(cpu.h === 0);
      system.charge(cost.tick);
    },
    KL_COUNT_TICK: () => {
      sound.interrupt();
      const left = (memory.peek(tickerDivider) - 1) & 0xff;
      memory.write(tickerDivider, left === 0 ? INTERRUPTS_A_TICKER : left);
      system.setZero(left === 0);
    },
    KL_TICKERS_DUE: () => {
      if (follow(memory, tickerList) !== 0) memory.write(pendingWork, memory.peek(pendingWork) | PENDING.TICKERS_DUE);
      system.charge(cost.tickersDue);
    },
    KL_NEXT_PENDING: () => {
      const tickersDue = memory.peek(pendingWork) & PENDING.TICKERS_DUE;
      cpu.hl = events.takePending();
      if (cpu.hl !== 0) {
        memory.write(pendingWork, PENDING.BEING_SERVED | tickersDue);
        system.branch(SERVE_EVENT);
      } else if (tickersDue) {
        memory.write(pendingWork, PENDING.BEING_SERVED);
        cpu.hl = memory.peekWord(tickerList);
        system.branch(SERVE_TICKERS);
      } else {
        memory.write(pendingWork, 0);
        system.branch(ALL_SERVED);
      }
      system.charge(cost.nextPending);
    },
    // From the ticker at HL: carry, with the event to kick in HL and the ticker to go on from in DE.
    KL_NEXT_TICKER: () => {
      const block = timers.countDownTickers(cpu.hl, chargeTicker);
      system.setCarry(block !== 0);
      cpu.de = memory.peekWord(block);
      cpu.hl = block + TICKER.event;
      if (block !== 0) system.charge(cost.tickerExpiry);
    },
  };
}
