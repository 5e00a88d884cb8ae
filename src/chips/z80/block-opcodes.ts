// LDI, CPI, INI and OUTI, with their descending and repeating forms.
import {
  CARRY,
  HALF_CARRY,
  LOGIC_FLAGS,
  PARITY,
  SIGN,
  SIGN_ZERO_XY,
  SUBTRACT,
  X_FLAG,
  XY,
  Y_FLAG,
  ZERO,
} from './flags.ts';
import type { Z80 } from './z80.ts';

const DESCENDS = 0x08;
const REPEATS = 0x10;

const xyOfTransfer = (sum: number): number => (sum & X_FLAG) | ((sum << 4) & Y_FLAG);

/** Goes back to the instruction's start, whose address then shows in the X and Y flags. */
function repeat(cpu: Z80): void {
  cpu.pc = (cpu.pc - 2) & 0xffff;
  cpu.memptr = (cpu.pc + 1) & 0xffff;
  cpu.f = (cpu.f & ~XY) | ((cpu.pc >> 8) & XY);
}

function load(cpu: Z80, step: number, repeats: boolean): void {
  const memory = cpu.memory;
  const start = (cpu.pc - 2) & 0xffff;
  // The pairs are taken apart and put together here: the write to memory leaves the engine no room to inline more.
  let bc = (cpu.b << 8) | cpu.c;
  let de = (cpu.d << 8) | cpu.e;
  let hl = (cpu.h << 8) | cpu.l;
  let byte: number;
  cpu.clock += 4;
  for (;;) {
    const overwritesItself = ((de - start) & 0xffff) < 2;
    byte = memory.read(hl);
    memory.write(de, byte);
    hl = (hl + step) & 0xffff;
    de = (de + step) & 0xffff;
    bc = (bc - 1) & 0xffff;
    // The next round needs no new fetch, unless something may come between.
    if (!repeats || bc === 0 || overwritesItself || cpu.clock + 1 >= cpu.deadline) break;
    cpu.clock += 6;
    cpu.fetches += 2;
    cpu.memptr = (start + 1) & 0xffff;
  }
  cpu.b = bc >> 8;
  cpu.c = bc & 0xff;
  cpu.d = de >> 8;
  cpu.e = de & 0xff;
  cpu.h = hl >> 8;
  cpu.l = hl & 0xff;
  cpu.endedEarlyAt = cpu.fetches;
  cpu.setFlags((cpu.f & (SIGN | ZERO | CARRY)) | xyOfTransfer(cpu.a + byte) | (bc === 0 ? 0 : PARITY));
  if (repeats && bc !== 0) {
    cpu.clock++;
    repeat(cpu);
  }
}

function search(cpu: Z80, step: number, repeats: boolean): void {
  const byte = cpu.memory.read(cpu.hl);
  const difference = (cpu.a - byte) & 0xff;
  const halfCarry = (cpu.a ^ byte ^ difference) & HALF_CARRY;
  cpu.clock += 3;
  cpu.hl += step;
  cpu.bc--;
  cpu.memptr = (cpu.memptr + step) & 0xffff;
  const result = (SIGN_ZERO_XY[difference] & ~XY) | halfCarry | xyOfTransfer(difference - (halfCarry >> 4));
  cpu.setFlags((cpu.f & CARRY) | SUBTRACT | result | (cpu.bc === 0 ? 0 : PARITY));
  if (repeats && cpu.bc !== 0 && difference !== 0) {
    cpu.clock += 2;
    cpu.endedEarlyAt = cpu.fetches;
    repeat(cpu);
  }
}

function finishPortTransfer(cpu: Z80, byte: number, addend: number, repeats: boolean): void {
  const b = cpu.b;
  const sum = byte + addend;
  const carries = sum > 0xff ? HALF_CARRY | CARRY : 0;
  cpu.setFlags(SIGN_ZERO_XY[b] | carries | ((byte >> 6) & SUBTRACT) | (LOGIC_FLAGS[(sum & 7) ^ b] & PARITY));
  if (!repeats || b === 0) return;
  cpu.clock++;
  repeat(cpu);
  // While it repeats, the Z80 counts B once more without keeping the result, and that shows in two flags.
  const counted = carries ? b + (byte & 0x80 ? -1 : 1) : b;
  cpu.f = ((cpu.f & ~HALF_CARRY) | ((b ^ counted) & HALF_CARRY)) ^ (~LOGIC_FLAGS[counted & 7] & PARITY);
}

function input(cpu: Z80, step: number, repeats: boolean): void {
  cpu.clock += 3;
  const byte = cpu.bus.input(cpu.bc);
  cpu.clock++;
  cpu.memory.write(cpu.hl, byte);
  cpu.memptr = (cpu.bc + step) & 0xffff;
  cpu.b = (cpu.b - 1) & 0xff;
  cpu.hl += step;
  finishPortTransfer(cpu, byte, (cpu.c + step) & 0xff, repeats);
}

function output(cpu: Z80, step: number, repeats: boolean): void {
  const byte = cpu.memory.read(cpu.hl);
  cpu.clock += 4;
  cpu.b = (cpu.b - 1) & 0xff;
  cpu.bus.output(cpu.bc, byte, false);
  cpu.memptr = (cpu.bc + step) & 0xffff;
  cpu.hl += step;
  finishPortTransfer(cpu, byte, cpu.l, repeats);
}

export function executeBlockOpcode(cpu: Z80, opcode: number): void {
  const step = opcode & DESCENDS ? -1 : 1;
  const repeats = (opcode & REPEATS) !== 0;
  const kind = opcode & 3;
  if (kind === 0) load(cpu, step, repeats);
  else if (kind === 1) search(cpu, step, repeats);
  else if (kind === 2) input(cpu, step, repeats);
  else output(cpu, step, repeats);
}
