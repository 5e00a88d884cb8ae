import { byEdition } from '../editions.ts';

export const KEY_COUNT = 80;
export const MATRIX_LINES = 10;

/** SHIFT and CTRL, as bits of their line of the matrix. */
export const SHIFT = 0x20;
export const CONTROL = 0x80;
export const MODIFIER_LINE = 2;

/** The key manager's system variables. A map has a bit to each key, a byte to each line of the matrix. */
export const KEY_VARIABLES = byEdition({
  /** The normal, shift and control tables, then the map of keys that repeat. */
  defaultTables: [0xb34c, 0xb496],
  defaultExpansions: [0xb446, 0xb590],
  expansionIndex: [0xb4de, 0xb628],
  /** The token being expanded, or 0. */
  expansionToken: [0xb4df, 0xb629],
  returnedCharacter: [0xb4e0, 0xb62a],
  expansionsStart: [0xb4e1, 0xb62b],
  expansionsEnd: [0xb4e3, 0xb62d],
  expansionsFree: [0xb4e5, 0xb62f],
  shiftLock: [0xb4e7, 0xb631],
  capsLock: [0xb4e8, 0xb632],
  repeatPeriod: [0xb4e9, 0xb633],
  repeatDelay: [0xb4ea, 0xb634],
  /** The keys that count as down. One is let go only after two scans without it. */
  keysDown: [0xb4eb, 0xb635],
  /** As the hardware gave it: a pressed key is a 0. */
  lastScan: [0xb4f5, 0xb63f],
  /** The keys in either of the last two scans. */
  keysSeen: [0xb4ff, 0xb649],
  repeatCountdown: [0xb509, 0xb653],
  repeatLine: [0xb50a, 0xb654],
  repeatMask: [0xb50b, 0xb655],
  breakArmed: [0xb50c, 0xb656],
  breakEvent: [0xb50d, 0xb657],
  keyBuffer: [0xb514, 0xb65e],
  /** These two hold one more than their count. */
  bufferRoom: [0xb53c, 0xb686],
  bufferFilled: [0xb53e, 0xb688],
  bufferWriteIndex: [0xb53d, 0xb687],
  bufferReadIndex: [0xb53f, 0xb689],
  bufferCount: [0xb540, 0xb68a],
  /** The addresses of the three tables and of the repeat map. */
  tablePointers: [0xb541, 0xb68b],
  repeatPointer: [0xb547, 0xb691],
});

export type KeyVariables = (typeof KEY_VARIABLES)['6128'];
