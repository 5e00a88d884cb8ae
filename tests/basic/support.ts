import { listingOfText, programOf } from '../../src/listing/read.ts';
import { boot } from '../support/machine.ts';

const prompts = new Map();

/** A machine with this listing in memory. Machines are reused, one for each `name`, since booting takes a while. */
export function withListing(listing, { model = '6128', turbo = false, name = '' } = {}) {
  const key = `${model} ${name}`;
  if (!prompts.has(key)) {
    const emulator = boot({ model, discDrive: false });
    emulator.type('CLS\n');
    emulator.runUntilReady(2);
    prompts.set(key, { emulator, state: emulator.capture() });
  }
  const { emulator, state } = prompts.get(key);
  emulator.restore(state);
  emulator.turbo = turbo;
  emulator.loadProgram(programOf(listingOfText(listing), emulator.cpc.model.basicVersion));
  return emulator;
}

/** The screen's rows that hold something, but for BASIC's and the typist's own words. */
export function output(emulator) {
  return emulator.screenText().filter((row) => !['', 'Ready', 'RUN'].includes(row));
}

/** Where two machines' RAM first differs, or -1. */
export function firstDifference(one, other, start = 0, end = undefined) {
  const [a, b] = [one, other].map(({ cpc }) => cpc.memory.ram.subarray(start, end));
  return Buffer.compare(a, b) === 0 ? -1 : start + a.findIndex((byte, address) => byte !== b[address]);
}
