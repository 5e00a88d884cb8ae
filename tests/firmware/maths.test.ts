import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARRY, SIGN, ZERO } from '../../src/chips/z80/flags.ts';
import { entriesOf } from '../../src/firmware/entries.ts';
import { MAX_REAL, readReal, roundReal, writeReal } from '../../src/firmware/maths/real.ts';
import { amstradRoms, boot } from '../support/machine.ts';

const FIRST = 0x8000;
const SECOND = 0x8010;
const RETURN_ADDRESS = 0x8100;

/** Calls an entry of the jumpblock, with reals at HL and DE unless the registers are given. */
function caller(options) {
  const { cpc } = boot(options);
  const { cpu, memory } = cpc;
  const entries = new Map(entriesOf(options.model).map(({ name, address }) => [name, address]));
  return (name, x = 0, y = 0, registers = {}) => {
    writeReal(memory.ram, FIRST, x);
    writeReal(memory.ram, SECOND, y);
    Object.assign(cpu, { hl: FIRST, de: SECOND, a: 0, c: 0, sp: 0xbf80, halted: false, ...registers });
    cpu.push(RETURN_ADDRESS);
    cpu.pc = entries.get(name);
    while (cpu.pc !== RETURN_ADDRESS && !cpc.stopped) cpc.step();
    const { a, b, c, d, e, f, hl, de, ix } = cpu;
    const long = new DataView(memory.ram.buffer).getUint32(FIRST, true);
    const fault = f & CARRY ? 'none' : f & ZERO ? 'zero' : f & SIGN ? 'overflow' : 'improper';
    return { value: readReal(memory.ram, FIRST), long, fault, carry: (f & CARRY) !== 0, a, b, c, d, e, hl, de, ix };
  };
}

describe.each(['464', '664', '6128'])('the maths entries of the %s', (model) => {
  test('calculate in place, and report faults in the flags', () => {
    const call = caller({ model });
    expect(call('REAL_SUBTRACT_REVERSED', 2, 7)).toMatchObject({ value: 5, fault: 'none', hl: FIRST });
    expect(call('REAL_POWER', -2, 5)).toMatchObject({ value: -32, fault: 'none' });
    expect(call('REAL_DIVIDE', -1, 0)).toMatchObject({ value: -MAX_REAL, fault: 'zero' });
    expect(call('REAL_EXP', 100)).toMatchObject({ value: MAX_REAL, fault: 'overflow' });
    expect(call('REAL_SQR', -1).fault).toBe('improper');
    expect(call('REAL_COMPARE', 1, 2)).toMatchObject({ a: 0xff, carry: true });
    call('REAL_SET_DEGREES', 0, 0, { a: 0xff });
    expect(call('REAL_SIN', 180).value).toBe(0);
  });

  test('convert to and from whole numbers', () => {
    const call = caller({ model });
    expect(call('REAL_FROM_INTEGER', 0, 0, { hl: 40000, de: FIRST, a: 0x80 })).toMatchObject({
      value: -40000,
      hl: FIRST,
    });
    expect(call('REAL_TO_INTEGER', -2.5)).toMatchObject({ hl: 3, carry: true });
    expect(call('REAL_INT', -70000.5)).toMatchObject({ long: 70001, b: 0x80, c: 3 });
    expect(call('REAL_TO_DECIMAL', 1.5)).toMatchObject({ long: 150000000, e: -8 & 0xff, hl: FIRST + 3 });
    expect(call('REAL_TO_DECIMAL', -1.5, 0, { ix: 0 })).toMatchObject({ ix: FIRST, d: model === '464' ? 0 : 0xff });
  });
});

test('the 464 has entries for integers', () => {
  const call = caller({ model: '464' });
  expect(call('INTEGER_SUBTRACT_REVERSED', 0, 0, { hl: 3, de: 10 })).toMatchObject({ hl: 7, carry: true });
  expect(call('INTEGER_MOD', 0, 0, { hl: -7 & 0xffff, de: 4 })).toMatchObject({ hl: -3 & 0xffff, carry: true });
  expect(call('INTEGER_MULTIPLY', 0, 0, { hl: 200, de: 200 }).carry).toBe(false);
});

const roms = amstradRoms();

/** What each entry is documented to give, when it succeeds. */
const RESULTS = [
  [/^REAL_(COMPARE|SIGN)|^INTEGER_(COMPARE|SIGN)/, ['a']],
  [/^REAL_TO_INTEGER/, ['hl']],
  [/^REAL_(TO_FOUR_BYTES|FIX|INT)$/, ['long', 'c', 'ix']],
  [/^REAL_TO_DECIMAL/, ['hl', 'c', 'e', 'ix']],
  [/^REAL_(SET_DEGREES|RND_)/, []],
  [/^REAL_FROM_INTEGER/, ['hl']],
  [/^REAL_/, ['value']],
  [/^INTEGER_(UNSIGNED_)?(DIVIDE|MOD)/, ['hl', 'de']],
  [/^INTEGER_/, ['hl']],
];
const WITHOUT_CARRY = /NEGATE|TO_DECIMAL|SET_DEGREES|RND_|FROM_INTEGER/;

test.skipIf(!roms).each(['464', '6128'])("the maths entries of the %s agree with Amstrad's", (model) => {
  const [ours, theirs] = [caller({ model }), caller({ model, roms })];
  for (const call of [ours, theirs]) call('REAL_RND_RESET');
  const reals = fc.oneof(fc.integer({ min: -400, max: 400 }), fc.double({ min: -1e6, max: 1e6, noNaN: true }));
  const words = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.nat(0xffff)).map((word) => word & 0xffff);
  const samples = fc.sample(fc.tuple(reals.map(roundReal), reals.map(roundReal), words, words), {
    seed: 1,
    numRuns: 40,
  });
  for (const { name } of entriesOf(model).filter((entry) => /^(REAL|INTEGER)_/.test(entry.name))) {
    const [, results] = RESULTS.find(([pattern]) => pattern.test(name));
    for (const [x, y, hl, de] of samples) {
      const registers = name.startsWith('INTEGER') ? { hl, de, b: de & 0xff } : { a: hl & 0xff };
      if (name === 'REAL_FROM_INTEGER') Object.assign(registers, { hl, de: FIRST });
      const [mine, real] = [ours(name, x, y, registers), theirs(name, x, y, registers)];
      const place = `${name} ${x} ${y} ${hl} ${de}`;
      if (!WITHOUT_CARRY.test(name)) expect(mine.carry, place).toBe(real.carry);
      const succeeded = name === 'INTEGER_UNSIGNED_MULTIPLY' ? !real.carry : real.carry || WITHOUT_CARRY.test(name);
      if (succeeded) for (const result of results) expect(mine[result], `${result} of ${place}`).toBe(real[result]);
    }
  }
});
