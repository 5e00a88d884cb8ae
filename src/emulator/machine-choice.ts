// The machine that files ask for, by their names or their accents. What the user has chosen always comes first.
import { CRTC_TYPES } from '../chips/crtc/variants.ts';
import {
  type Language,
  MODEL_NAMES,
  type ModelName,
  PLUS_MODELS,
  type PlusModel,
  RAM_SIZES,
} from '../machine/models.ts';
import type { MachineOptions } from './build.ts';
import type { Media } from './media.ts';
import { findSystemRoms } from './user-roms.ts';

/** What a host's one setting for the model can be. */
export const ALL_MODELS: readonly (ModelName | PlusModel)[] = [...MODEL_NAMES, ...PLUS_MODELS];

export function machineOfModel(name: ModelName | PlusModel | undefined): Pick<MachineOptions, 'model' | 'plus'> {
  return { model: MODEL_NAMES.find((model) => model === name), plus: PLUS_MODELS.find((plus) => plus === name) };
}

export type MachineChoice = Pick<MachineOptions, 'model' | 'plus' | 'ram' | 'language' | 'crtc'>;

type Signs<Value> = readonly (readonly [Value, RegExp])[];

/** A number counts as a word of its own, or after "CPC". The words that go with it need brackets round them. */
const MODEL_SIGNS: Signs<ModelName> = [
  ['464', /(?<![a-z\d])(?:cpc)?464(?![a-z\d])|basic[ -]?v?1\.0(?!\d)/],
  ['664', /(?<![a-z\d])(?:cpc)?664(?![a-z\d])/],
  ['6128', /(?<![a-z\d])(?:(?:cpc)?6128|128 ?k[bo]?)(?![a-z\d])|basic[ -]?v?1\.1(?!\d)/],
];

/** "CPC CPC+" means that either will do. A 6128 Plus runs whatever the others of its range do. */
const PLUS_SIGN = /(?<!cpc[ ,&/]+)(?:(?:cpc|amstrad|464|6128) ?(?:\+|plus\b))|[([]plus[)\]]|gx[ -]?4000/;
/** Outside brackets, these are as often the size of a demo or a disc. */
const EXPANSION_SIGN = /[([](?:256|320|512|576) ?k[bo]?[)\]]/;

/** As the archives tag them: CPC-Power's (F), TOSEC's (fr) and No-Intro's (France). A list such as (F,UK) is no sign. */
const LANGUAGE_SIGNS: Signs<Language> = [
  ['en', /[([](?:uk|gb|en|english)[)\]]/],
  ['fr', /\(f\)|[([](?:fr|france|french|fran[cç]ais|azerty)[)\]]/],
  ['es', /\(s\)|[([](?:es|sp|spain|spanish|espa[nñ]ol)[)\]]/],
];

const CRTC_SIGNS = CRTC_TYPES.map(
  (type) =>
    [
      type,
      new RegExp(`(?<!(?:not?|except|sauf|pas)[ -])crtc[ -]?(?:type[ -]?)?${type}(?!\\d|[ ,&+/-]+\\d\\b)`),
    ] as const,
);

/** A name that shows several, such as "464 & 6128", asks for none. */
function onlyOne<Value>(signs: Signs<Value>, name: string): Value | undefined {
  const found = signs.filter(([, sign]) => sign.test(name));
  return found.length === 1 ? found[0][0] : undefined;
}

/** Folders do not count. */
export function machineOfName(path: string): MachineChoice {
  const name = path
    .replace(/^.*[/\\]/s, '')
    .normalize()
    .toLowerCase()
    .replaceAll('_', ' ');
  const isPlus = PLUS_SIGN.test(name);
  return {
    model: isPlus ? undefined : onlyOne(MODEL_SIGNS, name),
    plus: isPlus ? '6128plus' : undefined,
    ram: EXPANSION_SIGN.test(name) ? RAM_SIZES.at(-1) : undefined,
    language: onlyOne(LANGUAGE_SIGNS, name),
    crtc: onlyOne(CRTC_SIGNS, name),
  };
}

/** The character set that a program's own text needs. */
export const ownLanguageOf = (media: Media): Language | undefined =>
  media.kind === 'listing' ? media.listing.language : media.language;

function wishesOf(media: Media): MachineChoice[] {
  if (media.kind === 'cartridge' || media.kind === 'rom') return [];
  return [{ language: ownLanguageOf(media) }, ...[media.name, ...(media.archives ?? [])].map(machineOfName)];
}

/**
 * What the media ask for, of the things that `chosen` leaves open: only those keys are present. A model for which the
 * user's own ROMs have no system is passed over. A snapshot or a state brings its own machine, and so asks for none.
 */
export function machineFor(media: readonly Media[], chosen: MachineOptions = {}): MachineChoice {
  if (media.some(({ kind }) => kind === 'snapshot' || kind === 'state')) return {};
  const { roms = [], language = 'en' } = chosen;
  const hasRoms = (model: ModelName): boolean => findSystemRoms(roms, model, language) !== undefined;
  const isPossible = ([key, value]: [string, unknown]): boolean =>
    value !== undefined &&
    chosen[key as keyof MachineChoice] === undefined &&
    // A model and a Plus are one choice.
    !((key === 'model' || key === 'plus') && (chosen.model ?? chosen.plus)) &&
    (key !== 'model' || hasRoms(value as ModelName) || !hasRoms('6128'));
  // Of two entries with the same key the later one stays, and the first wish is to win.
  return Object.fromEntries(media.flatMap(wishesOf).flatMap(Object.entries).filter(isPossible).reverse());
}
