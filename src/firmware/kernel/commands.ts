import type { Memory } from '../../machine/memory.ts';
import { UPPER_ROM_SLOTS } from '../../machine/rom-set.ts';
import { UPPER_ROM_START } from '../rom/trap-code.ts';
import type { System } from '../system.ts';
import { follow, LONGEST_CHAIN } from './chains.ts';
import { KERNEL_COSTS } from './costs.ts';
import { KERNEL_VARIABLES } from './variables.ts';

/** In a ROM's header: the address of its names, followed by a jump to each name. */
const ROM_COMMAND_TABLE = 0xc004;
const ROM_CLASS_BITS = 0x03;
const FOREGROUND_ROM = 0;
export const BACKGROUND_ROM = 1;
/** This ROM select disables both ROMs. */
const IN_RAM = 0xff;

const LAST_CHARACTER = 0x80;
const LONGEST_NAME = 16;
const JUMP_SIZE = 3;

export interface Command {
  readonly address: number;
  readonly rom: number;
  /** A foreground program is started, where any other command is called. */
  readonly foreground: boolean;
}

/** External commands: RSXs in RAM, and the commands of ROMs. */
export class Commands {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly list: number;

  constructor(system: System) {
    this.system = system;
    this.memory = system.memory;
    this.list = KERNEL_VARIABLES[system.edition].commandList;
  }

  /** KL LOG EXT. `table` is an RSX's command table, or below 256 the number of a ROM. */
  log(block: number, table: number): void {
    this.memory.writeWord(block, this.memory.peekWord(this.list));
    this.memory.writeWord((block + 2) & 0xffff, table);
    this.memory.writeWord(this.list, block);
  }

  classOf(rom: number): number {
    return this.read(rom, UPPER_ROM_START) & ROM_CLASS_BITS;
  }

  /** KL FIND COMMAND, for the name at an address in RAM. Charges for each name that it passes. */
  find(name: number): Command | undefined {
    let block = follow(this.memory, this.list);
    for (let step = 0; block !== 0 && step < LONGEST_CHAIN; step++) {
      const table = this.memory.peekWord((block + 2) & 0xffff);
      const rom = table < 0x100 ? table : IN_RAM;
      const address = this.search(rom, rom === IN_RAM ? table : ROM_COMMAND_TABLE, name);
      if (address !== undefined) return { address, rom, foreground: false };
      block = follow(this.memory, block);
    }
    for (let rom = 0; rom < UPPER_ROM_SLOTS; rom++) {
      const address = this.classOf(rom) === FOREGROUND_ROM ? this.search(rom, ROM_COMMAND_TABLE, name) : undefined;
      if (address !== undefined) return { address, rom, foreground: true };
    }
    return undefined;
  }

  private read(rom: number, address: number): number {
    const { upper } = this.memory.roms;
    if (rom === IN_RAM || address < UPPER_ROM_START) return this.memory.peek(address);
    return (upper[rom] ?? upper[0])?.bytes[address - UPPER_ROM_START] ?? 0xff;
  }

  private search(rom: number, table: number, name: number): number | undefined {
    let entry = table + 2;
    let matched = 0;
    const names = this.read(rom, table) | (this.read(rom, (table + 1) & 0xffff) << 8);
    for (let address = names, starting = true; address <= 0xffff; address++) {
      const byte = this.read(rom, address);
      if (starting && byte === 0) break;
      if (matched >= 0) matched = byte === this.characterOf(name, matched) ? matched + 1 : -1;
      starting = (byte & LAST_CHARACTER) !== 0;
      if (!starting) continue;
      if (matched > 0) return entry & 0xffff;
      matched = 0;
      entry += JUMP_SIZE;
      this.system.charge(KERNEL_COSTS[this.system.edition].eachCommand);
    }
    return undefined;
  }

  private characterOf(name: number, index: number): number {
    return this.memory.peek((name + index) & 0xffff) | (index === LONGEST_NAME - 1 ? LAST_CHARACTER : 0);
  }
}
