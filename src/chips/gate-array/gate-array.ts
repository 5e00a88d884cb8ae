/**
 * Amstrad's Gate Array: the palette, the screen mode, the ROM switches and the 300 Hz interrupt.
 * Its pixels are in painter.ts. RAM banking is another chip's job, although it shares the port.
 *
 * Sources: Amstrad's firmware manual (SOFT 968, appendix XII), the Grimware notes, and chapters 9, 16 and 27 of the
 * "Amstrad CPC CRTC Compendium" by Longshot (CC BY-NC-ND). It is a 40010: the older 40007 and 40008 differ by a dot.
 */
import type { Arena } from '../arena.ts';
import { restoreFields, saveFields } from '../fields.ts';
import { HARDWARE_BLACK } from './colours.ts';

export const BORDER_PEN = 16;
export const LOWER_ROM_OFF = 0x04;
export const UPPER_ROM_OFF = 0x08;
export const RESET_INTERRUPT = 0x10;

const LINES_PER_INTERRUPT = 52;
const SYNCHRONISING_LINE = 2;
const BLANKED_LINES = 26;
/** The monitor's own sync runs between these two times from the start of HSYNC, and the mode changes meanwhile. */
export const [MONITOR_SYNC_START, MONITOR_SYNC_END] = [2, 6];
export const LONGEST_HSYNC_TIME = 127;

// biome-ignore format: one list
const SAVED = [
  'palette', 'selectedPen', 'configuration', 'mode', 'hsyncTime', 'lineCount', 'linesSinceVsync', 'interrupt',
] as const;

export type GateArrayState = Pick<GateArray, (typeof SAVED)[number]>;

export class GateArray {
  /** The hardware colour of each pen, then of the border. */
  readonly palette: Uint8Array;
  selectedPen = 0;
  /** The mode asked for, and the two ROM switches. */
  configuration = 0;
  /** The mode in use, which follows the one asked for at HSYNC. */
  mode = 0;
  /** Microseconds since HSYNC began, less any whole lines; once it has ended, its width. */
  hsyncTime = 0;
  lineCount = 0;
  /** Stops counting when blanking ends. */
  linesSinceVsync = BLANKED_LINES;
  /** The INT pin. */
  interrupt = false;
  /** Whether the count of lines raises the interrupt. A Plus can raise it on a chosen line instead. */
  counterInterrupts = true;

  constructor(arena: Arena) {
    this.palette = arena.allocate(Uint8Array, BORDER_PEN + 1).fill(HARDWARE_BLACK);
  }

  get blanking(): boolean {
    return this.linesSinceVsync < BLANKED_LINES;
  }

  /** Whether the last HSYNC was the one after which the monitor is given its VSYNC. */
  get startsMonitorVsync(): boolean {
    return this.linesSinceVsync === SYNCHRONISING_LINE;
  }

  /** HSYNCs before the interrupt can next be raised, unless a VSYNC starts. */
  get linesToInterrupt(): number {
    const lines = LINES_PER_INTERRUPT - this.lineCount;
    const toSynchronising = SYNCHRONISING_LINE - this.linesSinceVsync;
    return Math.max(1, toSynchronising > 0 ? Math.min(lines, toSynchronising) : lines);
  }

  /** How many HSYNCs can be taken together: all but the last only move the counters, and all leave blanking the same. */
  get linesToNextEvent(): number {
    const lines = this.linesToInterrupt;
    return this.blanking ? Math.max(1, Math.min(lines, BLANKED_LINES - 1 - this.linesSinceVsync)) : lines;
  }

  reset(): void {
    this.configure(RESET_INTERRUPT);
  }

  selectPen(byte: number): void {
    this.selectedPen = byte & BORDER_PEN || byte & 15;
  }

  setColour(byte: number): void {
    this.palette[this.selectedPen] = byte & 31;
  }

  /** Whether this configuration byte changes more than the ROM switches. */
  affectsVideo(byte: number): boolean {
    return ((byte ^ this.configuration) & 3) !== 0 || (byte & RESET_INTERRUPT) !== 0;
  }

  configure(byte: number): void {
    this.configuration = byte & 15;
    if (byte & RESET_INTERRUPT) {
      this.lineCount = 0;
      this.interrupt = false;
    }
  }

  startHsync(): void {
    this.hsyncTime = 0;
  }

  /** HSYNC has gone on for up to 16 more microseconds. */
  passHsync(microseconds: number): void {
    const time = this.hsyncTime + microseconds;
    if (time >= MONITOR_SYNC_START && this.hsyncTime < MONITOR_SYNC_END) this.mode = this.configuration & 3;
    this.hsyncTime = time > LONGEST_HSYNC_TIME ? time - 64 : time;
  }

  endHsync(): void {
    if (++this.lineCount >= LINES_PER_INTERRUPT) {
      this.lineCount = 0;
      this.interrupt ||= this.counterInterrupts;
    }
    if (this.blanking && ++this.linesSinceVsync === SYNCHRONISING_LINE) {
      if (this.lineCount >= 32) this.interrupt ||= this.counterInterrupts;
      this.lineCount = 0;
    }
  }

  /** As that many calls of `endHsync`, fewer than `linesToNextEvent`. */
  countLines(lines: number): void {
    this.lineCount += lines;
    if (this.blanking) this.linesSinceVsync += lines;
  }

  startVsync(): void {
    this.linesSinceVsync = 0;
  }

  raiseInterrupt(): void {
    this.interrupt = true;
  }

  /** A late interrupt clears bit 5 of the count, so that the next is at least 20 lines away. */
  acknowledgeInterrupt(): void {
    this.interrupt = false;
    this.lineCount &= 31;
  }

  save(): GateArrayState {
    return saveFields(this, SAVED);
  }

  restore(state: GateArrayState): void {
    restoreFields(this as GateArray, SAVED, state);
  }
}
