// The keyboard and the joysticks.

import { CARRY, ZERO } from '../../chips/z80/flags.ts';
import type { Z80 } from '../../chips/z80/z80.ts';
import { ENTRY } from '../../firmware/entries.ts';
import { CODE } from '../../firmware/keys/codes.ts';
import type { Family } from '../compiler/family.ts';
import { integerValue, stringValue } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import { argument, callEntry, callWithHL, characterString, readCharacter } from '../io/calls.ts';
import { IO_COSTS } from '../io/costs.ts';

const LAST_KEY = 79;
const { KM_READ_CHAR, KM_TEST_KEY, KM_GET_JOYSTICK } = ENTRY;
const TRANSLATIONS = [ENTRY.KM_SET_TRANSLATE, ENTRY.KM_SET_SHIFT, ENTRY.KM_SET_CONTROL];

/** −1 for a key that is up; otherwise the bits of SHIFT and CTRL. */
const readKeyState = (cpu: Z80): number => (cpu.f & ZERO ? -1 : cpu.c);
const readAllButEscape = (cpu: Z80): number =>
  cpu.a === CODE.ESC || cpu.a === CODE.BREAK_MARKER ? -1 : readCharacter(cpu);
const readJoysticks = (cpu: Z80): number => cpu.hl;

export const KEYS: Family = {
  commands: {
    'CLEAR INPUT': (c) => callEntry(c, ENTRY.KM_FLUSH),
    'SPEED KEY': (c, { args }) => callWithHL(c, ENTRY.KM_SET_DELAY, args),
    KEY(c, { args }) {
      const { runtime, cpu } = c;
      const { strings } = runtime;
      const expansion = argument(c, args[0], 0, 255);
      const text = c.string(args[1]);
      c.step(() => {
        const number = expansion();
        const descriptor = text();
        cpu.b = number;
        cpu.c = strings.lengthOf(descriptor);
        cpu.hl = strings.addressOf(descriptor);
        if (!runtime.ask(ENTRY.KM_SET_EXPAND, ({ f }) => f & CARRY)) fail(ERROR.IMPROPER_ARGUMENT);
        strings.release(descriptor);
      });
    },
    'KEY DEF'(c, { args }) {
      const { runtime, cpu } = c;
      const key = argument(c, args[0], 0, LAST_KEY);
      const repeats = argument(c, args[1], 0, 1);
      const codes = args.slice(2).map((code) => argument(c, code, 0, 255));
      c.charge(args.length * IO_COSTS[runtime.edition].keyValue);
      c.step(() => {
        const number = key();
        const set = (entry: number, value: number): void => {
          cpu.a = number;
          cpu.b = value;
          runtime.call(entry);
        };
        set(ENTRY.KM_SET_REPEAT, repeats() ? 0xff : 0);
        for (const [index, code] of codes.entries()) set(TRANSLATIONS[index], code());
      });
    },
  },
  functions: {
    INKEY$(c) {
      const { runtime } = c;
      c.charge(IO_COSTS[c.runtime.edition].inkeyString);
      const read = c.traits.inkeyGivesEscape ? readCharacter : readAllButEscape;
      return stringValue(() => characterString(runtime, runtime.ask(KM_READ_CHAR, read)));
    },
    INKEY(c, { args }) {
      const { runtime, cpu } = c;
      const key = c.integer(args[0], 0, LAST_KEY);
      c.charge(IO_COSTS[c.runtime.edition].numberFunction);
      return integerValue(() => {
        cpu.a = key();
        return runtime.ask(KM_TEST_KEY, readKeyState);
      });
    },
    JOY(c, { args }) {
      const { runtime } = c;
      const joystick = c.integer(args[0], 0, 1);
      c.charge(IO_COSTS[c.runtime.edition].numberFunction);
      return integerValue(() => {
        const shift = joystick() === 0 ? 8 : 0;
        return (runtime.ask(KM_GET_JOYSTICK, readJoysticks) >> shift) & 0xff;
      });
    },
  },
};
