import { clamp, signedByte } from '../../common/numbers.ts';
import type { Memory } from '../../machine/memory.ts';
import type { Areas } from '../screen/areas.ts';
import { LAST_ROW } from '../screen/layout.ts';
import type { Screen } from '../screen/screen.ts';
import type { System } from '../system.ts';
import { TEXT_COSTS } from './costs.ts';
import { TEXT_VARIABLES } from './variables.ts';

/** What `validate` adds to a position when the window must roll first. */
export const ROLL_UP = 0x10000;
const ROLL_DOWN = 0x20000;

/** A position has its column in the high byte and its row in the low one, as in HL. */
export function positionOf(column: number, row: number): number {
  return ((column & 0xff) << 8) | (row & 0xff);
}

/** Coordinates wrap round in a byte, so the 128 values next to an edge count as being on that side of it. */
const isPast = (value: number, edge: number): boolean => signedByte(value - edge - 1) >= 0;
const isShortOf = (value: number, edge: number): boolean => signedByte(edge - value - 1) >= 0;

/** The selected stream's window, and the cursor's place, which may be outside it until it is next used. */
export class TextWindow {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly screen: Screen;
  private readonly areas: Areas;
  private readonly at;
  private readonly cost;

  constructor(system: System, screen: Screen, areas: Areas) {
    this.system = system;
    this.memory = system.memory;
    this.screen = screen;
    this.areas = areas;
    this.at = TEXT_VARIABLES[system.edition];
    this.cost = TEXT_COSTS[system.edition];
  }

  get left(): number {
    return this.memory.peek(this.at.left);
  }

  get right(): number {
    return this.memory.peek(this.at.right);
  }

  get top(): number {
    return this.memory.peek(this.at.top);
  }

  get bottom(): number {
    return this.memory.peek(this.at.bottom);
  }

  get isPartOfScreen(): boolean {
    return this.memory.peek(this.at.isPartWindow) !== 0;
  }

  /** Down by one for each roll up, and up by one for each roll down. */
  get rollCount(): number {
    return this.memory.peek(this.at.rollCount);
  }

  /** Counting from 0 at the top left of the screen. */
  get position(): number {
    return this.memory.peekWord(this.at.textRow);
  }

  set position(position: number) {
    this.memory.writeWord(this.at.textRow, position);
  }

  get home(): number {
    return this.memory.peekWord(this.at.top);
  }

  /** Logical positions count from 1 at the top left of the window. */
  fromLogical(position: number): number {
    return positionOf((position >> 8) + this.left - 1, position + this.top - 1);
  }

  toLogical(position: number): number {
    return positionOf((position >> 8) - this.left + 1, position - this.top + 1);
  }

  /** Takes two opposite corners, and cuts them to the screen. */
  setEdges(oneCorner: number, otherCorner: number): void {
    const { memory, at } = this;
    const { lastColumn } = this.screen;
    const columns = [oneCorner, otherCorner].map((corner) => clamp(signedByte(corner >> 8), 0, lastColumn));
    const rows = [oneCorner, otherCorner].map((corner) => clamp(signedByte(corner), 0, LAST_ROW));
    memory.writeWord(at.top, positionOf(Math.min(...columns), Math.min(...rows)));
    memory.writeWord(at.bottom, positionOf(Math.max(...columns), Math.max(...rows)));
    memory.write(at.isPartWindow, this.left | this.top || this.right ^ lastColumn || this.bottom ^ LAST_ROW);
  }

  /** Where a character at this position would be written. */
  validate(position: number): number {
    const { left, right, top, bottom } = this;
    const wrap = isPast(position >> 8, right) ? 1 : isShortOf(position >> 8, left) ? -1 : 0;
    const column = wrap === 0 ? position >> 8 : wrap > 0 ? left : right;
    const row = position + wrap;
    if (isShortOf(row, top)) return positionOf(column, top) | ROLL_DOWN;
    return isPast(row, bottom) ? positionOf(column, bottom) | ROLL_UP : positionOf(column, row);
  }

  /** Brings the cursor into the window, rolling it if need be, and returns its position. */
  settle(): number {
    const valid = this.validate(this.position);
    this.position = valid;
    if (valid >= ROLL_UP) this.roll((valid & ROLL_UP) !== 0);
    return valid & 0xffff;
  }

  erase(left: number, top: number, right: number, bottom: number): void {
    this.areas.fill(left, top, right, bottom, this.memory.peek(this.at.paper));
  }

  private roll(up: boolean): void {
    const { memory, at } = this;
    const paper = memory.peek(at.paper);
    memory.write(at.rollCount, (this.rollCount + (up ? -1 : 1)) & 0xff);
    this.system.charge(this.cost.roll);
    if (this.isPartOfScreen) this.areas.rollBox(this.left, this.top, this.right, this.bottom, up, paper);
    else this.areas.rollScreen(up, paper);
  }
}
