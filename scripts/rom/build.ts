import { readdirSync } from 'node:fs';
import { EDIT_ENTRY, ENTRY, entriesOf } from '../../src/firmware/entries.ts';
import { trapNumber } from '../../src/firmware/rom/trap-code.ts';
import type { ModelName } from '../../src/machine/models.ts';
import { addEntryPoints, type LinkedRom, link } from './link.ts';
import { readSource, type Source } from './source.ts';

/** The folders of roms/, and where each ROM appears in memory. */
export const ROM_BASES = { os: 0, basic: 0xc000, disc: 0xc000 } as const;

export type RomName = keyof typeof ROM_BASES;

/** Assembles a ROM from every source file in its folder, and adds the names of its traps to `traps`. */
export async function buildRom(rom: RomName, model: ModelName, traps: Set<string>): Promise<LinkedRom> {
  const entries = entriesOf(model);
  const constants = new Map(Object.entries({ ...ENTRY, EDIT: EDIT_ENTRY[model] }));
  for (const { name, address } of entries) constants.set(name, address);
  const source: Source = { sections: [], constants, traps };
  for (const file of readdirSync(`roms/${rom}`).sort()) {
    if (file.endsWith('.asm')) await readSource(`roms/${rom}/${file}`, model, source);
  }
  if (rom === 'os') addEntryPoints(source, entries);
  return link(source, ROM_BASES[rom]);
}

export function checkTrapNumbers(traps: Set<string>): void {
  const names = new Map<number, string>();
  for (const name of traps) {
    const other = names.get(trapNumber(name));
    if (other) throw new Error(`The traps ${name} and ${other} have the same number: rename the newer one`);
    names.set(trapNumber(name), name);
  }
}
