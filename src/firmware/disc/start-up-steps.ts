// Setting up the disc ROM's RAM, and turning the CAS entries between tape and disc.

import { FORMATS } from '../../formats/amsdos/formats.ts';
import { ENTRY, ENTRY_SIZE } from '../entries.ts';
import type { Events } from '../kernel/events.ts';
import { TICKER } from '../kernel/timers.ts';
import type { Traps } from '../system.ts';
import { DISC_COSTS } from './costs.ts';
import type { DiscParts } from './disc-parts.ts';
import { badCommand } from './errors.ts';
import { parameterHeaderOf, parametersOf, selectFormat } from './parameters.ts';
import { BIOS, DPH, DRIVES, SERVICE, WORKSPACE, XDPB } from './variables.ts';

const RETURN_OPCODE = 0xc9;
const FAR_CALL_OPCODE = 0xdf;
const ASYNCHRONOUS_FAR_EVENT = 0x80;
const USUAL_ATTEMPTS = 16;
const ENTRY_COUNT = 13;
/** What the kernel's far call has put on the stack above its caller's return address. */
const FAR_CALL_FRAME = 6;

const entriesFrom = (first: number, last: number): number[] =>
  Array.from({ length: (last - first) / ENTRY_SIZE + 1 }, (_, index) => first + index * ENTRY_SIZE);

/** By the bits of the word that follows the trap. */
const DIRECTIONS = [
  [...entriesFrom(ENTRY.CAS_IN_OPEN, ENTRY.CAS_TEST_EOF), ENTRY.CAS_CATALOG],
  entriesFrom(ENTRY.CAS_OUT_OPEN, ENTRY.CAS_OUT_DIRECT),
];

export function startUpSteps({ cpu, steps, ram, driver, input, output }: DiscParts, events: Events): Traps {
  const { system } = steps;

  function chosenEntries(): number[] {
    const bits = system.operand();
    if (cpu.a !== 0) throw badCommand();
    return DIRECTIONS.filter((_, bit) => bits & (1 << bit)).flat();
  }

  return {
    /** IY is the workspace. */
    DISC_START_BIOS() {
      driver.stopMotor();
      ram.clear(BIOS.biosArea, BIOS.workspace - BIOS.biosArea);
      ram.setWord(BIOS.parameterHeaders, cpu.iy + WORKSPACE.parameterHeaders);
      ram.setWord(BIOS.parameterBlocks, cpu.iy + WORKSPACE.parameterBlocks);
      ram.setByte(BIOS.attempts, USUAL_ATTEMPTS);
      for (let drive = 0; drive < DRIVES; drive++) {
        const [header, parameters] = [parameterHeaderOf(ram, drive), parametersOf(ram, drive)];
        selectFormat(ram, drive, FORMATS.system);
        ram.clear(parameters + XDPB.track, XDPB.checksums - XDPB.track);
        ram.setWord(header + DPH.translation, 0);
        ram.setWord(header + DPH.directoryRecord, cpu.iy + WORKSPACE.directoryRecord);
        ram.setWord(header + DPH.parameters, parameters);
        ram.setWord(header + DPH.checksums, parameters + XDPB.checksums);
        ram.setWord(header + DPH.allocation, parameters + XDPB.allocation);
      }
      events.initialise(
        BIOS.motorTicker + TICKER.event,
        ASYNCHRONOUS_FAR_EVENT,
        SERVICE.motorTimer,
        system.memory.upperRomSelect,
      );
      steps.charge(DISC_COSTS.startUp);
    },
    DISC_START_FILES() {
      ram.setWord(BIOS.workspace, cpu.iy);
      ram.setByte(BIOS.fileHook, RETURN_OPCODE);
      ram.setWord(ram.at(WORKSPACE.drive), 0);
      input.close();
      output.close();
      ram.copy(ENTRY.CAS_IN_OPEN, ram.at(WORKSPACE.tapeEntries), ENTRY_COUNT * ENTRY_SIZE);
      ram.setTriple(ram.at(WORKSPACE.farAddress), SERVICE.fileEntry | (system.memory.upperRomSelect << 16));
    },
    DISC_WORKSPACE_PLUS_BC() {
      cpu.bc = (cpu.iy + cpu.bc) & 0xffff;
    },
    DISC_WORKSPACE_PLUS_DE() {
      cpu.de = (cpu.iy + cpu.de) & 0xffff;
    },
    DISC_WORKSPACE_PLUS_HL() {
      cpu.hl = (cpu.iy + cpu.hl) & 0xffff;
    },
    DISC_USE_DISC() {
      for (const entry of chosenEntries()) ram.setTriple(entry, FAR_CALL_OPCODE | (ram.at(WORKSPACE.farAddress) << 8));
      steps.succeed();
    },
    DISC_USE_TAPE() {
      const kept = ram.at(WORKSPACE.tapeEntries) - ENTRY.CAS_IN_OPEN;
      for (const entry of chosenEntries()) ram.copy(kept + entry, entry, ENTRY_SIZE);
      steps.succeed();
    },
    /**
     * Every CAS entry makes the same far call, and so is known only by where that would return to. That address is
     * taken out from under the kernel's frame, and the entry's routine put on top, for the hook in RAM to return to.
     */
    DISC_FILE_ENTRY() {
      const routines = system.operand();
      const following = ram.word(cpu.sp + FAR_CALL_FRAME);
      ram.copy(cpu.sp, cpu.sp + 2, FAR_CALL_FRAME);
      ram.setWord(cpu.sp, routines + following - ENTRY_SIZE - ENTRY.CAS_IN_OPEN);
      cpu.iy = ram.word(BIOS.workspace);
      cpu.pc = BIOS.fileHook;
      steps.charge(DISC_COSTS.fileCall);
    },
  };
}
