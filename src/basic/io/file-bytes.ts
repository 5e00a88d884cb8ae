// Calls of the cassette entries, which the disc ROM takes over, and what BASIC makes of their failures.
import { CARRY, ZERO } from '../../chips/z80/flags.ts';
import type { Z80 } from '../../chips/z80/z80.ts';
import { ENTRY } from '../../firmware/entries.ts';
import { ERROR, fail } from '../errors.ts';
import { breakIn } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';

export const END_OF_FILE = -1;

const NOT_OPEN = 0x0e;

/** What a cassette entry returned: A in the high byte, and the flags in the low. */
export type Outcome = number;

export const outcomeOf = (cpu: Z80): Outcome => cpu.af;
export const succeeded = (outcome: Outcome): boolean => (outcome & CARRY) !== 0;
/** ESC was pressed, or the disc ROM has already reported an error. */
export const wasBrokenInto = (outcome: Outcome): boolean => (outcome & (CARRY | ZERO)) === ZERO;
export const byteOf = (outcome: Outcome): number => outcome >> 8;

/** BASIC 1.0 treats it as a break. BASIC 1.1 has an error for it, with the cause in DERR. */
export function failFileCall(runtime: Runtime, outcome: Outcome): never {
  if (!runtime.traits.hasFileErrors) return runtime.jump(breakIn(runtime));
  runtime.state.discError.value = byteOf(outcome);
  return fail(ERROR.BROKEN_IN);
}

export function askCassette(runtime: Runtime, entry: number, read: (cpu: Z80) => Outcome = outcomeOf): Outcome {
  const outcome = runtime.ask(entry, read);
  return wasBrokenInto(outcome) ? failFileCall(runtime, outcome) : outcome;
}

export function readFileByte(runtime: Runtime): number {
  const outcome = runtime.ask(ENTRY.CAS_IN_CHAR, outcomeOf);
  if (succeeded(outcome)) return byteOf(outcome);
  if (runtime.traits.hasFileErrors) {
    if (wasBrokenInto(outcome)) failFileCall(runtime, outcome);
    if (byteOf(outcome) === NOT_OPEN) fail(ERROR.FILE_NOT_OPEN);
  }
  return END_OF_FILE;
}

export function writeFileByte(runtime: Runtime, byte: number): void {
  runtime.cpu.a = byte;
  const outcome = askCassette(runtime, ENTRY.CAS_OUT_CHAR);
  if (succeeded(outcome)) return;
  if (!runtime.traits.hasFileErrors) failFileCall(runtime, outcome);
  fail(ERROR.FILE_NOT_OPEN);
}
