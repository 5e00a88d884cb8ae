import { ERROR, fail } from '../errors.ts';
import { FOR_FRAME, FRAME_SIZE, SIZE_FIELD, WHILE_FRAME } from './frames.ts';
import type { Runtime } from './runtime.ts';
import type { WordCell } from './workspace.ts';

const STACK_SIZE = 509;
/** With less than this left, each step checks that its expressions have room. */
const NEARLY_FULL = 64;

/** BASIC's own stack, of open GOSUBs, FORs and WHILEs. */
export class Stack {
  /** The bytes above the frames that running user functions hold. None outlasts a step. */
  borrowed = 0;
  /** Where among them the innermost function has its parameters. */
  parameters = 0;

  /** The first address that the stack may not reach. */
  readonly limit: number;
  /** Above this the stack is nearly full. */
  readonly nearlyFullAbove: number;

  private readonly runtime: Runtime;
  private readonly ram: Uint8Array;
  private readonly view: DataView;
  private readonly pointer: WordCell;
  private readonly bottom: number;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
    this.ram = runtime.ram;
    this.view = runtime.view;
    this.pointer = runtime.state.stackPointer;
    this.bottom = runtime.state.stack;
    this.limit = this.bottom + STACK_SIZE;
    this.nearlyFullAbove = this.limit - NEARLY_FULL;
  }

  get top(): number {
    return this.pointer.value;
  }

  set top(address: number) {
    this.pointer.value = address;
  }

  get isNearlyFull(): boolean {
    return this.top > this.nearlyFullAbove;
  }

  clear(): void {
    this.ram[this.bottom] = 0;
    this.top = this.bottom + 1;
  }

  /** In BASIC 1.1, running out of stack empties it. */
  need(size: number): void {
    if (this.top + this.borrowed + size < this.limit) return;
    if (this.runtime.traits.emptiesFullStack) this.clear();
    fail(ERROR.MEMORY_FULL);
  }

  /** Gives the start of a new frame. */
  push(size: number): number {
    const frame = this.top;
    if (frame + size > this.nearlyFullAbove) {
      this.need(size);
      this.runtime.leaveFastLoop();
    }
    this.ram[frame + size + SIZE_FIELD] = size;
    this.top = frame + size;
    return frame;
  }

  borrow(size: number): number {
    this.need(size);
    this.borrowed += size;
    return this.top + this.borrowed - size;
  }

  sizeOfFrame(end: number): number {
    return this.ram[end + SIZE_FIELD];
  }

  startOfFrame(end: number): number {
    return end - this.sizeOfFrame(end);
  }

  /** The start of the innermost GOSUB's frame below `top`, or 0. */
  findGosub(top = this.top): number {
    for (let end = top; end > this.bottom && this.sizeOfFrame(end) !== 0; end = this.startOfFrame(end)) {
      if (this.sizeOfFrame(end) === FRAME_SIZE.GOSUB) return this.startOfFrame(end);
    }
    return 0;
  }

  countGosubs(): number {
    let count = 0;
    for (let frame = this.findGosub(); frame !== 0; frame = this.findGosub(frame)) count++;
    return count;
  }

  /** The end of the frame of the FOR that belongs to this place in a NEXT, within the current subroutine; or 0. */
  findFor(next: number): number {
    return this.findLoop(false, FOR_FRAME.NEXT, next);
  }

  /** The end of the frame of the WHILE whose WEND ends here, within the current subroutine; or 0. */
  findWhile(afterWend: number): number {
    return this.findLoop(true, WHILE_FRAME.AFTER_WEND, afterWend);
  }

  private findLoop(isWhile: boolean, field: number, value: number): number {
    let end = this.top;
    for (; end > this.bottom && this.sizeOfFrame(end) > FRAME_SIZE.GOSUB; end = this.startOfFrame(end)) {
      const isOfKind = (this.sizeOfFrame(end) === FRAME_SIZE.WHILE) === isWhile;
      if (isOfKind && this.view.getUint16(end + field, true) === value) return end;
    }
    return 0;
  }
}
