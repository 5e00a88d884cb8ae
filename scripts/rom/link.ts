import type { Entry } from '../../src/firmware/entries.ts';
import { TRAP_PREFIX, WAIT_OFFSET, WAIT_OPCODE } from '../../src/firmware/rom/trap-code.ts';
import { ROM_SIZE } from '../../src/machine/rom-set.ts';
import { type Assembly, assemble } from './assemble.ts';
import { type Section, type Source, trapLine } from './source.ts';

const JUMP_SIZE = 3;
const PLAIN_ROUTINE_SIZE = 5;

/** Runs of bytes, each with its offset in the ROM. */
export type Runs = [number, number[]][];

export interface LinkedRom {
  readonly runs: Runs;
  readonly listing: Assembly['listing'];
}

function sectionOf(place: string, address: number | undefined, ...texts: string[]): Section {
  return { place, address, lines: texts.map((text) => ({ text, place })) };
}

/**
 * Puts each entry's routine, or a jump to it, at the address that the jumpblock holds. The routine is the label of
 * the entry's name in lower case; without one, it is the trap of that name and a return.
 */
export function addEntryPoints(source: Source, entries: readonly Entry[]): void {
  const labels = new Set(source.sections.flatMap(({ lines }) => lines.map(({ text }) => /^(\w+):/.exec(text)?.[1])));
  const placedBySource = new Set(source.sections.map(({ address }) => address));
  const addresses = [...new Set(entries.map(({ routine }) => routine))];
  const boundaries = [...addresses, ...placedBySource].filter((address) => address !== undefined);

  for (const address of addresses) {
    // Some entries share a routine, which takes the first one's name.
    const [{ name }, ...aliases] = entries.filter(({ routine }) => routine === address);
    const label = name.toLowerCase();
    for (const alias of aliases.map((entry) => entry.name.toLowerCase())) {
      if (labels.has(alias)) throw new Error(`${alias} cannot be defined: its entry leads to ${label}`);
      source.sections.push(sectionOf(name, address, `${alias}:`));
    }
    if (placedBySource.has(address)) continue;

    const room = Math.min(...boundaries.filter((other) => other > address)) - address;
    if (!labels.has(label)) {
      const fits = room >= PLAIN_ROUTINE_SIZE;
      source.traps.add(name);
      source.sections.push(sectionOf(name, fits ? address : undefined, `${label}:`, trapLine(name), ' ret'));
      if (fits) continue;
    }
    if (room >= JUMP_SIZE) {
      source.sections.push(sectionOf(name, address, ` jp ${label}`));
    } else {
      // Only a relative jump fits, so it goes by way of a full one in the nearest gap below.
      let stone = address - JUMP_SIZE;
      while (boundaries.some((other) => other > stone - PLAIN_ROUTINE_SIZE && other < stone + JUMP_SIZE)) stone--;
      boundaries.push(stone);
      source.sections.push(sectionOf(name, stone, `${label}__stone: jp ${label}`));
      source.sections.push(sectionOf(name, address, ` jr ${label}__stone`));
    }
  }
}

/** Places the sections without an address as high as they fit below the wait opcode, where programs seldom jump. */
export function link(source: Source, base: number): LinkedRom {
  source.sections.push(sectionOf('the wait opcode', base + WAIT_OFFSET, ` db ${TRAP_PREFIX},${WAIT_OPCODE}`));
  const { code: draft } = assemble(source);
  const sizeOf = (section: Section): number => draft.get(section)?.length ?? 0;
  const owners = new Array<Section | undefined>(ROM_SIZE).fill(undefined);
  const claim = (section: Section, address: number): void => {
    section.address = address;
    for (let offset = address - base; offset < address - base + sizeOf(section); offset++) {
      if (offset < 0 || offset >= ROM_SIZE) throw new Error(`${section.place} lies outside its ROM`);
      if (owners[offset]) throw new Error(`${section.place} overlaps ${owners[offset]?.place}`);
      owners[offset] = section;
    }
  };

  for (const section of source.sections) if (section.address !== undefined) claim(section, section.address);
  const floating = source.sections.filter(({ address }) => address === undefined);
  for (const section of floating.sort((first, second) => sizeOf(second) - sizeOf(first))) {
    let offset = WAIT_OFFSET;
    for (let free = 0; free < sizeOf(section); free = owners[offset] ? 0 : free + 1) {
      if (--offset < 0) throw new Error(`${section.place} fits no gap in the ROM: split it with "section"`);
    }
    claim(section, base + offset);
  }

  const { code, listing } = assemble(source);
  const pieces: Runs = [...code].map(([{ address = 0 }, bytes]) => [address - base, bytes]);
  const runs: Runs = [];
  for (const [offset, bytes] of pieces.sort(([first], [second]) => first - second)) {
    const last = runs.at(-1);
    if (last && last[0] + last[1].length === offset) last[1].push(...bytes);
    else if (bytes.length > 0) runs.push([offset, bytes]);
  }
  return { runs, listing: listing.sort((first, second) => first.address - second.address) };
}
