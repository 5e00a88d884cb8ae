import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatInFull, formatNumber } from '../../src/basic/numbers/format.ts';
import { parseLiteral, parseNumber } from '../../src/basic/numbers/parse.ts';
import { formatInField, isTooLong, parseNumberField } from '../../src/basic/numbers/template.ts';
import { add, divide, multiply, subtract } from '../../src/firmware/maths/arithmetic.ts';
import { explainFault } from '../../src/firmware/maths/faults.ts';
import { log, power, sqr, tan } from '../../src/firmware/maths/functions.ts';
import { nextSeed, POWER_ON_SEED, randomOf } from '../../src/firmware/maths/random.ts';
import { MAX_REAL, MIN_REAL, readReal, realFromParts, roundReal, writeReal } from '../../src/firmware/maths/real.ts';

const SEEDED = { seed: 464, numRuns: 2000 };
const mantissas = fc.integer({ min: 2 ** 31, max: 2 ** 32 - 1 });
const reals = fc.tuple(fc.integer(), fc.integer({ min: 0, max: 255 })).map(([m, e]) => realFromParts(m, e));

/** The real nearest to a ratio of whole numbers, halves up, in exact arithmetic. */
function nearestToRatio(numerator, denominator) {
  const scaled = (numerator << 80n) / denominator;
  const dropped = BigInt(scaled.toString(2).length - 32);
  return Number(((scaled >> (dropped - 1n)) + 1n) >> 1n) * 2 ** (Number(dropped) - 80);
}

describe('arithmetic', () => {
  test('products and quotients are correctly rounded', () => {
    const property = fc.property(mantissas, mantissas, (a, b) => {
      expect(multiply(a, -b)).toBe(-nearestToRatio(BigInt(a) * BigInt(b), 1n));
      expect(divide(a, b)).toBe(nearestToRatio(BigInt(a), BigInt(b)));
    });
    fc.assert(property, SEEDED);
  });

  test('a product just short of a tie is not rounded twice', () => {
    const [a, b] = [2 ** 32 - 1, 2 ** 31 + 1];
    expect(roundReal(a * b)).not.toBe(nearestToRatio(BigInt(a) * BigInt(b), 1n));
    expect(multiply(a, b)).toBe(nearestToRatio(BigInt(a) * BigInt(b), 1n));
  });

  test('ties go away from zero', () => {
    expect(add(2 ** 32, 1)).toBe(2 ** 32 + 2);
    expect(subtract(-(2 ** 32), 1)).toBe(-(2 ** 32) - 2);
  });

  test('subtraction sees only eight bits below the mantissa, and nothing 33 places down', () => {
    expect(subtract(2 ** 31 + 2, 0.5 + 2 ** -9)).toBe(2 ** 31 + 2);
    expect(subtract(2 ** 31 + 2, 0.5 + 2 ** -8)).toBe(2 ** 31 + 1);
    expect(subtract(1, 1.75 * 2 ** -33)).toBe(1);
    expect(subtract(1, 2 ** -32 - 2 ** -62)).toBe(1);
  });

  test('overflow is infinite, and underflow is a zero without a sign', () => {
    expect(add(MAX_REAL, MAX_REAL)).toBe(Number.POSITIVE_INFINITY);
    expect(multiply(MAX_REAL, -2)).toBe(Number.NEGATIVE_INFINITY);
    expect(divide(-MIN_REAL, 2)).toBe(0);
  });

  test('SQR(25) is one bit above 5', () => {
    expect(sqr(25)).toBe(5 + 2 ** -29);
  });

  test('faults are told apart', () => {
    expect(explainFault('logarithm', log(-5), -5)).toEqual({ error: 'overflow', value: -5 });
    expect(explainFault('tangent', tan(90, true), 90)).toEqual({ error: 'division-by-zero', value: MAX_REAL });
    expect(explainFault('power', power(2 ** -100, -3), 2 ** -100, -3).error).toBe('division-by-zero');
    expect(explainFault('power', power(10, 39), 10, 39).error).toBe('overflow');
    expect(explainFault('power', power(-8, 0.5), -8, 0.5).error).toBe('improper-argument');
  });

  test('RND starts as on a CPC', () => {
    expect(formatNumber(randomOf(nextSeed(POWER_ON_SEED)))).toBe(' 0.271940658');
  });
});

describe('five bytes', () => {
  test('hold any real', () => {
    const bytes = new Uint8Array(7);
    const property = fc.property(reals, (value) => {
      writeReal(bytes, 2, value);
      expect(readReal(bytes, 2)).toBe(value);
    });
    fc.assert(property, SEEDED);
  });

  test('are laid out as on a CPC', () => {
    const bytes = new Uint8Array(5);
    writeReal(bytes, 0, parseNumber('-0.3').value);
    expect([...bytes]).toEqual([0x9a, 0x99, 0x99, 0x99, 0x7f]);
  });
});

describe('text', () => {
  test('a printed number reads back to within its nine digits', () => {
    const property = fc.property(reals, (value) => {
      fc.pre(Math.abs(value) < MAX_REAL / 2 && Math.abs(value) > MIN_REAL * 2);
      const text = formatInFull(value);
      const parsed = parseNumber(text);
      expect(parsed.end).toBe(text.length);
      expect(Math.abs(parsed.value / value - 1)).toBeLessThan(1e-8);
    });
    fc.assert(property, SEEDED);
  });

  test('any text gives a real and a place inside it', () => {
    const texts = fc.string({ unit: fc.constantFrom(...'0123456789.eE+- &HXaf,'), maxLength: 30 });
    const property = fc.property(texts, (text) => {
      for (const { value, end } of [parseNumber(text), parseLiteral(text, 0)]) {
        expect(roundReal(value)).toBe(value);
        expect(end).toBeLessThanOrEqual(text.length);
      }
    });
    fc.assert(property, SEEDED);
  });

  test('a number fills its field exactly, or is marked with %', () => {
    const templates = fc.stringMatching(/^\+?(\*\*|\$\$|\*\*\$|#)[#,]{0,9}(\.#{0,6})?(\^\^\^\^)?$/);
    const property = fc.property(templates, reals, (template, value) => {
      const field = parseNumberField(template, 0, '1.1');
      fc.pre(!isTooLong(field) && Math.abs(value) < 1e13);
      const text = formatInField(value, field, '1.1');
      expect(field.end).toBe(template.length);
      expect(text.startsWith('%') || text.length === template.length).toBe(true);
    });
    fc.assert(property, SEEDED);
  });
});
