import type { CartridgeHost } from '../cartridges/host.ts';
import { RGB_OF_HARDWARE } from '../chips/gate-array/colours.ts';
import type { Cpc } from '../machine/cpc.ts';
import { type Monitor, PICTURE_HEIGHT, PICTURE_WIDTH } from '../machine/monitor.ts';
import { type Build, hardwareOf } from './build.ts';

/** The first frame after a restore may start part of the way down. */
export const FRAMES_TO_DRAW = 2;

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha of each dot, from the top left. */
  readonly data: Uint8Array;
}

/** From 0xGRB to 0xRRGGBB. */
const rgbOfPlus = (colour: number): number => (((colour & 0xf0) << 12) | (colour & 0xf0f)) * 0x11;

/** What the monitor shows, at its true proportions and with no CRT effects. Two interlaced fields are woven together. */
export function pictureOf(monitor: Monitor): Picture {
  const { otherField, lowField } = monitor;
  const pixels = monitor.colours ?? monitor.pixels;
  const rgbOf = monitor.colours ? rgbOfPlus : (hardware: number) => RGB_OF_HARDWARE[hardware];
  const [width, height] = [PICTURE_WIDTH, PICTURE_HEIGHT * 2];
  const data = new Uint8Array(width * height * 4);
  const view = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    const field = (y & 1) === Number(lowField) ? pixels : (otherField ?? pixels);
    const start = (field === pixels && lowField ? Math.max(0, y - 1) >> 1 : y >> 1) * width;
    for (let x = 0; x < width; x++) view.setUint32((y * width + x) * 4, (rgbOf(field[start + x]) << 8) | 0xff);
  }
  return { width, height, data };
}

/** Puts the screen on the monitor without letting time pass: a copy of the machine, with its Z80 halted, draws it. */
export function drawStill(cpc: Cpc, build: Build, cartridgeHost: CartridgeHost | undefined): void {
  const copy = hardwareOf(build);
  copy.restore(cpc.save());
  copy.cpu.halted = true;
  copy.cpu.iff1 = false;
  copy.video.drawing = true;
  for (let frame = 0; frame < FRAMES_TO_DRAW; frame++) {
    cartridgeHost?.playPicture(copy);
    copy.runFrame();
  }
  cpc.monitor.pixels.set(copy.monitor.pixels);
  if (copy.monitor.colours) cpc.monitor.colours?.set(copy.monitor.colours);
  cpc.monitor.otherField = copy.monitor.lowField === cpc.monitor.lowField ? copy.monitor.otherField : undefined;
  cpc.video.repaint();
}
