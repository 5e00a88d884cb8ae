export type ModelName = '464' | '664' | '6128';

export interface Model {
  readonly name: ModelName;
  readonly ramKilobytes: 64 | 128;
  readonly basicVersion: '1.0' | '1.1';
}

export const MODELS: Readonly<Record<ModelName, Model>> = {
  '464': { name: '464', ramKilobytes: 64, basicVersion: '1.0' },
  '664': { name: '664', ramKilobytes: 64, basicVersion: '1.1' },
  '6128': { name: '6128', ramKilobytes: 128, basicVersion: '1.1' },
};

export const MODEL_NAMES: readonly ModelName[] = ['464', '664', '6128'];

export type PlusModel = '464plus' | '6128plus' | 'gx4000';

export interface PlusTraits {
  /** The older model whose firmware it runs when it has no cartridge. */
  readonly firmware: ModelName;
  readonly ramKilobytes: number;
  /** Whether a disc drive can be joined to it. */
  readonly takesDiscs: boolean;
  /** The bits that read as 1 when nothing drives the data bus. */
  readonly pulledUpBits: number;
}

export const PLUS_TRAITS: Readonly<Record<PlusModel, PlusTraits>> = {
  '464plus': { firmware: '6128', ramKilobytes: 64, takesDiscs: true, pulledUpBits: 0 },
  '6128plus': { firmware: '6128', ramKilobytes: 128, takesDiscs: true, pulledUpBits: 1 },
  gx4000: { firmware: '6128', ramKilobytes: 64, takesDiscs: false, pulledUpBits: 0 },
};

export const PLUS_MODELS: readonly PlusModel[] = ['464plus', '6128plus', 'gx4000'];

/** All the RAM that a machine can have, in kilobytes: its own 64, and up to eight more blocks of 64. */
export const RAM_SIZES: readonly number[] = [64, 128, 192, 256, 320, 384, 448, 512, 576];

/** The national variants: each has its own keyboard layout and character set. */
export type Language = 'en' | 'fr' | 'es';

export const LANGUAGES: readonly Language[] = ['en', 'fr', 'es'];

/** To the nearest whole frame, on every model. */
export const FRAMES_PER_SECOND = 50;
