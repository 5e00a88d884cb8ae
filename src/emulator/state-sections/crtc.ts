import * as v from 'valibot';
import { NO_REGISTER } from '../../chips/crtc/crtc.ts';
import { ADDRESS_MASK, LAST_LINE_OF_ROW, REGISTER_MASKS } from '../../chips/crtc/registers.ts';
import type { CpcState } from '../../machine/cpc.ts';
import type { Build } from '../build.ts';
import { byte, bytes, each, list, whole } from './schemas.ts';
import type { Section } from './section.ts';

type Version1 = Record<'registers', Uint8Array> &
  Record<'row' | 'hsyncCount' | 'vsyncCount', number> &
  Record<'adjusting' | 'onLastLine' | 'verticalDisplay', boolean>;

/** Version 1 had a field to each flag, and knew nothing of interlace or of what each type remembers from line to line. */
function fromVersion1(old: Version1, build: Build): unknown {
  const entries = Object.entries(old);
  const flags = entries.filter(([, value]) => value === true).map(([name]) => name);
  if (build.crtc === 0 && old.onLastLine && !old.adjusting) flags.push('adjusting');
  if (build.crtc === 1 && old.row === 0) flags.push('reloading');
  if (build.crtc === 1 && !old.verticalDisplay) flags.push('reportsBlanking');
  if (build.crtc === 2) flags.push('mayBecomeLast');
  return {
    ...Object.fromEntries(entries.filter(([, value]) => typeof value !== 'boolean')),
    ...each(0, 'replaced', 'displayHistory', 'frameParity', 'nextParity', 'lineParity', 'frames'),
    written: -1,
    hsyncCount: old.hsyncCount & 15,
    vsyncCount: old.vsyncCount & 15,
    flags: build.crtc === 1 ? flags.filter((name) => name !== 'onLastLine') : flags,
  };
}

export const CRTC: Section<CpcState['crtc']> = {
  schema: () =>
    v.strictObject({
      registers: bytes(
        (registers) =>
          registers.length === REGISTER_MASKS.length && registers.every((value, at) => value <= REGISTER_MASKS[at]),
      ),
      ...each(byte, 'column', 'replaced'),
      ...each(whole(31), 'selected', 'line', 'adjustLine', 'frames'),
      ...each(whole(15), 'hsyncCount', 'vsyncCount'),
      ...each(whole(ADDRESS_MASK), 'lineAddress', 'nextRowAddress'),
      ...each(whole(1), 'frameParity', 'nextParity', 'lineParity'),
      written: whole(LAST_LINE_OF_ROW, NO_REGISTER),
      row: whole(127),
      displayHistory: whole(3),
      flags: list(v.string(), 32),
    }),
  migrations: [fromVersion1],
};
