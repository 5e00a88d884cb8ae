// Puts machine code into a CPC that is at BASIC's prompt, and runs it.
import type { Block } from '../assembler/program.ts';
import { LOWER_ROM_OFF, UPPER_ROM_OFF } from '../chips/gate-array/gate-array.ts';
import { hex } from '../common/numbers.ts';
import { NEEDS_AMSTRAD_ROMS } from '../firmware/dispatcher.ts';
import type { Cpc } from '../machine/cpc.ts';
import { PORT } from '../machine/port-addresses.ts';
import type { Emulator } from './emulator.ts';

export interface MachineCode {
  readonly blocks: readonly Block[];
  readonly entry: number;
}

const SCREEN_MODE = 0x03;
const CONFIGURE = 0x80;
const ROMS_OFF = LOWER_ROM_OFF | UPPER_ROM_OFF;
/** Where a routine that the host calls returns to. It is the last byte of the screen, where no code can start. */
const RETURN_ADDRESS = 0xffff;
/** The firmware has interrupts off for far less than this. */
const LONGEST_WAIT = 100_000;
const SECONDS_TO_REACH_ENTRY = 2;

export function storeCode(cpc: Cpc, blocks: readonly Block[]): void {
  for (const { address, bytes } of blocks)
    for (const [at, byte] of bytes.entries()) cpc.memory.write(address + at, byte);
}

/** Runs until the Z80 is at this address with RAM there, or the time is up. Other breakpoints are passed over. */
function runTo(emulator: Emulator, address: number, seconds: number): boolean {
  const { cpc } = emulator;
  const isThere = (): boolean => cpc.cpu.pc === address && (cpc.gateArray.configuration & ROMS_OFF) === ROMS_OFF;
  const wasBreakpoint = cpc.breakpoints.has(address);
  cpc.breakpoints.add(address);
  for (const end = cpc.now + seconds * 1e6; !isThere() && cpc.now < end; ) {
    if (!emulator.runFrame() && cpc.stopped?.kind === NEEDS_AMSTRAD_ROMS) break;
  }
  if (!wasBreakpoint) cpc.breakpoints.delete(address);
  if (!wasBreakpoint && isThere()) cpc.stopped = undefined;
  return isThere();
}

/**
 * Leaves the Z80 at the code's first instruction. A CALL is typed, so that a program that returns comes back to the
 * prompt. The code is stored only once BASIC has got there, so that the typing cannot disturb it, wherever it lies.
 */
export function startCode(emulator: Emulator, { blocks, entry }: MachineCode): void {
  emulator.type(`CALL &${hex(entry, 4)}\n`);
  runTo(emulator, entry, SECONDS_TO_REACH_ENTRY);
  emulator.cancelTyping();
  storeCode(emulator.cpc, blocks);
}

/**
 * Calls a routine with interrupts off, so that its time is its own, and then puts the Z80 back where it was. `prepare`
 * sets its registers, and `finish` reads them once it has returned. Gives undefined if it does not return in time.
 */
export function callRoutine<Result>(
  emulator: Emulator,
  address: number,
  seconds: number,
  prepare: () => void,
  finish: (microseconds: number) => Result,
): Result | undefined {
  const { cpc } = emulator;
  const { cpu } = cpc;
  // While interrupts are on, the firmware can be called, and keeps the Gate Array's setting in the second BC.
  for (const end = cpc.now + LONGEST_WAIT; !cpu.iff1 && cpc.now < end; ) emulator.step();
  const before = cpu.save();
  const roms = cpc.gateArray.configuration & ROMS_OFF;
  switchRoms(cpc, ROMS_OFF);
  cpu.iff1 = cpu.iff2 = cpu.halted = false;
  cpu.pc = address;
  prepare();
  cpu.push(RETURN_ADDRESS);
  const start = cpc.now;
  if (!runTo(emulator, RETURN_ADDRESS, seconds)) return undefined;
  const result = finish(cpc.now - start);
  cpu.restore({ ...before, altBc: cpu.altBc, clock: cpu.clock, interruptRequested: cpu.interruptRequested });
  switchRoms(cpc, roms);
  return result;
}

/** Keeps the screen mode, which shares a register with the ROMs' switches. */
function switchRoms(cpc: Cpc, roms: number): void {
  cpc.cpu.altBc = (cpc.cpu.altBc & ~ROMS_OFF) | roms;
  cpc.output(PORT.GATE_ARRAY, CONFIGURE | roms | (cpc.gateArray.configuration & SCREEN_MODE));
}
