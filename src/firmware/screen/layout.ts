// How pixels lie in screen memory: eight blocks of 2 KB, one to each line of a character row, each wrapping on itself.

export const SCREEN_SIZE = 0x4000;
export const BLOCK_SIZE = 0x800;
export const BLOCK_MASK = BLOCK_SIZE - 1;
export const ROW_BYTES = 80;
export const ROW_LINES = 8;
export const LAST_ROW = 24;

const TOP_LINE = 199;
const LINE_BITS = 0x3800;

/** The bits of each pixel of a byte, from the left, by mode. */
export const PIXEL_MASKS: readonly (readonly number[])[] = [
  [0xaa, 0x55],
  [0x88, 0x44, 0x22, 0x11],
  [0x80, 0x40, 0x20, 0x10, 0x08, 0x04, 0x02, 0x01],
];

/** The address some bytes to the right. */
export function along(address: number, bytes: number): number {
  return (address & ~BLOCK_MASK) | ((address + bytes) & BLOCK_MASK);
}

export function lineBelow(address: number): number {
  return (address & LINE_BITS) === LINE_BITS ? along(address - LINE_BITS, ROW_BYTES) : address + BLOCK_SIZE;
}

export function lineAbove(address: number): number {
  return (address & LINE_BITS) === 0 ? along(address + LINE_BITS, -ROW_BYTES) : address - BLOCK_SIZE;
}

/** `base` is the high byte of the screen's address, and the dot's coordinates count pixels from the bottom left. */
export function dotAddressIn(base: number, offset: number, mode: number, x: number, y: number): number {
  const line = TOP_LINE - y;
  const byte = offset + (line >> 3) * ROW_BYTES + (x >> (mode + 1));
  return ((base << 8) + (line & 7) * BLOCK_SIZE + (byte & BLOCK_MASK)) & 0xffff;
}

/** By mode, where each bit of an ink is in a screen byte, for all the byte's pixels at once. */
const PLANES: readonly (readonly number[])[] = [[0xc0, 0x0c, 0x30, 0x03], [0xf0, 0x0f], [0xff]];

/** The byte with every pixel in an ink. */
export function encodeInk(ink: number, mode: number): number {
  return PLANES[mode].reduce((byte, plane, bit) => (ink & (1 << bit) ? byte | plane : byte), 0);
}

/** The ink of the pixel of a byte that `mask` picks. */
export function decodeInk(byte: number, mode: number, mask: number): number {
  return PLANES[mode].reduce((ink, plane, bit) => (byte & mask & plane ? ink | (1 << bit) : ink), 0);
}
