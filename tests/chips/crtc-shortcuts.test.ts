import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCrtc } from '../../src/chips/crtc/create.ts';
import { HSYNC_ENDED, VSYNC_STARTED } from '../../src/chips/crtc/crtc.ts';
import { charactersToHsyncEnd, charactersToRestart, charactersToVsync } from '../../src/chips/crtc/forecast.ts';
import * as shortcuts from '../../src/chips/crtc/shortcuts.ts';
import { CRTC_TYPES } from '../../src/chips/crtc/variants.ts';

/** Small values, so that counters meet their registers often, and the usual ones, so that lines are often plain. */
const write = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom(4, 5, 6, 7, 9), fc.nat(4)) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom(0, 1, 2, 3), fc.nat(6)) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom(1, 2), fc.integer({ min: 44, max: 64 })) },
  { weight: 2, arbitrary: fc.constantFrom([0, 63], [1, 40], [2, 46], [3, 0x2e], [5, 0], [8, 0], [9, 7]) },
  { weight: 1, arbitrary: fc.tuple(fc.constant(8), fc.constantFrom(0, 1, 3, 0x10, 0x20, 0x30)) },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom(0, 3, 12, 13), fc.nat(255)) },
);
/** So many lines, and then as far as one of the columns where a write matters most. */
const pause = fc.tuple(fc.oneof(fc.nat(2), fc.nat(50)), fc.oneof(fc.nat(63), fc.constantFrom(0, 1, 2, 40, 46, 60, 63)));
const script = fc.array(fc.tuple(write, pause), { minLength: 1, maxLength: 16, size: 'max' });

function forEachStretch(type, runs, check) {
  fc.assert(
    fc.property(script, (actions) => {
      const crtc = createCrtc(type);
      crtc.registers.set([63, 40, 46, 0x2e, 3, 0, 2, 3, 0, 4]);
      for (const [[register, value], [lines, column]] of actions) {
        crtc.select(register);
        crtc.write(value);
        crtc.edges = 0;
        check(crtc, lines * 64 + ((column - crtc.column) & 63));
      }
    }),
    { seed: 6845, numRuns: Number(process.env.RUNS ?? runs) },
  );
}

const outputOf = (crtc) => crtc.displayedBytes | (crtc.scanline << 2) | (crtc.hsync << 7) | (crtc.lineAddress << 8);
const stateOf = (crtc) => JSON.stringify(crtc.save());

function expectSame(got, wanted) {
  // Far quicker than `expect` where they agree.
  if (got !== wanted) expect(got).toBe(wanted);
}

test.each(CRTC_TYPES)('runs and whole lines lead where steps do, on type %i', (type) => {
  forEachStretch(type, 150, (slow, characters) => {
    const fast = createCrtc(type);
    fast.restore(slow.save());
    const stepLines = (lines) => {
      for (let step = 0; step < lines * 64; step++) slow.step();
      expectSame(slow.edges & VSYNC_STARTED, 0);
      characters -= lines * 64;
    };
    while (characters > 0) {
      if (characters >= 64 && shortcuts.hasPlainLines(fast) && !shortcuts.nearsVsync(fast)) {
        shortcuts.passPlainLine(fast);
        stepLines(1);
        const quiet = Math.min(shortcuts.quietLines(fast), characters >> 6);
        if (quiet > 0) shortcuts.passQuietLines(fast, quiet);
        stepLines(quiet);
      } else {
        const run = Math.min(characters, shortcuts.runLength(fast));
        for (let step = 0; step < run; step++) {
          expectSame(slow.edges, 0);
          expectSame(outputOf(slow), outputOf(fast));
          slow.step();
        }
        shortcuts.passRun(fast, run);
        expectSame(fast.edges, slow.edges);
        characters -= run;
      }
      fast.edges = slow.edges = 0;
    }
    expectSame(stateOf(fast), stateOf(slow));
  });
});

test.each(CRTC_TYPES)('nothing comes sooner than forecast, on type %i', (type) => {
  forEachStretch(type, 50, (crtc, characters) => {
    const other = createCrtc(type);
    let [vsyncAt, restartAt, hsyncsAt] = [0, 0, []];
    for (let now = 0; now < characters; ) {
      vsyncAt = Math.max(vsyncAt, now + charactersToVsync(crtc));
      for (const ahead of [0, 2]) {
        hsyncsAt[ahead] = Math.max(hsyncsAt[ahead] ?? 0, now + charactersToHsyncEnd(crtc, ahead + 1));
      }
      // Until the restart, a twin with another start address must go the same way.
      if (now >= restartAt) {
        restartAt = now + charactersToRestart(crtc);
        if (restartAt > now) other.restore(crtc.save());
        other.registers[13] = ~crtc.registers[13];
      }
      crtc.step();
      other.step();
      now++;
      if (now < restartAt) expectSame(other.lineAddress + other.nextRowAddress, crtc.lineAddress + crtc.nextRowAddress);
      if (crtc.edges & VSYNC_STARTED) expectSame(Math.max(now, vsyncAt), now);
      if (crtc.edges & HSYNC_ENDED) expectSame(Math.max(now, hsyncsAt.shift()), now);
      crtc.edges = 0;
    }
  });
});
