import { LAST_USER } from '../formats/amsdos/directory.ts';
import { ALL_FORMATS, FORMAT_NAMES, type FormattedDisc, formatOf } from '../formats/amsdos/index.ts';
import type { Disc } from '../formats/dsk/index.ts';
import { oneOf } from './arguments.ts';
import type { FlagValues } from './command.ts';
import { FORCE_FLAG } from './write-output.ts';

export const DISC_FLAGS = {
  format: {
    value: '<name>',
    help: `The format of a new disc (default: data), or of one that is in doubt: ${FORMAT_NAMES.join(', ')}`,
  },
  tracks: { value: '<count>', help: 'new, in an AMSDOS format: 40 (the default), 41, 42 or 80' },
  user: { value: '<number>', help: 'The user area, 0 (the default) to 15' },
  as: { value: '<name>', help: 'put: the name on the disc' },
  load: { value: '<address>', help: 'put: make it a binary that loads there, such as 0x4000' },
  entry: { value: '<address>', help: 'put: make it a binary that RUN starts there' },
  raw: { help: 'put, get: copy the bytes just as they are' },
  'keep-header': { help: 'get: keep any AMSDOS header' },
  'strip-header': { help: 'get: remove any AMSDOS header' },
  ...FORCE_FLAG,
} as const;

export type DiscFlags = FlagValues<typeof DISC_FLAGS>;

/** The disc as --format says to take it. A format that was recognised under that name stays, since it is more exact. */
export function inFormat(disc: Disc, flags: DiscFlags): FormattedDisc {
  const name = oneOf('--format', flags.format, FORMAT_NAMES);
  if (name === undefined) return disc;
  const format = [formatOf(disc), ...ALL_FORMATS].find((candidate) => candidate?.name === name);
  return { ...disc, format };
}

export function userOf({ user }: DiscFlags): number {
  return oneOf('--user', user, [...Array(LAST_USER + 1).keys()]) ?? 0;
}
