import * as v from 'valibot';
import { CRTC_TYPES } from '../../chips/crtc/variants.ts';
import { MOUSE_TYPES } from '../../machine/expansions/mouse.ts';
import { LANGUAGES, MODEL_NAMES, MODELS, type ModelName, PLUS_MODELS, RAM_SIZES } from '../../machine/models.ts';
import { MOST_CARTRIDGE_PAGES, ROM_SIZE, UPPER_ROM_SLOTS } from '../../machine/rom-set.ts';
import type { Build } from '../build.ts';
import { bytes, bytesOf, flag, list } from './schemas.ts';
import type { Section } from './section.ts';

const rom = () => v.strictObject({ bytes: bytesOf(ROM_SIZE, 0), hasTraps: flag });

export const BUILD: Section<Build> = {
  schema: () =>
    v.strictObject({
      model: v.picklist(MODEL_NAMES),
      plus: v.nullable(v.picklist(PLUS_MODELS)),
      ram: v.picklist(RAM_SIZES),
      language: v.picklist(LANGUAGES),
      crtc: v.picklist(CRTC_TYPES),
      discDrive: flag,
      mouse: v.picklist(MOUSE_TYPES),
      digiblaster: flag,
      roms: v.strictObject({
        lower: rom(),
        upper: list(
          v.pipe(
            v.nullish(rom()),
            v.transform((found) => found ?? undefined),
          ),
          UPPER_ROM_SLOTS,
        ),
        cartridge: v.optional(bytes(({ length }) => length > 0 && length <= MOST_CARTRIDGE_PAGES * ROM_SIZE)),
      }),
    }),
  migrations: [
    (old: { model: ModelName }) => ({ ...old, plus: null, ram: MODELS[old.model].ramKilobytes }),
    (old: object) => ({ ...old, mouse: 'none', digiblaster: false }),
  ],
};
