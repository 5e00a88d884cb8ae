import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checksumOf, formatChecksum } from '../../src/listing/checksum.ts';
import { assembleListing } from '../../src/scan/index.ts';

const cornersOf = (left, right, row) => [
  [left, row * 20],
  [right, row * 20],
  [right, row * 20 + 18],
  [left, row * 20 + 18],
];

/** Rows as the eye would give them. `«O0»` is a glyph that looks more like O than 0. An empty row is a gap. */
function pageOf(rows, isFixedPitch = true) {
  return {
    rows: rows.flatMap((row, index) => {
      const glyphs = (row.trim().match(/«.+?»|./g) ?? []).map((glyph, at) => {
        const characters = glyph.length > 1 ? [...glyph.slice(1, -1)] : [glyph];
        const chances = characters.length > 1 ? [0.7, 0.3] : [1];
        const readings = characters.map((character, rank) => ({ character, chance: chances[rank] }));
        return { corners: cornersOf(at * 10, at * 10 + 10, index), readings, shape: glyph.charCodeAt(1) || 0 };
      });
      const text = glyphs.map(({ readings }) => readings[0].character).join('');
      const corners = cornersOf(0, glyphs.length * 10, index);
      return text
        ? [{ corners, text, glyphs, indent: row.search(/\S/), column: 0, isListing: true, isFixedPitch }]
        : [];
    }),
  };
}

const assemble = (...rows) => assembleListing([pageOf(rows)]);
const textsOf = (...rows) => assemble(...rows).lines.map(({ text }) => text);
const doubtsOf = (...rows) => assemble(...rows).lines.flatMap(({ doubts }) => doubts);
const wrapped = (lines, width) => lines.flatMap((line) => line.match(new RegExp(`.{1,${width}}`, 'g')));

describe('the grammar chooses among readings', () => {
  test.each([
    ['a keyword with two slips', ['10 L«0O»C«RA»TE 1,1'], '10 LOCATE 1,1'],
    ['a number', ['10 MODE «O0»'], '10 MODE 0'],
    ['a colon', ['10 CLS«;:»END'], '10 CLS:END'],
    ['the bar of a command', ['10 «I|»DISC'], '10 |DISC'],
    ['a name that is used elsewhere', ['10 loop=1:PRINT loop', '20 a=l«ao»op'], '20 a=loop'],
    ['a jump to a line that exists', ['10 CLS', '80 END', '90 GOTO «38»0'], '90 GOTO 80'],
    ['a number that keeps the order', ['70 CLS', '«38»0 END', '90 END'], '80 END'],
    ['hex among hex', ['10 DATA 3E,01,CD,0E', '20 DATA BC,21,«O0»0,C0', '30 DATA 36,FF,23,7C'], '20 DATA BC,21,00,C0'],
    ['a number among numbers', ['10 DATA 1,2,4«C0»,1,25,140'], '10 DATA 1,2,40,1,25,140'],
    ['capitals among hex in capitals', ['10 DATA EB06,007E,A«f1»77,CC1A'], '10 DATA EB06,007E,A177,CC1A'],
    ['the ampersand of a loader', ['10 READ a$:POKE 9,VAL("t"+a$)'], '10 READ a$:POKE 9,VAL("&"+a$)'],
    ['a closing quote', ['10 PRINT "A«\'"»', '20 PRINT "B«\'"»'], '10 PRINT "A"'],
    ['the case of a keyword', ['10 PEn 1'], '10 PEN 1'],
    ['a word of a string', ['10 PRINT "HELL«0O» W«0O»RLD"', '20 PRINT "HELLO"'], '10 PRINT "HELLO WORLD"'],
  ])('%s', (_, rows, line) => {
    expect(textsOf(...rows)).toContain(line);
  });

  test('a shape that the keywords show to be misread is mended in strings too', () => {
    const rows = ['10 PRI«ñÑ»T "«ñÑ»O"', '20 I«ñÑ»K 1,2', '30 PE«ñÑ» 1', '40 PRI«ñÑ»T', '50 RETUR«ñÑ»'];
    expect(textsOf(...rows)[0]).toBe('10 PRINT "NO"');
  });

  test('a printed sum settles a digit, and is left out', () => {
    const lines = ['10 MODE 1', '20 a=138', '30 PRINT a'];
    const rows = lines.map((line) =>
      `${line.padEnd(14)}${formatChecksum(checksumOf(line.slice(3)))}`.replace('138', '1«83»8'),
    );
    expect(textsOf(...rows)).toEqual(lines);
    expect(doubtsOf(...rows)).toEqual([]);
  });

  test('a clear misprint is marked, and what was printed is still offered', () => {
    expect(doubtsOf('10 PRIMT "A"')).toMatchObject([{ from: 6, alternatives: ['N', 'M'] }]);
    expect(assemble('10 PRINT 1+*2').lines).toMatchObject([{ text: '10 PRINT 1+*2', doubts: [{ reason: 'fault' }] }]);
  });
});

describe('doubts', () => {
  test('what the grammar cannot settle is a doubt, with its alternatives and its twins', () => {
    const [first, second] = doubtsOf('10 PRINT 1«38»', '20 PRINT «38»5');
    expect(first).toMatchObject({ from: 10, to: 11, reason: 'print', alternatives: ['3', '8'] });
    expect(second.twin).toBeTypeOf('string');
    expect(second.twin).toBe(first.twin);
  });

  test('a name that is misread alike everywhere is still doubted', () => {
    const { lines } = assemble('10 m«oc»=1', '20 m«oc»=m«oc»+1', '30 PRINT m«oc»', '40 PRINT m«oc»*2');
    expect(lines.map(({ doubts }) => doubts[0]?.alternatives)).toEqual(Array(4).fill(['o', 'c']));
  });

  test('a row that a printer would have filled may have lost its end', () => {
    const lines = [10, 20, 30, 40, 50].map((number) => `${number} IF score>100 THEN a=1 ELSE bonus=2:cost=3`);
    const rows = wrapped(lines, 32).with(8, '50 IF score>100 THEN a=1 ELSE');
    expect(assemble(...rows).lines.map(({ doubts }) => doubts.length > 0)).toEqual([false, false, false, false, true]);
  });

  test('what may follow the end of a row is offered, or taken if the grammar needs it', () => {
    const { rows } = pageOf(['10 PRINT a', '20 PRINT (a']);
    const beyond = (character) => [
      [
        { character: ' ', chance: 1 },
        { character, chance: 0.1 },
      ],
    ];
    const page = {
      rows: [
        { ...rows[0], beyond: beyond(';') },
        { ...rows[1], beyond: beyond(')') },
      ],
    };
    expect(assembleListing([page]).lines).toMatchObject([
      { text: '10 PRINT a', doubts: [{ from: 9, alternatives: ['a', 'a;'] }] },
      { text: '20 PRINT (a)' },
    ]);
  });

  test('a run of spaces where two rows meet, outside a string', () => {
    const lines = [10, 20, 30, 40, 50].map((number) => `${number} IF score>100 THEN a=1 ELSE bonus=2:cost=3`);
    const rows = wrapped(lines, 32).with(9, '    :cost=3');
    expect(doubtsOf(...rows).map(({ reason }) => reason)).toContain('spaces');
  });

  test('where a second program starts, only its first number is doubted', () => {
    const { lines } = assemble('10 CLS', '20 CLS', '30 END', '10 MODE 1', '20 END');
    expect(lines.map(({ doubts }) => doubts.map(({ reason }) => reason))).toEqual([[], [], [], ['number'], []]);
  });

  test('spaces that cannot be counted', () => {
    const { lines } = assembleListing([pageOf(['10 PRINT "A   B"', '20 PRINT "A B"'], false)]);
    expect(lines.map(({ doubts }) => doubts.map(({ reason }) => reason))).toEqual([['spaces'], []]);
  });
});

describe('joining rows', () => {
  test('a wrapped row that opens with digits starts no line', () => {
    const lines = [
      '10 IF score>1000 THEN GOSUB 200 ELSE GOSUB 300',
      '20 PRINT "You have scored a mere 15 points"',
      `30 DATA ${'10,200,3000,'.repeat(15)}4`,
    ];
    for (let width = 24; width < 45; width++) expect(textsOf(...wrapped(lines, width)), `${width}`).toEqual(lines);
  });

  test('the number of a jump is no line, though a comment follows it', () => {
    const lines = [310, 311, 312].map((number) => `${number} IF level=1 THEN GOSUB 1120:GOTO 320 'go on`);
    expect(textsOf(...wrapped(lines, 36), '320 END')).toEqual([...lines, '320 END']);
  });

  test('a note beside the listing is handed back', () => {
    const { lines, leftOut } = assemble('10 LET l=l+b', `${' '.repeat(40)}needed`, '20 LET m=m-b');
    expect(lines.map(({ text }) => text)).toEqual(['10 LET l=l+b', '20 LET m=m-b']);
    expect(leftOut).toEqual([{ page: 0, row: 1 }]);
  });

  test('rows that were broken between words, and set in', () => {
    expect(
      textsOf('10 IF a=1 THEN PRINT "YES" ELSE', '   PRINT "NO"', '20 MOVE 60,328 : DRAW 60,0 :', '   DRAW 61,0'),
    ).toEqual(['10 IF a=1 THEN PRINT "YES" ELSE PRINT "NO"', '20 MOVE 60,328 : DRAW 60,0 : DRAW 61,0']);
  });

  test('rows that break anywhere, and hang under the statement whatever the width of its number', () => {
    const lines = [90, 100, 990, 1000, 1010].map(
      (number) => `${number} PRINT "A long row of words that goes on":GOSUB 100:GOTO 990`,
    );
    const rows = lines.flatMap((line) => {
      const [number, ...words] = line.split(' ');
      const parts = wrapped([words.join(' ')], 29 - number.length);
      return parts.map((part, at) => `${at === 0 ? number : ' '.repeat(number.length)} ${part}`);
    });
    expect(textsOf(...rows)).toEqual(lines);
  });

  test('a heading among the lines is handed back', () => {
    const { lines, leftOut } = assemble('10 CLS', '', 'Listing continued', '', '20 END');
    expect(lines.map(({ text }) => text)).toEqual(['10 CLS', '20 END']);
    expect(leftOut).toEqual([{ page: 0, row: 1 }]);
  });

  test("a loader's own sums stay, though they stand in a column", () => {
    const lines = ['10 DATA 3E 01 CD  10C', '20 DATA 0E BC 21  0EB', '30 DATA 00 C0 36  0F6'];
    expect(textsOf(...lines)).toEqual(lines);
  });

  test.each(['lander', 'entrepot'])('%s comes back whole from any width', (name) => {
    const lines = readFileSync(`listings/${name}.bas`, 'utf8')
      .split('\n')
      .map((line) => line.trimEnd())
      .filter(Boolean);
    for (const width of [32, 40, 57]) expect(textsOf(...wrapped(lines, width))).toEqual(lines);
  });

  test('whatever the rows, each is used once, and doubts lie in order inside their line', () => {
    const piece = fc.constantFrom(
      '10 ',
      '25',
      'PRINT',
      ' ',
      '"',
      ':',
      'a=',
      '«O0»',
      '« .»',
      '«. »',
      'DATA ',
      ',',
      '[AB]',
      '\ufffd',
    );
    const rows = fc.array(fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join('')));
    fc.assert(
      fc.property(rows, (texts) => {
        const page = pageOf(['1 CLS', ...texts]);
        const { lines, leftOut } = assembleListing([page]);
        const used = [...lines.flatMap((line) => line.rows), ...leftOut].map(({ row }) => row);
        expect(used.toSorted((a, b) => a - b)).toEqual(page.rows.map((_, row) => row));
        for (const { text, glyphs, doubts } of lines) {
          expect(glyphs).toHaveLength(text.length);
          for (const [at, { from, to, alternatives }] of doubts.entries()) {
            expect(from).toBeGreaterThanOrEqual(doubts[at - 1]?.to ?? 0);
            expect(to).toBeLessThanOrEqual(text.length);
            expect(alternatives[0]).toBe(text.slice(from, to));
          }
        }
      }),
      { seed: 14, numRuns: 60 },
    );
  });
});
