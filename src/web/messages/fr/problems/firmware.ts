import type { Translation } from '../../../../common/messages.ts';
import type { FIRMWARE_PROBLEMS, RomPlace } from '../../../../firmware/problems.ts';

const jumpedTo = ({ address, rom }: RomPlace): string =>
  `Le programme a sauté à &${address} dans ${rom === 'lower' ? 'la ROM basse' : `la ROM haute ${rom}`}, où le firmware libre n’a pas de code.`;

export const FIRMWARE_PROBLEMS_IN_FRENCH: Translation<typeof FIRMWARE_PROBLEMS> = {
  'firmware.missingCode': (place) => `${jumpedTo(place)} Les ROM d’Amstrad le feraient tourner.`,
  'firmware.needsPlus': (place) => `${jumpedTo(place)} Il semble demander un CPC Plus.`,
  'firmware.programTooLarge': ({ size, room }) =>
    `Le programme occupe ${size} octets, et le BASIC n’a de place que pour ${room}.`,
};
