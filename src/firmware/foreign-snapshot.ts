import type { Cpc } from '../machine/cpc.ts';
import { EDITION_OF_MODEL } from './editions.ts';
import { ENTRY, entriesOf } from './entries.ts';

/** In Amstrad's MC WAIT FLYBACK, the loop lies between these offsets, with BC and AF on the stack. */
const FLYBACK_LOOP_START = 2;
const FLYBACK_LOOP_END = 9;

/**
 * For a snapshot taken inside Amstrad's lower ROM. Emulators stop between frames, when many games are waiting for
 * the flyback: such a wait is started again in our ROM. Returns whether it was.
 */
export function resumeInFreeRom({ cpu, memory, model }: Cpc): boolean {
  const routine =
    entriesOf(EDITION_OF_MODEL[model.name]).find(({ address }) => address === ENTRY.MC_WAIT_FLYBACK)?.routine ?? 0;
  if (!memory.lowerRomEnabled || cpu.pc < routine + FLYBACK_LOOP_START || cpu.pc > routine + FLYBACK_LOOP_END) {
    return false;
  }
  cpu.bc = cpu.pop();
  cpu.af = cpu.pop();
  cpu.pc = routine;
  return true;
}
