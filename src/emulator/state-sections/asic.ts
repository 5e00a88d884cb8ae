import * as v from 'valibot';
import { COLOURS, CONTROLS, SPRITE_PIXELS, SPRITES } from '../../chips/asic/asic.ts';
import { LOCK_STEPS, Lock } from '../../chips/asic/lock.ts';
import type { CpcState } from '../../machine/cpc.ts';
import { byte, bytes, bytesOf, each, flag, list, whole, word } from './schemas.ts';
import type { Section } from './section.ts';

const nibbles = (length: number) => bytes((array) => array.length === length && array.every((value) => value < 16));

export const LOCK: Section<CpcState['lock']> = {
  schema: () => v.strictObject({ isOpen: flag, matched: whole(LOCK_STEPS[1], LOCK_STEPS[0]) }),
  migrations: [],
  beforeItExisted: () => new Lock().save(),
};

/** Only a Plus has one. */
export const ASIC: Section<CpcState['asic']> = {
  schema: () =>
    v.nullable(
      v.strictObject({
        spritePixels: nibbles(SPRITE_PIXELS),
        spritePlaces: bytesOf(SPRITES * 8),
        magnifications: nibbles(SPRITES),
        palette: bytes(
          (array) => array.length === COLOURS * 2 && array.every((value, at) => at % 2 === 0 || value < 16),
        ),
        controls: bytesOf(CONTROLS),
        rasterIsDue: flag,
        servedRaster: flag,
        channels: list(
          v.strictObject({
            ...each(flag, 'enabled', 'interrupting'),
            ...each(word, 'address', 'loopAddress'),
            ...each(whole(0xfff), 'loops', 'pause'),
            ...each(byte, 'prescaler', 'linesIntoTick'),
          }),
          3,
          3,
        ),
      }),
    ),
  migrations: [],
  beforeItExisted: () => null,
};
