import { PORT } from '../../machine/port-addresses.ts';
import { ROM_STATE, SELECT_RAM } from '../machine-pack/ports.ts';
import type { System, Traps } from '../system.ts';
import { BACKGROUND_ROM, type Commands } from './commands.ts';
import { KERNEL_COSTS } from './costs.ts';
import { KERNEL_VARIABLES } from './variables.ts';

const COMMAND_BLOCK_SIZE = 4;
const PROGRAM_IN_RAM = 0xff;
const STACK_TOP = 0xc000;
const SAVED_ROM_STATE = 0x002b;
const USER_RESTART = 0x0030;
/** The branches of MC JUDGE LOADER in roms/os/start-up.asm. */
const [LOADED, FAILED] = [0, 1];

/** The kernel's entries for ROMs, RAM banks and external commands. */
export function romTraps(system: System, commands: Commands): Traps {
  const { cpc, cpu, memory, edition, traits } = system;
  const variables = KERNEL_VARIABLES[edition];
  const cost = KERNEL_COSTS[edition];

  /** As KL CHOKE OFF gives it: the program's ROM in the high byte of the first word, and its entry in the second. */
  function foregroundProgram(): [bc: number, de: number] {
    const rom = memory.peek(variables.foregroundRom);
    if (rom !== PROGRAM_IN_RAM) return [(rom << 8) | PROGRAM_IN_RAM, memory.peekWord(variables.foregroundEntry)];
    return [traits.ramProgramSelect, 0];
  }

  return {
    // The stack is emptied. On it go the program to return to if the loader fails, and then the loader.
    MC_STACK_LOADER: () => {
      const [roms, entry] = foregroundProgram();
      cpu.sp = STACK_TOP;
      for (const word of [entry, roms, cpu.hl]) cpu.push(word);
    },
    // Leaves the program to start in HL and its ROM in C.
    MC_JUDGE_LOADER: () => {
      [cpu.bc, cpu.de] = [cpu.pop(), cpu.pop()];
      if (!system.carry) [cpu.hl, cpu.c] = [cpu.de, cpu.b];
      system.branch(system.carry ? LOADED : FAILED);
    },
    // With the lower ROM off, the same address holds the user's routine.
    KL_USER_RESTART: () => {
      memory.write(SAVED_ROM_STATE, cpu.altBc & 0xff);
      cpu.altBc |= ROM_STATE.LOWER_OFF;
      cpu.pc = USER_RESTART;
      cpu.iff1 = cpu.iff2 = true;
      cpu.clock += cost.short;
      cpc.output(cpu.altBc, cpu.altBc & 0xff);
    },
    KL_CHOKE_OFF: () => {
      [cpu.bc, cpu.de] = foregroundProgram();
      for (let address = variables.kernelArea; address < variables.kernelAreaEnd; address++) memory.write(address, 0);
      cpu.iff1 = cpu.iff2 = false;
      system.charge(cost.chokeOff);
    },
    KL_IS_BACKGROUND_ROM: () => {
      const allowed = cpu.c !== (traits.skipsForegroundRom ? memory.peek(variables.foregroundRom) : 0);
      const background = allowed && cpu.c < variables.backgroundSlots && commands.classOf(cpu.c) === BACKGROUND_ROM;
      system.setCarry(background);
      if (!background) system.charge(cost.probeRom);
    },
    // The ROM has taken what lies above HL. The block that puts it in the list of commands goes just below.
    KL_LOG_BACKGROUND_ROM: () => {
      const rom = memory.peek(variables.selectedRom);
      memory.writeWord(variables.romWorkspaces + rom * 2, cpu.hl + 1);
      cpu.hl -= COMMAND_BLOCK_SIZE;
      commands.log((cpu.hl + 1) & 0xffff, rom);
      system.charge(cost.list);
    },
    KL_LOG_EXT: () => {
      const block = cpu.hl;
      cpu.de = memory.peekWord(variables.commandList);
      commands.log(block, cpu.bc);
      system.charge(cost.initialiseEvent);
    },
    KL_FIND_COMMAND: () => {
      const command = commands.find(cpu.hl);
      system.setCarry(command !== undefined);
      system.setZero(command?.foreground === true);
      cpu.hl = command?.address ?? cpu.hl;
      cpu.c = command?.rom ?? cpu.c;
      const romsSearched = command === undefined ? traits.romsSearched : 0;
      system.charge((romsSearched + 1) * cost.eachRomSearched);
    },
    KL_RAM_SELECT: () => {
      const previous = memory.peek(variables.ramConfiguration);
      memory.write(variables.ramConfiguration, cpu.a);
      cpc.output(PORT.GATE_ARRAY, SELECT_RAM | cpu.a);
      cpu.a = previous;
      system.charge(cost.short);
    },
  };
}
