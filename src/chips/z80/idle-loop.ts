/**
 * Skips the rounds of a loop that only waits: for an interrupt to change a byte, or for VSYNC. Such a loop writes
 * nothing but A and the flags, so once two rounds leave those the same, all rounds will until the deadline.
 * The clock, R and every register end as if each round had run.
 */
import type { Z80 } from './z80.ts';

export const LONGEST_IDLE_LOOP = 12;

const IN_A_C = 0x78;
const NOT_IDLE = -1;

/** The length of each opcode that changes at most A and the flags, or else 0. */
const HARMLESS_LENGTHS = new Uint8Array(256).fill(1, 0x78, 0xc0);
for (const opcode of [0x00, 0x07, 0x0a, 0x0f, 0x17, 0x1a, 0x1f, 0x2f, 0x3c, 0x3d]) HARMLESS_LENGTHS[opcode] = 1;
for (const opcode of [0x3e, 0xc6, 0xd6, 0xe6, 0xee, 0xf6, 0xfe]) HARMLESS_LENGTHS[opcode] = 2;
HARMLESS_LENGTHS[0x3a] = 3;

/** The opcode fetches of the code from `start` up to the jump, if it is harmless. */
function harmlessFetches(cpu: Z80, start: number, jump: number): number {
  let fetches = 0;
  let at = start;
  for (; at < jump; fetches++) {
    const opcode = cpu.memory.read(at);
    const second = cpu.memory.read((at + 1) & 0xffff);
    const testsBit = opcode === 0xcb && second >> 6 === 1;
    const readsSteadyPort = opcode === 0xed && second === IN_A_C && cpu.bus.isSteady(cpu.bc);
    if (testsBit || readsSteadyPort) fetches++;
    else if (HARMLESS_LENGTHS[opcode] === 0) return NOT_IDLE;
    at += HARMLESS_LENGTHS[opcode] || 2;
  }
  return at === jump ? fetches : NOT_IDLE;
}

export class IdleLoop {
  /** The last short backward jump, and how things stood after it. */
  private jump = NOT_IDLE;
  private af = 0;
  private clock = 0;
  private fetches = 0;
  /** The last loop found to do real work, which is not examined again during this run. */
  private busyJump = NOT_IDLE;

  forget(): void {
    this.jump = this.busyJump = NOT_IDLE;
  }

  /** The instruction at `jump` has just gone a short way back. */
  jumped(cpu: Z80, jump: number): void {
    if (jump === this.busyJump) return;
    if (jump === this.jump && cpu.af === this.af) this.skip(cpu, jump);
    this.jump = jump;
    this.af = cpu.af;
    this.clock = cpu.clock;
    this.fetches = cpu.fetches;
  }

  private skip(cpu: Z80, jump: number): void {
    const fetches = cpu.fetches - this.fetches;
    // An equal count also shows that nothing else ran between the two rounds.
    if (harmlessFetches(cpu, cpu.pc, jump) + 1 !== fetches) {
      this.busyJump = jump;
      return;
    }
    const period = cpu.clock - this.clock;
    const rounds = ((cpu.deadline - 1 - cpu.clock) / period) | 0;
    if (rounds <= 0) return;
    cpu.clock += rounds * period;
    cpu.fetches += rounds * fetches;
  }
}
