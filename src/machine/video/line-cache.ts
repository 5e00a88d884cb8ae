// Draws whole scanlines, leaving alone what the last frame already put there. Most of a picture stands still.
import type { Arena } from '../../chips/arena.ts';
import { HARDWARE_BLACK } from '../../chips/gate-array/colours.ts';
import { BORDER_PEN } from '../../chips/gate-array/gate-array.ts';
import { addressOf, BLOCK_SIZE, type Painter } from '../../chips/gate-array/painter.ts';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../monitor.ts';

const UNKNOWN = -1;
/** A line's description: its margins, the place of its display, then the colours of its pens in three numbers. */
const KEY_SIZE = 5;
const NO_DISPLAY = 0;
/** Memory is compared four bytes at a time, and a line can start and end inside such a group. */
const MOST_GROUPS = PICTURE_WIDTH / 32 + 1;

/** A line with screen memory between two borders. Places count dots. */
export interface LineLayout {
  /** Where the black of HSYNC ends. */
  black: number;
  start: number;
  end: number;
  /** As for `Painter.paint`. */
  source: number;
  mode: number;
}

export class LineCache {
  private readonly painter: Painter;
  private readonly palette: Uint8Array;
  private readonly ram: Int32Array;
  private readonly keys: Int32Array;
  /** The screen memory that each line was drawn from. */
  private readonly drawn: Int32Array;

  constructor(painter: Painter, ram: Uint8Array, palette: Uint8Array, arena: Arena) {
    this.keys = arena.allocate(Int32Array, PICTURE_HEIGHT * KEY_SIZE).fill(UNKNOWN);
    this.drawn = arena.allocate(Int32Array, PICTURE_HEIGHT * MOST_GROUPS);
    this.painter = painter;
    this.palette = palette;
    this.ram = new Int32Array(ram.buffer, ram.byteOffset, ram.length >> 2);
  }

  /** Something else has drawn on this line. */
  forget(y: number): void {
    this.keys[y * KEY_SIZE] = UNKNOWN;
  }

  forgetAll(): void {
    this.keys.fill(UNKNOWN);
  }

  /** Fills lines from `y` up to `bottom`. The first `black` dots of each are the end of HSYNC. */
  fill(y: number, bottom: number, black: number, colour: number): void {
    const { keys, painter } = this;
    const margins = colour | (black << 5);
    for (; y < bottom; y++) {
      if (keys[y * KEY_SIZE] === margins && keys[y * KEY_SIZE + 1] === NO_DISPLAY) continue;
      keys[y * KEY_SIZE] = margins;
      keys[y * KEY_SIZE + 1] = NO_DISPLAY;
      painter.fill(y * PICTURE_WIDTH, y * PICTURE_WIDTH + black, HARDWARE_BLACK);
      painter.fill(y * PICTURE_WIDTH + black, (y + 1) * PICTURE_WIDTH, colour);
    }
  }

  /** Draws lines of one row, from `y` up to `bottom`, the first of which is the row's line `line`. */
  paint(y: number, bottom: number, line: number, { black, start, end, source, mode }: Readonly<LineLayout>): void {
    const { painter, keys } = this;
    const margins = this.palette[BORDER_PEN] | (black << 5);
    const display = start | (end << 10) | (mode << 20) | ((source & 31) << 22);
    painter.updateColourKey();
    const colours = painter.colourKey;
    const position = source >> 3;
    const last = (source + end - start - 1) >> 3;
    const wraps = (position ^ last) >= BLOCK_SIZE;
    const groups = (last >> 2) - (position >> 2) + 1;
    for (; y < bottom; y++, line++) {
      const key = y * KEY_SIZE;
      const sameLayout = keys[key] === margins && keys[key + 1] === display;
      const sameColours = keys[key + 2] === colours[0] && keys[key + 3] === colours[1] && keys[key + 4] === colours[2];
      const changed = wraps || this.remember(y * MOST_GROUPS, groups, addressOf(position, line) >> 2);
      if (sameLayout && sameColours && !changed) continue;
      const place = y * PICTURE_WIDTH;
      if (!sameLayout) this.fillMargins(place, black, start, end);
      painter.paint(place + start, place + end, source, line, mode);
      keys[key] = margins;
      keys[key + 1] = display;
      keys[key + 2] = wraps ? UNKNOWN : colours[0];
      keys[key + 3] = colours[1];
      keys[key + 4] = colours[2];
    }
  }

  private fillMargins(place: number, black: number, start: number, end: number): void {
    const border = this.palette[BORDER_PEN];
    this.painter.fill(place, place + black, HARDWARE_BLACK);
    this.painter.fill(place + black, place + start, border);
    this.painter.fill(place + end, place + PICTURE_WIDTH, border);
  }

  /** Copies groups of four bytes, and returns whether any differed. */
  private remember(place: number, count: number, group: number): boolean {
    const { ram, drawn } = this;
    let at = 0;
    for (; at + 4 <= count; at += 4) {
      const from = (group + at) | 0;
      const to = (place + at) | 0;
      const first = (ram[from] ^ drawn[to]) | (ram[(from + 1) | 0] ^ drawn[(to + 1) | 0]);
      if (first | (ram[(from + 2) | 0] ^ drawn[(to + 2) | 0]) | (ram[(from + 3) | 0] ^ drawn[(to + 3) | 0])) break;
    }
    while (at < count && ram[(group + at) | 0] === drawn[(place + at) | 0]) at++;
    if (at === count) return false;
    for (; at < count; at++) drawn[(place + at) | 0] = ram[(group + at) | 0];
    return true;
  }
}
