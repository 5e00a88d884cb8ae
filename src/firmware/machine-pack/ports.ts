/** The Gate Array's mode and ROM register, of which the firmware keeps a copy in C'. */
export const ROM_STATE = {
  MODE_BITS: 0x03,
  LOWER_OFF_BIT: 2,
  UPPER_OFF_BIT: 3,
  LOWER_OFF: 0x04,
  UPPER_OFF: 0x08,
  ROM_BITS: 0x0c,
  /** Mode 1, with the lower ROM on and the upper off. */
  START_STATE: 0x89,
} as const;

/** The Gate Array's other commands. */
export const SET_COLOUR = 0x40;
export const SELECT_RAM = 0xc0;

/** The PPI's port B. */
export const FLYBACK = 0x01;
export const PRINTER_BUSY = 0x40;
/** The PPI's port C: the tape's motor and output. */
export const TAPE_BITS = 0x30;
/** The PPI's usual mode. */
export const PPI_A_OUT_B_IN = 0x82;
