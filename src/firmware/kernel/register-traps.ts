import type { System, Traps } from '../system.ts';

/** The time of four pushes, or of four pops, less that of the trap itself. */
const [PUSH_TIME, POP_TIME] = [14, 10];

/** For Z80 code that must hand its caller's registers back. */
export function registerTraps({ cpu }: System): Traps {
  function popAllButAf(): number {
    [cpu.hl, cpu.de, cpu.bc] = [cpu.pop(), cpu.pop(), cpu.pop()];
    cpu.clock += POP_TIME;
    return cpu.pop();
  }

  return {
    PUSH_REGISTERS: () => {
      for (const word of [cpu.af, cpu.bc, cpu.de, cpu.hl]) cpu.push(word);
      cpu.clock += PUSH_TIME;
    },
    POP_REGISTERS: () => {
      cpu.af = popAllButAf();
    },
    POP_ALL_BUT_AF: () => {
      popAllButAf();
    },
  };
}
