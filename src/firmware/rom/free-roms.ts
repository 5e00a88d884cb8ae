import { ROM_IMAGES } from '../../generated/rom-images.ts';
import type { Language } from '../../machine/models.ts';
import { BASIC_ROM_SLOT, DISC_ROM_SLOT, ROM_SIZE, type Rom, type RomSet } from '../../machine/rom-set.ts';
import { type EditionName, TRAITS } from '../editions.ts';
import { fontOf } from '../font.ts';
import { FONT_ADDRESS, TRAP_PREFIX } from './trap-code.ts';

/** Runs of bytes, each an offset and its hexadecimal digits. */
type Image = readonly (readonly [number, string])[];

/** In the banner, where programs look for it. */
const LANGUAGE_LETTER_ADDRESS = 0x069e;
const LANGUAGE_LETTERS = { en: 'v', fr: 'f', es: 's' } as const;

const built = new Map<string, RomSet>();

/** Our own ROMs. The same objects come back for the same arguments: do not change them. */
export function freeRoms(edition: EditionName, language: Language, discDrive: boolean): RomSet {
  const key = `${edition} ${language} ${discDrive}`;
  let roms = built.get(key);
  if (roms === undefined) {
    const images = ROM_IMAGES[edition];
    const lower = unpack(images.os);
    lower.bytes.set(fontOf(language), FONT_ADDRESS);
    if (TRAITS[edition].showsLanguage) lower.bytes[LANGUAGE_LETTER_ADDRESS] = LANGUAGE_LETTERS[language].charCodeAt(0);
    const upper: (Rom | undefined)[] = [];
    upper[BASIC_ROM_SLOT] = unpack(images.basic);
    if (discDrive) upper[DISC_ROM_SLOT] = unpack(images.disc);
    roms = { lower, upper: Array.from(upper) };
    built.set(key, roms);
  }
  return roms;
}

/** The gaps are filled with &ED. From any address that reads as ED ED, a trap that reports where the program went. */
function unpack(image: Image): Rom {
  const bytes = new Uint8Array(ROM_SIZE).fill(TRAP_PREFIX);
  for (const [offset, digits] of image) {
    for (let index = 0; index < digits.length; index += 2) {
      bytes[offset + index / 2] =
        (digitValue(digits.charCodeAt(index)) << 4) | digitValue(digits.charCodeAt(index + 1));
    }
  }
  return { bytes, hasTraps: true };
}

function digitValue(code: number): number {
  return (code & 15) + (code >> 6) * 9;
}
