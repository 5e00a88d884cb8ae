import * as v from 'valibot';
import { CHANGES_BEFORE_SOUND } from '../../machine/expansions/digiblaster.ts';
import type { ExpansionsState } from '../../machine/expansions/expansions.ts';
import { each, mouseButtons, mouseSteps, time, whole } from './schemas.ts';
import type { Section } from './section.ts';

export const EXPANSIONS: Section<ExpansionsState> = {
  schema: () =>
    v.strictObject({
      mouse: v.nullable(
        v.strictObject({
          ...each(mouseSteps, 'x', 'y', 'wheel'),
          ...each(mouseButtons, 'buttons', 'reportedButtons'),
          heldSteps: v.nullable(whole(15)),
        }),
      ),
      digiblaster: v.nullable(
        v.strictObject({ level: whole(127, -128), changes: whole(CHANGES_BEFORE_SOUND), pulseEndsBy: time }),
      ),
    }),
  migrations: [],
  beforeItExisted: () => ({ mouse: null, digiblaster: null }),
};
