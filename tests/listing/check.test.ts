import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AnalysisCache } from '../../src/listing/analysis/program.ts';
import { checkListing } from '../../src/listing/check/check.ts';
import { describe as say } from '../../src/listing/check/finding.ts';
import { checksumOf, formatChecksum } from '../../src/listing/checksum.ts';
import { applyReplacements } from '../../src/listing/repair/repair.ts';
import { eachLine, SAMPLE, wrapped } from './sample.ts';

/** Each finding as its severity, its message's key and the text that it is on. */
const found = (text, version) =>
  checkListing(text, version).findings.map(
    ({ severity, message, from, to }) => `${severity} ${message} ${text.slice(from, to)}`,
  );

function fixed(text, version) {
  const [finding] = checkListing(text, version).findings;
  return applyReplacements(text, finding.fixes()[0].replacements);
}

it('finds nothing in a sound program, however it is laid out', () => {
  expect(found(SAMPLE)).toEqual([]);
  expect(found(`Title\n\n${wrapped(SAMPLE)}`, '1.0')).toEqual([]);
  expect(
    found('10 DEFSTR a:DEFINT i:a="x":i%=1:PRINT a$;i:DEF FNd(x)=x*2:PRINT FNd(2)\n20 CALL &9000,@r%:PRINT r%\n'),
  ).toEqual([]);
});

describe('errors', () => {
  it.each([
    ['10 LOCTE 1,2', 'misspelt LOCTE', '10 LOCATE 1,2'],
    ['10 CLS:pritn "a"', 'misspelt pritn', '10 CLS:PRINT "a"'],
    ['10 a=1:IF a THN 10', 'misspelt THN', '10 a=1:IF a THEN 10'],
    ['10 PRINT (1+2', 'expectedAtEnd 2', '10 PRINT (1+2)'],
    ['10 LOCATE 1.2', 'expectedAtEnd 1.2', '10 LOCATE 1,2'],
    ['10 a=1;PRINT a', 'expected ;', '10 a=1:PRINT a'],
    ['10 LOCATE 1,2,:CLS', 'expected ,', '10 LOCATE 1,2:CLS'],
    ['10 IDISC', 'unknownWord IDISC', '10 |DISC'],
    ['10 FORI=1TO3:NEXT', 'expected TO3', '10 FOR I=1 TO 3:NEXT'],
    ['10 aS="x":PRINT a$', 'numberWanted "x"', '10 a$="x":PRINT a$'],
    ['10 CLS\n2O END\n30 END', 'damagedNumber 2O', '10 CLS\n20 END\n30 END'],
  ])('%j', (text, finding, cured) => {
    expect(found(text)[0]).toBe(`error ${finding}`);
    expect(fixed(text)).toBe(cured);
  });

  it('gives every error at once, in the row where a wrapped line has it', () => {
    const text = wrapped('10 PRNT 1:MODE:PRINT "a long enough string here":LOCTE 1,1\n20 a$=1:x=1e39\n');
    expect(found(text)).toEqual([
      'error misspelt PRNT',
      'error expectedAtEnd MODE',
      'error misspelt LOCTE',
      'error stringWanted 1',
      'error overflow 1e39',
    ]);
  });

  it('says which line is too long', () => {
    expect(checkListing(`10 REM ${'x'.repeat(250)}`).findings.map(say)).toEqual([
      'Line 10 has 257 characters, and a CPC takes at most 255.',
    ]);
  });

  it('knows what a 464 lacks', () => {
    const text = '10 FRAME:FILL 1:MOVE 1,2,3:CLEAR INPUT:PRINT DERR;COPYCHR$(#0)';
    expect(found(text)).toEqual([]);
    expect(found(text, '1.0')).toEqual(
      ['FRAME', 'FILL', 'MOVE 1,2,3', 'CLEAR INPUT', 'COPYCHR$'].map((words) => `error needsNewBasic ${words}`),
    );
    expect(found('10 PRINT DERR', '1.0')).toEqual(['warning needsNewBasic DERR']);
    expect(fixed('10 FRAME', '1.0')).toBe('10 CALL &BD19');
  });
});

describe('warnings', () => {
  it.each([
    ['10 MODE O', 'neverSet O'],
    ['10 sc0re=1:score=2:PRINT score;score;sc0re', 'alikeNames sc0re'],
    ['10 ON 1 GOTO 10,15', 'missingLine 15'],
    ['10 PRINT FNf(1)', 'undefinedFunction f'],
    ['10 NEXT', 'nextWithoutFor NEXT'],
    ['10 FOR i=1 TO 2', 'forWithoutNext FOR'],
    ['10 FOR i=1 TO 2:FOR j=1 TO 2:NEXT i', 'wrongNext NEXT'],
    ['10 WEND', 'wendWithoutWhile WEND'],
    ['10 INK 16,0', 'outOfRange 16'],
    ['10 PRINT 1 6', 'spacedNumber 1 6'],
    ['10 DATA 3E,00,CD,5G,BB,C9', 'notHex 5G'],
    ['10 DATA 3E,00,CD,5,BB,C9,21,00', 'itemLength 5'],
    ['10 DATA 12,4O,7,200,31', 'notNumber 4O'],
    ['10 CLS\n10 END', 'repeatedLine 10'],
    ['20 CLS\n10 END', 'outOfOrder 10'],
    ['10 PRINT "fête"', 'foreign ê'],
    ['10 CLS\n\nSee page two\n\n20 END', 'aside See page two'],
  ])('%j', (text, finding) => {
    expect(found(text)).toEqual([`warning ${finding}`]);
  });

  it('offers the name that was meant', () => {
    expect(fixed('10 score=1:PRINT scoer')).toBe('10 score=1:PRINT score');
    expect(fixed('10 MODE O')).toBe('10 MODE 0');
  });
});

describe('sums', () => {
  // From the magazine's own checker.
  it.each([
    ['PRINT "HELLO"', '32032'],
    ['GOTO 10', '36928'],
    ['REM', '08224'],
    ['MODE 1', '24736'],
    ['a=1', '33056'],
    ['A=1', '46304'],
    ['FOR i=1 TO 10:NEXT', '37600'],
  ])('gives %s the sum %s', (text, sum) => {
    expect(formatChecksum(checksumOf(text))).toBe(sum);
  });

  it('marks the line that disagrees, and finds the change, in a string too', () => {
    const printed = eachLine(SAMPLE, (line) => `${line} ${formatChecksum(checksumOf(line.replace(/^\d+ /, '')))}`);
    expect(found(printed)).toEqual([]);
    for (const [right, wrong] of [
      ['Royal', 'Roya1'],
      ['&BD19', '&8D19'],
      ['name$=', 'Name$='],
    ]) {
      const text = printed.replace(right, wrong);
      expect(checkListing(text).findings.map(({ message }) => message)).toEqual(['checksum']);
      expect(fixed(text)).toBe(printed);
    }
  });

  it('takes a printed sum with or without the spaces that end its line', () => {
    const sumOf = (line) => formatChecksum(checksumOf(line.replace(/^\d+ /, '')));
    const padded = eachLine(SAMPLE, (line) => `${sumOf(line)} ${line}  `);
    expect(found(padded)).toEqual([]);
    expect(fixed(padded.replace('Royal', 'Roya1'))).toBe(padded);
    expect(found(eachLine(SAMPLE, (line) => `${sumOf(`${line} `)} ${line} `))).toEqual([]);
  });

  it('points at the row that a hex loader would reject', () => {
    const text = SAMPLE.replace('CD,90,BB', 'CD,90,B8');
    expect(found(text)).toEqual(['warning rowSum C0,DD,7E,04,CD,90,B8,3E,475']);
    expect(say(checkListing(text).findings[0])).toContain('&472');
    expect(fixed(text)).toBe(SAMPLE);
  });

  it('learns a sum that is run together with its bytes, or is decimal', () => {
    const rows = SAMPLE.match(/(?<=DATA ).*/g);
    const listing = (change) => rows.map((row, index) => `${index + 1} DATA ${change(row)}`).join('\n');
    expect(found(listing((row) => row.replaceAll(',', '')).replace('C316', 'C317'))).toEqual([
      'warning rowSum BC000F90C3179053317',
    ]);
    const decimal = listing((row) =>
      row
        .split(',')
        .map((item) => Number.parseInt(item, 16))
        .join(),
    );
    expect(found(decimal.replace('197,0', '198,0'))).toEqual(['warning rowSum 80,82,73,84,198,0,254,3,773']);
  });
});

it('parses again only the line that changed', () => {
  const cache = new AnalysisCache();
  const before = checkListing(SAMPLE, '1.1', cache).program.lines;
  const after = checkListing(SAMPLE.replace('100 END', '100 STOP'), '1.1', cache).program.lines;
  expect(after.filter((line) => !before.includes(line)).map(({ text }) => text)).toEqual(['STOP']);
});

it('keeps its findings and fixes within any text', () => {
  const words = fc.constantFrom(
    ...'\n10 |\n2O |\n|PRINT|FOR|NEXT|DATA |IF|THEN|(|)|,|:|"|=| |a|O|1|&|♥|💣|…|FN|GOTO |.'.split('|'),
  );
  fc.assert(
    fc.property(fc.array(words, { maxLength: 30 }), fc.constantFrom('1.0', '1.1'), (parts, version) => {
      const text = `5 ${parts.join('')}`;
      for (const finding of checkListing(text, version).findings) {
        for (const { from, to } of [finding, ...finding.fixes().flatMap((fix) => fix.replacements)]) {
          expect([0 <= from, from <= to, to <= text.length]).toEqual([true, true, true]);
        }
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
