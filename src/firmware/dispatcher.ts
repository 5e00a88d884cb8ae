import { hex } from '../common/numbers.ts';
import { ROM_SIZE } from '../machine/rom-set.ts';
import { stopOfFirmware } from './problems.ts';
import { LAST_NAMED_OPCODE, UPPER_ROM_START, WAIT_OFFSET, WAIT_OPCODE } from './rom/trap-code.ts';
import type { System } from './system.ts';
import type { TrapRegistry } from './trap-registry.ts';

/** The kind of stop after which the machine cannot usefully go on. */
export const NEEDS_AMSTRAD_ROMS = 'needs-amstrad-roms';
/** What BC holds in the OUT (C),C that shows a Plus's registers. */
const SHOW_PLUS_REGISTERS = 0x7fb8;

/** Finds each trap's handler, and has the Z80 wait out the time that the handler charged. */
export class Dispatcher {
  private readonly system: System;
  private readonly traps: TrapRegistry;

  constructor(system: System, traps: TrapRegistry) {
    this.system = system;
    this.traps = traps;
  }

  dispatch(opcode: number): void {
    const { system } = this;
    const { cpu } = system;
    const address = (cpu.pc - 2) & 0xffff;
    if (opcode === WAIT_OPCODE && address % ROM_SIZE === WAIT_OFFSET) {
      this.wait();
      return;
    }
    const handler = opcode <= LAST_NAMED_OPCODE ? this.traps.handlerOf((opcode << 16) | system.operand()) : undefined;
    if (handler === undefined) {
      this.reportMissingCode(address);
      return;
    }
    system.owed = 0;
    handler();
    if (system.owed > 0) this.startWait(system.owed);
  }

  /** The time owed goes on the stack, so that it survives nested interrupts and is part of any saved state. */
  private startWait(owed: number): void {
    const { cpu, memory } = this.system;
    const rom = memory.hasTrapsAt(0) ? 0 : UPPER_ROM_START;
    if (!memory.hasTrapsAt(rom)) return;
    cpu.push(cpu.pc);
    cpu.push(owed >>> 16);
    cpu.push(owed & 0xffff);
    cpu.pc = rom + WAIT_OFFSET;
  }

  private wait(): void {
    const { cpu } = this.system;
    // Fetching this opcode is part of the wait.
    const owed = cpu.pop() + cpu.pop() * 0x10000 - 1;
    const room = Math.max(0, cpu.deadline - cpu.clock);
    if (owed <= room) {
      cpu.clock += Math.max(0, owed);
      cpu.pc = cpu.pop();
    } else {
      cpu.clock += room;
      cpu.push((owed - room) >>> 16);
      cpu.push((owed - room) & 0xffff);
      cpu.pc -= 2;
    }
  }

  private reportMissingCode(address: number): void {
    const { cpc, cpu, memory } = this.system;
    const place = { address: hex(address, 4), rom: address < ROM_SIZE ? 'lower' : memory.upperRomSelect };
    // A CPC takes the command that shows a Plus's registers for one that turns the ROMs on, under the program's feet.
    const code = cpu.bc === SHOW_PLUS_REGISTERS ? 'firmware.needsPlus' : 'firmware.missingCode';
    cpu.pc = address;
    cpc.stop({ kind: NEEDS_AMSTRAD_ROMS, ...stopOfFirmware(code, place) });
  }
}
