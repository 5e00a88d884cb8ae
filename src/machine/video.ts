// Joins the CRTC, the Gate Array and the monitor. They lag behind the Z80, and catch up when something depends on them.
import { type Crtc, HSYNC_ENDED, PLAIN_LINE_LENGTH, VSYNC_STARTED } from '../chips/crtc/crtc.ts';
import { charactersToHsyncEnd, charactersToRestart, charactersToVsync } from '../chips/crtc/forecast.ts';
import {
  HORIZONTAL_DISPLAYED,
  HORIZONTAL_TOTAL,
  LAST_LINE_OF_ROW,
  START_HIGH,
  START_LOW,
} from '../chips/crtc/registers.ts';
import { HARDWARE_BLACK } from '../chips/gate-array/colours.ts';
import { BORDER_PEN, type GateArray } from '../chips/gate-array/gate-array.ts';
import { BLOCK_SIZE, Painter } from '../chips/gate-array/painter.ts';
import type { Z80 } from '../chips/z80/z80.ts';
import { LineCache } from './line-cache.ts';
import type { Memory, ScreenObserver } from './memory.ts';
import { FLYBACK_X, type Monitor, PICTURE_HEIGHT, VISIBLE_BYTES } from './monitor.ts';

const BLOCK_WORDS = BLOCK_SIZE / 2;

/** The bits of the 16 KB pages that a screen starting at this CRTC address can reach. */
const pagesFrom = (address: number): number => (1 << (address >> 12)) | (1 << (((address + BLOCK_WORDS) >> 12) & 3));

export class Video implements ScreenObserver {
  /** Whether to paint the monitor's picture. Timing is the same either way. */
  drawing = false;

  private readonly cpu: Z80;
  private readonly memory: Memory;
  private readonly crtc: Crtc;
  private readonly gateArray: GateArray;
  private readonly monitor: Monitor;
  private readonly painter: Painter;
  private readonly lines: LineCache;
  /** The value of the Z80's clock that video has reached. */
  private clock = 0;
  /** Until this time, the beam only moves on through memory. */
  private restartsAt = 0;

  constructor(cpu: Z80, memory: Memory, crtc: Crtc, gateArray: GateArray, monitor: Monitor) {
    this.cpu = cpu;
    this.memory = memory;
    this.crtc = crtc;
    this.gateArray = gateArray;
    this.monitor = monitor;
    this.painter = new Painter(memory.ram, gateArray.palette, monitor.pixels);
    this.lines = new LineCache(this.painter, memory.ram, gateArray.palette);
    memory.screen = this;
  }

  /** To be called once the clock or the chips' state has been set from outside. */
  resynchronise(): void {
    this.clock = this.restartsAt = this.cpu.clock;
  }

  /** To be called once the palette or the picture has been set from outside. */
  repaint(): void {
    this.painter.paletteChanged();
    this.lines.forgetAll();
  }

  /** The earliest clock value at which an interrupt, a VSYNC or the end of the frame can come. */
  plan(): number {
    const { crtc, clock } = this;
    this.observePages();
    this.restartsAt = clock + charactersToRestart(crtc);
    const toInterrupt = charactersToHsyncEnd(crtc, this.gateArray.linesToInterrupt);
    return clock + Math.min(toInterrupt, charactersToVsync(crtc), this.monitor.timeToFreeFlyback);
  }

  catchUp(): void {
    const { crtc } = this;
    let behind = this.cpu.clock - this.clock;
    if (behind <= 0) return;
    this.clock += behind;
    while (behind > 0) {
      if (behind >= PLAIN_LINE_LENGTH && crtc.atPlainLine && this.monitor.isLockedTo(crtc.hsyncWidth)) {
        const lines = Math.min(behind, this.monitor.timeToFreeFlyback - 1) >> 6;
        behind -= this.passPlainLines(lines) * PLAIN_LINE_LENGTH;
        if (behind === 0) break;
      }
      const characters = Math.min(behind, crtc.charactersToNextEvent());
      behind -= characters;
      this.sweep(characters * 2);
      const signals = crtc.advance(characters);
      if (signals !== 0) this.passOn(signals);
    }
    this.cpu.interruptRequested = this.gateArray.interrupt;
  }

  /** To be called when the beam has flown back. The lines that a short frame did not reach are black. */
  endFrame(): void {
    if (!this.drawing) return;
    for (let y = Math.max(0, this.monitor.linesSwept); y < PICTURE_HEIGHT; y++) this.lines.fill(y, HARDWARE_BLACK);
  }

  /** Catches up only if the beam may have passed this byte since it last did. */
  beforeWrite(offset: number): void {
    const { crtc } = this;
    const now = this.cpu.clock;
    if (now < this.restartsAt) {
      const registers = crtc.registers;
      const rowTime = (registers[HORIZONTAL_TOTAL] + 1) * (registers[LAST_LINE_OF_ROW] + 1);
      const rowWords = registers[HORIZONTAL_DISPLAYED];
      const wordsAhead = ((offset >> 1) - crtc.lineAddress) & (BLOCK_WORDS - 1);
      const beyondNextRow = wordsAhead - 2 * Math.max(rowWords, 64);
      if (beyondNextRow * rowTime > (now - this.clock) * rowWords) return;
    }
    this.catchUp();
    this.restartsAt = now + charactersToRestart(crtc);
  }

  /** No VSYNC starts before the deadline, so a loop that waits for one needs no catching up. */
  readVsync(): boolean {
    if (this.crtc.vsync || this.cpu.clock >= this.cpu.deadline) this.catchUp();
    return this.crtc.vsync;
  }

  writeCrtc(byte: number): void {
    const { cpu, crtc } = this;
    if (!crtc.wouldChange(byte)) return;
    const movesStart = crtc.selected === START_HIGH || crtc.selected === START_LOW;
    if (!movesStart || cpu.clock >= this.restartsAt) {
      this.catchUp();
      this.restartsAt = cpu.clock + charactersToRestart(crtc);
    }
    this.passOn(crtc.write(byte));
    if (movesStart) this.observePages();
    else cpu.deadline = this.restartsAt = cpu.clock;
  }

  setColour(byte: number): void {
    const { gateArray } = this;
    if (gateArray.palette[gateArray.selectedPen] === (byte & 31)) return;
    if (this.drawing) this.catchUp();
    gateArray.setColour(byte);
    if (gateArray.selectedPen !== BORDER_PEN) this.painter.penChanged(gateArray.selectedPen);
  }

  private observePages(): void {
    const { crtc } = this;
    const pages = pagesFrom(crtc.lineAddress) | pagesFrom(crtc.nextRowAddress) | pagesFrom(crtc.startAddress);
    this.memory.observeScreenPages(this.drawing ? pages : 0);
  }

  /** Goes from the start of one HSYNC to the next, up to `most` times. Returns how many lines that was. */
  private passPlainLines(most: number): number {
    const { crtc, gateArray, monitor } = this;
    const width = crtc.hsyncWidth;
    const left = monitor.x - crtc.column * 2;
    for (let line = 0; line < most; line++) {
      if (!this.drawing) line += this.skipQuietLines(most - line - 1);
      gateArray.endHsync(width);
      monitor.y++;
      if (crtc.passPlainLine() !== 0) {
        monitor.pass(PLAIN_LINE_LENGTH - crtc.column);
        this.passOn(VSYNC_STARTED);
        monitor.pass(crtc.column);
        this.drawPlainLine(left);
        return line + 1;
      }
      monitor.frameTime += PLAIN_LINE_LENGTH;
      if (this.drawing) this.drawPlainLine(left);
    }
    return most;
  }

  /** Passes at once up to `most` undrawn lines in which only counters move. Returns how many. */
  private skipQuietLines(most: number): number {
    const { crtc, gateArray, monitor } = this;
    const lines = gateArray.blanking ? 0 : Math.min(most, crtc.quietLines, gateArray.linesToInterrupt - 1);
    if (lines === 0) return 0;
    crtc.passQuietLines(lines);
    gateArray.lineCount += lines;
    monitor.y += lines;
    monitor.frameTime += lines * PLAIN_LINE_LENGTH;
    return lines;
  }

  /** The display starts at `left`, which may be out of sight. */
  private drawPlainLine(left: number): void {
    const { crtc, gateArray, lines } = this;
    const y = this.monitor.y;
    if (!this.drawing || y < 0 || y >= PICTURE_HEIGHT) return;
    const start = Math.max(left, 0);
    const end = Math.min(left + crtc.registers[HORIZONTAL_DISPLAYED] * 2, VISIBLE_BYTES);
    if (gateArray.blanking) lines.fill(y, HARDWARE_BLACK);
    else if (!crtc.lineIsDisplayed || end <= start) lines.fill(y, gateArray.palette[BORDER_PEN]);
    else lines.paint(y, start, end, crtc.lineAddress * 2 + start - left, crtc.line, gateArray.mode);
  }

  /** An HSYNC that ends just as VSYNC starts, as on overscan screens, comes first. */
  private passOn(signals: number): void {
    if (signals & HSYNC_ENDED) {
      this.gateArray.endHsync(this.crtc.hsyncCount);
      this.monitor.endHsync(this.crtc.hsyncCount);
    }
    if (signals & VSYNC_STARTED) {
      this.gateArray.startVsync();
      this.monitor.startVsync();
    }
  }

  private sweep(bytes: number): void {
    const { monitor } = this;
    for (let done = 0; done < bytes; ) {
      const run = Math.min(bytes - done, FLYBACK_X - monitor.x);
      if (this.drawing && monitor.y >= 0 && monitor.y < PICTURE_HEIGHT) this.draw(done, run);
      monitor.sweep(run);
      done += run;
    }
    monitor.pass(bytes >> 1);
  }

  /** Draws from the beam on. It is `skipped` bytes past the CRTC's column. */
  private draw(skipped: number, bytes: number): void {
    const { crtc, gateArray, monitor, painter } = this;
    const left = Math.max(monitor.x, 0);
    const count = Math.min(monitor.x + bytes, VISIBLE_BYTES) - left;
    if (count <= 0) return;
    const place = monitor.y * VISIBLE_BYTES + left;
    this.lines.forget(monitor.y);
    if (crtc.hsync || gateArray.blanking) {
      painter.fill(place, count, HARDWARE_BLACK);
    } else if (!crtc.displayEnabled) {
      painter.fill(place, count, gateArray.palette[BORDER_PEN]);
    } else {
      const position = (crtc.lineAddress + crtc.column) * 2 + skipped + left - monitor.x;
      painter.paint(place, count, position, crtc.line, gateArray.mode);
    }
  }
}
