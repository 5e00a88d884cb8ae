// Conditions and addresses, written as the assembler's expressions with the Z80's registers among the names.
import { parseExpression, type Scope } from '../../assembler/expressions.ts';
import { mistake } from '../../assembler/problems.ts';
import type { Cpc } from '../../machine/cpc.ts';

const REGISTERS = [
  'a',
  'f',
  'b',
  'c',
  'd',
  'e',
  'h',
  'l',
  'af',
  'bc',
  'de',
  'hl',
  'ix',
  'iy',
  'sp',
  'pc',
  'i',
  'r',
] as const;

/** rasm writes its symbols in capitals, and SDCC puts an underscore in front of a name in C. */
export function findSymbol(symbols: ReadonlyMap<string, number>, name: string): number | undefined {
  const spellings = [name.toLowerCase(), `_${name.toLowerCase()}`];
  return symbols.get(name) ?? [...symbols].find(([other]) => spellings.includes(other.toLowerCase()))?.[1];
}

/** `value` is the byte that a watchpoint saw. Throws a Mistake if the text is wrong. */
export function evaluate(text: string, cpc: Cpc, symbols: ReadonlyMap<string, number>, value = 0): number {
  const scope: Scope = {
    address: cpc.cpu.pc,
    peek: (address) => cpc.memory.peek(address & 0xffff),
    symbol(name) {
      const register = REGISTERS.find((candidate) => candidate === name.toLowerCase());
      const found = register ? cpc.cpu[register] : name.toLowerCase() === 'value' ? value : findSymbol(symbols, name);
      if (found === undefined) throw mistake('asm.undefined', { name });
      return found;
    },
  };
  return Math.round(parseExpression(text)(scope));
}
