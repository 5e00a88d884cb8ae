import { messagesOf } from '../common/messages.ts';

/** The address is in hexadecimal. The ROM is 'lower', or the number of an upper one. */
export type RomPlace = { address: string; rom: string | number };

const jumpedTo = ({ address, rom }: RomPlace): string =>
  `The program jumped to &${address} in ${rom === 'lower' ? 'the lower ROM' : `upper ROM ${rom}`}, where the free firmware has no code.`;

export const FIRMWARE_PROBLEMS = {
  'firmware.missingCode': (place: RomPlace) => `${jumpedTo(place)} Amstrad's ROMs would run it.`,
  'firmware.needsPlus': (place: RomPlace) => `${jumpedTo(place)} It seems to need a CPC Plus.`,
  'firmware.programTooLarge': ({ size, room }: { size: number; room: number }) =>
    `The program takes ${size} bytes, and BASIC has room for only ${room}.`,
};

export const stopOfFirmware = messagesOf(FIRMWARE_PROBLEMS);
