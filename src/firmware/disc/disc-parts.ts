import type { Z80 } from '../../chips/z80/z80.ts';
import type { Directory } from './directory.ts';
import type { Driver } from './driver.ts';
import type { AmsdosFile } from './open-file.ts';
import type { Ram } from './ram.ts';
import type { Records } from './records.ts';
import type { Steps } from './steps.ts';

/** The layers that the disc ROM's calls are made of. */
export interface DiscParts {
  readonly cpu: Z80;
  readonly steps: Steps;
  readonly ram: Ram;
  readonly driver: Driver;
  readonly records: Records;
  readonly directory: Directory;
  readonly input: AmsdosFile;
  readonly output: AmsdosFile;
}
