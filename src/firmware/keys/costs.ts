import { byEdition } from '../editions.ts';

/** Microseconds in Amstrad's ROMs, beyond what our own Z80 code takes, as scripts/calibrate.ts fits them. */
export const KEY_COSTS = byEdition({
  scan: 693,
  newKey: 130,
  readEmpty: 39,
  readCharacter: 39,
  returned: 21,
  readKey: 202,
  expand: 190,
  testKey: 69,
  joystick: 15,
  short: 6,
  table: 18,
  setExpansion: 730,
  reset: [584, 623],
  newBuffer: 405,
  initialise: 1750,
  armBreak: 138,
  disarmBreak: 95,
  breakEvent: 170,
});
