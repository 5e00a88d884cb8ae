import type { Memory } from '../../machine/memory.ts';
import { ENTRY } from '../entries.ts';
import { HOOK_CALLERS } from '../hook-callers.ts';
import { TRAP_SIZE } from '../rom/trap-code.ts';
import type { Cells } from '../screen/cells.ts';
import type { System } from '../system.ts';
import type { Hooks } from '../trap-registry.ts';
import { TEXT_COSTS } from './costs.ts';
import { STREAM_FLAG, TEXT_VARIABLES } from './variables.ts';
import type { TextWindow } from './window.ts';

/**
 * The block that marks the cursor. It is taken off the screen before anything that it depends on changes, and put back
 * after.
 * When a program has hooked them, it does the same through the TXT UNDRAW CURSOR and TXT DRAW CURSOR indirections.
 */
export class TextCursor implements Hooks {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly window: TextWindow;
  private readonly cells: Cells;
  private readonly at;
  private readonly hidingFlags: number;

  constructor(system: System, window: TextWindow, cells: Cells) {
    this.system = system;
    this.memory = system.memory;
    this.window = window;
    this.cells = cells;
    this.at = TEXT_VARIABLES[system.edition];
    this.hidingFlags = system.traits.gatesControlCodes ? STREAM_FLAG.CURSOR_DISABLED | STREAM_FLAG.CURSOR_OFF : 0xff;
  }

  get isVisible(): boolean {
    return (this.memory.peek(this.at.flags) & this.hidingFlags) === 0;
  }

  /** Draws the cursor, or removes it, whether the cursor is visible or not. */
  invert(): void {
    const { memory, at, system } = this;
    const position = this.window.settle();
    this.cells.invert(position >> 8, position & 0xff, memory.peek(at.pen), memory.peek(at.paper));
    system.charge(TEXT_COSTS[system.edition].invertCursor);
  }

  /** Drawing and undrawing are the same thing. Both are left to a program that has hooked either. */
  toggle(): void {
    if (this.isVisible && !this.areInUse()) this.invert();
  }

  moveTo(position: number): void {
    this.toggle();
    this.window.position = position;
    this.toggle();
  }

  changeFlags(toSet: number, toClear: number): void {
    const { memory, at } = this;
    this.toggle();
    memory.write(at.flags, (memory.peek(at.flags) | toSet) & ~toClear);
    this.toggle();
  }

  areInUse(): boolean {
    return (
      this.system.isIntercepted(ENTRY.IND_TXT_DRAW_CURSOR) || this.system.isIntercepted(ENTRY.IND_TXT_UNDRAW_CURSOR)
    );
  }

  /** Has the Z80 remove the cursor, come back to the same trap, and draw the cursor again afterwards. */
  divert(run: () => void): void {
    const { cpu } = this.system;
    const { callUndrawCursor, callDrawCursor } = HOOK_CALLERS;
    if (!this.areInUse() || this.memory.peekWord(cpu.sp) === callDrawCursor) {
      run();
      return;
    }
    cpu.push(callDrawCursor);
    cpu.push(cpu.pc - TRAP_SIZE);
    cpu.pc = callUndrawCursor;
  }
}
