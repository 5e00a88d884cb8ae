export const ROM_SIZE = 0x4000;
export const BASIC_ROM_SLOT = 0;
export const DISC_ROM_SLOT = 7;
export const UPPER_ROM_SLOTS = 16;
export const MOST_CARTRIDGE_PAGES = 32;
/** The pages of a Plus's cartridge that stand in for an older model's three ROMs. */
export const [LOWER_ROM_PAGE, BASIC_ROM_PAGE, DISC_ROM_PAGE] = [0, 1, 3];

export interface Rom {
  /** 16 KB. */
  readonly bytes: Uint8Array;
  /** Whether undefined ED opcodes fetched from this ROM go to the machine's trap handler. */
  readonly hasTraps: boolean;
}

export interface RomSet {
  readonly lower: Rom;
  /** By slot. An empty slot shows the ROM in slot 0. */
  readonly upper: readonly (Rom | undefined)[];
  /** All the pages of a Plus's cartridge, one after another. Without one, the ROMs above stand in for its pages. */
  readonly cartridge?: Uint8Array;
}
