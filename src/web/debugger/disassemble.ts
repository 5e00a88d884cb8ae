import { Disasm } from 'z80-disasm';
import { hex } from '../../common/numbers.ts';
import { LAST_NAMED_OPCODE, TRAP_PREFIX, TRAP_SIZE, WAIT_OPCODE } from '../../firmware/rom/trap-code.ts';

export interface Instruction {
  readonly address: number;
  readonly bytes: readonly number[];
  /** As CPC programmers write it: capitals, and & for hexadecimal. */
  readonly text: string;
  /** Where it jumps or calls. */
  readonly target: number | undefined;
  /** Whether the Z80 is expected back at the next instruction, after a call or a repeat. */
  readonly comesBack: boolean;
}

export interface AddressSpace {
  read(address: number): number;
  hasTrapsAt(address: number): boolean;
}

/** The restarts that the firmware follows with an address: LOW JUMP, SIDE CALL, FAR CALL and FIRM JUMP. */
const RESTARTS_WITH_ADDRESS = [0xcf, 0xd7, 0xdf, 0xef];
const JUMPING_RESTARTS = [0xcf, 0xef];
const LOW_ADDRESS_BITS = 0x3fff;

const disasm = new Disasm();

export function disassemble(memory: AddressSpace, address: number): Instruction {
  const bytesAt = (count: number): number[] =>
    Array.from({ length: count }, (_, at) => memory.read((address + at) & 0xffff));
  const [opcode, low, high] = bytesAt(3);
  if (opcode === TRAP_PREFIX && (low <= LAST_NAMED_OPCODE || low === WAIT_OPCODE) && memory.hasTrapsAt(address)) {
    const [size, text] = low === WAIT_OPCODE ? [2, 'WAIT'] : [TRAP_SIZE, 'TRAP'];
    return { address, bytes: bytesAt(size), text, target: undefined, comesBack: false };
  }
  if (RESTARTS_WITH_ADDRESS.includes(opcode)) {
    const [word, isJump] = [low | (high << 8), JUMPING_RESTARTS.includes(opcode)];
    const text = `RST &${hex(opcode & 0x38, 2)},&${hex(word, 4)}`;
    return {
      address,
      bytes: bytesAt(3),
      text,
      target: isJump ? word & LOW_ADDRESS_BITS : undefined,
      comesBack: !isJump,
    };
  }
  const found = disasm.disassembleTrace(address, (at) => memory.read(at & 0xffff));
  const text = found
    .toText()
    .toUpperCase()
    .replaceAll('0X', '&')
    .replace('.BYTE', 'DB')
    .replace(/^(SUB|AND|XOR|OR|CP) A,/, '$1 ')
    .replace(/^RST (?!&)/, 'RST &');
  const comesBack = /^(?:CALL|RST|DJNZ|HALT|(?:LD|CP|IN|OT)[ID]R)\b/.test(text);
  return { address, bytes: found.bin, text, target: found.jumpTarget, comesBack };
}

export function after({ address, bytes }: Instruction): number {
  return (address + bytes.length) & 0xffff;
}

/** `count` instructions from `address` on. */
export function disassembleFrom(memory: AddressSpace, address: number, count: number): Instruction[] {
  const instructions = [disassemble(memory, address)];
  while (instructions.length < count)
    instructions.push(disassemble(memory, after(instructions[instructions.length - 1])));
  return instructions;
}

/** The start of `count` instructions that lead up to `address`. Code cannot be read backwards, so it is a guess. */
export function startBefore(memory: AddressSpace, address: number, count: number): number {
  for (let distance = count * 4 + 8; distance > 0; distance--) {
    const run = disassembleFrom(memory, (address - distance) & 0xffff, distance + 1);
    const index = run.findIndex((instruction) => instruction.address === address);
    if (index >= 0) return run[Math.max(0, index - count)].address;
  }
  return address;
}
