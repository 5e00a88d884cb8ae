import type { BadFileError } from './bad-file.ts';
import { badFile } from './problems.ts';

/** The largest CPC files, tapes recorded sample by sample, are a few megabytes. */
export const LARGEST_FILE = 64 << 20;

export function tooLarge(name: string): BadFileError {
  return badFile('file.tooLarge', { name, megabytes: LARGEST_FILE >> 20 });
}
