// The flags of run and bench, and the machine that they ask for.
import { CRTC_TYPES } from '../chips/crtc/variants.ts';
import { Emulator } from '../emulator/emulator.ts';
import { ALL_MODELS, machineOfModel } from '../emulator/machine-choice.ts';
import { findSystemRoms, type RomImage } from '../emulator/user-roms.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { COMPILED_LOOPS } from '../generated/compiled-loops.ts';
import { MOUSE_TYPES } from '../machine/expansions/mouse.ts';
import { useCompiledLoops } from '../machine/inner-loop/compiled-loops.ts';
import { LANGUAGES, type Language, type ModelName, RAM_SIZES } from '../machine/models.ts';
import { oneOf } from './arguments.ts';
import type { FlagValues } from './command.ts';
import { readCheckoutRoms, readRoms, readSystemCartridge } from './inputs.ts';
import { OUTPUT_FLAGS } from './outputs.ts';
import { SCRIPT_FLAGS } from './script-flags.ts';
import { FORCE_FLAG } from './write-output.ts';

export const RUN_FLAGS = {
  model: { value: '<model>', help: `${ALL_MODELS.join(', ')} (default: 6128)` },
  ram: { value: '<kilobytes>', help: "All the RAM, from 64 to 576 in steps of 64 (default: the model's own)" },
  'no-disc': { help: 'Leave out the disc drives' },
  language: { value: '<language>', help: 'The keyboard and characters: en, fr or es (default: en)' },
  crtc: { value: '<type>', help: `${CRTC_TYPES.join(', ')} (default: 0)` },
  mouse: { value: '<type>', help: 'Plug in a mouse, amx or symbiface, for {MOUSE 20 -5} and {CLICK} in the keys' },
  digiblaster: { help: 'Plug a Digiblaster into the printer port, to be heard with --wav' },
  roms: { value: '<path>', help: 'Run the ROM images of a folder, file or ZIP in place of our firmware' },
  'own-firmware': { help: 'Ignore the ROM images in roms/amstrad' },
  load: { value: '<address>', help: 'Where a binary loads, such as 0x4000' },
  entry: { value: '<address>', help: 'Where it starts' },
  'no-autorun': { help: 'Insert or load the files, but start nothing' },
  type: { value: '<keys>', takesAnything: true, help: 'Keys to press, with names such as {RETURN} and {WAIT 1}' },
  'type-file': { value: '<file>', help: 'The same, from a file' },
  seconds: {
    value: '<number>',
    help: 'Emulated seconds after the last key (default: 2, or 60 with --until-text or --until-pc)',
  },
  turbo: { help: 'Each BASIC statement and firmware call takes 1 µs' },
  'instant-tape': { help: 'Load and save standard tape blocks at once' },
  ...SCRIPT_FLAGS,
  text: { help: 'Print the screen as text' },
  ...OUTPUT_FLAGS,
  ...FORCE_FLAG,
} as const;

export type RunFlags = FlagValues<typeof RUN_FLAGS>;

function romsFor(flags: RunFlags, model: ModelName, language: Language): RomImage[] {
  if (flags.roms === undefined) return flags['own-firmware'] ? [] : readCheckoutRoms();
  const roms = readRoms(flags.roms);
  const hasSystem = findSystemRoms(roms, model, language) !== undefined;
  if (!hasSystem && !(roms.length > 0 && roms.every(({ role }) => role === 'expansion'))) {
    throw new BadFileError(`${flags.roms} has no OS and BASIC for the ${model} (cpc${model}.rom, 32 KB).`);
  }
  if (hasSystem && !flags['no-disc'] && !roms.some(({ role }) => role === 'disc')) {
    throw new BadFileError(`${flags.roms} has no disc ROM (amsdos.rom): add it, or use --no-disc.`);
  }
  return roms;
}

/** What no flag chooses is left open, so that the files may choose it. */
export function emulatorFor(flags: RunFlags): Emulator {
  const { model, plus } = machineOfModel(oneOf('--model', flags.model, ALL_MODELS));
  const language = oneOf('--language', flags.language, LANGUAGES);
  const plusCartridge = plus && flags.roms !== undefined ? readSystemCartridge(flags.roms) : undefined;
  useCompiledLoops(COMPILED_LOOPS);
  return new Emulator({
    model,
    plus,
    plusCartridge,
    language,
    ram: oneOf('--ram', flags.ram, RAM_SIZES),
    crtc: oneOf('--crtc', flags.crtc, CRTC_TYPES),
    discDrive: !flags['no-disc'],
    mouse: oneOf('--mouse', flags.mouse, MOUSE_TYPES),
    digiblaster: flags.digiblaster,
    turbo: flags.turbo,
    instantTape: flags['instant-tape'],
    roms: plusCartridge ? readRoms(flags.roms ?? '') : romsFor(flags, model ?? '6128', language ?? 'en'),
  });
}
