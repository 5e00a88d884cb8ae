// The kinds of file that commands make, and how each is known again. Where the format says who made a file, it must be us.
import { isStateFile } from '../emulator/state-file.ts';
import { CONTENT_BITS, FILE_TYPE, parseHeader } from '../formats/amsdos/header.ts';
import { hasTextAt, textOfBytes } from '../formats/byte-text.ts';
import { isCdt } from '../formats/cdt/index.ts';
import { isOwnDsk } from '../formats/dsk/index.ts';
import { isOwnHfe } from '../formats/mfm/hfe.ts';
import { isSna } from '../formats/sna.ts';
import { CHIP_SOUND, isOwnWav, TAPE_SOUND } from '../formats/wav.ts';
import type { Product } from './write-output.ts';

const fileOfType = (description: string, type: number): Product => ({
  description,
  matches(bytes) {
    const header = parseHeader(bytes);
    return header !== undefined && (header.type & CONTENT_BITS) === type;
  },
});

export const BASIC_FILE = fileOfType('a tokenised BASIC program', FILE_TYPE.basic);

export const BINARY_FILE = fileOfType('a binary with an AMSDOS header', FILE_TYPE.binary);

export const DISC_IMAGE: Product = { description: 'a disc image that Patatrac wrote', matches: isOwnDsk };

export const SNAPSHOT: Product = { description: 'a snapshot', matches: isSna };

/** A CPC prints seven bits, and ends its lines with CR LF. Source code may have both, so its name keeps it safe. */
export const PRINTOUT: Product = {
  description: 'a printout',
  matches(bytes, path) {
    if (/\.(?:bas|asm|z80)$/i.test(path) || bytes.some((byte) => byte > 0x7f)) return false;
    const text = textOfBytes(bytes);
    return /[^ -~\t\r\n]/.test(text) || !/(?<!\r)\n/.test(text);
  },
};

export const TAPE_IMAGE: Product = { description: 'a tape image', matches: isCdt };

export const SAVE_STATE: Product = { description: 'a save state', matches: isStateFile };

export const VGM: Product = { description: 'a VGM file', matches: (bytes) => hasTextAt(bytes, 0, 'Vgm ') };

export const SOUND: Product = {
  description: 'sound as Patatrac writes it',
  matches: (bytes) => isOwnWav(bytes, CHIP_SOUND),
};

export const TAPE_RECORDING: Product = {
  description: 'a tape as Patatrac records it',
  matches: (bytes) => isOwnWav(bytes, TAPE_SOUND),
};

export const HFE_IMAGE: Product = { description: 'an HFE image that Patatrac wrote', matches: isOwnHfe };

/** A PNG gives its width and height at 16. A photograph or a scanned page has another size. */
export const SCREENSHOT: Product = {
  description: 'a screenshot',
  matches: (bytes) => hasTextAt(bytes, 0, '\x89PNG') && hasTextAt(bytes, 16, '\0\0\x03\0\0\0\x02\x20'),
};
