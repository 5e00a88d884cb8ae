import type { Memory } from '../../machine/memory.ts';
import type { Traits } from '../editions.ts';
import type { MachinePack } from '../machine-pack/machine-pack.ts';
import type { System } from '../system.ts';
import { SCREEN_COSTS } from './costs.ts';
import { BLOCK_MASK, decodeInk, dotAddressIn, encodeInk, PIXEL_MASKS, ROW_BYTES } from './layout.ts';
import { SCREEN_VARIABLES } from './variables.ts';

/** The screen's mode and place in memory, and from them the address of any character or pixel. */
export class Screen {
  private readonly memory: Memory;
  private readonly machine: MachinePack;
  private readonly at;
  private readonly cost;
  private readonly traits: Traits;

  constructor(system: System, machine: MachinePack) {
    this.memory = system.memory;
    this.machine = machine;
    this.at = SCREEN_VARIABLES[system.edition];
    this.cost = SCREEN_COSTS[system.edition];
    this.traits = system.traits;
  }

  get mode(): number {
    return Math.min(this.memory.peek(this.at.mode), 2);
  }

  /** The high byte of the screen's address. */
  get base(): number {
    return this.memory.peek(this.at.base);
  }

  get offset(): number {
    return this.memory.peekWord(this.at.offset);
  }

  get characterBytes(): number {
    return 4 >> this.mode;
  }

  get lastColumn(): number {
    return (20 << this.mode) - 1;
  }

  /** One less than the pixels in a byte. */
  get lastPixel(): number {
    return (2 << this.mode) - 1;
  }

  /** Tells the hardware too, but clears nothing. */
  setMode(mode: number): void {
    const { memory, at } = this;
    memory.write(at.mode, mode);
    if (this.traits.hasPixelMasksInRam) {
      for (const [pixel, mask] of PIXEL_MASKS[mode].entries()) memory.write(at.pixelMasks + pixel, mask);
    }
    this.machine.setMode(mode);
  }

  /** Moves where the firmware draws, and not what the monitor shows. */
  setPosition(base: number, offset: number): void {
    this.memory.write(this.at.base, base & 0xc0);
    this.memory.writeWord(this.at.offset, offset & (this.traits.allowsOddScreenOffset ? BLOCK_MASK : BLOCK_MASK - 1));
  }

  show(base: number, offset: number): void {
    this.setPosition(base, offset);
    this.machine.setScreenAddress(this.base, this.offset);
  }

  /** The address of a byte of a character row's top line, counting from the top left of the screen. */
  addressOf(byte: number): number {
    return ((this.base << 8) + ((this.offset + byte) & BLOCK_MASK)) & 0xffff;
  }

  /** Columns and rows count from 0, at the top left of the screen. */
  characterAddress(column: number, row: number): number {
    return this.addressOf(row * ROW_BYTES + column * this.characterBytes);
  }

  /** Base coordinates count pixels from the bottom left. */
  dotAddress(x: number, y: number): number {
    return dotAddressIn(this.base, this.offset, this.mode, x, y);
  }

  dotMask(x: number): number {
    const { mode } = this;
    const pixel = x & ((2 << mode) - 1);
    return this.traits.hasPixelMasksInRam ? this.memory.peek(this.at.pixelMasks + pixel) : PIXEL_MASKS[mode][pixel];
  }

  /** The part of the time to find a dot that depends on the mode, and on its place in its byte. */
  dotTime(x: number): number {
    return this.mode * this.cost.dotPerMode + (x & this.lastPixel) * this.cost.dotPerPixel;
  }

  encode(ink: number): number {
    return encodeInk(ink, this.mode);
  }

  /** The ink of one pixel of a byte: the leftmost, unless a mask says otherwise. */
  decode(byte: number, mask: number = this.dotMask(0)): number {
    return decodeInk(byte, this.mode, mask);
  }
}
