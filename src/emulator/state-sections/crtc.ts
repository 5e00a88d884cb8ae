import * as v from 'valibot';
import { REGISTER_MASKS } from '../../chips/crtc/registers.ts';
import type { CpcState } from '../../machine/cpc.ts';
import { byte, bytes, count, each, flag, whole } from './schemas.ts';
import type { Section } from './section.ts';

export const CRTC: Section<CpcState['crtc']> = {
  schema: () =>
    v.strictObject({
      registers: bytes(
        (registers) =>
          registers.length === REGISTER_MASKS.length && registers.every((value, at) => value <= REGISTER_MASKS[at]),
      ),
      ...each(whole(31), 'selected', 'line', 'adjustLine', 'vsyncCount'),
      ...each(whole(0x3fff), 'lineAddress', 'nextRowAddress'),
      ...each(
        flag,
        'adjusting',
        'onLastLine',
        'horizontalDisplay',
        'verticalDisplay',
        'hsync',
        'vsync',
        'vsyncRunning',
        'vsyncArmed',
      ),
      column: byte,
      row: whole(127),
      hsyncCount: count,
    }),
  migrations: [],
};
