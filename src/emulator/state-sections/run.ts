import * as v from 'valibot';
import type { CpcState } from '../../machine/cpc.ts';
import type { EmulatorState } from '../emulator-state.ts';
import { byte, each, flag, whole } from './schemas.ts';
import type { Section } from './section.ts';

/** The few fields that belong to no part. */
type RunState = Pick<EmulatorState, 'turbo' | 'frameUnderWay'> & Pick<CpcState, 'frameStart' | 'printerLatch'>;

export const RUN: Section<RunState> = {
  schema: () =>
    v.strictObject({ ...each(flag, 'turbo', 'frameUnderWay'), frameStart: whole(2 ** 50), printerLatch: byte }),
  migrations: [],
};
