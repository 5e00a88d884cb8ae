// The CRTC's rules, each at the character where it acts. Numbers in brackets are sections of Longshot's Compendium.
import { describe, expect, test } from 'vitest';
import { CRTC_TYPES } from '../../src/chips/crtc/variants.ts';
import { CrtcBench } from '../support/crtc.ts';

const on = (type, registers) => new CrtcBench(type, registers);
/** Types 3 and 4 count alike, so one result stands for both. */
function onEachType(measure, registers) {
  const results = CRTC_TYPES.map((type) => measure(on(type, registers)));
  expect(results[4]).toEqual(results[3]);
  return results.slice(0, 4);
}
const hsync = (crtc) => crtc.hsync;
const displayedBytes = (crtc) => crtc.displayedBytes;
const address = (crtc) => crtc.lineAddress - 0x3000;

describe('lines and rows', () => {
  test('register 9 set below the line makes it overshoot, except in an ASIC (10.3)', () => {
    expect(onEachType((b) => b.at(2, 3, 9).set({ 9: 1 }).nextLines(1)[0])).toEqual(['2.4', '2.4', '2.4', '3.0']);
  });

  test('types 0 and 2 have already decided that a line is the last (12.2, 12.4)', () => {
    expect(onEachType((b) => b.at(38, 7, 9).set({ 4: 0 }).nextLines(1)[0])).toEqual(['0.0', '39.0', '0.0', '39.0']);
  });

  test('type 0 can be given a last line until column 1 (12.2)', () => {
    const next = [0, 1, 2].map((column) => on(0).at(5, 7, column).set({ 4: 5 }).nextLines(1)[0]);
    expect(next).toEqual(['0.0', '0.0', '6.0']);
  });

  test('type 0 starts an adjustment when its last line is taken away in column 1 (10.3.1.2)', () => {
    const lines = [0, 1, 2].map((column) => on(0).at(38, 7, column).set({ 4: 40 }).linesToNextFrame());
    expect(lines).toEqual([16, 24, 0]);
  });

  test('type 0 counts both row and line when register 9 changes in the last character (10.3.1.2)', () => {
    expect([62, 63].map((column) => on(0).at(5, 7, column).set({ 9: 12 }).nextLines(1)[0])).toEqual(['5.8', '6.8']);
  });

  test('type 2 is not given a last line during HSYNC, or in the first line of a frame (12.4.1)', () => {
    expect([45, 46, 60].map((column) => on(2).at(5, 7, column).set({ 4: 5 }).nextLines(1)[0])).toEqual([
      '0.0',
      '6.0',
      '0.0',
    ]);
    expect(on(2, { 4: 0 }).at(0, 0, 9).set({ 9: 0 }).nextLines(1)).toEqual(['1.0']);
  });

  test('type 2 repeats a frame of one line only if each HSYNC sees another value of register 9 (12.4.2)', () => {
    expect(on(2, { 4: 0, 9: 0 }).nextLines(2)).toEqual(['0.0', '1.0']);
    const bench = on(2, { 4: 0, 9: 0 });
    const lines = [1, 2, 3].flatMap(() => bench.step(50).set({ 9: 1 }).step(10).set({ 9: 0 }).nextLines(1));
    expect(lines).toEqual(['0.0', '0.0', '0.0']);
  });

  test('type 2 misses its last line, and its display, under an HSYNC that covers column 0 (15.6)', () => {
    const bench = on(2, { 2: 50, 3: 15 }).at(1, 0, 5);
    expect([bench.crtc.displayedBytes, bench.at(38, 7, 5).nextLines(1)[0]]).toEqual([0, '39.0']);
  });
});

describe('short lines', () => {
  test('lines of one character stop type 0, after one last count of its row (13.2.6)', () => {
    const counters = (b, line) => b.at(3, line, 0).set({ 0: 0 }).nextLines(3).join(' ');
    expect(onEachType((b) => counters(b, 2))).toEqual(['3.2 3.2 3.2', ...Array(3).fill('3.3 3.4 3.5')]);
    expect(counters(on(0), 7)).toBe('4.7 4.7 4.7');
  });

  test('a last line of two characters adds one more on type 0 (13.2.5)', () => {
    expect(on(0, { 0: 1, 4: 0, 9: 0 }).nextLines(4)).toEqual(['1.0', '0.0', '1.0', '0.0']);
    expect(on(0, { 0: 2, 4: 0, 9: 0 }).nextLines(2)).toEqual(['0.0', '0.0']);
  });

  test('type 0 counts a row too many when such a line is made longer in its last character (13.7.2)', () => {
    const next = [0, 1].map((column) => on(0).at(3, 7, 0).set({ 0: 1 }).step(column).set({ 0: 63 }).nextLines(1)[0]);
    expect(next).toEqual(['4.0', '5.0']);
  });

  test('type 0 has no VSYNC after a line of under three characters (13.2.2)', () => {
    expect([1, 2].map((total) => on(0).at(29, 7, 0).set({ 0: total }).at(30, 0, 0).crtc.vsync)).toEqual([false, true]);
  });
});

describe('the adjustment', () => {
  test('each type counts it in its own way (11.2.1)', () => {
    const lines = onEachType((b) => b.at(10, 3, 9).nextLines(7).join(' '), { 4: 10, 5: 6, 9: 3 });
    expect(lines).toEqual([
      '11.0 11.1 11.2 11.3 11.4 11.5 0.0',
      '11.0 11.1 11.2 11.3 12.0 12.1 0.0',
      '11.0 11.1 11.2 11.3 12.0 12.1 0.0',
      '10.0 10.1 10.2 10.3 10.4 10.5 0.0',
    ]);
  });

  test('the address moves on during it, except in an ASIC (11.2.1)', () => {
    const last = onEachType((b) => b.at(10, 3, 9).nextLines(5, address)[4], { 4: 10, 5: 6, 9: 3 });
    expect(last).toEqual([480, 480, 480, 440]);
  });

  test('type 0 can be given one until column 2 of the last line (11.4)', () => {
    expect(onEachType((b) => b.at(38, 7, 2).set({ 5: 3 }).linesToNextFrame())).toEqual([3, 3, 3, 3]);
    expect(onEachType((b) => b.at(38, 7, 3).set({ 5: 3 }).linesToNextFrame())).toEqual([0, 3, 3, 3]);
  });

  test('register 5 set to 0 during it (11.3)', () => {
    const lines = onEachType((b) => b.at(38, 7, 9).step(64).set({ 5: 0 }).linesToNextFrame(), { 5: 4 });
    expect(lines).toEqual([31, 128 * 8 - 1, 31, 0]);
  });

  test('register 4 changed on the last line, and in its last character (11.2.2, 11.2.4)', () => {
    const lines = (column) => onEachType((b) => b.at(38, 7, column).set({ 4: 50 }).linesToNextFrame(), { 5: 20 });
    expect([lines(62), lines(63)]).toEqual([
      [12, 116, 20, 116],
      [20, 20, 20, 116],
    ]);
  });
});

describe('HSYNC', () => {
  test('an ASIC starts it a character late (15.1)', () => {
    expect(onEachType((b) => b.at(0, 0, 45).trace(5, hsync), { 3: 2 })).toEqual(['01100', '01100', '01100', '00110']);
  });

  test('a width of 0 (14.5)', () => {
    const widths = onEachType((b) => b.trace(64, hsync).replaceAll('0', '').length, { 3: 0 });
    expect(widths).toEqual([0, 0, 16, 16]);
  });

  test('a new width ends it at once, or lets its counter go round (14.4)', () => {
    const remaining = (width) =>
      onEachType((b) => {
        b.stepsUntil((crtc) => crtc.hsyncCount === 5);
        return b.set({ 3: width }).trace(20, hsync).indexOf('0');
      });
    expect([5, 4, 0].map(remaining)).toEqual([
      [0, 0, 0, 0],
      [15, 15, 15, 15],
      [11, 0, 11, 11],
    ]);
  });

  test('a write of the current column starts it (14.6)', () => {
    expect(onEachType((b) => b.step(9).set({ 2: 9 }).trace(4, hsync), { 3: 2 })).toEqual([
      '1100',
      '1100',
      '1100',
      '0110',
    ]);
  });

  test('one that is due as the last ends is dropped by type 0, and prolongs the last on the others (15.3)', () => {
    const widths = onEachType((b) => b.step(12).set({ 2: 14 }).trace(30, hsync).indexOf('0'), { 2: 10, 3: 4 });
    expect(widths).toEqual([2, 18, 18, 19]);
  });
});

describe('VSYNC', () => {
  const length = (bench) => (bench.crtc.vsync ? bench.stepsUntil((crtc) => !crtc.vsync) : 0);

  test('a write starts it in the middle of a row, except in an ASIC (16.4)', () => {
    const lengths = onEachType((b) => length(b.at(5, 2, 10).set({ 7: 5 })), { 3: 0x0e });
    expect(lengths).toEqual([17 * 64 - 10, 16 * 64 - 10, 16 * 64 - 10, 0]);
  });

  test('on type 0 a write before column 2 uses it up for that row (16.4.1.1)', () => {
    const bench = on(0).at(5, 2, 1).set({ 7: 5 });
    expect([length(bench), length(bench.step(80).set({ 7: 9 }).set({ 7: 5 }))]).toEqual([0, 0]);
    expect(length(bench.at(6, 0, 9).set({ 7: 6 }))).toBeGreaterThan(0);
  });

  test('type 2 hides one that starts in HSYNC or just after it (15.4.4)', () => {
    const pins = [45, 46, 60, 61].map((column) => on(2).at(5, 2, column).set({ 7: 5 }).crtc.vsync);
    expect(pins).toEqual([true, false, false, true]);
    expect(on(2, { 2: 0, 3: 6 }).at(30, 0, 0).crtc.vsync).toBe(true);
  });

  test('only an ASIC repeats it in a frame of one row (16.3)', () => {
    const repeats = onEachType((b) => b.at(38, 0, 0).set({ 7: 0 }).at(0, 1, 0).set({ 4: 0 }).stepsToVsync() < 2000);
    expect(repeats).toEqual([false, false, false, true]);
  });
});

describe('the display', () => {
  test('types 0 and 2 cut the last character of a line that has no border (17.6.2)', () => {
    expect(onEachType((b) => b.step(62).trace(3, displayedBytes), { 1: 64 })).toEqual(['212', '222', '212', '222']);
  });

  test('a write of register 1 in its own column (17.4, 17.5)', () => {
    expect(onEachType((b) => b.step(9).set({ 1: 9 }).crtc.displayedBytes)).toEqual([0, 0, 0, 2]);
    expect(onEachType((b) => b.step(40).set({ 1: 44 }).crtc.displayedBytes)).toEqual([2, 2, 0, 0]);
  });

  test('register 6 ends it at once, or at the next line in an ASIC (18.2)', () => {
    expect(onEachType((b) => b.at(5, 2, 9).set({ 6: 5 }).crtc.displayedBytes)).toEqual([0, 0, 0, 2]);
    expect(onEachType((b) => b.at(5, 2, 9).set({ 6: 5 }).nextLines(1, displayedBytes)[0])).toEqual([0, 0, 0, 0]);
  });

  test('register 6 at 0 gives half characters on the first line of types 0 and 2 (18.3.2)', () => {
    const lines = onEachType((b) => b.at(38, 7, 9).set({ 6: 0 }).nextLines(2, displayedBytes).join(''));
    expect(lines).toEqual(['10', '00', '10', '00']);
  });

  test('register 6 at 0 is a passing border on type 1 (18.2.3)', () => {
    const bench = on(1).at(5, 2, 9);
    expect([0, 25].map((rows) => bench.set({ 6: rows }).crtc.displayedBytes)).toEqual([0, 2]);
  });

  test('the skew delays both its ends (19.2.3)', () => {
    const shown = onEachType((b) => b.at(1, 0, 0).trace(7, displayedBytes), { 1: 3, 8: 0x20 });
    expect(shown).toEqual(['0022200', '2220000', '2220000', '0022200']);
  });
});

describe('the address', () => {
  test('type 2 takes the start address where the last line ends its display (20.3.3)', () => {
    const first = (column) => onEachType((b) => b.at(38, 7, column).set({ 13: 9 }).nextLines(1, address)[0]);
    expect([first(40), first(41)]).toEqual([
      [9, 9, 9, 9],
      [9, 9, 0, 9],
    ]);
  });

  test('type 2 with no display takes only its zeros (17.4.3)', () => {
    const bench = on(2).at(1, 0, 9).set({ 1: 0, 13: 0x0f }).at(38, 7, 9);
    expect(bench.nextLines(1, address)).toEqual([40 & 0x0f]);
  });

  test('type 1 goes on taking it in an adjustment that follows the first row (11.2.4)', () => {
    expect(on(1, { 4: 0, 5: 12 }).at(1, 6, 9).set({ 13: 9 }).nextLines(2, address)).toEqual([9, 49]);
  });

  test('type 1 takes it on every line once register 5 has left 0 in a last character (11.6)', () => {
    const upset = (bench, column) => bench.at(5, 6, column).set({ 5: 1, 13: 9 }).nextLines(2, address);
    expect(upset(on(1), 62)).toEqual([200, 240]);
    expect(upset(on(1), 63)).toEqual([9, 9]);
    // On an odd frame the row still ends as usual.
    expect(upset(on(1).step(312 * 64), 63)).toEqual([9, 49]);
  });

  test('so it does when its last line is made longer, and then turns out not to be the last (13.7.1.2)', () => {
    expect(on(1).at(38, 7, 63).set({ 0: 70 }).step(4).set({ 9: 9, 13: 9 }).nextLines(1, address)).toEqual([9]);
  });
});

describe('interlace', () => {
  test('a frame lasts 312 and a half lines (19.3.1)', () => {
    const times = onEachType((b) => [b.stepsToVsync(), b.stepsToVsync(), b.stepsToVsync()], { 8: 1 });
    expect(times).toEqual(Array(4).fill([240 * 64 + 31, 20_001, 19_999]));
  });

  test('types 0 and 2 keep their parity if the display never ends (19.5.2)', () => {
    const lines = onEachType((b) => [b.linesToNextFrame(), b.linesToNextFrame()], { 6: 99, 8: 1 });
    expect(lines.map((frames) => frames.map((count) => count + 1))).toEqual([
      [312, 312],
      [313, 312],
      [312, 312],
      [313, 312],
    ]);
  });

  /** The first lines of an odd frame, and of the even one after it. */
  function fields(type, lastLine) {
    const bench = on(type, { 4: 9, 6: 5, 8: 3, 9: lastLine });
    return [0, 1].map(() => {
      bench.linesToNextFrame();
      return [`0.${bench.crtc.scanline}`, ...bench.nextLines(8)].join(' ');
    });
  }

  test.each([
    [0, 6],
    [1, 7],
    [3, 6],
  ])('type %i shows the odd and the even lines of a row in turn, with register 9 at %i (19.4)', (type, lastLine) => {
    expect(fields(type, lastLine)).toEqual([
      '0.1 0.3 0.5 0.7 1.1 1.3 1.5 1.7 2.1',
      '0.0 0.2 0.4 0.6 1.0 1.2 1.4 1.6 2.0',
    ]);
  });

  test.each([
    [0, 7],
    [1, 8],
    [3, 7],
  ])('type %i shares out rows of nine lines, with register 9 at %i (19.5)', (type, lastLine) => {
    expect(fields(type, lastLine)).toEqual([
      '0.1 0.3 0.5 0.7 1.0 1.2 1.4 1.6 1.8',
      '0.0 0.2 0.4 0.6 0.8 1.1 1.3 1.5 1.7',
    ]);
  });

  test('type 2 shows two rows of memory in each row (19.8.3)', () => {
    expect(fields(2, 7)[0]).toBe('0.1 0.3 0.5 0.7 0.1 0.3 0.5 0.7 1.1');
    expect(on(2, { 8: 3 }).nextLines(8, address)).toEqual([0, 0, 0, 40, 40, 40, 40, 80]);
  });

  test.each([0, 3])('type %i puts off the VSYNC of a row that began early (19.5.2)', (type) => {
    const bench = on(type, { 4: 9, 6: 5, 7: 3, 8: 3 });
    bench.linesToNextFrame();
    expect(bench.stepsToVsync()).toBe(14 * 64);
  });

  test('type 0 doubles its line counter from the next line, and so can overshoot (19.8.1)', () => {
    const bench = on(0, { 9: 6 }).at(0, 3, 9).set({ 8: 3 });
    expect([bench.crtc.scanline, ...bench.nextLines(2)]).toEqual([3, '0.8', '0.10']);
  });

  test('switching it on and off on an even line makes a frame even on type 1 (19.5.3)', () => {
    const parities = [2, 3].map(
      (line) =>
        on(1)
          .step(312 * 64)
          .at(1, line, 9)
          .set({ 8: 3 })
          .set({ 8: 0 }).crtc.frameParity,
    );
    expect(parities).toEqual([0, 1]);
  });

  test('type 2 repeats the first line of an odd frame if it starts there, and runs on if it stops too late (19.6.3)', () => {
    expect(
      on(2)
        .step(312 * 64 + 9)
        .set({ 8: 3 })
        .nextLines(2, (crtc) => crtc.line),
    ).toEqual([0, 1]);
    expect(on(2, { 8: 1 }).at(39, 0, 9).set({ 8: 0 }).nextLines(1)).toEqual(['39.1']);
  });
});

describe('reading', () => {
  const read = (bench, register) => {
    bench.crtc.select(register);
    return bench.crtc.read();
  };

  test('which registers answer (21.2)', () => {
    expect(onEachType((b) => [4, 12, 15, 31].map((register) => read(b, register)), { 15: 7 })).toEqual([
      [0, 0x30, 7, 0],
      [0, 0, 7, 0xff],
      [0, 0, 7, 0],
      [0x30, 0x30, 7, 7],
    ]);
  });

  test('type 1 reports the end of the display from the start of a line (21.3.3)', () => {
    const bench = on(1).at(5, 2, 63).set({ 6: 5 });
    expect([bench.crtc.readStatus(), bench.step().crtc.readStatus()]).toEqual([0, 0x20]);
  });

  test('an ASIC reports where the beam is (21.3.4)', () => {
    const inLine = [9, 31, 39, 46, 60, 63].map((column) => read(on(4).at(1, 1, column), 10));
    expect(inLine).toEqual([0xfe, 0xfc, 0xfa, 0xf6, 0xee, 0xff]);
    expect(read(on(4).at(30, 7, 9), 10)).toBe(0xde);
    const inFrame = [38, 24, 29].map((row) => read(on(4).at(row, 7, 63), 11));
    expect(inFrame).toEqual([0x96, 0x95, 0x93]);
    expect(read(on(4, { 5: 2 }).step(16 * 314 * 64 + 64), 11)).toBe(0x2f);
  });
});
