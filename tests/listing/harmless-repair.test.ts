import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renumberListing } from '../../src/api/index.ts';
import { joinProgram } from '../../src/basic/tokens/program.ts';
import { tokeniseLine } from '../../src/basic/tokens/tokenise.ts';
import { toCpc } from '../../src/listing/characters.ts';
import { checkListing } from '../../src/listing/check/check.ts';
import { notesOf } from '../../src/listing/notes.ts';
import { readListing } from '../../src/listing/read.ts';
import { renumberLines } from '../../src/listing/renumber.ts';
import { applyReplacements, proposeRepairs, repairListing } from '../../src/listing/repair/repair.ts';
import { validProgram } from './programs.ts';
import { programIn, utf8 } from './sample.ts';

const repaired = (text) => applyReplacements(text, repairListing(text));

/** Each row as a line, with no judgement at all. */
const typedIn = (text) =>
  joinProgram(
    [...text.matchAll(/^(\d+) (.*)$/gm)].map(([, number, statements]) => ({
      number: Number(number),
      tokens: tokeniseLine(toCpc(statements, 0, 'en', []).text).tokens,
    })),
  );

it('reads any valid program back as itself, and repair leaves it alone', () => {
  fc.assert(
    fc.property(validProgram, (text) => {
      expect(checkListing(text).findings.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(programIn(text)).toEqual(typedIn(text));
      expect(programIn(`A title\r\n\r\n${text.replaceAll('\n', '\r\n')}`)).toEqual(typedIn(text));
      expect(notesOf(readListing(utf8(text)))).toEqual([]);
      expect(proposeRepairs(text)).toMatchObject({ changes: [], questions: [] });
    }),
    { seed: 12, numRuns: 200 },
  );
});

const HEX_AND_NUMBERS = `10 FOR i=1 TO 16:READ a$:POKE &9000+i,VAL("&"+a$):NEXT
20 FOR i=1 TO 4:READ a:PRINT a:NEXT
${[100, 110, 120, 130].map((number) => `${number} DATA 3E,41,CD,5A\n`).join('')}200 DATA &00,&80,&C0,&18
`;
const NAMES = '10 FOR i=1 TO 3:READ f$,a:PRINT f$;a:NEXT\n20 DATA Z1,10\n30 DATA Z2,20\n40 DATA Z3,30\n';
const RECORDS = `10 FOR i=1 TO 6:READ a$,b,c,d:PRINT a$;b:NEXT\n${[1, 2, 3, 4, 5, 6].map((n) => `1${n}0 DATA Z${n},&4000,${n},5\n`).join('')}`;
const TABLE = `10 WHILE n<4:READ f$,a,b,c,d,e:n=n+1:WEND:READ g$\n${[1, 2, 3, 4].map((n) => `1${n}0 DATA Z${n},&34${n}3,5,6,8,4\n`).join('')}`;
const CASES = '10 FOR b=1 TO 3:t=t+b:PRINT B+5;b:NEXT b\n';
const SUBROUTINES = `10 RESTORE 110:GOSUB 50:RESTORE 100:READ n,m:END
50 FOR i=1 TO 2:READ k$,v:NEXT:RETURN
100 DATA 10,20
110 DATA S5,30,B8,40
`;

describe('a sound program is left alone, even beside lines that were misread', () => {
  it.each([HEX_AND_NUMBERS, NAMES, RECORDS, TABLE, CASES, SUBROUTINES])('%#', (text) => {
    expect(repairListing(text)).toEqual([]);
    expect(repaired(`1 FORk=1TO2:NEXT\n2 INK 1,2O\n3 CALL &BBO6\n${text}`)).toBe(
      `1 FOR k=1 TO 2:NEXT\n2 INK 1,20\n3 CALL &BB06\n${text}`,
    );
  });

  it.each([
    ['a point in a subscript or an argument', '10 DIM a(3):a(1.5)=2:SOUND 1,100.5,2\n'],
    ['a part that inherits its variables', '10 o5(1)=1:PRINT o$(1);o5(1):LOCATE l,O\n20 CHAIN "menu"\n'],
    ['an inherited array in the last part', '10 o5(1)=1:PRINT o$(1);o5(1)\n'],
    ['inherited variables in the last part', '10 LOCATE l,O:PRINT name$;score\n'],
    ['an l that may be the I just above', '10 INPUT I\n20 PRINT l+2\n'],
    ['a damaged statement after the last line', '10 CLS\n\nLOCATE 1\n'],
    ['a 464 program with a later keyword for a name', '10 frame=1:mask=2:PRINT frame;mask\n'],
    ['a string that is left open', '10 PRINT "Score:RETURN\n'],
    ['a type mismatch that a new name would only hide', '10 c$=c$=STR$(1)\n'],
    ['a statement with no number', '10 CLS\nGOSUB 100\n100 PRINT 1\nRETURN\n'],
  ])('%s', (_, text) => {
    expect(repairListing(text)).toEqual([]);
  });
});

it('mends DATA that the READ which takes it cannot use', () => {
  expect(repaired(NAMES.replace(',20', ',2O'))).toBe(NAMES);
  expect(repaired(SUBROUTINES.replace(',40', ',4O'))).toBe(SUBROUTINES);
  expect(repaired(HEX_AND_NUMBERS.replace('120 DATA 3E,41', '120 DATA 3E,4l'))).toBe(HEX_AND_NUMBERS);
});

it('keeps code that follows a blank row', () => {
  const line = '10 MODE 1:x=5:y=6:LOCATE 10,10:PRINT x+y';
  expect(repaired(`${line}\n\n:GOSUB 100\n100 RETURN\n`)).toBe(`${line}:GOSUB 100\n100 RETURN\n`);
  expect(repaired('10 PRINT "Choose how hard it is, from :\n\n0 (easy)"\n20 END\n')).toContain('from : 0 (easy)');
});

it('asks when two readings stand', () => {
  const text = '10 FOR I=1 TO 9\n20 LOCATE l,I\n30 NEXT\n';
  const { changes, questions } = proposeRepairs(text);
  expect(changes).toEqual([]);
  expect(questions.map(({ line, choices }) => [line, ...choices.map(({ label }) => label)])).toEqual([[20, '1', 'I']]);
  expect(applyReplacements(text, questions[0].choices[1].replacements)).toContain('LOCATE I,I');
});

it('does not aim a jump to a missing line at a new one', () => {
  expect(renumberLines('1 GOTO 20\n2 END\n')).toMatchObject({
    refusal: 'catchesJump',
    missing: [{ number: 20, from: 7 }],
  });
  expect(renumberLines('1 GOTO 25\n2 END\n')).toMatchObject({ refusal: undefined, missing: [{ number: 25 }] });
  expect(() => renumberListing('1 GOTO 20\n2 END\n')).toThrow(/Row 1 jumps to line 20/);
});
