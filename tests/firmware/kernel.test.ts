import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Emulator } from '../../src/emulator/emulator.ts';
import { EDIT_ENTRY, ENTRY, entriesOf } from '../../src/firmware/entries.ts';
import { freeRoms } from '../../src/firmware/firmware.ts';
import { resumeInFreeRom } from '../../src/firmware/foreign-snapshot.ts';
import { trapNumber } from '../../src/firmware/rom/trap-code.ts';
import { TRAP_NAMES } from '../../src/generated/trap-names.ts';
import { MODEL_NAMES } from '../../src/machine/models.ts';
import { amstradRoms, boot, restoredFrom } from '../support/machine.ts';
import { KernelBench } from './kernel-bench.ts';

const roms = amstradRoms();

describe('traps', () => {
  const { firmware } = new Emulator();
  const handles = ({ traps }, name) => traps.handlerOf(trapNumber(name)) !== undefined;

  test('every trap in the ROMs has a handler on some model', () => {
    const firmwares = MODEL_NAMES.map((model) => new Emulator({ model }).firmware);
    expect(TRAP_NAMES.filter((name) => !firmwares.some((each) => handles(each, name)))).toEqual([]);
  });

  test('the traps that saved states may hold are still handled, under the same numbers', () => {
    const released = readFileSync('tests/fixtures/released-traps.txt', 'utf8').trim().split('\n');
    const on464 = new Emulator({ model: '464' }).firmware;
    expect(released.filter((name) => !handles(firmware, name) && !handles(on464, name))).toEqual([]);
    expect(trapNumber('TXT_OUTPUT')).toBe(0x3a0b88);
  });

  test('a trap in RAM is the two-byte no-op that it is on a Z80', () => {
    const bench = new KernelBench();
    bench.poke(0x9000, [0xed, 0xed, 0x3c, 0xc9]);
    bench.call(0x9000, { a: 1 });
    expect(bench.cpu.a).toBe(2);
  });

  test.each([
    [0x0500, 0xfe, '&0500 in the lower ROM'],
    [0x0501, 0xfe, '&0501 in the lower ROM'],
    [0xe123, 7, '&E123 in upper ROM 7'],
  ])('a jump to %i, where there is no code, stops the machine and says so', (address, rom, place) => {
    const bench = new KernelBench();
    bench.start(ENTRY.KL_FAR_PCHL, { hl: address, c: rom });
    expect(bench.emulator.run(1)).toBe(false);
    expect(bench.emulator.stopped.kind).toBe('needs-amstrad-roms');
    expect(bench.emulator.stopped.message).toContain(place);
    expect(bench.emulator.stopped.message).toContain("Amstrad's ROMs would run it");
  });
});

test('a program that pages in the registers of a CPC Plus is told that it needs one', () => {
  const bench = new KernelBench();
  bench.poke(0x04fb, [0x01, 0xb8, 0x7f, 0xed, 0x49]);
  bench.start(0x04fb);
  bench.emulator.run(1);
  expect(bench.emulator.stopped.message).toContain('need a CPC Plus');
});

describe('time', () => {
  test('a long call serves interrupts while it takes its time', () => {
    const bench = new KernelBench();
    const { timers } = bench.emulator.firmware;
    const before = timers.time;
    const microseconds = bench.call(ENTRY.SCR_CLEAR);
    expect(microseconds).toBeGreaterThan(90_000);
    expect(Math.abs(timers.time - before - microseconds / 3328)).toBeLessThan(1.5);
  });

  test('in turbo it takes almost none', () => {
    expect(new KernelBench({ turbo: true }).call(ENTRY.SCR_CLEAR)).toBeLessThan(1000);
  });

  test('a state saved in the middle of a wait, or of the editor, runs on to the same bytes', () => {
    const bench = new KernelBench();
    bench.poke(0x9000, [...Buffer.from('x'.repeat(200)), 0]);
    bench.start(EDIT_ENTRY['6128'], { hl: 0x9000 });
    bench.emulator.type('{WAIT 0.8}a{DOWN}{SHIFT+UP}{COPY}\n');
    const states = Array.from({ length: 10 }, () => {
      bench.emulator.run(0.26);
      return bench.emulator.saveState();
    });
    bench.emulator.run(2);
    for (const state of states) {
      const copy = restoredFrom(state);
      copy.run(9, () => copy.cpc.now >= bench.emulator.cpc.now);
      expect(Buffer.compare(copy.cpc.memory.ram, bench.memory.ram)).toBe(0);
    }
  });
});

describe.each(MODEL_NAMES)('the %s', (model) => {
  test('has code at the address of every entry', () => {
    const { bytes } = freeRoms(model, 'en', true).lower;
    const missing = entriesOf(model).filter(({ routine }) => bytes[routine] === 0xed && bytes[routine + 1] === 0xed);
    expect(missing).toEqual([]);
  });

  test('lets protected loaders find JUMP RESTORE and MC START PROGRAM by searching the ROM', () => {
    const rom = Buffer.from(freeRoms(model, 'en', true).lower.bytes);
    const routineOf = (name) => entriesOf(model).find((entry) => entry.name === name).routine;
    expect(rom.readUInt16LE(rom.indexOf(0x44, 0x0600) + 3)).toBe(routineOf('JUMP_RESTORE'));
    expect(rom.indexOf(Buffer.of(0xed, 0x56), rom.readUInt16LE(6)) - 4).toBe(routineOf('MC_START_PROGRAM'));
  });

  test('leaves zeros in the spare bytes after EXT INTERRUPT', () => {
    expect([...boot({ model }).cpc.memory.ram.subarray(0x3b, 0x40)]).toEqual([0xc9, 0, 0, 0, 0]);
  });

  test('lets them find the high kernel too, by searching for its copy in RAM', () => {
    const { ram, roms: ours } = boot({ model }).cpc.memory;
    expect(Buffer.from(ours.lower.bytes).includes(ram.subarray(0xb900, 0xbae0))).toBe(true);
  });

  test.skipIf(!roms)("has the jumpblock and the indirections of Amstrad's ROM", () => {
    const [ours, theirs] = [[], roms].map((set) => boot({ model, roms: set, discDrive: false }).cpc.memory.ram);
    expect(ours.slice(0xbb00, 0xbe00)).toEqual(theirs.slice(0xbb00, 0xbe00));
  });
});

describe('keyboards', () => {
  const text = (codes) => String.fromCharCode(...codes);

  test('the French one is AZERTY, with digits on SHIFT', () => {
    const bench = new KernelBench({ language: 'fr' });
    const { keyboard } = bench.emulator.cpc;
    keyboard.press(67);
    bench.emulator.run(0.1);
    keyboard.releaseAll();
    expect(text(bench.charactersOf('éàùçè1'))).toBe('a{@|\\}1');
  });

  test('the Spanish one has ñ', () => {
    expect(new KernelBench({ language: 'es' }).charactersOf('ñÑ:*')).toEqual([0xab, 0xa1, 0x3a, 0x2a]);
  });

  test.each(['en', 'fr', 'es'])("the 6128's banner has the letter of its language, %s", (language) => {
    const letter = String.fromCharCode(freeRoms('6128', language, true).lower.bytes[0x069e]);
    expect(letter).toBe({ en: 'v', fr: 'f', es: 's' }[language]);
  });
});

test('rubbish in the system variables may crash the CPC, but never the host', () => {
  const bench = new KernelBench();
  const start = bench.emulator.capture();
  const calls = Object.entries(ENTRY).filter(([name]) => /^(KM|SOUND|KL)_/.test(name));
  const poke = fc.tuple(
    fc.oneof(fc.integer({ min: 0xb1ed, max: 0xb692 }), fc.integer({ min: 0xb82d, max: 0xb8f9 })),
    fc.nat(255),
  );
  const registers = fc.record({ a: fc.nat(255), bc: fc.nat(0xffff), de: fc.nat(0xffff), hl: fc.nat(0xffff) });
  fc.assert(
    fc.property(
      fc.array(poke, { maxLength: 900, size: 'max' }),
      fc.constantFrom(...calls),
      registers,
      (pokes, [, entry], values) => {
        bench.emulator.restore(start);
        for (const [address, byte] of pokes) bench.memory.write(address, byte);
        Object.assign(bench.cpu, values, { pc: entry, halted: false });
        bench.emulator.run(0.1);
        const { a, b, c, d, e, h, l, sp, pc, clock } = bench.cpu;
        expect([a, b, c, d, e, h, l].every((byte) => byte === (byte & 0xff))).toBe(true);
        expect([sp, pc].every((word) => word === (word & 0xffff)) && Number.isInteger(clock)).toBe(true);
      },
    ),
    { seed: 1984, numRuns: 200 },
  );
});

test("a snapshot taken while Amstrad's ROM waits for the flyback goes on in ours", () => {
  const { emulator, cpu, memory } = new KernelBench({ model: '464' });
  for (const word of [0x9000, 0x1122, 0x3344]) cpu.push(word);
  memory.enableRoms(true, false);
  Object.assign(cpu, { pc: 0x07c1, halted: false });
  expect(resumeInFreeRom(emulator.cpc)).toBe(true);
  emulator.cpc.breakpoints.add(0x9000);
  while (emulator.cpc.runFrame());
  expect([cpu.pc, cpu.af, cpu.bc, emulator.cpc.crtc.vsync]).toEqual([0x9000, 0x1122, 0x3344, true]);
  cpu.pc = 0x1000;
  expect(resumeInFreeRom(emulator.cpc)).toBe(false);
});
