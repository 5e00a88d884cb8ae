// LOAD, RUN with a name, MERGE and CHAIN. Once the file is open they leave a program to the routines of loaders.ts.
import { ENTRY } from '../../firmware/entries.ts';
import { CONTENT_BITS } from '../../formats/amsdos/header.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { ERROR, fail } from '../errors.ts';
import type { Expression, StatementOf } from '../grammar/tree.ts';
import { BINARY_LOADER } from '../io/binary-loader.ts';
import { BUFFERS_SIZE, buffersStart, closeInput } from '../io/buffers.ts';
import { askCassette } from '../io/file-bytes.ts';
import { limitsToDelete } from '../io/line-range.ts';
import { FILE_TYPE, nameWholeFile, openInput } from '../io/opening.ts';
import { ADDRESS_SPACE } from '../runtime/program.ts';
import { enter } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { AFTERWARDS, loadProgram, mergeProgram } from './loaders.ts';
import { clearVariables, DEFAULT_ZONE, forgetProgram } from './resets.ts';

const NO_LINES = Uint8Array.of(0, 0);

const isBinary = ({ state }: Runtime): boolean => (state.fileType.value & CONTENT_BITS) === FILE_TYPE.BINARY;

/**
 * A binary file must lie above HIMEM, or below BASIC's memory. It may go over the file buffers, and then keeps them.
 */
function makeWayForBinary(runtime: Runtime): void {
  const { state } = runtime;
  const start = state.loadAddress.value;
  const last = start + state.fileLength.value - 1;
  const from = (base: number, address: number): number => (address - base) & 0xffff;
  const bottom = state.tokenBuffer.value;
  const isBasics = (address: number): boolean => from(bottom, address) <= state.himem.value - bottom;
  if (!runtime.traits.loadsOverBuffers) {
    if (isBasics(start) || from(bottom, start) + last - start >= ADDRESS_SPACE) fail(ERROR.MEMORY_FULL);
    return;
  }
  if (isBasics(start) || isBasics(last)) fail(ERROR.MEMORY_FULL);
  const buffers = buffersStart(runtime);
  if (from(buffers, start) >= BUFFERS_SIZE && from(buffers, last) >= BUFFERS_SIZE) return;
  if (buffers === state.himem.value + 1) state.aboveBuffers.value = start;
  else state.bufferFlags.value = 0;
}

/** Adds steps that go on only for a binary file, with its address settled. Any other replaces the program. */
function openToLoad(c: Compiler, address: Expression | undefined, afterwards: number): void {
  const { runtime, state } = c;
  openInput(c);
  c.step(() => (isBinary(runtime) || !address ? undefined : fail(ERROR.SYNTAX)));
  if (address) {
    const word = c.address(address);
    c.step(() => {
      state.loadAddress.value = word();
    });
  }
  c.requireEnd();
  c.step(() => {
    if (isBinary(runtime)) return undefined;
    forgetProgram(runtime);
    return loadProgram(runtime, afterwards);
  });
}

function runFile(c: Compiler, address: Expression | undefined): void {
  openToLoad(c, address, AFTERWARDS.RUN);
  c.step(() => {
    c.cpu.hl = BINARY_LOADER[c.runtime.edition].LOADER_ROUTINE;
    c.runtime.call(ENTRY.MC_BOOT_PROGRAM);
  });
}

function chain(c: Compiler, { kind, file, line, deletion }: StatementOf<'CHAIN' | 'CHAIN MERGE'>): void {
  const { runtime, state } = c;
  const { program, strings } = runtime;
  nameWholeFile(c, file);
  openInput(c);
  const number = line && c.address(line);
  c.step(() => {
    state.routineArgument.value = number ? number() : 0;
  });
  c.requireEnd();
  c.step(() => {
    const limits = deletion && limitsToDelete(runtime, deletion);
    strings.moveOutOfProgram();
    strings.collect();
    program.forgetVariableOffsets();
    if (limits) program.remove(...limits);
    if (kind === 'CHAIN MERGE') return mergeProgram(runtime, AFTERWARDS.CHAIN);
    state.zone.value = DEFAULT_ZONE;
    if (c.traits.chainEndsTracing) state.isTracing.value = 0;
    program.replace(NO_LINES);
    return loadProgram(runtime, AFTERWARDS.CHAIN);
  });
}

export const LOADING: Family = {
  commands: {
    LOAD(c, { args }) {
      const { runtime, cpu, state } = c;
      nameWholeFile(c, args[0]);
      openToLoad(c, args[1], AFTERWARDS.READY);
      c.step(() => makeWayForBinary(runtime));
      c.step(() => {
        cpu.hl = state.loadAddress.value;
        askCassette(runtime, ENTRY.CAS_IN_DIRECT);
      });
      // BASIC 1.0 forgets to give the buffers back.
      c.step(() => (c.traits.forgetsToCloseFiles ? runtime.call(ENTRY.CAS_IN_CLOSE) : closeInput(runtime)));
    },
    MERGE(c, { args }) {
      nameWholeFile(c, args[0]);
      openInput(c);
      c.requireEnd();
      c.step(() => {
        clearVariables(c.runtime);
        return mergeProgram(c.runtime, AFTERWARDS.READY);
      });
    },
  },
  statements: {
    CHAIN: chain,
    'CHAIN MERGE': chain,
    'RUN FILE'(c, { file, address, fault }) {
      nameWholeFile(c, file);
      if (address || fault) {
        runFile(c, address);
        return;
      }
      // Some loaders take over CAS IN OPEN, and wipe this very statement before they return.
      c.step(() => {
        c.runtime.publish(c.origin);
        return enter(c.runtime, 'RUN_FILE');
      });
    },
  },
  routines: { RUN_FILE: (c) => runFile(c, undefined) },
};
