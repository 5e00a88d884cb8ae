// The files in pages/ hold text from printer.ts, saved in the formats that their names give.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { runCli, scratchFolder } from '../support/cli.ts';
import { blankPage, pageOf } from './printer.ts';

const folder = scratchFolder();
const scan = (...args) => runCli(folder, 'scan', ...args);
const fixture = (name) => join(import.meta.dirname, 'pages', name);
const PDF = fixture('jbig2-ccitt-jpeg2000.pdf');
const PAGES = [
  '10 MODE 1:INK 1,26\n20 FOR n=1 TO 5\n30 PRINT n*2\n',
  '40 NEXT n\n50 SOUND 1,284,25\n60 GOSUB 90\n',
  '70 BORDER 3\n80 END\n90 CLS:RETURN\n',
];

function file(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return name;
}

const png = (name, page) => file(name, encode({ ...page, channels: 1 }));

test('a PDF of JBIG2, CCITT and JPEG 2000 pages, whole or in part', () => {
  expect(scan(PDF)).toMatchObject({ status: 0, stdout: PAGES.join('') });
  expect(scan(PDF, '--pages', '2-3').stdout).toBe(PAGES[1] + PAGES[2]);
  expect(scan(fixture('jbig2-mmr.pdf')).stdout).toBe(PAGES[0]);
});

test('a photograph that its camera turned, and a PNG of one bit', () => {
  expect(scan(fixture('turned.jpg'), fixture('one-bit.png')).stdout).toBe(PAGES[0] + PAGES[1]);
});

test('black print on a transparent ground', () => {
  const { width, height, data } = pageOf(PAGES[0].trim().split('\n'));
  const pixels = new Uint8Array(data.length * 4).map((_, at) => (at % 4 === 3 && data[at >> 2] < 128 ? 255 : 0));
  expect(scan(file('clear.png', encode({ width, height, data: pixels }))).stdout).toBe(PAGES[0]);
});

test('--rows joins and corrects nothing, and doubts go to stderr with their page and row', () => {
  const rows = ['10 MODE 1:LOCATE 12,14:PRIN', 'T 42', '20 PRINT 1+*2'];
  const name = png('rows.png', pageOf(rows));
  expect(scan('--rows', name)).toEqual({ status: 0, stdout: `${rows.join('\n')}\n`, stderr: '' });
  const { stdout, stderr } = scan(name);
  expect(stdout).toBe('10 MODE 1:LOCATE 12,14:PRINT 42\n20 PRINT 1+*2\n');
  expect(stderr).toMatch(/^rows\.png: page 1, row 3: line 20, column \d+: /m);
});

test('a page that cannot be read is named, and the others are still read', () => {
  const cut = file('cut.png', readFileSync(fixture('one-bit.png')).subarray(0, 60));
  expect(scan(fixture('one-bit.png'), cut)).toMatchObject({
    status: 1,
    stdout: PAGES[1],
    stderr: expect.stringContaining('cut.png: page 2: The picture is damaged'),
  });
});

test('bad input is refused in one sentence', () => {
  const huge = Buffer.from(readFileSync(fixture('one-bit.png')));
  huge.writeUInt32BE(60000, 16);
  huge.writeUInt32BE(60000, 20);
  const cases = [
    [[png('blank.png', blankPage(300, 200))], 1, 'No BASIC listing was found'],
    [[file('text.png', '10 CLS')], 1, 'text.png: The file is not a PNG, a JPEG or a PDF.'],
    [[file('huge.png', huge)], 1, 'huge.png: The picture has 3600 million pixels'],
    [[file('cut.pdf', '%PDF-1.4\n')], 1, 'cut.pdf: The PDF is damaged.'],
    [[PDF, '--pages', '3-4'], 1, 'There is no page 4: the PDF has 3.'],
    [[PDF, '--pages', '5-2'], 2, '--pages takes page numbers'],
    [[fixture('one-bit.png'), '--pages', '1'], 2, '--pages chooses from a PDF'],
    [new Array(101).fill('blank.png'), 1, 'at most 100'],
  ];
  for (const [args, status, message] of cases) {
    const result = scan(...args);
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
    expect(result.stderr.trimEnd()).not.toContain('\n');
  }
});
