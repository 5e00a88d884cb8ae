import * as v from 'valibot';
import type { EmulatorState } from '../emulator-state.ts';
import { bytes, each, flag } from './schemas.ts';
import type { Section } from './section.ts';

export const CARTRIDGE: Section<EmulatorState['cartridge']> = {
  schema: () =>
    v.nullable(
      v.strictObject({
        name: v.string(),
        version: v.number(),
        started: flag,
        failure: v.nullable(v.string()),
        seed: v.number(),
        ...each(bytes(), 'keys', 'picture'),
        state: v.unknown(),
      }),
    ),
  migrations: [],
};
