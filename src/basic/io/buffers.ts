// The two 2 KB file buffers, which are taken together from under HIMEM when a file is opened.
import { ENTRY } from '../../firmware/entries.ts';
import { ERROR, fail } from '../errors.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { askCassette } from './file-bytes.ts';

export const BUFFERS_SIZE = 0x1000;

/** The bits of `bufferFlags`. */
export const READING = 1;
export const WRITING = 2;
export const RESERVED = 4;

/** BASIC 1.0 keeps the address of the byte before them. */
export function buffersStart({ state, traits }: Runtime): number {
  return state.bufferAddress.value + (traits.lowersTopOfMemory ? 1 : 0);
}

/** Reserves the buffers if need be, marks one as in use, and gives its address. */
export function claimBuffer(runtime: Runtime, use: typeof READING | typeof WRITING | 0): number {
  const { state, strings } = runtime;
  if (state.bufferFlags.value === 0) {
    const oldHimem = state.himem.value;
    if (oldHimem < BUFFERS_SIZE) fail(ERROR.MEMORY_FULL);
    strings.moveTop(oldHimem - BUFFERS_SIZE);
    if (runtime.traits.lowersTopOfMemory) {
      state.aboveBuffers.value = state.topOfMemory.value;
      state.topOfMemory.value = state.bufferAddress.value = state.himem.value;
    } else {
      state.aboveBuffers.value = oldHimem + 1;
      state.bufferAddress.value = state.himem.value + 1;
    }
  }
  state.bufferFlags.value |= RESERVED | use;
  return buffersStart(runtime) + (use === READING ? 0 : BUFFERS_SIZE / 2);
}

/** Idle buffers are given back, unless MEMORY has left them stranded above HIMEM. */
export function releaseBuffer(runtime: Runtime, uses: number): void {
  const { state, strings } = runtime;
  state.bufferFlags.value &= ~uses;
  if (state.bufferFlags.value !== RESERVED || buffersStart(runtime) !== state.himem.value + 1) return;
  state.bufferFlags.value = 0;
  if (runtime.traits.lowersTopOfMemory) {
    strings.moveTop(state.himem.value + BUFFERS_SIZE);
    state.topOfMemory.value = state.aboveBuffers.value;
  } else {
    strings.moveTop(state.aboveBuffers.value - 1);
  }
}

export function closeInput(runtime: Runtime): void {
  runtime.call(ENTRY.CAS_IN_CLOSE);
  releaseBuffer(runtime, READING);
}

export function closeOutput(runtime: Runtime): void {
  askCassette(runtime, ENTRY.CAS_OUT_CLOSE);
  releaseBuffer(runtime, WRITING);
}

/** What has not yet been written is lost. */
export function abandonFiles(runtime: Runtime): void {
  runtime.call(ENTRY.CAS_IN_ABANDON);
  runtime.call(ENTRY.CAS_OUT_ABANDON);
  releaseBuffer(runtime, READING | WRITING);
}
