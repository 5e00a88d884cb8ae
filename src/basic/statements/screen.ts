// Modes, colours, windows and the text cursor.
import { CARRY } from '../../chips/z80/flags.ts';
import { ENTRY } from '../../firmware/entries.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Command, Family } from '../compiler/family.ts';
import { integerValue, stringValue } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import type { Expression } from '../grammar/tree.ts';
import {
  type Arguments,
  argument,
  callEntry,
  callWithA,
  callWithHL,
  characterString,
  LAST_INK,
  readCharacter,
} from '../io/calls.ts';
import { IO_COSTS } from '../io/costs.ts';
import { columnOf, cursorPosition, enterStream, FILE, LAST_WINDOW, leaveStream, selectWindow } from '../io/streams.ts';

const LAST_MODE = 2;
const LAST_COLOUR = 31;
const FORM_FEED = 0x0c;
const MATRIX_ROWS = 8;

/** A command that acts on the window of its stream. */
function inWindow(compile: (c: Compiler, args: Arguments) => void): (c: Compiler, command: Command) => void {
  return (c, { stream, args }) => {
    enterStream(c, stream, LAST_WINDOW);
    compile(c, args);
    leaveStream(c);
  };
}

/** Makes a function that selects the stream's window, gives what `read` finds there, and selects the old one. */
function ofStream(
  c: Compiler,
  expression: Expression,
  highest: number,
  read: (stream: number) => number,
): () => number {
  const { runtime, state } = c;
  const number = c.integer(expression, 0, highest);
  c.charge(IO_COSTS[c.runtime.edition].streamFunction);
  return () => {
    const stream = number();
    selectWindow(runtime, stream);
    const result = read(stream);
    selectWindow(runtime, state.outputStream.value);
    return result;
  };
}

/** Two colours in the bytes of a word: the same twice, unless a second is given to flash with. */
function colours(c: Compiler, [first, second]: Arguments): () => number {
  const steady = argument(c, first, 0, LAST_COLOUR);
  const flash = second && argument(c, second, 0, LAST_COLOUR);
  c.charge(IO_COSTS[c.runtime.edition].colour * (second ? 2 : 1));
  return () => {
    const colour = steady();
    return (colour << 8) | (flash ? flash() : colour);
  };
}

function callWithConstant(c: Compiler, entry: number, value: number): void {
  const { runtime, cpu } = c;
  c.step(() => {
    cpu.a = value;
    runtime.call(entry);
  });
}

function switchCursor(c: Compiler, expression: Expression | undefined, off: number, on: number): void {
  if (!expression) return;
  const isOn = argument(c, expression, 0, 1);
  c.step(() => c.runtime.call(isOn() ? on : off));
}

export const SCREEN: Family = {
  commands: {
    MODE: (c, { args }) => callWithA(c, ENTRY.SCR_SET_MODE, args[0], LAST_MODE),
    FRAME: (c) => callEntry(c, ENTRY.MC_WAIT_FLYBACK),
    BORDER(c, { args }) {
      const pair = colours(c, args);
      c.step(() => {
        c.cpu.bc = pair();
        c.runtime.call(ENTRY.SCR_SET_BORDER);
      });
    },
    INK(c, { args }) {
      const ink = argument(c, args[0], 0, LAST_INK);
      const pair = colours(c, args.slice(1));
      c.step(() => {
        const number = ink();
        c.cpu.bc = pair();
        c.cpu.a = number;
        c.runtime.call(ENTRY.SCR_SET_INK);
      });
    },
    'SPEED INK': (c, { args }) => callWithHL(c, ENTRY.SCR_SET_FLASHING, args),
    PEN: inWindow((c, args) => {
      callWithA(c, ENTRY.TXT_SET_PEN, args[0], LAST_INK);
      callWithA(c, ENTRY.TXT_SET_BACK, args[1], 1);
    }),
    PAPER: inWindow((c, args) => callWithA(c, ENTRY.TXT_SET_PAPER, args[0], LAST_INK)),
    CLS: inWindow((c) => {
      // BASIC 1.0 prints a form feed, so under TAG it draws a symbol and clears nothing.
      if (c.traits.clearsByFormFeed) callWithConstant(c, ENTRY.TXT_OUTPUT, FORM_FEED);
      else callEntry(c, ENTRY.TXT_CLEAR_WINDOW);
    }),
    LOCATE: inWindow((c, args) => callWithHL(c, ENTRY.TXT_SET_CURSOR, args)),
    TAG: inWindow((c) => callWithConstant(c, ENTRY.TXT_SET_GRAPHIC, 0xff)),
    TAGOFF: inWindow((c) => callWithConstant(c, ENTRY.TXT_SET_GRAPHIC, 0)),
    CURSOR: inWindow((c, args) => {
      switchCursor(c, args[0], ENTRY.TXT_CUR_OFF, ENTRY.TXT_CUR_ON);
      switchCursor(c, args[1], ENTRY.TXT_CUR_DISABLE, ENTRY.TXT_CUR_ENABLE);
    }),
    WINDOW: inWindow((c, args) => {
      const { runtime, cpu } = c;
      const edges = args.map((edge) => argument(c, edge, 1, 255));
      c.step(() => {
        [cpu.h, cpu.d, cpu.l, cpu.e] = edges.map((edge) => edge() - 1);
        runtime.call(ENTRY.TXT_WIN_ENABLE);
      });
    }),
    'WINDOW SWAP'(c, { args }) {
      const first = argument(c, args[0], 0, LAST_WINDOW);
      const second = args[1] && argument(c, args[1], 0, LAST_WINDOW);
      c.step(() => {
        c.cpu.bc = first() | ((second ? second() : 0) << 8);
        c.runtime.call(ENTRY.TXT_SWAP_STREAMS);
      });
    },
    SYMBOL(c, { args }) {
      const { runtime, cpu } = c;
      const bytes = args.map((byte) => argument(c, byte, 0, 255));
      c.charge(IO_COSTS[c.runtime.edition].symbol);
      c.step(() => {
        const [character, ...rows] = bytes.map((byte) => byte());
        cpu.a = character;
        const matrix = runtime.ask(ENTRY.TXT_GET_MATRIX, ({ f, hl }) => (f & CARRY ? hl : -1));
        if (matrix < 0) fail(ERROR.IMPROPER_ARGUMENT);
        for (let row = 0; row < MATRIX_ROWS; row++) runtime.memory.write((matrix + row) & 0xffff, rows[row] ?? 0);
      });
    },
  },
  functions: {
    POS: (c, { args }) => integerValue(ofStream(c, args[0], FILE, (stream) => columnOf(c.runtime, stream))),
    VPOS: (c, { args }) => integerValue(ofStream(c, args[0], LAST_WINDOW, () => cursorPosition(c.runtime) & 0xff)),
    COPYCHR$(c, { args }) {
      const { runtime } = c;
      const code = ofStream(c, args[0], LAST_WINDOW, () => runtime.ask(ENTRY.TXT_RD_CHAR, readCharacter));
      c.charge(IO_COSTS[c.runtime.edition].characterString);
      return stringValue(() => characterString(runtime, code()));
    },
  },
};
