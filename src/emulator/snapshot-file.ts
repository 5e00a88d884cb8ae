// Snapshots in and out of an emulator. Ours also carry a saved state, so that they restore exactly.
import type { Cartridge } from '../cartridges/cartridge.ts';
import { messagesOf } from '../common/messages.ts';
import { hex } from '../common/numbers.ts';
import { NEEDS_AMSTRAD_ROMS } from '../firmware/dispatcher.ts';
import { resumeInFreeRom } from '../firmware/foreign-snapshot.ts';
import { type Snapshot, writeSna } from '../formats/sna.ts';
import type { Cpc } from '../machine/cpc.ts';
import { PAGE_SIZE } from '../machine/memory.ts';
import { MODELS, PLUS_TRAITS } from '../machine/models.ts';
import { BASIC_ROM_PAGE, DISC_ROM_PAGE, LOWER_ROM_PAGE, type RomSet } from '../machine/rom-set.ts';
import type { MachineOptions } from './build.ts';
import type { Emulator } from './emulator.ts';
import type { EmulatorState } from './emulator-state.ts';
import {
  applySnapshot,
  crtcOfSnapshot,
  modelOfSnapshot,
  plusOfSnapshot,
  ramOfSnapshot,
  splitRam,
  takeSnapshot,
} from './snapshot-fields.ts';
import { parseStateFile, writeStateFile } from './state-file.ts';
import { STATE_PROBLEMS } from './state-problems.ts';

const STATE_CHUNK = 'PTRC';

/** Snapshots get passed around, so the user's own ROMs stay out of them. */
const NO_ROMS: RomSet = { lower: { bytes: new Uint8Array(0), hasTraps: false }, upper: [] };

export function saveSnapshot(emulator: Emulator): Uint8Array {
  const state = emulator.capture();
  const { lower, upper } = state.build.roms;
  const roms = lower.hasTraps ? { lower, upper: upper.map((rom) => (rom?.hasTraps ? rom : undefined)) } : NO_ROMS;
  const cpc = { ...state.cpc, memory: { ...state.cpc.memory, ram: new Uint8Array(0), expansion: [] } };
  const chunk = writeStateFile({ ...state, build: { ...state.build, roms }, cpc });
  const snapshot = takeSnapshot(emulator.cpc);
  snapshot.chunks.set(STATE_CHUNK, chunk);
  return writeSna(snapshot);
}

/** The saved state inside one of our snapshots. Its RAM is the snapshot's, which other tools may have poked. */
export function stateOfSnapshot(snapshot: Snapshot): EmulatorState | undefined {
  const chunk = snapshot.chunks.get(STATE_CHUNK);
  if (!chunk) return undefined;
  const state = parseStateFile(chunk);
  return { ...state, cpc: { ...state.cpc, memory: { ...state.cpc.memory, ...splitRam(snapshot, state.build.ram) } } };
}

/** Code that was running inside Amstrad's ROMs can seldom go on inside ours. */
function stopIfInsideRom({ cpc }: Emulator): void {
  const { pc } = cpc.cpu;
  if (!cpc.memory.hasTrapsAt(pc) || resumeInFreeRom(cpc)) return;
  const code = pc < PAGE_SIZE ? 'snapshot.inLowerRom' : 'snapshot.inUpperRom';
  cpc.stop({ kind: NEEDS_AMSTRAD_ROMS, ...messagesOf(STATE_PROBLEMS)(code, { address: hex(pc, 4) }) });
}

/** Whether the Z80 is to see pages of a cartridge other than those of the firmware. */
function showsCartridge({ memory }: Cpc): boolean {
  const isPagedLow = memory.lowerRomEnabled && (memory.plusMapping & 7) !== LOWER_ROM_PAGE;
  const page = memory.upperRomSelect - 0x80;
  return isPagedLow || (memory.upperRomEnabled && page >= 0 && page !== BASIC_ROM_PAGE && page !== DISC_ROM_PAGE);
}

/** A snapshot does not hold the cartridge of a Plus, so it keeps the one that is in. */
function machineOf(snapshot: Snapshot, state: EmulatorState | undefined, { options, build }: Emulator): MachineOptions {
  const model = state?.build.model ?? modelOfSnapshot(snapshot) ?? options.model ?? '6128';
  const plus = state ? (state.build.plus ?? undefined) : (plusOfSnapshot(snapshot) ?? options.plus);
  const ownRam = (plus ? PLUS_TRAITS[plus] : MODELS[model]).ramKilobytes;
  return {
    model,
    plus,
    plusCartridge: plus && build.roms.cartridge,
    ram: state?.build.ram ?? ramOfSnapshot(snapshot, options.ram ?? ownRam),
    crtc: options.crtc ?? crtcOfSnapshot(snapshot),
    mouse: state?.build.mouse ?? options.mouse,
    digiblaster: state?.build.digiblaster ?? options.digiblaster,
  };
}

/** Switches to the snapshot's model and CRTC. One of a cartridge needs that cartridge. */
export function loadSnapshot(emulator: Emulator, snapshot: Snapshot, cartridge?: Cartridge): void {
  const state = stateOfSnapshot(snapshot);
  const { turbo } = emulator;
  if (state?.build.roms.lower.hasTraps) {
    emulator.restore({ ...state, turbo }, cartridge);
    return;
  }
  emulator.powerOn(machineOf(snapshot, state, emulator));
  if (state) emulator.restore({ ...state, turbo, build: emulator.build }, cartridge);
  else applySnapshot(emulator.cpc, snapshot);
  const { cpc, build } = emulator;
  if (cpc.plus && !build.roms.cartridge && showsCartridge(cpc)) {
    cpc.stop({ kind: NEEDS_AMSTRAD_ROMS, ...messagesOf(STATE_PROBLEMS)('snapshot.needsCartridge') });
  } else if (!state?.cartridge) {
    stopIfInsideRom(emulator);
  }
}
