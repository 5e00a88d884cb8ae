import { byEdition } from '../editions.ts';

/** Microseconds in Amstrad's ROMs, beyond what our own Z80 code takes, as scripts/calibrate.ts fits them. */
export const SOUND_COSTS = byEdition({
  countTick: 14,
  hundredth: 18,
  eachChannel: 28,
  /** Raising the event in which Amstrad's firmware takes envelope steps. */
  service: 244,
  amplitudeStep: [222, 202],
  toneStep: [280, 258],
  start: 690,
  silence: 170,
  queue: 64,
  queueEach: [206, 217],
  flushEach: [628, 664],
  check: 37,
  envelope: [133, 144],
  short: 12,
  resume: 120,
});
