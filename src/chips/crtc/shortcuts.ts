// Faster ways to where `Crtc.step` leads: by a run of characters, by a line, and by several lines.
// They call the chip's own rules at the columns where those can act, and tests hold them equal to stepping.
import { type Crtc, NO_REGISTER } from './crtc.ts';
import {
  HORIZONTAL_DISPLAYED,
  HORIZONTAL_TOTAL,
  HSYNC_POSITION,
  LAST_LINE_OF_ROW,
  SYNC_WIDTHS,
  VERTICAL_DISPLAYED,
  VERTICAL_TOTAL,
  VSYNC_POSITION,
} from './registers.ts';

export const PLAIN_LINE_LENGTH = 64;

/** While HSYNC lasts. Its counter has four bits. */
export const hsyncRemaining = (crtc: Crtc): number => ((crtc.registers[SYNC_WIDTHS] - crtc.hsyncCount - 1) & 15) + 1;

/** How many characters, from this one, look the same and have nothing happen between them. */
export function runLength(crtc: Crtc): number {
  const { registers, column } = crtc;
  if (crtc.hsyncDue || crtc.written === HORIZONTAL_DISPLAYED) return 1;
  if (crtc.skew !== 0 && !isSkewSettled(crtc)) return 1;
  const total = registers[HORIZONTAL_TOTAL];
  let next = column <= total ? total + 1 : 256;
  const displayed = registers[HORIZONTAL_DISPLAYED];
  const hsyncPosition = registers[HSYNC_POSITION];
  if (displayed > column && displayed < next) next = displayed;
  else if (next - 1 === total && total > column && crtc.horizontalDisplay && displayed !== column) next = total;
  if (hsyncPosition > column && hsyncPosition < next) next = hsyncPosition;
  if ((crtc.interlaced || crtc.vsyncFromMidLine) && total >> 1 > column && total >> 1 < next) next = total >> 1;
  return crtc.hsync ? Math.min(next - column, hsyncRemaining(crtc)) : next - column;
}

function isSkewSettled(crtc: Crtc): boolean {
  const isOn = crtc.horizontalDisplay && crtc.verticalDisplay;
  return crtc.displayHistory === (isOn ? 3 : 0) && crtc.column !== crtc.registers[HORIZONTAL_DISPLAYED];
}

function examineColumns(crtc: Crtc, first: number, last: number): void {
  for (crtc.column = first; crtc.column <= Math.min(last, 2) && crtc.examinesLine; crtc.column++) crtc.examineLine();
}

/** As that many steps, from 1 to `runLength`. */
export function passRun(crtc: Crtc, characters: number): void {
  crtc.finishCharacter();
  if (characters > 1) {
    const last = crtc.column + characters - 1;
    crtc.written = NO_REGISTER;
    if (crtc.column < 2) examineColumns(crtc, crtc.column + 1, last);
    crtc.column = last;
    if (crtc.hsync) crtc.hsyncCount = (crtc.hsyncCount + characters - 1) & 15;
    crtc.displayHistory = (crtc.displayHistory & 1) * 3;
  }
  crtc.startCharacter();
}

/** Whether HSYNC is just starting, and the lines are of 64 characters with the display and HSYNC well apart. */
export function hasPlainLines(crtc: Crtc): boolean {
  const { registers, column } = crtc;
  if (!crtc.hsync || crtc.hsyncCount !== 0 || column !== registers[HSYNC_POSITION] + crtc.variant.hsyncDelay)
    return false;
  const displayed = registers[HORIZONTAL_DISPLAYED];
  const width = crtc.hsyncWidth;
  return (
    registers[HORIZONTAL_TOTAL] === PLAIN_LINE_LENGTH - 1 &&
    displayed > 2 &&
    displayed < column &&
    width > 0 &&
    column + width <= PLAIN_LINE_LENGTH &&
    !crtc.horizontalDisplay &&
    crtc.written === NO_REGISTER &&
    crtc.skew === 0 &&
    !crtc.interlaced &&
    !crtc.doublesLines &&
    !crtc.vsyncFromMidLine &&
    registers[VERTICAL_DISPLAYED] !== 0
  );
}

/** Whether the rows may have run out, so that the next line can be the first of a frame. */
export function mayEndFrame(crtc: Crtc): boolean {
  return crtc.onLastLine || crtc.adjusting || crtc.onInterlaceLine;
}

/** Whether the next line can start a VSYNC, which `passPlainLine` leaves to the slower ways. */
export function nearsVsync(crtc: Crtc): boolean {
  const { registers, row } = crtc;
  const position = registers[VSYNC_POSITION];
  if (position === row || position === ((row + 1) & 0x7f)) {
    return crtc.line >= registers[LAST_LINE_OF_ROW] || mayEndFrame(crtc) || (position === row && crtc.vsyncMayFollow);
  }
  return position === 0 && (row === registers[VERTICAL_TOTAL] || mayEndFrame(crtc));
}

/** As 64 steps, when `hasPlainLines` and not `nearsVsync`. The edges of HSYNC are not reported. */
export function passPlainLine(crtc: Crtc): void {
  const { column } = crtc;
  const displayed = crtc.registers[HORIZONTAL_DISPLAYED];
  crtc.examineHsyncEnd();
  crtc.hsync = false;
  crtc.column = PLAIN_LINE_LENGTH - 1;
  crtc.startLine();
  examineColumns(crtc, 0, 2);
  crtc.column = displayed;
  crtc.endDisplay();
  crtc.displayHistory = column === displayed + 1 && crtc.verticalDisplay ? 2 : 0;
  crtc.column = column;
  crtc.hsync = true;
}

/** Straight after `passPlainLine`, how many of the next lines only move the line counter. */
export function quietLines(crtc: Crtc): number {
  if (mayEndFrame(crtc) || crtc.vsyncRunning || crtc.row === crtc.registers[VSYNC_POSITION]) return 0;
  return Math.max(0, crtc.registers[LAST_LINE_OF_ROW] - 1 - crtc.line);
}

/** As that many calls of `passPlainLine`, from 1 to `quietLines`. */
export function passQuietLines(crtc: Crtc, lines: number): void {
  crtc.examineHsyncEnd();
  crtc.line += lines;
}
