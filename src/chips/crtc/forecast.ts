// How long the CRTC can be left alone, if no register is written. An answer may be too small, never too large.
import type { Crtc } from './crtc.ts';
import {
  ADDRESS_MASK,
  HORIZONTAL_DISPLAYED,
  HORIZONTAL_TOTAL,
  HSYNC_POSITION,
  LAST_LINE_OF_ROW,
  VERTICAL_TOTAL,
  VSYNC_POSITION,
} from './registers.ts';
import { hsyncRemaining, mayEndFrame, runLength } from './shortcuts.ts';

const NOT_SOON = 1 << 20;

export function charactersToHsyncStart(crtc: Crtc): number {
  const { column } = crtc;
  const lineLength = crtc.registers[HORIZONTAL_TOTAL] + 1;
  const position = crtc.registers[HSYNC_POSITION];
  if (column >= lineLength || crtc.hsyncDue) return runLength(crtc);
  if (position >= lineLength || crtc.hsyncWidth === 0) return NOT_SOON;
  return (position > column ? position : position + lineLength) - column + crtc.variant.hsyncDelay;
}

/** Characters until HSYNC has ended `count` more times. */
export function charactersToHsyncEnd(crtc: Crtc, count: number): number {
  if (crtc.hsync && count === 1) return hsyncRemaining(crtc);
  const lines = count - (crtc.hsync ? 2 : 1);
  return charactersToHsyncStart(crtc) + crtc.hsyncWidth + lines * (crtc.registers[HORIZONTAL_TOTAL] + 1);
}

/** Whether rows may be shorter than register 9 says, because of interlace or of a write in this character. */
function isIrregular(crtc: Crtc): boolean {
  const { written } = crtc;
  const isRewritten = written === LAST_LINE_OF_ROW || written === VERTICAL_TOTAL;
  const endsLine = crtc.column === crtc.registers[HORIZONTAL_TOTAL];
  return crtc.interlaced || crtc.doublesLines || (isRewritten && endsLine);
}

/** Whole lines that follow this one before that row can begin. */
function linesBeforeRow(crtc: Crtc, row: number): number {
  const lastLine = crtc.registers[LAST_LINE_OF_ROW];
  return Math.max(0, lastLine - crtc.line) + ((row - crtc.row - 1) & 0x7f) * (lastLine + 1);
}

/** Whole lines that follow this one before the frame can end. */
function linesLeftInFrame(crtc: Crtc): number {
  return mayEndFrame(crtc) ? 0 : linesBeforeRow(crtc, crtc.registers[VERTICAL_TOTAL] + 1);
}

function charactersAfterLines(crtc: Crtc, lines: number): number {
  const total = crtc.registers[HORIZONTAL_TOTAL];
  return ((total - crtc.column) & 0xff) + 1 + lines * (total + 1);
}

export function charactersToVsync(crtc: Crtc): number {
  const { registers, row, column } = crtc;
  const position = registers[VSYNC_POSITION];
  if (isIrregular(crtc)) {
    const toMidLine = ((registers[HORIZONTAL_TOTAL] >> 1) - column) & 0xff;
    return Math.min(toMidLine || NOT_SOON, charactersAfterLines(crtc, 0));
  }
  const inNextFrame = linesLeftInFrame(crtc) + position * (registers[LAST_LINE_OF_ROW] + 1);
  // An adjustment can start this row's VSYNC again, on the types that keep it within the last row.
  const inThisRow = crtc.vsyncMayFollow ? 0 : linesLeftInFrame(crtc);
  const inThisFrame = row === position ? inThisRow : linesBeforeRow(crtc, position);
  return charactersAfterLines(crtc, Math.min(inThisFrame, inNextFrame));
}

/** Characters for which the address only moves on through memory, a row at a time, and the start address is not read. */
export function charactersToRestart(crtc: Crtc): number {
  const { registers } = crtc;
  if (isIrregular(crtc) || crtc.column > registers[HORIZONTAL_TOTAL]) return 0;
  const jumps = ((crtc.nextRowAddress - crtc.lineAddress) & ADDRESS_MASK) > registers[HORIZONTAL_DISPLAYED];
  const lines = jumps || crtc.reloadsEachLine ? 0 : Math.min(linesLeftInFrame(crtc), linesBeforeRow(crtc, 0));
  if (!crtc.variant.readsStartEarly) return charactersAfterLines(crtc, lines);
  return lines === 0 ? 0 : charactersAfterLines(crtc, lines - 1);
}
