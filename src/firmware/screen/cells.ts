import type { Memory } from '../../machine/memory.ts';
import type { System } from '../system.ts';
import { SCREEN_COSTS } from './costs.ts';
import { along, BLOCK_SIZE, ROW_LINES } from './layout.ts';
import type { Screen } from './screen.ts';

/** Character cells: between the eight bytes of a matrix and the screen's pixels. Inks are encoded. */
export class Cells {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly screen: Screen;
  private readonly invertCosts: readonly number[];
  private readonly unpackCosts: readonly number[];
  private readonly repackCosts: readonly number[];
  private readonly masks = new Uint8Array(8 * 4);
  /** The screen mask of each pattern of a byte's two or four pixels. */
  private readonly spread = new Uint8Array(16);

  constructor(system: System, screen: Screen) {
    this.system = system;
    this.memory = system.memory;
    this.screen = screen;
    const cost = SCREEN_COSTS[system.edition];
    this.invertCosts = [cost.invertInMode0, cost.invertInMode1, cost.invertInMode2];
    this.unpackCosts = [cost.unpackInMode0, cost.unpackInMode1, cost.unpackInMode2];
    this.repackCosts = [cost.repackInMode0, cost.repackInMode1, cost.repackInMode2];
  }

  /** Gives a mask of the pen's pixels for each byte of a cell, in a buffer that the next call reuses. */
  unpack(matrix: Uint8Array): Uint8Array {
    const { screen, masks, spread } = this;
    const { mode } = screen;
    this.system.charge(this.unpackCosts[mode]);
    if (mode === 2) return matrix;
    const pixels = 2 << mode;
    for (let bit = 0; bit < pixels; bit++) {
      const mask = screen.dotMask(pixels - 1 - bit);
      for (let lower = 0; lower < 1 << bit; lower++) spread[(1 << bit) + lower] = spread[lower] | mask;
    }
    const patternMask = (1 << pixels) - 1;
    let index = 0;
    for (let line = 0; line < ROW_LINES; line++) {
      for (let shift = 8 - pixels; shift >= 0; shift -= pixels) {
        masks[index++] = spread[(matrix[line] >> shift) & patternMask];
      }
    }
    return masks;
  }

  /** Without a paper, the background is left as it is. */
  write(column: number, row: number, matrix: Uint8Array, pen: number, paper: number | undefined): void {
    const { memory, screen } = this;
    const { ram } = memory;
    const masks = this.unpack(matrix);
    const width = screen.characterBytes;
    const start = memory.offsetOf(screen.characterAddress(column, row));
    memory.beforeDirectWrite();
    for (let byte = 0; byte < width; byte++) {
      for (let line = 0, at = along(start, byte); line < ROW_LINES; line++, at += BLOCK_SIZE) {
        const mask = masks[line * width + byte];
        ram[at] = (pen & mask) | ((paper ?? ram[at]) & ~mask);
      }
    }
  }

  /** Fills `matrix` with the pixels of a cell that are in an ink. */
  repack(column: number, row: number, ink: number, matrix: Uint8Array): void {
    const { memory, screen } = this;
    const start = screen.characterAddress(column, row);
    const shift = screen.mode + 1;
    for (let line = 0; line < ROW_LINES; line++) {
      let bits = 0;
      for (let x = 0; x < 8; x++) {
        const byte = memory.peek(along(start, x >> shift) + line * BLOCK_SIZE);
        bits = (bits << 1) | (((byte ^ ink) & screen.dotMask(x)) === 0 ? 1 : 0);
      }
      matrix[line] = bits;
    }
    this.system.charge(this.repackCosts[screen.mode]);
  }

  /** Exchanges two inks in a cell. */
  invert(column: number, row: number, oneInk: number, otherInk: number): void {
    const { memory, screen } = this;
    const start = memory.offsetOf(screen.characterAddress(column, row));
    memory.beforeDirectWrite();
    for (let byte = 0; byte < screen.characterBytes; byte++) {
      for (let line = 0; line < ROW_LINES; line++)
        memory.ram[along(start, byte) + line * BLOCK_SIZE] ^= oneInk ^ otherInk;
    }
    this.system.charge(this.invertCosts[screen.mode]);
  }
}
