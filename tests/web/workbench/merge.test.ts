import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyReplacements } from '../../../src/listing/repair/repair.ts';
import { differences, isRenumbered, linesOfText, takeLines } from '../../../src/web/workbench/machine/merge.ts';

const take = (text, wanted) =>
  applyReplacements(text, takeLines(text, differences(linesOfText(text, '1.1'), wanted), wanted, 'en'));

it("takes the CPC's lines, and leaves the rest as it was typed", () => {
  const wanted = linesOfText('5 CLS\n10 PRINT 1\n30 STOP\n40 END', '1.1');
  expect(take('Title\n10 ? 1\n20 a=1\n30 end', wanted)).toBe('Title\n5 CLS\n10 ? 1\n30 STOP\n40 END\n');
});

it('turns any program into any other', () => {
  const program = fc.dictionary(fc.constantFrom('1', '2', '3', '4', '5'), fc.constantFrom('CLS', 'END'));
  const textOf = (lines) =>
    Object.entries(lines)
      .map((line) => line.join(' '))
      .join('\n');
  fc.assert(
    fc.property(program, program, fc.constantFrom('', '\n', '\n\n'), (mine, theirs, end) => {
      expect(
        take(textOf(mine) + end, linesOfText(textOf(theirs), '1.1'))
          .trim()
          .replace(/\n+/g, '\n'),
      ).toBe(textOf(theirs));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it.each([
  ['10 CLS\n20 GOTO 10', '100 CLS\n110 GOTO 100', true],
  ['10 CLS\n15 a=1\n20 END', '10 CLS\n20 a=1\n30 END', true],
  ['10 DATA 1\n20 DATA 2', '20 DATA 1\n30 DATA 2', true],
  ['10 a=1\n20 a=5', '10 a=2\n20 a=6', false],
  ['10 CLS\n20 END', '10 CLS\n15 CLS\n20 STOP', false],
])('tells a renumbering from edits: %j to %j', (before, after, expected) => {
  expect(isRenumbered(linesOfText(before, '1.1'), linesOfText(after, '1.1'))).toBe(expected);
});
