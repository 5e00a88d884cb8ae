/**
 * What the ASIC of the Plus and the GX4000 adds to a CPC: a page of registers for 4,096 colours, sixteen sprites, a
 * raster interrupt, a split, soft scrolling and DMA sound. It also holds a CRTC of type 3, a Gate Array and a PPI.
 *
 * Sources: Amstrad's "Arnold V" specification, issue 1.5, and Kevin Thacker's "Extra CPC Plus Hardware Information" and
 * test programs. Where they differ, what a real 6128 Plus was photographed doing wins: see
 * https://github.com/renaudguerin/Amstrad_MiSTer, docs/plus/source-divergences.md.
 * Not emulated: the printer's eighth bit, a sprite's flicker while its pixels are written, the wait that DMA
 * puts on the PPI, and the wrong vector that a real one sometimes gives.
 */
import type { Arena } from '../arena.ts';
import { restoreFields, saveFields } from '../fields.ts';
import { FIRMWARE_COLOUR } from '../gate-array/colours.ts';
import { type DmaBus, DmaChannel, type DmaChannelState } from './dma-channel.ts';

// Places in the page of registers, which the Z80 sees at &4000.
export const SPRITE_PLACES = 0x2000;
export const PALETTE = 0x2400;
export const RASTER_LINE = 0x2800;
export const ANALOGUE_INPUTS = 0x2808;
export const DMA_REGISTERS = 0x2c00;
export const DMA_CONTROL = 0x2c0f;

export const SPRITES = 16;
export const SPRITE_SIZE = 16;
export const SPRITE_PIXELS = SPRITES * SPRITE_SIZE * SPRITE_SIZE;
/** Sixteen pens, the border, and the sprites' fifteen. */
export const COLOURS = 32;

/** The registers from `RASTER_LINE` on, none of which can be read. */
export const CONTROLS = 6;
const [RASTER, SPLIT, SPLIT_HIGH, SPLIT_LOW, SCROLL, VECTOR] = [0, 1, 2, 3, 4, 5];

const NOTHING_PLUGGED_IN = [0x3f, 0x3f, 0x3f, 0x3f, 0x3f, 0, 0x3f, 0];
/** X and Y of each of two sticks. */
export const ANALOGUE_AXES = 4;
export const HIGHEST_ANALOGUE_VALUE = 0x3f;
const RASTER_VECTOR = 6;
/** In the vector register: a DMA interrupt lasts until the program clears it. */
const CLEARED_BY_HAND = 1;
const LEVELS = [0, 6, 15];

/** Each colour of the Gate Array as 0xGRB. */
export const PLUS_COLOURS: Uint16Array = Uint16Array.from(
  FIRMWARE_COLOUR,
  (colour) => (LEVELS[Math.floor(colour / 9)] << 8) | (LEVELS[Math.floor(colour / 3) % 3] << 4) | LEVELS[colour % 3],
);

const isIn = (place: number, start: number, size: number): boolean => place >= start && place < start + size;

/** Whether anything answers a read of this place in the page. */
export const isReadable = (place: number): boolean =>
  place < SPRITE_PIXELS ||
  isIn(place, SPRITE_PLACES, SPRITES * 8) ||
  isIn(place, PALETTE, COLOURS * 2) ||
  isIn(place, ANALOGUE_INPUTS, NOTHING_PLUGGED_IN.length) ||
  isIn(place, DMA_REGISTERS, 16);

// biome-ignore format: one list
const SAVED = [
  'spritePixels', 'spritePlaces', 'magnifications', 'palette', 'controls', 'rasterIsDue', 'servedRaster',
] as const;

export type AsicState = Pick<Asic, (typeof SAVED)[number]> & { channels: DmaChannelState[] };

export class Asic {
  /** A pen to each pixel. */
  readonly spritePixels: Uint8Array;
  /** Eight bytes to a sprite: X and Y, low byte first, and then the same again. */
  readonly spritePlaces: Uint8Array;
  readonly magnifications: Uint8Array;
  /** Two bytes to a colour: red and blue, then green. */
  readonly palette: Uint8Array;
  readonly controls: Uint8Array;
  readonly channels = [new DmaChannel(0), new DmaChannel(1), new DmaChannel(2)];
  /** HSYNC is on, in the raster line. */
  rasterIsDue = false;
  /** The last interrupt taken was the raster's. */
  servedRaster = false;

  private readonly page: Uint8Array;

  /** The ASIC keeps `page` filled with what the Z80 reads there. */
  constructor(page: Uint8Array, arena: Arena) {
    this.magnifications = arena.allocate(Uint8Array, SPRITES);
    this.controls = arena.allocate(Uint8Array, CONTROLS);
    this.page = page;
    this.spritePixels = page.subarray(0, SPRITE_PIXELS).fill(0);
    this.spritePlaces = page.subarray(SPRITE_PLACES, SPRITE_PLACES + SPRITES * 8).fill(0);
    this.palette = page.subarray(PALETTE, PALETTE + COLOURS * 2).fill(0);
    page.set(NOTHING_PLUGGED_IN, ANALOGUE_INPUTS);
    this.reset();
  }

  /** The line that raises the interrupt, or 0 if the Gate Array's counter does. */
  get rasterLine(): number {
    return this.controls[RASTER];
  }

  /** The line after which the picture comes from `splitAddress`, or 0. */
  get splitLine(): number {
    return this.controls[SPLIT];
  }

  get splitAddress(): number {
    return ((this.controls[SPLIT_HIGH] & 0x3f) << 8) | this.controls[SPLIT_LOW];
  }

  /** In dots, to the right. */
  get scrollAcross(): number {
    return this.controls[SCROLL] & 15;
  }

  /** In lines, upwards. */
  get scrollUp(): number {
    return (this.controls[SCROLL] >> 4) & 7;
  }

  /** The border covers the first character of each line, where scrolling across shows stray bytes. */
  get widensBorder(): boolean {
    return (this.controls[SCROLL] & 0x80) !== 0;
  }

  get dmaIsRunning(): boolean {
    const { channels } = this;
    return channels[0].enabled || channels[1].enabled || channels[2].enabled;
  }

  get dmaIsInterrupting(): boolean {
    const { channels } = this;
    return channels[0].interrupting || channels[1].interrupting || channels[2].interrupting;
  }

  /** What the Z80 reads at `DMA_CONTROL`. */
  get dmaStatus(): number {
    return this.page[DMA_CONTROL];
  }

  reset(): void {
    this.magnifications.fill(0);
    this.controls.fill(0);
    this.controls[VECTOR] = CLEARED_BY_HAND;
    for (const channel of this.channels) channel.reset();
    this.rasterIsDue = this.servedRaster = false;
    this.showDmaStatus();
  }

  /** Like the keys, this belongs to the user and not to the state. An axis with nothing on it has the highest value. */
  setAnalogueAxis(axis: number, value: number): void {
    this.page[ANALOGUE_INPUTS + axis] = value;
  }

  /** As 0xGRB. */
  colourAt(index: number): number {
    return this.palette[index * 2] | (this.palette[index * 2 + 1] << 8);
  }

  /** A write to the Gate Array's port reaches the same palette. */
  setColour(index: number, hardware: number): void {
    const colour = PLUS_COLOURS[hardware];
    this.palette[index * 2] = colour;
    this.palette[index * 2 + 1] = colour >> 8;
  }

  write(place: number, byte: number): void {
    if (place < SPRITE_PIXELS) this.page[place] = byte & 15;
    else if (isIn(place, SPRITE_PLACES, SPRITES * 8)) this.placeSprite(place - SPRITE_PLACES, byte);
    else if (isIn(place, PALETTE, COLOURS * 2)) this.page[place] = place & 1 ? byte & 15 : byte;
    else if (isIn(place, RASTER_LINE, CONTROLS)) this.controls[place - RASTER_LINE] = byte;
    else if (isIn(place, DMA_REGISTERS, this.channels.length * 4)) this.setUpChannel(place - DMA_REGISTERS, byte);
    else if (place === DMA_CONTROL) this.controlDma(byte);
  }

  /** To be called at each HSYNC. */
  runDma(bus: DmaBus): void {
    for (const channel of this.channels) channel.runLine(bus);
    this.showDmaStatus();
  }

  /** The Z80 takes an interrupt. The raster comes first, then the channels from the last. Returns the vector. */
  acknowledge(isRaster: boolean): number {
    const base = this.controls[VECTOR] & 0xf8;
    let index = -1;
    for (const channel of this.channels) if (channel.interrupting && !isRaster) index = channel.index;
    for (const channel of this.channels) {
      if (channel.index === index && !(this.controls[VECTOR] & CLEARED_BY_HAND)) channel.interrupting = false;
    }
    this.servedRaster = isRaster;
    this.showDmaStatus();
    return base | (index < 0 ? RASTER_VECTOR : 4 - 2 * index);
  }

  save(): AsicState {
    return { ...saveFields(this, SAVED), channels: this.channels.map((channel) => channel.save()) };
  }

  restore(state: AsicState): void {
    restoreFields(this as Asic, SAVED, state);
    for (const [index, channel] of this.channels.entries()) channel.restore(state.channels[index]);
    this.showDmaStatus();
  }

  /** X has ten bits and Y nine. Their high bytes read as &FF when they are negative. */
  private placeSprite(place: number, byte: number): void {
    if (place & 4) {
      this.magnifications[place >> 3] = byte & 15;
      return;
    }
    const mask = place & 1 ? (place & 2 ? 1 : 3) : 0xff;
    this.spritePlaces[place] = this.spritePlaces[place + 4] = (byte & mask) === mask ? 0xff : byte & mask;
  }

  private setUpChannel(place: number, byte: number): void {
    for (const channel of this.channels) if (channel.index === place >> 2) channel.write(place & 3, byte);
  }

  private controlDma(byte: number): void {
    for (const channel of this.channels) {
      channel.enabled = (byte & (1 << channel.index)) !== 0;
      if (byte & (0x40 >> channel.index)) channel.interrupting = false;
    }
    this.showDmaStatus();
  }

  /** All sixteen of the DMA's addresses read as its status. */
  private showDmaStatus(): void {
    let status = this.servedRaster ? 0x80 : 0;
    for (const { index, enabled, interrupting } of this.channels) {
      status |= (enabled ? 1 << index : 0) | (interrupting ? 0x40 >> index : 0);
    }
    if (status === this.dmaStatus) return;
    for (let place = DMA_REGISTERS; place <= DMA_CONTROL; place++) this.page[place] = status;
  }
}
