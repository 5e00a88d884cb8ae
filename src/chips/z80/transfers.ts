// Loads, exchanges and port accesses that do more than move a value.
import type { Z80 } from './z80.ts';

export function loadA(cpu: Z80, address: number): void {
  cpu.a = cpu.memory.read(address);
  cpu.memptr = (address + 1) & 0xffff;
}

export function storeA(cpu: Z80, address: number): void {
  cpu.memory.write(address, cpu.a);
  cpu.memptr = (cpu.a << 8) | ((address + 1) & 0xff);
}

/** LD rr,(nn) */
export function loadWord(cpu: Z80): number {
  const address = cpu.fetchWord();
  cpu.memptr = (address + 1) & 0xffff;
  return cpu.readWord(address);
}

/** LD (nn),rr */
export function storeWord(cpu: Z80, word: number): void {
  const address = cpu.fetchWord();
  cpu.memptr = (address + 1) & 0xffff;
  cpu.writeWord(address, word);
}

/** INC rr, DEC rr and LD SP,rr. */
export function moveWord(cpu: Z80, word: number): number {
  cpu.endedEarlyAt = cpu.fetches;
  return word & 0xffff;
}

/** EX (SP),rr */
export function exchangeWithStack(cpu: Z80, word: number): number {
  cpu.memptr = cpu.readWord(cpu.sp);
  cpu.writeWord(cpu.sp, word);
  cpu.endedEarlyAt = cpu.fetches;
  return cpu.memptr;
}

/** OUT (n),A */
export function outputA(cpu: Z80): void {
  const low = cpu.fetchByte();
  cpu.memptr = (cpu.a << 8) | ((low + 1) & 0xff);
  cpu.bus.output((cpu.a << 8) | low, cpu.a, false);
}

/** IN A,(n) */
export function inputA(cpu: Z80): void {
  const port = (cpu.a << 8) | cpu.fetchByte();
  cpu.memptr = (port + 1) & 0xffff;
  cpu.a = cpu.bus.input(port);
}

export function exchangeAf(cpu: Z80): void {
  const af = cpu.af;
  cpu.af = cpu.altAf;
  cpu.altAf = af;
}

export function exchangeDeHl(cpu: Z80): void {
  const { d, e } = cpu;
  cpu.d = cpu.h;
  cpu.e = cpu.l;
  cpu.h = d;
  cpu.l = e;
}

/** EXX */
export function exchangePairs(cpu: Z80): void {
  const { bc, de, hl } = cpu;
  cpu.bc = cpu.altBc;
  cpu.de = cpu.altDe;
  cpu.hl = cpu.altHl;
  cpu.altBc = bc;
  cpu.altDe = de;
  cpu.altHl = hl;
}
