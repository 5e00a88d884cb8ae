import { CRTC_TYPES } from '../../chips/crtc/variants.ts';
import type { MachineOptions } from '../../emulator/build.ts';
import { LANGUAGES, MODEL_NAMES } from '../../machine/models.ts';
import type { Details } from '../library/item.ts';

/** What a program may ask of the machine, or the visitor choose for it. */
export type MachineChoice = Pick<MachineOptions, 'model' | 'language' | 'crtc'>;

/** What was last started. It is stored with each state. */
export type Program = {
  /** What its preferences are kept under: the id of its file, or of its first disc, or one made from `bundled`. */
  readonly id: string;
  readonly title: string;
  readonly kind: string;
  /** Its name on the shelf, if that is where it came from. */
  readonly bundled?: string;
  /** What it asked for itself. */
  readonly machine?: MachineChoice;
};

const CHOICES = { model: MODEL_NAMES, language: LANGUAGES, crtc: CRTC_TYPES };

/** The machine in a program's preferences. They may come from a backup, so only what makes sense is taken. */
export function machineIn(details: Details): MachineChoice {
  const known = Object.entries(CHOICES).filter(([name, allowed]) => allowed.some((value) => value === details[name]));
  return Object.fromEntries(known.map(([name]) => [name, details[name]]));
}
