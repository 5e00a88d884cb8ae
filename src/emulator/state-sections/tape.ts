import * as v from 'valibot';
import type { CpcState } from '../../machine/cpc.ts';
import { byte, bytes, count, each, flag, time, whole } from './schemas.ts';
import type { Section } from './section.ts';

export const TAPE: Section<CpcState['tape']> = {
  schema: () =>
    v.strictObject({
      tape: v.nullable(v.strictObject({ blocks: v.array(v.strictObject({ id: byte, body: bytes() })) })),
      ...each(flag, 'modified', 'playing', 'motorOn', 'recordedSinceStart'),
      ...each(count, 'position', 'pulsesBegun'),
      ...each(time, 'pulseEndsAt', 'ticks', 'caughtUpAt', 'lastWriteAt'),
      ...each(whole(1), 'level', 'writtenLevel'),
      written: v.array(whole(0xffff, -(2 ** 40))),
    }),
  migrations: [],
};
