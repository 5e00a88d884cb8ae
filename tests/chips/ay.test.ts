import { expect, test } from 'vitest';
import { Ay } from '../../src/chips/ay/ay.ts';
import { loudness, RATE, strengthAt } from '../support/sound.ts';

/** Plays these registers for a while, and gives the two sides. */
function play(registers, seconds = 1) {
  let now = 0;
  const ay = new Ay(() => now);
  ay.startSound(RATE);
  for (const [register, value] of Object.entries(registers)) ay.write(Number(register), value);
  const samples = [];
  while (now < seconds * 1e6) {
    now += 20_000;
    samples.push(...ay.takeSound());
  }
  return { left: samples.filter((_, at) => at % 2 === 0), right: samples.filter((_, at) => at % 2 === 1) };
}

test('a tone is 62,500 Hz over its period', () => {
  const { left } = play({ 0: 125, 7: 0x3e, 8: 15 });
  expect(Math.abs(left.length - RATE)).toBeLessThanOrEqual(1);
  expect(strengthAt(left, 500)).toBeGreaterThan(50 * strengthAt(left, 510));
});

test('A is on the left, C on the right and B on both', () => {
  const sides = [0, 1, 2].map((channel) => {
    const { left, right } = play({ [channel * 2]: 125, 7: 0x38, [8 + channel]: 15 }, 0.2);
    return [loudness(left) > 0.1, loudness(right) > 0.1];
  });
  expect(sides).toEqual([
    [true, false],
    [true, true],
    [false, true],
  ]);
});

test('harmonics above half the sample rate do not fold back', () => {
  // The third harmonic of 12,500 Hz would come back at 10,500.
  const { left } = play({ 0: 5, 7: 0x3e, 8: 15 });
  expect(strengthAt(left, 10_500)).toBeLessThan(strengthAt(left, 12_500) / 300);
});

test('noise has no pitch', () => {
  const { left } = play({ 6: 8, 7: 0x37, 8: 15 });
  expect(loudness(left)).toBeGreaterThan(0.15);
  for (const hertz of [200, 1000, 3906]) expect(strengthAt(left, hertz)).toBeLessThan(0.02);
});

test.each([
  [0, 'down off off'],
  [4, 'up off off'],
  [8, 'down down down'],
  [9, 'down off off'],
  [10, 'down up down'],
  [11, 'down on on'],
  [12, 'up up up'],
  [13, 'up on on'],
  [14, 'up down up'],
  [15, 'up off off'],
])('envelope %i, of period 3906, is a ramp a second: %s', (shape, ramps) => {
  const { left } = play({ 0: 50, 7: 0x3e, 8: 16, 11: 3906 & 255, 12: 3906 >> 8, 13: shape }, 3);
  const isLoud = (second) => loudness(left.slice(second * RATE, (second + 0.04) * RATE)) > 0.1;
  const names = [0, 1, 2].map(
    (second) => ['off', 'up', 'down', 'on'][2 * isLoud(second + 0.05) + isLoud(second + 0.93)],
  );
  expect(names.join(' ')).toBe(ramps);
});

test('the loudest sound does not clip', () => {
  const { left } = play({ 0: 200, 2: 200, 4: 200, 7: 0x38, 8: 15, 9: 15, 10: 15 });
  expect(left.every((sample) => Math.abs(sample) <= 1)).toBe(true);
});
