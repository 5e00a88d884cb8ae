// Draws what the Plus's ASIC sends to the monitor. Like the Gate Array, it shows each character a microsecond after the
// CRTC has addressed it, so an edge of HSYNC has the last character drawn again.
import { type Asic, COLOURS, SPRITE_SIZE, SPRITES } from '../../chips/asic/asic.ts';
import type { Crtc } from '../../chips/crtc/crtc.ts';
import { BORDER_PEN, type GateArray } from '../../chips/gate-array/gate-array.ts';
import { addressOf } from '../../chips/gate-array/painter.ts';
import { PIXELS_PER_BYTE, penOfPixel } from '../../chips/gate-array/pixel-layout.ts';
import { CHARACTER_DOTS, FLYBACK_X, LINE_DOTS, type Monitor, PICTURE_HEIGHT, PICTURE_WIDTH } from '../monitor.ts';
import type { VideoParts } from './video.ts';

const BLACK = 0;
/** A sprite's place wraps round at these. */
const [X_MASK, Y_MASK] = [LINE_DOTS - 1, 0x1ff];

/** By mode and byte: the pens of its eight dots, four bits to each, from the lowest. */
const pensOfBytes = (): Int32Array =>
  new Int32Array(4 * 256).map((_, index) => {
    const mode = index >> 8;
    let pens = 0;
    for (let dot = 0; dot < 8; dot++) {
      pens |= penOfPixel(mode, index & 0xff, (dot * PIXELS_PER_BYTE[mode]) >> 3) << (dot * 4);
    }
    return pens;
  });

export class PlusBeam {
  private readonly ram: Uint8Array;
  private readonly crtc: Crtc;
  private readonly gateArray: GateArray;
  private readonly asic: Asic;
  private readonly monitor: Monitor;
  private readonly dots: Uint16Array;
  private readonly colours: Uint16Array;
  private readonly pens: Int32Array;
  /** The last character drawn was inside the border. */
  private isDisplayed = false;

  constructor({ memory, crtc, gateArray, monitor, arena }: VideoParts, asic: Asic) {
    this.dots = arena.allocate(Uint16Array, PICTURE_WIDTH * PICTURE_HEIGHT);
    this.colours = arena.allocate(Uint16Array, COLOURS);
    this.pens = arena.allocate(Int32Array, 4 * 256);
    this.pens.set(pensOfBytes());
    this.ram = memory.ram;
    this.crtc = crtc;
    this.gateArray = gateArray;
    this.asic = asic;
    this.monitor = monitor;
    monitor.colours = this.dots;
  }

  /** Must be told of every new colour, even while nothing is drawn. */
  readColour(index: number): void {
    this.colours[index] = this.asic.colourAt(index);
  }

  /** Draws that many characters from the CRTC's column on, which all look alike, and moves the beam past them. */
  drawRun(characters: number): void {
    const { monitor, crtc } = this;
    const end = (crtc.column + characters) * CHARACTER_DOTS;
    this.isDisplayed = crtc.displayedBytes > 0;
    for (let across = crtc.column * CHARACTER_DOTS; across < end; ) {
      const run = Math.min(end - across, FLYBACK_X - monitor.x);
      this.drawInSight(monitor.x, across, run);
      monitor.sweep(run);
      across += run;
    }
  }

  /** HSYNC has just started or ended. */
  redrawLastCharacter(): void {
    const { column } = this.crtc;
    this.isDisplayed &&= column > 0;
    this.drawInSight(this.monitor.x - CHARACTER_DOTS, (column - 1) * CHARACTER_DOTS, CHARACTER_DOTS);
  }

  /** The lines that a short frame did not reach are black. */
  endFrame(): void {
    this.dots.fill(BLACK, Math.max(0, this.monitor.linesSwept) * PICTURE_WIDTH);
  }

  /** `x` is on the monitor, and `across` counts dots from the start of the CRTC's line. */
  private drawInSight(x: number, across: number, dots: number): void {
    const { y } = this.monitor;
    const left = Math.max(x, 0);
    const count = Math.min(x + dots, PICTURE_WIDTH) - left;
    if (count > 0 && y >= 0 && y < PICTURE_HEIGHT) this.draw(y * PICTURE_WIDTH + left, across + left - x, count);
  }

  private draw(place: number, across: number, count: number): void {
    const { crtc } = this;
    if (crtc.hsync || this.gateArray.blanking) {
      this.fill(place, count, BLACK);
      return;
    }
    const covered = this.asic.widensBorder ? (crtc.skew + 1) * CHARACTER_DOTS - across : 0;
    const border = this.isDisplayed ? Math.max(0, Math.min(covered, count)) : count;
    if (border > 0) this.fill(place, border, this.colours[BORDER_PEN]);
    if (border === count) return;
    this.drawScreen(place + border, across + border, count - border);
    this.drawSprites(place + border, across + border, count - border);
  }

  private fill(place: number, count: number, colour: number): void {
    for (const end = place + count; place < end; place++) this.dots[place] = colour;
  }

  private drawScreen(place: number, across: number, count: number): void {
    const { ram, dots, colours, pens, crtc } = this;
    const modeOffset = this.gateArray.mode << 8;
    const { scanline } = crtc;
    let source = crtc.lineAddress * CHARACTER_DOTS + across - this.asic.scrollAcross;
    for (const end = place + count; place < end; ) {
      let bits = pens[modeOffset | ram[addressOf(source >> 3, scanline)]] >> ((source & 7) * 4);
      const stop = Math.min(end, place + 8 - (source & 7));
      source = (source | 7) + 1;
      for (; place < stop; place++, bits >>= 4) dots[place] = colours[bits & 15];
    }
  }

  /** Sprite 0 is drawn last, in front. */
  private drawSprites(place: number, across: number, count: number): void {
    const { magnifications, spritePlaces } = this.asic;
    const line = (this.crtc.row << 3) | (this.crtc.line & 7);
    for (let sprite = SPRITES - 1; sprite >= 0; sprite--) {
      // A magnification of 1, 2 or 3 doubles the size 0, 1 or 2 times.
      const widening = (magnifications[sprite] >> 2) - 1;
      const heightening = (magnifications[sprite] & 3) - 1;
      if (widening < 0 || heightening < 0) continue;
      const at = sprite * 8;
      const row = ((line - spritePlaces[at + 2] - (spritePlaces[at + 3] << 8)) & Y_MASK) >> heightening;
      if (row >= SPRITE_SIZE) continue;
      const width = SPRITE_SIZE << widening;
      const start = ((spritePlaces[at] + (spritePlaces[at + 1] << 8) - across + width) & X_MASK) - width;
      const pixels = (sprite * SPRITE_SIZE + row) * SPRITE_SIZE;
      for (let dot = Math.max(start, 0); dot < Math.min(start + width, count); dot++) {
        const pen = this.asic.spritePixels[pixels + ((dot - start) >> widening)];
        if (pen !== 0) this.dots[place + dot] = this.colours[BORDER_PEN + pen];
      }
    }
  }
}
