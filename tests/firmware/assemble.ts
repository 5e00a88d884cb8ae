import { expect } from 'vitest';
import { Asm } from 'z80-asm';

/** The bytes of some Z80 source, whose instructions are parted by bars or new lines. */
export function assemble(origin, source) {
  const assembler = new Asm(() => [
    ` org ${origin}`,
    ...source.split(/[\n|]/).map((line) => (line.includes(':') ? line.trim() : ` ${line}`)),
  ]);
  const { log } = console;
  console.log = () => {};
  assembler.assembleFile('test');
  console.log = log;
  expect(assembler.assembledLines.flatMap(({ error }) => error ?? [])).toEqual([]);
  return assembler.assembledLines.flatMap((line) => line.binary);
}
