/**
 * The Zilog Z80 (NMOS), with every undocumented instruction and flag, MEMPTR and Q.
 *
 * Time is counted in microseconds, because the CPC stretches every instruction to whole ones.
 * Sources: Zilog's manual, Sean Young's "The Undocumented Z80 Documented", and the SingleStepTests vectors.
 * Not emulated: in mode 0, any opcode on the bus but RST.
 */
import { restoreFields, saveFields } from '../fields.ts';
import { runInstructions } from './base-opcodes.ts';
import type { Z80Bus, Z80Memory } from './bus.ts';
import { PARITY } from './flags.ts';
import { IdleLoop } from './idle-loop.ts';

// biome-ignore format: grouped as in the manual
const PLAIN_FIELDS = [
  'af', 'bc', 'de', 'hl', 'altAf', 'altBc', 'altDe', 'altHl', 'ix', 'iy', 'sp', 'pc', 'memptr',
  'i', 'r', 'im', 'iff1', 'iff2', 'halted', 'interruptRequested', 'nmiRequested', 'clock',
] as const;

const MARKS = ['flagsSetAt', 'interruptsHeldAt', 'iff2ReadAt', 'endedEarlyAt'] as const;
const NEVER = -2;
const NMI_ADDRESS = 0x66;

export type Z80State = Pick<Z80, (typeof PLAIN_FIELDS)[number]> & {
  /** Which marks the last instruction left. */
  marks: (typeof MARKS)[number][];
};

export class Z80 {
  a = 0xff;
  f = 0xff;
  b = 0;
  c = 0;
  d = 0;
  e = 0;
  h = 0;
  l = 0;
  altAf = 0;
  altBc = 0;
  altDe = 0;
  altHl = 0;
  ix = 0xffff;
  iy = 0xffff;
  sp = 0xffff;
  pc = 0;
  i = 0;
  im = 0;
  memptr = 0;
  iff1 = false;
  iff2 = false;
  halted = false;
  /** The INT pin. */
  interruptRequested = false;
  /** The clock when INT last rose, if that was in the second half of a microsecond. */
  interruptRoseAt = NEVER;
  /** The NMI pin has fallen. Nothing inside a CPC pulls it, but it is on the expansion port. */
  nmiRequested = false;

  /** Microseconds since the clock was last rebased. */
  clock = 0;
  /** Whole instructions run while the clock is below this. Devices may bring it forward. */
  deadline = 0;

  /** Opcode fetches, from which R follows. */
  fetches = 0;
  private rOffset = 0;
  private rBit7 = 0;

  // An instruction that affects the next one marks itself with the count of fetches,
  // so that the others have nothing to clear.
  flagsSetAt = NEVER;
  interruptsHeldAt = NEVER;
  iff2ReadAt = NEVER;
  /** Its last T-states leave room for the wait states of an interrupt, which then takes 1 µs less. */
  endedEarlyAt = NEVER;

  readonly idleLoop = new IdleLoop();
  readonly memory: Z80Memory;
  readonly bus: Z80Bus;

  constructor(memory: Z80Memory, bus: Z80Bus) {
    this.memory = memory;
    this.bus = bus;
  }

  get af(): number {
    return (this.a << 8) | this.f;
  }
  set af(word: number) {
    this.a = (word >> 8) & 0xff;
    this.f = word & 0xff;
  }
  get bc(): number {
    return (this.b << 8) | this.c;
  }
  set bc(word: number) {
    this.b = (word >> 8) & 0xff;
    this.c = word & 0xff;
  }
  get de(): number {
    return (this.d << 8) | this.e;
  }
  set de(word: number) {
    this.d = (word >> 8) & 0xff;
    this.e = word & 0xff;
  }
  get hl(): number {
    return (this.h << 8) | this.l;
  }
  set hl(word: number) {
    this.h = (word >> 8) & 0xff;
    this.l = word & 0xff;
  }
  get r(): number {
    return this.rBit7 | ((this.fetches + this.rOffset) & 0x7f);
  }
  set r(byte: number) {
    this.rBit7 = byte & 0x80;
    this.rOffset = (byte - this.fetches) & 0x7f;
  }

  reset(): void {
    this.pc = this.i = this.r = this.im = 0;
    this.af = this.sp = 0xffff;
    this.iff1 = this.iff2 = this.halted = this.interruptRequested = this.nmiRequested = false;
  }

  /** Takes a pending interrupt, or else runs at least one instruction and on to the deadline. */
  run(): void {
    if (this.nmiRequested) {
      this.takeNmi();
      return;
    }
    if (this.interruptRequested && this.iff1) {
      this.holdLateInterrupt();
      if (this.interruptsHeldAt !== this.fetches) {
        this.takeInterrupt();
        return;
      }
      this.deadline = this.clock;
    }
    if (this.halted) {
      const wait = Math.max(1, this.deadline - this.clock);
      this.fetches += wait;
      this.clock += wait;
    } else {
      this.idleLoop.forget();
      runInstructions(this);
    }
  }

  /** Goes on through interrupts and HALTs. */
  runToDeadline(): void {
    do this.run();
    while (this.clock < this.deadline);
  }

  /** Ends the run if an interrupt that was waiting can now be taken. */
  noticeInterrupt(): void {
    if (this.interruptRequested && this.iff1) this.deadline = this.clock;
  }

  /** Keeps the counters small integers, which JavaScript engines handle fastest. */
  rebase(microseconds: number): void {
    this.holdLateInterrupt();
    this.interruptRoseAt = NEVER;
    this.clock -= microseconds;
    this.deadline -= microseconds;
    const r = this.r;
    for (const mark of MARKS) this[mark] = this[mark] === this.fetches ? 0 : NEVER;
    this.fetches = 0;
    this.r = r;
  }

  setFlags(flags: number): void {
    this.f = flags;
    this.flagsSetAt = this.fetches;
  }

  fetchOpcode(): number {
    this.fetches++;
    return this.fetchByte();
  }

  fetchByte(): number {
    const pc = this.pc;
    this.pc = (pc + 1) & 0xffff;
    return this.memory.read(pc);
  }

  fetchSignedByte(): number {
    return (this.fetchByte() << 24) >> 24;
  }

  fetchWord(): number {
    const pc = this.pc;
    this.pc = (pc + 2) & 0xffff;
    return this.readWord(pc);
  }

  readWord(address: number): number {
    return this.memory.read(address) | (this.memory.read((address + 1) & 0xffff) << 8);
  }

  /** The first of the two bytes is written a microsecond before the instruction ends, which the screen can show. */
  writeWord(address: number, word: number): void {
    this.clock--;
    this.memory.write(address, word & 0xff);
    this.clock++;
    this.memory.write((address + 1) & 0xffff, (word >> 8) & 0xff);
  }

  push(word: number): void {
    const sp = (this.sp - 2) & 0xffff;
    this.sp = sp;
    this.clock--;
    this.memory.write((sp + 1) & 0xffff, (word >> 8) & 0xff);
    this.clock++;
    this.memory.write(sp, word & 0xff);
  }

  pop(): number {
    const sp = this.sp;
    this.sp = (sp + 2) & 0xffff;
    return this.readWord(sp);
  }

  save(): Z80State {
    this.holdLateInterrupt();
    return { ...saveFields(this, PLAIN_FIELDS), marks: MARKS.filter((mark) => this[mark] === this.fetches) };
  }

  restore(state: Z80State): void {
    this.fetches = 0;
    this.interruptRoseAt = NEVER;
    restoreFields(this as Z80, PLAIN_FIELDS, state);
    for (const mark of MARKS) this[mark] = state.marks.includes(mark) ? 0 : NEVER;
  }

  /** INT is sampled in an instruction's last T-state, so one that ends early misses what rises later in that microsecond. */
  private holdLateInterrupt(): void {
    if (this.interruptRoseAt === this.clock && this.endedEarlyAt === this.fetches) this.interruptsHeldAt = this.fetches;
  }

  /** IFF2 keeps what IFF1 was, for RETN to put back. */
  private takeNmi(): void {
    this.nmiRequested = this.iff1 = this.halted = false;
    this.fetches++;
    this.clock += 4;
    this.push(this.pc);
    this.pc = this.memptr = NMI_ADDRESS;
  }

  private takeInterrupt(): void {
    if (this.iff2ReadAt === this.fetches) this.f &= ~PARITY;
    this.clock += this.endedEarlyAt === this.fetches ? 1 : 2;
    this.fetches++;
    this.iff1 = this.iff2 = this.halted = false;
    const data = this.bus.acknowledgeInterrupt();
    this.clock += this.im === 2 ? 5 : 3;
    this.push(this.pc);
    if (this.im === 2) this.pc = this.readWord((this.i << 8) | data);
    else this.pc = this.im === 1 ? 0x38 : data & 0x38;
    this.memptr = this.pc;
  }
}
