// roms/README.md lists what our ROMs may share with Amstrad's.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { buildRom, ROM_BASES } from '../../scripts/rom/build.ts';
import { sharedBytes, sharedInstructions } from '../../scripts/rom/likeness.ts';
import { freeRoms } from '../../src/firmware/firmware.ts';
import { FONT_ADDRESS, TRAP_PREFIX } from '../../src/firmware/rom/trap-code.ts';
import { MODEL_NAMES } from '../../src/machine/models.ts';
import { amstradRoms } from '../support/machine.ts';

const roms = amstradRoms();
const firstColumn = readFileSync('roms/README.md', 'utf8').match(/^\| `[^|]+/gm);
const LISTED = firstColumn.flatMap((cell) => cell.match(/\w+/g));
const GEOMETRIC_GLYPHS = [
  [128, 160],
  [192, 224],
];

describe('the matcher', () => {
  const rom = (...bytes) => Uint8Array.from(bytes);

  test('finds shared bytes wherever they lie, but not padding', () => {
    expect(sharedBytes(rom(9, 1, 2, 3, 4, 8), rom(1, 2, 7, 1, 2, 3, 4), 4)).toEqual([{ start: 1, end: 5, size: 4 }]);
    expect(sharedBytes(rom(0, 0, 0, 0), rom(0, 0, 0, 0), 4)).toEqual([]);
  });

  test('finds shared instructions whatever their constants', () => {
    // ld hl,nn; ld a,(ix+d); ld (nn),de; jr e; ret
    const code = (n) => [0x21, n, n, 0xdd, 0x7e, n, 0xed, 0x53, n, n, 0x18, n, 0xc9];
    const found = sharedInstructions(rom(...code(1)), rom(0, ...code(2)), [0, 3, 6, 10, 12], 5);
    expect(found).toEqual([{ start: 0, end: 13, size: 5 }]);
  });
});

describe.skipIf(!roms).each(MODEL_NAMES)("beside Amstrad's ROMs, the %s's", (model) => {
  const { lower, upper } = freeRoms(model, 'en', true);

  test.each([
    ['os', lower],
    ['basic', upper[0]],
    ['disc', upper[7]],
  ])('%s ROM shares nothing that is not listed', async (name, { bytes }) => {
    const { listing } = await buildRom(name, model, new Set());
    const lines = listing.map((line) => ({ ...line, offset: line.address - ROM_BASES[name] }));
    const ours = bytes.slice();
    const starts = [];
    for (const { routine, offset, size, text } of lines) {
      if (LISTED.includes(routine)) ours.fill(TRAP_PREFIX, offset, offset + size);
      else if (!/\sd[bw]\s/.test(text)) starts.push(offset);
    }
    for (const [first, end] of GEOMETRIC_GLYPHS)
      ours.fill(TRAP_PREFIX, FONT_ADDRESS + first * 8, FONT_ADDRESS + end * 8);

    const placeOf = ({ start }) =>
      start < FONT_ADDRESS
        ? lines.findLast(({ offset }) => offset <= start).place
        : `glyph ${(start - FONT_ADDRESS) >> 3}`;
    const shared = roms
      .filter(({ role }) => role !== 'expansion')
      .flatMap((other) => [...sharedBytes(ours, other.bytes, 16), ...sharedInstructions(ours, other.bytes, starts, 6)]);
    expect(shared.map(placeOf)).toEqual([]);
  });
});
