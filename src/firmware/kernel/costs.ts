import { byEdition } from '../editions.ts';

/** Microseconds in Amstrad's ROMs, beyond what our own Z80 code takes, as scripts/calibrate.ts fits them. */
export const KERNEL_COSTS = byEdition({
  short: 18,
  tick: [34, 35],
  tickersDue: 4,
  nextPending: [8, 18],
  eachTicker: [33, 53],
  tickerExpiry: [111, 123],
  kick: [22, 23],
  enqueue: [71, 49],
  enqueueSynchronous: 58,
  callEvent: [16, 17],
  initialiseEvent: 32,
  list: 58,
  chokeOff: [1751, 1868],
  probeRom: [124, 137],
  eachRomSearched: [384, 372],
  eachCommand: [1, 28],
});
