// Needs Amstrad's ROMs. PATATRAC_CALLS sets how many calls each model gets.
import { describe, expect, it } from 'vitest';
import { randomCalls } from '../../scripts/calibration/random-calls.ts';
import { MODEL_NAMES } from '../../src/machine/models.ts';
import { amstradRoms } from '../support/machine.ts';
import { amstradCaller, ourCaller } from './caller.ts';
import { firstDifference, observe } from './observe.ts';

const roms = amstradRoms();
const CALLS = Number(process.env.PATATRAC_CALLS ?? 800);

describe.skipIf(!roms).each(MODEL_NAMES)("against Amstrad's %s", (model) => {
  it('gives the same screen, variables and registers in random calls, at the same pace', {
    timeout: CALLS * 50,
  }, () => {
    const [real, ours] = [amstradCaller(model, roms), ourCaller(model)];
    const next = randomCalls(Number(model), real.cpc);
    let onTime = 0;
    for (let index = 0; index < CALLS; index++) {
      const { name, registers, results } = next();
      const [realTime, ourTime] = [real, ours].map((caller) => caller.call(name, { ...registers, ix: 1, iy: 2 }));
      const call = `call ${index}, ${name} ${JSON.stringify(registers)}`;
      expect(observe(ours, results), call).toEqual(observe(real, results));
      expect(firstDifference(ours, real), call).toBeUndefined();
      if (Math.abs(ourTime / realTime - 1) <= 0.1) onTime++;
    }
    // Most of the rest are rolls, which wait for a flyback that the two machines meet at different moments.
    expect(onTime / CALLS).toBeGreaterThan(0.92);
  });

  it.each([
    ['the screen', ''],
    ['a narrow window', '\x1a\x02\x0c\x02\x08'],
    ['a large window', '\x1a\x00\x27\x00\x16'],
  ])('rolls %s at the same pace, with interrupts', (_, window) => {
    const [real, ours] = [amstradCaller(model, roms), ourCaller(model)].map((caller) => {
      const lines = Array.from({ length: 50 }, (_, line) => `${'x'.repeat(line % 11)}\r\n`);
      return caller.print(window + lines.join(''), { interrupts: true });
    });
    expect(Math.abs(ours / real - 1)).toBeLessThan(0.05);
  });
});
