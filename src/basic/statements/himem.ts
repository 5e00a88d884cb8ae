// MEMORY and SYMBOL AFTER, which share the top of memory with the file buffers.
import { CARRY } from '../../chips/z80/flags.ts';
import { ENTRY } from '../../firmware/entries.ts';
import { MATRIX_SIZE } from '../../firmware/text/matrices.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { ERROR, fail } from '../errors.ts';
import { buffersStart, RESERVED, releaseBuffer } from '../io/buffers.ts';
import { argument } from '../io/calls.ts';
import type { Runtime } from '../runtime/runtime.ts';

const CHARACTERS = 256;
/** The table must not lie under the lower ROM. */
const LOWEST_TABLE = 0x4000;

/** The table of user-defined characters. */
function findTable(runtime: Runtime): { start: number; size: number } | undefined {
  const found = runtime.ask(ENTRY.TXT_GET_M_TABLE, ({ f, a, hl }) => (f & CARRY ? (a << 16) | hl : -1));
  return found < 0 ? undefined : { start: found & 0xffff, size: (CHARACTERS - (found >> 16)) * MATRIX_SIZE };
}

/** BASIC 1.0 never lets HIMEM rise past what it last reserved. */
function setHimemBelowReserved(runtime: Runtime, himem: number): void {
  runtime.strings.moveTop(himem);
  releaseBuffer(runtime, 0);
  runtime.state.himem.value = himem;
}

/** BASIC 1.1 lets HIMEM rise over anything but the table of characters and a buffer that is in use. */
function setHimemFreely(runtime: Runtime, himem: number): void {
  const { state } = runtime;
  const old = state.himem.value;
  const isReached = (address: number): boolean => address >= old && address <= himem;
  if (himem > old) {
    const table = findTable(runtime);
    if (table && isReached(table.start)) fail(ERROR.MEMORY_FULL);
    if (state.bufferFlags.value !== 0 && isReached(buffersStart(runtime) - 1)) {
      if (state.bufferFlags.value !== RESERVED) fail(ERROR.MEMORY_FULL);
      state.bufferFlags.value = 0;
    }
  }
  runtime.strings.moveTop(himem);
  state.aboveBuffers.value = state.bufferAddress.value;
}

function setTable(runtime: Runtime, first: number): void {
  runtime.cpu.de = first;
  runtime.cpu.hl = runtime.state.himem.value + 1;
  runtime.call(ENTRY.TXT_SET_M_TABLE);
}

/** Only a table that lies just above HIMEM can be given back. */
function removeTable(runtime: Runtime): void {
  const { state } = runtime;
  const table = findTable(runtime);
  if (!table) return;
  if (table.start !== state.himem.value + 1) fail(ERROR.IMPROPER_ARGUMENT);
  setTable(runtime, CHARACTERS);
  runtime.strings.moveTop(state.himem.value + table.size);
  if (runtime.traits.lowersTopOfMemory) state.topOfMemory.value = state.aboveTable.value;
  releaseBuffer(runtime, 0);
}

/** Adds the steps that make room under HIMEM for the characters from `first` on, and hand it to the firmware. */
export function addTable(c: Compiler, first: () => number): void {
  const { runtime, state } = c;
  c.step(() => {
    if (first() === CHARACTERS) return;
    const himem = state.himem.value - (CHARACTERS - first()) * MATRIX_SIZE;
    if (himem < LOWEST_TABLE) fail(ERROR.MEMORY_FULL);
    runtime.strings.moveTop(himem);
    if (!runtime.traits.lowersTopOfMemory) return;
    state.aboveTable.value = state.topOfMemory.value;
    state.topOfMemory.value = himem;
  });
  c.step(() => {
    if (first() !== CHARACTERS) setTable(runtime, first());
  });
}

export const HIMEM: Family = {
  commands: {
    MEMORY(c, { args }) {
      const { runtime } = c;
      const address = c.address(args[0]);
      c.step(() => {
        const himem = address();
        // BASIC 1.0 collects the garbage before it looks at the address, and again as it moves the strings.
        if (c.traits.lowersTopOfMemory) runtime.strings.collect();
        if (himem > c.state.topOfMemory.value) fail(ERROR.MEMORY_FULL);
        (c.traits.lowersTopOfMemory ? setHimemBelowReserved : setHimemFreely)(runtime, himem);
      });
    },
    'SYMBOL AFTER'(c, { args }) {
      const number = argument(c, args[0], 0, CHARACTERS);
      const first = c.local();
      c.step(() => {
        first.value = number();
      });
      c.step(() => removeTable(c.runtime));
      addTable(c, () => first.value);
    },
  },
};
