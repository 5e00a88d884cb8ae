import * as v from 'valibot';
import type { CpcState } from '../../machine/cpc.ts';
import { byte, bytesOf } from './schemas.ts';
import type { Section } from './section.ts';

export const PPI: Section<CpcState['ppi']> = {
  schema: () => v.strictObject({ latches: bytesOf(3), control: byte }),
  migrations: [],
};
