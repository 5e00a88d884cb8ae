import { isWav } from './audio/read-wav.ts';
import { badFile } from './problems.ts';

/** The largest CPC files, tapes recorded sample by sample, are a few megabytes. */
export const LARGEST_FILE = 64 << 20;
/** One side of a C120 cassette, in stereo at 48 kHz, takes 690 MB. */
export const LARGEST_RECORDING = 1 << 30;

/** `start` is the file's first 12 bytes, or more. */
export function checkSize(name: string, start: Uint8Array, size: number): void {
  const limit = isWav(start) ? LARGEST_RECORDING : LARGEST_FILE;
  if (size > limit) throw badFile('file.tooLarge', { name, megabytes: limit >> 20 });
}
