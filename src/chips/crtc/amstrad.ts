// Types 3 and 4: the CRTC inside Amstrad's ASICs. Numbers in brackets are sections of the Compendium: see crtc.ts.
import { Crtc, EVEN } from './crtc.ts';
import {
  HORIZONTAL_DISPLAYED,
  HORIZONTAL_TOTAL,
  HSYNC_POSITION,
  INTERLACE_AND_SKEW,
  LAST_LINE_OF_ROW,
  SYNC_WIDTHS,
  VERTICAL_ADJUST,
  VERTICAL_DISPLAYED,
  VERTICAL_TOTAL,
  VSYNC_POSITION,
} from './registers.ts';

/** Only the low three bits of a register's number count for reading (21.2.3). */
const FIRST_READABLE = 8;
const [FIRST_STATUS, SECOND_STATUS] = [10, 11];

const bitsOf = (...bits: boolean[]): number => bits.reduce((byte, bit, place) => byte | (Number(bit) << place), 0);

/**
 * Its line counter cannot overshoot (10.3.4), the adjustment is part of the last row (11.2.6), and registers 6 and 7
 * are compared only when a line starts (16.4.4, 18.2.4).
 */
export class AmstradCrtc extends Crtc {
  // A Plus sets these from its own registers.
  /** The line after which the picture goes on from `splitAddress`, or 0. */
  splitLine = 0;
  splitAddress = 0;
  /** How many lines ahead of the counter the picture is. */
  scrollUp = 0;

  /** The VSYNC of this row has been put off by a line (19.5.5). */
  private vsyncPutOff = false;

  override get scanline(): number {
    return (this.line & 0x18) | ((this.line + this.scrollUp) & 7);
  }

  override endDisplay(): void {
    super.endDisplay();
    if (this.isOnSplitLine) this.nextRowAddress = this.splitAddress;
  }

  /** A split in a frame's last line waits while the next frame's first line is shown from the start address. */
  override startLine(): void {
    const { isOnSplitLine, frames } = this;
    super.startLine();
    if (isOnSplitLine && this.frames !== frames) this.nextRowAddress = this.splitAddress;
  }

  override get vsyncMayFollow(): boolean {
    return this.vsyncArmed || this.vsyncPutOff;
  }

  override writeDelay(isLate: boolean): number {
    return isLate ? 1 : 0;
  }

  override read(): number {
    const register = FIRST_READABLE | (this.selected & 7);
    if (register === FIRST_STATUS) return this.firstStatus();
    if (register === SECOND_STATUS) return this.secondStatus();
    return register > SECOND_STATUS ? this.registers[register] : 0;
  }

  override readStatus(): number {
    return this.read();
  }

  protected override countLine(): void {
    const { registers, endsRow } = this;
    const adjust = registers[VERTICAL_ADJUST];
    const isComplete = this.adjusting ? this.line + 1 >= adjust : this.endsLastRow && adjust === 0;
    const startsRow = endsRow || isComplete || this.onInterlaceLine;
    if (this.onInterlaceLine || (isComplete && !(this.interlaced && this.frameParity === EVEN))) {
      this.nextRowAddress = this.startAddress;
      this.startFrame(this.frameParity ^ 1);
      this.lineParity = this.frameParity;
      if (this.interlacesVideo) this.line = this.lineParity;
    } else if (isComplete || this.endsLastRow) {
      this.adjusting = true;
      this.onInterlaceLine = isComplete;
      this.line = 0;
    } else if (endsRow) {
      this.lineParity ^= registers[LAST_LINE_OF_ROW] & 1;
      this.line = this.interlacesVideo ? this.lineParity : 0;
      this.startRow(this.row + 1);
    } else {
      this.line = (this.interlacesVideo && !this.adjusting ? (this.line + 2) | this.lineParity : this.line + 1) & 31;
    }

    const atVsync = startsRow && this.row === registers[VSYNC_POSITION];
    const putsOff = this.interlacesVideo && (this.frameParity & this.row & registers[LAST_LINE_OF_ROW]) !== 0;
    this.vsyncArmed = this.vsyncPutOff || (atVsync && !putsOff);
    this.vsyncPutOff = atVsync && putsOff;
  }

  protected override flagNames(): readonly string[] {
    return [...super.flagNames(), 'vsyncPutOff'];
  }

  protected override afterWrite(register: number): void {
    if (register === INTERLACE_AND_SKEW && this.interlaced) this.lineParity = this.line & 1;
  }

  /** A write in the character itself is too late (17.5.2). */
  protected override get atDisplayEnd(): boolean {
    return this.column === this.beforeWrite(HORIZONTAL_DISPLAYED);
  }

  protected override get endsRow(): boolean {
    return !this.adjusting && this.line >= this.registers[LAST_LINE_OF_ROW];
  }

  protected override get latchesRowAddress(): boolean {
    return this.scrollUp === 0 ? this.endsRow : this.scanline >= this.registers[LAST_LINE_OF_ROW];
  }

  /** A VSYNC in the first row goes by the parity of the frame before (19.7.3). */
  protected override get vsyncWaitsForMidLine(): boolean {
    return this.interlaced && (this.frameParity === EVEN) !== (this.row === 0);
  }

  private get isOnSplitLine(): boolean {
    return this.splitLine !== 0 && this.splitLine === (((this.row << 3) | (this.line & 7)) & 0xff);
  }

  /** Where the beam is in the line (21.3.4.1). */
  private firstStatus(): number {
    const { registers, column } = this;
    const total = registers[HORIZONTAL_TOTAL];
    const nextAddress = column === total ? this.nextRowAddress : this.lineAddress + column + 1;
    const vsyncLine = this.vsync ? (this.vsyncCount + 1) & 15 : 0;
    return bitsOf(
      column === total,
      column !== total >> 1,
      column !== registers[HORIZONTAL_DISPLAYED] - 1,
      column !== registers[HSYNC_POSITION],
      !(this.hsync && this.hsyncEndsNext),
      vsyncLine !== registers[SYNC_WIDTHS] >> 4,
      true,
      (nextAddress & 0xff) !== 0,
    );
  }

  /** Where the beam is in the frame (21.3.4.2). Bit 4, the end of the adjustment, is as SHAKER tests it. */
  private secondStatus(): number {
    const { registers, row, endsRow } = this;
    const endsLine = this.column === registers[HORIZONTAL_TOTAL];
    const adjust = registers[VERTICAL_ADJUST];
    const leavesRow = (last: number): boolean => endsRow && endsLine && row === last;
    return bitsOf(
      !leavesRow(registers[VERTICAL_TOTAL]),
      !leavesRow(registers[VERTICAL_DISPLAYED] - 1),
      !leavesRow(registers[VSYNC_POSITION] - 1),
      this.frames >= 16,
      adjust === 0 || (this.adjusting && this.line + 1 >= adjust && endsLine),
      !endsRow,
      false,
      endsLine ? endsRow : this.line === 0,
    );
  }
}
