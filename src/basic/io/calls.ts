// The commonest shapes of statement: check some numbers, and hand them to the firmware.
import { CARRY } from '../../chips/z80/flags.ts';
import type { Z80 } from '../../chips/z80/z80.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Expression } from '../grammar/tree.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { IO_COSTS } from './costs.ts';

export type Arguments = readonly (Expression | undefined)[];

export const LAST_INK = 15;

export const readA = (cpu: Z80): number => cpu.a;

/** A whole number within limits, with the cost of checking it. */
export function argument(
  c: Compiler,
  expression: Expression | undefined,
  lowest = -0x8000,
  highest = 0x7fff,
): () => number {
  c.charge(IO_COSTS[c.runtime.edition].argument);
  return c.integer(expression, lowest, highest);
}

/** Adds a step that calls an entry. */
export function callEntry(c: Compiler, entry: number): void {
  const { runtime } = c;
  c.step(() => runtime.call(entry));
}

/** Adds a step that calls an entry with a number from 0 to `highest` in A, unless the number was left out. */
export function callWithA(c: Compiler, entry: number, expression: Expression | undefined, highest: number): void {
  if (!expression) return;
  const { runtime, cpu } = c;
  const value = argument(c, expression, 0, highest);
  c.step(() => {
    cpu.a = value();
    runtime.call(entry);
  });
}

/** Adds a step that calls an entry with two numbers from 1 to 255 in H and L. */
export function callWithHL(c: Compiler, entry: number, args: Arguments): void {
  const { runtime, cpu } = c;
  const high = argument(c, args[0], 1, 255);
  const low = argument(c, args[1], 1, 255);
  c.step(() => {
    cpu.hl = (high() << 8) | low();
    runtime.call(entry);
  });
}

/** The code in A, or −1 when carry says that there is none. */
export const readCharacter = (cpu: Z80): number => (cpu.f & CARRY ? cpu.a : -1);

export function characterString({ strings }: Runtime, code: number): number {
  return strings.create(code < 0 ? '' : String.fromCharCode(code));
}
