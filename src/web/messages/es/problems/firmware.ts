import type { Translation } from '../../../../common/messages.ts';
import type { FIRMWARE_PROBLEMS, RomPlace } from '../../../../firmware/problems.ts';

const jumpedTo = ({ address, rom }: RomPlace): string =>
  `El programa ha saltado a &${address} en ${rom === 'lower' ? 'la ROM inferior' : `la ROM superior ${rom}`}, donde el firmware libre no tiene código.`;

export const FIRMWARE_PROBLEMS_IN_SPANISH: Translation<typeof FIRMWARE_PROBLEMS> = {
  'firmware.missingCode': (place) => `${jumpedTo(place)} Las ROM de Amstrad lo ejecutarían.`,
  'firmware.needsPlus': (place) => `${jumpedTo(place)} Parece necesitar un CPC Plus.`,
  'firmware.programTooLarge': ({ size, room }) =>
    `El programa ocupa ${size} bytes, y BASIC solo tiene sitio para ${room}.`,
};
