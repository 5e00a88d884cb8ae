import { expect, it } from 'vitest';
import { Debugger } from '../../src/web/debugger/debugger.ts';
import { disassembleFrom, startBefore } from '../../src/web/debugger/disassemble.ts';
import { Names } from '../../src/web/debugger/names.ts';
import { describePause } from '../../src/web/debugger/pause-reason.ts';
import { openTab } from './tab.ts';
import { benchOf, edit, run } from './workbench/bench.ts';

const memoryOf = (start, bytes) => ({
  read: (address) => bytes[(address - start) & 0xffff] ?? 0,
  hasTrapsAt: () => false,
});
const CODE = [0x3e, 0x41, 0xcd, 0x5a, 0xbb, 0xcf, 0xfe, 0x93, 0xed, 0xb0, 0xdd, 0x36, 0x05, 0x07, 0x18, 0xf0];

it('disassembles as CPC programmers write, with the firmware’s restarts', () => {
  const found = disassembleFrom(memoryOf(0x4000, CODE), 0x4000, 6);
  expect(found.map(({ text, target, comesBack }) => [text, target, comesBack])).toEqual([
    ['LD A,&41', undefined, false],
    ['CALL &BB5A', 0xbb5a, true],
    ['RST &08,&93FE', 0x13fe, false],
    ['LDIR', undefined, true],
    ['LD (IX+&05),&07', undefined, false],
    ['JR &4000', 0x4000, false],
  ]);
});

it('gets through any bytes, and round the end of memory', () => {
  for (const prefix of [[], [0xcb], [0xdd], [0xed], [0xfd], [0xdd, 0xcb, 1]]) {
    for (let opcode = 0; opcode < 256; opcode++) {
      const [first, second] = disassembleFrom(memoryOf(0xffff, [...prefix, opcode]), 0xffff, 2);
      expect(second.address).toBe(first.bytes.length - 1);
      expect(first.text).toMatch(/^[A-Z]/);
    }
  }
});

it('finds the instructions that lead up to an address', () => {
  expect(startBefore(memoryOf(0x4000, CODE), 0x400a, 3)).toBe(0x4002);
});

it('knows the firmware’s names both ways, for each model', () => {
  const [early, late] = [new Names('464'), new Names('6128')];
  expect([early.find('txt_output'), early.find('&BD19'), early.find('nonsense')]).toEqual([0xbb5a, 0xbd19, undefined]);
  expect([early.at(0xbd3a, false), late.at(0xbd5e, false)]).toEqual(['EDIT', 'EDIT']);
  expect([late.at(0x13fe, true), late.at(0x13fe, false)]).toEqual(['TXT OUTPUT', undefined]);
});

async function debugging() {
  const tab = await openTab();
  return { tab, model: new Debugger(tab), why: () => describePause(tab.session, tab.settings.text.value) };
}

it('stops at TXT OUTPUT when BASIC prints, and says why at each pause', async () => {
  const { tab, model, why } = await debugging();
  await tab.types('10 FOR i=1 TO 400:NEXT:PRINT "Q"\n');
  await tab.types('run\n', 18);
  model.toggleBreakpoint(model.readAddress('txt output'));
  await tab.waits();
  const { cpu } = tab.session.emulator.cpc;
  expect([why(), String.fromCharCode(cpu.af >> 8)]).toEqual(['Stopped at the breakpoint at &BB5A', 'Q']);
  model.step();
  expect(why()).toBe('Stepped to &0008');
  tab.session.resume();
  tab.session.pause();
  expect(why()).toBe('Paused');
});

it('runs a listing although the start-up passes a breakpoint, and remembers the breakpoint', async () => {
  const { tab, model, why } = await debugging();
  model.toggleBreakpoint(0xbb5a);
  const bench = await benchOf(tab);
  edit(bench, '', '10 PRINT "Hello"\n');
  await run(bench);
  expect([tab.said, why()]).toEqual([[], 'Stopped at the breakpoint at &BB5A']);
  expect(new Debugger(await tab.profile.open()).breakpoints.value).toEqual([0xbb5a]);
  model.toggleBreakpoint(0xbb5a);
  tab.session.resume();
  await tab.waits();
  expect(tab.screen).toContain('Hello');
});

it('says so when a value is not one that a register or a byte can hold', async () => {
  const { tab, model } = await debugging();
  const { cpu, memory } = tab.session.emulator.cpc;
  model.setRegister('hl', '&1234');
  model.setRegister('hl', '12G4');
  model.poke(0x4000, '100');
  expect([cpu.hl, memory.peek(0x4000)]).toEqual([0x1234, 0]);
  expect(tab.said).toEqual([
    '“12G4” is not a hexadecimal number from 0 to FFFF, so nothing has changed.',
    '“100” is not a hexadecimal number from 0 to FF, so nothing has changed.',
  ]);
});
