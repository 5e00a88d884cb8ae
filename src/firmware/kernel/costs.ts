import { byEdition } from '../editions.ts';

/** Microseconds in Amstrad's ROMs, beyond what our own Z80 code takes, as scripts/calibrate.ts fits them. */
export const KERNEL_COSTS = byEdition({
  short: 16,
  tick: 36,
  tickersDue: 4,
  nextPending: 20,
  eachTicker: 45,
  tickerExpiry: 110,
  kick: 14,
  enqueue: 56,
  enqueueSynchronous: 64,
  callEvent: 16,
  initialiseEvent: 28,
  list: 62,
  chokeOff: [1750, 1870],
  probeRom: 130,
  eachRomSearched: 370,
  eachCommand: 45,
});
