import type { Memory } from '../../machine/memory.ts';
import { ROM_SIZE } from '../../machine/rom-set.ts';
import { FONT_ADDRESS } from '../rom/trap-code.ts';
import type { System } from '../system.ts';
import { TEXT_COSTS } from './costs.ts';
import { TEXT_VARIABLES } from './variables.ts';

export const MATRIX_SIZE = 8;
export const NO_CHARACTER = -1;

const CHARACTER_COUNT = 256;

/** The shapes of the characters: the ROM's, and from some code upwards a table in RAM. */
export class Matrices {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly at;
  private readonly cost;
  private readonly buffer = new Uint8Array(MATRIX_SIZE);

  constructor(system: System) {
    this.system = system;
    this.memory = system.memory;
    this.at = TEXT_VARIABLES[system.edition];
    this.cost = TEXT_COSTS[system.edition];
  }

  get hasTable(): boolean {
    return (this.memory.peek(this.at.hasUserMatrices) & 1) !== 0;
  }

  get firstInTable(): number {
    return this.memory.peek(this.at.firstUserCharacter);
  }

  get table(): number {
    return this.memory.peekWord(this.at.userMatrices);
  }

  isUserDefined(code: number): boolean {
    return this.hasTable && code >= this.firstInTable;
  }

  addressOf(code: number): number {
    if (!this.isUserDefined(code)) return FONT_ADDRESS + code * MATRIX_SIZE;
    return (this.table + (code - this.firstInTable) * MATRIX_SIZE) & 0xffff;
  }

  /** A matrix as the firmware sees it, in a buffer that the next call reuses. */
  read(address: number): Uint8Array {
    for (let line = 0; line < MATRIX_SIZE; line++) this.buffer[line] = this.byteAt(address + line);
    return this.buffer;
  }

  write(address: number, matrix: Uint8Array): void {
    for (let line = 0; line < MATRIX_SIZE; line++) this.memory.write((address + line) & 0xffff, matrix[line]);
  }

  /** Returns false for a character that is in the ROM. */
  define(code: number, source: number): boolean {
    if (!this.isUserDefined(code)) return false;
    this.write(this.addressOf(code), this.read(source));
    this.system.charge(this.cost.defineMatrix);
    return true;
  }

  /** The new table starts with the present shapes. A first code above 255 means no table. */
  setTable(first: number, table: number): void {
    const { memory, at } = this;
    for (let code = first; code < CHARACTER_COUNT; code++) {
      const target = (table + (code - first) * MATRIX_SIZE) & 0xffff;
      if (target === this.addressOf(code)) break;
      this.write(target, this.read(this.addressOf(code)));
      this.system.charge(this.cost.copyMatrix);
    }
    memory.write(at.firstUserCharacter, first & 0xff);
    memory.write(at.hasUserMatrices, first < CHARACTER_COUNT ? 0xff : 0);
    memory.writeWord(at.userMatrices, table);
  }

  forgetTable(): void {
    this.memory.write(this.at.hasUserMatrices, 0);
  }

  /** The lowest code that has this shape. */
  find(matrix: Uint8Array): number {
    const { system, cost } = this;
    const perCharacter = this.hasTable ? cost.tryMatrixWithTable : cost.tryMatrix;
    for (let code = 0; code < CHARACTER_COUNT; code++) {
      const address = this.addressOf(code);
      let line = 0;
      while (line < MATRIX_SIZE && matrix[line] === this.byteAt(address + line)) line++;
      system.charge(perCharacter + line * cost.matchLine);
      if (line === MATRIX_SIZE) return code;
    }
    return NO_CHARACTER;
  }

  /** The firmware runs with the lower ROM on and the upper one off. */
  private byteAt(address: number): number {
    const wrapped = address & 0xffff;
    return wrapped < ROM_SIZE ? this.memory.roms.lower.bytes[wrapped] : this.memory.peek(wrapped);
  }
}
