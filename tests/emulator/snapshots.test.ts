import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Emulator } from '../../src/emulator/emulator.ts';
import { takeSnapshot } from '../../src/emulator/snapshot-fields.ts';
import { loadSnapshot, saveSnapshot } from '../../src/emulator/snapshot-file.ts';
import { parseSna, writeSna } from '../../src/formats/sna.ts';
import { bareCpc, runFrames } from '../support/hardware.ts';
import { boot, typeAndRun } from '../support/machine.ts';

const COUNTER = 'ei / again: inc ix / ld ($9000),ix / set 0,(iy+1) / db $DD,$DD / ld b,c / jr again';

function foreign(code = COUNTER, changes = {}) {
  const cpc = bareCpc(code);
  runFrames(cpc, 2);
  return { cpc, bytes: writeSna({ ...takeSnapshot(cpc), ...changes }) };
}

function loaded(bytes, options = {}) {
  const emulator = new Emulator(options);
  loadSnapshot(emulator, parseSna(bytes));
  return emulator;
}

function pack(bank) {
  const packed = [];
  for (let at = 0, run = 1; at < bank.length; at += run) {
    for (run = 1; run < 255 && bank[at + run] === bank[at]; ) run++;
    if (run > 1) packed.push(0xe5, run, bank[at]);
    else packed.push(...(bank[at] === 0xe5 ? [0xe5, 0] : [bank[at]]));
  }
  return Uint8Array.from(packed);
}

test('a plain version 3 snapshot runs on as the machine that it was taken from', () => {
  const { cpc, bytes } = foreign();
  const emulator = loaded(bytes);
  for (const machine of [cpc, emulator.cpc]) runFrames(machine, 5);
  expect(emulator.cpc.memory.peekWord(0x9000)).toBe(cpc.memory.peekWord(0x9000));
  expect(emulator.cpc.cpu.r).toBe(cpc.cpu.r);
});

test.each([1, 2])('version %i loads', (version) => {
  const { cpc, bytes } = foreign();
  const emulator = loaded(bytes.with(0x10, version).fill(0xaa, version === 1 ? 0x6d : 0x75, 0x100));
  expect(emulator.cpc.cpu.ix).toBe(cpc.cpu.ix);
  expect([emulator.run(0.1), emulator.cpc.cpu.ix === cpc.cpu.ix]).toEqual([true, false]);
});

test('packed chunks give the RAM that was packed', () => {
  const snapshot = takeSnapshot(bareCpc());
  const patch = fc.tuple(fc.nat(0x1ff00), fc.array(fc.constantFrom(0, 0xe5, 0xe5, 1, 255), { maxLength: 30 }));
  fc.assert(
    fc.property(fc.array(patch), (patches) => {
      const ram = new Uint8Array(0x20000);
      for (const [at, bytes] of patches) ram.set(bytes, at);
      const chunks = new Map([
        ['MEM0', pack(ram.subarray(0, 0x10000))],
        ['BRKS', new Uint8Array(3)],
        ['MEM1', ram.subarray(0x10000)],
      ]);
      return Buffer.compare(parseSna(writeSna({ ...snapshot, ram: new Uint8Array(0), chunks })).ram, ram) === 0;
    }),
    { seed: 3, numRuns: 30 },
  );
});

test('a snapshot chooses its model and CRTC', () => {
  const { bytes } = foreign(COUNTER, {
    machineType: 0,
    crtcType: 1,
    ram: bareCpc(COUNTER, { model: '464' }).memory.ram,
  });
  expect(loaded(bytes).build).toMatchObject({ model: '464', crtc: 1 });
  expect(loaded(bytes, { crtc: 2 }).build.crtc).toBe(2);
});

test("the firmware in a snapshot's RAM tells its model, whatever its header says", () => {
  const { ram } = boot({ model: '664' }).cpc.memory;
  expect(loaded(foreign(COUNTER, { machineType: 0, ram }).bytes).build.model).toBe('664');
});

test('one of ours restores exactly, even during INPUT', () => {
  const emulator = boot({ model: '664' });
  typeAndRun(emulator, '10 INPUT a:PRINT a*2\nRUN\n2');
  const restored = loaded(saveSnapshot(emulator));
  for (const machine of [emulator, restored]) expect(typeAndRun(machine, '1\n')).toContain(' 42');
  expect(Buffer.compare(saveSnapshot(restored), saveSnapshot(emulator))).toBe(0);
});

test('a snapshot is never taken between a prefix and its opcode', () => {
  const cpc = bareCpc('again: inc ix / set 0,(iy+1) / neg / rl b / nop / jr again');
  const seen = new Set();
  for (let frame = 0; frame < 60; frame++) {
    cpc.runFrame();
    seen.add(takeSnapshot(cpc).pc - 0x8000);
  }
  expect([...seen].filter((offset) => ![0, 2, 6, 8, 10, 11].includes(offset))).toEqual([]);
  expect(seen.size).toBeGreaterThan(2);
});

test('one with more than 128 KB gets the RAM that it needs', () => {
  const ram = new Uint8Array(0x50000).fill(7, 0x40000);
  const { memory } = loaded(foreign(COUNTER, { ram, ramConfiguration: 0x1c }).bytes).cpc;
  expect([memory.ram.length >> 10, memory.read(0x4000)]).toEqual([320, 7]);
});

test("one that needs Amstrad's ROMs says so", () => {
  const emulator = loaded(foreign(COUNTER, { pc: 0x1234, gateArrayConfiguration: 0x89 }).bytes);
  expect([emulator.run(1), emulator.stopped.message]).toEqual([false, expect.stringMatching(/&1234.*Amstrad's ROMs/)]);
});

test('one that is cut short is refused', () => {
  const { bytes } = foreign();
  for (const length of [20, 0x100, 0x8000]) expect(() => parseSna(bytes.subarray(0, length))).toThrow('cut short');
});

test('our snapshot of a 464 opens after another tool has padded its memory to 128 KB', () => {
  const snapshot = parseSna(saveSnapshot(boot({ model: '464' })));
  const ram = new Uint8Array(0x20000);
  ram.set(snapshot.ram);
  const emulator = new Emulator();
  loadSnapshot(emulator, parseSna(writeSna({ ...snapshot, ram })));
  expect(typeAndRun(emulator, 'PRINT 6*7\n')).toContain(' 42');
});
