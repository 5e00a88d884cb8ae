import { CRTC_TYPES, type CrtcType } from '../chips/crtc/variants.ts';
import type { EmulatorOptions } from '../emulator/emulator.ts';
import { ALL_MODELS, machineOfModel } from '../emulator/machine-choice.ts';
import { identify, systemCartridgeOf } from '../emulator/media.ts';
import { findSystemRoms } from '../emulator/user-roms.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { MOUSE_TYPES, type MouseType } from '../machine/expansions/mouse.ts';
import { LANGUAGES, type Language, type ModelName, type PlusModel, RAM_SIZES } from '../machine/models.ts';
import { requireBytes, requireList, requireOneOf } from './checks.ts';

/** Any of the first four that is left out may be chosen by the name of a file that is opened. */
export interface CpcOptions {
  /** Default '6128'. */
  readonly model?: ModelName | PlusModel;
  /** All the RAM, in kilobytes: 64 to 576, in steps of 64. The default is the model's own. */
  readonly ram?: number;
  /** The keyboard and character set. Default 'en'. */
  readonly language?: Language;
  /** Default 0. */
  readonly crtc?: CrtcType;
  /** Default true. */
  readonly discDrive?: boolean;
  /** 'amx' is on the joystick port, and 'symbiface' is the SYMBiFACE II's. Default 'none'. */
  readonly mouse?: MouseType;
  /** Samples that are sent to the printer port are heard. Default false. */
  readonly digiblaster?: boolean;
  /** Each BASIC statement and firmware call takes 1 µs. Default false. */
  readonly turbo?: boolean;
  /** ROM files or ZIPs of them, to run in place of the free firmware or beside it. A Plus takes a system cartridge. */
  readonly roms?: readonly Uint8Array[];
}

export function emulatorOptionsOf(options: CpcOptions): EmulatorOptions {
  const { ram, language, crtc, discDrive, mouse, digiblaster, turbo, roms: files = [] } = options;
  requireOneOf('model', options.model ?? '6128', ALL_MODELS);
  requireOneOf('ram', ram ?? 64, RAM_SIZES);
  requireOneOf('language', language ?? 'en', LANGUAGES);
  requireOneOf('crtc', crtc ?? 0, CRTC_TYPES);
  requireOneOf('mouse', mouse ?? 'none', MOUSE_TYPES);
  requireOneOf('digiblaster', digiblaster ?? false, [true, false]);
  const { model, plus } = machineOfModel(options.model);
  const media = requireList('roms', files).flatMap((file, at) =>
    identify(`ROM file ${at + 1}`, requireBytes('Each of roms', file)),
  );
  const stranger = media.find(({ kind }) => kind !== 'rom' && kind !== 'plusCartridge');
  if (stranger) throw new BadFileError(`${stranger.name} is not a ROM.`);
  const roms = media.flatMap((item) => (item.kind === 'rom' ? item.roms : []));
  const plusCartridge = plus && systemCartridgeOf(media);
  const wantsSystem =
    media.some(({ kind }) => kind === 'plusCartridge') || roms.some(({ role }) => role === 'os' || role === 'basic');
  if (wantsSystem && !plusCartridge && !findSystemRoms(roms, model ?? '6128', language ?? 'en')) {
    throw new BadFileError(`The ROMs include no OS and BASIC for the ${options.model ?? '6128'}.`);
  }
  return { model, plus, plusCartridge, ram, language, crtc, discDrive, mouse, digiblaster, turbo, roms };
}
