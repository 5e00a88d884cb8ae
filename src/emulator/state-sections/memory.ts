import * as v from 'valibot';
import type { CpcState } from '../../machine/cpc.ts';
import { SHARED_PAGE_SIZE } from '../../machine/shared-pages.ts';
import { byte, bytesOf, each, flag, whole } from './schemas.ts';
import type { Section } from './section.ts';

export const MEMORY: Section<CpcState['memory']> = {
  schema: () =>
    v.strictObject({
      ram: bytesOf(0, 0x10000, 0x20000),
      expansion: v.array(bytesOf(SHARED_PAGE_SIZE)),
      plusMapping: whole(31),
      ...each(byte, 'ramConfiguration', 'upperRomSelect'),
      ...each(flag, 'lowerRomEnabled', 'upperRomEnabled'),
    }),
  migrations: [(old: object) => ({ ...old, expansion: [], plusMapping: 0 })],
};
