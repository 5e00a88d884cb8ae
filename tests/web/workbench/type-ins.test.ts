import { expect, it } from 'vitest';
import { parseDsk } from '../../../src/formats/dsk/index.ts';
import { spotlight } from '../../../src/web/workbench/text/spotlight.ts';
import { namesOn } from '../tab.ts';
import { atBench, edit, run } from './bench.ts';

/** Its sum follows a rule that the checker does not know. */
const LOADER = `10 FOR row=0 TO 2:s=7:FOR i=0 TO 3:READ b$:s=(s*3+VAL("&"+b$)) MOD 1000:NEXT
20 READ t:IF s<>t THEN PRINT "Error":END
30 NEXT
${['3E,8B,CD,5A', 'B8,C9,00,01', '21,0D,C0,77']
  .map((row, at) => {
    const sum = row.split(',').reduce((sum, byte) => (sum * 3 + Number.parseInt(byte, 16)) % 1000, 7);
    return `${100 + at * 10} DATA ${row},${sum}`;
  })
  .join('\n')}
`;

const MAKER = '10 MEMORY &7FFF\n20 POKE &8000,42\n30 SAVE "code",b,&8000,1\n';
const GAME = '10 MEMORY &7FFF\n20 LOAD "code",&8000\n30 PRINT "Got";PEEK(&8000)\n';

it('has a loader find its bad rows, and keeps one finding while the other is mended', async () => {
  const { bench } = await atBench(LOADER.replace('8B', '88').replace('0D', '00'));
  await bench.loader.check();
  for (const byte of ['8B', '0D']) {
    const [{ choices }] = bench.loader.verdict.value.findings;
    bench.buffer.replace(choices.find(({ label }) => label.includes(byte)).replacements);
  }
  expect([bench.buffer.text, bench.loader.verdict.value]).toEqual([LOADER, undefined]);
  await bench.loader.check();
  expect(bench.loader.verdict.value).toEqual({ rowsAccepted: 3, findings: [] });
});

it('gives no verdict on a text that has been edited since the loader was started', async () => {
  const { bench } = await atBench(LOADER.replace('8B', '88'));
  const checking = bench.loader.check();
  edit(bench, '', '5 CLS\n');
  await checking;
  expect(bench.loader.verdict.value).toBeUndefined();
});

it('runs a text of several parts from one disc, which each run makes again', async () => {
  const { tab, bench } = await atBench(`${MAKER}\n${GAME}`);
  await run(bench);
  expect(tab.screen).toContain('Got 42');
  await tab.types('save "mine"\n');
  edit(bench, 'PEEK(&8000)', 'SQR(-1)');
  await run(bench);
  const { from, to } = bench.buffer.state.field(spotlight);
  expect(bench.buffer.text.slice(from, to)).toBe('PRINT "Got";SQR(-1)');

  const disc = await tab.disc('Untitled');
  const before = await disc.contentOf(disc.history()[0]);
  expect([tab.drives[0], tab.item('disc', 'Untitled 2'), namesOn(before)]).toEqual([
    'Untitled',
    undefined,
    expect.arrayContaining(['CODE.BIN', 'MINE.BAS']),
  ]);
});

it('exports one disc of several listings', async () => {
  const { tab, bench } = await atBench(MAKER);
  bench.rename('maker');
  const maker = bench.file.value;
  bench.show(bench.createListing(GAME, 'game'));
  expect(bench.parts.candidates().map(({ name }) => name)).toEqual(['maker']);
  await bench.parts.add(maker.id);
  await bench.parts.download();
  expect(namesOn(parseDsk(tab.downloads[0].bytes))).toEqual(['CODE.BIN', 'DISC.BAS', 'GAME.BAS', 'MAKER.BAS']);

  tab.library.remove(maker.id);
  await bench.parts.whenReady();
  expect(bench.parts.isSeveral.value).toBe(false);
});
