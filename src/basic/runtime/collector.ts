import { listArrays } from './arrays.ts';
import type { Runtime } from './runtime.ts';
import { forEachVariable, SIZE } from './variables.ts';

const ADDRESS_SPACE = 0x10000;

/** Visits the descriptor of every string that is in use and not empty. Returns how many values it looked at. */
export function forEachDescriptor(runtime: Runtime, visit: (descriptor: number) => void): number {
  const { ram, state, strings } = runtime;
  let seen = 0;
  const look = (descriptor: number): void => {
    seen++;
    if (ram[descriptor] !== 0) visit(descriptor);
  };
  for (let at = state.temporaries; at < state.temporariesPointer.value; at += SIZE.string) look(at);
  for (const descriptor of strings.parameters) look(descriptor);
  forEachVariable(ram, state, (_, typeAddress) => {
    if (ram[typeAddress] === SIZE.string - 1) look(typeAddress + 1);
    else seen++;
  });
  for (const { type, elements, end } of listArrays(ram, state)) {
    if (type === 'string') for (let at = elements; at < end; at += SIZE.string) look(at);
  }
  return seen;
}

/** Packs the strings that are in use against HIMEM, in the order that they had. */
export function collectGarbage(runtime: Runtime): void {
  const { ram, view, state, strings, costs } = runtime;
  const live: number[] = [];
  const seen = forEachDescriptor(runtime, (descriptor) => {
    const address = strings.addressOf(descriptor);
    if (strings.holds(address)) live.push(address * ADDRESS_SPACE + descriptor);
  });
  const top = state.stringsTop.value;
  const sizeBefore = top - state.freeEnd.value;
  let freeEnd = top;
  for (const key of live.sort((a, b) => b - a)) {
    const descriptor = key % ADDRESS_SPACE;
    const from = strings.addressOf(descriptor);
    const length = ram[descriptor];
    // Only a poked descriptor can overlap another, and leave too little room.
    if (freeEnd - length - strings.overhead < state.freeEnd.value) continue;
    const to = freeEnd + 1 - length;
    ram.copyWithin(to, from, from + length);
    view.setUint16(descriptor + 1, to, true);
    if (strings.overhead !== 0) view.setUint16(to - strings.overhead, length, true);
    freeEnd = to - 1 - strings.overhead;
  }
  state.freeEnd.value = freeEnd;
  // BASIC 1.0 looks through every descriptor for each string that it moves: hence its famous pauses.
  const passes = runtime.traits.keepsLengthWords ? 1 : live.length + 1;
  runtime.charge(
    passes * (costs.collectPass + seen * costs.collectDescriptor + live.length * costs.collectString) +
      (top - freeEnd) * costs.collectByte +
      Math.round((sizeBefore - (top - freeEnd)) * costs.collectGarbageByte),
  );
}
