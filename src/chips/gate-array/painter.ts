/**
 * Turns bytes of screen memory into hardware colours, eight dots (mode 2 pixels) to a byte.
 *
 * In every mode, half a byte's dots show one of 16 patterns. While colours keep changing, as in a raster effect,
 * only those 16 are kept up to date. Once they settle, a table of all 256 bytes gives eight dots in one store.
 */
import { PIXELS_PER_BYTE, penOfPixel } from './pixel-layout.ts';

/** A scanline's bytes wrap within a block of this size. */
export const BLOCK_SIZE = 0x800;

const MODES = 4;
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

// Painters take turns with these tables, because the engine reaches a module's constants much faster than fields.
const DOTS_OF_PATTERN = new Int32Array(16);
const TABLED_COLOURS = new Uint8Array(16);
const DOTS_OF_BYTE = new Float64Array(256);
const HALVES_OF_BYTE = new Int32Array(DOTS_OF_BYTE.buffer);
const tables = { palette: undefined as Uint8Array | undefined, mode: 0, bytesToSettle: 0 };

function buildPatterns(palette: Uint8Array, mode: number): void {
  tables.palette = palette;
  tables.mode = mode;
  tables.bytesToSettle = BYTES_TO_SETTLE;
  DOTS_OF_PATTERN.fill(0);
  TABLED_COLOURS.fill(0);
  for (let pen = 0; pen < 16; pen++) recolourPatterns(pen, palette[pen]);
}

function recolourPatterns(pen: number, colour: number): void {
  const change = (TABLED_COLOURS[pen] ^ colour) * 0x01010101;
  TABLED_COLOURS[pen] = colour;
  const masks = (tables.mode * 16 + pen) * 16;
  if (tables.mode === 0) DOTS_OF_PATTERN[pen] ^= change;
  else if (pen < 4)
    for (let pattern = 0; pattern < 16; pattern++) DOTS_OF_PATTERN[pattern] ^= change & PEN_MASKS[masks + pattern];
}

function buildBytes(): void {
  for (let byte = 0, modeOffset = tables.mode << 8; byte < 256; byte++) {
    const patterns = PATTERNS[modeOffset | byte];
    HALVES_OF_BYTE[byte * 2] = DOTS_OF_PATTERN[patterns & 15];
    HALVES_OF_BYTE[byte * 2 + 1] = DOTS_OF_PATTERN[patterns >> 4];
  }
}

export class Painter {
  private readonly ram: Uint8Array;
  private readonly palette: Uint8Array;
  private readonly dots: Uint8Array;
  private readonly target: DataView;
  private readonly colours = new Int32Array(3);
  private coloursAreStale = true;

  constructor(ram: Uint8Array, palette: Uint8Array, dots: Uint8Array) {
    this.ram = ram;
    this.palette = palette;
    this.dots = dots;
    this.target = new DataView(dots.buffer);
  }

  paletteChanged(): void {
    tables.palette = undefined;
    this.coloursAreStale = true;
  }

  penChanged(pen: number): void {
    this.coloursAreStale = true;
    if (tables.palette !== this.palette) return;
    recolourPatterns(pen, this.palette[pen]);
    tables.bytesToSettle = BYTES_TO_SETTLE;
  }

  /** The sixteen pens' colours, packed into three numbers to compare. */
  colourKey(): Int32Array {
    const { colours } = this;
    if (!this.coloursAreStale) return colours;
    this.coloursAreStale = false;
    colours[0] = colours[1] = colours[2] = 0;
    for (let pen = 0; pen < 16; pen++) colours[pen % 3] = (colours[pen % 3] << 5) | this.palette[pen];
    return colours;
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
    if (mode !== tables.mode || this.palette !== tables.palette) buildPatterns(this.palette, mode);
    while (place < end) {
      const position = source >> 3;
      const address = addressOf(position, line);
      let count = Math.min(end - place, 8 - (source & 7));
      if (count < 8) {
        this.paintPartOfByte(place, place + count, this.ram[address], source & 7, mode);
      } else {
        const bytes = Math.min((end - place) >> 3, BLOCK_SIZE - (position & (BLOCK_SIZE - 1)));
        if (tables.bytesToSettle > 0) this.paintByHalves(place, bytes, address);
        else this.paintByBytes(place, bytes, address);
        count = bytes * 8;
      }
      place += count;
      source += count;
    }
  }

  paintByte(place: number, address: number, mode: number): void {
    if (mode !== tables.mode || this.palette !== tables.palette) buildPatterns(this.palette, mode);
    const patterns = PATTERNS[(mode << 8) | this.ram[address]];
    this.target.setInt32(place, DOTS_OF_PATTERN[patterns & 15], true);
    this.target.setInt32(place + 4, DOTS_OF_PATTERN[patterns >> 4], true);
  }

  paintPartOfByte(place: number, end: number, byte: number, firstDot: number, mode: number): void {
    if (mode !== tables.mode || this.palette !== tables.palette) buildPatterns(this.palette, mode);
    const patterns = PATTERNS[(mode << 8) | byte];
    for (let dot = firstDot; place < end; place++, dot++) {
      this.dots[place] = DOTS_OF_PATTERN[(patterns >> (dot & 4)) & 15] >> ((dot & 3) * 8);
    }
  }

  private paintByBytes(place: number, count: number, address: number): void {
    const { ram, target } = this;
    for (let at = 0; at < count; at++) {
      target.setFloat64((place + (at << 3)) | 0, DOTS_OF_BYTE[ram[(address + at) | 0]], true);
    }
  }

  private paintByHalves(place: number, count: number, address: number): void {
    const { ram, target } = this;
    const modeOffset = (tables.mode & 3) << 8;
    for (let at = 0; at < count; at++) {
      const patterns = PATTERNS[modeOffset | ram[(address + at) | 0]];
      const half = (place + (at << 3)) | 0;
      target.setInt32(half, DOTS_OF_PATTERN[patterns & 15], true);
      target.setInt32((half + 4) | 0, DOTS_OF_PATTERN[patterns >> 4], true);
    }
    tables.bytesToSettle -= count;
    if (tables.bytesToSettle <= 0) buildBytes();
  }
}
