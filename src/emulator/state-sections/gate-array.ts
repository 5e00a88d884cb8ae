import * as v from 'valibot';
import { LONGEST_HSYNC_TIME } from '../../chips/gate-array/gate-array.ts';
import type { CpcState } from '../../machine/cpc.ts';
import { byte, bytes, each, flag, whole } from './schemas.ts';
import type { Section } from './section.ts';

export const GATE_ARRAY: Section<CpcState['gateArray']> = {
  schema: () =>
    v.strictObject({
      palette: bytes((palette) => palette.length === 17 && palette.every((colour) => colour < 32)),
      ...each(byte, 'configuration', 'lineCount', 'linesSinceVsync'),
      selectedPen: whole(16),
      mode: whole(3),
      hsyncTime: whole(LONGEST_HSYNC_TIME),
      interrupt: flag,
    }),
  migrations: [(old: object) => ({ ...old, hsyncTime: 0 })],
};
