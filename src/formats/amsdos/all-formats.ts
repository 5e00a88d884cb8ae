// The formats of ParaDOS, ROMDOS and Vortex's VDOS, and of the PCW and Spectrum +3, beside those of AMSDOS.
// The figures are from the ParaDOS and RAMDOS manuals, and from https://www.seasip.info/Cpm/amsform.html.
import { type DiscFormat, FORMATS, formatOfLayout, ONE_SIDE_OF_40, SECTOR_SIZE_CODE } from './formats.ts';

const TEN_SECTORS = { sectorsPerTrack: 10, formatGap: 0x10 };
const SS80 = { cylinders: 80, sides: 1, blockSize: 2048, directoryEntries: 128 };
const DS40 = { ...SS80, cylinders: 40, sides: 2 };
const DS80 = { ...SS80, sides: 2 };
const DS80_IN_4K = { ...DS80, blockSize: 4096 };

function define(name: string, firstSector: number, ...parts: Partial<DiscFormat>[]): DiscFormat {
  return formatOfLayout(Object.assign({ ...ONE_SIDE_OF_40, name, firstSector }, ...parts));
}

/** ParaDOS stretches each of AMSDOS's formats over a larger disc, with the same sector numbers. */
const STRETCHED = Object.values(FORMATS).flatMap(({ name, firstSector, sectorsPerTrack, reservedTracks, formatGap }) =>
  Object.entries({ ss80: SS80, ds40: DS40, ds80: DS80_IN_4K }).map(([suffix, size]) =>
    define(`${name}-${suffix}`, firstSector, { sectorsPerTrack, reservedTracks, formatGap }, size),
  ),
);

/** ROMDOS gives an entry one extent, even where it has room for two. */
const ROMDOS_SMALL = [
  define('romdos-d40', 0x51, TEN_SECTORS, DS40, { extentsInEntry: 1 }),
  define('romdos-d80', 0x71, TEN_SECTORS, SS80, { extentsInEntry: 1 }),
];

export const PCW_FORMATS = [
  define('pcw', 0x01, { reservedTracks: 1 }),
  define('pcw-ds80', 0x01, DS80, { reservedTracks: 1, directoryEntries: 256 }),
];

/** Those that can be asked for by name. */
export const ALL_FORMATS: readonly DiscFormat[] = [
  ...Object.values(FORMATS),
  ...STRETCHED,
  define('parados-80', 0x91, TEN_SECTORS, SS80),
  define('parados-41', 0x81, TEN_SECTORS, { cylinders: 41 }),
  define('parados-40d', 0xa1, TEN_SECTORS, DS40),
  define('romdos-d1', 0x01, DS80),
  define('romdos-d2', 0x21, DS80, { directoryEntries: 256 }),
  define('romdos-d10', 0x11, TEN_SECTORS, DS80),
  define('romdos-d20', 0x31, TEN_SECTORS, DS80, { directoryEntries: 256 }),
  ...ROMDOS_SMALL,
  define('ultraform', 0x10, TEN_SECTORS, { cylinders: 41 }),
  define('vortex', 0x01, DS80_IN_4K, { reservedTracks: 2 }),
  ...PCW_FORMATS,
];

export const FORMAT_NAMES = ALL_FORMATS.map(({ name }) => name);

/** The same formats as other tools make them, under the same names. Only a disc's own directory tells them apart. */
export const VARIANTS: readonly DiscFormat[] = [
  ...STRETCHED.map((format) => ({ ...format, directoryEntries: 64 })),
  ...STRETCHED.filter(({ blockSize }) => blockSize === 4096).flatMap((format) =>
    [128, 64].map((directoryEntries) => {
      const { blocks: _, extentsInEntry: __, ...layout } = format;
      return formatOfLayout({ ...layout, blockSize: 2048, directoryEntries });
    }),
  ),
  ...ROMDOS_SMALL.map((format) => ({ ...format, extentsInEntry: 2 })),
];

const [ONE_SIDE, SIDES_IN_TURN, UP_AND_OVER] = [0, 1, 2];
const [PCW_SINGLE, PCW_DOUBLE] = [0, 3];
const EIGHTY_TRACKS = 0x80;
const READ_WRITE_GAP = 0x2a;

/** A PCW or +3 disc may describe itself in the first bytes of its first sector. */
export function formatOfSpecification(sector: Uint8Array): DiscFormat | undefined {
  const [type, sidedness, cylinders, sectorsPerTrack, sizeCode, reservedTracks, blockShift, directoryBlocks] = sector;
  const isPlausible =
    (type === PCW_SINGLE || type === PCW_DOUBLE) &&
    (sidedness & 3) <= UP_AND_OVER &&
    cylinders > reservedTracks &&
    sectorsPerTrack > 0 &&
    sizeCode === SECTOR_SIZE_CODE &&
    blockShift >= 3 &&
    blockShift <= 7 &&
    directoryBlocks >= 1 &&
    directoryBlocks <= 16;
  if (!isPlausible) return undefined;
  const sides = (sidedness & 3) === ONE_SIDE ? 1 : 2;
  const blockSize = 128 << blockShift;
  const format = define(PCW_FORMATS[sides - 1].name, 0x01, {
    cylinders,
    sides,
    upAndOver: (sidedness & 3) === UP_AND_OVER,
    sectorsPerTrack,
    reservedTracks,
    blockSize,
    directoryEntries: (directoryBlocks * blockSize) / 32,
  });
  return format.extentsInEntry >= 1 && format.blocks > directoryBlocks ? format : undefined;
}

export function specificationOf(format: DiscFormat): number[] {
  const { sides, cylinders, sectorsPerTrack, reservedTracks, blockSize, directoryEntries, formatGap } = format;
  const kind = sides === 1 ? [PCW_SINGLE, ONE_SIDE] : [PCW_DOUBLE, SIDES_IN_TURN | EIGHTY_TRACKS];
  const blocks = [Math.log2(blockSize / 128), (directoryEntries * 32) / blockSize];
  const gaps = [READ_WRITE_GAP, formatGap];
  return [...kind, cylinders, sectorsPerTrack, SECTOR_SIZE_CODE, reservedTracks, ...blocks, ...gaps, 0, 0, 0, 0, 0, 0];
}
