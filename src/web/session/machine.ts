// A machine as the page names it: one `model` for the old range and the Plus range alike.
import { CRTC_TYPES, type CrtcType } from '../../chips/crtc/variants.ts';
import type { Build, MachineOptions } from '../../emulator/build.ts';
import { MOUSE_TYPES, type MouseType } from '../../machine/expansions/mouse.ts';
import {
  LANGUAGES,
  type Language,
  MODEL_NAMES,
  type ModelName,
  PLUS_MODELS,
  type PlusModel,
  RAM_SIZES,
} from '../../machine/models.ts';
import type { Details } from '../library/item.ts';
import type { Messages } from '../messages/messages.ts';

export type AnyModel = ModelName | PlusModel;

/** What a program, a link or the visitor asks for. What is left out is decided elsewhere. */
export type Machine = {
  readonly model?: AnyModel;
  /** In kilobytes. 0 is the model's own. */
  readonly ram?: number;
  readonly crtc?: CrtcType;
  readonly language?: Language;
  readonly mouse?: MouseType;
  readonly digiblaster?: boolean;
};

export const ALL_MODELS: readonly AnyModel[] = [...MODEL_NAMES, ...PLUS_MODELS];
export const CHOICES = {
  model: ALL_MODELS,
  ram: [0, ...RAM_SIZES],
  crtc: CRTC_TYPES,
  language: LANGUAGES,
  mouse: MOUSE_TYPES,
  digiblaster: [false, true],
};

export const MODEL_TITLES: Readonly<Record<AnyModel, string>> = {
  '464': 'CPC 464',
  '664': 'CPC 664',
  '6128': 'CPC 6128',
  '464plus': '464 Plus',
  '6128plus': '6128 Plus',
  gx4000: 'GX4000',
};

export const isPlus = (model: AnyModel | undefined): model is PlusModel => PLUS_MODELS.some((plus) => plus === model);

export const modelOf = ({ model, plus }: Build): AnyModel => plus ?? model;

export function optionsOf({ model, ram, ...rest }: Machine): MachineOptions {
  return { ...rest, ram: ram || undefined, ...(isPlus(model) ? { plus: model } : { model }) };
}

/** The machine in a program's preferences. They may come from a backup, so only what makes sense is taken. */
export function machineIn(details: Details): Machine {
  const known = Object.entries(CHOICES).filter(([name, allowed]) => allowed.some((value) => value === details[name]));
  return Object.fromEntries(known.map(([name]) => [name, details[name]]));
}

/** As in "CPC 464, CRTC 1". */
export function describeMachine({ model, ram, crtc, language, mouse, digiblaster }: Machine, t: Messages): string {
  const parts = [
    model && MODEL_TITLES[model],
    ram !== undefined && (ram ? t.format.size(ram * 1024) : t.machine.ownRam),
    crtc !== undefined && `CRTC ${crtc}`,
    language && t.machine.charactersIn(t.languageNames[language]),
    mouse && t.machine.withMouse[mouse],
    digiblaster !== undefined && (digiblaster ? 'Digiblaster' : t.machine.noDigiblaster),
  ];
  return parts.filter(Boolean).join(', ');
}
