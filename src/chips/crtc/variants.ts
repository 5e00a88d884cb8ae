export type CrtcType = 0 | 1 | 2 | 3 | 4;

export const CRTC_TYPES: readonly CrtcType[] = [0, 1, 2, 3, 4];

/**
 * The simple differences between the five types. How each counts its lines is in its own file.
 * Numbers in brackets are sections of the Compendium: see crtc.ts.
 */
export interface CrtcVariant {
  /** Otherwise VSYNC always lasts 16 lines (14.2). */
  readonly hasVsyncWidth: boolean;
  /** Register 8 can delay the display by one or two characters, or turn it off (19.2). */
  readonly hasSkew: boolean;
  /** What a width of 0 means: no HSYNC, or 16 characters (14.5). */
  readonly zeroHsyncWidth: 0 | 16;
  /** What happens when HSYNC is due again just as it ends (15.3). Unless it is dropped, its counter goes round. */
  readonly adjoiningHsync: 'dropped' | 'restarted' | 'merged';
  /** Characters by which HSYNC follows its position (15.1). */
  readonly hsyncDelay: 0 | 1;
  /** The display can be cut after the first byte of a character (17.6.2, 18.3.2). */
  readonly showsHalfCharacters: boolean;
  /** HSYNC swallows the start of a VSYNC, and the start of the display (15.6). */
  readonly hsyncHidesEvents: boolean;
  /** The start address is read during the frame's last line, not after it (17.4.3). */
  readonly readsStartEarly: boolean;
  /** The chip is part of one of Amstrad's ASICs, which takes a write, and raises an interrupt, at other times. */
  readonly isInAsic: boolean;
  /** How many dots into the character on display a sync turns the picture black, and lets it come back (14.6). */
  readonly blankingStartDot: number;
  readonly blankingEndDot: number;
  /** Mode 2 is shown one dot ahead of the other modes (9.1). */
  readonly mode2Lead: 0 | 1;
}

const HITACHI_HD6845S: CrtcVariant = {
  hasVsyncWidth: true,
  hasSkew: true,
  zeroHsyncWidth: 0,
  adjoiningHsync: 'dropped',
  hsyncDelay: 0,
  showsHalfCharacters: true,
  hsyncHidesEvents: false,
  readsStartEarly: false,
  isInAsic: false,
  blankingStartDot: 3,
  blankingEndDot: 3,
  mode2Lead: 1,
};

const UMC_UM6845R: CrtcVariant = {
  ...HITACHI_HD6845S,
  hasVsyncWidth: false,
  hasSkew: false,
  adjoiningHsync: 'restarted',
  showsHalfCharacters: false,
  blankingStartDot: 4,
  blankingEndDot: 4,
};

const MOTOROLA_MC6845: CrtcVariant = {
  ...HITACHI_HD6845S,
  hasVsyncWidth: false,
  hasSkew: false,
  zeroHsyncWidth: 16,
  adjoiningHsync: 'merged',
  hsyncHidesEvents: true,
  readsStartEarly: true,
  blankingStartDot: 2,
};

/** The ASIC of the Plus. */
const AMSTRAD_40489: CrtcVariant = {
  ...HITACHI_HD6845S,
  zeroHsyncWidth: 16,
  adjoiningHsync: 'merged',
  hsyncDelay: 1,
  showsHalfCharacters: false,
  isInAsic: true,
  blankingStartDot: 0,
  blankingEndDot: 0,
  mode2Lead: 0,
};

/** The ASIC of the last 464s and 6128s. */
const AMSTRAD_40226: CrtcVariant = { ...AMSTRAD_40489, blankingStartDot: 1, blankingEndDot: 1, mode2Lead: 1 };

export const CRTC_VARIANTS: Readonly<Record<CrtcType, CrtcVariant>> = {
  0: HITACHI_HD6845S,
  1: UMC_UM6845R,
  2: MOTOROLA_MC6845,
  3: AMSTRAD_40489,
  4: AMSTRAD_40226,
};
