import { INDIRECTIONS_START, JUMPBLOCK_START } from '../../firmware/entries.ts';
import type { Firmware } from '../../firmware/firmware.ts';
import type { System } from '../../firmware/system.ts';
import type { Routine } from '../../firmware/trap-registry.ts';

/** The firmware entries that BASIC can call without the Z80, for as long as no program patches them. */
export class Shortcuts {
  private readonly system: System;
  private readonly byEntry = new Array<Routine | undefined>(INDIRECTIONS_START - JUMPBLOCK_START).fill(undefined);

  constructor({ system, traps }: Firmware) {
    this.system = system;
    for (const { name, address } of system.entries) {
      if (address < INDIRECTIONS_START) this.byEntry[address - JUMPBLOCK_START] = traps.findRoutine(name);
    }
  }

  /** Does the whole call on the CPU's registers; or, when the Z80 is needed, nothing, and returns false. */
  run(entry: number): boolean {
    if (entry < JUMPBLOCK_START || entry >= INDIRECTIONS_START) return false;
    const routine = this.byEntry[entry - JUMPBLOCK_START];
    if (routine === undefined || this.system.isIntercepted(entry) || routine.isHooked()) return false;
    routine.run();
    return true;
  }
}
