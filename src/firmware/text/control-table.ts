import type { Memory } from '../../machine/memory.ts';
import type { Traits } from '../editions.ts';
import { HOOK_CALLERS } from '../hook-callers.ts';
import type { System } from '../system.ts';
import type { Routine, TrapRegistry } from '../trap-registry.ts';
import { TEXT_COSTS } from './costs.ts';
import { STREAM_FLAG, TEXT_ROUTINES, TEXT_VARIABLES } from './variables.ts';

const FIRST_PRINTABLE = 0x20;

const BUFFER_SIZE = 10;
const ROW_SIZE = 3;

/** For each control code, its number of parameters and the name of its routine. */
const CONTROL_CODES: readonly (readonly [number, string])[] = [
  [0, 'TXT_CODE_VALIDATE'],
  [1, 'TXT_WR_CHAR'],
  [0, 'TXT_CUR_DISABLE'],
  [0, 'TXT_CUR_ENABLE'],
  [1, 'SCR_SET_MODE'],
  [1, 'GRA_WR_CHAR'],
  [0, 'TXT_VDU_ENABLE'],
  [0, 'TXT_CODE_BELL'],
  [0, 'TXT_CODE_LEFT'],
  [0, 'TXT_CODE_RIGHT'],
  [0, 'TXT_CODE_DOWN'],
  [0, 'TXT_CODE_UP'],
  [0, 'TXT_CLEAR_WINDOW'],
  [0, 'TXT_CODE_RETURN'],
  [1, 'TXT_SET_PAPER'],
  [1, 'TXT_SET_PEN'],
  [0, 'TXT_CODE_ERASE_CELL'],
  [0, 'TXT_CODE_ERASE_FROM_ROW_START'],
  [0, 'TXT_CODE_ERASE_TO_ROW_END'],
  [0, 'TXT_CODE_ERASE_FROM_WINDOW_START'],
  [0, 'TXT_CODE_ERASE_TO_WINDOW_END'],
  [0, 'TXT_VDU_DISABLE'],
  [1, 'TXT_CODE_BACKGROUND'],
  [1, 'SCR_ACCESS'],
  [0, 'TXT_INVERSE'],
  [9, 'TXT_CODE_MATRIX'],
  [4, 'TXT_CODE_WINDOW'],
  [0, 'TXT_CODE_IGNORE'],
  [3, 'TXT_CODE_INK'],
  [2, 'TXT_CODE_BORDER'],
  [0, 'TXT_CODE_HOME'],
  [2, 'TXT_CODE_LOCATE'],
];

/** After the 464, a disabled VDU obeys only these. */
const ALWAYS_OBEYED = ['TXT_VDU_ENABLE', 'TXT_CODE_IGNORE'];

/** Gathers each control code with its parameters, and calls the routine that the table in RAM gives for it. */
export class ControlTable {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly traps: TrapRegistry;
  private readonly at;
  private readonly cost;
  private readonly traits: Traits;
  private readonly addresses: readonly number[];
  private readonly names = new Map<number, string>();

  constructor(system: System, traps: TrapRegistry) {
    this.system = system;
    this.memory = system.memory;
    this.traps = traps;
    this.at = TEXT_VARIABLES[system.edition];
    this.cost = TEXT_COSTS[system.edition];
    this.traits = system.traits;
    const known = new Map(Object.entries(TEXT_ROUTINES[system.edition]));
    for (const { name, routine } of system.entries) known.set(name, routine);
    this.addresses = CONTROL_CODES.map(([, name]) => known.get(name) ?? 0);
    // Where two codes share a routine, the later one decides. So the 464 ignores code 0, as it does code 27.
    for (const [code, [, name]] of CONTROL_CODES.entries()) this.names.set(this.addresses[code], name);
  }

  reset(): void {
    const { memory, at } = this;
    memory.write(at.controlLength, 0);
    for (const [code, [parameters, name]] of CONTROL_CODES.entries()) {
      const gate = !this.traits.gatesControlCodes || ALWAYS_OBEYED.includes(name) ? 0 : STREAM_FLAG.VDU_DISABLED;
      memory.write(at.controlTable + code * ROW_SIZE, parameters | gate);
      memory.writeWord(at.controlTable + code * ROW_SIZE + 1, this.addresses[code]);
    }
  }

  /** Whether a byte is a control code, or the parameter of one. */
  takes(byte: number): boolean {
    return byte < FIRST_PRINTABLE || this.memory.peek(this.at.controlLength) !== 0;
  }

  /** Whether `obey` could not finish by itself with this byte. */
  needsZ80(byte: number): boolean {
    const address = this.routineCompletedBy(byte);
    return address !== undefined && this.runnableAt(address) === undefined;
  }

  /** Takes the byte in A. A routine gets it in A and C, with the sequence's length in B and its address in HL. */
  obey(): void {
    const { memory, at, system, cost } = this;
    const { cpu } = system;
    const address = this.routineCompletedBy(cpu.a);
    const length = memory.peek(at.controlLength) + 1;
    system.charge(cost.gatherControl);
    if (length <= BUFFER_SIZE) {
      memory.write(at.controlLength, length);
      memory.write(at.controlLength + length, cpu.a);
      if (length <= this.parametersOf(this.rowOf(memory.peek(at.controlBuffer)))) return;
    }
    if (address !== undefined) {
      const routine = this.runnableAt(address);
      cpu.b = length;
      cpu.c = cpu.a;
      cpu.hl = at.controlBuffer;
      system.charge(cost.obeyControl);
      if (routine === undefined) {
        system.call(HOOK_CALLERS.afterControlCode);
        system.call(address);
        return;
      }
      routine.run();
    }
    memory.write(at.controlLength, 0);
  }

  /** Gives our own routine at an address, unless it is hooked or is written in Z80. */
  private runnableAt(address: number): Routine | undefined {
    const routine = this.traps.findRoutine(this.names.get(address) ?? '');
    return routine?.isHooked() ? undefined : routine;
  }

  private rowOf(code: number): number {
    return this.at.controlTable + code * ROW_SIZE;
  }

  private parametersOf(row: number): number {
    return this.memory.peek(row) & (this.traits.gatesControlCodes ? 0x0f : 0xff);
  }

  /** The routine that is due once this byte has been gathered, if any is. */
  private routineCompletedBy(byte: number): number | undefined {
    const { memory, at } = this;
    const gathered = memory.peek(at.controlLength);
    const row = this.rowOf(gathered === 0 ? byte : memory.peek(at.controlBuffer));
    if (gathered >= BUFFER_SIZE || gathered < this.parametersOf(row)) return undefined;
    if (this.traits.gatesControlCodes && memory.peek(row) & memory.peek(at.flags) & STREAM_FLAG.VDU_DISABLED)
      return undefined;
    return memory.peekWord(row + 1);
  }
}
