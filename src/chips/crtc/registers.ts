export const HORIZONTAL_TOTAL = 0;
export const HORIZONTAL_DISPLAYED = 1;
export const HSYNC_POSITION = 2;
export const SYNC_WIDTHS = 3;
export const VERTICAL_TOTAL = 4;
export const VERTICAL_ADJUST = 5;
export const VERTICAL_DISPLAYED = 6;
export const VSYNC_POSITION = 7;
export const INTERLACE_AND_SKEW = 8;
export const LAST_LINE_OF_ROW = 9;
export const START_HIGH = 12;
export const START_LOW = 13;
export const CURSOR_HIGH = 14;
export const REGISTER_COUNT = 18;

export const ADDRESS_MASK = 0x3fff;

/** The bits that each register holds. The light pen's cannot be written. */
// biome-ignore format: one row
export const REGISTER_MASKS: Uint8Array = Uint8Array.of(
  0xff, 0xff, 0xff, 0xff, 0x7f, 0x1f, 0x7f, 0x7f, 0xff, 0x1f, 0x7f, 0x1f, 0x3f, 0xff, 0x3f, 0xff, 0, 0,
);

/** The firmware's 50 Hz screen: 40 by 25 characters at &C000. */
export const STANDARD_REGISTERS: readonly number[] = [63, 40, 46, 0x8e, 38, 0, 25, 30, 0, 7, 0, 0, 0x30, 0, 0, 0];
