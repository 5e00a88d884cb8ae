import { describe, expect, it } from 'vitest';
import { followKeyDefinitions } from '../../src/emulator/key-definitions.ts';
import { KEY } from '../../src/machine/keys.ts';
import { amstradRoms, boot, typeAndRun } from '../support/machine.ts';

const roms = amstradRoms();
const MACHINES = [
  { model: '464', language: 'fr' },
  { model: '6128', language: 'fr' },
  { model: '664', language: 'en' },
  ...(roms ? ['464', '6128'].map((model) => ({ model, language: 'en', roms })) : []),
];

/** What a program reads once it has made these definitions. */
function reads(options, definitions, keys) {
  const screen = typeAndRun(boot(options), `${definitions}:LINE INPUT a$:PRINT "<";a$;">"\n{WAIT 0.3}${keys}\n`, 0.3);
  return [...screen.matchAll(/<(.*)>/g)].at(-1)[1];
}

describe.each(MACHINES)('typing on a $model in $language', (options) => {
  it('follows letters that have changed places, with and without SHIFT', () => {
    expect(reads(options, 'KEY DEF 58,1,116,84:KEY DEF 51,1,101,69', 'tETe')).toBe('tETe');
  });

  it('finds a digit that no longer needs SHIFT, and a sign that now does', () => {
    expect(reads(options, 'KEY DEF 64,1,50,49:KEY DEF 65,1,49,50', '1221')).toBe('1221');
  });

  it('takes a capital on a plain key for its small letter', () => {
    expect(reads(options, 'KEY DEF 58,1,84:KEY DEF 51,1,69', 'ter')).toBe('TEr');
  });

  it('leaves a key alone when its character is nowhere else', () => {
    expect(reads(options, 'KEY DEF 58,1,42', 'ere')).toBe('*r*');
  });
});

it('leaves the keys alone once a program has taken over the interrupts', () => {
  const emulator = boot();
  typeAndRun(emulator, 'KEY DEF 58,1,116:KEY DEF 51,1,101\n', 0.3);
  expect(followKeyDefinitions(emulator, [KEY.E])).toEqual([KEY.T]);
  emulator.cpc.memory.ram.set([0xfb, 0xc9], 0x38);
  expect(followKeyDefinitions(emulator, [KEY.E])).toEqual([KEY.E]);
});

it.each([
  ['x', 10],
  ['{WAIT 1}x', 1],
  ['{ESC}', 0],
])('with the motor left on, types %s after %i seconds', (keys, seconds) => {
  const emulator = boot();
  typeAndRun(emulator, 'OUT &FA7E,1:WHILE 1:WEND\n', 0.1);
  const start = emulator.cpc.now;
  typeAndRun(emulator, keys, 0);
  expect(Math.round((emulator.cpc.now - start) / 1e6)).toBe(seconds);
});
