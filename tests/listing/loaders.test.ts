import { describe, expect, it } from 'vitest';
import { buildTypeIn, checkListing, listDiscFiles, readDiscFile, repairListing } from '../../src/api/index.ts';
import { Emulator } from '../../src/emulator/emulator.ts';
import { judgeLoader } from '../../src/emulator/loader-judge.ts';
import { identify } from '../../src/emulator/media.ts';
import { open } from '../../src/emulator/open.ts';
import { listingOfText } from '../../src/listing/listing.ts';
import { planProject } from '../../src/listing/project.ts';
import { amstradRoms } from '../support/machine.ts';

/** Prints ABC and returns. */
const ROWS = ['3E,41,CD,5A,BB,3E,42,CD', '5A,BB,3E,1C,C6,27,CD,5A', 'BB,00,C9,11,22,33,44,8F'];

/** A sum that is weighted, and runs on from row to row. */
function runningSums() {
  let sum = 0;
  return ROWS.map((row, index) => {
    for (const [at, byte] of row.split(',').entries()) sum = (sum + index + Number.parseInt(byte, 16) * (at + 1)) & 255;
    return `${100 + index * 10} DATA ${row},${sum}\n`;
  }).join('');
}

const loader = (check, ending = 'CALL &9000') => `10 MEMORY &8FFF:p=&9000
20 FOR i=0 TO 2:FOR j=1 TO 8:READ a$:a=VAL("&"+a$):POKE p,a:p=p+1
30 b=(b+i+a*j) AND 255:NEXT:READ s
40 ${check}
50 NEXT:${ending}
${runningSums()}`;
const LOADER = loader('IF s<>b THEN PRINT "Error in line";100+10*i:END');
const summary = (text) =>
  judgeLoader(text).findings.map(({ from, choices }) => [
    text.slice(0, from).split('\n').length,
    ...choices.map(({ label }) => label),
  ]);

describe('the loader as the judge', () => {
  it('is content with sound DATA, and starts no machine for a program with no sums', () => {
    expect(judgeLoader(LOADER)).toEqual({ rowsAccepted: 3, findings: [] });
    expect(judgeLoader('10 READ a:t=t+a:IF t<>9 THEN 10\n20 DATA 4,5\n')).toBeUndefined();
  });

  it.each([
    'IF s<>b THEN PRINT "Error in line";100+10*i:END',
    'IF b=s THEN 50\n45 PRINT "Erreur":STOP',
    'IF b=s THEN PRINT "."; ELSE PRINT "Check line";i',
    'IF b-s THEN GOSUB 90\n41 GOTO 50\n90 STOP',
    'IF HEX$(b)<>HEX$(s) THEN EDIT 100',
  ])('finds the bad byte under %j', (check) => {
    const text = loader(check);
    const row = text.split('\n').findIndex((each) => each.startsWith('110')) + 1;
    expect(summary(text.replace('3E,1C', '3E,10'))).toEqual([[row, '1C']]);
  });

  it('goes on after a row that it has mended, or cannot mend', () => {
    expect(summary(LOADER.replace('3E,41,CD,5A,BB', '3E,41,CD,5A,8B').replace('C9', '77'))).toEqual([
      [6, 'BB', 'CB'],
      [8],
    ]);
    expect(summary(LOADER.replace('3E,41', '3E,F2').replace('BB,00', 'B8,00')).map(([row]) => row)).toEqual([6, 8]);
  });

  it('gets past a title, a key and a missing file, and is not held by an endless loop', () => {
    const text = `1 LOAD "picture",&C000:|FADE:WHILE INKEY$="":WEND\n${loader('IF s<>b THEN STOP', 'WHILE 1:WEND')}200 DATA 1\n`;
    expect(summary(text.replace('3E,1C', '3E,10'))).toEqual([[8, '1C']]);
  });

  it('serves check and repair', () => {
    const wrong = LOADER.replace('3E,1C', '3E,10');
    expect(checkListing(wrong)).toEqual([
      { row: 7, column: 10, severity: 'warning', message: 'The loader rejects this row.' },
    ]);
    expect(repairListing(wrong).text).toBe(LOADER);
  });
});

describe('a type-in in several parts', () => {
  const TITLE = '10 PRINT "title"\n20 RUN"main"\n';
  const CODE = loader('IF s<>b THEN PRINT "Error"', 'SAVE"code",B,&9000,24');
  const TABLE =
    '10 MEMORY &8FFF:LOAD"code"\n20 PRINT "Press a key":CALL &BB06\n30 OPENOUT"size.dat":PRINT#9,PEEK(&9001):CLOSEOUT\n';
  const MAIN = '10 MEMORY &8FFF:LOAD"code",&9000\n20 OPENIN"size.dat":INPUT#9,n:CLOSEIN\n30 CALL &9000:PRINT n\n';
  const TEXT = [TITLE, TABLE, CODE, MAIN].map((part, index) => `Listing ${index + 1}\n\n${part}\n`).join('');
  const planOf = (...texts) =>
    planProject(texts.map((text, at) => ({ name: `${'abc'[at]}.bas`, listing: listingOfText(text) })));
  const namesOf = (parts) => parts.map(({ name }) => name);

  it('splits, names and orders the parts', () => {
    const { parts, generators, start } = planOf(TEXT);
    expect(namesOf(parts)).toEqual(['A.BAS', 'A2.BAS', 'A3.BAS', 'MAIN.BAS']);
    expect(namesOf([...generators, start])).toEqual(['A3.BAS', 'A2.BAS', 'A.BAS']);
  });

  it('takes names from headings, and does not run a game that saves its scores', () => {
    const game = '10 INPUT n$:OPENOUT"scores":PRINT#9,n$:CLOSEOUT\n20 OPENIN"scores"\n';
    const { parts, generators } = planOf(`Save this as "GAME"\n${game}Then SAVE"INTRO"\n10 CLS\n20 RUN"game"\n`);
    expect([namesOf(parts), generators]).toEqual([['GAME.BAS', 'INTRO.BAS'], []]);
  });

  it('runs parts that each poke some of one file from the first, and only once', () => {
    const first = '10 MEMORY &8FFF:POKE &9000,65\n20 RUN"half2"\n';
    const second = '10 POKE &9001,66\n20 SAVE"both",B,&9000,2\n';
    const { disc, command } = buildTypeIn([
      { name: 'game.txt', source: `${first}${second}10 MEMORY &8FFF\n20 LOAD"both"\n` },
    ]);
    expect([command, [...readDiscFile(disc, 'BOTH.BIN').subarray(128, 130)]]).toEqual(['RUN"GAME3', [65, 66]]);
  });

  it('does not split where a line is only typed again or out of order', () => {
    for (const text of [
      '10 CLS\n20 STOP\n30 END\n20 PRINT\n40 END\n',
      '10 CLS\n200 PRINT\n30 END\n40 END\n',
      '30 END\n40 END\n10 CLS\n20 CLS\n',
    ])
      expect(planOf(text).parts).toHaveLength(1);
  });

  it.each([['our firmware', undefined], ...(amstradRoms() ? [["Amstrad's ROMs", amstradRoms()]] : [])])(
    'makes one disc that starts on %s',
    async (_, roms) => {
      const { disc, command, warnings } = buildTypeIn([{ name: 'lunar.txt', source: TEXT }]);
      expect([command, warnings]).toEqual(['RUN"LUNAR', []]);
      expect(namesOf(listDiscFiles(disc))).toEqual(expect.arrayContaining(['CODE.BIN', 'SIZE.DAT', 'DISC.BAS']));
      const emulator = new Emulator({ roms });
      await open(emulator, identify('lunar.dsk', disc));
      emulator.runUntilReady(30);
      expect(emulator.screenText().map((row) => row.trim())).toContain('ABC 65');
    },
  );

  it('makes no disc from bad DATA or a generator that fails, and warns of a file that nothing makes', () => {
    const build = (source) => buildTypeIn([{ name: 'a.txt', source }]);
    expect(() => build(TEXT.replace('3E,1C', '3E,10'))).toThrow(/A3\.BAS rejects the DATA in row 20/);
    expect(() => build('10 PRINT 1/\n20 SAVE"x",B,0,1\n')).toThrow(/did not make X.*Operand missing in 10/);
    expect(build('10 LOAD"title.scr",&C000\n').warnings).toEqual([expect.stringContaining('TITLE.SCR')]);
  });
});
