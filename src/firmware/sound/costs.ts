import { byEdition } from '../editions.ts';

/** Microseconds in Amstrad's ROMs, beyond what our own Z80 code takes, as scripts/calibrate.ts fits them. */
export const SOUND_COSTS = byEdition({
  countTick: [23, 18],
  hundredth: [23, 21],
  eachChannel: 28,
  /** Raising the event in which Amstrad's firmware takes envelope steps. */
  service: [333, 320],
  amplitudeStep: [191, 192],
  toneStep: 231,
  start: [711, 692],
  silence: 204,
  queue: [2, 1],
  queueEach: [270, 282],
  flushEach: [606, 640],
  check: 41,
  envelope: [134, 131],
  short: [17, 15],
  resume: [128, 118],
});
