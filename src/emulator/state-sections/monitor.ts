import * as v from 'valibot';
import type { CpcState } from '../../machine/cpc.ts';
import { FLYBACK_X } from '../../machine/monitor.ts';
import { each, flag, whole } from './schemas.ts';
import type { Section } from './section.ts';

export const MONITOR: Section<CpcState['monitor']> = {
  schema: () =>
    v.strictObject({
      x: whole(FLYBACK_X - 1, -512),
      y: whole(1000, -64),
      correction: whole(128, -128),
      frameTime: whole(22_527),
      ...each(flag, 'awaitsVsync', 'lowField'),
    }),
  migrations: [
    // Version 1 measured across in bytes of screen memory, not in dots.
    (old: { x: number; correction: number }) => ({
      ...old,
      x: old.x * 8,
      correction: old.correction * 8,
      awaitsVsync: false,
      lowField: false,
    }),
  ],
};
