// Type 0: Hitachi's HD6845S, and UMC's copy of it. Numbers in brackets are sections of the Compendium: see crtc.ts.
import { Crtc, ODD } from './crtc.ts';
import {
  HORIZONTAL_TOTAL,
  LAST_LINE_OF_ROW,
  START_HIGH,
  START_LOW,
  VERTICAL_ADJUST,
  VERTICAL_TOTAL,
  VSYNC_POSITION,
} from './registers.ts';

/**
 * It makes up its mind in the first three characters of a line (13.2.1), so shorter lines confuse it. It has no counter
 * for the adjustment: every last line starts one, in which `line` counts up to register 5 (11.2.2).
 */
export class HitachiCrtc extends Crtc {
  /** Column 2 has found that the frame ends with this line. */
  private frameEnding = false;
  /** The last line had one character, which is too short for the counters to move (13.2.4). */
  private stalled = false;
  /** The line in which a write starts VSYNC is not counted (16.4.1.1). */
  private vsyncStartedLate = false;

  override get scanline(): number {
    return this.doublesLines ? ((this.line << 1) | this.parityOfRow) & 31 : this.line;
  }

  override get examinesLine(): boolean {
    return this.adjusting || this.row === this.registers[VERTICAL_TOTAL];
  }

  override read(): number {
    return this.selected === START_HIGH || this.selected === START_LOW ? this.registers[this.selected] : super.read();
  }

  override examineLine(): void {
    if (this.column === 2) {
      const nextLine = this.onLastLine ? 0 : (this.line + 1) & 31;
      if (this.adjusting && nextLine === this.registers[VERTICAL_ADJUST]) this.frameEnding = true;
    } else if (this.column === 1 || !this.stalled) {
      this.onLastLine = this.endsLastRow;
      if (this.onLastLine) this.adjusting = true;
    }
  }

  protected override countLine(): void {
    if (this.column === 0) this.stall();
    else this.countWholeLine();
    this.stalled = this.column === 0;
    this.doublesLines = this.interlacesVideo;
    // Only column 2 allows the next line a VSYNC (13.2.2).
    if (this.column < 2 && this.row === this.registers[VSYNC_POSITION]) this.vsyncArmed = false;
  }

  protected override flagNames(): readonly string[] {
    return [...super.flagNames(), 'frameEnding', 'stalled', 'vsyncStartedLate'];
  }

  protected override afterWrite(register: number): void {
    if (register === VSYNC_POSITION) {
      // A write so early in the line uses up the row's VSYNC without starting it (16.4.1.1).
      if (this.column < 2 && this.row === this.registers[VSYNC_POSITION]) this.vsyncArmed = false;
      if (!this.vsyncWaitsForMidLine && this.startVsyncIfDue()) this.vsyncStartedLate = true;
    } else if (register === HORIZONTAL_TOTAL && this.column === 1 && this.replaced === 1) {
      // The line was already ending when it was made longer, so the row counts and the line does not (13.7.2).
      if (this.endsRow && this.mayEndRow) this.startRow(this.row + 1);
      this.onLastLine = false;
    } else {
      super.afterWrite(register);
    }
  }

  protected override get endsRow(): boolean {
    return this.isLastLineFor(this.registers[LAST_LINE_OF_ROW]);
  }

  /** An odd row of an odd frame may have begun a line early, so its VSYNC waits for a line (19.5.2). */
  protected override get vsyncIsDue(): boolean {
    return super.vsyncIsDue && !(this.interlacesVideo && this.line === 0 && this.frameParity & this.swapsParity);
  }

  /** Only the start of a row allows another VSYNC: a write does not (16.3). */
  protected override startRow(row: number): void {
    super.startRow(row);
    if (this.row !== this.registers[VSYNC_POSITION]) this.vsyncArmed = true;
  }

  protected override countVsyncLine(): void {
    if (this.stalled) return;
    if (!this.vsyncStartedLate) super.countVsyncLine();
    this.vsyncStartedLate = false;
  }

  /** Rows of an odd number of lines take turns to show the even and the odd ones (19.5.2). */
  private get swapsParity(): number {
    return this.row & this.registers[LAST_LINE_OF_ROW] & 1;
  }

  private get parityOfRow(): number {
    return this.frameParity ^ this.swapsParity;
  }

  private isLastLineFor(lastLine: number): boolean {
    if (!this.interlacesVideo && !this.doublesLines) return this.line === lastLine;
    return this.scanline === (this.interlacesVideo ? (lastLine + ((lastLine ^ this.parityOfRow) & 1)) & 31 : lastLine);
  }

  /** An adjustment leaves the last row once, and then counts no more rows. */
  private get mayEndRow(): boolean {
    return !this.adjusting || this.row === this.beforeWrite(VERTICAL_TOTAL);
  }

  private stall(): void {
    if (!this.stalled && this.endsRow && this.mayEndRow) this.startRow(this.row + 1);
  }

  private countWholeLine(): void {
    const { mayEndRow } = this;
    const restartsLines = mayEndRow && this.endsRow;
    // A write in the line's last character is too late to stop the row from counting (10.3.1.2).
    const countsRow =
      restartsLines || (this.written === LAST_LINE_OF_ROW && mayEndRow && this.isLastLineFor(this.replaced));
    const nextLine = restartsLines ? 0 : (this.line + 1) & 31;
    const isAdjusted = this.adjusting && nextLine === this.registers[VERTICAL_ADJUST];
    // A last line of two characters learns too late that it needs no adjustment, and one line follows (13.2.5).
    const isComplete = this.frameEnding || (isAdjusted && !(this.onLastLine && this.column < 2));
    this.frameEnding = isAdjusted && !isComplete;
    if (this.onInterlaceLine || (isComplete && !(this.interlaced && this.nextParity === ODD))) {
      this.frameEnding = false;
      this.nextRowAddress = this.startAddress;
      this.startFrame(this.nextParity);
      return;
    }
    this.onInterlaceLine = isComplete;
    this.line = nextLine;
    if (countsRow) this.startRow(this.row + 1);
  }
}
