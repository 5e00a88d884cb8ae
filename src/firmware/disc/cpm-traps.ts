// CP/M's programs own the stack, IY, the alternate registers and page zero, all of which the firmware relies on. So each
// way into the firmware, interrupts included, changes over to the firmware's and back.

import { CARRY } from '../../chips/z80/flags.ts';
import { ENTRY_SIZE, JUMP_OPCODE } from '../entries.ts';
import type { System, Traps } from '../system.ts';
import type { TextWindow } from '../text/window.ts';
import { CPM } from './variables.ts';

const INTERRUPT_VECTOR = 0x0039;
/** The console is the screen, and the list device the printer. */
const USUAL_IO_BYTE = 0x81;
const COMMAND_SIZE = 129;
const EXTENDED_ENTRIES = 21;
/** A program that asks for a key this often without printing is waiting for one, and so gets a cursor. */
const POLLS_BEFORE_CURSOR = 0xff;
const FIRST_PRINTABLE = 0x20;
const CHANGE_OVER_TIME = 50;
const CURSOR_CHECK_TIME = 330;

export function cpmTraps(system: System, window: TextWindow): Traps {
  const { cpu, memory } = system;
  const wordAt = (address: number): number =>
    memory.read(address & 0xffff) | (memory.read((address + 1) & 0xffff) << 8);

  /** Calls a routine with the firmware's stack and registers. It returns to the instruction after the trap. */
  function enter(routine: number): void {
    memory.writeWord(CPM.programStack, cpu.sp);
    cpu.sp = CPM.firmwareStack;
    for (const word of [cpu.altAf, cpu.altBc, cpu.altDe, cpu.altHl, cpu.iy]) cpu.push(word);
    if (!memory.peek(CPM.keepsNoRegisters)) cpu.altBc = memory.peekWord(CPM.firmwareState);
    cpu.altAf &= ~CARRY;
    cpu.iy = CPM.cpmWorkspace;
    memory.writeWord(INTERRUPT_VECTOR, memory.peekWord(CPM.firmwareInterrupt));
    system.call(routine);
    system.charge(CHANGE_OVER_TIME);
  }

  return {
    /** The word after the trap is the routine that the jump in RAM leads to. */
    CPM_PREPARE() {
      for (let address = CPM.cpmArea; address < CPM.cpmAreaEnd; address++) memory.write(address, 0);
      memory.write(CPM.cpmArea, JUMP_OPCODE);
      memory.writeWord(CPM.cpmArea + 1, system.operand());
      memory.writeWord(CPM.firmwareInterrupt, memory.peekWord(INTERRUPT_VECTOR));
      memory.write(CPM.cursorHidden, POLLS_BEFORE_CURSOR);
      memory.write(CPM.ioByte, USUAL_IO_BYTE);
      memory.write(CPM.currentDrive, 0);
      cpu.iy = CPM.cpmWorkspace;
    },
    CPM_OWN_SLOT() {
      cpu.c = memory.upperRomSelect;
    },
    /** From the address after the trap. */
    CPM_COPY_JUMPBLOCK() {
      const source = system.operand();
      for (let at = 0; at < EXTENDED_ENTRIES * ENTRY_SIZE; at++) {
        memory.write(CPM.extendedJumpblock + at, memory.read(source + at));
      }
    },
    /** Hands the machine to a program. The word after the trap is the interrupt handler to use meanwhile. */
    CPM_RELEASE() {
      memory.writeWord(CPM.firmwareState, cpu.altBc);
      memory.writeWord(INTERRUPT_VECTOR, system.operand());
    },
    /** The routine's address follows the caller's CALL, which is returned to after it. */
    CPM_ENTER_AND_RETURN() {
      const following = cpu.pop();
      cpu.push((following + 2) & 0xffff);
      enter(wordAt(following));
    },
    /** The routine's address follows the caller's CALL, and ends the caller. */
    CPM_ENTER: () => enter(wordAt(cpu.pop())),
    CPM_ENTER_INTERRUPT: () => enter(memory.peekWord(CPM.firmwareInterrupt)),
    CPM_LEAVE() {
      const [iy, altHl, altDe, altBc, altAf] = Array.from({ length: 5 }, () => cpu.pop());
      if (!memory.peek(CPM.keepsNoRegisters)) Object.assign(cpu, { iy, altHl, altDe, altBc, altAf });
      cpu.sp = memory.peekWord(CPM.programStack);
    },
    /** Branches four ways on a field of the I/O byte, whose lowest bit is the first word after the trap. */
    CPM_CHOOSE_DEVICE: () => system.branch((memory.peek(CPM.ioByte) >> system.operand()) & 3),

    /** Gives carry when it is time to show the cursor. */
    CPM_COUNT_IDLE_POLL() {
      const polls = memory.peek(CPM.cursorHidden);
      memory.write(CPM.cursorHidden, Math.max(0, polls - 1));
      system.setCarry(polls === 1);
    },
    /**
     * The character in C has been printed. A terminal rolls as soon as a control code takes its cursor off the screen.
     */
    CPM_AFTER_OUTPUT() {
      memory.write(CPM.cursorHidden, POLLS_BEFORE_CURSOR);
      if (cpu.c >= FIRST_PRINTABLE) return;
      window.settle();
      system.charge(CURSOR_CHECK_TIME);
    },

    CPM_SET_REGISTER_SAVING() {
      const old = memory.peek(CPM.keepsNoRegisters);
      if (old) memory.writeWord(CPM.firmwareState, cpu.altBc);
      else if (cpu.a) cpu.altBc = memory.peekWord(CPM.firmwareState);
      if (cpu.a) cpu.altAf &= ~CARRY;
      memory.write(CPM.keepsNoRegisters, cpu.a);
      cpu.a = old;
    },
    CPM_SET_COMMAND() {
      for (let at = 0; at < COMMAND_SIZE; at++) memory.write(CPM.command + at, memory.read((cpu.hl + at) & 0xffff));
      memory.writeWord(CPM.nextInCommand, CPM.command + 1);
      memory.write(CPM.commandOutlastsKeys, cpu.a);
    },
    /** Comes with carry and a key in A if one was pressed, and otherwise gives the command's next character. */
    CPM_TAKE_FROM_COMMAND() {
      if (system.carry) {
        if (!memory.peek(CPM.commandOutlastsKeys)) memory.write(CPM.command, 0);
        return;
      }
      const next = memory.peekWord(CPM.nextInCommand);
      cpu.a = memory.peek(next);
      memory.writeWord(CPM.nextInCommand, (next + 1) & 0xffff);
      memory.write(CPM.command, memory.peek(CPM.command) - 1);
    },
  };
}
