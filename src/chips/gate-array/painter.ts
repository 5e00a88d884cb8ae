/**
 * Turns bytes of screen memory into hardware colours, eight dots (mode 2 pixels) to a byte.
 *
 * In every mode, half a byte's dots show one of 16 patterns. While colours keep changing, as in a raster effect,
 * only those 16 are kept up to date. Once they settle, a table of all 256 bytes gives eight dots in one store.
 */
import type { Arena } from '../arena.ts';
import { PIXELS_PER_BYTE, penOfPixel } from './pixel-layout.ts';

/** A scanline's bytes wrap within a block of this size. */
export const BLOCK_SIZE = 0x800;

const MODES = 4;
const NO_MODE = -1;
/** About what building the full table costs, in bytes painted the slow way. */
const BYTES_TO_SETTLE = 640;

/** Where a byte is in RAM, from twice the CRTC's address and the scanline within the row. */
export const addressOf = (position: number, line: number): number =>
  ((position & 0x6000) << 1) | ((line & 7) << 11) | (position & (BLOCK_SIZE - 1));

/** By mode and byte: the patterns of its left and right halves, in the low and high four bits. */
const PATTERNS = new Uint8Array(MODES * 256).map((_, index) => {
  const mode = index >> 8;
  const pixels = PIXELS_PER_BYTE[mode];
  let patterns = 0;
  for (let pixel = 0; pixel < pixels; pixel++)
    patterns |= penOfPixel(mode, index & 0xff, pixel) << ((pixel * 8) / pixels);
  return patterns;
});

/** Eight dots of each colour. Bytes below 32 never form a NaN, which an engine could alter. */
const PLAIN_DOTS = new Float64Array(Uint8Array.from({ length: 32 * 8 }, (_, index) => index >> 3).buffer);

/** By mode, pen and pattern: which of the pattern's four dots have that pen. */
const PEN_MASKS = new Int32Array(MODES * 256).map((_, index) => {
  const [pixels, pen, pattern] = [PIXELS_PER_BYTE[index >> 8] / 2, (index >> 4) & 15, index & 15];
  const bits = 4 / pixels;
  let mask = 0;
  for (let dot = 0; dot < 4; dot++) {
    if (((pattern >> (Math.floor(dot / bits) * bits)) & ((1 << bits) - 1)) === pen) mask |= 0xff << (dot * 8);
  }
  return mask;
});

export class Painter {
  /** The sixteen pens' colours, packed into three numbers to compare. */
  readonly colourKey: Int32Array;

  private readonly ram: Uint8Array;
  private readonly palette: Uint8Array;
  private readonly dots: Uint8Array;
  private readonly target: DataView;
  private keyIsStale = true;

  // The tables are for this mode, and these colours.
  private mode = NO_MODE;
  private readonly colours: Uint8Array;
  private readonly dotsOfPattern: Int32Array;
  private readonly dotsOfByte: Float64Array;
  private readonly halvesOfByte: Int32Array;
  private bytesToSettle = 0;

  constructor(ram: Uint8Array, palette: Uint8Array, dots: Uint8Array, arena: Arena) {
    this.ram = ram;
    this.palette = palette;
    this.dots = dots;
    this.target = new DataView(dots.buffer, dots.byteOffset, dots.length);
    this.colourKey = arena.allocate(Int32Array, 3);
    this.colours = arena.allocate(Uint8Array, 16);
    this.dotsOfPattern = arena.allocate(Int32Array, 16);
    this.dotsOfByte = arena.allocate(Float64Array, 256);
    this.halvesOfByte = new Int32Array(this.dotsOfByte.buffer, this.dotsOfByte.byteOffset, 512);
  }

  paletteChanged(): void {
    this.mode = NO_MODE;
    this.keyIsStale = true;
  }

  penChanged(pen: number): void {
    this.keyIsStale = true;
    if (this.mode === NO_MODE) return;
    this.recolourPatterns(pen);
    this.bytesToSettle = BYTES_TO_SETTLE;
  }

  updateColourKey(): void {
    if (!this.keyIsStale) return;
    const key = this.colourKey;
    this.keyIsStale = false;
    key[0] = key[1] = key[2] = 0;
    for (let pen = 0; pen < 16; pen++) key[pen % 3] = (key[pen % 3] << 5) | this.palette[pen];
  }

  /** Places in the picture, here and below, count dots. */
  fill(place: number, end: number, colour: number): void {
    if (end - place < 8) {
      for (; place < end; place++) this.dots[place] = colour;
      return;
    }
    const { target } = this;
    const dots = PLAIN_DOTS[colour];
    for (end -= 8; place < end; place += 8) target.setFloat64(place, dots, true);
    target.setFloat64(end, dots, true);
  }

  /** `source` counts dots too: it is eight times the `position` of `addressOf`. */
  paint(place: number, end: number, source: number, line: number, mode: number): void {
    if (mode !== this.mode) this.buildPatterns(mode);
    while (place < end) {
      const position = source >> 3;
      const address = addressOf(position, line);
      let count = Math.min(end - place, 8 - (source & 7));
      if (count < 8) {
        this.paintPartOfByte(place, place + count, this.ram[address], source & 7, mode);
      } else {
        const bytes = Math.min((end - place) >> 3, BLOCK_SIZE - (position & (BLOCK_SIZE - 1)));
        if (this.bytesToSettle > 0) this.paintByHalves(place, bytes, address);
        else this.paintByBytes(place, bytes, address);
        count = bytes * 8;
      }
      place += count;
      source += count;
    }
  }

  paintByte(place: number, address: number, mode: number): void {
    if (mode !== this.mode) this.buildPatterns(mode);
    const patterns = PATTERNS[(mode << 8) | this.ram[address]];
    this.target.setInt32(place, this.dotsOfPattern[patterns & 15], true);
    this.target.setInt32(place + 4, this.dotsOfPattern[patterns >> 4], true);
  }

  paintPartOfByte(place: number, end: number, byte: number, firstDot: number, mode: number): void {
    if (mode !== this.mode) this.buildPatterns(mode);
    const patterns = PATTERNS[(mode << 8) | byte];
    for (let dot = firstDot; place < end; place++, dot++) {
      this.dots[place] = this.dotsOfPattern[(patterns >> (dot & 4)) & 15] >> ((dot & 3) * 8);
    }
  }

  private paintByBytes(place: number, count: number, address: number): void {
    const { ram, target } = this;
    for (let at = 0; at < count; at++) {
      target.setFloat64((place + (at << 3)) | 0, this.dotsOfByte[ram[(address + at) | 0]], true);
    }
  }

  private paintByHalves(place: number, count: number, address: number): void {
    const { ram, target } = this;
    const modeOffset = (this.mode & 3) << 8;
    for (let at = 0; at < count; at++) {
      const patterns = PATTERNS[modeOffset | ram[(address + at) | 0]];
      const half = (place + (at << 3)) | 0;
      target.setInt32(half, this.dotsOfPattern[patterns & 15], true);
      target.setInt32((half + 4) | 0, this.dotsOfPattern[patterns >> 4], true);
    }
    this.bytesToSettle -= count;
    if (this.bytesToSettle <= 0) this.buildBytes();
  }

  private buildPatterns(mode: number): void {
    this.mode = mode;
    this.bytesToSettle = BYTES_TO_SETTLE;
    for (let index = 0; index < 16; index++) this.dotsOfPattern[index] = this.colours[index] = 0;
    for (let pen = 0; pen < 16; pen++) this.recolourPatterns(pen);
  }

  private recolourPatterns(pen: number): void {
    const { colours, palette, dotsOfPattern, mode } = this;
    const change = (colours[pen] ^ palette[pen]) * 0x01010101;
    colours[pen] = palette[pen];
    const masks = (mode * 16 + pen) * 16;
    if (mode === 0) dotsOfPattern[pen] ^= change;
    else if (pen < 4)
      for (let pattern = 0; pattern < 16; pattern++) dotsOfPattern[pattern] ^= change & PEN_MASKS[masks + pattern];
  }

  private buildBytes(): void {
    const { dotsOfPattern, halvesOfByte } = this;
    for (let byte = 0, modeOffset = this.mode << 8; byte < 256; byte++) {
      const patterns = PATTERNS[modeOffset | byte];
      halvesOfByte[byte * 2] = dotsOfPattern[patterns & 15];
      halvesOfByte[byte * 2 + 1] = dotsOfPattern[patterns >> 4];
    }
  }
}
