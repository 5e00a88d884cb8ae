// The page's side of reading a scan. The recogniser is played by a script: tests/scan has the real one.
import { readFileSync } from 'node:fs';
import { redo, undo } from '@codemirror/commands';
import { strFromU8, strToU8 } from 'fflate';
import { expect, it, vi } from 'vitest';
import { BadFileError } from '../../../src/formats/bad-file.ts';
import { importLibrary } from '../../../src/web/library/backup.ts';
import { LISTING } from '../../../src/web/library/listing-file.ts';
import { PageReader } from '../../../src/web/workbench/scan/page-reader.ts';
import { pointIn } from '../../../src/web/workbench/scan/print.ts';
import { openTab } from '../tab.ts';
import { benchOf, edit, run } from './bench.ts';

const SIZE = 100;
/** A page is its rows. Each O is doubted, and a row that starts with # is a heading. */
const FIRST = ['# SQUARES', '10 a=1O', '20 PRINT "a long', ' line";a*1O', '30 b=2O:PRINT SQ'];
const SECOND = ['R(-b)', '40 END'];
const AS_READ = '10 a=1O\n20 PRINT "a long line";a*1O\n30 b=2O:PRINT SQR(-b)\n40 END\n';

const cellOf = (row, from, to) => [
  [from, row * 2],
  [to, row * 2],
  [to, row * 2 + 2],
  [from, row * 2 + 2],
];

const recogniser = {
  async readPage({ data }, { box, onProgress }) {
    const rows = JSON.parse(strFromU8(data));
    if (rows.length === 0) throw new BadFileError('The page is too coarse.');
    onProgress(0.5);
    return {
      rows: rows
        .map((text, row) => ({
          text,
          corners: cellOf(row, 0, text.length),
          glyphs: [...text].map((_, column) => ({ corners: cellOf(row, column, column + 1) })),
        }))
        .filter(({ corners }) => !box || (corners[0][1] >= box.top && corners[3][1] <= box.bottom)),
    };
  },
  assemble(pages) {
    const [lines, leftOut] = [[], []];
    for (const [page, { rows }] of pages.entries()) {
      for (const [row, { text }] of rows.entries()) {
        if (/^\d/.test(text)) lines.push({ text: '', rows: [], glyphs: [] });
        const line = text[0] === '#' ? undefined : lines.at(-1);
        if (!line) leftOut.push({ page, row });
        if (line) line.text += text;
        line?.rows.push({ page, row });
        line?.glyphs.push(...[...text].map((_, glyph) => ({ page, row, glyph })));
      }
    }
    const doubtAt = ({ index }) => ({
      from: index,
      to: index + 1,
      reason: 'print',
      alternatives: ['O', '0'],
      twin: 'O',
    });
    return { lines: lines.map((line) => ({ ...line, doubts: [...line.text.matchAll(/O/g)].map(doubtAt) })), leftOut };
  },
};

const fileOf = (name, ...pages) => ({ name, bytes: strToU8(JSON.stringify(pages)) });

/** `beforePage` may hold a page back. */
function toolsOf(beforePage = () => {}) {
  return {
    async openPages({ bytes }) {
      const pages = JSON.parse(strFromU8(bytes));
      async function greyOf(page) {
        await beforePage(page);
        return { width: SIZE, height: SIZE, data: strToU8(JSON.stringify(pages[page - 1])) };
      }
      return { count: pages.length, greyOf, close() {} };
    },
    startReader: () => new PageReader(recogniser),
  };
}

async function openBench(tab, tools = toolsOf()) {
  const bench = await benchOf(tab, tools);
  await bench.scans.sheets.whenReady();
  await tab.profile.settle();
  return { tab, bench, scans: bench.scans, proof: bench.scans.proof };
}

async function dropped(...files) {
  const opened = await openBench(await openTab());
  await opened.scans.openDropped(files.length > 0 ? files : [fileOf('squares.pdf', FIRST, SECOND)]);
  return opened;
}

/** With the second page held back until `release` is called. */
async function halfRead() {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const opened = await openBench(
    await openTab(),
    toolsOf((page) => page === 2 && held),
  );
  const reading = opened.scans.openDropped([fileOf('squares.pdf', FIRST, SECOND)]);
  await vi.waitFor(() => expect(opened.scans.progress.value?.page).toBe(2), 30_000);
  return { ...opened, finish: () => Promise.all([release(), reading]) };
}

async function reloaded(tab) {
  await tab.profile.settle();
  return openBench(await tab.reload());
}

const rowTexts = ({ buffer, scans }) => scans.proof.marks.value.rows.map(({ from, to }) => buffer.text.slice(from, to));
const command = (action, { buffer }) => action({ state: buffer.state, dispatch: (each) => buffer.apply([each]) });

/** The page and the row that the ruler lies on. */
function rulerOf({ ruler, sheets }) {
  return [sheets.numberOf(ruler.sheet.value), Math.floor((pointIn(ruler.row.value.corners, 0, 0.5)[1] * SIZE) / 2)];
}

it('reads dropped pages into a listing of their own, each row tied to its print', async () => {
  const { bench, proof } = await dropped();
  expect([bench.file.value.name.value, bench.file.value.content.value]).toEqual(['squares', AS_READ]);
  expect(rowTexts(bench)).toEqual([...FIRST.slice(1), ...SECOND]);
  expect(proof.marks.value.leftOut.map(({ text }) => text)).toEqual(['# SQUARES']);
});

it('takes several photographs as the pages of one listing', async () => {
  const { bench } = await dropped(fileOf('one.jpg', FIRST), fileOf('two.jpg', SECOND));
  expect(bench.buffer.text).toBe(AS_READ);
});

it('goes from doubt to doubt, offers to settle the twins, and undoes each step', async () => {
  const { bench, proof } = await dropped();
  proof.goToDoubt();
  proof.highlight(1);
  proof.settle();
  expect([bench.buffer.text.slice(0, 7), proof.twins.value.doubts.length]).toEqual(['10 a=10', 2]);
  expect(proof.current.value).toBe(proof.marks.value.doubts[0]);
  proof.settleTwins();
  expect([bench.buffer.text, proof.goToDoubt()]).toEqual([AS_READ.replaceAll('O', '0'), false]);

  command(undo, bench);
  expect(proof.marks.value.doubts.length).toBe(2);
  command(undo, bench);
  expect([bench.buffer.text, proof.marks.value.doubts.length]).toEqual([AS_READ, 3]);
  command(redo, bench);
  expect(proof.marks.value.doubts.length).toBe(2);
});

it('settles a doubt that is typed over, and offers that character for its twins', async () => {
  const { bench, proof } = await dropped();
  proof.goToDoubt();
  bench.buffer.insert('8', 'input.type');
  expect([proof.marks.value.doubts.length, proof.twins.value.choice]).toEqual([2, '8']);
});

it('keeps the print with its lines through edits, a renumbering and a reload', async () => {
  const first = await dropped();
  first.proof.goToDoubt();
  first.proof.settle();
  edit(first.bench, '10 a', '5 CLS\n10 a');
  first.bench.renumber({ first: 100 });
  const { bench, proof } = await reloaded(first.tab);
  expect(rowTexts(bench)).toEqual(['110 a=1O', '120 PRINT "a long', FIRST[3], '130 b=2O:PRINT SQ', 'R(-b)', '140 END']);
  expect(proof.marks.value.doubts.map(({ from, to }) => bench.buffer.text.slice(from - 2, to))).toEqual(['*1O', '=2O']);
});

it('opens a stored reading of version 1, with its rows and the doubts that were left', async () => {
  const { tab, bench, proof } = await openBench(await openTab());
  await importLibrary(tab.library, readFileSync(new URL('../../fixtures/web/reading-v1.zip', import.meta.url)));
  bench.show(await tab.library.open(LISTING, tab.library.ofKind('listing')[0].id));
  await bench.scans.sheets.whenReady();
  await vi.waitFor(() => expect(rowTexts(bench)).toEqual([...FIRST.slice(1), ...SECOND]), 30_000);
  expect(proof.marks.value.doubts.map(({ from, to }) => bench.buffer.text.slice(from - 2, to))).toEqual(['*1O', '=2O']);
});

it('follows the doubts that another tab settles', async () => {
  const { tab, bench, proof } = await dropped();
  await tab.profile.settle();
  const other = await openBench(await tab.profile.open());
  other.proof.goToDoubt();
  other.proof.settle('0');
  other.proof.settle('O');
  await tab.profile.settle();
  expect([bench.buffer.text.slice(0, 7), proof.marks.value.doubts.length, tab.said]).toEqual(['10 a=10', 1, []]);
});

it('shows each page as it is read, and leaves alone what the user has done meanwhile', async () => {
  const { bench, scans, finish } = await halfRead();
  expect([bench.buffer.text.endsWith('PRINT SQ\n'), scans.progress.value.share]).toEqual([true, 0.5]);
  edit(bench, 'a=1O', 'a=7');
  edit(bench, '20 PRINT "a long line";a*1O\n', '');
  await finish();
  expect([bench.buffer.text, scans.progress.value]).toEqual(['10 a=7\n30 b=2O:PRINT SQR(-b)\n40 END\n', undefined]);
});

it('loses nothing when it is cancelled, and reads the rest later', async () => {
  const { tab, bench, scans, finish } = await halfRead();
  scans.cancel();
  await finish();
  expect([bench.buffer.text, tab.said]).toEqual([AS_READ.slice(0, AS_READ.indexOf('R(-b')).concat('\n'), []]);
  await scans.read(scans.sheets.all.value);
  expect(bench.buffer.text).toBe(AS_READ);
});

it('never puts a page into another listing that was opened meanwhile', async () => {
  const { bench, finish } = await halfRead();
  bench.startNew();
  await finish();
  expect([bench.buffer.text, bench.scans.sheets.all.value]).toEqual(['', []]);
});

it('reads a box into its place among the lines', async () => {
  const { bench, scans } = await openBench(await openTab());
  edit(bench, '', '10 CLS\n30 END');
  await scans.add([fileOf('page.png', FIRST)]);
  expect(bench.buffer.text).toBe('10 CLS\n30 END');
  await scans.read(scans.sheets.all.value, { left: 0, right: 1, top: 0.04, bottom: 0.08 });
  expect(bench.buffer.text).toBe('10 CLS\n20 PRINT "a long line";a*1O\n30 END');
});

it('reads the other pages when one cannot be read, and names it', async () => {
  const { tab, bench } = await dropped(fileOf('squares.pdf', FIRST, [], SECOND));
  expect([bench.buffer.text, tab.said]).toEqual([AS_READ, ['Page 2: The page is too coarse.']]);
});

it('asks which pages of a whole magazine to read', async () => {
  const { bench, scans } = await dropped(fileOf('magazine.pdf', ...Array(40).fill(FIRST)));
  expect([bench.buffer.text, scans.sheets.all.value.length]).toEqual(['', 40]);
});

it('finds the work again when the same scan is dropped twice', async () => {
  const { tab, bench, scans } = await dropped();
  edit(bench, 'a=1O', 'a=7');
  bench.startNew();
  await scans.openDropped([fileOf('copy.pdf', FIRST, SECOND)]);
  expect(bench.buffer.text).toContain('a=7');
  await tab.presses('Read it afresh');
  expect([bench.file.value.name.value, bench.buffer.text]).toEqual(['copy', AS_READ]);
});

it('offers to add a later drop to the listing that was being read', async () => {
  const { tab, bench, scans } = await dropped(fileOf('one.jpg', ['10 CLS']));
  await scans.openDropped([fileOf('two.jpg', ['20 END'])]);
  await tab.presses('Add it to “one” instead');
  expect([bench.buffer.text, tab.library.ofKind('listing').length]).toEqual(['10 CLS\n20 END\n', 1]);
});

it('puts a removed scan in the bin, and brings it back', async () => {
  const { tab, bench, scans } = await dropped();
  scans.remove(scans.ruler.sheet.value);
  expect([scans.sheets.all.value, bench.buffer.text]).toEqual([[], AS_READ]);
  await tab.presses('Undo');
  await scans.sheets.whenReady();
  expect(scans.sheets.all.value.length).toBe(2);
});

it('turns to the print of a run-time error', async () => {
  const { bench, scans, proof } = await dropped();
  proof.goToDoubt();
  proof.settle('0');
  proof.settleTwins();
  scans.ruler.turnTo(scans.sheets.all.value[1]);
  await run(bench);
  expect(rulerOf(scans)).toEqual([1, 4]);
});

it('moves the ruler by the rows of the layout, for a user who types, and keeps its place', async () => {
  const first = await openBench(await openTab());
  edit(first.bench, '', '10 a=10\n');
  await first.scans.add([fileOf('squares.pdf', FIRST, SECOND)]);
  await first.scans.layOutPage();
  expect(rulerOf(first.scans)).toEqual([1, 1]);
  first.scans.ruler.moveToNextLine();
  first.scans.ruler.moveToNextLine();
  expect(rulerOf(first.scans)).toEqual([1, 4]);
  first.scans.ruler.move(-1);

  const { bench, scans } = await reloaded(first.tab);
  expect([rulerOf(scans), bench.buffer.text]).toEqual([[1, 3], '10 a=10\n']);
  await scans.layOutPage();
  scans.ruler.move(1);
  scans.ruler.move(1);
  await scans.layOutPage();
  expect(rulerOf(scans)).toEqual([2, 1]);
});

it('opens a scan at the page that the first release kept with it', async () => {
  const { tab, bench, scans } = await openBench(await openTab());
  edit(bench, '', '10 CLS\n');
  const { name, bytes } = fileOf('squares.pdf', FIRST, SECOND);
  tab.library.add({ kind: 'scan', name, parent: bench.file.value.id, details: { page: 2 } }, bytes);
  await scans.sheets.whenReady();
  expect(scans.ruler.sheet.value.page).toBe(2);
});
