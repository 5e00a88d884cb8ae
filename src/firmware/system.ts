import { CARRY, ZERO } from '../chips/z80/flags.ts';
import type { Z80 } from '../chips/z80/z80.ts';
import type { Cpc } from '../machine/cpc.ts';
import type { Memory } from '../machine/memory.ts';
import type { Language } from '../machine/models.ts';
import { ROM_SIZE } from '../machine/rom-set.ts';
import { EDITION_OF_MODEL, type EditionName, TRAITS, type Traits } from './editions.ts';
import { ENTRY_SIZE, type Entry, entriesOf, INDIRECTIONS_END, JUMPBLOCK_START } from './entries.ts';
import { TRAP_SIZE } from './rom/trap-code.ts';

/** Handlers, by the names that `trap` has in the ROM source. */
export type Traps = Readonly<Record<string, () => void>>;

/** What every trap works with: the machine, the time that it charges, and ways to send the Z80 elsewhere. */
export class System {
  readonly cpc: Cpc;
  readonly cpu: Z80;
  readonly memory: Memory;
  readonly edition: EditionName;
  readonly traits: Traits;
  readonly language: Language;
  readonly entries: readonly Entry[];
  turbo = false;
  /** Time that the current trap has charged beyond the CPU's deadline. It is waited out after the trap. */
  owed = 0;
  /** Time that turbo has not charged, which BASIC reads and resets as a measure of the host's work. */
  uncharged = 0;

  private readonly originalEntries = new Int32Array(INDIRECTIONS_END - JUMPBLOCK_START);

  constructor(cpc: Cpc, language: Language) {
    this.cpc = cpc;
    this.cpu = cpc.cpu;
    this.memory = cpc.memory;
    this.edition = EDITION_OF_MODEL[cpc.model.name];
    this.traits = TRAITS[this.edition];
    this.language = language;
    this.entries = entriesOf(this.edition);
    for (const { address, bytes } of this.entries) this.originalEntries[address - JUMPBLOCK_START] = bytes;
  }

  /** Takes the whole microseconds that Amstrad's ROM would, not counting interrupts. Free in turbo. */
  charge(microseconds: number): void {
    if (this.turbo) this.uncharged += microseconds;
    else this.delay(microseconds);
  }

  /** Takes time even in turbo. The clock stops at the deadline, and the rest is owed. */
  delay(microseconds: number): void {
    const { cpu } = this;
    const room = cpu.deadline - cpu.clock;
    if (microseconds <= room) {
      cpu.clock += microseconds;
    } else if (room > 0) {
      cpu.clock += room;
      this.owed += microseconds - room;
    } else {
      this.owed += microseconds;
    }
  }

  /**
   * Whether a call of an entry or an indirection must be made by the Z80: a program or the disc ROM has changed it,
   * or there is a breakpoint on it or on its routine.
   */
  isIntercepted(entry: number): boolean {
    const { ram } = this.memory;
    const { breakpoints } = this.cpc;
    const offset = this.memory.offsetOf(entry);
    const bytes = ram[offset] | (ram[offset + 1] << 8) | (ram[offset + 2] << 16);
    if (bytes !== this.originalEntries[entry - JUMPBLOCK_START]) return true;
    return breakpoints.size > 0 && (breakpoints.has(entry) || breakpoints.has((bytes >> 8) % ROM_SIZE));
  }

  /** Puts back the entries or indirections from `first` to `last`. */
  restoreEntries(first: number, last: number = first): void {
    for (let entry = first; entry <= last; entry += ENTRY_SIZE) {
      const bytes = this.originalEntries[entry - JUMPBLOCK_START];
      if (bytes === 0) continue;
      this.memory.write(entry, bytes & 0xff);
      this.memory.writeWord(entry + 1, bytes >> 8);
    }
  }

  /** Once this trap ends, the Z80 calls a routine, and then goes on from where it would have. */
  call(address: number): void {
    this.cpu.push(this.cpu.pc);
    this.cpu.pc = address;
  }

  /** Runs this trap again once the next interrupt has had its turn: a wait that costs the host nothing. */
  retryLater(): void {
    const { cpu } = this;
    cpu.clock = Math.max(cpu.clock, cpu.deadline);
    cpu.pc -= TRAP_SIZE;
  }

  /** Reads a word that follows the trap in the ROM, and steps over it. */
  operand(): number {
    const { cpu, memory } = this;
    const word = memory.read(cpu.pc) | (memory.read(cpu.pc + 1) << 8);
    cpu.pc += 2;
    return word;
  }

  /** Jumps to one of the addresses that follow the trap in a `dw`. */
  branch(index: number): void {
    this.cpu.pc += index * 2;
    this.cpu.pc = this.operand();
  }

  setCarry(carry: boolean): void {
    this.cpu.f = carry ? this.cpu.f | CARRY : this.cpu.f & ~CARRY;
  }

  setZero(zero: boolean): void {
    this.cpu.f = zero ? this.cpu.f | ZERO : this.cpu.f & ~ZERO;
  }

  get carry(): boolean {
    return (this.cpu.f & CARRY) !== 0;
  }

  get zero(): boolean {
    return (this.cpu.f & ZERO) !== 0;
  }
}
