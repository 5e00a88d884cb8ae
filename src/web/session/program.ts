import { CRTC_TYPES } from '../../chips/crtc/variants.ts';
import type { MachineChoice } from '../../emulator/machine-choice.ts';
import { LANGUAGES, MODEL_NAMES } from '../../machine/models.ts';
import type { Details } from '../library/item.ts';
import type { Messages } from '../messages/messages.ts';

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

export const CHOICES = { model: MODEL_NAMES, language: LANGUAGES, crtc: CRTC_TYPES };

/** The machine in a program's preferences. They may come from a backup, so only what makes sense is taken. */
export function machineIn(details: Details): MachineChoice {
  const known = Object.entries(CHOICES).filter(([name, allowed]) => allowed.some((value) => value === details[name]));
  return Object.fromEntries(known.map(([name]) => [name, details[name]]));
}

/** As in "CPC 464, CRTC 1". */
export function describeMachine({ model, crtc, language }: MachineChoice, t: Messages): string {
  const parts = [
    model && `CPC ${model}`,
    crtc !== undefined && `CRTC ${crtc}`,
    language && t.machine.charactersIn(t.languageNames[language]),
  ];
  return parts.filter(Boolean).join(', ');
}
