// RND. The seed is 32 bits, which the firmware keeps in RAM, low byte first.

import type { EditionName } from '../editions.ts';
import { storedMantissa } from './real.ts';

export const POWER_ON_SEED = 0x89656c07;
export const SEED_ADDRESS: Readonly<Record<EditionName, number>> = { '464': 0xb8e4, '664': 0xb100, '6128': 0xb100 };
/** A byte that is not zero after DEG. */
export const DEGREES_ADDRESS: Readonly<Record<EditionName, number>> = { '464': 0xb8f7, '664': 0xb113, '6128': 0xb113 };

export const LOW_MULTIPLIER = 0x8965;
export const HIGH_MULTIPLIER = 0xf56c;
export const INCREMENT = 0x6c078965;

/** Congruential, but with a multiplier of its own for each half of the seed. */
export function nextSeed(seed: number): number {
  return ((seed & 0xffff) * LOW_MULTIPLIER + Math.imul(seed & 0xffff0000, HIGH_MULTIPLIER) + INCREMENT) >>> 0;
}

/** The seed after RANDOMIZE, in which the exponent plays no part. */
export function seedFrom(value: number): number {
  return (POWER_ON_SEED ^ storedMantissa(value)) >>> 0;
}

/** The number that RND gives with this (unsigned) seed. */
export function randomOf(seed: number): number {
  return seed / 2 ** 32;
}
