import { IO_PORT } from '../../chips/ay/ay.ts';
import { KEY } from '../../machine/keys.ts';
import type { Memory } from '../../machine/memory.ts';
import { PORT } from '../../machine/port-addresses.ts';
import { PPI_A_OUT_B_IN, TAPE_BITS } from '../machine-pack/ports.ts';
import type { System } from '../system.ts';
import { KEY_COSTS } from './costs.ts';
import type { KeyBuffer } from './key-buffer.ts';
import { CONTROL, type KeyVariables, MATRIX_LINES, MODIFIER_LINE, SHIFT } from './variables.ts';

const ESC_LINE = KEY.ESC >> 3;
const ESC_MASK = 1 << (KEY.ESC & 7);
const TAB_MASK = 1 << (KEY.TAB & 7);

/** Reads the keyboard fifty times a second, and turns new and repeating keys into presses. */
export class KeyScanner {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly variables: KeyVariables;
  private readonly buffer: KeyBuffer;

  constructor(system: System, variables: KeyVariables, buffer: KeyBuffer) {
    this.system = system;
    this.memory = system.memory;
    this.variables = variables;
    this.buffer = buffer;
  }

  /** The bits of SHIFT and CTRL, among the keys that count as down. */
  get modifiers(): number {
    return this.memory.peek(this.variables.keysDown + MODIFIER_LINE) & (SHIFT | CONTROL);
  }

  isDown(key: number): boolean {
    return (this.memory.peek(this.variables.keysDown + (key >> 3)) & (1 << (key & 7))) !== 0;
  }

  /** Whether CTRL, SHIFT and ESC are down, and nothing else. */
  get resetKeysDown(): boolean {
    for (let line = 0; line < MATRIX_LINES; line++) {
      const expected = line === MODIFIER_LINE ? SHIFT | CONTROL : line === ESC_LINE ? ESC_MASK : 0;
      if (this.memory.peek(this.variables.keysDown + line) !== expected) return false;
    }
    return true;
  }

  forgetKeys(): void {
    for (let line = 0; line < MATRIX_LINES; line++) {
      this.memory.write(this.variables.keysDown + line, 0);
      this.memory.write(this.variables.lastScan + line, 0xff);
    }
  }

  /** Returns whether to test for a break: as on Amstrad's ROMs, after any new key but TAB on ESC's line. */
  scan(): boolean {
    const { memory } = this;
    const { keysDown, keysSeen } = this.variables;
    this.readMatrix();
    const modifiers = memory.peek(keysSeen + MODIFIER_LINE) & (SHIFT | CONTROL);
    let anyPressed = false;
    let mayBeBreak = false;
    for (let line = 0; line < MATRIX_LINES; line++) {
      const seen = memory.peek(keysSeen + line);
      const before = memory.peek(keysDown + line);
      if (seen === before) continue;
      memory.write(keysDown + line, seen);
      let pressed = seen & ~before & ~(line === MODIFIER_LINE ? modifiers : 0);
      anyPressed ||= pressed !== 0;
      mayBeBreak ||= line === ESC_LINE && (pressed & ~TAB_MASK) !== 0;
      for (; pressed !== 0; pressed &= pressed - 1) {
        this.press(line, pressed & -pressed, modifiers, this.variables.repeatDelay);
      }
    }
    if (!anyPressed) this.repeat(modifiers);
    return mayBeBreak;
  }

  /** Leaves the PPI and the sound chip as reading them through their ports would. */
  private readMatrix(): void {
    const { memory } = this;
    const { cpc } = this.system;
    const { lastScan, keysSeen } = this.variables;
    const tape = cpc.input(PORT.PPI_C) & TAPE_BITS;
    cpc.ay.selected = IO_PORT;
    for (let line = 0; line < MATRIX_LINES; line++) {
      const bits = cpc.ay.read(IO_PORT, cpc.keyboard.read(line));
      memory.write(keysSeen + line, ~(bits & memory.peek(lastScan + line)) & 0xff);
      memory.write(lastScan + line, bits);
    }
    if (tape === 0) cpc.output(PORT.PPI_CONTROL, PPI_A_OUT_B_IN);
    else cpc.output(PORT.PPI_C, tape);
  }

  /** The last key pressed repeats while it is held, but only into an empty buffer. */
  private repeat(modifiers: number): void {
    const { memory, variables } = this;
    const countdown = (memory.peek(variables.repeatCountdown) - 1) & 0xff;
    memory.write(variables.repeatCountdown, countdown);
    if (countdown !== 0) return;
    const line = memory.peek(variables.repeatLine);
    const mask = memory.peek(variables.repeatMask);
    const repeating = memory.peek((memory.peekWord(variables.repeatPointer) + line) & 0xffff);
    if ((memory.peek(variables.keysDown + line) & repeating & mask) === 0) return;
    if (this.buffer.count > 0) memory.write(variables.repeatCountdown, 1);
    else this.press(line, mask, modifiers, variables.repeatPeriod);
  }

  private press(line: number, mask: number, modifiers: number, delayVariable: number): void {
    const { memory, variables } = this;
    this.buffer.add((mask << 8) | modifiers | line);
    memory.write(variables.repeatCountdown, memory.peek(delayVariable));
    memory.write(variables.repeatLine, line);
    memory.write(variables.repeatMask, mask);
    this.system.charge(KEY_COSTS[this.system.edition].newKey);
  }
}
