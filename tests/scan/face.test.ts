import { expect, test } from 'vitest';
import { Random } from '../../src/common/random.ts';
import { learnFromPage } from '../../src/scan/reading/shapes.ts';

const random = new Random(3);
const newShape = () => Float32Array.from({ length: 240 }, () => (random.next() < 0.3 ? 0.12 : 0));
const [RING, HOOK, BLOT] = [newShape(), newShape(), newShape()];

/** A glyph of some shape with some grain, and the network's chances for it. */
const glyph = (shape, chances) => ({
  picture: shape.map((level) => level + (random.next() - 0.5) * 0.03),
  readings: Object.entries(chances).map(([character, chance]) => ({ character, chance })),
});
const many = (shape, chances) => Array.from({ length: 12 }, () => [glyph(shape, chances)]);
const page = () => [...many(RING, { o: 1, c: 1e-3 }), ...many(HOOK, { c: 1, o: 1e-3 })];
const lastOf = (rows) => learnFromPage(rows).at(-1)[0].readings;

test('a glyph is read as the others of its shape are, against the network', () => {
  expect(lastOf([...page(), [glyph(HOOK, { o: 0.995, c: 0.005 })]])[0].character).toBe('c');
});

test('a glyph that is like the others of its character is not doubted', () => {
  expect(lastOf([...page(), [glyph(RING, { o: 0.95, c: 0.05 })]])[0].chance).toBeGreaterThan(0.999);
});

test('a glyph that is like no other is doubted, however sure the network is', () => {
  const [first, second] = lastOf([...page(), [glyph(BLOT, { o: 0.9995, c: 0.0005 })]]);
  expect([first.character, second.character]).toEqual(['o', 'c']);
  expect(second.chance).toBeGreaterThan(0.01);
});

test('glyphs do not vouch for one another against a character that the page lacks', () => {
  const [first, second] = lastOf([...page(), ...many(BLOT, { '#': 0.999, '*': 0.001 })]);
  expect([first.character, second.character]).toEqual(['#', '*']);
  expect(second.chance).toBeGreaterThan(0.01);
});
