import { ERROR, fail } from '../errors.ts';
import { FOR_FRAME, FRAME_SIZE, WHILE_FRAME } from './frames.ts';
import type { Runtime } from './runtime.ts';
import type { WordCell } from './workspace.ts';

const STACK_SIZE = 509;
/** With less than this left, each step checks that its expressions have room. */
const NEARLY_FULL = 64;

/** BASIC's own stack, of open GOSUBs, FORs and WHILEs. */
export class Stack {
  /** The bytes above the frames that running user functions hold. None outlasts a step. */
  borrowed = 0;

  /** The first address that the stack may not reach. */
  readonly limit: number;
  /** Above this the stack is nearly full. */
  readonly roomyLimit: number;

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
    this.roomyLimit = this.limit - NEARLY_FULL;
  }

  get top(): number {
    return this.pointer.value;
  }

  set top(address: number) {
    this.pointer.value = address;
  }

  get isNearlyFull(): boolean {
    return this.top > this.roomyLimit;
  }

  clear(): void {
    this.ram[this.bottom] = 0;
    this.top = this.bottom + 1;
  }

  /** In BASIC 1.1, running out of stack empties it. */
  need(size: number): void {
    if (this.top + this.borrowed + size < this.limit) return;
    if (this.runtime.version === '1.1') this.clear();
    fail(ERROR.MEMORY_FULL);
  }

  /** Gives the start of a new frame. */
  push(size: number): number {
    const frame = this.top;
    if (frame + size > this.roomyLimit) {
      this.need(size);
      this.runtime.leaveFastLoop();
    }
    this.ram[frame + size - 1] = size;
    this.top = frame + size;
    return frame;
  }

  borrow(size: number): number {
    this.need(size);
    this.borrowed += size;
    return this.top + this.borrowed - size;
  }

  /** The start of the innermost GOSUB's frame, or 0. */
  findGosub(): number {
    for (let end = this.top; end > this.bottom && this.ram[end - 1] !== 0; end -= this.ram[end - 1]) {
      if (this.ram[end - 1] === FRAME_SIZE.GOSUB) return end - FRAME_SIZE.GOSUB;
    }
    return 0;
  }

  countGosubs(): number {
    let count = 0;
    for (let end = this.top; end > this.bottom && this.ram[end - 1] !== 0; end -= this.ram[end - 1]) {
      if (this.ram[end - 1] === FRAME_SIZE.GOSUB) count++;
    }
    return count;
  }

  /** The end of the frame of the FOR that belongs to this place in a NEXT, within the current subroutine; or 0. */
  findFor(next: number): number {
    for (let end = this.top; end > this.bottom && this.ram[end - 1] > FRAME_SIZE.GOSUB; end -= this.ram[end - 1]) {
      if (this.ram[end - 1] !== FRAME_SIZE.WHILE && this.view.getUint16(end + FOR_FRAME.NEXT, true) === next)
        return end;
    }
    return 0;
  }

  /** The end of the frame of the WHILE whose WEND ends here, within the current subroutine; or 0. */
  findWhile(afterWend: number): number {
    for (let end = this.top; end > this.bottom && this.ram[end - 1] > FRAME_SIZE.GOSUB; end -= this.ram[end - 1]) {
      if (
        this.ram[end - 1] === FRAME_SIZE.WHILE &&
        this.view.getUint16(end + WHILE_FRAME.AFTER_WEND, true) === afterWend
      )
        return end;
    }
    return 0;
  }
}
