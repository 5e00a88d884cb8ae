// Where things lie in a .dsk file, standard or extended.

export const STANDARD_SIGNATURE = 'MV - CPC';
export const EXTENDED_SIGNATURE = 'EXTENDED';
export const CREATOR = 'Patatrac';
export const TRACK_SIGNATURE = 'Track-Info';
export const OFFSETS_SIGNATURE = 'Offset-Info\r\n';

/** Headers and tracks fill whole pages. */
export const PAGE = 0x100;

export const DISC_HEADER = { creator: 0x22, cylinders: 0x30, sides: 0x31, trackSize: 0x32, trackSizes: 0x34 } as const;

export const TRACK_HEADER = {
  cylinder: 0x10,
  side: 0x11,
  sizeCode: 0x14,
  sectorCount: 0x15,
  gap: 0x16,
  filler: 0x17,
  sectors: 0x18,
} as const;

export const SECTOR_ENTRY_SIZE = 8;
export const OFFSETS_HEADER_SIZE = 15;

export function roundUpToPage(length: number): number {
  return Math.ceil(length / PAGE) * PAGE;
}

/** One page, unless the list of sectors outgrows it. */
export function trackHeaderSize(sectorCount: number): number {
  return roundUpToPage(TRACK_HEADER.sectors + sectorCount * SECTOR_ENTRY_SIZE);
}
