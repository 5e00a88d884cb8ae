// A state as its file holds it: a section to each part, each with its own version.
import * as v from 'valibot';
import type { BadFileError } from '../../formats/bad-file.ts';
import { BUILT_IN_RAM_SIZE } from '../../machine/memory.ts';
import { SHARED_PAGE_SIZE } from '../../machine/shared-pages.ts';
import type { Build } from '../build.ts';
import type { EmulatorState } from '../emulator-state.ts';
import { badState } from '../state-problems.ts';
import { ASIC, LOCK } from './asic.ts';
import { AY } from './ay.ts';
import { BUILD } from './build.ts';
import { CARTRIDGE } from './cartridge.ts';
import { CPU } from './cpu.ts';
import { CRTC } from './crtc.ts';
import { DISC_INTERFACE } from './disc-interface.ts';
import { EXPANSIONS } from './expansions.ts';
import { GATE_ARRAY } from './gate-array.ts';
import { MEMORY } from './memory.ts';
import { MONITOR } from './monitor.ts';
import { PPI } from './ppi.ts';
import { RUN } from './run.ts';
import { type Section, versionOf } from './section.ts';
import { TAPE } from './tape.ts';
import { TYPIST } from './typist.ts';

/** The build comes first, because the others' migrations are given it. */
const SECTIONS = {
  build: BUILD,
  run: RUN,
  cpu: CPU,
  memory: MEMORY,
  gateArray: GATE_ARRAY,
  crtc: CRTC,
  monitor: MONITOR,
  ppi: PPI,
  ay: AY,
  discInterface: DISC_INTERFACE,
  tape: TAPE,
  lock: LOCK,
  asic: ASIC,
  expansions: EXPANSIONS,
  typist: TYPIST,
  cartridge: CARTRIDGE,
};

type SectionName = keyof typeof SECTIONS;
type Parts = { [Name in SectionName]: (typeof SECTIONS)[Name] extends Section<infer State> ? State : never };
export type StoredSections = Record<string, { version: number; data: unknown }>;

const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];

const invalid = (path: string): BadFileError => badState('state.invalid', { path });

function partsOf({ turbo, frameUnderWay, cpc, ...others }: EmulatorState): Parts {
  const { frameStart, printerLatch, ...hardware } = cpc;
  return { ...others, ...hardware, run: { turbo, frameUnderWay, frameStart, printerLatch } };
}

function stateOf({ build, run, typist, cartridge, ...hardware }: Parts): EmulatorState {
  const { turbo, frameUnderWay, frameStart, printerLatch } = run;
  return { build, turbo, frameUnderWay, cpc: { ...hardware, frameStart, printerLatch }, typist, cartridge };
}

export function sectionsOf(state: EmulatorState): StoredSections {
  const parts = partsOf(state);
  return Object.fromEntries(
    SECTION_NAMES.map((name) => [name, { version: versionOf(SECTIONS[name]), data: parts[name] }]),
  );
}

/** The first file format held one object, laid out as a state is in memory, with every part at version 1. */
export function sectionsOfFirstFormat(state: EmulatorState): StoredSections {
  return Object.fromEntries(Object.entries(partsOf(state)).map(([name, data]) => [name, { version: 1, data }]));
}

/** Brings a section up to date, and holds it to its schema. */
function readSection(name: SectionName, stored: StoredSections[string] | undefined, build: Build): unknown {
  const section: Section<unknown> = SECTIONS[name];
  if (!stored && section.beforeItExisted) return section.beforeItExisted();
  if (!stored || !Number.isInteger(stored.version) || stored.version < 1) throw invalid(name);
  if (stored.version > versionOf(section)) throw badState('state.later');
  let { data } = stored;
  try {
    for (const migrate of section.migrations.slice(stored.version - 1)) data = migrate(data as never, build);
  } catch {
    throw invalid(name);
  }
  const result = v.safeParse(section.schema(), data, { abortEarly: true });
  if (!result.success) throw invalid([name, v.getDotPath(result.issues[0]) ?? []].flat().join('.'));
  // The schema's copy has its fields in another order, and so would not save again as the same bytes.
  return data;
}

/** Nothing in a state from a file is used before all of it has been checked. */
export function stateOfSections(stored: StoredSections): EmulatorState {
  if (Object.keys(stored).some((name) => !Object.hasOwn(SECTIONS, name))) throw badState('state.later');
  const parts = {} as Parts;
  for (const name of SECTION_NAMES) Object.assign(parts, { [name]: readSection(name, stored[name], parts.build) });
  const { build, memory, run, ay } = parts;
  const room = build.ram * 1024;
  if (memory.ram.length > room) throw invalid('memory.ram');
  if (memory.expansion.length * SHARED_PAGE_SIZE > Math.max(0, room - BUILT_IN_RAM_SIZE))
    throw invalid('memory.expansion');
  // The sound chip would otherwise have all that time to catch up.
  if (Math.abs(run.frameStart - ay.time) > 1e6) throw invalid('ay.time');
  // JSON has turned each empty ROM slot into null.
  const roms = { ...build.roms, upper: build.roms.upper.map((rom) => rom ?? undefined) };
  return stateOf({ ...parts, build: { ...build, roms } });
}
