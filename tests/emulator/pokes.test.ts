import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ByteFinder } from '../../src/emulator/byte-finder.ts';
import { applyPoke, parsePokes } from '../../src/emulator/pokes.ts';
import { boot } from '../support/machine.ts';

const RAM = 0x10000;

it('reads POKEs however a magazine wrote them', () => {
  const spelt = (number) =>
    fc.constantFrom(String(number), ...['&', '&H', '#', '$', '0x'].map((prefix) => prefix + number.toString(16)));
  const poke = fc
    .tuple(fc.nat(RAM - 1), fc.nat(255))
    .chain((pair) =>
      fc.tuple(
        fc.constant(pair),
        fc.constantFrom('', 'POKE ', 'poke'),
        spelt(pair[0]),
        fc.constantFrom(',', ' , ', '='),
        spelt(pair[1]),
      ),
    );
  fc.assert(
    fc.property(fc.array(poke), fc.constantFrom(':', ' : ', '\r\n', ';'), (pokes, between) => {
      const text = pokes.map(([, ...parts]) => parts.join('')).join(between);
      expect(parsePokes(text, RAM)).toEqual({ pokes: pokes.map(([pair]) => pair) });
    }),
    { seed: 1 },
  );
  // Rows that are pasted into a field of one row are joined by spaces.
  expect(parsePokes('POKE 1,2 POKE 3,4', RAM).pokes).toHaveLength(2);
});

it.each(['1F40,0', '&10000,0', '&4000,256', '&4000', '4000,1,2', '-1,0'])('names %s as no POKE', (wrong) => {
  expect(parsePokes(`1,2:${wrong}`, RAM).wrong).toBe(wrong);
});

it('pokes the same byte whichever bank is switched in', () => {
  const { cpc } = boot({ model: '6128' });
  cpc.output(0x7f00, 0xc4);
  applyPoke(cpc.memory, [0x4000, 7]);
  applyPoke(cpc.memory, [0x10001, 9]);
  expect([cpc.memory.ram[0x4000], cpc.memory.peek(0x4000), cpc.memory.peek(0x4001)]).toEqual([7, 0, 9]);
});

it('knows a lost life as a number, a character, decimal digits or a count that goes below zero', () => {
  const finder = new ByteFinder(Uint8Array.of(3, 0x33, 0x10, 0, 9, 9, 9));
  const now = Uint8Array.of(2, 0x32, 0x09, 0xff, 9, 4, 10);
  const fitting = ['oneLess', 'less', 'same', 'more'].map((clue) => [...finder.narrow(now, clue).candidates]);
  expect(fitting).toEqual([[0, 1, 2, 3], [0, 1, 2, 5], [4], [3, 6]]);
});
