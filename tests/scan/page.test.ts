import { describe, expect, test } from 'vitest';
import { Random } from '../../src/common/random.ts';
import { assembleListing, readPage } from '../../src/scan/index.ts';
import { blankPage, CELL, fill, pageOf, photograph, printRows, ROW, recogniser, wrapped } from './printer.ts';

const LINES = [
  '10 MODE 1:BORDER 0:INK 0,0:INK 1,26',
  '20 FOR row=1 TO 20:LOCATE 4,row:PRINT "A    B";row:NEXT row',
  '30 score=0:lives=3',
  '40 IF score>100 AND lives<>1 THEN GOTO 120',
  '50 PRINT "Press the space bar"',
  '60 WHILE INKEY$<>" ":WEND',
  '70 score=score+INT(RND*50)',
  '80 DATA 3E,01,CD,0E,BC,21,00,C0,36,FF,23,7C,B5,20,F9',
  '90 SOUND 1,284,25,7',
  '100 lives=lives-1:IF lives>0 THEN 40',
  '110 PRINT "The end"',
  '120 END',
];
const SHORT = [LINES[0], LINES[2], LINES[4], LINES[6], LINES[8]];

const read = (page, options?) => readPage(page, recogniser, options);
const rowsOf = (page, options?) => read(page, options).rows.map(({ text }) => text);
const linesOf = (...pages) => assembleListing(pages.map((page) => read(page))).lines.map(({ text }) => text);

describe('finding the listing', () => {
  test('columns are read in order, among a heading, prose, a rule and a picture', () => {
    const page = blankPage(1180, 620);
    const rows = wrapped(LINES, 32);
    printRows(page, ['A GAME FOR ALL THE FAMILY'], 300, 20);
    printRows(page, ['Type this in with care, and', '10 minutes later you can play.'], 40, 80);
    printRows(page, rows.slice(0, 8), 40, 200);
    fill(page, 580, 70, 2, 500, 30);
    fill(page, 620, 80, 400, 150, 60);
    printRows(page, rows.slice(8), 608, 270);
    expect(linesOf(page)).toEqual(LINES);
  });

  test('a gutter as narrow as a wide space parts two columns', () => {
    const rows = wrapped(LINES, 32);
    const page = printRows(blankPage(1160, 320), rows.slice(0, 8), 40, 40);
    expect(linesOf(printRows(page, rows.slice(8), 40 + 33.25 * CELL, 40))).toEqual(LINES);
  });

  test('a short column is kept, though one row of a long one runs into it', () => {
    const long = Array.from({ length: 26 }, (_, at) => `${at + 10} GOSUB ${at + 100}`).with(2, '12 PRINT "A long row"');
    const short = Array.from({ length: 8 }, (_, at) => `${at + 100} RETURN`);
    const page = printRows(printRows(blankPage(640, 750), long, 40, 40), short, 387, 40);
    expect(linesOf(page)).toEqual(expect.arrayContaining(short.toSpliced(2, 1)));
  });

  test('a line goes on over the end of a page', () => {
    const rows = wrapped(LINES, 40);
    const cut = rows.findIndex((row) => row.startsWith('80')) + 1;
    expect(linesOf(pageOf(rows.slice(0, cut)), pageOf(rows.slice(cut)))).toEqual(LINES);
  });

  test('light print on a dark panel, and dark print beside it', () => {
    const page = printRows(blankPage(1300, 260), SHORT.slice(0, 3), 30, 60);
    fill(page, 660, 10, 620, 240, 40);
    expect(linesOf(printRows(page, SHORT.slice(3), 720, 60, 240))).toEqual(SHORT);
  });

  test('a column of checksums is in the rows, and not in the lines', () => {
    const rows = SHORT.map((line, index) => `${line.padEnd(38)}[${4471 + index * 1234}]`);
    expect(rowsOf(pageOf(rows))).toEqual(rows);
    expect(linesOf(pageOf(rows))).toEqual(SHORT);
  });

  test('numbers ranged right, and statements set far from them', () => {
    const rows = ['  5      CLS', ' 10      PRINT "HELLO"', ' 95      GOSUB 100', '100      RETURN'];
    expect(rowsOf(pageOf(rows))).toEqual(rows.map((row) => row.trim()));
  });

  test('a wrapped row that holds only a quote, or opens with a sign and a digit', () => {
    const lines = [
      '10 PRINT "The rain in Spain is a"',
      '20 CLS',
      '30 WHILE score+lives*1000-bonus<>1',
      '40 PRINT "It stays mainly in the plain"',
      '50 SYMBOL 240,255,129,129,129,24,60',
    ];
    expect(linesOf(pageOf(wrapped(lines, 32)))).toEqual(lines);
  });

  test('marks in the margin are not read, and hide no row', () => {
    const page = printRows(blankPage(1150, 400), LINES, 140, 40);
    for (const [row, count] of [
      [2, 1],
      [4, 6],
      [8, 3],
    ]) {
      for (let mark = 1; mark <= count; mark++) fill(page, 140 - mark * 19, 39 + row * ROW, 15, 15, 30);
    }
    expect(rowsOf(page)).toEqual(LINES);
  });

  test('a long row goes on over a column that starts further down', () => {
    const page = printRows(blankPage(1200, 330), LINES.slice(0, 8).with(7, '80 END'), 40, 40);
    expect(linesOf(printRows(page, LINES.slice(8, 11), 560, 40 + 7 * ROW))).toContain(LINES[1]);
  });

  test('a note in letters of many widths is left off the row beside it', () => {
    const page = printRows(blankPage(1150, 400), LINES, 40, 40);
    let x = 500;
    for (const [at, letter] of [...'Setsupthegame'].entries()) {
      printRows(page, [letter], x, 40 + 2 * ROW);
      x += [15, 21, 23, 14, 19][at % 5];
    }
    expect(rowsOf(page)).toEqual(LINES);
  });

  test('the bars of commands that run together do not end their rows', () => {
    const lines = [
      ...SHORT.slice(0, 2),
      ...[40, 50, 60, 70].map((number) => `${number} |SPRITE,${number},9`),
      '80 END',
    ];
    const page = pageOf(lines);
    fill(page, 46 + 3 * CELL, 38 + 2 * ROW, 3, 4 * ROW - 6, 30);
    expect(linesOf(page)).toEqual(lines);
  });

  test('brackets, leader lines and specks are not read', () => {
    const page = printRows(blankPage(900, 220), SHORT, 40, 40);
    fill(page, 620, 36, 3, 80, 30);
    fill(page, 380, 40 + 4 * ROW + 6, 400, 3, 30);
    for (const x of [420, 470, 560]) fill(page, x, 40 + ROW + (x % 13), 2, 2, 30);
    expect(rowsOf(page)).toEqual(SHORT);
  });
});

describe('worn print', () => {
  test('a digit that has lost its side is read rightly, or doubted', () => {
    const lines = [10, 20, 30, 40, 50, 60].map((number) => `${number} DATA 0C,C0,80,B8,08,3C,00,8B`);
    const page = pageOf(lines);
    for (const [row, cell] of [8, 12, 14, 18, 21, 26].entries())
      fill(page, 47 + cell * CELL, 43 + row * ROW, 9, 8, 215);
    const scanned = assembleListing([read(page)]).lines;
    expect(scanned).toHaveLength(lines.length);
    expect(scanned.filter(({ text, doubts }, at) => text !== lines[at] && doubts.length === 0)).toEqual([]);
  });
});

describe('a page that is not square on', () => {
  const page = pageOf(LINES.slice(2, 7));
  const { width, height } = page;

  test('skewed, in perspective and unevenly lit', () => {
    const picture = photograph(page, width, height + 160, (x, y) => {
      const depth = 1 + (x - width / 2) * 0.00018;
      return [
        (x - width / 2 + (y - height / 2) * 0.08) / depth + width / 2,
        (y - 80 - height / 2 - (x - width / 2) * 0.1) / depth + height / 2,
      ];
    });
    const data = picture.data.map((level, at) => level * (1 - ((at % width) / width) * 0.5));
    expect(linesOf({ ...picture, data })).toEqual(LINES.slice(2, 7));
  });

  test.each([
    ['on its left side', height, width, (x, y) => [width - y, x]],
    ['on its right side', height, width, (x, y) => [y, height - x]],
    ['upside down', width, height, (x, y) => [width - x, height - y]],
  ])('%s', (_, across, down, source) => {
    expect(linesOf(photograph(page, across, down, source))).toEqual(LINES.slice(2, 7));
  });
});

describe('what a host is given', () => {
  const page = pageOf(SHORT);

  test('a box limits the reading, and places are still those of the whole picture', () => {
    const box = { left: 20, top: 36 + ROW, right: page.width, bottom: 36 + 3 * ROW };
    const { rows } = read(page, { box });
    expect(rows.map(({ text }) => text)).toEqual(SHORT.slice(1, 3));
    const [[left, top], , [right, bottom]] = rows[1].glyphs[3].corners;
    expect(Math.abs((left + right) / 2 - (40 + 3.5 * CELL))).toBeLessThan(3);
    expect(top).toBeLessThan(40 + 2 * ROW);
    expect(bottom).toBeGreaterThan(40 + 2 * ROW + 14);
  });

  test('progress only rises, and the result is plain data that is the same each time', () => {
    const shares = [];
    const result = read(page, { onProgress: (share) => shares.push(share) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
    expect(JSON.parse(JSON.stringify(result))).toEqual(read(page));
  });

  test('glyphs that are printed alike have one shape', () => {
    const { text, glyphs } = read(page).rows[0];
    expect(glyphs[text.indexOf('K')].shape).toBe(glyphs[text.lastIndexOf('K')].shape);
    expect(glyphs[text.indexOf('K')].shape).not.toBe(glyphs[text.indexOf('M')].shape);
  });
});

describe('bad input', () => {
  const coded = (code) => expect.objectContaining({ code });

  test('prose has rows, but no listing', () => {
    const prose = ['There are 20 rooms to search.', '10 of them hold a key, and', 'the rest hold nothing at all.'];
    expect(rowsOf(pageOf(prose))).toEqual(prose);
    expect(() => linesOf(pageOf(prose))).toThrow(coded('scan.noListing'));
  });

  test('blank, tiny and noisy pictures have no listing', () => {
    const random = new Random(7);
    const noise = { width: 200, height: 150, data: new Uint8Array(30000).map(() => random.next() * 256) };
    for (const page of [blankPage(300, 200), blankPage(1, 1), blankPage(900, 7), noise]) {
      expect(() => linesOf(page)).toThrow(coded('scan.noListing'));
    }
    expect(rowsOf(pageOf(SHORT), { box: { left: -50, top: 900, right: -10, bottom: 20 } })).toEqual([]);
  });

  test('coarse print says what is needed', () => {
    const page = pageOf(LINES);
    const small = photograph(page, page.width >> 2, page.height >> 2, (x, y) => [x * 4, y * 4]);
    expect(() => read(small)).toThrow(/too coarse.* 6 are needed.*200 dpi/);
  });

  test('too many pixels are refused unread', () => {
    expect(() => read({ width: 9000, height: 9000, data: new Uint8Array(0) })).toThrow(coded('scan.tooManyPixels'));
  });
});
