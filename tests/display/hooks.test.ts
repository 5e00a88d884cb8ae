import { describe, expect, it } from 'vitest';
import { randomCalls } from '../../scripts/calibration/random-calls.ts';
import { ENTRY } from '../../src/firmware/entries.ts';
import { SCREEN_VARIABLES } from '../../src/firmware/screen/variables.ts';
import { TEXT_VARIABLES } from '../../src/firmware/text/variables.ts';
import { MODEL_NAMES } from '../../src/machine/models.ts';
import { firmwares, ourCaller } from './caller.ts';
import { firstDifference, observe } from './observe.ts';

const INDIRECTIONS = Object.keys(ENTRY).filter((name) => /^IND_(TXT|GRA|SCR)/.test(name));
const COUNTER = 0xa0f0;
/** push af / push hl / ld hl,COUNTER / inc (hl) / pop hl / pop af */
const COUNT = [0xf5, 0xe5, 0x21, 0xf0, 0xa0, 0x34, 0xe1, 0xf1];

/** Sends every indirection and every control code through a jump in RAM, which changes nothing but the path. */
function hookEverything(caller) {
  for (const [index, name] of INDIRECTIONS.entries()) {
    if (caller.memory.peekWord(ENTRY[name] + 1) < 0x4000) caller.hook(name, 0xa100 + index * 3);
  }
  for (let code = 0; code < 32; code++) {
    const row = TEXT_VARIABLES[caller.cpc.model.name].controlTable + code * 3;
    if (caller.memory.peekWord(row + 1) >= 0x4000) continue;
    caller.poke(0xa200 + code * 3, [0xc3, ...caller.peek(row + 1, 2)]);
    caller.memory.writeWord(row + 1, 0xa200 + code * 3);
  }
}

it.each(MODEL_NAMES)('gives the same results through hooks as without them, on the %s', (model) => {
  const [plain, hooked] = [ourCaller(model, { turbo: true }), ourCaller(model, { turbo: true })];
  const next = randomCalls(Number(model), plain.cpc);
  for (let index = 0; index < 1500; index++) {
    const { name, registers, results } = next();
    // A hooked cursor is undrawn before a window changes, and not after: so it is kept off here.
    if (name === 'TXT_WIN_ENABLE' || plain.memory.peek(TEXT_VARIABLES[model].controlBuffer) === 26) {
      for (const caller of [plain, hooked]) caller.call('TXT_CUR_OFF');
    }
    hookEverything(hooked);
    for (const caller of [plain, hooked]) caller.call(name, { ...registers, ix: 1, iy: 2 });
    const table = TEXT_VARIABLES[model].controlTable;
    const hooks = hooked.peek(table, 96);
    hooked.poke(table, plain.peek(table, 96));
    expect(observe(hooked, results), `call ${index}, ${name}`).toEqual(observe(plain, results));
    expect(firstDifference(hooked, plain), `call ${index}, ${name}`).toBeUndefined();
    hooked.poke(table, hooks);
  }
});

describe.each(firmwares())('hooks in %s', (_, start) => {
  it.each([
    ['IND_TXT_DRAW_CURSOR', 'TXT_SET_PEN', {}, 1],
    ['IND_TXT_UNDRAW_CURSOR', 'TXT_OUTPUT', { a: 10 }, 1],
    ['IND_TXT_WRITE_CHAR', 'TXT_OUTPUT', { a: 65 }, 1],
    ['IND_TXT_UNWRITE', 'TXT_RD_CHAR', {}, 1],
    ['IND_SCR_READ', 'GRA_TEST_RELATIVE', { de: 5, hl: 5 }, 1],
    ['IND_SCR_MODE_CLEAR', 'SCR_SET_MODE', { a: 2 }, 1],
    ['IND_SCR_WRITE', 'GRA_LINE_ABSOLUTE', { de: 20, hl: 0 }, 3],
    ['IND_SCR_WRITE', 'GRA_LINE_ABSOLUTE', { de: 4, hl: 20 }, 11],
    ['IND_SCR_WRITE', 'GRA_WR_CHAR', { a: 65 }, 8],
  ])('%s is called by %s', (indirection, entry, registers, times) => {
    const caller = start();
    caller.poke(COUNTER, [0]);
    caller.hook(indirection, 0xa100, COUNT);
    caller.call(entry, registers);
    expect(caller.peek(COUNTER, 1)).toEqual([times]);
  });

  it('a routine in place of the write mode draws', () => {
    const caller = start();
    // ld (hl),c / ret
    caller.poke(0xa100, [0x71, 0xc9]);
    caller.memory.writeWord(SCREEN_VARIABLES['6128'].writeJump + 1, 0xa100);
    caller.call('GRA_PLOT_ABSOLUTE', { de: 2, hl: 0 });
    expect(caller.picture(3, 1)).toEqual(['.3.']);
  });
});

it('resumes a state that was saved in the middle of a hooked line', () => {
  const [first, second] = [ourCaller(), ourCaller()];
  first.hook('IND_SCR_WRITE', 0xa100);
  first.begin('GRA_LINE_ABSOLUTE', { de: 40, hl: 100 });
  for (let step = 0; step < 100; step++) first.cpc.step();
  expect(first.hasReturned).toBe(false);
  second.cpc.restore(first.cpc.save());
  for (const caller of [first, second]) while (!caller.hasReturned) caller.cpc.step();
  expect(firstDifference(first, second)).toBeUndefined();
  second.call('GRA_TEST_ABSOLUTE', { de: 40, hl: 100 });
  expect(second.cpu.a).toBe(1);
});

it('says when a routine would reach a hook, and so needs the Z80', () => {
  const caller = ourCaller();
  const output = caller.emulator.firmware.traps.routine('TXT_OUTPUT');
  caller.cpu.a = 65;
  expect(output.isHooked()).toBe(false);
  caller.hook('IND_TXT_WRITE_CHAR', 0xa100);
  expect(output.isHooked()).toBe(true);
});
