import { expect, test } from 'vitest';
import { discOf, loaderOf } from '../../src/assembler/products.ts';
import {
  chunkOfDebugInfo,
  debugInfoOfChunks,
  readSymbolFile,
  writeSymbolFile,
} from '../../src/assembler/symbol-files.ts';
import { Emulator } from '../../src/emulator/emulator.ts';
import { callRoutine, startCode, storeCode } from '../../src/emulator/machine-code.ts';
import { identify } from '../../src/emulator/media.ts';
import { open } from '../../src/emulator/open.ts';
import { writeDsk } from '../../src/formats/dsk/index.ts';
import { build } from './support.ts';

const hello = (address) =>
  build(`org ${address}\ntext db "Hello there",0\n ld hl,text\nnext ld a,(hl):or a:ret z:call &bb5a:inc hl:jr next`);

function atPrompt(options) {
  const emulator = new Emulator(options);
  emulator.runToPrompt();
  return emulator;
}

function ending(emulator) {
  emulator.runUntilReady(20);
  return emulator.screenText().filter(Boolean).slice(-3).join('|');
}

async function opened(name, bytes, options) {
  const emulator = new Emulator(options);
  await open(emulator, identify(name, bytes));
  return ending(emulator);
}

test.each([0x100, 0x4000, 0xbe80, 0xffd0 - 0x30])('code at %i runs, and comes back to the prompt', (address) => {
  const [emulator, code] = [atPrompt(), hello(address)];
  startCode(emulator, code);
  expect(emulator.cpc.cpu.pc).toBe(code.entry);
  expect(ending(emulator)).toMatch(/Hello there\|Ready/);
});

test('a disc starts its code, and comes back to the prompt', async () => {
  expect(await opened('a.dsk', writeDsk(discOf(hello(0x4000), 'hello.asm')))).toMatch(/Hello there\|Ready/);
});

test.each(['464', '6128'])('a loader runs on a %s, and names a line that was typed wrongly', async (model) => {
  const text = loaderOf(hello(0x9000));
  expect(await opened('a.bas', Buffer.from(text), { model })).toMatch(/Hello there\|Ready/);
  const swapped = text.replace('7EB7', 'B77E');
  expect(await opened('a.bas', Buffer.from(swapped), { model })).toMatch(/Error in line 110/);
});

test('a loader that its code would overwrite is refused', () => {
  expect(() => loaderOf(hello(0x200))).toThrow(/would overwrite its own loader/);
});

test('a routine is called with its registers and timed, and BASIC then carries on', () => {
  const emulator = atPrompt();
  const { cpu } = emulator.cpc;
  const { blocks, symbols } = build('\ndouble add hl,hl:ret\nsay ld a,1:call &bc0e:ld a,"x":jp &bb5a\nstuck jr stuck');
  storeCode(emulator.cpc, blocks);
  const call = (name) =>
    callRoutine(
      emulator,
      symbols.get(name),
      1,
      () => Object.assign(cpu, { hl: 21 }),
      (time) => [cpu.hl, time],
    );
  expect(call('double')).toEqual([42, 6]);
  call('say');
  emulator.type('PRINT 6*7\n');
  expect(ending(emulator)).toMatch(/xPRINT 6\*7\| 42\|Ready/);
  expect(call('stuck')).toBeUndefined();
});

test.each([
  ['rasm', 'start #4000 B0 L\nnext #4002 B0 L'],
  ['rasm for ACE', 'label start 16384 1;label next 16386 1;'],
  ['pasmo', 'start\t\tEQU 04000H\r\nnext\t\tEQU 04002H\r\n'],
  ['sjasmplus', 'start: EQU 0x00004000\nnext: equ 0x00004002'],
  ['SDCC, for NoICE', 'DEF s__CODE 0x4000\nDEF start 0x4000\nDEF next 0x4002\nLOAD a.ihx'],
  ["SDCC's map", 'Area   Addr   Size\n      Value  Global\n     00004000  start     main\n     00004002  next'],
  ['our own', writeSymbolFile(new Map(Object.entries({ start: 0x4000, next: 0x4002 })))],
])('symbols are read from %s', (_, text) => {
  expect(Object.fromEntries(readSymbolFile(text).symbols)).toEqual({ start: 0x4000, next: 0x4002 });
});

test("a snapshot's chunks give symbols and breakpoints", () => {
  const ours = chunkOfDebugInfo({ symbols: new Map([['start', 0x4000]]), breakpoints: [0x4002] }).subarray(8);
  const chunks = new Map([
    ['REMU', ours],
    ['SYMB', Uint8Array.of(2, 0x67, 0x6f, 0, 0, 0, 0, 0, 0, 0x12, 0x34, 9)],
    ['BRKS', Uint8Array.of(0x02, 0x40, 0, 0, 0, 0x00, 0x80, 0, 0, 0)],
  ]);
  const { symbols, breakpoints } = debugInfoOfChunks(chunks);
  expect([Object.fromEntries(symbols), breakpoints]).toEqual([{ go: 0x1234, start: 0x4000 }, [0x4002, 0x8000]]);
});
