import { clamp, signedWord } from '../../common/numbers.ts';
import type { Memory } from '../../machine/memory.ts';
import type { Traits } from '../editions.ts';
import type { Areas } from '../screen/areas.ts';
import type { PixelWriter } from '../screen/pixel-writer.ts';
import type { Screen } from '../screen/screen.ts';
import type { ScreenPack } from '../screen/screen-pack.ts';
import { SOLID } from '../screen/strokes.ts';
import type { System } from '../system.ts';
import { GRAPHICS_COSTS } from './costs.ts';
import { GRAPHICS_VARIABLES } from './variables.ts';

const LAST_X = 639;
const LAST_Y = 399;

/**
 * The graphics VDU's state, and single points. User coordinates count from the origin, 640 by 400 to the screen
 * in any mode. Base coordinates count pixels from the bottom left. Both wrap round in 16 bits.
 */
export class Graphics {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly screen: Screen;
  private readonly areas: Areas;
  private readonly writer: PixelWriter;
  private readonly at;
  private readonly cost;
  private readonly traits: Traits;

  constructor(system: System, { screen, areas, writer }: ScreenPack) {
    this.system = system;
    this.memory = system.memory;
    this.screen = screen;
    this.areas = areas;
    this.writer = writer;
    this.at = GRAPHICS_VARIABLES[system.edition];
    this.cost = GRAPHICS_COSTS[system.edition];
    this.traits = system.traits;
  }

  get x(): number {
    return this.memory.peekWord(this.at.cursorX);
  }

  get y(): number {
    return this.memory.peekWord(this.at.cursorY);
  }

  /** The window's edges, in base coordinates. */
  get left(): number {
    return signedWord(this.memory.peekWord(this.at.windowLeft));
  }

  get right(): number {
    return signedWord(this.memory.peekWord(this.at.windowRight));
  }

  get top(): number {
    return signedWord(this.memory.peekWord(this.at.windowTop));
  }

  get bottom(): number {
    return signedWord(this.memory.peekWord(this.at.windowBottom));
  }

  /** How far user coordinates shift right to give pixels. */
  get xShift(): number {
    return 2 - this.screen.mode;
  }

  get encodedPen(): number {
    return this.memory.peek(this.at.graphicsPen);
  }

  get encodedPaper(): number {
    return this.memory.peek(this.at.graphicsPaper);
  }

  /** What goes behind characters and in the gaps of lines: the encoded paper, or nothing. */
  get background(): number | undefined {
    return this.traits.hasLineStyles && this.memory.peek(this.at.isTransparent) !== 0 ? undefined : this.encodedPaper;
  }

  get pen(): number {
    return this.screen.decode(this.encodedPen);
  }

  set pen(ink: number) {
    this.memory.write(this.at.graphicsPen, this.screen.encode(ink));
  }

  get paper(): number {
    return this.screen.decode(this.encodedPaper);
  }

  set paper(ink: number) {
    this.memory.write(this.at.graphicsPaper, this.screen.encode(ink));
  }

  get lineMask(): number {
    return !this.traits.hasLineStyles ? SOLID : this.memory.peek(this.at.lineMask);
  }

  set lineMask(mask: number) {
    if (this.traits.hasLineStyles) this.memory.write(this.at.lineMask, mask);
  }

  get drawsFirstPoint(): boolean {
    return !this.traits.hasLineStyles || this.memory.peek(this.at.drawsFirstPoint) !== 0;
  }

  /** Sets the inks, and puts the origin and the window back. */
  restart(pen: number, paper: number): void {
    this.pen = pen;
    this.paper = paper;
    this.setOrigin(0, 0);
    this.setWindowWidth(0, LAST_X);
    this.setWindowHeight(0, LAST_Y);
  }

  /** Solid lines with their first points, and opaque characters. */
  resetStyle(): void {
    if (!this.traits.hasLineStyles) return;
    this.memory.write(this.at.isTransparent, 0);
    this.memory.write(this.at.drawsFirstPoint, 0xff);
    this.lineMask = SOLID;
  }

  moveTo(x: number, y: number): void {
    this.memory.writeWord(this.at.cursorX, x);
    this.memory.writeWord(this.at.cursorY, y);
  }

  setOrigin(x: number, y: number): void {
    this.memory.writeWord(this.at.originX, x);
    this.memory.writeWord(this.at.originY, y);
    this.moveTo(0, 0);
  }

  /** The window's sides are widened to whole bytes. */
  setWindowWidth(oneEdge: number, otherEdge: number): void {
    const [one, other] = [clamp(signedWord(oneEdge), 0, LAST_X), clamp(signedWord(otherEdge), 0, LAST_X)];
    this.memory.writeWord(this.at.windowLeft, (Math.min(one, other) & ~7) >> this.xShift);
    this.memory.writeWord(this.at.windowRight, (Math.max(one, other) | 7) >> this.xShift);
  }

  setWindowHeight(oneEdge: number, otherEdge: number): void {
    const [one, other] = [clamp(signedWord(oneEdge), 0, LAST_Y), clamp(signedWord(otherEdge), 0, LAST_Y)];
    this.memory.writeWord(this.at.windowTop, Math.max(one, other) >> 1);
    this.memory.writeWord(this.at.windowBottom, Math.min(one, other) >> 1);
  }

  /** A user coordinate is cut to whole pixels, towards the origin, before the origin is added. */
  baseX(x: number): number {
    return this.toPixels(x, this.at.originX, this.xShift);
  }

  baseY(y: number): number {
    return this.toPixels(y, this.at.originY, 1);
  }

  contains(baseX: number, baseY: number): boolean {
    return baseX >= this.left && baseX <= this.right && baseY >= this.bottom && baseY <= this.top;
  }

  /** The part of the time to convert and clip a point that depends on the mode, and on where it lies. */
  locateTime(baseX: number): number {
    const { cost } = this;
    const clipping = baseX < this.left ? 0 : baseX > this.right ? cost.pointOnRight : cost.pointBetweenSides;
    return this.xShift * cost.halveX + clipping;
  }

  clearWindow(): void {
    const { screen, left, top } = this;
    const width = (this.right - left + 1) >> (screen.mode + 1);
    this.areas.flood(screen.dotAddress(left, top), width, top - this.bottom + 1, this.encodedPaper);
    this.moveTo(0, 0);
  }

  /** Returns the time that it takes, as every drawing does. */
  plot(x: number, y: number): number {
    const { screen, writer } = this;
    const baseX = this.baseX(x);
    const baseY = this.baseY(y);
    this.moveTo(x, y);
    if (!this.contains(baseX, baseY)) return this.locateTime(baseX);
    writer.begin();
    writer.write(screen.dotAddress(baseX, baseY), screen.dotMask(baseX), this.encodedPen);
    return this.locateTime(baseX) + this.cost.plotInside + screen.dotTime(baseX);
  }

  /** Outside the window, a point is taken to be paper. */
  test(x: number, y: number): number {
    const { screen } = this;
    const baseX = this.baseX(x);
    const baseY = this.baseY(y);
    this.moveTo(x, y);
    this.system.charge(this.locateTime(baseX));
    if (!this.contains(baseX, baseY)) return this.paper;
    this.system.charge(this.cost.testInside + screen.dotTime(baseX));
    return screen.decode(this.memory.peek(screen.dotAddress(baseX, baseY)), screen.dotMask(baseX));
  }

  private toPixels(user: number, origin: number, shift: number): number {
    const pixels = Math.trunc(signedWord(user) / (1 << shift));
    return signedWord((pixels << shift) + this.memory.peekWord(origin)) >> shift;
  }
}
