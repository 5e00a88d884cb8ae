/**
 * Joins the CRTC, the Gate Array and the monitor. They lag behind the Z80, and catch up when something depends on them.
 *
 * The Z80 reaches a port or memory during the microsecond that ends at its clock. Once video has caught up, the CRTC
 * is in that same microsecond, and its character has not been drawn yet.
 */
import { type Crtc, HSYNC_ENDED, HSYNC_STARTED, VSYNC_STARTED } from '../chips/crtc/crtc.ts';
import { charactersToHsyncEnd, charactersToRestart, charactersToVsync } from '../chips/crtc/forecast.ts';
import {
  HORIZONTAL_DISPLAYED,
  HORIZONTAL_TOTAL,
  LAST_LINE_OF_ROW,
  START_HIGH,
  START_LOW,
  SYNC_WIDTHS,
} from '../chips/crtc/registers.ts';
import {
  hasPlainLines,
  nearsVsync,
  PLAIN_LINE_LENGTH,
  passPlainLine,
  passQuietLines,
  passRun,
  quietLines,
  runLength,
} from '../chips/crtc/shortcuts.ts';
import { type GateArray, MONITOR_SYNC_START, RESET_INTERRUPT } from '../chips/gate-array/gate-array.ts';
import { BLOCK_SIZE } from '../chips/gate-array/painter.ts';
import type { Z80 } from '../chips/z80/z80.ts';
import { Beam } from './beam.ts';
import type { Memory, ScreenObserver } from './memory.ts';
import { CHARACTER_DOTS, type Monitor } from './monitor.ts';

const BLOCK_WORDS = BLOCK_SIZE / 2;
/** How much later a sync changes when a late write is what changes it. */
const LATE_WRITE_DOTS = 4;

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
  private readonly beam: Beam;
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
    this.beam = new Beam(memory.ram, crtc, gateArray, monitor);
    memory.screen = this;
  }

  /** To be called once the clock or the chips' state has been set from outside. */
  resynchronise(): void {
    this.clock = this.restartsAt = this.cpu.clock;
  }

  /** To be called once the palette or the picture has been set from outside. */
  repaint(): void {
    this.beam.forgetPicture();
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
    this.runTo(this.cpu.clock);
  }

  /** To be called when the beam has flown back. */
  endFrame(): void {
    if (this.drawing) this.beam.endFrame();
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
    this.restartsAt = this.clock + charactersToRestart(crtc);
  }

  /** No VSYNC starts before the deadline, so a loop that waits for one needs no catching up. */
  readVsync(): boolean {
    if (this.crtc.vsync || this.cpu.clock >= this.cpu.deadline) this.catchUp();
    return this.crtc.vsync;
  }

  writeCrtc(byte: number, isLate: boolean): void {
    const { cpu, crtc } = this;
    if (!crtc.wouldChange(byte)) return;
    const time = cpu.clock + crtc.writeDelay(isLate);
    const movesStart = crtc.selected === START_HIGH || crtc.selected === START_LOW;
    if (!movesStart || time >= this.restartsAt) {
      this.runTo(time);
      this.restartsAt = movesStart ? this.clock + charactersToRestart(crtc) : 0;
    }
    crtc.write(byte);
    if (crtc.edges !== 0) this.passOnEdges(isLate && !crtc.variant.isInAsic ? LATE_WRITE_DOTS : 0);
    if (movesStart) this.observePages();
    else cpu.deadline = cpu.clock;
  }

  setColour(byte: number): void {
    const { gateArray } = this;
    const pen = gateArray.selectedPen;
    if (gateArray.palette[pen] === (byte & 31)) return;
    if (this.drawing) this.catchUp();
    gateArray.setColour(byte);
    this.beam.penChanged(pen);
    if (this.drawing) this.beam.showColour(pen);
  }

  /** The write that sets the mode and the ROM switches, and can reset the interrupt's counter. */
  configureGateArray(byte: number, isLate: boolean): void {
    const { cpu, gateArray } = this;
    if (gateArray.affectsVideo(byte)) {
      this.catchUp();
      cpu.deadline = cpu.clock;
    }
    gateArray.configure(byte);
    if (isLate && byte & RESET_INTERRUPT) {
      // The write is still there a microsecond later, so it also undoes an HSYNC that ends then.
      this.runTo(cpu.clock + 1);
      gateArray.configure(byte);
    }
    cpu.interruptRequested = gateArray.interrupt;
  }

  private runTo(time: number): void {
    const { crtc, gateArray, monitor } = this;
    while (this.clock < time) {
      if (time - this.clock >= PLAIN_LINE_LENGTH && crtc.hsync && this.atPlainLine) {
        this.passPlainLines(Math.min(time - this.clock, monitor.timeToFreeFlyback - 1) >> 6);
        if (this.clock === time) break;
      }
      const characters = Math.min(time - this.clock, runLength(crtc), monitor.timeToFreeFlyback);
      if (this.drawing) this.beam.drawRun(characters);
      else monitor.sweep(characters * CHARACTER_DOTS);
      monitor.pass(characters);
      if (crtc.hsync) gateArray.passHsync(characters);
      passRun(crtc, characters);
      this.clock += characters;
      if (crtc.edges !== 0) this.passOnEdges(0);
    }
    this.cpu.interruptRequested = gateArray.interrupt;
  }

  private observePages(): void {
    const { crtc } = this;
    const pages = pagesFrom(crtc.lineAddress) | pagesFrom(crtc.nextRowAddress) | pagesFrom(crtc.startAddress);
    this.memory.observeScreenPages(this.drawing ? pages : 0);
  }

  private get atPlainLine(): boolean {
    const { crtc, monitor } = this;
    const isLocked = this.gateArray.hsyncTime === 0 && !monitor.awaitsVsync && monitor.isLockedTo(crtc.hsyncWidth);
    return isLocked && hasPlainLines(crtc);
  }

  /** Goes from the start of one HSYNC to the next, up to `most` times. */
  private passPlainLines(most: number): void {
    const { crtc, gateArray, monitor, drawing } = this;
    let lines = 0;
    let quiet = 0;
    while (lines < most) {
      let count = 1;
      if (quiet > 0) {
        count = Math.min(quiet, most - lines, gateArray.linesToNextEvent);
        passQuietLines(crtc, count);
        gateArray.countLines(count - 1);
        quiet -= count;
      } else {
        if (nearsVsync(crtc)) break;
        passPlainLine(crtc);
        quiet = quietLines(crtc);
      }
      gateArray.mode = gateArray.configuration & 3;
      gateArray.endHsync();
      monitor.y += count;
      lines += count;
      if (drawing) this.beam.drawPlainLines(count);
    }
    monitor.frameTime += lines * PLAIN_LINE_LENGTH;
    this.clock += lines * PLAIN_LINE_LENGTH;
    if (drawing) this.beam.startHsync();
  }

  /** An HSYNC that ends just as VSYNC starts, as on overscan screens, comes first. */
  private passOnEdges(lateDots: number): void {
    const { crtc, gateArray, beam, drawing } = this;
    const { edges } = crtc;
    crtc.edges = 0;
    if (edges & HSYNC_ENDED) this.endHsync(lateDots);
    if (edges & HSYNC_STARTED) {
      gateArray.startHsync();
      beam.startHsync();
    }
    if (drawing && edges & (HSYNC_STARTED | VSYNC_STARTED)) beam.startBlanking(lateDots);
    if (edges & VSYNC_STARTED) {
      gateArray.startVsync();
      // An ASIC passes VSYNC on only while it lasts, and one line is over too soon.
      if (!crtc.variant.isInAsic || crtc.registers[SYNC_WIDTHS] >> 4 !== 1) this.monitor.startVsync();
    }
  }

  private endHsync(lateDots: number): void {
    const { cpu, gateArray, monitor } = this;
    const wasRequested = gateArray.interrupt;
    gateArray.endHsync();
    if (gateArray.interrupt && !wasRequested && !this.crtc.variant.isInAsic) cpu.interruptRoseAt = this.clock;
    cpu.interruptRequested = gateArray.interrupt;
    monitor.endHsync(gateArray.hsyncTime, lateDots);
    if (gateArray.startsMonitorVsync) monitor.receiveVsync();
    if (this.drawing) this.beam.endHsync(lateDots, gateArray.hsyncTime === MONITOR_SYNC_START);
  }
}
