// A disc or a tape as a file. The name of the file chooses the form.
import { writeTapeWav } from '../formats/audio/wav-of-tape.ts';
import { type Tape, writeCdt } from '../formats/cdt/index.ts';
import { type Disc, writeDsk } from '../formats/dsk/index.ts';
import { writeHfe } from '../formats/mfm/hfe.ts';
import { DISC_IMAGE, HFE_IMAGE, TAPE_IMAGE, TAPE_RECORDING } from './products.ts';
import type { Product } from './write-output.ts';

export interface Form<Content> {
  readonly product: Product;
  write(content: Content): Uint8Array;
}

export function discFormOf(path: string): Form<Disc> {
  return /\.hfe$/i.test(path) ? { product: HFE_IMAGE, write: writeHfe } : { product: DISC_IMAGE, write: writeDsk };
}

export function tapeFormOf(path: string): Form<Tape> {
  return /\.wav$/i.test(path)
    ? { product: TAPE_RECORDING, write: writeTapeWav }
    : { product: TAPE_IMAGE, write: writeCdt };
}
