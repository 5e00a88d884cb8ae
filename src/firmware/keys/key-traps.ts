import { CARRY, ZERO } from '../../chips/z80/flags.ts';
import { KEY } from '../../machine/keys.ts';
import type { System, Traps } from '../system.ts';
import { KEY_COSTS } from './costs.ts';
import { CONTROL_TABLE, type KeyManager, NORMAL_TABLE, NOTHING_RETURNED, SHIFT_TABLE } from './key-manager.ts';
import { CONTROL, SHIFT } from './variables.ts';

/** The KM entries. */
export function keyTraps(system: System, keys: KeyManager): Traps {
  const { cpu, memory } = system;
  const { variables, scanner, expansions } = keys;
  const cost = KEY_COSTS[system.edition];

  function timed(microseconds: number, action: () => void): () => void {
    return () => {
      action();
      system.charge(microseconds);
    };
  }

  function readChar(): boolean {
    const wasReturned = memory.peek(variables.returnedCharacter) !== NOTHING_RETURNED;
    const code = keys.readChar();
    if (code === undefined) return false;
    give(code, wasReturned ? cost.returned : cost.readCharacter + cost.readKey);
    return true;
  }

  function readKey(): boolean {
    const code = keys.readKey();
    if (code !== undefined) give(code, cost.readKey);
    return code !== undefined;
  }

  function give(code: number, microseconds: number): void {
    cpu.a = code;
    cpu.f = CARRY;
    system.charge(microseconds);
  }

  function giveNothing(a: number, microseconds: number): void {
    cpu.af = a << 8;
    system.charge(microseconds);
  }

  function setTranslation(table: number): () => void {
    return timed(cost.table, () => keys.setTranslation(table, cpu.a, cpu.b));
  }

  function getTranslation(table: number): () => void {
    return timed(cost.table, () => {
      cpu.hl = keys.addressIn(table, cpu.a);
      cpu.a = memory.peek(cpu.hl);
      cpu.f = CARRY;
    });
  }

  function leaveZero(): void {
    cpu.af = ZERO;
    cpu.bc = 0;
  }

  function giveBit(set: boolean): void {
    cpu.a = set ? 1 << (cpu.a & 7) : 0;
    cpu.f = set ? 0 : ZERO;
  }

  return {
    KM_INITIALISE: timed(cost.initialise + cost.reset, () => {
      keys.initialise();
      leaveZero();
    }),
    KM_RESET: timed(cost.reset, () => {
      keys.reset();
      leaveZero();
    }),
    // With no key, KM READ CHAR leaves 0 in A, and KM READ KEY leaves A alone. Programs rely on both.
    KM_READ_CHAR: () => {
      if (!readChar()) giveNothing(0, cost.readCharacter + cost.readEmpty);
    },
    KM_READ_KEY: () => {
      if (!readKey()) giveNothing(cpu.a, cost.readEmpty);
    },
    KM_WAIT_CHAR: () => {
      if (!readChar()) system.retryLater();
    },
    KM_WAIT_KEY: () => {
      if (!readKey()) system.retryLater();
    },
    KM_CHAR_RETURN: timed(cost.short, () => keys.returnChar(cpu.a)),
    KM_FLUSH: () => {
      keys.flush();
      giveNothing(0, cost.readCharacter + cost.readEmpty + cost.short);
    },
    KM_SET_EXPAND: timed(cost.setExpansion, () => {
      const text = Array.from({ length: cpu.c }, (_, index) => memory.peek((cpu.hl + index) & 0xffff));
      system.setCarry(expansions.set(cpu.b, text));
    }),
    KM_GET_EXPAND: timed(cost.expand, () => {
      const character = expansions.characterOf(cpu.a, cpu.l);
      cpu.a = character ?? cpu.a;
      system.setCarry(character !== undefined);
    }),
    KM_EXP_BUFFER: timed(cost.newBuffer, () => system.setCarry(expansions.useBuffer(cpu.de, cpu.hl))),
    KM_TEST_KEY: timed(cost.testKey, () => {
      cpu.c = scanner.modifiers;
      cpu.hl = variables.keysDown + (cpu.a >> 3);
      giveBit(scanner.isDown(cpu.a));
    }),
    KM_GET_STATE: timed(cost.short, () => {
      cpu.hl = memory.peekWord(variables.shiftLock);
    }),
    KM_SET_LOCKS: () => memory.writeWord(variables.shiftLock, cpu.hl),
    KM_GET_JOYSTICK: timed(cost.joystick, () => {
      cpu.l = keys.joystick(1);
      cpu.a = cpu.h = keys.joystick(0);
      cpu.f = cpu.a === 0 ? ZERO : 0;
    }),
    KM_SET_TRANSLATE: setTranslation(NORMAL_TABLE),
    KM_GET_TRANSLATE: getTranslation(NORMAL_TABLE),
    KM_SET_SHIFT: setTranslation(SHIFT_TABLE),
    KM_GET_SHIFT: getTranslation(SHIFT_TABLE),
    KM_SET_CONTROL: setTranslation(CONTROL_TABLE),
    KM_GET_CONTROL: getTranslation(CONTROL_TABLE),
    KM_SET_REPEAT: timed(cost.testKey, () => keys.setRepeat(cpu.a, (cpu.b & (1 << (cpu.a & 7))) !== 0)),
    KM_GET_REPEAT: timed(cost.testKey, () => giveBit(keys.repeats(cpu.a))),
    KM_SET_DELAY: () => keys.setDelay(cpu.h, cpu.l),
    KM_GET_DELAY: () => {
      cpu.hl = memory.peekWord(variables.repeatPeriod);
    },
    KM_ARM_BREAK: timed(cost.armBreak, () => keys.armBreak(cpu.de, cpu.c)),
    KM_DISARM_BREAK: timed(cost.disarmBreak, () => keys.disarmBreak()),
    KM_BREAK_EVENT: timed(cost.breakEvent, () => keys.breakEvent()),
    // Carry has KM TEST BREAK called, with SHIFT and CTRL in C.
    KM_SCAN_KEYS: timed(cost.scan, () => {
      system.setCarry(scanner.scan());
      cpu.c = scanner.modifiers;
    }),
    // Carry resets the machine.
    KM_TEST_BREAK: () => {
      const reset = cpu.c === (SHIFT | CONTROL) && scanner.resetKeysDown;
      if (!reset && scanner.isDown(KEY.ESC)) keys.breakEvent();
      system.setCarry(reset);
    },
  };
}
