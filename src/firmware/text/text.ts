import type { Memory } from '../../machine/memory.ts';
import type { Traits } from '../editions.ts';
import type { Cells } from '../screen/cells.ts';
import type { Screen } from '../screen/screen.ts';
import type { ScreenPack } from '../screen/screen-pack.ts';
import type { System } from '../system.ts';
import { TEXT_COSTS } from './costs.ts';
import { TextCursor } from './cursor.ts';
import { MATRIX_SIZE, Matrices, NO_CHARACTER } from './matrices.ts';
import { Streams } from './streams.ts';
import { STREAM_FLAG, TEXT_ROUTINES, TEXT_VARIABLES } from './variables.ts';
import { positionOf, TextWindow } from './window.ts';

const SPACE = 0x20;
const FULL_BLOCK = 0x8f;
const FAR_CORNER = 0x7f7f;

/** The text VDU: writes and reads characters in the selected stream's window, pen and paper. */
export class Text {
  readonly streams: Streams;
  readonly window: TextWindow;
  readonly cursor: TextCursor;
  readonly matrices: Matrices;

  private readonly system: System;
  private readonly memory: Memory;
  private readonly screen: Screen;
  private readonly cells: Cells;
  private readonly at;
  private readonly cost;
  private readonly routine;
  private readonly traits: Traits;
  private readonly shape = new Uint8Array(MATRIX_SIZE);

  constructor(system: System, { screen, areas, cells }: ScreenPack) {
    this.system = system;
    this.memory = system.memory;
    this.screen = screen;
    this.cells = cells;
    this.at = TEXT_VARIABLES[system.edition];
    this.cost = TEXT_COSTS[system.edition];
    this.routine = TEXT_ROUTINES[system.edition];
    this.traits = system.traits;
    this.streams = new Streams(system);
    this.window = new TextWindow(system, screen, areas);
    this.cursor = new TextCursor(system, this.window, cells);
    this.matrices = new Matrices(system);
  }

  get pen(): number {
    return this.screen.decode(this.memory.peek(this.at.pen));
  }

  set pen(ink: number) {
    this.setInk(this.at.pen, ink);
  }

  get paper(): number {
    return this.screen.decode(this.memory.peek(this.at.paper));
  }

  set paper(ink: number) {
    this.setInk(this.at.paper, ink);
  }

  /** Zero when opaque. */
  get backgroundMode(): number {
    const distance = this.memory.peekWord(this.at.background) - this.routine.opaqueBackground;
    return (distance | (distance >> 8)) & 0xff;
  }

  get isTransparent(): boolean {
    return this.backgroundMode !== 0;
  }

  set isTransparent(transparent: boolean) {
    const { opaqueBackground, transparentBackground } = this.routine;
    this.memory.writeWord(this.at.background, transparent ? transparentBackground : opaqueBackground);
  }

  get isVduEnabled(): boolean {
    const { memory, at } = this;
    if (!this.traits.gatesControlCodes) return memory.peek(at.isVduEnabled) !== 0;
    return (memory.peek(at.flags) & STREAM_FLAG.VDU_DISABLED) === 0;
  }

  /** The cursor is enabled or disabled with it, and a half-finished control code is dropped. */
  set isVduEnabled(enabled: boolean) {
    const { memory, at } = this;
    const flags = STREAM_FLAG.CURSOR_DISABLED | (this.traits.gatesControlCodes ? STREAM_FLAG.VDU_DISABLED : 0);
    this.cursor.changeFlags(enabled ? 0 : flags, enabled ? flags : 0);
    if (!this.traits.gatesControlCodes) memory.write(at.isVduEnabled, enabled ? 0xff : 0);
    memory.write(at.controlLength, 0);
  }

  /** Gives the selected stream the whole screen, and leaves its cursor at home, enabled and off. */
  resetStream(pen: number, paper: number): void {
    const { memory, at } = this;
    memory.write(at.flags, STREAM_FLAG.CURSOR_OFF);
    memory.write(at.writesGraphics, 0);
    this.pen = pen;
    this.paper = paper;
    this.isTransparent = false;
    this.isVduEnabled = true;
    this.setWindow(0, FAR_CORNER);
  }

  /** Resets every stream, with the inks that it had before `change`, which gives the screen a new mode. */
  keepInksOver(change: () => void): void {
    const inks: [pen: number, paper: number][] = [];
    this.streams.visitEach((stream) => {
      this.cursor.toggle();
      inks[stream] = [this.pen, this.paper];
    });
    change();
    this.streams.visitEach((stream) => this.resetStream(...inks[stream]));
  }

  /** A visible cursor is undrawn under the new edges, as on the real machine. */
  setWindow(oneCorner: number, otherCorner: number): void {
    this.window.setEdges(oneCorner, otherCorner);
    this.cursor.moveTo(this.window.home);
  }

  clearWindow(): void {
    const { window, cursor } = this;
    cursor.toggle();
    window.position = window.home;
    window.erase(window.left, window.top, window.right, window.bottom);
    cursor.toggle();
  }

  swapInks(): void {
    const { memory, at, cursor } = this;
    if (this.traits.inverseUndrawsCursor) cursor.toggle();
    const pen = memory.peek(at.pen);
    memory.write(at.pen, memory.peek(at.paper));
    memory.write(at.paper, pen);
    if (this.traits.inverseUndrawsCursor) cursor.toggle();
  }

  /** Writes any code as a character, and moves on. */
  print(code: number): void {
    if (!this.isVduEnabled) return;
    this.cursor.toggle();
    this.writeAt(this.advance(), code);
    this.cursor.toggle();
  }

  /** Makes room for a character and moves past it. Returns where it goes. */
  advance(): number {
    const position = this.window.settle();
    this.window.position = positionOf((position >> 8) + 1, position);
    this.system.charge(this.cost.advance);
    return position;
  }

  writeAt(position: number, code: number): void {
    const { memory, at, cost, matrices, isTransparent } = this;
    const matrix = matrices.read(matrices.addressOf(code));
    const paper = isTransparent ? undefined : memory.peek(at.paper);
    this.cells.write(position >> 8, position & 0xff, matrix, memory.peek(at.pen), paper);
    const perColumn = isTransparent ? cost.transparentByteColumn : cost.opaqueByteColumn;
    this.system.charge(cost.writeCharacter + this.screen.characterBytes * perColumn);
  }

  /** Where TXT RD CHAR reads. */
  readingPosition(): number {
    return !this.traits.readingSettlesCursor ? this.window.position : this.window.settle();
  }

  /** The character in a cell, or NO_CHARACTER. */
  readAt(position: number): number {
    const first = this.match(position, this.traits.readsPenFirst);
    // A cell without the ink that was looked for may still hold a character in the other.
    const isInconclusive = first === NO_CHARACTER || first === (this.traits.readsPenFirst ? SPACE : FULL_BLOCK);
    return isInconclusive ? this.match(position, !this.traits.readsPenFirst) : first;
  }

  /** Takes the character to be what is in the pen, or else what is not in the paper. */
  private match(position: number, byPen: boolean): number {
    const { memory, at, shape, matrices } = this;
    this.cells.repack(position >> 8, position & 0xff, memory.peek(byPen ? at.pen : at.paper), shape);
    if (!byPen) for (let line = 0; line < MATRIX_SIZE; line++) shape[line] ^= 0xff;
    matrices.write(at.matrixBuffer, shape);
    return matrices.find(shape);
  }

  private setInk(variable: number, ink: number): void {
    this.cursor.toggle();
    this.memory.write(variable, this.screen.encode(ink));
    this.cursor.toggle();
  }
}
