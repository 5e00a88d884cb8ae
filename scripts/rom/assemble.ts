import { Asm } from 'z80-asm';
import type { Line, Section, Source } from './source.ts';

export interface Assembly {
  readonly code: Map<Section, number[]>;
  readonly symbols: Map<string, number>;
  /** Every line that makes bytes, with their place in the ROM. */
  readonly listing: (Line & { readonly address: number; readonly size: number })[];
}

/** Assembles every section at its address, or at 0 while it has none. */
export function assemble({ sections, constants }: Source): Assembly {
  const lines: (Line & { section?: Section })[] = [];
  for (const [name, value] of constants) lines.push({ text: `${name} equ ${value}`, place: 'an imported constant' });
  for (const section of sections) {
    const { copy, place, address = 0 } = section;
    if (copy) lines.push({ text: `${copy.label} equ ${address}`, place });
    lines.push({ text: ` org ${copy?.runsAt ?? address}`, place });
    for (const line of section.lines) lines.push({ ...line, section });
  }

  const assembler = new Asm(() => lines.map((line) => line.text));
  quietly(() => assembler.assembleFile('rom'));

  const errors: string[] = [];
  const symbols = new Map<string, number>();
  for (const { name, value, definitions } of assembler.scopes[0].symbols.values()) {
    if (definitions.length > 0) symbols.set(name, value);
    if (definitions.length > 1) {
      errors.push(`${name} is defined twice: ${definitions.map((at) => lines[at.lineNumber].place).join(' and ')}`);
    }
  }
  const allPlaced = sections.every(({ address }) => address !== undefined);
  const code = new Map(sections.map((section): [Section, number[]] => [section, []]));
  const listing: Assembly['listing'] = [];
  for (const [index, { error, binary, address }] of assembler.assembledLines.entries()) {
    const { text, place, routine, section } = lines[index];
    if (error) errors.push(`${place}: ${error}: ${text.trim()}`);
    if (section === undefined) continue;
    const bytes = code.get(section) ?? [];
    const offset = address - (section.copy?.runsAt ?? section.address ?? 0);
    if (offset < bytes.length)
      errors.push(`${place}: the code before this runs ${bytes.length - offset} bytes into it`);
    while (bytes.length < offset) bytes.push(0);
    bytes.push(...binary);
    if (binary.length > 0)
      listing.push({ text, place, routine, address: (section.address ?? 0) + offset, size: binary.length });
    // z80-asm does not check the reach of a relative jump.
    const target = symbols.get(/\s(?:jr|djnz)\s+(?:\w+,\s*)?(\w+)$/.exec(text)?.[1] ?? '');
    const distance = (target ?? address) - address - 2;
    if (allPlaced && (distance < -128 || distance > 127)) {
      errors.push(`${place}: the jump is too far: ${text.trim()}`);
    }
  }
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return { code, symbols, listing };
}

/** z80-asm logs each pass. */
function quietly(action: () => void): void {
  const { log } = console;
  console.log = () => {};
  try {
    action();
  } finally {
    console.log = log;
  }
}
