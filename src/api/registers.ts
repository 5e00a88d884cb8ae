import type { Z80 } from '../chips/z80/z80.ts';
import { requireOneOf, requireWhole } from './checks.ts';

const BYTES = ['a', 'f', 'b', 'c', 'd', 'e', 'h', 'l', 'i', 'r'] as const;
const WORDS = ['af', 'bc', 'de', 'hl', 'ix', 'iy', 'sp', 'pc', 'altAf', 'altBc', 'altDe', 'altHl'] as const;
const NAMES = [...BYTES, ...WORDS];

/** The Z80's registers, singly and in pairs. */
export type Registers = Record<(typeof NAMES)[number], number>;

export const registersOf = (cpu: Z80): Registers =>
  Object.fromEntries(NAMES.map((name) => [name, cpu[name]])) as Registers;

/** Checks them all, and returns what sets them. */
export function registerSetter(registers: Partial<Registers>): (cpu: Z80) => void {
  const given = Object.entries(registers).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    requireOneOf<string>('A register', name, NAMES);
    requireWhole(name, value, 0, WORDS.some((word) => word === name) ? 0xffff : 0xff);
  }
  return (cpu) => {
    Object.assign(cpu, Object.fromEntries(given));
    if (registers.pc !== undefined) cpu.halted = false;
  };
}
