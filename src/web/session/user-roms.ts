import { computed, signal } from '@preact/signals';
import type { Build } from '../../emulator/build.ts';
import { findSystemRoms, type RomImage, recogniseRoms } from '../../emulator/user-roms.ts';
import { DISC_ROM_SLOT } from '../../machine/rom-set.ts';
import { fileNameOf } from '../library/item.ts';
import type { Library } from '../library/library.ts';
import type { Messages } from '../messages/messages.ts';
import { MODEL_TITLES, modelOf } from './machine.ts';

/** Whether any of the machine's ROMs is the user's. */
export function hasUserRoms({ roms }: Build): boolean {
  return !roms.cartridge && [roms.lower, ...roms.upper].some((rom) => rom && !rom.hasTraps);
}

/** The ROM images in the library. A machine takes them when it is switched on, and keeps them until the next time. */
export class UserRoms {
  private readonly stored = signal<ReadonlyMap<string, readonly RomImage[]>>(new Map());
  /** Those that come from elsewhere: the development server's. */
  readonly extra = signal<readonly RomImage[]>([]);
  readonly images = computed((): readonly RomImage[] => [
    ...this.library.ofKind('rom').flatMap(({ id }) => this.stored.value.get(id) ?? []),
    ...this.extra.value,
  ]);
  private readonly library: Library;

  constructor(library: Library) {
    this.library = library;
  }

  /** Reads those that are new to the library. */
  async update(): Promise<void> {
    for (const { id } of this.library.ofKind('rom')) {
      if (this.stored.peek().has(id)) continue;
      const { item, bytes } = await this.library.read(id);
      this.stored.value = new Map(this.stored.peek()).set(id, recogniseRoms(fileNameOf(item), bytes) ?? []);
    }
  }

  /** Whether a machine like this one could use any of them. */
  canServe({ model, language }: Build): boolean {
    const images = this.images.value;
    return findSystemRoms(images, model, language) !== undefined || images.some(({ role }) => role === 'expansion');
  }

  /** Which firmware the machine runs, and what it lacks to run the user's. */
  describe(build: Build, t: Messages): string {
    const { model, language, roms, discDrive } = build;
    const title = MODEL_TITLES[modelOf(build)];
    if (roms.cartridge) return t.roms.runsCartridge(title);
    if (!roms.lower.hasTraps) {
      const lacksDisc = discDrive && !roms.upper[DISC_ROM_SLOT];
      return lacksDisc ? `${t.roms.runsYours(title)} ${t.roms.needsAmsdos}` : t.roms.runsYours(title);
    }
    const images = this.images.value.filter(({ role }) => role !== 'expansion');
    if (images.length === 0 || findSystemRoms(images, model, language)) return t.roms.runsOurs(title);
    const has = (wanted: RomImage['role']): boolean =>
      images.some((image) => image.role === wanted && image.model === model);
    const lack = has('os') ? t.roms.lacksBasic : has('basic') ? t.roms.lacksSystem : t.roms.lacksBoth;
    return `${t.roms.runsOurs(title)} ${lack(model)}`;
  }
}
