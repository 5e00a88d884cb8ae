import type { Memory } from '../../machine/memory.ts';
import { BIOS, TRUE } from './variables.ts';

/** The disc ROM's view of RAM. It keeps a journal of its writes, so that a step can be undone and tried again. */
export class Ram {
  private readonly memory: Memory;
  /** Each entry holds an address, and in its low 8 bits the byte that was there. */
  private readonly journal: number[] = [];

  constructor(memory: Memory) {
    this.memory = memory;
  }

  /** The address of something in the workspace. */
  at(offset: number): number {
    return (this.word(BIOS.workspace) + offset) & 0xffff;
  }

  byte(address: number): number {
    return this.memory.peek(address & 0xffff);
  }

  word(address: number): number {
    return this.byte(address) | (this.byte(address + 1) << 8);
  }

  triple(address: number): number {
    return this.word(address) | (this.byte(address + 2) << 16);
  }

  bytes(address: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    for (let index = 0; index < length; index++) bytes[index] = this.byte(address + index);
    return bytes;
  }

  setByte(address: number, byte: number): void {
    this.journal.push(((address & 0xffff) << 8) | this.byte(address));
    this.memory.write(address & 0xffff, byte & 0xff);
  }

  setFlag(address: number, flag: boolean): void {
    this.setByte(address, flag ? TRUE : 0);
  }

  setWord(address: number, word: number): void {
    this.setByte(address, word);
    this.setByte(address + 1, word >> 8);
  }

  setTriple(address: number, value: number): void {
    this.setWord(address, value);
    this.setByte(address + 2, value >> 16);
  }

  setBytes(address: number, bytes: ArrayLike<number>): void {
    for (let index = 0; index < bytes.length; index++) this.setByte(address + index, bytes[index]);
  }

  clear(address: number, length: number): void {
    for (let index = 0; index < length; index++) this.setByte(address + index, 0);
  }

  copy(from: number, to: number, length: number): void {
    this.setBytes(to, this.bytes(from, length));
  }

  keepChanges(): void {
    this.journal.length = 0;
  }

  undoChanges(): void {
    for (const change of this.journal.reverse()) this.memory.write(change >> 8, change & 0xff);
    this.journal.length = 0;
  }
}
