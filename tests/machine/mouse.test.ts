import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Cpc } from '../../src/api/index.ts';
import { Z80Debugger } from '../../src/emulator/debugger/z80-debugger.ts';
import { Rewind } from '../../src/emulator/rewind.ts';
import { KEY } from '../../src/machine/keys.ts';
import { bareCpc } from '../support/hardware.ts';
import { amstradRoms, boot, restoredFrom, typeAndRun } from '../support/machine.ts';

const roms = amstradRoms();
const steps = fc.integer({ min: -300, max: 300 });
const signed = (value, bits) => (value << (32 - bits)) >> (32 - bits);

describe('the SYMBiFACE mouse', () => {
  function reportsOf(cpc) {
    const reports = [];
    for (let byte = cpc.input(0xfd10); byte !== 0; byte = cpc.input(0xfd10)) reports.push(byte);
    return reports;
  }

  test.each([null, '6128plus'])('reports only what has changed, with y counted upwards (Plus: %s)', (plus) => {
    const cpc = bareCpc('halt', { mouse: 'symbiface', plus });
    const { mouse } = cpc.expansions;
    mouse.move(-1, 2, 1);
    mouse.hold(1);
    expect(reportsOf(cpc)).toEqual([0x7f, 0xbe, 0xc1, 0xe1]);
    expect(reportsOf(cpc)).toEqual([]);
    mouse.hold(0);
    expect(reportsOf(cpc)).toEqual([0xc0]);
  });

  test('gives a long move in parts that add up to it', () => {
    const cpc = bareCpc('halt', { mouse: 'symbiface' });
    fc.assert(
      fc.property(steps, steps, steps, (x, y, wheel) => {
        cpc.expansions.mouse.move(x, y, wheel);
        const sums = [0, 0, 0];
        for (const byte of reportsOf(cpc)) sums[(byte >> 6) - 1] += signed(byte, byte >> 6 === 3 ? 5 : 6);
        expect(sums).toEqual([x, 0 - y, wheel]);
      }),
      { seed: 464 },
    );
  });

  test('answers at one address, and only when it is plugged in', () => {
    expect(bareCpc('halt', { mouse: 'symbiface' }).input(0xfd11)).toBe(0xff);
    expect([bareCpc().input(0xfd10), bareCpc('halt', { mouse: 'amx' }).input(0xfd10)]).toEqual([0xff, 0xff]);
  });
});

describe('the AMX mouse', () => {
  test('gives its next step only once its line has been deselected, and shares the line with DEL', () => {
    const cpc = bareCpc('halt', { mouse: 'amx' });
    const select = (line) => cpc.output(0xf600, 0x40 | line);
    const pressed = () => cpc.input(0xf400) ^ 0xff;
    cpc.ay.selected = 14;
    cpc.output(0xf700, 0x92);
    cpc.expansions.mouse.move(2, -1);
    select(9);
    expect([pressed(), pressed(), pressed()]).toEqual([9, 9, 9]);
    const next = () => [select(0), select(9), pressed()][2];
    expect([next(), next()]).toEqual([8, 0]);
    cpc.expansions.mouse.move(-1, 1);
    cpc.expansions.mouse.hold(5);
    cpc.keyboard.press(KEY.DEL);
    expect(next()).toBe(0x80 | 0x50 | 6);
    select(6);
    expect(pressed()).toBe(0);
  });

  test.for(['ours', "Amstrad's"])('is the first joystick to BASIC, on %s firmware', (firmware, { skip }) => {
    if (firmware !== 'ours' && !roms) skip();
    const emulator = boot({ mouse: 'amx', roms: firmware === 'ours' ? [] : roms });
    const program = '10 WHILE k<32:j=j OR k:k=JOY(0):WEND:PRINT"saw";j\nRUN\n';
    expect(typeAndRun(emulator, `${program}{MOUSE -9 9}{CLICK}{CLICK RIGHT}`)).toContain('saw 22');
  });
});

/** Adds up the steps across that a SYMBiFACE reports, one report to each round. */
const COUNTING = '10 WHILE b<>&C1:b=INP(&FD10):x=x-(b\\64=1)*(b AND 31):WEND:PRINT"moved";x\nRUN\n';

test('steps that have not been read, and those still to be typed, go with a state and with a rewind', () => {
  const emulator = boot({ mouse: 'symbiface' });
  typeAndRun(emulator, COUNTING);
  const rewind = new Rewind(emulator);
  emulator.cpc.expansions.mouse.move(100, 0);
  emulator.type('{MOUSE 23 0}{CLICK}');
  rewind.record();
  const restored = restoredFrom(emulator.saveState());
  expect(typeAndRun(restored, '')).toContain('moved 123');
  typeAndRun(emulator, '');
  rewind.stepBack();
  expect(emulator.screenText().join()).not.toContain('moved 123');
  expect(typeAndRun(emulator, '')).toContain('moved 123');
});

test('the debugger steps back over code that has read the mouse', () => {
  const emulator = boot({ mouse: 'symbiface' });
  const { cpc } = emulator;
  // LD BC,&FD10, and then IN D,(C) twice.
  cpc.memory.ram.set([0x01, 0x10, 0xfd, 0xed, 0x50, 0xed, 0x50], 0x8000);
  Object.assign(cpc.cpu, { pc: 0x8000, halted: false, iff1: false });
  const debug = new Z80Debugger(emulator);
  emulator.step();
  cpc.expansions.mouse.move(5, 0);
  emulator.step();
  emulator.step();
  expect(cpc.cpu.d).toBe(0);
  debug.stepBack();
  expect([cpc.cpu.pc, cpc.cpu.d]).toEqual([0x8005, 0x45]);
});

test('the API moves and clicks it, and refuses what makes no sense', () => {
  const cpc = new Cpc({ mouse: 'symbiface' });
  cpc.type(COUNTING);
  cpc.run(0.2);
  cpc.moveMouse(40, 0);
  cpc.pressMouse();
  expect(cpc.runUntilText('moved 40', 2)).toBe(true);
  cpc.releaseMouse();
  cpc.type('?HEX$(INP(&FD10))\n');
  expect(cpc.runUntilText('C0', 1)).toBe(true);
  expect(() => cpc.moveMouse(0.5, 0)).toThrow('x must be a whole number');
  expect(() => cpc.pressMouse('top')).toThrow('button must be one of');
  for (const keys of ['{MOUSE 1}', '{MOUSE 1 x}', '{MOUSE 1 99999}']) expect(() => cpc.type(keys)).toThrow('two whole');
  expect(() => cpc.type('{CLICK TWICE}')).toThrow('names no button');
  expect(() => new Cpc({ mouse: 'usb' })).toThrow('mouse must be one of');
  expect(() => new Cpc().moveMouse(1, 1)).toThrow('No mouse is plugged in');
  expect(() => new Cpc().type('{CLICK}')).toThrow('no mouse is plugged in');
});
