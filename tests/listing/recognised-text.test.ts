import { describe, expect, it } from 'vitest';
import { repairListing } from '../../src/api/index.ts';
import { checkListing } from '../../src/listing/check/check.ts';
import { SAMPLE, wrapped } from './sample.ts';

const repaired = (text) => repairListing(text).text;

it.each([
  ['10 PRINT CHRS$(65)\n20 WHILE INKEYS$="":WEND', '10 PRINT CHR$(65)\n20 WHILE INKEY$="":WEND'],
  ['10 a$="ab":PRINT MID$S(a$,2);LEFT*(a$,1)', '10 a$="ab":PRINT MID$(a$,2);LEFT$(a$,1)'],
  ['10 WHILE INKEY$=":WEND', '10 WHILE INKEY$="":WEND'],
  ['10 INPUT a$:IF a$=" THEN 10', '10 INPUT a$:IF a$="" THEN 10'],
  ['10 INPUT a$:IF a$="y THEN 10', '10 INPUT a$:IF a$="y" THEN 10'],
  ["10 INPUT a$:IF a$=''y\" THEN 10", '10 INPUT a$:IF a$="y" THEN 10'],
  ['10 FOR I=0 TO 26\n20 PRINT "Ink";l:INK 0,I\n30 NEXT I', '10 FOR I=0 TO 26\n20 PRINT "Ink";I:INK 0,I\n30 NEXT I'],
  ['10 DIM A(9):FOR I=0 TO 8:A(l)=I+l:PRINT A(I):NEXT', '10 DIM A(9):FOR I=0 TO 8:A(I)=I+1:PRINT A(I):NEXT'],
  ['10 aS=INKEYS:IF a$="" THEN 10', '10 a$=INKEY$:IF a$="" THEN 10'],
  ['10 nameS="done"', '10 name$="done"'],
  ['10 IF JOY(@)=16 THEN CLS!END', '10 IF JOY(0)=16 THEN CLS:END'],
  ['10 READ a$:PRINT VAL("&"\'+a$)', '10 READ a$:PRINT VAL("&"+a$)'],
  ['10 lx=1:1ly=2:PRINT lx;ly', '10 lx=1:ly=2:PRINT lx;ly'],
  ['10 HODE 1:DRAM 5,5', '10 MODE 1:DRAW 5,5'],
])('mends %j', (wrong, right) => {
  expect(repaired(wrong)).toBe(right);
});

it('joins rows whose lengths a recogniser has changed with spaces of its own', () => {
  const spaced = wrapped(SAMPLE).replace(/,(?=[^"\n]*$)/gm, (comma, at) => (at % 3 === 0 ? ', ' : comma));
  expect(repaired(spaced).replaceAll(' ', '')).toBe(SAMPLE.replaceAll(' ', ''));
});

describe('columns that were read side by side', () => {
  const SHORT = Array.from(
    { length: 12 },
    (_, index) => `${index + 1}0 ${['x=x+1', 'PRINT x', 'IF x THEN 10', 'REM loop'][index % 4]}\n`,
  ).join('');

  function glued(text, columns, join) {
    const rows = text.trimEnd().split('\n');
    const height = Math.ceil(rows.length / columns);
    const rowAt = (row) => Array.from({ length: columns }, (_, column) => rows[column * height + row] ?? '');
    return `${Array.from({ length: height }, (_, row) => rowAt(row).map(join).join('').trimEnd()).join('\n')}\n`;
  }
  const withGutter = (cell) => cell.padEnd(44);
  const withOneSpace = (cell) => `${cell} `;

  it.each([
    ['a gutter', SHORT, 2, withGutter],
    ['one space', SHORT, 2, withOneSpace],
    ['three columns', SHORT, 3, withOneSpace],
    ['wrapped lines and a gutter', SAMPLE, 2, withGutter],
    ['wrapped lines and one space', SAMPLE, 2, withOneSpace],
  ])('%s', (_, text, columns, join) => {
    const page = glued(wrapped(text), columns, join);
    expect(checkListing(page).findings.map(({ message }) => message)).toContain('sideBySide');
    expect(repaired(page)).toBe(text);
  });

  it('parts each of two pages, and gives later changes their places in the text as it came', () => {
    const second = SHORT.replace(/^\d+/gm, (number) => Number(number) + 200);
    const pages = glued(SHORT, 2, withOneSpace) + glued(second.replace('290 x=x+1', '290 x=x+l'), 2, withOneSpace);
    const { text, changes } = repairListing(pages);
    expect(text).toBe(SHORT + second);
    expect(changes.at(-1)).toEqual({ row: 9, column: 26, removed: 'l', inserted: '1' });
  });

  it('leaves comments that quote old lines', () => {
    const text = "10 CLS ' was 100 MODE 1\n20 END ' was 110 STOP\n30 REM 120 PRINT a\n";
    expect(repaired(text)).toBe(text);
  });
});
