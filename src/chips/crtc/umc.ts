// Type 1: UMC's UM6845R. Numbers in brackets are sections of the Compendium: see crtc.ts.
import { Crtc, EVEN } from './crtc.ts';
import {
  HORIZONTAL_TOTAL,
  INTERLACE_AND_SKEW,
  LAST_LINE_OF_ROW,
  SYNC_WIDTHS,
  VERTICAL_ADJUST,
  VERTICAL_DISPLAYED,
  VERTICAL_TOTAL,
} from './registers.ts';

const STATUS_VERTICAL_BLANKING = 0x20;
const UNUSED_REGISTER = 31;

/** It compares its counters only when a line ends, and takes the start address on every line of the first row. */
export class UmcCrtc extends Crtc {
  /** Each line starts from the start address (17.4.2). */
  private reloading = false;
  /** Until the frame ends, only lines of the right parity can end a row for the address (11.6). */
  private addressHeedsParity = false;
  /** The frame's last line was made longer in its last character (13.7.1.2). */
  private lastLineStretched = false;
  /** The display had ended when this line began (21.3.3). */
  private reportsBlanking = false;

  /** Register 6 at 0 gives border for as long as it stays so (18.2.3). */
  override get lineIsDisplayed(): boolean {
    return this.verticalDisplay && this.registers[VERTICAL_DISPLAYED] !== 0;
  }

  override get reloadsEachLine(): boolean {
    return this.reloading || this.lastLineStretched;
  }

  /** OUTI changes the length of a line before the last character has been compared with it (13.7.1.1). */
  override writeDelay(isLate: boolean): number {
    return !isLate && this.selected === HORIZONTAL_TOTAL ? -1 : 0;
  }

  override read(): number {
    return this.selected === UNUSED_REGISTER ? 0xff : super.read();
  }

  override readStatus(): number {
    return this.reportsBlanking ? STATUS_VERTICAL_BLANKING : 0;
  }

  override moveTo(row: number, line: number, column: number): void {
    super.moveTo(row, line, column);
    this.reloading = row === 0;
    this.reportsBlanking = !this.verticalDisplay;
  }

  protected override countLine(): void {
    const { registers } = this;
    const previousRow = this.row;
    const adjust = registers[VERTICAL_ADJUST];
    if (this.lastLineStretched && !this.endsLastRow) this.upsetAddress();
    this.lastLineStretched = false;
    if (this.latchesRowAddress) this.reloading = false;

    if (this.onInterlaceLine) {
      this.startFrame(this.frameParity ^ 1);
    } else if (this.adjusting) {
      this.countAdjustLine();
    } else if (adjust !== 0 && (this.endsLastRow || this.endedLastRowBeforeWrite)) {
      this.adjusting = true;
      this.adjustLine = 0;
      // The first row of an adjustment is treated like the frame's first row, if that was also its last (11.2.4).
      if (this.row === 0 && registers[VERTICAL_TOTAL] === 0) this.reloading = true;
      this.countWithinFrame();
    } else if (this.endsLastRow) {
      this.endFrame();
    } else {
      this.countWithinFrame();
    }

    if (this.row !== previousRow && this.row === registers[VERTICAL_DISPLAYED]) this.verticalDisplay = false;
    this.reportsBlanking = !this.verticalDisplay;
  }

  protected override flagNames(): readonly string[] {
    return [...super.flagNames(), 'reloading', 'addressHeedsParity', 'lastLineStretched', 'reportsBlanking'];
  }

  protected override afterWrite(register: number): void {
    const { registers, replaced } = this;
    if (register === VERTICAL_DISPLAYED) {
      if (this.row === registers[VERTICAL_DISPLAYED]) this.verticalDisplay = false;
    } else if (register === VERTICAL_ADJUST) {
      if (replaced === 0 && this.column === registers[HORIZONTAL_TOTAL]) this.upsetAddress();
    } else if (register === HORIZONTAL_TOTAL) {
      if (replaced === this.column && this.endsLastRow && registers[VERTICAL_ADJUST] === 0)
        this.lastLineStretched = true;
    } else if (register === SYNC_WIDTHS) {
      // A width of 0 stops HSYNC wherever it has got to (14.4.2).
      if (this.hsync && this.hsyncWidth === 0) this.endHsync();
    } else if (register === INTERLACE_AND_SKEW) {
      if (this.interlacesVideo !== ((replaced & 3) === 3)) this.switchInterlacedVideo();
    } else {
      super.afterWrite(register);
    }
  }

  protected override get endsRow(): boolean {
    return this.isLastLineFor(this.registers[LAST_LINE_OF_ROW]);
  }

  protected override get latchesRowAddress(): boolean {
    return this.endsRow && !(this.addressHeedsParity && !this.interlacesVideo && this.lineParity !== (this.line & 1));
  }

  protected override addressOfLine(): number {
    return this.reloading ? this.startAddress : this.nextRowAddress;
  }

  /** Only a change of row or of register 6 ends the display, and those are seen to where they happen (18.2.3). */
  protected override reachLastDisplayedRow(): void {}

  protected override startFrame(parity: number): void {
    super.startFrame(parity);
    this.lineParity = parity;
    this.line = this.interlacesVideo ? parity : 0;
    this.reloading = true;
    this.addressHeedsParity = false;
  }

  /** 1 if a row has an odd number of lines, so that interlace shows the even and the odd ones of each row in turn. */
  private get swapsParity(): number {
    return ~this.registers[LAST_LINE_OF_ROW] & 1;
  }

  private isLastLineFor(lastLine: number): boolean {
    return this.interlacesVideo ? ((this.line + (~lastLine & 1)) & 30) === (lastLine & 30) : this.line === lastLine;
  }

  /** A write in the line's last character is too late to put off the adjustment (11.2.4). */
  private get endedLastRowBeforeWrite(): boolean {
    return this.row === this.beforeWrite(VERTICAL_TOTAL) && this.isLastLineFor(this.beforeWrite(LAST_LINE_OF_ROW));
  }

  private countWithinFrame(): void {
    if (!this.endsRow) {
      this.line = (this.line + (this.interlacesVideo ? 2 : 1)) & 31;
      return;
    }
    this.lineParity ^= this.swapsParity;
    this.line = this.interlacesVideo ? this.lineParity : 0;
    this.startRow(this.row + 1);
    if (this.row === 0) this.reloading = true;
  }

  /** With register 5 at 0 an adjustment goes on until the rows have come round to register 4 (11.3.2). */
  private countAdjustLine(): void {
    const adjust = this.registers[VERTICAL_ADJUST];
    this.adjustLine = (this.adjustLine + 1) & 31;
    if (adjust === 0 ? this.endsLastRow : this.adjustLine === adjust) this.endFrame();
    else this.countWithinFrame();
  }

  private endFrame(): void {
    this.onInterlaceLine = this.interlaced && this.frameParity === EVEN;
    if (this.onInterlaceLine) this.countWithinFrame();
    else this.startFrame(this.frameParity ^ 1);
  }

  /** The fault that demos call "rupture for dummies" (11.6). */
  private upsetAddress(): void {
    this.reloading = this.addressHeedsParity = true;
  }

  /** The parities of the frame and of the line run into each other (19.5.3). */
  private switchInterlacedVideo(): void {
    const swapped = this.row & this.swapsParity;
    this.lineParity = (this.line & 1) ^ swapped;
    if (this.interlacesVideo) {
      if (this.frameParity === EVEN) this.lineParity = swapped;
      this.frameParity &= this.lineParity ^ swapped;
    } else {
      this.frameParity = this.lineParity;
    }
    this.line = (this.line & 30) | this.lineParity;
  }
}
