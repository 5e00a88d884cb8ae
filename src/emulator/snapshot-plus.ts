// The chunk in which an SNA snapshot keeps the ASIC of a Plus.
import {
  ANALOGUE_INPUTS,
  type Asic,
  COLOURS,
  CONTROLS,
  DMA_CONTROL,
  DMA_REGISTERS,
  PALETTE,
  RASTER_LINE,
  SPRITE_PIXELS,
  SPRITE_PLACES,
  SPRITES,
} from '../chips/asic/asic.ts';
import { readNumber, writeNumber } from '../formats/little-endian.ts';
import type { Cpc } from '../machine/cpc.ts';

export const PLUS_CHUNK = 'CPC+';

// The sprites' pixels come first, two to a byte.
const PLACES_AT = 0x800;
const PALETTE_AT = 0x880;
const CONTROLS_AT = 0x8c0;
const ANALOGUE_AT = 0x8c8;
const CHANNELS_AT = 0x8d0;
const DMA_STATUS_AT = 0x8df;
/** Seven bytes to a channel: its loop count, loop address and pause, and the lines left of the pause's tick. */
const COUNTERS_AT = 0x8e0;
const MAPPING_AT = 0x8f5;
const UNLOCKED_AT = 0x8f6;
const CHUNK_SIZE = 0x8f8;

const MAPPING_COMMAND = 0xa0;
/** Of a sprite's eight bytes, four give its place and the next its magnification. */
const MAGNIFICATION = 4;

/** Whether the program has unlocked the Plus's features. */
export const usesPlus = (chunk: Uint8Array | undefined): boolean => Boolean(chunk?.[UNLOCKED_AT]);

export function takePlusChunk({ memory, lock }: Cpc, asic: Asic): Uint8Array {
  const chunk = new Uint8Array(CHUNK_SIZE);
  for (const [at, pen] of asic.spritePixels.entries()) chunk[at >> 1] |= at & 1 ? pen : pen << 4;
  for (let sprite = 0; sprite < SPRITES; sprite++) {
    chunk.set(asic.spritePlaces.subarray(sprite * 8, sprite * 8 + MAGNIFICATION), PLACES_AT + sprite * 8);
    chunk[PLACES_AT + sprite * 8 + MAGNIFICATION] = asic.magnifications[sprite];
  }
  chunk.set(asic.palette, PALETTE_AT);
  chunk.set(asic.controls, CONTROLS_AT);
  chunk.set(memory.registerPage.subarray(ANALOGUE_INPUTS, ANALOGUE_INPUTS + 8), ANALOGUE_AT);
  for (const [index, channel] of asic.channels.entries()) {
    writeNumber(chunk, CHANNELS_AT + index * 4, 2, channel.address);
    chunk[CHANNELS_AT + index * 4 + 2] = channel.prescaler;
    const at = COUNTERS_AT + index * 7;
    writeNumber(chunk, at, 2, channel.loops);
    writeNumber(chunk, at + 2, 2, channel.loopAddress);
    writeNumber(chunk, at + 4, 2, channel.pause);
    chunk[at + 6] = Math.max(0, channel.prescaler - channel.linesIntoTick);
  }
  chunk[DMA_STATUS_AT] = asic.dmaStatus;
  chunk[MAPPING_AT] = MAPPING_COMMAND | memory.plusMapping;
  chunk[UNLOCKED_AT] = Number(lock.isOpen);
  return chunk;
}

/** A chunk that is cut short reads as zeros. */
export function applyPlusChunk({ memory, lock }: Cpc, asic: Asic, stored: Uint8Array): void {
  const chunk = new Uint8Array(CHUNK_SIZE);
  chunk.set(stored.subarray(0, CHUNK_SIZE));
  const copy = (from: number, to: number, count: number): void => {
    for (let at = 0; at < count; at++) asic.write(to + at, chunk[from + at]);
  };
  for (let at = 0; at < SPRITE_PIXELS; at++) asic.write(at, chunk[at >> 1] >> (at & 1 ? 0 : 4));
  for (let at = 0; at < SPRITES * 8; at += 8) copy(PLACES_AT + at, SPRITE_PLACES + at, MAGNIFICATION + 1);
  copy(PALETTE_AT, PALETTE, COLOURS * 2);
  copy(CONTROLS_AT, RASTER_LINE, CONTROLS);
  copy(CHANNELS_AT, DMA_REGISTERS, asic.channels.length * 4);
  const status = chunk[DMA_STATUS_AT];
  for (const [index, channel] of asic.channels.entries()) {
    const at = COUNTERS_AT + index * 7;
    channel.loops = readNumber(chunk, at, 2) & 0xfff;
    channel.loopAddress = readNumber(chunk, at + 2, 2);
    channel.pause = readNumber(chunk, at + 4, 2) & 0xfff;
    channel.linesIntoTick = Math.max(0, channel.prescaler - chunk[at + 6]);
    channel.interrupting = (status & (0x40 >> index)) !== 0;
  }
  asic.servedRaster = (status & 0x80) !== 0;
  asic.write(DMA_CONTROL, status & 7);
  memory.mapPlus(chunk[MAPPING_AT]);
  lock.isOpen = usesPlus(chunk);
}
