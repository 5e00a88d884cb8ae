// Runs a machine until something has happened, for scripts and tests.
import { LOWER_ROM_OFF } from '../chips/gate-array/gate-array.ts';
import { type Cpc, FRAME_MICROSECONDS } from '../machine/cpc.ts';
import { ROM_SIZE } from '../machine/rom-set.ts';
import type { Emulator } from './emulator.ts';

/** The run ends as soon as any of these holds. */
export interface Goal {
  /** The Z80 is about to run the instruction at one of these. They count while keys are being typed too. */
  readonly addresses?: readonly number[];
  /** Asked after each frame, once all the keys are typed. */
  readonly isMet?: () => boolean;
  /** Called once, when the last key is up, or when the run ends before that. */
  readonly onTyped?: () => void;
}

/** `stopped` is for any other cause: see the emulator's `stopped`. */
export type Outcome = 'address' | 'met' | 'time' | 'stopped';

/** The restarts are the same in the lower ROM and in the RAM under it. */
const END_OF_RESTARTS = 0x40;

/** The firmware runs at the same addresses as programs do, in its ROMs, and is not what anyone is waiting for. */
function isInFirmware({ cpu: { pc }, gateArray, memory }: Cpc): boolean {
  if (pc < END_OF_RESTARTS) return false;
  return pc < ROM_SIZE ? (gateArray.configuration & LOWER_ROM_OFF) === 0 : memory.hasTrapsAt(pc);
}

export const isAt = (cpc: Cpc, address: number): boolean => cpc.cpu.pc === address && !isInFirmware(cpc);

/** Types what is queued, and then runs for no more than `seconds`. It runs on from an address at which it stands. */
export function runUntil(emulator: Emulator, seconds: number, { addresses = [], isMet, onTyped }: Goal): Outcome {
  const { cpc } = emulator;
  let end: number | undefined;
  function run(): Outcome {
    for (;;) {
      if (end === undefined && !emulator.typing) {
        end = cpc.now + seconds * 1e6 - FRAME_MICROSECONDS / 2;
        onTyped?.();
      }
      if (end !== undefined && isMet?.()) return 'met';
      if (end !== undefined && cpc.now >= end) return 'time';
      if (emulator.runFrame()) continue;
      if (cpc.stopped?.kind !== 'z80-breakpoint') return 'stopped';
      cpc.stopped = undefined;
      if (addresses.some((address) => isAt(cpc, address))) return 'address';
    }
  }
  const added = addresses.filter((address) => !cpc.breakpoints.has(address));
  for (const address of added) cpc.breakpoints.add(address);
  const outcome = run();
  for (const address of added) cpc.breakpoints.delete(address);
  if (end === undefined) onTyped?.();
  return outcome;
}

/** Returns a test of whether the screen shows the text. It may run on from the end of one row to the next. */
export function screenShows(emulator: Emulator, text: string): () => boolean {
  const wanted = text.normalize();
  return () => {
    const rows = emulator.screenText();
    const width = Math.max(...rows.map((row) => row.length));
    return (
      rows.join('\n').includes(wanted) ||
      rows
        .map((row) => row.padEnd(width))
        .join('')
        .includes(wanted)
    );
  };
}
