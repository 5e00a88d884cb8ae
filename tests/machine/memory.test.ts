// RAM beyond 128 KB.
import { expect, test } from 'vitest';
import { Emulator } from '../../src/emulator/emulator.ts';
import { bareCpc } from '../support/hardware.ts';
import { restoredFrom } from '../support/machine.ts';

/** The bytes that put each of the 32 extra banks at &4000. */
const BANKS = Array.from({ length: 32 }, (_, bank) => 0xc4 | ((bank >> 2) << 3) | (bank & 3));

function inEachBank(cpc, act) {
  return BANKS.map((configuration, bank) => {
    cpc.output(0x7f00, configuration);
    return act(bank);
  });
}

const mark = (cpc) => inEachBank(cpc, (bank) => cpc.memory.write(0x4000, bank));
const marksOf = (cpc) => inEachBank(cpc, () => cpc.memory.read(0x4000));

test.each([
  [64, 1],
  [128, 4],
  [320, 16],
  [576, 32],
])('a program that counts the banks of %i KB finds %i', (ram, count) => {
  const cpc = bareCpc(undefined, { ram });
  mark(cpc);
  expect(new Set(marksOf(cpc)).size).toBe(count);
});

test('configuration 2 shows a whole block, and leaves the first 64 KB alone', () => {
  const cpc = bareCpc(undefined, { ram: 576 });
  cpc.output(0x7f00, 0xc2 | (5 << 3));
  for (let quarter = 0; quarter < 4; quarter++) cpc.memory.write(quarter << 14, 9);
  expect([0, 1, 24, 25, 26, 27, 28].map((bank) => cpc.memory.ram[bank << 14])).toEqual([0, 0, 9, 9, 9, 9, 0]);
});

test('a saved state keeps every bank, and shares the pages that have not changed with the one before', () => {
  const emulator = new Emulator({ ram: 576 });
  const { cpc } = emulator;
  mark(cpc);
  expect(marksOf(restoredFrom(emulator.saveState()).cpc)).toEqual([...BANKS.keys()]);

  const before = cpc.save();
  cpc.memory.write(0x4000, 99);
  const after = cpc.save();
  expect(after.memory.expansion.filter((page, index) => page !== before.memory.expansion[index])).toHaveLength(1);
  cpc.restore(before);
  expect(cpc.memory.read(0x4000)).toBe(31);
});
