import type { Disc, Track } from '../dsk/disc.ts';
import { ALL_FORMATS, PCW_FORMATS, specificationOf } from './all-formats.ts';
import { EXTENT_SIZE } from './directory.ts';
import { eraseFile, type FormattedDisc, type NamedFile, writeFile } from './file-system.ts';
import { type DiscFormat, FILLER, FORMATS, SECTOR_SIZE, SECTOR_SIZE_CODE } from './formats.ts';
import { recognise } from './recognise.ts';

export interface BlankDiscOptions {
  /** One of `FORMAT_NAMES`. The default is AMSDOS's Data format. */
  readonly format?: string;
  readonly cylinders?: number;
}

const BLANK_SECTOR = new Uint8Array(SECTOR_SIZE).fill(FILLER);

/** All but the IBM formats put another sector between each and the next, to give the CPC time to ask for it. */
function blankTrack(format: DiscFormat, cylinder: number, head: number): Track {
  const count = format.sectorsPerTrack;
  const sectors = Array.from({ length: count }, (_, place) => {
    const interleaved = (place >> 1) + (place & 1) * Math.ceil(count / 2);
    const id = format.firstSector + (count === FORMATS.ibm.sectorsPerTrack ? place : interleaved);
    const isSpecification = PCW_FORMATS.includes(format) && cylinder + head + place === 0;
    const data = isSpecification ? BLANK_SECTOR.slice() : BLANK_SECTOR;
    if (isSpecification) data.set(specificationOf(format));
    return { cylinder, head, id, sizeCode: SECTOR_SIZE_CODE, status1: 0, status2: 0, data };
  });
  return { sectors, sizeCode: SECTOR_SIZE_CODE, gap: format.formatGap, filler: FILLER };
}

export function blankDisc({ format: name, cylinders }: BlankDiscOptions = {}): Disc {
  const format = ALL_FORMATS.find((candidate) => candidate.name === name) ?? FORMATS.data;
  const { sides } = format;
  const tracks = Array.from({ length: (cylinders ?? format.cylinders) * sides }, (_, at) =>
    blankTrack(format, Math.floor(at / sides), at % sides),
  );
  const disc = { sides, tracks };
  const seen = recognise(disc);
  if (seen?.format.name === format.name && seen.rivals.length === 0) return disc;
  // Blank, it would pass for another format. The entry of an erased file shows which it is.
  const marked: FormattedDisc = writeFile({ ...disc, format }, 'FORMAT', new Uint8Array(EXTENT_SIZE).fill(FILLER));
  return { sides, tracks: eraseFile(marked, 'FORMAT').tracks };
}

export function buildDisc(files: readonly NamedFile[], options?: BlankDiscOptions): Disc {
  return files.reduce((disc, file) => writeFile(disc, file.name, file.bytes), blankDisc(options));
}
