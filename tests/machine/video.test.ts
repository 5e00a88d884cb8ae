import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CRTC_TYPES } from '../../src/chips/crtc/variants.ts';
import { HARDWARE_BLACK } from '../../src/chips/gate-array/colours.ts';
import { SCREEN_TOP } from '../../src/machine/monitor.ts';
import { assemble, bareCpc, dotAt, runFrames, setColour, setCrtc } from '../support/hardware.ts';

const BORDER = 31;
const WAIT_FOR_VSYNC = 'ld b,$F5 / high: in a,(c) / rra / jr c,high / low: in a,(c) / rra / jr nc,low';

/** Each pen shows the hardware colour of its own number. */
function screen(code, options) {
  const cpc = bareCpc(code, options);
  for (let pen = 0; pen < 16; pen++) setColour(cpc, pen, pen);
  setColour(cpc, 16, BORDER);
  return cpc;
}

const dotsAt = (cpc, x, y, count) => Array.from({ length: count }, (_, at) => dotAt(cpc, x + at, y));
const topOfDisplay = (cpc) => dotsOfColumn(cpc).indexOf(0) - SCREEN_TOP;
const dotsOfColumn = (cpc) => Array.from({ length: 272 }, (_, y) => dotAt(cpc, 100, y - SCREEN_TOP));

describe('the picture', () => {
  test.each([
    [0, [9, 9, 9, 9, 6, 6, 6, 6]],
    [1, [1, 1, 2, 2, 2, 2, 1, 1]],
    [2, [1, 0, 0, 1, 0, 1, 1, 0]],
    [3, [1, 1, 1, 1, 2, 2, 2, 2]],
  ])('mode %i', (mode, pens) => {
    const cpc = screen();
    const left = mode === 2 ? -1 : 0;
    cpc.output(0x7f00, 0x8c | mode);
    cpc.memory.write(0xc000, 0b10010110);
    cpc.memory.write(0xffcf, 0b10010110);
    runFrames(cpc, 3);
    expect(dotsAt(cpc, left - 1, 0, 10)).toEqual([BORDER, ...pens, 0]);
    expect(dotsAt(cpc, left + 631, 199, 10)).toEqual([0, ...pens, BORDER]);
    expect([dotAt(cpc, 0, -1), dotAt(cpc, 0, 200)]).toEqual([BORDER, BORDER]);
  });

  test('the start address scrolls it, wrapping within 2 KB', () => {
    const cpc = screen();
    cpc.memory.write(0xc000, 0xff);
    setCrtc(cpc, { 12: 0x33, 13: 0xfe });
    runFrames(cpc, 3);
    expect(dotsAt(cpc, 31, 0, 2)).toEqual([0, 3]);
  });

  test('overscan fills the monitor from two pages', () => {
    const cpc = screen();
    cpc.memory.ram.fill(0xff, 0x4000, 0x8000);
    setCrtc(cpc, { 1: 48, 2: 50, 6: 35, 7: 35, 12: 0x0c, 13: 0x40 });
    runFrames(cpc, 4);
    expect(cpc.monitor.pixels.includes(BORDER)).toBe(false);
    expect([dotAt(cpc, 0, 0), dotAt(cpc, 0, 199)]).toEqual([0, 3]);
  });

  test('a colour and a mode can change part of the way down', () => {
    const top = 'ld bc,$7F00 / out (c),c / ld a,$40 / out (c),a / ld a,$8D / out (c),a';
    const bottom = 'ld a,$4A / out (c),a / ld a,$8E / out (c),a';
    const cpc = screen(`ei / frame: ${WAIT_FOR_VSYNC} / ${top} / halt / halt / halt / halt / ${bottom} / jr frame`);
    for (let line = 0; line < 8; line++) cpc.memory.ram.fill(0x80, 0xc000 + line * 0x800, 0xc800 + line * 0x800);
    runFrames(cpc, 4);
    expect(dotsAt(cpc, 0, 85, 3)).toEqual([1, 1, 0]);
    expect(dotsAt(cpc, -1, 87, 3)).toEqual([1, 10, 10]);
  });

  test('a write behind the beam waits for the next frame', () => {
    const cpc = screen(
      'di / ld bc,1500 / wait: dec bc / ld a,b / or c / jr nz,wait / dec a / ld ($C000),a / ld ($C780),a / halt',
    );
    cpc.cpu.halted = true;
    runFrames(cpc, 2);
    cpc.cpu.halted = false;
    runFrames(cpc, 1);
    expect([dotAt(cpc, 0, 0), dotAt(cpc, 0, 192)]).toEqual([0, 3]);
    runFrames(cpc, 1);
    expect(dotAt(cpc, 0, 0)).toBe(3);
  });

  test('an HSYNC of five characters moves it by half a character', () => {
    const cpc = screen();
    setCrtc(cpc, { 3: 0x85 });
    runFrames(cpc, 4);
    expect(dotsAt(cpc, 7, 0, 2)).toEqual([BORDER, 0]);
  });
});

describe('the monitor', () => {
  test.each([0, 1, 2])('holds while register 5 steps from 0 to 7, on type %i', (crtc) => {
    const cpc = screen(undefined, { crtc });
    runFrames(cpc, 2);
    for (let adjust = 0; adjust < 8; adjust++) {
      setCrtc(cpc, { 5: adjust });
      expect(runFrames(cpc, 1)).toBe((312 + adjust) * 64);
      expect(topOfDisplay(cpc)).toBe(adjust);
    }
  });

  test('flies back by itself without VSYNC, and the picture rolls', () => {
    const cpc = screen();
    setCrtc(cpc, { 7: 127 });
    expect(runFrames(cpc, 3)).toBe(352 * 64);
    const before = dotsOfColumn(cpc);
    runFrames(cpc, 1);
    expect(dotsOfColumn(cpc)).not.toEqual(before);
  });

  test('shows black below a short frame', () => {
    const cpc = screen();
    runFrames(cpc, 2);
    setCrtc(cpc, { 4: 33 });
    runFrames(cpc, 3);
    expect(dotsOfColumn(cpc).at(-1)).toBe(HARDWARE_BLACK);
  });
});

describe('the CRTC types', () => {
  const read = (cpc, register) => {
    cpc.output(0xbc00, register);
    return cpc.input(0xbf00);
  };

  test('differ in what can be read', () => {
    const readings = [0, 1, 2].map((crtc) => bareCpc(undefined, { crtc })).map((cpc) => [read(cpc, 12), read(cpc, 31)]);
    expect(readings).toEqual([
      [0x30, 0],
      [0, 0xff],
      [0, 0],
    ]);
  });

  test('only type 0 has a VSYNC width', () => {
    const lines = [0, 1, 2].map((crtc) => {
      const cpc = bareCpc('di / again: nop / jr again', { crtc });
      runFrames(cpc, 2);
      const start = cpc.now;
      while (cpc.input(0xf500) & 1) cpc.step();
      return Math.round((cpc.now - start) / 64);
    });
    expect(lines).toEqual([8, 16, 16]);
  });

  test('only type 0 can blank the display with register 8', () => {
    const dots = [0, 1, 2].map((crtc) => {
      const cpc = screen(undefined, { crtc });
      setCrtc(cpc, { 8: 0x30 });
      runFrames(cpc, 3);
      return dotAt(cpc, 0, 0);
    });
    expect(dots).toEqual([BORDER, 0, 0]);
  });

  test('type 2 loses a VSYNC that starts inside HSYNC', () => {
    const times = [0, 1, 2].map((crtc) => {
      const cpc = bareCpc(undefined, { crtc });
      setCrtc(cpc, { 2: 50 });
      return runFrames(cpc, 3) / 64;
    });
    expect(times).toEqual([312, 312, 352]);
  });

  test('type 1 takes the start address on every line of the first row', () => {
    const dots = [0, 1].map((crtc) => {
      const cpc = screen('di / again: nop / jr again', { crtc });
      cpc.memory.ram.fill(0xff, 0x4000, 0x8000);
      runFrames(cpc, 2);
      while (cpc.crtc.row !== 0 || cpc.crtc.line !== 3) cpc.step();
      setCrtc(cpc, { 12: 0x10 });
      runFrames(cpc, 1);
      return [dotAt(cpc, 0, 3), dotAt(cpc, 0, 4)];
    });
    expect(dots).toEqual([
      [0, 0],
      [0, 3],
    ]);
  });
});

test('the interrupt after VSYNC comes on its second line, or its third when HSYNC ends with the line', () => {
  const lines = [46, 50].map((position) => {
    const cpc = bareCpc('ei / again: halt / jr again');
    setCrtc(cpc, { 2: position });
    runFrames(cpc, 3);
    while (cpc.cpu.pc !== 0x38) cpc.step();
    return (cpc.cpu.clock - 5) / 64;
  });
  expect(lines).toEqual([1 + 60 / 64, 2]);
});

test('catching up in long runs gives what stepping does, whatever is written to the chips', () => {
  const crtcWrite = fc.oneof(
    fc.tuple(fc.constantFrom(0, 1, 2, 3, 8, 12, 13), fc.nat(255)),
    fc.tuple(fc.constantFrom(4, 5, 6, 7, 9), fc.nat(9)),
    fc.tuple(fc.constantFrom(1, 2, 4, 7), fc.integer({ min: 30, max: 52 })),
  );
  const action = fc.oneof(
    crtcWrite.map(
      ([register, value]) => `ld bc,${0xbc00 + register} / out (c),c / ld bc,${0xbd00 + value} / out (c),c`,
    ),
    fc.nat(0x9f).map((byte) => `ld bc,${0x7f00 + (byte >= 0x80 ? byte | 0x0c : byte)} / out (c),c`),
    fc
      .integer({ min: 0xc000, max: 0xfe00 })
      .map((address) => `ld hl,$8000 / ld de,${address} / ld bc,300 / ldir / ld a,r / ld ($8000+200),a`),
    fc.nat(255).map((count) => `ld b,${count} / djnz $`),
  );
  const stateOf = (cpc) => [cpc.now, cpc.cpu.save(), cpc.crtc.save(), cpc.gateArray.save(), cpc.monitor.save()];
  fc.assert(
    fc.property(fc.array(action, { minLength: 1, maxLength: 8 }), fc.constantFrom(...CRTC_TYPES), (actions, crtc) => {
      const code = assemble(`ei / again: ${actions.join(' / ')} / ld hl,$C000 / ld a,r / ld l,a / inc (hl) / jp again`);
      const [fast, slow] = [screen(code, { crtc }), screen(code, { crtc })];
      const undrawn = screen(code, { crtc });
      undrawn.video.drawing = false;
      for (let frame = 0; frame < 4; frame++) {
        fast.runFrame();
        undrawn.runFrame();
        while (!slow.step());
        expect(stateOf(fast)).toEqual(stateOf(slow));
        expect(stateOf(undrawn)).toEqual(stateOf(slow));
        expect(Buffer.compare(fast.monitor.pixels, slow.monitor.pixels)).toBe(0);
      }
    }),
    { seed: 6845, numRuns: Number(process.env.RUNS ?? 120) },
  );
});
