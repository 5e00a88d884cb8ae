// The traps of roms/disc/controller.asm. Unlike steps, they share the controller with the program, in the Z80's own time.

import { COMMAND, COMMAND_FLAG, MAIN_STATUS, STATUS_0, STATUS_1 } from '../../chips/fdc/signals.ts';
import { CARRY, ZERO } from '../../chips/z80/flags.ts';
import { FORMATS, SECTOR_SIZE } from '../../formats/amsdos/formats.ts';
import type { Timers } from '../kernel/timers.ts';
import { TRAP_SIZE } from '../rom/trap-code.ts';
import type { Traps } from '../system.ts';
import { DISC_COSTS } from './costs.ts';
import type { DiscParts } from './disc-parts.ts';
import { FORMAT } from './driver.ts';
import { CONTROLLER_ERROR } from './errors.ts';
import { MESSAGE } from './messages.ts';
import { parametersOf } from './parameters.ts';
import { BIOS, XDPB } from './variables.ts';

/** By the numbers that AMSDOS gives them. */
const MESSAGES: Readonly<Record<number, number>> = {
  16: MESSAGE.readFail,
  17: MESSAGE.writeFail,
  18: MESSAGE.writeProtected,
  19: MESSAGE.discMissing,
};
const [WRITE_PROTECTED, DISC_MISSING] = [18, 19];
const [STATUS_0_AT, STATUS_1_AT] = [BIOS.result + 1, BIOS.result + 2];
const RESULT_PHASE = MAIN_STATUS.request | MAIN_STATUS.toCpu;
const BYTE_TIME = 45;
const POLL_TIME = 10;

export function controllerTraps({ cpu, steps, ram, driver }: DiscParts, timers: Timers): Traps {
  const { system } = steps;
  const { cpc, memory } = system;
  const { fdc } = cpc;
  const parameter = (field: number): number => ram.byte(parametersOf(ram, cpu.e) + field);

  function send(bytes: number[]): void {
    for (const byte of bytes) if (!(fdc.readStatus(cpc.now) & MAIN_STATUS.toCpu)) fdc.writeData(byte, cpc.now);
  }

  /** Runs the trap again if the controller's status lacks any of these bits. */
  function mustWaitFor(bits: number): boolean {
    if ((fdc.readStatus(cpc.now) & bits) === bits) return false;
    cpu.pc -= TRAP_SIZE;
    cpu.clock += Math.max(POLL_TIME, Math.min(Math.ceil(fdc.nextEventAt - cpc.now), cpu.deadline - cpu.clock));
    return true;
  }

  function takeResult(): void {
    let count = 0;
    do memory.write(BIOS.result + ++count, fdc.readData(cpc.now));
    while (fdc.readStatus(cpc.now) & MAIN_STATUS.busy && count < 7);
    memory.write(BIOS.result, count);
    cpu.a = ram.byte(STATUS_0_AT) & STATUS_0.readyChanged;
    cpu.f = cpu.a === 0 ? CARRY | ZERO : 0;
    system.delay(count * BYTE_TIME);
  }

  function giveReason(message: number): void {
    cpu.a = message;
    cpu.f = message === 0 ? ZERO : 0;
  }

  const notReadyReason = (): number => (ram.byte(STATUS_0_AT) & STATUS_0.notReady ? DISC_MISSING : 0);

  return {
    ...steps.wrap('bios', {
      DISC_RUN_MOTOR: () => driver.startMotor(),
      DISC_READ_SYSTEM_SECTOR() {
        const { firstSector, sectorsPerTrack } = FORMATS.system;
        driver.readSector(cpu.e, cpu.d, cpu.c, cpu.hl);
        cpu.hl = (cpu.hl + SECTOR_SIZE) & 0xffff;
        if (cpu.c + 1 < firstSector + sectorsPerTrack) cpu.c++;
        else [cpu.c, cpu.d] = [firstSector, (cpu.d + 1) & 0xff];
        cpu.f = CARRY;
      },
      DISC_DETECT_FORMAT() {
        driver.readFormat(cpu.e);
        steps.succeed(0);
      },
      DISC_COMPLAIN() {
        if (ram.byte(BIOS.messagesOff)) {
          steps.leave(0, ZERO);
          return;
        }
        steps.say(MESSAGES[cpu.a] ?? MESSAGE.readFail, 0, (cpu.e & 1) << 8);
        steps.say(MESSAGE.question);
      },
    }),
    DISC_SEND_BYTE() {
      if (mustWaitFor(MAIN_STATUS.request)) return;
      send([cpu.a]);
      // No wait is pushed on the stack, because the data may follow at once.
      cpu.clock += BYTE_TIME;
    },
    DISC_SEND_READ_ID: () => send([COMMAND.readId | COMMAND_FLAG.doubleDensity, cpu.e]),
    /** Sends all but the last byte, which is left in A, with the command in H. */
    DISC_SEND_SECTOR_COMMAND() {
      const [id, command] = ram.bytes(BIOS.sectorId, 2);
      const layout = [XDPB.sizeCode, XDPB.sectorsPerTrack, XDPB.formatGap].map(parameter);
      send([command, cpu.e, ...(command === FORMAT ? layout : [cpu.d, 0, id, layout[0], id, parameter(XDPB.gap)])]);
      cpu.a = command === FORMAT ? parameter(XDPB.filler) : 0xff;
      cpu.h = command;
      system.delay(8 * BYTE_TIME);
    },
    DISC_TAKE_RESULT() {
      if (!mustWaitFor(RESULT_PHASE)) takeResult();
    },
    DISC_CLEAR_INTERRUPTS() {
      do {
        send([COMMAND.senseInterruptStatus]);
        takeResult();
      } while (cpu.a !== STATUS_0.invalid && !(fdc.readStatus(cpc.now) & MAIN_STATUS.executing));
      cpu.f = ZERO;
    },
    DISC_WHY_NOT_READY: () => giveReason(notReadyReason()),
    DISC_WHY_REFUSED: () =>
      giveReason(notReadyReason() || (ram.byte(STATUS_1_AT) & STATUS_1.notWritable && WRITE_PROTECTED)),
    DISC_JUDGE_TRANSFER() {
      cpu.f = ram.byte(STATUS_1_AT) & STATUS_1.endOfCylinder ? CARRY | ZERO : ZERO;
    },
    DISC_DELAY: () => system.delay((cpu.a || 0x100) * DISC_COSTS.millisecond),
    DISC_AWAIT_STEPS: () =>
      system.delay((cpu.a * ram.byte(BIOS.stepTime) + ram.byte(BIOS.settleTime)) * DISC_COSTS.millisecond),
    DISC_PARAMETER() {
      cpu.a = parameter(cpu.a);
    },
    DISC_PARAMETER_ADDRESS() {
      cpu.hl = (parametersOf(ram, cpu.e) + cpu.a) & 0xffff;
    },

    /** Slips the caller's registers, and the address after the trap, under the caller's own return address. */
    DISC_BEGIN_ACCESS() {
      const caller = cpu.pop();
      for (const word of [cpu.hl, cpu.de, cpu.bc]) cpu.push(word);
      memory.writeWord(BIOS.accessStack, cpu.sp);
      cpu.push(system.operand());
      cpu.push(caller);
    },
    DISC_START_MOTOR_TIMER: () => timers.addTicker(BIOS.motorTicker, cpu.de, 0),
    DISC_STOP_MOTOR_TIMER() {
      timers.deleteTicker(BIOS.motorTicker);
    },
    DISC_END_ACCESS() {
      cpu.sp = ram.word(BIOS.accessStack);
      [cpu.bc, cpu.de, cpu.hl] = [cpu.pop(), cpu.pop(), cpu.pop()];
      timers.addTicker(BIOS.motorTicker, ram.word(BIOS.motorOffDelay), 0);
      cpu.a = system.carry ? 0 : CONTROLLER_ERROR | (ram.byte(STATUS_0_AT) & STATUS_0.notReady) | ram.byte(STATUS_1_AT);
      if (system.carry) return;
      cpu.hl = BIOS.result;
      cpu.f = 0;
    },
  };
}
