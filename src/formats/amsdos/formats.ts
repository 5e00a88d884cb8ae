// The three formats that AMSDOS knows. all-formats.ts has those of other disc systems.

export const SECTOR_SIZE = 512;
export const SECTOR_SIZE_CODE = 2;
/** In AMSDOS's own formats. */
export const BLOCK_SIZE = 1024;
export const RECORD_SIZE = 128;
/** What a new sector is filled with, and so also what marks a free directory entry. */
export const FILLER = 0xe5;

/** The layout of a CP/M file system, as its disc parameter block gives it. */
export interface DiscFormat {
  readonly name: string;
  readonly cylinders: number;
  /** The tracks of two sides are taken in turn, unless `upAndOver`. */
  readonly sides: number;
  /** Inwards along the first side, and then outwards along the second. */
  readonly upAndOver?: boolean;
  readonly firstSector: number;
  readonly sectorsPerTrack: number;
  readonly reservedTracks: number;
  readonly blockSize: number;
  readonly blocks: number;
  readonly directoryEntries: number;
  /** How many extents of 16 KB one directory entry covers. */
  readonly extentsInEntry: number;
  readonly formatGap: number;
}

type Layout = Omit<DiscFormat, 'blocks' | 'extentsInEntry'> & { readonly extentsInEntry?: number };

/** With more than 256 blocks an entry has room for 8 numbers of two bytes, and otherwise for 16 of one. */
export const blockNumberSize = (blocks: number): number => (blocks > 256 ? 2 : 1);

/** Works out what follows from the rest. */
export function formatOfLayout(layout: Layout): DiscFormat {
  const { cylinders, sides, reservedTracks, sectorsPerTrack, blockSize } = layout;
  const blocks = Math.floor(((cylinders * sides - reservedTracks) * sectorsPerTrack * SECTOR_SIZE) / blockSize);
  return { blocks, extentsInEntry: blockSize / 1024 / blockNumberSize(blocks), ...layout };
}

export const ONE_SIDE_OF_40 = {
  cylinders: 40,
  sides: 1,
  sectorsPerTrack: 9,
  reservedTracks: 0,
  blockSize: BLOCK_SIZE,
  directoryEntries: 64,
  formatGap: 0x52,
} as const;

export const FORMATS = {
  data: formatOfLayout({ ...ONE_SIDE_OF_40, name: 'data', firstSector: 0xc1 }),
  system: formatOfLayout({ ...ONE_SIDE_OF_40, name: 'system', firstSector: 0x41, reservedTracks: 2 }),
  ibm: formatOfLayout({
    ...ONE_SIDE_OF_40,
    name: 'ibm',
    firstSector: 0x01,
    sectorsPerTrack: 8,
    reservedTracks: 1,
    formatGap: 0x50,
  }),
} as const;

/** Whether a CPC reads the format with no other disc ROM than AMSDOS. */
export const isAmsdosFormat = (format: DiscFormat): boolean => Object.values(FORMATS).includes(format);

/** The format that AMSDOS takes a disc for, from the top two bits of any sector's ID. */
export function formatOfSectorId(id: number): DiscFormat {
  const family = id & 0xc0;
  return family === 0xc0 ? FORMATS.data : family === 0x40 ? FORMATS.system : FORMATS.ibm;
}
