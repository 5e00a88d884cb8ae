import { INDIRECTIONS_START, JUMPBLOCK_START } from '../../firmware/entries.ts';
import type { Firmware } from '../../firmware/firmware.ts';
import { eventTraps } from '../../firmware/kernel/event-traps.ts';
import { keyTraps } from '../../firmware/keys/key-traps.ts';
import { soundTraps } from '../../firmware/sound/sound-traps.ts';
import type { System } from '../../firmware/system.ts';

/** Does the whole of a firmware call on the CPU's registers; or, when the Z80 is needed, nothing, and returns false. */
type Shortcut = () => boolean;

/** Entries that programs reach in tight loops, and whose routine is a single trap that never waits. */
const SINGLE_TRAPS = [
  'KM_READ_CHAR',
  'KM_TEST_KEY',
  'KM_GET_JOYSTICK',
  'SOUND_QUEUE',
  'SOUND_CHECK',
  'KL_TIME_PLEASE',
  'KL_NEXT_SYNC',
  'KL_DONE_SYNC',
  'KL_EVENT_DISABLE',
  'KL_EVENT_ENABLE',
];

/** The firmware entries that BASIC can call without the Z80, for as long as no program patches them. */
export class Shortcuts {
  private readonly system: System;
  private readonly byEntry = new Array<Shortcut | undefined>(INDIRECTIONS_START - JUMPBLOCK_START).fill(undefined);

  constructor({ system, display, keys, sound, events, timers }: Firmware) {
    this.system = system;
    const traps = { ...keyTraps(system, keys), ...soundTraps(system, sound), ...eventTraps(system, events, timers) };
    const shortcuts = { ...display.shortcuts };
    for (const name of SINGLE_TRAPS) {
      const trap = traps[name];
      shortcuts[name] = () => {
        trap();
        return true;
      };
    }
    for (const { name, address } of system.entries) {
      if (address < INDIRECTIONS_START) this.byEntry[address - JUMPBLOCK_START] = shortcuts[name];
    }
  }

  run(entry: number): boolean {
    if (entry < JUMPBLOCK_START || entry >= INDIRECTIONS_START) return false;
    const shortcut = this.byEntry[entry - JUMPBLOCK_START];
    return shortcut !== undefined && !this.system.isIntercepted(entry) && shortcut();
  }
}
