import { isReadable } from '../chips/asic/asic.ts';
import type { Z80Memory } from '../chips/z80/bus.ts';
import { type Memory, PAGE_SIZE } from './memory.ts';

/** The Z80's view of a Plus's memory. A read that nothing answers finds the last byte still on the data bus. */
export class PlusBus implements Z80Memory {
  private readonly memory: Memory;
  private readonly pulledUpBits: number;
  private lastByte = 0;

  constructor(memory: Memory, pulledUpBits: number) {
    this.memory = memory;
    this.pulledUpBits = pulledUpBits;
  }

  /** What an IN finds when no device answers. */
  get floatingByte(): number {
    return this.lastByte | this.pulledUpBits;
  }

  read(address: number): number {
    if (address >> 14 !== 1 || !this.memory.showsRegisters || isReadable(address - PAGE_SIZE)) {
      this.lastByte = this.memory.read(address);
    }
    return this.lastByte;
  }

  write(address: number, byte: number): void {
    this.memory.write(address, byte);
  }
}
