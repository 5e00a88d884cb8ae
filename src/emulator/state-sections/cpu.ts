import * as v from 'valibot';
import type { CpcState } from '../../machine/cpc.ts';
import { byte, each, flag, list, whole, word } from './schemas.ts';
import type { Section } from './section.ts';

export const CPU: Section<CpcState['cpu']> = {
  schema: () =>
    v.strictObject({
      ...each(word, 'af', 'bc', 'de', 'hl', 'altAf', 'altBc', 'altDe', 'altHl', 'ix', 'iy', 'sp', 'pc', 'memptr'),
      ...each(byte, 'i', 'r', 'im'),
      ...each(flag, 'iff1', 'iff2', 'halted', 'interruptRequested', 'nmiRequested'),
      clock: whole(1e6),
      marks: list(v.picklist(['flagsSetAt', 'interruptsHeldAt', 'iff2ReadAt', 'endedEarlyAt']), 4),
    }),
  migrations: [(old: object) => ({ ...old, nmiRequested: false })],
};
