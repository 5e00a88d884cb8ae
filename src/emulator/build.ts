import type { CrtcType } from '../chips/crtc/variants.ts';
import { Cpc } from '../machine/cpc.ts';
import type { ExpansionOptions } from '../machine/expansions/expansions.ts';
import { type Language, MODELS, type ModelName, PLUS_TRAITS, type PlusModel } from '../machine/models.ts';
import {
  BASIC_ROM_PAGE,
  BASIC_ROM_SLOT,
  DISC_ROM_PAGE,
  DISC_ROM_SLOT,
  LOWER_ROM_PAGE,
  ROM_SIZE,
  type Rom,
  type RomSet,
} from '../machine/rom-set.ts';
import { fitRoms, type RomImage } from './user-roms.ts';

/** The machine that is asked for. */
export interface MachineOptions extends ExpansionOptions {
  /** The default is a 6128. */
  readonly model?: ModelName;
  /** A machine of the Plus range, in place of `model`. Its CRTC is of type 3. */
  readonly plus?: PlusModel;
  /** The pages of a Plus's cartridge, one after another. Unless `plus` says otherwise, it goes in a 6128 Plus. */
  readonly plusCartridge?: Uint8Array;
  /** All the RAM, in kilobytes: one of `RAM_SIZES`. The default is the model's own. */
  readonly ram?: number;
  readonly language?: Language;
  readonly crtc?: CrtcType;
  readonly discDrive?: boolean;
  /** The user's own ROMs. An OS and a BASIC for the model take the place of our firmware. */
  readonly roms?: readonly RomImage[];
}

/** What a machine is built from. */
export interface Build extends Required<ExpansionOptions> {
  /** On a Plus, this is only the edition of the firmware. */
  readonly model: ModelName;
  readonly plus: PlusModel | null;
  /** In kilobytes. */
  readonly ram: number;
  readonly language: Language;
  readonly crtc: CrtcType;
  readonly discDrive: boolean;
  /** A state holds addresses inside its ROMs, so it carries them. */
  readonly roms: RomSet;
}

/** The cartridge takes the place of the three system ROMs. Expansion ROMs stay. */
function withCartridge({ upper }: RomSet, cartridge: Uint8Array, discDrive: boolean): RomSet {
  const pages = Math.ceil(cartridge.length / ROM_SIZE);
  const romAt = (page: number): Rom => {
    const start = (page % pages) * ROM_SIZE;
    const bytes = new Uint8Array(ROM_SIZE).fill(0xff);
    bytes.set(cartridge.subarray(start, start + ROM_SIZE));
    return { bytes, hasTraps: false };
  };
  const system = upper.with(BASIC_ROM_SLOT, romAt(BASIC_ROM_PAGE));
  const disc = discDrive ? romAt(DISC_ROM_PAGE) : undefined;
  return { lower: romAt(LOWER_ROM_PAGE), upper: system.with(DISC_ROM_SLOT, disc), cartridge };
}

export function buildOf(options: MachineOptions): Build {
  const { language = 'en', roms = [], plusCartridge, mouse = 'none', digiblaster = false } = options;
  const plus = options.plus ?? (plusCartridge ? '6128plus' : null);
  const traits = plus && PLUS_TRAITS[plus];
  const model = traits?.firmware ?? options.model ?? '6128';
  const ram = options.ram ?? (traits ?? MODELS[model]).ramKilobytes;
  const crtc = plus ? 3 : (options.crtc ?? 0);
  const discDrive = (options.discDrive ?? true) && traits?.takesDiscs !== false;
  const build = { model, plus, ram, crtc, discDrive, mouse, digiblaster, ...fitRoms(roms, model, language, discDrive) };
  return plusCartridge ? { ...build, roms: withCartridge(build.roms, plusCartridge, discDrive) } : build;
}

/** The hardware alone, just switched on. */
export function hardwareOf(build: Build): Cpc {
  return new Cpc({ ...build, model: MODELS[build.model] });
}
