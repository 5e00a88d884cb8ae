import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HEAP } from '../../src/chips/arena.ts';
import { Monitor, PICTURE_HEIGHT, PICTURE_WIDTH } from '../../src/machine/monitor.ts';
import { ShownPicture } from '../../src/web/display/shown-picture.ts';
import { dotsOf } from '../../src/web/display/tubes.ts';

const DOTS = PICTURE_WIDTH * PICTURE_HEIGHT;

it.each([false, true])(
  'knows which lines have changed since it was drawn, over several frames (Plus: %s)',
  (isPlus) => {
    const monitor = new Monitor(0, HEAP);
    if (isPlus) monitor.colours = new Uint16Array(DOTS);
    const picture = new ShownPicture(monitor);
    fc.assert(
      fc.property(fc.array(fc.nat(DOTS - 1), { minLength: 1, maxLength: 3 }), (places) => {
        picture.markDrawn();
        expect(picture.update(monitor)).toBe(false);
        for (const place of places) {
          dotsOf(monitor)[place] ^= 1;
          expect(picture.update(monitor)).toBe(true);
        }
        const lines = places.map((place) => Math.floor(place / PICTURE_WIDTH));
        expect([picture.firstLine, picture.endLine]).toEqual([Math.min(...lines), Math.max(...lines) + 1]);
        expect(Buffer.compare(Buffer.from(picture.dots.buffer), Buffer.from(dotsOf(monitor).buffer))).toBe(0);
      }),
      { seed: 464, numRuns: 40 },
    );
  },
);
