/**
 * The 6845 CRT controller: counters that are compared for equality with its registers. A register set below its
 * counter makes the counter run on and wrap. `step` moves on by one character, which lasts a microsecond, and is the
 * definition; shortcuts.ts gets to the same states faster. This file has what the five types share, and each make's
 * own file has how it counts lines and rows.
 *
 * Technical information sourced from the "Amstrad CPC CRTC Compendium" by Longshot (CC BY-NC-ND), version 1.11:
 * https://shaker.logonsystem.eu. Numbers in brackets are its sections. Its C0, C9, C4 and C5 are `column`, `line`,
 * `row` and `adjustLine`, and its VMA' is `nextRowAddress`.
 * Not emulated: the cursor and the light pen, and the write that comes of reading from a port meant for writing.
 */
import type { Arena } from '../arena.ts';
import { restoreFields, saveFields } from '../fields.ts';
import {
  ADDRESS_MASK,
  CURSOR_HIGH,
  HORIZONTAL_DISPLAYED,
  HORIZONTAL_TOTAL,
  HSYNC_POSITION,
  INTERLACE_AND_SKEW,
  LAST_LINE_OF_ROW,
  REGISTER_COUNT,
  REGISTER_MASKS,
  STANDARD_REGISTERS,
  START_HIGH,
  START_LOW,
  SYNC_WIDTHS,
  VERTICAL_DISPLAYED,
  VERTICAL_TOTAL,
  VSYNC_POSITION,
} from './registers.ts';
import { CRTC_VARIANTS, type CrtcType, type CrtcVariant } from './variants.ts';

/** Bits of `edges`. */
export const HSYNC_STARTED = 1;
export const HSYNC_ENDED = 2;
export const VSYNC_STARTED = 4;

export const NO_REGISTER = -1;
/** The parity of a frame or a line. */
export const [EVEN, ODD] = [0, 1];

const SKEW_DISPLAY_OFF = 3;

// biome-ignore format: grouped
const SAVED = [
  'registers', 'selected', 'written', 'replaced', 'column', 'line', 'row', 'adjustLine', 'lineAddress',
  'nextRowAddress', 'displayHistory', 'hsyncCount', 'vsyncCount', 'frameParity', 'nextParity', 'lineParity', 'frames',
] as const;

// biome-ignore format: grouped
const FLAGS = [
  'adjusting', 'onLastLine', 'onInterlaceLine', 'horizontalDisplay', 'verticalDisplay', 'hsync', 'hsyncDue',
  'hsyncJustEnded', 'vsync', 'vsyncRunning', 'vsyncArmed', 'vsyncFromMidLine', 'doublesLines',
] as const;

export type CrtcState = Pick<Crtc, (typeof SAVED)[number]> & {
  /** The names of the flags that are set. */
  flags: string[];
};

export abstract class Crtc {
  readonly type: CrtcType;
  readonly variant: CrtcVariant;
  readonly registers: Uint8Array;
  selected = 0;
  /** The register that was written during this character, and what it held before. */
  written = NO_REGISTER;
  replaced = 0;

  column = 0;
  /** The line within the row of characters. */
  line = 0;
  row = 0;
  /** Whether the lines of register 5 are being added to the frame, and how many have been. */
  adjusting = false;
  adjustLine = 0;
  /** For the types that settle early in a line whether it is the last of the last row. */
  onLastLine = false;
  /** Interlace ends every other frame with one more line (19.6). */
  onInterlaceLine = false;

  frameParity = EVEN;
  /** For the types that choose the next frame's parity where this one's display ends (19.5.2). */
  nextParity = EVEN;
  /** For the types that keep the parity of a row's lines apart from the frame's (19.5.3). */
  lineParity = EVEN;
  /** For the type on which interlaced video takes effect from the start of a line (19.8.1). */
  doublesLines = false;
  /** Counts from 0 to 31. */
  frames = 0;

  /** The memory address at column 0 of this line. */
  lineAddress = 0;
  nextRowAddress = 0;
  horizontalDisplay = true;
  verticalDisplay = true;
  /** Whether the last character, in bit 0, and the one before it were to be displayed. The skew shows these. */
  displayHistory = 0;

  hsync = false;
  hsyncCount = 0;
  /** HSYNC will start with the next character, on the types that delay it. */
  hsyncDue = false;
  hsyncJustEnded = false;

  /** The pin. */
  vsync = false;
  vsyncRunning = false;
  vsyncCount = 0;
  /** The row and register 7 start one VSYNC each time that they become equal (16.3). */
  vsyncArmed = true;
  vsyncFromMidLine = false;

  /** What the sync pins have done since whoever reads this last cleared it. */
  edges = 0;

  // These follow from register 8.
  skew = 0;
  interlaced = false;
  /** Each frame shows only every other line of a row. */
  interlacesVideo = false;

  constructor(type: CrtcType, arena: Arena) {
    this.type = type;
    // Being frozen, it is built into the compiled inner loop.
    this.variant = Object.freeze(CRTC_VARIANTS[type]);
    this.registers = arena.allocate(Uint8Array, REGISTER_COUNT);
    this.registers.set(STANDARD_REGISTERS);
  }

  get startAddress(): number {
    return (this.registers[START_HIGH] << 8) | this.registers[START_LOW];
  }

  /** The pins that say which line of the row to show. */
  get scanline(): number {
    return this.line;
  }

  /** In characters; 0 if there is no HSYNC. */
  get hsyncWidth(): number {
    return this.registers[SYNC_WIDTHS] & 15 || this.variant.zeroHsyncWidth;
  }

  get lineIsDisplayed(): boolean {
    return this.verticalDisplay;
  }

  /** How many of this character's two bytes are displayed. The rest is border. */
  get displayedBytes(): number {
    const { skew, registers } = this;
    if (skew !== 0) return skew === SKEW_DISPLAY_OFF ? 0 : ((this.displayHistory >> (skew - 1)) & 1) * 2;
    if (!this.horizontalDisplay || !this.lineIsDisplayed || this.atDisplayEnd) return 0;
    const isCut = this.column === registers[HORIZONTAL_TOTAL] || this.row === registers[VERTICAL_DISPLAYED];
    return isCut && this.variant.showsHalfCharacters ? 1 : 2;
  }

  /** Whether `examineLine` can do anything in this line. */
  get examinesLine(): boolean {
    return false;
  }

  /** Whether the next line may start from the start address, even if it is not the first of a frame. */
  get reloadsEachLine(): boolean {
    return false;
  }

  /** Whether VSYNC may yet start in this row, if it is that of register 7. */
  get vsyncMayFollow(): boolean {
    return this.vsyncArmed;
  }

  select(register: number): void {
    this.selected = register & 31;
  }

  wouldChange(byte: number): boolean {
    return this.selected < REGISTER_COUNT && this.registers[this.selected] !== (byte & REGISTER_MASKS[this.selected]);
  }

  /** By how many microseconds a write to the selected register misses the one in which the Z80 makes it (4.4.3). */
  writeDelay(_isLate: boolean): number {
    return 0;
  }

  /** A write falls inside the current character, after the syncs have been settled and before the rest. */
  write(byte: number): void {
    if (!this.wouldChange(byte)) return;
    const register = this.selected;
    if (register <= LAST_LINE_OF_ROW) {
      this.written = register;
      this.replaced = this.registers[register];
    }
    this.registers[register] = byte & REGISTER_MASKS[register];
    if (register === HSYNC_POSITION || register === SYNC_WIDTHS) this.reviewHsync();
    else if (register === INTERLACE_AND_SKEW) this.readModes();
    if (register <= LAST_LINE_OF_ROW) this.afterWrite(register);
  }

  /** The port at &BF00 (21.2). */
  read(): number {
    return this.selected >= CURSOR_HIGH && this.selected < REGISTER_COUNT ? this.registers[this.selected] : 0;
  }

  /** The port at &BE00 (21.3). */
  readStatus(): number {
    return 0xff;
  }

  step(): void {
    this.finishCharacter();
    this.startCharacter();
  }

  /** The comparisons that a write during the character is still in time for. */
  finishCharacter(): void {
    if (this.atDisplayEnd) this.endDisplay();
    const isCut = this.variant.showsHalfCharacters && this.column === this.registers[HORIZONTAL_TOTAL];
    const displayed = this.horizontalDisplay && this.verticalDisplay && !isCut;
    this.displayHistory = ((this.displayHistory << 1) & 2) | (displayed ? 1 : 0);
    if (this.column <= 2) this.examineLine();
  }

  /** Counts, and settles the syncs of the new character. */
  startCharacter(): void {
    const total = this.registers[HORIZONTAL_TOTAL];
    const endsLine = this.column === total;
    if (this.hsync && this.hsyncEndsNext) this.examineHsyncEnd();
    this.hsyncJustEnded = false;
    if (endsLine) {
      this.startLine();
    } else if (++this.column === 256) {
      this.column = 0;
      this.lineAddress = (this.lineAddress + 256) & ADDRESS_MASK;
    }
    this.written = NO_REGISTER;
    if (this.column === total >> 1) this.reachMidLine();
    this.countHsync();
    if (endsLine && !(this.hsync && this.variant.hsyncHidesEvents)) this.horizontalDisplay = true;
  }

  /** Leaves the last character of a line for the first of the next. */
  startLine(): void {
    this.countLine();
    this.column = 0;
    this.lineAddress = this.addressOfLine();
    if (this.row === this.registers[VERTICAL_DISPLAYED]) this.reachLastDisplayedRow();
    if (this.vsyncRunning && !this.vsyncFromMidLine) this.countVsyncLine();
    if (!this.vsyncWaitsForMidLine) this.startVsyncIfDue();
  }

  /** The column has reached register 1 (17.1). */
  endDisplay(): void {
    this.horizontalDisplay = false;
    if (this.latchesRowAddress) this.nextRowAddress = (this.lineAddress + this.column) & ADDRESS_MASK;
    if (this.variant.showsHalfCharacters && this.row === this.registers[VERTICAL_DISPLAYED]) this.endVerticalDisplay();
  }

  /** Called at the end of columns 0, 1 and 2. */
  examineLine(): void {}

  /** Called at the end of the last character of HSYNC. */
  examineHsyncEnd(): void {}

  /** Sets the counters, and the rest as it would be there on a screen whose registers do not change. */
  moveTo(row: number, line: number, column: number): void {
    const registers = this.registers;
    this.row = row;
    this.line = line;
    this.lineAddress = (this.startAddress + row * registers[HORIZONTAL_DISPLAYED]) & ADDRESS_MASK;
    this.nextRowAddress = this.lineAddress;
    this.horizontalDisplay = true;
    this.verticalDisplay = row < registers[VERTICAL_DISPLAYED];
    this.vsyncArmed = row !== registers[VSYNC_POSITION] && !this.variant.isInAsic;
    this.adjusting = this.onLastLine = false;
    for (this.column = 0; this.column < column; this.column++) this.finishCharacter();
  }

  save(): CrtcState {
    const flags = this.flagNames().filter((name) => this[name as keyof Crtc]);
    return { ...saveFields(this as Crtc, SAVED), flags };
  }

  restore(state: CrtcState): void {
    restoreFields(this as Crtc, SAVED, state);
    for (const name of this.flagNames()) Object.assign(this, { [name]: state.flags.includes(name) });
    this.readModes();
  }

  /** Moves `line` and `row` on. `column` is still that of the line's last character. */
  protected abstract countLine(): void;

  /** The fields that are saved as flags. */
  protected flagNames(): readonly string[] {
    return FLAGS;
  }

  /** What a register held when this character began. */
  protected beforeWrite(register: number): number {
    return this.written === register ? this.replaced : this.registers[register];
  }

  /** One of registers 0 to 9 has changed. Most types heed registers 6 and 7 at once (16.4, 18.1). */
  protected afterWrite(register: number): void {
    if (register === VERTICAL_DISPLAYED) {
      if (this.row === this.registers[VERTICAL_DISPLAYED]) this.reachLastDisplayedRow();
    } else if (register === VSYNC_POSITION) {
      this.vsyncArmed = true;
      if (!this.vsyncWaitsForMidLine) this.startVsyncIfDue();
    }
  }

  protected get atDisplayEnd(): boolean {
    return this.column === this.registers[HORIZONTAL_DISPLAYED];
  }

  protected get endsRow(): boolean {
    return this.line === this.registers[LAST_LINE_OF_ROW];
  }

  protected get endsLastRow(): boolean {
    return this.row === this.registers[VERTICAL_TOTAL] && this.endsRow;
  }

  protected get latchesRowAddress(): boolean {
    return this.endsRow;
  }

  protected addressOfLine(): number {
    return this.nextRowAddress;
  }

  protected startRow(row: number): void {
    if (row !== this.row) this.vsyncArmed = true;
    this.row = row & 0x7f;
  }

  protected startFrame(parity: number): void {
    this.adjusting = this.onLastLine = this.onInterlaceLine = false;
    this.verticalDisplay = true;
    this.frameParity = parity;
    this.frames = (this.frames + 1) & 31;
    this.line = 0;
    this.startRow(0);
  }

  /**
   * The row equals register 6. In the frame's first line, the types that show half characters switch the display off
   * and on again in each one, and it stays off only from register 1 (18.3.2).
   */
  protected reachLastDisplayedRow(): void {
    if (!this.variant.showsHalfCharacters || this.row !== 0 || this.line !== 0) this.endVerticalDisplay();
  }

  private endVerticalDisplay(): void {
    this.verticalDisplay = false;
    this.nextParity = this.frameParity ^ 1;
  }

  /** Interlace starts the VSYNC of an even frame half a line late (19.7). */
  protected get vsyncWaitsForMidLine(): boolean {
    return this.interlaced && this.frameParity === EVEN;
  }

  protected get vsyncIsDue(): boolean {
    return this.vsyncArmed && this.row === this.registers[VSYNC_POSITION];
  }

  /** Returns whether it started. */
  protected startVsyncIfDue(): boolean {
    if (!this.vsyncIsDue) return false;
    this.vsyncArmed = false;
    if (this.vsyncRunning) return false;
    this.vsyncRunning = true;
    this.vsyncCount = 0;
    this.vsync = !(this.variant.hsyncHidesEvents && (this.hsync || this.hsyncJustEnded));
    if (this.vsync) this.edges |= VSYNC_STARTED;
    return true;
  }

  protected countVsyncLine(): void {
    const width = this.variant.hasVsyncWidth ? this.registers[SYNC_WIDTHS] >> 4 : 0;
    this.vsyncCount = (this.vsyncCount + 1) & 15;
    if (this.vsyncCount === width) this.vsync = this.vsyncRunning = this.vsyncFromMidLine = false;
  }

  private reachMidLine(): void {
    if (this.vsyncFromMidLine) this.countVsyncLine();
    if (this.vsyncWaitsForMidLine && this.startVsyncIfDue()) this.vsyncFromMidLine = true;
  }

  protected get hsyncEndsNext(): boolean {
    return ((this.hsyncCount + 1 - this.registers[SYNC_WIDTHS]) & 15) === 0;
  }

  private countHsync(): void {
    const atPosition = this.column === this.registers[HSYNC_POSITION];
    let isDue = atPosition;
    if (this.variant.hsyncDelay !== 0) {
      isDue = this.hsyncDue;
      this.hsyncDue = atPosition;
    }
    if (!this.hsync) {
      if (isDue && this.hsyncWidth !== 0) this.startHsync(0);
      return;
    }
    const ends = this.hsyncEndsNext;
    this.hsyncCount = (this.hsyncCount + 1) & 15;
    if (!ends) return;
    if (!isDue || this.variant.adjoiningHsync === 'dropped') this.endHsync();
    else if (this.variant.adjoiningHsync === 'restarted') this.edges |= HSYNC_ENDED | HSYNC_STARTED;
  }

  /** A write to register 2 or 3 can start or stop HSYNC in the very character that it falls in (14.4.4, 14.6). */
  private reviewHsync(): void {
    const { variant, hsyncCount, hsyncWidth } = this;
    const atPosition = this.column === this.registers[HSYNC_POSITION];
    if (variant.hsyncDelay !== 0) this.hsyncDue = atPosition;
    if (this.hsync) {
      if (this.written === SYNC_WIDTHS && hsyncWidth === hsyncCount) this.endHsync();
    } else if (atPosition && hsyncWidth !== 0 && variant.hsyncDelay === 0) {
      if (!this.hsyncJustEnded) this.startHsync(0);
      else if (variant.adjoiningHsync !== 'dropped' || this.written === SYNC_WIDTHS) this.startHsync(hsyncCount);
    }
  }

  private startHsync(count: number): void {
    this.hsync = true;
    this.hsyncCount = count;
    this.edges |= HSYNC_STARTED;
  }

  protected endHsync(): void {
    this.hsync = false;
    this.hsyncJustEnded = true;
    this.edges |= HSYNC_ENDED;
  }

  private readModes(): void {
    const modes = this.registers[INTERLACE_AND_SKEW];
    this.skew = this.variant.hasSkew ? (modes >> 4) & 3 : 0;
    this.interlaced = (modes & 1) !== 0;
    this.interlacesVideo = (modes & 3) === 3;
  }
}
