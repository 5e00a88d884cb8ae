import type { Memory } from '../../machine/memory.ts';
import { ENTRY, JUMP_OPCODE } from '../entries.ts';
import type { System } from '../system.ts';
import { SCREEN_ROUTINES, SCREEN_VARIABLES } from './variables.ts';

export const WRITE_MODE = { FORCE: 0, XOR: 1, AND: 2, OR: 3 } as const;

const NOT_REHEARSING = -1;

export interface PixelWrite {
  readonly address: number;
  readonly mask: number;
  readonly ink: number;
}

/** A screen byte once the pixels of `mask` have been written with an encoded ink. */
export function combine(mode: number, byte: number, mask: number, ink: number): number {
  if (mode === WRITE_MODE.FORCE) return (byte & ~mask) | (ink & mask);
  if (mode === WRITE_MODE.XOR) return byte ^ (ink & mask);
  return mode === WRITE_MODE.AND ? byte & (ink | ~mask) : byte | (ink & mask);
}

/** What SCR WRITE does. Every point, line and tagged character reaches the screen through here. */
export class PixelWriter {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly jump: number;
  private readonly routines: readonly number[];
  private mode: number = WRITE_MODE.FORCE;
  /** In a rehearsal: the number of the write to catch, and how many have gone by. */
  private wanted = NOT_REHEARSING;
  private seen = 0;
  private caught: PixelWrite | undefined = undefined;

  constructor(system: System) {
    this.system = system;
    this.memory = system.memory;
    this.jump = SCREEN_VARIABLES[system.edition].writeJump;
    const { forceWrite, xorWrite, andWrite, orWrite } = SCREEN_ROUTINES[system.edition];
    this.routines = [forceWrite, xorWrite, andWrite, orWrite];
  }

  /** Whether a program has put its own routine in the indirection, or in place of the write mode's. */
  get isHooked(): boolean {
    return this.system.isIntercepted(ENTRY.IND_SCR_WRITE) || this.chosenMode() < 0;
  }

  setMode(mode: number): void {
    this.memory.write(this.jump, JUMP_OPCODE);
    this.memory.writeWord(this.jump + 1, this.routines[mode & 3]);
  }

  /** To be called before the writes of a drawing. */
  begin(): void {
    this.mode = this.chosenMode();
    this.memory.beforeDirectWrite();
  }

  write(address: number, mask: number, ink: number): void {
    if (this.wanted === NOT_REHEARSING) {
      const { ram } = this.memory;
      const at = this.memory.offsetOf(address);
      ram[at] = combine(this.mode, ram[at], mask, ink);
    } else if (this.seen++ === this.wanted) {
      this.caught = { address, mask, ink };
    }
  }

  /** Runs a drawing without touching the screen, and gives one of the writes that it would make. */
  rehearse(draw: () => void, index: number): PixelWrite | undefined {
    this.wanted = index;
    this.seen = 0;
    this.caught = undefined;
    draw();
    this.wanted = NOT_REHEARSING;
    return this.caught;
  }

  private chosenMode(): number {
    const { memory, jump } = this;
    return memory.peek(jump) === JUMP_OPCODE ? this.routines.indexOf(memory.peekWord(jump + 1)) : -1;
  }
}
