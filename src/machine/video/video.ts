/**
 * Joins the CRTC, the Gate Array and the monitor. They lag behind the Z80, and catch up when something depends on them.
 *
 * The Z80 reaches a port or memory during the microsecond that ends at its clock. Once video has caught up, the CRTC
 * is in that same microsecond, and its character has not been drawn yet.
 */
import type { Arena } from '../../chips/arena.ts';
import { type Crtc, HSYNC_ENDED, HSYNC_STARTED, VSYNC_STARTED } from '../../chips/crtc/crtc.ts';
import { charactersToHsyncEnd, charactersToVsync } from '../../chips/crtc/forecast.ts';
import { SYNC_WIDTHS } from '../../chips/crtc/registers.ts';
import { passRun } from '../../chips/crtc/shortcuts.ts';
import { type GateArray, RESET_INTERRUPT } from '../../chips/gate-array/gate-array.ts';
import type { Z80 } from '../../chips/z80/z80.ts';
import type { Memory, ScreenObserver } from '../memory.ts';
import { CHARACTER_DOTS, type Monitor } from '../monitor.ts';

/** How much later a sync changes when a late write is what changes it. */
const LATE_WRITE_DOTS = 4;

export interface VideoParts {
  readonly cpu: Z80;
  readonly memory: Memory;
  readonly crtc: Crtc;
  readonly gateArray: GateArray;
  readonly monitor: Monitor;
  readonly arena: Arena;
}

/** The timing that all models share. Each kind of video chip adds its picture. */
export abstract class Video implements ScreenObserver {
  /** Whether to paint the monitor's picture. Timing is the same either way. */
  drawing = false;

  protected readonly cpu: Z80;
  protected readonly memory: Memory;
  protected readonly crtc: Crtc;
  protected readonly gateArray: GateArray;
  protected readonly monitor: Monitor;
  /** The value of the Z80's clock that video has reached. */
  protected clock = 0;

  constructor({ cpu, memory, crtc, gateArray, monitor }: VideoParts) {
    this.cpu = cpu;
    this.memory = memory;
    this.crtc = crtc;
    this.gateArray = gateArray;
    this.monitor = monitor;
    memory.screen = this;
  }

  /** To be called once the chips' registers or the picture have been set from outside. */
  abstract repaint(): void;
  /** To be called when the beam has flown back. */
  abstract endFrame(): void;
  /** The Z80 is taking the interrupt. Returns the byte on the data bus. */
  abstract acknowledgeInterrupt(): number;
  abstract beforeWrite(offset: number): void;
  /** The write to the Gate Array's port that colours the selected pen. */
  abstract setColour(byte: number): void;

  /** To be called once the clock or the chips' state has been set from outside. */
  resynchronise(): void {
    this.clock = this.cpu.clock;
  }

  /** The earliest clock value at which an interrupt, a VSYNC or the end of the frame can come. */
  plan(): number {
    const { crtc } = this;
    this.observePages();
    const toInterrupt = charactersToHsyncEnd(crtc, this.gateArray.linesToInterrupt);
    return this.clock + Math.min(toInterrupt, charactersToVsync(crtc), this.monitor.timeToFreeFlyback);
  }

  catchUp(): void {
    this.runTo(this.cpu.clock);
  }

  /** No VSYNC starts before the deadline, so a loop that waits for one needs no catching up. */
  readVsync(): boolean {
    if (this.crtc.vsync || this.cpu.clock >= this.cpu.deadline) this.catchUp();
    return this.crtc.vsync;
  }

  writeCrtc(byte: number, isLate: boolean): void {
    const { cpu, crtc } = this;
    this.runTo(cpu.clock + crtc.writeDelay(isLate));
    crtc.write(byte);
    if (crtc.edges !== 0) this.passOnEdges(isLate && !crtc.variant.isInAsic ? LATE_WRITE_DOTS : 0);
    this.driveInterrupt();
    cpu.deadline = cpu.clock;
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
    this.driveInterrupt();
  }

  protected abstract runTo(time: number): void;
  /** Draws that many characters from the CRTC's column on, which all look alike, and moves the beam past them. */
  protected abstract drawRun(characters: number): void;
  /** The bits of the 16 KB pages that may be shown before the next deadline. */
  protected abstract watchedPages(): number;

  protected observePages(): void {
    this.memory.observeScreenPages(this.drawing ? this.watchedPages() : 0);
  }

  protected driveInterrupt(): void {
    this.cpu.interruptRequested = this.gateArray.interrupt;
  }

  /** Moves on by up to `most` characters, which must be no more than the CRTC's `runLength`. */
  protected passCharacters(most: number): void {
    const { crtc, monitor } = this;
    const characters = Math.min(most, monitor.timeToFreeFlyback);
    if (this.drawing) this.drawRun(characters);
    else monitor.sweep(characters * CHARACTER_DOTS);
    monitor.pass(characters);
    if (crtc.hsync) this.gateArray.passHsync(characters);
    passRun(crtc, characters);
    this.clock += characters;
    if (crtc.edges !== 0) this.passOnEdges(0);
  }

  protected startHsync(_lateDots: number): void {
    this.gateArray.startHsync();
  }

  protected endHsync(lateDots: number): void {
    const { cpu, gateArray, monitor } = this;
    const wasRequested = gateArray.interrupt;
    gateArray.endHsync();
    if (gateArray.interrupt && !wasRequested && !this.crtc.variant.isInAsic) cpu.interruptRoseAt = this.clock;
    monitor.endHsync(gateArray.hsyncTime, lateDots);
    if (gateArray.startsMonitorVsync) monitor.receiveVsync();
  }

  protected startVsync(_lateDots: number): void {
    const { crtc } = this;
    this.gateArray.startVsync();
    // An ASIC passes VSYNC on only while it lasts, and one line is over too soon.
    if (!crtc.variant.isInAsic || crtc.registers[SYNC_WIDTHS] >> 4 !== 1) this.monitor.startVsync();
  }

  /** An HSYNC that ends just as VSYNC starts, as on overscan screens, comes first. */
  private passOnEdges(lateDots: number): void {
    const { edges } = this.crtc;
    this.crtc.edges = 0;
    if (edges & HSYNC_ENDED) this.endHsync(lateDots);
    if (edges & HSYNC_STARTED) this.startHsync(lateDots);
    if (edges & VSYNC_STARTED) this.startVsync(lateDots);
  }
}
