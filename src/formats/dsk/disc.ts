// A disc is an immutable value, made of plain data: a write gives a new disc that shares all else with the old one.

export interface Sector {
  /** The four bytes of the ID field: C, H, R and N. They need not match where the sector lies or its size. */
  readonly cylinder: number;
  readonly head: number;
  readonly id: number;
  readonly sizeCode: number;
  /** The controller's ST1 and ST2 after reading the sector: CRC errors, deleted data, no data field. */
  readonly status1: number;
  readonly status2: number;
  /** Shorter than N says if the track ran out, longer with the gap that follows, or several readings if it is weak. */
  readonly data: Uint8Array;
}

/** The bits of ST1 and ST2 in which a sector keeps its faults. */
export const FAULT = { crc: 0x20, noData: 0x01, deleted: 0x40 } as const;

export interface Track {
  /** In the order in which they pass the head. None if the track is unformatted. */
  readonly sectors: readonly Sector[];
  /** What the track was formatted with: N, the length of gap 3 and the filler byte. */
  readonly sizeCode: number;
  readonly gap: number;
  readonly filler: number;
  /** Where the image has them: the track's length and each ID's distance from the index hole, in bytes. */
  readonly measured?: { readonly length: number; readonly offsets: readonly number[] };
}

export interface Disc {
  readonly sides: number;
  /** By `cylinder * sides + side`. */
  readonly tracks: readonly Track[];
}

export const UNFORMATTED_TRACK: Track = { sectors: [], sizeCode: 2, gap: 0x4e, filler: 0xe5 };

/** The bytes that a size code stands for. */
export const sizeOfSector = (sizeCode: number): number => 128 << Math.min(sizeCode, 8);

export function cylindersOf(disc: Disc): number {
  return Math.ceil(disc.tracks.length / disc.sides);
}

/** Copy protections are made of them. */
export function hasFaultySectors({ tracks }: Disc): boolean {
  return tracks.some(({ sectors }) => sectors.some(({ status1 }) => status1 & FAULT.crc));
}

/** A single-sided disc shows its one side to both heads, as the CPC's drive has no side select. */
export function trackAt(disc: Disc, cylinder: number, side: number): Track {
  return disc.tracks[cylinder * disc.sides + (side % disc.sides)] ?? UNFORMATTED_TRACK;
}

export function withTrack(disc: Disc, cylinder: number, side: number, track: Track): Disc {
  const tracks = [...disc.tracks];
  while (tracks.length < (cylinder + 1) * disc.sides) tracks.push(UNFORMATTED_TRACK);
  tracks[cylinder * disc.sides + (side % disc.sides)] = track;
  return { sides: disc.sides, tracks };
}
