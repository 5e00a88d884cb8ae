// Finds the accesses of one instruction that meet a watchpoint.
import { lengthOfInstruction } from '../../assembler/opcodes.ts';
import { TRAP_PREFIX, TRAP_SIZE } from '../../firmware/rom/trap-code.ts';
import type { Cpc } from '../../machine/cpc.ts';
import { type AccessKind, watchAccesses } from './accesses.ts';

export interface Watchpoint {
  readonly kind: AccessKind;
  readonly address: number;
  /** How many addresses. The default is 1. A port is told by its high byte, unless its low byte is given too. */
  readonly length?: number;
  readonly condition?: string;
}

export interface Access {
  readonly watchpoint: Watchpoint;
  readonly address: number;
  readonly value: number;
  /** The instruction that made it, and the microsecond at which that began. */
  readonly pc: number;
  readonly time: number;
}

function covers({ kind, address: first, length = 1 }: Watchpoint, address: number): boolean {
  const isWholeDevice = (kind === 'input' || kind === 'output') && (first & 0xff) === 0 && length === 1;
  return isWholeDevice ? address >> 8 === first >> 8 : address >= first && address < first + length;
}

export class Watcher {
  private readonly cpc: Cpc;
  private readonly watchpoints: readonly Watchpoint[];
  private readonly stopWatching: () => void;
  private accesses: Access[] = [];
  private isInInstruction = false;
  private pc = 0;
  private time = 0;
  /** The watched bytes as they were before a trap, which may change them straight in RAM. */
  private readonly copies: { watchpoint: Watchpoint; bytes: Uint8Array }[];
  private isTrap = false;

  constructor(cpc: Cpc, watchpoints: readonly Watchpoint[]) {
    this.cpc = cpc;
    this.watchpoints = watchpoints;
    this.copies = watchpoints
      .filter(({ kind }) => kind === 'write')
      .map((watchpoint) => ({ watchpoint, bytes: new Uint8Array(watchpoint.length ?? 1) }));
    this.stopWatching = watchAccesses(cpc, (kind, address, value) => this.see(kind, address, value));
    cpc.memory.areReadsWatched = watchpoints.some(({ kind }) => kind === 'read');
  }

  close(): void {
    this.stopWatching();
    this.cpc.memory.areReadsWatched = false;
  }

  before(): void {
    const { cpu, memory, now } = this.cpc;
    this.pc = cpu.pc;
    this.time = now;
    this.isTrap = memory.hasTrapsAt(cpu.pc) && memory.read(cpu.pc) === TRAP_PREFIX;
    if (this.isTrap) this.updateCopies(false);
    this.isInInstruction = true;
  }

  after(): readonly Access[] {
    this.isInInstruction = false;
    if (this.isTrap) this.updateCopies(true);
    const { accesses } = this;
    if (accesses.length > 0) this.accesses = [];
    return accesses;
  }

  private updateCopies(noteChanges: boolean): void {
    const { memory } = this.cpc;
    for (const { watchpoint, bytes } of this.copies) {
      for (let at = 0; at < bytes.length; at++) {
        const address = (watchpoint.address + at) & 0xffff;
        const value = memory.ram[memory.offsetOf(address)];
        if (noteChanges && value !== bytes[at]) this.note(watchpoint, address, value);
        bytes[at] = value;
      }
    }
  }

  private see(kind: AccessKind, address: number, value: number): void {
    if (!this.isInInstruction) return;
    for (const watchpoint of this.watchpoints) {
      if (watchpoint.kind !== kind || !covers(watchpoint, address)) continue;
      if (kind !== 'read' || !this.isFetch(address)) this.note(watchpoint, address, value);
    }
  }

  /** The instruction's own bytes are read too, and are no data. */
  private isFetch(address: number): boolean {
    const { pc, cpc } = this;
    this.isInInstruction = false;
    const length = this.isTrap ? TRAP_SIZE : lengthOfInstruction((at) => cpc.memory.read((pc + at) & 0xffff));
    this.isInInstruction = true;
    return address >= pc && address < pc + length;
  }

  private note(watchpoint: Watchpoint, address: number, value: number): void {
    this.accesses.push({ watchpoint, address, value, pc: this.pc, time: this.time });
  }
}
