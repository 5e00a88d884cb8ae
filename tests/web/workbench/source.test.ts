import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assemble } from '../../../src/assembler/assemble.ts';
import { loaderOf } from '../../../src/assembler/products.ts';
import { costOf } from '../../../src/web/workbench/source/cost.ts';
import { sourceOfCode } from '../../../src/web/workbench/source/source-of-code.ts';
import { toggleBreakpoint } from '../../../src/web/workbench/text/breakpoints.ts';
import { spotlight } from '../../../src/web/workbench/text/spotlight.ts';
import { atBench, benchOf, edit, run } from './bench.ts';

const HELLO = `      org &4000
      ld hl,text
loop  ld a,(hl):or a
      ret z
      call print
      inc hl
      jr loop
print ld (last),a
      jp &bb5a
text  db "Hello there",0
last  db 0
`;

async function withSource(text) {
  const { tab, bench } = await atBench();
  bench.startNew('source');
  edit(bench, '', text);
  return { tab, bench };
}

function lit({ buffer }) {
  const { from, to } = buffer.state.field(spotlight) ?? {};
  return buffer.text.slice(from ?? 0, to ?? 0).trim();
}

async function step(bench, how) {
  await bench.runner.step(how);
  await bench.services.waits();
  return lit(bench);
}

it('gives the bytes and the time of each row, runs, and is there after a reload', async () => {
  const { tab, bench } = await withSource(HELLO);
  await run(bench);
  expect(tab.screen).toMatch(/Hello there\s+Ready/);
  expect([3, 4].map((row) => costOf(bench.source.rows.value.get(row)))).toEqual([
    { bytes: 2, time: '3' },
    { bytes: 1, time: '2/4' },
  ]);
  expect([bench.buffer.checkNow().findings, bench.link.offered.value]).toEqual([[], 0]);
  const { buffer } = await benchOf(await tab.reload());
  expect([buffer.text, buffer.isSource.value]).toEqual([HELLO, true]);
});

it('leaves the machine alone, and shows the row, if the source has an error', async () => {
  const { tab, bench } = await withSource(HELLO.replace('inc hl', 'inc hl,2'));
  await tab.types('print "before"\n');
  await expect(bench.runner.run()).rejects.toThrow('has errors');
  const { from, to } = bench.buffer.selection.value;
  expect([bench.buffer.text.slice(from, to), tab.screen]).toEqual(['inc hl,2', expect.stringContaining('before')]);
});

it('stops in the source and steps through it, both ways, while it is edited', async () => {
  const { tab, bench } = await withSource(HELLO);
  toggleBreakpoint(bench.buffer, HELLO.indexOf('ret z'));
  await run(bench);
  expect(lit(bench)).toBe('ret z');
  edit(bench, '', '; A title\n');
  expect(await step(bench, 'into')).toBe('call print');
  expect(await step(bench, 'into')).toBe('print ld (last),a');
  bench.debug.stepBack();
  await tab.waits();
  expect(lit(bench)).toBe('call print');
  expect(await step(bench, 'over')).toBe('inc hl');
  toggleBreakpoint(bench.buffer, bench.buffer.text.indexOf('ret z'));
  bench.runner.goOn();
  await tab.waits();
  expect([lit(bench), tab.screen]).toEqual(['', expect.stringContaining('Hello there')]);
});

it('stops on a watchpoint, finds the writer of a byte, and goes back to it', async () => {
  const { tab, bench } = await withSource(HELLO);
  const { debug } = bench;
  expect(await step(bench, 'into')).toBe('ld hl,text');
  debug.addStop({ kind: 'read', address: debug.readAddress('text+2') });
  tab.session.resume();
  await tab.waits();
  await debug.findWriter(debug.readAddress('last'));
  expect([debug.names.value.near(debug.writer.value.pc), debug.writer.value.value]).toEqual([
    'print',
    'e'.charCodeAt(0),
  ]);
  debug.goToWriter(debug.writer.value);
  await tab.waits();
  expect([lit(bench), debug.memory.read(debug.readAddress('last'))]).toEqual(['print ld (last),a', 'H'.charCodeAt(0)]);
});

it('includes the library’s other sources, and the files that it is given', async () => {
  const { bench } = await withSource('one equ 1\n');
  bench.rename('Values');
  bench.startNew('source');
  edit(bench, '', 'org &4000\ninclude "lib/values.asm"\ndb one\nincbin "art/ship.bin"\n');
  await expect(bench.source.finished()).rejects.toThrow();
  const [{ values }] = bench.source.assembled.value.problems;
  bench.source.attach(values.name, { name: 'whatever.bin', bytes: Uint8Array.of(7, 8) });
  expect([...(await bench.source.finished()).bytes]).toEqual([1, 7, 8]);
});

it('is a part of a type-in', async () => {
  const { tab, bench } = await withSource(HELLO);
  bench.rename('hello');
  const { id } = bench.file.value;
  bench.startNew();
  edit(bench, '', '10 MEMORY &3FFF:LOAD "hello.bin":CALL &4000\n');
  await bench.parts.add(id);
  await run(bench);
  expect([tab.screen, tab.said.join()]).toEqual([
    expect.stringContaining('Hello there'),
    expect.not.stringContaining('no part'),
  ]);
});

it('opens a loader’s DATA as source that gives the same bytes', async () => {
  const code = assemble({ name: '', content: HELLO });
  const { bench } = await atBench(`5 WHILE INKEY$="":WEND\n${loaderOf(code)}`);
  await bench.loader.disassemble();
  expect(bench.buffer.text).toMatch(/JR L4003\nL400C +LD \(&401E\),A\n +JP &BB5A +; TXT OUTPUT\n +DB "Hello there"/);
  expect((await bench.source.finished()).bytes).toEqual(code.bytes);
});

it('disassembles any bytes to source that assembles to them', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 1, maxLength: 60 }), (bytes) => {
      const content = sourceOfCode({ blocks: [{ address: 0x8000, bytes }], calls: [0x8001] });
      expect(assemble({ name: '', content }).bytes).toEqual(bytes);
    }),
    { seed: 18, numRuns: 150 },
  );
});
