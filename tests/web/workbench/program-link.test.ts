import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { amstradRoms } from '../../support/machine.ts';
import { openTab } from '../tab.ts';
import { atBench, benchOf, edit, run, versionsOf } from './bench.ts';

const SQUARES = '10 CLS\n20 FOR i=1 TO 3\n30 PRINT i*i\n40 NEXT\n';
/** All but one of its lines are those of SQUARES. */
const CUBES = SQUARES.replace('i*i', 'i*i*i');
const roms = amstradRoms();

const MACHINES = [
  ['our firmware', () => {}],
  ['our firmware in turbo', ({ session }) => (session.turbo.value = true)],
  ...(roms ? ['464', '6128'] : []).map((model) => [
    `Amstrad's ${model}`,
    ({ session }) => (session.linkOptions.value = { roms, model }),
  ]),
];

describe.each(MACHINES)('on %s', (_, choose) => {
  async function running(text) {
    const { tab, bench } = await atBench(text);
    choose(tab);
    await run(bench);
    return { tab, bench };
  }

  it('takes lines that are entered, edited, deleted and renumbered on the CPC', async () => {
    const { tab, bench } = await running(SQUARES);
    await tab.types('25 ?"x"\n10\n');
    expect(bench.buffer.text).toBe('20 FOR i=1 TO 3\n25 PRINT"x"\n30 PRINT i*i\n40 NEXT\n');
    await tab.types('delete 25\n');
    await tab.types('edit 40\n\n');
    await tab.types('renum\n');
    expect(bench.link.dispute.value).toBeUndefined();
    expect(bench.file.value.content.value).toBe('10 FOR i=1 TO 3\n20 PRINT i*i\n30 NEXT\n');
  });

  it.each(['load "cubes"', 'run "cubes"', 'merge "text"', 'load "text"', 'new\n10 CLS'])(
    'leaves the listing alone after %j, however alike the programs are',
    async (command) => {
      const { tab, bench } = await running(CUBES);
      await tab.types('save "cubes"\n');
      await tab.types('save "text",a\n');
      edit(bench, 'i*i*i', 'i*i');
      await run(bench);
      await tab.types(`${command}\n`);
      expect(bench.link.offered.value).toBeGreaterThan(0);
      await tab.types('50 END\n');
      expect([bench.file.value.content.value, bench.link.dispute.value]).toEqual([SQUARES, undefined]);
    },
  );

  it('stays linked through a SAVE, a CAT and a program that reads a file', async () => {
    const text = '10 OPENOUT "d":PRINT #9,1:CLOSEOUT\n20 OPENIN "d":INPUT #9,a:CLOSEIN\n';
    const { tab, bench } = await running(text);
    await tab.types('save "p"\n');
    await tab.types('cat\n');
    await tab.types('30 END\n');
    expect(bench.buffer.text).toBe(`${text}30 END\n`);
  });
});

it('asks about a program that changes itself', async () => {
  const text = '10 FOR i=1 TO 200:NEXT\n20 DELETE 30\n30 DATA 1\n';
  const { bench } = await atBench(text);
  await run(bench);
  expect([bench.buffer.text, bench.link.dispute.value]).toEqual([text, { reason: 'changedItself', numbers: [30] }]);
});

it('asks only about the lines that changed on both sides', async () => {
  const { tab, bench } = await atBench(SQUARES);
  await run(bench);
  edit(bench, 'TO 3', 'TO 5');
  await tab.types('20 FOR i=1 TO 9\n50 END\n');
  expect(bench.link.dispute.value).toEqual({ reason: 'bothChanged', numbers: [20] });
  expect(bench.buffer.text).toBe(`${SQUARES.replace('TO 3', 'TO 5')}50 END\n`);
  bench.link.takeTheirs();
  expect(bench.buffer.text).toBe(`${SQUARES.replace('TO 3', 'TO 9')}50 END\n`);
  expect((await versionsOf(bench.file.value, 'beforeCpcLines'))[0]).toContain('TO 5');
});

it('asks about a line entered on the CPC after the text was renumbered', async () => {
  const { tab, bench } = await atBench(SQUARES);
  await run(bench);
  bench.renumber({ first: 5, step: 5 });
  const renumbered = bench.buffer.text;
  await tab.types('35 PRINT "x"\n');
  expect([bench.buffer.text, bench.link.dispute.value]).toEqual([renumbered, { reason: 'renumbered', numbers: [35] }]);

  const onCpc = SQUARES.replace('40', '35 PRINT "x"\n40');
  bench.link.keepMine();
  expect(await versionsOf(bench.file.value, 'onCpc')).toEqual([onCpc]);
  await tab.types('50 END\n');
  bench.link.takeTheirs();
  expect(bench.buffer.text).toBe(`${onCpc}50 END\n`);
});

it('files edits on the CPC with the listing that was run, not with the one that is open', async () => {
  const { tab, bench } = await atBench(SQUARES);
  await run(bench);
  const first = bench.file.value;
  bench.startNew();
  edit(bench, '', '10 PRINT "other"\n');
  await tab.types('50 END\n');
  expect([bench.buffer.text, bench.link.offered.value]).toEqual(['10 PRINT "other"\n', 0]);
  await run(bench);
  expect(await versionsOf(first, 'onCpc')).toEqual([`${SQUARES}50 END\n`]);
  expect(await versionsOf(bench.file.value, 'onCpc')).toEqual([]);
  expect(tab.said).toContain('The CPC’s own version is kept in the history of “Untitled”.');
});

it('brings those edits into their listing when it is opened again', async () => {
  const { tab, bench } = await atBench(SQUARES);
  await run(bench);
  const first = bench.file.value;
  bench.startNew();
  await tab.types('50 END\n');
  expect(bench.buffer.text).toBe('');
  bench.show(first);
  expect(bench.buffer.text).toBe(`${SQUARES}50 END\n`);
});

it('offers the program that is running when the bench opens', async () => {
  const tab = await openTab();
  const disc = readFileSync(new URL('../../../disks/phrase-cachee.dsk', import.meta.url));
  await tab.drops({ 'La phrase cachée.dsk': new Uint8Array(disc) }, 600);
  const bench = await benchOf(tab);
  expect([tab.session.emulator.ready, bench.buffer.text, tab.library.ofKind('listing')]).toEqual([false, '', []]);
  expect(bench.link.offered.value).toBeGreaterThan(50);
  bench.link.openOffered();
  expect(bench.file.value.name.value).toBe('La phrase cachée');
  expect(bench.buffer.checkNow().findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect([bench.link.isLinked, bench.link.offered.value]).toEqual([true, 0]);
});

it('takes a program that was typed on the CPC into an empty bench, whenever that opens', async () => {
  const tab = await openTab();
  await tab.types('10 ?"first"\n');
  const bench = await benchOf(tab);
  await tab.types('20 end\n');
  expect(bench.file.value.content.value).toBe('10 PRINT"first"\n20 END\n');
});

it('keeps a program that was typed on the CPC as a listing of its own before running over it', async () => {
  const { tab, bench } = await atBench(SQUARES);
  await run(bench);
  await tab.types('new\n5 cls\n');
  await run(bench);
  const { bytes } = await tab.library.read(tab.item('listing', 'Typed on the CPC').id);
  expect([new TextDecoder().decode(bytes), bench.buffer.text]).toEqual(['5 CLS\n', SQUARES]);
});

it('follows a listing that the library starts, and makes no second one of it', async () => {
  const { tab, bench } = await atBench();
  await tab.drops({ 'squares.bas': SQUARES });
  await tab.types('50 END\n');
  expect(bench.file.value.content.value).toBe(`${SQUARES}50 END\n`);
  expect(tab.library.ofKind('listing').map(({ name }) => name)).toEqual(['squares']);
});
