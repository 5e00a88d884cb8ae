import { byEdition } from '../editions.ts';

/** The screen pack's system variables. */
export const SCREEN_VARIABLES = byEdition({
  mode: [0xb1c8, 0xb7c3],
  offset: [0xb1c9, 0xb7c4],
  /** The high byte. */
  base: [0xb1cb, 0xb7c6],
  /** A jump to the routine of the graphics write mode. */
  writeJump: [0xb1cc, 0xb7c7],
  /** Only the 464 has them in RAM: the mask of each pixel of a byte. Listings poke them for wide letters. */
  pixelMasks: 0xb1cf,
  /** In frames: the second colours', then the first's. */
  flashPeriods: [0xb1d7, 0xb7d2],
  /** Hardware colours: the border's, then the sixteen inks'. */
  secondColours: [0xb1d9, 0xb7d4],
  firstColours: [0xb1ea, 0xb7e5],
  /** Zero when the first colours are the next to show. */
  flashPhase: [0xb1fb, 0xb7f6],
  coloursChanged: [0xb1fc, 0xb7f7],
  flashCountdown: [0xb1fd, 0xb7f8],
  flashEvent: [0xb1fe, 0xb7f9],
});

/** The routines of the lower ROM whose addresses those variables can hold. */
export const SCREEN_ROUTINES = byEdition({
  forceWrite: [0x0c6b, 0x0c70, 0x0c74],
  xorWrite: [0x0c72, 0x0c76, 0x0c7a],
  andWrite: [0x0c77, 0x0c7b, 0x0c7f],
  orWrite: [0x0c7d, 0x0c81, 0x0c85],
  flashInks: [0x0d5b, 0x0d5d, 0x0d61],
});
