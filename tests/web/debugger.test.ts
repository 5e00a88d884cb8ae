import { strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { chunkOfDebugInfo } from '../../src/assembler/symbol-files.ts';
import { pictureOf } from '../../src/emulator/picture.ts';
import { saveSnapshot } from '../../src/emulator/snapshot-file.ts';
import { Debugger } from '../../src/web/debugger/debugger.ts';
import { disassembleFrom, startBefore } from '../../src/web/debugger/disassemble.ts';
import { AddressNames } from '../../src/web/debugger/names.ts';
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

it('names the accumulator only where Zilog does, and marks a restart’s address as hexadecimal', () => {
  const found = disassembleFrom(memoryOf(0, [0xb7, 0xfe, 0x0d, 0x96, 0x87, 0x98, 0xff]), 0, 6);
  expect(found.map(({ text }) => text)).toEqual(['OR A', 'CP &0D', 'SUB (HL)', 'ADD A,A', 'SBC A,B', 'RST &38']);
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
  const [early, late] = [new AddressNames('464'), new AddressNames('6128')];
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
  const tab = await openTab();
  const bench = await benchOf(tab);
  const [model, why] = [bench.debug, () => describePause(tab.session, tab.settings.text.value)];
  model.toggleBreakpoint(0xbb5a);
  edit(bench, '', '10 PRINT "Hello"\n');
  await run(bench);
  expect([tab.said, why()]).toEqual([[], 'Stopped at the breakpoint at &BB5A']);
  expect(new Debugger(await tab.profile.open()).breaksAt(0xbb5a)).toBe(true);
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

it('costs the machine nothing until it is used, even with stops from an earlier visit', async () => {
  const first = await debugging();
  first.model.addStop({ kind: 'write', address: 0x4000 });
  const tab = await first.tab.reload();
  const model = new Debugger(tab);
  const isAttached = () => tab.session.emulator.cpc.tracer !== undefined;
  expect(isAttached()).toBe(false);
  tab.navigation.showPanel('debugger');
  tab.navigation.showPanel('shelf');
  expect(isAttached()).toBe(true);
  model.removeStop(model.stops.value[0]);
  expect(isAttached()).toBe(false);
  model.step();
  expect(isAttached()).toBe(true);
  tab.session.resume();
  expect(isAttached()).toBe(false);
});

it('sees BASIC’s POKE, under a condition, and refuses a condition that is none', async () => {
  const { tab, model, why } = await debugging();
  expect(() => model.addStop({ kind: 'write', address: 0x4000, condition: 'nonsense=1' })).toThrow('nonsense');
  model.addStop({ kind: 'write', address: 0x4000, length: 4, condition: 'value=7' });
  await tab.types('for i=5 to 8:poke &4000+i-5,i:next\n');
  expect([why(), tab.said]).toEqual([expect.stringContaining('wrote &07 to &4002'), []]);
});

it('searches and changes any bank of memory', async () => {
  const { tab, model } = await debugging();
  model.memory.view.value = 1;
  model.poke(0x4001, '41');
  model.poke(0x4002, '42');
  model.search('"AB"');
  expect([model.memory.selected.value, tab.session.emulator.cpc.memory.ram[0x14001]]).toEqual([0x4001, 0x41]);
  model.memory.goTo(0);
  model.search('004142');
  expect(model.memory.selected.value).toBe(0x4000);
  model.memory.view.value = 'ram';
  model.search('41 42 00 00');
  model.search('4G');
  expect(tab.said).toEqual([expect.stringContaining('is not in this memory'), expect.stringContaining('is neither')]);
});

it('keeps a breakpoint by its label when the code moves', async () => {
  const { model } = await debugging();
  model.load({ symbols: new Map([['draw', 0x4000]]), breakpoints: [] });
  model.toggleBreakpoint(0x4003);
  model.load({ symbols: new Map([['draw', 0x4010]]), breakpoints: [] });
  expect([model.breaksAt(0x4003), model.breaksAt(0x4013)]).toEqual([false, true]);
  model.toggleBreakpoint(0x4013);
  expect(model.stops.value).toEqual([]);
});

it('takes names from a symbol file, and from a snapshot with its breakpoints', async () => {
  const { tab, model } = await debugging();
  model.loadSymbolFile({ name: 'game.sym', bytes: strToU8('draw EQU 04000H\n') });
  expect([model.readAddress('draw+2'), model.names.value.near(0x4003)]).toEqual([0x4002, 'draw+3']);

  const debugInfo = chunkOfDebugInfo({ symbols: new Map([['start', 0x8000]]), breakpoints: [0x8003] });
  await tab.drops({ 'game.sna': Uint8Array.from([...saveSnapshot(tab.session.emulator), ...debugInfo]) });
  expect([model.readAddress('start'), model.breaksAt(0x8003), model.names.value.near(0x4003)]).toEqual([
    0x8000,
    true,
    '',
  ]);
});

it('shows the screen of a snapshot that stops before its first frame', async () => {
  const { tab } = await debugging();
  const { emulator } = tab.session;
  await tab.types('MODE 0:BORDER 6\n');
  const snapshot = saveSnapshot(emulator);
  emulator.ensurePicture();
  const expected = pictureOf(emulator.cpc.monitor).data;
  const other = await debugging();
  other.model.toggleBreakpoint(emulator.cpc.cpu.pc);
  await other.tab.drops({ 'game.sna': snapshot });
  expect(Buffer.from(pictureOf(other.tab.session.emulator.cpc.monitor).data).equals(expected)).toBe(true);
});
