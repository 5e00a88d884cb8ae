// The opcodes after ED.
import { addToHlWithCarry, subtract, subtractFromHlWithCarry } from './arithmetic.ts';
import { executeBlockOpcode } from './block-opcodes.ts';
import { returnFromInterrupt } from './control.ts';
import { CARRY, LOGIC_FLAGS, PARITY, SIGN_ZERO_XY } from './flags.ts';
import { MEMORY_OPERAND, readOperand, readPair, writeOperand, writePair } from './operands.ts';
import { loadWord, storeWord } from './transfers.ts';
import type { Z80 } from './z80.ts';

/** After the prefix, by the opcode's low three bits. */
const MICROSECONDS = Uint8Array.of(3, 3, 3, 5, 1, 3, 1, 1);
const INTERRUPT_MODES = Uint8Array.of(0, 0, 1, 2);

function inputRegister(cpu: Z80, operand: number): void {
  const port = cpu.bc;
  const byte = cpu.bus.input(port);
  cpu.memptr = (port + 1) & 0xffff;
  if (operand !== MEMORY_OPERAND) writeOperand(cpu, operand, byte);
  cpu.setFlags((cpu.f & CARRY) | LOGIC_FLAGS[byte]);
}

function outputRegister(cpu: Z80, operand: number): void {
  cpu.memptr = (cpu.bc + 1) & 0xffff;
  // The write comes a microsecond before the end of the instruction, whose time is already counted.
  cpu.clock--;
  cpu.bus.output(cpu.bc, operand === MEMORY_OPERAND ? 0 : readOperand(cpu, operand), true);
  cpu.clock++;
}

function negate(cpu: Z80): void {
  const value = cpu.a;
  cpu.a = 0;
  subtract(cpu, value, 0);
}

/** LD I,A, LD R,A, LD A,I and LD A,R. */
function moveSpecialRegister(cpu: Z80, field: number): void {
  cpu.clock++;
  cpu.endedEarlyAt = cpu.fetches;
  if (field === 0) {
    cpu.i = cpu.a;
  } else if (field === 1) {
    cpu.r = cpu.a;
  } else {
    cpu.a = field === 2 ? cpu.i : cpu.r;
    cpu.iff2ReadAt = cpu.fetches;
    cpu.setFlags((cpu.f & CARRY) | SIGN_ZERO_XY[cpu.a] | (cpu.iff2 ? PARITY : 0));
  }
}

/** RLD and RRD. */
function rotateDigits(cpu: Z80, left: boolean): void {
  const { a, hl } = cpu;
  const byte = cpu.memory.read(hl);
  cpu.clock += 3;
  cpu.memory.write(hl, (left ? (byte << 4) | (a & 15) : (a << 4) | (byte >> 4)) & 0xff);
  cpu.a = (a & 0xf0) | (left ? byte >> 4 : byte & 15);
  cpu.memptr = (hl + 1) & 0xffff;
  cpu.setFlags((cpu.f & CARRY) | LOGIC_FLAGS[cpu.a]);
}

function executeGeneralOpcode(cpu: Z80, field: number, kind: number): void {
  const pair = field >> 1;
  cpu.clock += MICROSECONDS[kind];
  switch (kind) {
    case 0:
      inputRegister(cpu, field);
      break;
    case 1:
      outputRegister(cpu, field);
      break;
    case 2:
      if (field & 1) addToHlWithCarry(cpu, readPair(cpu, pair));
      else subtractFromHlWithCarry(cpu, readPair(cpu, pair));
      break;
    case 3:
      if (field & 1) writePair(cpu, pair, loadWord(cpu));
      else storeWord(cpu, readPair(cpu, pair));
      break;
    case 4:
      negate(cpu);
      break;
    case 5:
      returnFromInterrupt(cpu);
      break;
    case 6:
      cpu.im = INTERRUPT_MODES[field & 3];
      break;
    default:
      if (field < 4) moveSpecialRegister(cpu, field);
      else if (field < 6) rotateDigits(cpu, field === 5);
  }
}

export function executeExtendedOpcode(cpu: Z80): void {
  const opcode = cpu.fetchOpcode();
  if (opcode >> 6 === 1) executeGeneralOpcode(cpu, (opcode >> 3) & 7, opcode & 7);
  else if ((opcode & 0xe4) === 0xa0) executeBlockOpcode(cpu, opcode);
  else if (cpu.bus.undefinedOpcode(opcode)) cpu.noticeInterrupt();
  else cpu.clock++;
}
