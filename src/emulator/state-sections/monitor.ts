import * as v from 'valibot';
import type { CpcState } from '../../machine/cpc.ts';
import { whole } from './schemas.ts';
import type { Section } from './section.ts';

export const MONITOR: Section<CpcState['monitor']> = {
  schema: () =>
    v.strictObject({
      x: whole(111, -64),
      y: whole(1000, -64),
      correction: whole(16, -16),
      frameTime: whole(22_527),
    }),
  migrations: [],
};
