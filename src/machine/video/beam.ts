/**
 * Draws what the Gate Array sends to the monitor.
 *
 * The Gate Array shows each character a microsecond after the CRTC has addressed it, but heeds a sync or a new colour
 * at once. Here a character is drawn as the CRTC passes it, and the end of it is drawn again if such a change follows.
 */
import type { Crtc } from '../../chips/crtc/crtc.ts';
import { HORIZONTAL_DISPLAYED } from '../../chips/crtc/registers.ts';
import { HARDWARE_BLACK } from '../../chips/gate-array/colours.ts';
import { BORDER_PEN, type GateArray } from '../../chips/gate-array/gate-array.ts';
import { addressOf, Painter } from '../../chips/gate-array/painter.ts';
import { CHARACTER_DOTS, FLYBACK_X, LINE_DOTS, type Monitor, PICTURE_HEIGHT, PICTURE_WIDTH } from '../monitor.ts';
import { LineCache, type LineLayout } from './line-cache.ts';
import type { VideoParts } from './video.ts';

const BYTE_DOTS = 8;
/** A new colour shows from the second byte of the character on display. */
const COLOUR_CHANGE_DOT = 8;
/** A new mode takes over half way through the first byte. */
const MODE_CHANGE_DOT = 4;
/** By mode, how many times the Gate Array has shifted that byte by then. */
const SHIFTS_AT_MODE_CHANGE = [1, 2, 5, 1];

export class Beam {
  private readonly ram: Uint8Array;
  private readonly crtc: Crtc;
  private readonly gateArray: GateArray;
  private readonly monitor: Monitor;
  private readonly painter: Painter;
  private readonly lines: LineCache;
  private readonly layout: LineLayout = { black: 0, start: 0, end: 0, source: 0, mode: 0 };

  // The last character drawn: how many of its bytes came from memory, and from where.
  private displayedBytes = 0;
  private address = 0;
  private scanline = 0;
  /** The mode before the current HSYNC. */
  private modeBeforeHsync = 0;

  constructor({ memory: { ram }, crtc, gateArray, monitor, arena }: VideoParts) {
    this.ram = ram;
    this.crtc = crtc;
    this.gateArray = gateArray;
    this.monitor = monitor;
    this.painter = new Painter(ram, gateArray.palette, monitor.pixels, arena);
    this.lines = new LineCache(this.painter, ram, gateArray.palette, arena);
  }

  /** To be called once the palette or the picture has been set from outside. */
  forgetPicture(): void {
    this.painter.paletteChanged();
    this.lines.forgetAll();
  }

  /** Draws that many characters from the CRTC's column on, which all look alike, and moves the beam past them. */
  drawRun(characters: number): void {
    const { crtc, monitor } = this;
    const address = crtc.lineAddress + crtc.column;
    this.displayedBytes = crtc.displayedBytes;
    this.scanline = crtc.scanline;
    this.address = address + characters - 1;
    const end = (address + characters) * CHARACTER_DOTS;
    for (let source = address * CHARACTER_DOTS; source < end; ) {
      const { x, y } = monitor;
      const run = Math.min(end - source, FLYBACK_X - x);
      if (y >= 0 && y < PICTURE_HEIGHT && x <= PICTURE_WIDTH && x + run > 0) {
        const { lead } = this;
        // A black run covers the dot that a change of mode inside it would leave out.
        if (this.isBlack) this.fill(x - 1, x + run, HARDWARE_BLACK);
        else this.draw(x - lead, x + run - lead, source);
      }
      monitor.sweep(run);
      source += run;
    }
  }

  /** Draws whole the last `count` of the CRTC's plain lines, which lie in one row. The beam is at the start of HSYNC. */
  drawPlainLines(count: number): void {
    const { crtc, gateArray, lines, layout } = this;
    const { x, y } = this.monitor;
    const top = Math.max(0, y + 1 - count);
    const bottom = Math.min(y + 1, PICTURE_HEIGHT);
    if (bottom <= top) return;
    const left = x - crtc.column * CHARACTER_DOTS - this.lead;
    layout.black = Math.max(0, x + (crtc.hsyncWidth - 1) * CHARACTER_DOTS + crtc.variant.blankingEndDot - LINE_DOTS);
    layout.start = Math.max(left, 0);
    layout.end = Math.min(left + crtc.registers[HORIZONTAL_DISPLAYED] * CHARACTER_DOTS, PICTURE_WIDTH);
    layout.source = crtc.lineAddress * CHARACTER_DOTS + layout.start - left;
    layout.mode = gateArray.mode;
    if (gateArray.blanking) lines.fill(top, bottom, 0, HARDWARE_BLACK);
    else if (crtc.lineIsDisplayed && layout.end > layout.start) lines.paint(top, bottom, crtc.line - y + top, layout);
    else lines.fill(top, bottom, layout.black, gateArray.palette[BORDER_PEN]);
  }

  /** The lines that a short frame did not reach are black. */
  endFrame(): void {
    this.lines.fill(Math.max(0, this.monitor.linesSwept), PICTURE_HEIGHT, 0, HARDWARE_BLACK);
  }

  /** Must be told of every new colour, even while nothing is drawn. */
  penChanged(pen: number): void {
    if (pen !== BORDER_PEN) this.painter.penChanged(pen);
  }

  /** A pen has just been given a new colour. */
  showColour(pen: number): void {
    const showsPen = (pen === BORDER_PEN) !== (this.displayedBytes === 2);
    if (!showsPen || this.isBlack || !this.isInPicture) return;
    const { x, y } = this.monitor;
    const { mode } = this.gateArray;
    if (pen === BORDER_PEN || mode === 2 || x < BYTE_DOTS || x > PICTURE_WIDTH) {
      this.redraw(COLOUR_CHANGE_DOT);
    } else {
      // A raster effect comes here many times to a line, and needs just one whole byte.
      this.painter.paintByte(y * PICTURE_WIDTH + x - BYTE_DOTS, addressOf(this.address * 2 + 1, this.scanline), mode);
    }
  }

  /** A sync has just started. One that a late write started is `lateDots` later. */
  startBlanking(lateDots: number): void {
    const { x } = this.monitor;
    const dot = Math.min(this.crtc.variant.blankingStartDot + lateDots, BYTE_DOTS - 1);
    if (this.isInPicture) this.fill(x - CHARACTER_DOTS + dot, x, HARDWARE_BLACK);
  }

  startHsync(): void {
    this.modeBeforeHsync = this.gateArray.mode;
  }

  /** HSYNC has just ended, and the mode has changed with it if `changesMode`. */
  endHsync(lateDots: number, changesMode: boolean): void {
    if (this.gateArray.blanking || this.crtc.hsync) return;
    const dot = this.crtc.variant.blankingEndDot + lateDots;
    this.redraw(dot);
    if (changesMode && this.displayedBytes > 0 && this.modeBeforeHsync !== this.gateArray.mode) this.drawMixedByte(dot);
  }

  private get isBlack(): boolean {
    return this.crtc.hsync || this.gateArray.blanking;
  }

  /** Whether the last character may be in sight. */
  private get isInPicture(): boolean {
    const { x, y } = this.monitor;
    return y >= 0 && y < PICTURE_HEIGHT && x > 0 && x < PICTURE_WIDTH + CHARACTER_DOTS;
  }

  private get lead(): number {
    return this.gateArray.mode === 2 ? this.crtc.variant.mode2Lead : 0;
  }

  /** Draws the last character again, from one of its dots on. */
  private redraw(dot: number): void {
    if (!this.isInPicture) return;
    const { x } = this.monitor;
    const { lead } = this;
    this.draw(x - CHARACTER_DOTS + dot, x - lead, this.address * CHARACTER_DOTS + dot + lead);
  }

  /** The new mode decodes what the old one has left of the byte. */
  private drawMixedByte(resumedAt: number): void {
    const left = this.monitor.x - CHARACTER_DOTS;
    if (!this.isInPicture || left < 0 || left + BYTE_DOTS > PICTURE_WIDTH) return;
    const { painter, modeBeforeHsync } = this;
    const place = this.monitor.y * PICTURE_WIDTH + left;
    const byte = this.ram[addressOf(this.address * 2, this.scanline)];
    const oldLead = modeBeforeHsync === 2 ? this.crtc.variant.mode2Lead : 0;
    painter.paintPartOfByte(place + resumedAt, place + MODE_CHANGE_DOT, byte, resumedAt + oldLead, modeBeforeHsync);
    const rest = (byte << SHIFTS_AT_MODE_CHANGE[modeBeforeHsync]) & 0xff;
    const from = Math.max(resumedAt, MODE_CHANGE_DOT);
    const end = place + BYTE_DOTS - this.lead;
    painter.paintPartOfByte(place + from, end, rest, from - MODE_CHANGE_DOT, this.gateArray.mode);
  }

  /** Draws border or memory between two dots of the beam's line. `source` is as for `Painter.paint`. */
  private draw(from: number, to: number, source: number): void {
    const { gateArray } = this;
    if (this.displayedBytes === 0) {
      this.fill(from, to, gateArray.palette[BORDER_PEN]);
      return;
    }
    const { y } = this.monitor;
    const place = y * PICTURE_WIDTH;
    const left = Math.max(from, 0);
    const right = Math.min(to, PICTURE_WIDTH);
    this.lines.forget(y);
    this.painter.paint(place + left, place + right, source + left - from, this.scanline, gateArray.mode);
    if (this.displayedBytes === 1) this.coverSecondBytes(from - (source % CHARACTER_DOTS), from, to);
  }

  /** `start` is where the first character begins. */
  private coverSecondBytes(start: number, from: number, to: number): void {
    for (let x = start + BYTE_DOTS; x < to; x += CHARACTER_DOTS) {
      this.fill(Math.max(x, from), Math.min(x + BYTE_DOTS, to), this.gateArray.palette[BORDER_PEN]);
    }
  }

  private fill(from: number, to: number, colour: number): void {
    const { y } = this.monitor;
    const place = y * PICTURE_WIDTH;
    const left = Math.max(from, 0);
    const right = Math.min(to, PICTURE_WIDTH);
    if (right <= left) return;
    this.lines.forget(y);
    this.painter.fill(place + left, place + right, colour);
  }
}
