// The video of the models before the Plus, with the short cuts that make it fast.
import { charactersToRestart } from '../../chips/crtc/forecast.ts';
import {
  HORIZONTAL_DISPLAYED,
  HORIZONTAL_TOTAL,
  LAST_LINE_OF_ROW,
  START_HIGH,
  START_LOW,
} from '../../chips/crtc/registers.ts';
import {
  hasPlainLines,
  nearsVsync,
  PLAIN_LINE_LENGTH,
  passPlainLine,
  passQuietLines,
  quietLines,
  runLength,
} from '../../chips/crtc/shortcuts.ts';
import { MONITOR_SYNC_START } from '../../chips/gate-array/gate-array.ts';
import { BLOCK_SIZE } from '../../chips/gate-array/painter.ts';
import { Beam } from './beam.ts';
import { Video, type VideoParts } from './video.ts';

const BLOCK_WORDS = BLOCK_SIZE / 2;
const FLOATING_BUS = 0xff;

/** The bits of the 16 KB pages that a screen starting at this CRTC address can reach. */
const pagesFrom = (address: number): number => (1 << (address >> 12)) | (1 << (((address + BLOCK_WORDS) >> 12) & 3));

export class GateArrayVideo extends Video {
  private readonly beam: Beam;
  /** Until this time, the beam only moves on through memory. */
  private restartsAt = 0;

  constructor(parts: VideoParts) {
    super(parts);
    this.beam = new Beam(parts);
  }

  override resynchronise(): void {
    super.resynchronise();
    this.restartsAt = 0;
  }

  override repaint(): void {
    this.beam.forgetPicture();
  }

  override plan(): number {
    this.restartsAt = this.clock + charactersToRestart(this.crtc);
    return super.plan();
  }

  override endFrame(): void {
    if (this.drawing) this.beam.endFrame();
  }

  override acknowledgeInterrupt(): number {
    this.catchUp();
    this.gateArray.acknowledgeInterrupt();
    this.driveInterrupt();
    return FLOATING_BUS;
  }

  /** Catches up only if the beam may have passed this byte since it last did. */
  override beforeWrite(offset: number): void {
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

  /** A new start address needs no catching up, as long as the CRTC has not yet come to read it. */
  override writeCrtc(byte: number, isLate: boolean): void {
    const { crtc } = this;
    if (!crtc.wouldChange(byte)) return;
    if (crtc.selected !== START_HIGH && crtc.selected !== START_LOW) {
      this.restartsAt = 0;
      super.writeCrtc(byte, isLate);
      return;
    }
    const time = this.cpu.clock + crtc.writeDelay(isLate);
    if (time >= this.restartsAt) {
      this.runTo(time);
      this.restartsAt = this.clock + charactersToRestart(crtc);
    }
    crtc.write(byte);
    this.observePages();
  }

  override setColour(byte: number): void {
    const { gateArray } = this;
    const pen = gateArray.selectedPen;
    if (gateArray.palette[pen] === (byte & 31)) return;
    if (this.drawing) this.catchUp();
    gateArray.setColour(byte);
    this.beam.penChanged(pen);
    if (this.drawing) this.beam.showColour(pen);
  }

  protected override runTo(time: number): void {
    const { crtc, monitor } = this;
    while (this.clock < time) {
      if (time - this.clock >= PLAIN_LINE_LENGTH && crtc.hsync && this.atPlainLine) {
        this.passPlainLines(Math.min(time - this.clock, monitor.timeToFreeFlyback - 1) >> 6);
        if (this.clock === time) break;
      }
      this.passCharacters(Math.min(time - this.clock, runLength(crtc)));
    }
    this.driveInterrupt();
  }

  protected override drawRun(characters: number): void {
    this.beam.drawRun(characters);
  }

  protected override watchedPages(): number {
    const { crtc } = this;
    return pagesFrom(crtc.lineAddress) | pagesFrom(crtc.nextRowAddress) | pagesFrom(crtc.startAddress);
  }

  protected override startHsync(lateDots: number): void {
    super.startHsync(lateDots);
    this.beam.startHsync();
    if (this.drawing) this.beam.startBlanking(lateDots);
  }

  protected override endHsync(lateDots: number): void {
    super.endHsync(lateDots);
    if (this.drawing) this.beam.endHsync(lateDots, this.gateArray.hsyncTime === MONITOR_SYNC_START);
  }

  protected override startVsync(lateDots: number): void {
    if (this.drawing) this.beam.startBlanking(lateDots);
    super.startVsync(lateDots);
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
}
