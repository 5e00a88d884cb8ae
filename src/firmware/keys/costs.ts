import { byEdition } from '../editions.ts';

/** Microseconds in Amstrad's ROMs, beyond what our own Z80 code takes, as scripts/calibrate.ts fits them. */
export const KEY_COSTS = byEdition({
  scan: [667, 677],
  newKey: [174, 148],
  readEmpty: 42,
  readCharacter: [38, 40],
  returned: 23,
  readKey: [209, 206],
  expand: 146,
  testKey: 71,
  joystick: 17,
  short: [6, 5],
  table: 19,
  setExpansion: [798, 796],
  reset: [586, 625],
  newBuffer: 407,
  initialise: [1754, 1749],
  armBreak: 140,
  disarmBreak: 91,
  breakEvent: [183, 181],
});
