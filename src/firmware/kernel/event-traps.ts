import { CARRY } from '../../chips/z80/flags.ts';
import type { System, Traps } from '../system.ts';
import { KERNEL_COSTS } from './costs.ts';
import { ASYNCHRONOUS, EVENT, type Events, EXPRESS, NEAR_ADDRESS } from './events.ts';
import { LISTED_EVENT, type Timers } from './timers.ts';

/** The branches of KL EVENT in roms/os/events.asm. */
const [NOTHING_TO_RUN, RUN_ONCE, RUN_EACH_KICK] = [0, 1, 2];

/** The entries for events, timers and the clock. */
export function eventTraps(system: System, events: Events, timers: Timers): Traps {
  const { cpu, memory } = system;
  const cost = KERNEL_COSTS[system.edition];

  function kick(block: number): number {
    if (!events.countKick(block)) return NOTHING_TO_RUN;
    const eventClass = events.field(block, EVENT.class);
    if (eventClass & ASYNCHRONOUS) {
      const inInterruptPath = (cpu.altAf & CARRY) !== 0;
      if (!inInterruptPath) return RUN_EACH_KICK;
      if (eventClass & EXPRESS) {
        events.countServed(block);
        return RUN_ONCE;
      }
    }
    events.enqueue(block);
    system.charge(eventClass & ASYNCHRONOUS ? cost.enqueue : cost.enqueueSynchronous);
    return NOTHING_TO_RUN;
  }

  function newListedEvent(): void {
    events.initialise(cpu.hl + LISTED_EVENT, cpu.b, cpu.de, cpu.c);
    system.charge(cost.initialiseEvent);
  }

  return {
    KL_NEW_FRAME_FLY: () => {
      newListedEvent();
      timers.addFrameFly(cpu.hl);
      system.charge(cost.list);
    },
    KL_ADD_FRAME_FLY: () => {
      timers.addFrameFly(cpu.hl);
      system.charge(cost.list);
    },
    KL_DEL_FRAME_FLY: () => {
      system.setCarry(timers.deleteFrameFly(cpu.hl));
      system.charge(cost.list);
    },
    KL_NEW_FAST_TICKER: () => {
      newListedEvent();
      timers.addFastTicker(cpu.hl);
      system.charge(cost.list);
    },
    KL_ADD_FAST_TICKER: () => {
      timers.addFastTicker(cpu.hl);
      system.charge(cost.list);
    },
    KL_DEL_FAST_TICKER: () => {
      system.setCarry(timers.deleteFastTicker(cpu.hl));
      system.charge(cost.list);
    },
    KL_ADD_TICKER: () => {
      timers.addTicker(cpu.hl, cpu.de, cpu.bc);
      system.charge(cost.list + cost.initialiseEvent);
    },
    KL_DEL_TICKER: () => {
      const count = timers.deleteTicker(cpu.hl);
      system.setCarry(count !== undefined);
      cpu.de = count ?? cpu.de;
      system.charge(cost.list);
    },
    KL_INIT_EVENT: () => {
      events.initialise(cpu.hl, cpu.b, cpu.de, cpu.c);
      cpu.hl += EVENT.size;
      system.charge(cost.initialiseEvent);
    },
    KL_EVENT: () => {
      system.branch(kick(cpu.hl));
      system.charge(cost.kick);
    },
    KL_KICK_SERVED: () => system.setCarry(events.countServed(cpu.hl)),
    // A near routine goes into HL, with carry. Both kinds are told where their block is, to find fields of their own.
    KL_EVENT_ROUTINE: () => {
      const near = (events.field(cpu.hl, EVENT.class) & NEAR_ADDRESS) !== 0;
      cpu.hl += EVENT.routine;
      if (near) {
        cpu.de = cpu.hl + 1;
        cpu.hl = memory.peekWord(cpu.hl);
      }
      system.setCarry(near);
      system.charge(cost.callEvent);
    },
    KL_SYNC_RESET: () => events.resetSynchronous(),
    KL_DEL_SYNCHRONOUS: () => {
      events.deleteSynchronous(cpu.hl);
      system.charge(cost.list);
    },
    KL_NEXT_SYNC: () => {
      cpu.a = events.priority;
      const block = events.nextSynchronous();
      if (block !== 0) cpu.hl = block;
      system.setCarry(block !== 0);
      system.charge(block === 0 ? cost.short : cost.enqueueSynchronous);
    },
    KL_DONE_SYNC: () => {
      events.doneSynchronous(cpu.hl, cpu.a);
      system.charge(cost.short);
    },
    KL_EVENT_DISABLE: () => events.disable(),
    KL_EVENT_ENABLE: () => events.enable(),
    KL_DISARM_EVENT: () => events.disarm(cpu.hl),
    KL_TIME_PLEASE: () => {
      const { time } = timers;
      cpu.hl = time & 0xffff;
      cpu.de = time >>> 16;
      system.charge(cost.short);
    },
    KL_TIME_SET: () => {
      timers.time = cpu.de * 0x10000 + cpu.hl;
      system.charge(cost.short);
    },
  };
}
