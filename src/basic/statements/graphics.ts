import { signedWord } from '../../common/numbers.ts';
import { ENTRY } from '../../firmware/entries.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Command, Family } from '../compiler/family.ts';
import { integerValue, type Value } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import type { FunctionCall } from '../grammar/tree.ts';
import { argument, callEntry, callWithA, LAST_INK, readA } from '../io/calls.ts';
import { IO_COSTS } from '../io/costs.ts';

const LAST_INK_MODE = 3;
const SMALLEST_FILL_BUFFER = 29;

function callWithPair({ runtime, cpu }: Compiler, entry: number, de: number, hl: number): void {
  cpu.de = de & 0xffff;
  cpu.hl = hl & 0xffff;
  runtime.call(entry);
}

/** An ink and an ink mode may follow the point. They stay in force after the statement. */
function toPoint(entry: number): (c: Compiler, command: Command) => void {
  return (c, { args }) => {
    const { runtime, cpu } = c;
    const x = c.integer(args[0]);
    const y = c.integer(args[1]);
    const ink = args[2] && argument(c, args[2], 0, LAST_INK);
    const inkMode = args[3] && argument(c, args[3], 0, LAST_INK_MODE);
    c.charge(IO_COSTS[c.runtime.edition].point);
    c.step(() => {
      const across = x();
      const up = y();
      if (ink) {
        cpu.a = ink();
        runtime.call(ENTRY.GRA_SET_PEN);
      }
      if (inkMode) {
        cpu.a = inkMode();
        runtime.call(ENTRY.SCR_ACCESS);
      }
      callWithPair(c, entry, across, up);
    });
  };
}

function testPoint(entry: number): (c: Compiler, call: FunctionCall) => Value {
  return (c, { args }) => {
    const { runtime, cpu } = c;
    const x = c.integer(args[0]);
    const y = c.integer(args[1]);
    c.charge(IO_COSTS[c.runtime.edition].testPoint);
    return integerValue(() => {
      const across = x();
      cpu.hl = y() & 0xffff;
      cpu.de = across & 0xffff;
      return runtime.ask(entry, readA);
    });
  };
}

function coordinate(register: 'de' | 'hl'): (c: Compiler) => Value {
  return (c) => {
    c.charge(IO_COSTS[c.runtime.edition].plainFunction);
    return integerValue(() => c.runtime.ask(ENTRY.GRA_ASK_CURSOR, (cpu) => signedWord(cpu[register])));
  };
}

export const GRAPHICS: Family = {
  commands: {
    MOVE: toPoint(ENTRY.GRA_MOVE_ABSOLUTE),
    MOVER: toPoint(ENTRY.GRA_MOVE_RELATIVE),
    PLOT: toPoint(ENTRY.GRA_PLOT_ABSOLUTE),
    PLOTR: toPoint(ENTRY.GRA_PLOT_RELATIVE),
    DRAW: toPoint(ENTRY.GRA_LINE_ABSOLUTE),
    DRAWR: toPoint(ENTRY.GRA_LINE_RELATIVE),
    ORIGIN(c, { args }) {
      const values = args.map((value) => argument(c, value));
      c.step(() => {
        const [x, y, left, right, top, bottom] = values.map((value) => value());
        if (values.length > 2) {
          callWithPair(c, ENTRY.GRA_WIN_HEIGHT, top, bottom);
          callWithPair(c, ENTRY.GRA_WIN_WIDTH, left, right);
        }
        callWithPair(c, ENTRY.GRA_SET_ORIGIN, x, y);
      });
    },
    CLG(c, { args }) {
      callWithA(c, ENTRY.GRA_SET_PAPER, args[0], LAST_INK);
      callEntry(c, ENTRY.GRA_CLEAR_WINDOW);
    },
    'GRAPHICS PAPER': (c, { args }) => callWithA(c, ENTRY.GRA_SET_PAPER, args[0], LAST_INK),
    'GRAPHICS PEN'(c, { args }) {
      callWithA(c, ENTRY.GRA_SET_PEN, args[0], LAST_INK);
      callWithA(c, ENTRY.GRA_SET_BACK, args[1], 1);
    },
    MASK(c, { args }) {
      callWithA(c, ENTRY.GRA_SET_LINE_MASK, args[0], 255);
      callWithA(c, ENTRY.GRA_SET_FIRST, args[1], 1);
    },
    FILL(c, { args }) {
      const { runtime, cpu } = c;
      const { strings } = runtime;
      const number = argument(c, args[0], 0, LAST_INK);
      const ink = c.local();
      c.step(() => {
        ink.value = number();
        strings.collect();
        if (strings.free < SMALLEST_FILL_BUFFER) fail(ERROR.MEMORY_FULL);
      });
      // The firmware is given all the free memory as its buffer.
      c.step(() => {
        cpu.a = ink.value;
        callWithPair(c, ENTRY.GRA_FILL, strings.free, c.state.arraysEnd.value);
      });
    },
  },
  functions: {
    TEST: testPoint(ENTRY.GRA_TEST_ABSOLUTE),
    TESTR: testPoint(ENTRY.GRA_TEST_RELATIVE),
    XPOS: coordinate('de'),
    YPOS: coordinate('hl'),
  },
};
