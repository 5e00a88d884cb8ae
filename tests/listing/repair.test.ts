import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { damageLine } from '../../scripts/listings/damage.ts';
import { Random } from '../../src/common/random.ts';
import { checksumOf, formatChecksum } from '../../src/listing/checksum.ts';
import { renumberLines } from '../../src/listing/renumber.ts';
import { applyReplacements, repairListing } from '../../src/listing/repair/repair.ts';
import { eachLine, SAMPLE, wrapped } from './sample.ts';

const repaired = (text) => applyReplacements(text, repairListing(text));

describe('one slip, with no other sign of damage', () => {
  it.each([
    ['&BC00', '&BCOO'],
    ['MODE 0', 'MODE O'],
    ['BORDER 10', 'BORDER lO'],
    [':|SPRITE,1', ':ISPRITE,1'],
    [':|SPRITE,0', ':1SPRITE,0'],
    [':|SPRITE,0', ':jSPRITE,0'],
    ['*16', '*1 6'],
    ['LOCATE 1,2', 'LOC ATE 1,2'],
    ['RND*10)+1', 'RND*10)+l'],
    ['height(i):PRINT', 'he1ght(i):PRINT'],
    ['RETURN', '8ETURN'],
    ['INKEY$', 'INKEYS'],
    ['GOTO 100', 'G0T0 1O0'],
    ['&9704', '897O4'],
    ['251-i', 'Z51-i'],
    ['GOSUB', 'GO5UB'],
    ['score=0', 'sc0re=0'],
    ['LOCATE 1,2', 'LOCATE 1.2'],
    ['score=0:', 'score=0;'],
    ['";name$', '":name$'],
    ['FOR i=1 TO 20', 'FORi=1TO20'],
    ['10 REM Lunar', '10 REMLunar'],
    ['100 END', '1O0 END'],
    ['100 END', 'l00 END'],
    ['0A,90', 'OA,90'],
    ['C3,16', 'C3.16'],
    ['BC,00,0F', '8C,00,0F'],
    ['C9,18', 'C9,1&'],
  ])('%s read as %s', (right, wrong) => {
    expect(repaired(SAMPLE.replace(right, wrong))).toBe(SAMPLE);
  });
});

it.each([
  ['10 PLOT O,4OO,O', '10 PLOT 0,400,0'],
  ['5O MODE O:ORIGIN O,O,O,64O,O,382', '50 MODE 0:ORIGIN 0,0,0,640,0,382'],
  ['10 FORI=1TO3:PRINTI:NEXTI', '10 FOR I=1 TO 3:PRINT I:NEXT I'],
  ['10 a=1:IFa=1THENPRINT"x"ELSEGOTO10', '10 a=1:IF a=1 THEN PRINT"x" ELSE GOTO 10'],
  ['10 DATA 1O,2O,3O', '10 DATA 10,20,30'],
  ['10 READ a:DATA &3E,&OO,&CD,&5A,8BB', '10 READ a:DATA &3E,&00,&CD,&5A,&BB'],
])('mends the many slips of %j', (wrong, right) => {
  expect(repaired(wrong)).toBe(right);
});

describe('layout', () => {
  it('joins wrapped lines, also where the rest opens with digits', () => {
    expect(repaired(wrapped(SAMPLE))).toBe(SAMPLE);
    expect(repaired(SAMPLE.replace('&9704,', '&9704,\n'))).toBe(SAMPLE);
    expect(repaired(SAMPLE.replace('ELSE GOTO 90', 'ELSE GOTO \n90'))).toBe(SAMPLE);
  });

  it('does not join a damaged line to a full row above it', () => {
    const text = '10 a=1:PRINT "some words to fill it";a+1\n20 GOTO 10\n30 END\n';
    for (const wrong of ['20 GOTO10', '2O G0TO 10', '20GOTO 1O'])
      expect(repaired(text.replace('20 GOTO 10', wrong))).toBe(text);
  });

  it('mends a slip at the end of a wrapped row', () => {
    const text = '10 a=1:PRINT "some words to fill it";a+10:END\n';
    expect(repaired(wrapped(text.replace('a+10', 'a+lO')))).toBe(text);
  });

  it('strips titles, fences and sums, and straightens quotes', () => {
    const pasted = `Lunar post\n\n\`\`\`\n${eachLine(SAMPLE, '[7C] $&').replace('"Well flown, "', '“Well flown, ”')}\`\`\`\n`;
    expect(repaired(pasted)).toBe(SAMPLE);
  });

  it('lets a printed sum decide what the grammar cannot', () => {
    const printed = eachLine(SAMPLE, (line) => `${line} ${formatChecksum(checksumOf(line.replace(/^\d+ /, '')))}`);
    expect(repaired(printed.replace('&BD19', '&8D19').replace('height(i)=', 'height(1)='))).toBe(SAMPLE);
  });
});

describe('what it leaves', () => {
  it.each([
    SAMPLE,
    '10 REM MODE O, lO and IDISC\n20 PRINT "HELL0 1 6 FORI=1TO3 – l’été" \'1O0\n',
    '10 O=1:l=2:I=3:S=4:PRINT O;l;I;S;COS (I)\n 20 for x = 1to 3 : next\n\n',
    '10 DATA 1,2,S,R,3,OIL,4,5,6,7\n20 DATA C,8,G,8,B,4,F#,8,E,4\n',
    '10 READ a$:IF a$<>"ZZ" THEN 10\n20 DATA 3E,00,CD,5A,BB,C9,ZZ\n',
    '10 a=1:PRINT a:RETRUN\n',
    '10 LOCTE 1,2:IF a=1 got 10:GOSUB 77740\n',
  ])('%#', (text) => {
    expect(repairListing(text)).toEqual([]);
  });

  it('leaves the bundled programs as they are', () => {
    for (const name of readdirSync('bench/programs').filter((each) => each.endsWith('.bas'))) {
      expect(repairListing(readFileSync(`bench/programs/${name}`, 'utf8').replaceAll('\r', ''))).toEqual([]);
    }
  });

  it('tidies harmless spaces only in a listing that was plainly misread', () => {
    const spaced = SAMPLE.replace('COS(', 'COS (');
    expect(repaired(spaced)).toBe(spaced);
    expect(repaired(spaced.replace('MODE 0', 'MODE O'))).toBe(spaced);
    expect(repaired(spaced.replace('MODE 0', 'MODE O').replace('&BC00', '&BCOO'))).toBe(SAMPLE);
  });
});

it('restores nine in ten of the lines damaged at random, and no others', () => {
  const random = new Random(7).next;
  const lines = SAMPLE.trimEnd().split('\n');
  const counts = { damaged: 0, restored: 0, altered: 0 };
  for (let round = 0; round < 60; round++) {
    const struck = lines.map((line) => (random() < 0.2 && damageLine(line, random)?.text) || line);
    const result = new Set(repaired(struck.join('\n')).split('\n'));
    for (const [index, line] of lines.entries()) {
      if (struck[index] === line) counts.altered += Number(!result.has(line));
      else counts[result.has(line) ? 'restored' : 'damaged']++;
    }
  }
  expect(counts.restored / (counts.restored + counts.damaged)).toBeGreaterThan(0.9);
  expect(counts.altered).toBe(0);
});

it('gives changes that are in order and apart, for any text', () => {
  const words = fc.constantFrom(
    ...'\n10 |\n2O |\n|[AB] |PRINT|FORi|DATA |IDISC|,|:|“|=| |a|O|1|&|💣|…|xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'.split(
      '|',
    ),
  );
  fc.assert(
    fc.property(fc.array(words, { maxLength: 25 }), (parts) => {
      const text = `5 ${parts.join('')}`;
      const edges = [0, ...repairListing(text).flatMap(({ from, to }) => [from, to]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe('renumber', () => {
  const text = "Title\n1 on x goto 2, 35:?2 'goto 2\n2 IF ERL=35 THEN RESTORE 1 ELSE 99\n35 GOSUB 2\n";

  it('follows every reference, and changes nothing else', () => {
    expect(applyReplacements(text, renumberLines(text).replacements)).toBe(
      "Title\n10 on x goto 20, 30:?2 'goto 2\n20 IF ERL=30 THEN RESTORE 10 ELSE 99\n30 GOSUB 20\n",
    );
    expect(applyReplacements(text, renumberLines(text, { fromLine: 35, first: 500 }).replacements)).toBe(
      text.replaceAll('35', '500'),
    );
  });

  it('refuses numbers that do not fit', () => {
    expect(renumberLines(text, { first: 65530 }).refusal).toBe('noRoom');
    expect(renumberLines(text, { fromLine: 35, first: 2 }).refusal).toBe('noRoom');
  });
});

describe('a loop that starts from its own counter', () => {
  const misread = (loop) => repaired(`1O M0DE 1:8ORDER O\n20 ${loop}\n3O G0T0 1O\n`).split('\n')[1];

  it.each(['FOR I=l TO 9:PRINT 64+I:NEXT l', 'FOR I=I TO 9:PRINT 64+I:NEXT I'])('is not what %s was', (loop) => {
    expect(misread(loop)).toBe('20 FOR I=1 TO 9:PRINT 64+I:NEXT I');
  });

  it('stays in a sound listing', () => {
    const sound = '10 FOR I=I TO 9:PRINT I:NEXT I\n';
    expect(repaired(sound)).toBe(sound);
  });
});
