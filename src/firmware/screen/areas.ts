import { FRAME_MICROSECONDS } from '../../machine/cpc.ts';
import type { Memory } from '../../machine/memory.ts';
import type { System } from '../system.ts';
import { SCREEN_COSTS } from './costs.ts';
import {
  along,
  BLOCK_MASK,
  BLOCK_SIZE,
  LAST_ROW,
  lineAbove,
  lineBelow,
  ROW_BYTES,
  ROW_LINES,
  SCREEN_SIZE,
} from './layout.ts';
import type { Screen } from './screen.ts';

/** The bytes at the end of each block that the 25 rows leave unseen. */
const SPARE_BYTES = 48;
/** Only the first two lines of a flyback can be caught: its interrupt then lasts until it is over. */
const FLYBACK_MICROSECONDS = 2 * 64;
/** Time that is charged takes this much longer to pass, because interrupts go on being served. */
const INTERRUPT_STRETCH = 1.08;

function wraps(address: number, width: number): boolean {
  return (address & BLOCK_MASK) + width > BLOCK_SIZE;
}

/** Counts held in one register run from 1 to 256. */
function countOf(register: number): number {
  return ((register - 1) & 0xff) + 1;
}

/** Fills and rolls rectangles of the screen. Inks are encoded, and edges are in characters. */
export class Areas {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly screen: Screen;
  private readonly cost;

  constructor(system: System, screen: Screen) {
    this.system = system;
    this.memory = system.memory;
    this.screen = screen;
    this.cost = SCREEN_COSTS[system.edition];
  }

  clear(): void {
    const { memory, screen } = this;
    screen.show(screen.base, 0);
    const start = memory.offsetOf(screen.base << 8);
    memory.beforeDirectWrite();
    memory.ram.fill(0, start, start + SCREEN_SIZE);
    this.system.charge(this.cost.clear);
  }

  /** The width is in bytes, and the height in lines. */
  flood(topLeft: number, width: number, height: number, ink: number): void {
    this.paint(topLeft, countOf(width), countOf(height), ink);
    this.chargeFlood(topLeft, countOf(width), countOf(height));
  }

  fill(left: number, top: number, right: number, bottom: number, ink: number): void {
    const { screen } = this;
    const width = (right - left + 1) * screen.characterBytes;
    this.system.charge(this.cost.findBox);
    this.flood(screen.characterAddress(left, top), width, (bottom - top + 1) * ROW_LINES, ink);
  }

  /** Rolls the whole screen by moving its start, and clears the row that comes into view. */
  rollScreen(up: boolean, ink: number): void {
    const { screen } = this;
    // On a CPC, the time for the part of that row that is out of sight is spent before the wait.
    this.chargeFlood(screen.addressOf(-SPARE_BYTES), SPARE_BYTES, ROW_LINES);
    this.waitForFlyback();
    screen.show(screen.base, screen.offset + (up ? ROW_BYTES : -ROW_BYTES));
    const newRow = screen.characterAddress(0, up ? LAST_ROW : 0);
    this.paint(newRow, ROW_BYTES, ROW_LINES, ink);
    this.chargeFlood(along(newRow, up ? SPARE_BYTES : 0), ROW_BYTES - SPARE_BYTES, ROW_LINES);
    this.system.charge(this.cost.rollScreen);
  }

  /** Rolls a box by copying its bytes. */
  rollBox(left: number, top: number, right: number, bottom: number, up: boolean, ink: number): void {
    const { screen, cost } = this;
    const width = countOf((right - left + 1) * screen.characterBytes);
    const lines = ((bottom - top) * ROW_LINES) & 0xff;
    const next = up ? lineBelow : lineAbove;
    const rowStep = up ? ROW_BYTES : -ROW_BYTES;
    let line = up ? screen.characterAddress(left, top) : lineAbove(screen.characterAddress(left, bottom + 1));
    this.system.charge(cost.rollBox);
    if (lines > 0) this.waitForFlyback();
    this.memory.beforeDirectWrite();
    for (let done = 0; done < lines; done++, line = next(line)) this.copyLine(along(line, rowStep), line, width);
    this.system.charge(lines * ((up ? cost.rollLineUp : cost.rollLineDown) + width * cost.byte));
    this.flood(up ? line : line & ~(BLOCK_SIZE * (ROW_LINES - 1)), width, ROW_LINES, ink);
  }

  private paint(topLeft: number, bytes: number, lines: number, ink: number): void {
    const { memory } = this;
    memory.beforeDirectWrite();
    for (let line = 0, address = topLeft; line < lines; line++, address = lineBelow(address)) {
      const start = memory.offsetOf(address);
      if (!wraps(start, bytes)) memory.ram.fill(ink, start, start + bytes);
      else for (let byte = 0; byte < bytes; byte++) memory.ram[along(start, byte)] = ink;
    }
  }

  private chargeFlood(topLeft: number, bytes: number, lines: number): void {
    const { cost } = this;
    const plainLine = bytes === 1 ? cost.floodNarrowLine : cost.floodLine + bytes * cost.byte;
    const wrappedLine = cost.floodWrappedLine + bytes * cost.floodWrappedByte;
    let time = 0;
    for (let line = 0, address = topLeft; line < lines; line++, address = lineBelow(address)) {
      time += wraps(address, bytes) ? wrappedLine : plainLine;
    }
    this.system.charge(time);
  }

  private copyLine(source: number, target: number, width: number): void {
    const { memory } = this;
    const { ram } = memory;
    const from = memory.offsetOf(source);
    const to = memory.offsetOf(target);
    if (wraps(from, width) || wraps(to, width)) {
      for (let byte = 0; byte < width; byte++) ram[along(to, byte)] = ram[along(from, byte)];
    } else {
      ram.copyWithin(to, from, from + width);
    }
  }

  /** A trap cannot wait, so it charges the time to the next flyback. The Z80's clock starts from the last one. */
  waitForFlyback(): void {
    const { system } = this;
    const sinceFlyback = (system.cpu.clock + system.owed * INTERRUPT_STRETCH) % FRAME_MICROSECONDS;
    if (sinceFlyback < FLYBACK_MICROSECONDS) return;
    system.charge(Math.round((FRAME_MICROSECONDS - sinceFlyback) / INTERRUPT_STRETCH));
  }
}
