import * as v from 'valibot';
import type { CpcState } from '../../machine/cpc.ts';
import { byte, bytes, count, list, time, whole } from './schemas.ts';
import type { Section } from './section.ts';

export const AY: Section<CpcState['ay']> = {
  schema: () =>
    v.strictObject({
      registers: bytes(
        (registers) => registers.length === 16 && registers.subarray(8, 11).every((volume) => volume < 32),
      ),
      selected: byte,
      time,
      tones: list(v.strictObject({ count, output: whole(1) }), 3, 3),
      noise: v.strictObject({ count, shifter: count }),
      envelope: v.strictObject({ count, step: whole(31) }),
    }),
  migrations: [],
};
