// Puts files into an emulator, and starts them.
import type { Cartridge } from '../cartridges/cartridge.ts';
import { CATALOGUE } from '../cartridges/catalogue.ts';
import { hex } from '../common/numbers.ts';
import { namingFile } from '../formats/bad-file.ts';
import { isSystemCartridge } from '../formats/cpr.ts';
import { badFile } from '../formats/problems.ts';
import { programOf } from '../listing/listing.ts';
import { MODELS } from '../machine/models.ts';
import { type Choice, discChoices, tapeChoices } from './autorun.ts';
import { buildOf, type MachineOptions } from './build.ts';
import type { Emulator } from './emulator.ts';
import type { EmulatorState } from './emulator-state.ts';
import type { MachineChoice } from './machine-choice.ts';
import { startCode, storeCode } from './machine-code.ts';
import type { Media } from './media.ts';
import { loadSnapshot, stateOfSnapshot } from './snapshot-file.ts';

export interface OpenOptions {
  /** False only inserts the discs and tape and loads the listing. */
  readonly autorun?: boolean;
  /** Takes the place of the emulator's own options until the next power-on: see `machineFor`. */
  readonly machine?: MachineChoice;
}

type MediaOf<Kind> = Extract<Media, { kind: Kind }>;

const DRIVES = 2;
const RUN_PROGRAM: Choice = { label: 'RUN', keys: 'RUN\n' };

function allOf<Kind extends Media['kind']>(media: readonly Media[], kind: Kind): MediaOf<Kind>[] {
  return media.filter((item): item is MediaOf<Kind> => item.kind === kind);
}

const savedMachineOf = (media: readonly Media[]): Media | undefined =>
  media.find(({ kind }) => kind === 'state' || kind === 'snapshot');

/** Those of the media that `open` has a use for: any ROMs, a Plus's cartridge, two discs, a tape, binaries, and one thing to run. */
export function usedOf(media: readonly Media[]): Media[] {
  const program = savedMachineOf(media) ?? allOf(media, 'cartridge').at(0) ?? allOf(media, 'listing').at(0);
  const inserted = [
    ...allOf(media, 'plusCartridge').slice(0, 1),
    ...allOf(media, 'disc').slice(0, DRIVES),
    ...allOf(media, 'tape').slice(0, 1),
  ];
  const code = program && program.kind !== 'listing' ? [] : allOf(media, 'code');
  return [...allOf(media, 'rom'), ...inserted, ...code, ...(program ? [program] : [])];
}

async function cartridgeOf(state: EmulatorState | undefined): Promise<Cartridge | undefined> {
  return CATALOGUE.find(({ name }) => name === state?.cartridge?.name)?.load();
}

/** Returns whether there was a state or a snapshot to go on from. */
async function resume(emulator: Emulator, media: readonly Media[]): Promise<boolean> {
  const saved = savedMachineOf(media);
  if (saved?.kind === 'state') {
    const cartridge = await cartridgeOf(saved.state);
    emulator.restore({ ...saved.state, turbo: emulator.turbo }, cartridge);
  } else if (saved?.kind === 'snapshot') {
    loadSnapshot(emulator, saved.snapshot, await cartridgeOf(stateOfSnapshot(saved.snapshot)));
  }
  return saved !== undefined;
}

function insert(emulator: Emulator, media: readonly Media[]): void {
  const { drives, tape } = emulator.cpc;
  for (const [unit, { disc }] of allOf(media, 'disc').slice(0, DRIVES).entries()) drives[unit].insert(disc);
  const [cassette] = allOf(media, 'tape');
  if (cassette) tape.insert(cassette.tape);
}

function choicesOf(emulator: Emulator, media: readonly Media[]): readonly Choice[] {
  if (allOf(media, 'listing').length > 0) return [RUN_PROGRAM];
  const first = media.find(({ kind }) => kind === 'disc' || kind === 'tape');
  if (first?.kind === 'disc') return discChoices(first.disc, first.name);
  return first?.kind === 'tape' ? tapeChoices(first.tape, emulator.build) : [];
}

/** Switches the machine on afresh, unless it has not yet run, and waits for the prompt. */
export function boot(emulator: Emulator, machine: MachineOptions = {}): void {
  if (emulator.cpc.now > 0 || Object.keys(machine).length > 0) emulator.powerOn(machine);
  emulator.runToPrompt();
}

/** Amstrad's system cartridge asks whether BASIC or its game is wanted. */
export function leaveCartridgeMenu(emulator: Emulator): void {
  const { cartridge } = emulator.build.roms;
  if (!cartridge || emulator.ready || !isSystemCartridge(cartridge)) return;
  // It starts afresh, and takes no keys for a while after it says Ready.
  emulator.type('{F1}');
  emulator.runToPrompt();
}

/**
 * Discs go into drive A, then B. A state or snapshot is restored; otherwise the machine boots if it must, and the
 * best way to start is typed. Returns all the ways, best first: to try another, `boot` and type its keys.
 */
export async function open(
  emulator: Emulator,
  media: readonly Media[],
  { autorun = true, machine = {} }: OpenOptions = {},
): Promise<readonly Choice[]> {
  if (!emulator.build.discDrive && allOf(media, 'disc').length > 0) throw badFile('file.noDrive');
  const roms = allOf(media, 'rom').flatMap((item) => item.roms);
  if (roms.length > 0) emulator.configure({ roms: [...roms, ...(emulator.options.roms ?? [])] });

  const resumed = await resume(emulator, media);
  insert(emulator, media);
  if (resumed) return [];

  const [listing] = allOf(media, 'listing');
  const [plugged] = allOf(media, 'cartridge');
  const code = allOf(media, 'code');
  const [plus] = allOf(media, 'plusCartridge');
  const boots =
    autorun ||
    plus !== undefined ||
    emulator.cpc.now === 0 ||
    ((listing !== undefined || code.length > 0) && !emulator.ready);
  const overrides = plus ? { ...machine, plusCartridge: plus.pages } : machine;
  const model = boots ? buildOf({ ...emulator.options, ...overrides }).model : emulator.build.model;
  // A listing that cannot be loaded is refused before what was running is lost.
  const program = listing && namingFile(listing.name, () => programOf(listing.listing, MODELS[model].basicVersion));
  if (boots) boot(emulator, overrides);
  if (plus && (media.length === 1 || !isSystemCartridge(plus.pages))) return [];
  if (boots) leaveCartridgeMenu(emulator);
  if (plugged) {
    emulator.startCartridge(plugged.cartridge);
    return [];
  }
  if (program) emulator.loadProgram(program);
  const blocks = code.flatMap((item) => item.blocks);
  const entry = code.find((item) => item.entry !== undefined)?.entry;
  if (!program && entry !== undefined) {
    if (autorun) startCode(emulator, { blocks, entry });
    else storeCode(emulator.cpc, blocks);
    const label = `CALL &${hex(entry, 4)}`;
    return [{ label, keys: `${label}\n` }];
  }
  storeCode(emulator.cpc, blocks);
  const choices = choicesOf(emulator, media);
  if (autorun && choices.length > 0) emulator.type(choices[0].keys);
  return choices;
}
