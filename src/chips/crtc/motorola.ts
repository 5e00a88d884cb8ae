// Type 2: Motorola's MC6845. Numbers in brackets are sections of the Compendium: see crtc.ts.
import { Crtc, ODD } from './crtc.ts';
import {
  HORIZONTAL_DISPLAYED,
  INTERLACE_AND_SKEW,
  LAST_LINE_OF_ROW,
  VERTICAL_ADJUST,
  VERTICAL_TOTAL,
} from './registers.ts';

/**
 * Once it has found a line to be the last, nothing changes its mind, and HSYNC takes part in the finding (12.4.1).
 * It takes the start address where the last line's display ends (17.4.3).
 */
export class MotorolaCrtc extends Crtc {
  /** A write to register 4 or 9 can make this line the last. */
  private mayBecomeLast = true;
  /** The counters were those of a last line when HSYNC last ended. */
  private followsLastLine = false;

  /** Interlaced video shows two rows of memory in each row that is counted (19.8.3). */
  override get scanline(): number {
    return this.interlacesVideo ? ((this.lineOfHalfRow << 1) | this.frameParity) & 31 : this.line;
  }

  override get examinesLine(): boolean {
    return this.column === 0;
  }

  override examineLine(): void {
    if (this.column !== 0) return;
    const isLast = this.row === this.registers[VERTICAL_TOTAL] && this.line === this.beforeWrite(LAST_LINE_OF_ROW);
    this.onLastLine = isLast && !this.followsLastLine && !this.hsync;
    this.mayBecomeLast = this.row !== 0 || this.line !== 0;
  }

  override examineHsyncEnd(): void {
    this.followsLastLine = this.endsLastRow;
    if (!this.followsLastLine) this.mayBecomeLast = true;
  }

  override endDisplay(): void {
    super.endDisplay();
    if (this.column !== 0 && (this.isComplete || this.onInterlaceLine)) this.nextRowAddress = this.startAddress;
  }

  protected override countLine(): void {
    const { isComplete } = this;
    const addsLine = this.interlaced && this.nextParity === ODD;
    // The line that interlace adds ends the frame only if interlace is still on (19.6.3).
    if (this.onInterlaceLine ? this.interlaced : isComplete && !addsLine) {
      // With no display, only the zeros of the start address get through (17.4.3).
      if (this.registers[HORIZONTAL_DISPLAYED] === 0) this.nextRowAddress &= this.startAddress;
      this.startFrame(this.nextParity);
      return;
    }
    if (this.adjusting) this.adjustLine = (this.adjustLine + 1) & 31;
    else if (this.onLastLine) this.adjustLine = 0;
    this.adjusting = (this.adjusting || this.onLastLine) && !isComplete;
    this.onInterlaceLine = isComplete;
    this.onLastLine = false;
    const { endsRow } = this;
    this.line = endsRow ? 0 : (this.line + 1) & 31;
    if (endsRow) this.startRow(this.row + 1);
  }

  protected override flagNames(): readonly string[] {
    return [...super.flagNames(), 'mayBecomeLast', 'followsLastLine'];
  }

  protected override afterWrite(register: number): void {
    if (register === VERTICAL_TOTAL || register === LAST_LINE_OF_ROW) {
      if (this.mayBecomeLast && !this.hsync && this.endsLastRow) this.onLastLine = true;
    } else if (register === INTERLACE_AND_SKEW) {
      // Interlace that starts in the first line of an odd frame takes it for the line that it adds (19.6.3).
      const starts = this.interlaced && (this.replaced & 1) === 0;
      if (starts && this.row === 0 && this.line === 0 && this.frameParity === ODD) this.onInterlaceLine = true;
    } else {
      super.afterWrite(register);
    }
  }

  /** A write is in time to bring the end of the display to this column, but not to take it away (17.4.3). */
  protected override get atDisplayEnd(): boolean {
    return super.atDisplayEnd || this.column === this.beforeWrite(HORIZONTAL_DISPLAYED);
  }

  protected override get latchesRowAddress(): boolean {
    return this.interlacesVideo ? this.lineOfHalfRow === this.registers[LAST_LINE_OF_ROW] >> 1 : this.endsRow;
  }

  /** Whether the rows and the adjustment end with this line. */
  private get isComplete(): boolean {
    const adjust = this.registers[VERTICAL_ADJUST];
    return this.adjusting ? ((this.adjustLine + 1) & 31) === adjust : this.onLastLine && adjust === 0;
  }

  private get lineOfHalfRow(): number {
    const half = this.registers[LAST_LINE_OF_ROW] >> 1;
    return this.line > half ? this.line - half - 1 : this.line;
  }
}
