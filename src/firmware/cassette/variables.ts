import { byEdition } from '../editions.ts';

export const CASSETTE_VARIABLES = byEdition({
  messagesOff: [0xb800, 0xb118],
  inputStream: [0xb802, 0xb11a],
  outputStream: [0xb847, 0xb15f],
  /** The header record just read, which may be of any file. */
  foundHeader: [0xb88c, 0xb1a4],
  /** Which keys the user was last asked to press: see DIRECTION. */
  lastPrompt: [0xb8cc, 0xb1e4],
  syncByte: [0xb8cd, 0xb1e5],
  /** The leader's pulse, in 1/16 µs. */
  leaderPulse: [0xb8ce, 0xb1e6],
  /** These two are in 4 µs. */
  precompensation: [0xb8d1, 0xb1e9],
  halfZero: [0xb8d2, 0xb1ea],
  crc: [0xb8d3, 0xb1eb],
});

export type CassetteVariables = (typeof CASSETTE_VARIABLES)['6128'];

/** A stream: what it is doing, its 2 KB buffer, the place in that, and the file's header. */
export const STREAM = { state: 0, buffer: 1, next: 3, header: 5 } as const;

/** The values of a stream's state. */
export const STREAM_STATES = byEdition({
  closed: 0,
  opened: 1,
  characters: [2, 5],
  direct: [3, 2],
  escaped: [4, 3],
  cataloguing: [5, 4],
});

export const DIRECTION = { READING: 1, WRITING: 2 } as const;

/** What a record's transfer can fail with, in A. All but the first are shown as a letter. */
export const RECORD_ERROR = { escape: 0, bitTooLong: 1, crc: 2, differs: 3, blockTooLong: 4 } as const;

/** What a file call can fail with, in A. */
export const FILE_ERROR = { escape: 0, wrongState: 0x0e, endOfFile: 0x0f } as const;
