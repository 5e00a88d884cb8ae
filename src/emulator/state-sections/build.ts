import * as v from 'valibot';
import { CRTC_TYPES } from '../../chips/crtc/variants.ts';
import { LANGUAGES, MODEL_NAMES } from '../../machine/models.ts';
import { ROM_SIZE, UPPER_ROM_SLOTS } from '../../machine/rom-set.ts';
import type { Build } from '../build.ts';
import { bytesOf, flag, list } from './schemas.ts';
import type { Section } from './section.ts';

const rom = () => v.strictObject({ bytes: bytesOf(ROM_SIZE, 0), hasTraps: flag });

export const BUILD: Section<Build> = {
  schema: () =>
    v.strictObject({
      model: v.picklist(MODEL_NAMES),
      language: v.picklist(LANGUAGES),
      crtc: v.picklist(CRTC_TYPES),
      discDrive: flag,
      roms: v.strictObject({
        lower: rom(),
        upper: list(
          v.pipe(
            v.nullish(rom()),
            v.transform((found) => found ?? undefined),
          ),
          UPPER_ROM_SLOTS,
        ),
      }),
    }),
  migrations: [],
};
