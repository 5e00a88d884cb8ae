import * as v from 'valibot';
import type { CpcState } from '../../machine/cpc.ts';
import { byte, bytesOf, each, flag } from './schemas.ts';
import type { Section } from './section.ts';

export const MEMORY: Section<CpcState['memory']> = {
  schema: () =>
    v.strictObject({
      ram: bytesOf(0, 0x10000, 0x20000),
      ...each(byte, 'ramConfiguration', 'upperRomSelect'),
      ...each(flag, 'lowerRomEnabled', 'upperRomEnabled'),
    }),
  migrations: [],
};
