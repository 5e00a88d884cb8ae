// HFE, the image of the HxC and Gotek drives: each track's cells, first cell lowest in its byte. Version 3 mixes
// commands in among them. After HxC's "HFE file format" specification.
import { bytesOfText, hasTextAt } from '../byte-text.ts';
import { cylindersOf, type Disc, trackAt } from '../dsk/disc.ts';
import { concatenate, readNumber, writeNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';
import { CELLS_IN_BYTE, MOST_CYLINDERS, turnsOf, WEAK } from './cells.ts';
import { discOfCylinders, trackOfCells } from './decode.ts';
import { cellsOfTrack } from './encode.ts';

const [SIGNATURE, SIGNATURE_3] = ['HXCPICFE', 'HXCHFEV3'];
const AT = { cylinders: 9, sides: 10, bitRate: 12, rpm: 14, interface: 16, list: 18, creator: 0x1f0 };
/** The format has no field for it, so it stands in the padding of the header, where nothing looks. */
const CREATOR = 'Patatrac';
/** The file is made of blocks. Each block of a track has 256 bytes of one side, and then 256 of the other. */
const [BLOCK, HALF_BLOCK] = [512, 256];
const LIST_ENTRY_SIZE = 4;
const LONGEST_SIDE = 0x7fff;
const [MFM, KILOBITS, RPM, CPC_INTERFACE] = [0, 250, 300, 6];
/** As they lie in the file, where their bits are the other way round. */
const COMMAND = { mask: 0x0f, bitRate: 0x4f, skipCells: 0xcf, random: 0x2f };

export const isHfe = (bytes: Uint8Array): boolean => hasTextAt(bytes, 0, SIGNATURE) || hasTextAt(bytes, 0, SIGNATURE_3);

export const isOwnHfe = (bytes: Uint8Array): boolean => isHfe(bytes) && hasTextAt(bytes, AT.creator, CREATOR);

const placeInTrack = (side: number, at: number): number =>
  Math.floor(at / HALF_BLOCK) * BLOCK + side * HALF_BLOCK + (at % HALF_BLOCK);

function cellsOfSide(track: Uint8Array, length: number, side: number, hasCommands: boolean): Uint8Array {
  const cells = new Uint8Array(8 * length);
  let [count, at] = [0, 0];
  const next = (): number => track[placeInTrack(side, at++)];
  while (at < length) {
    let byte = next();
    let skipped = 0;
    if (hasCommands && (byte & COMMAND.mask) === COMMAND.mask) {
      if (byte === COMMAND.bitRate) next();
      if (byte === COMMAND.random) for (let bit = 0; bit < 8; bit++) cells[count++] = WEAK;
      if (byte !== COMMAND.skipCells) continue;
      const reversed = next();
      skipped = (reversed >> 7) | ((reversed >> 5) & 2) | ((reversed >> 3) & 4);
      byte = next();
    }
    for (let bit = skipped; bit < 8; bit++) cells[count++] = (byte >> bit) & 1;
  }
  return cells.subarray(0, count);
}

export function parseHfe(file: Uint8Array): Disc {
  if (file.length < 2 * BLOCK) throw badFile('dsk.cutInHeader');
  const [count, sides] = [file[AT.cylinders], file[AT.sides]];
  if (sides > 2) throw badFile('dsk.tooManySides', { sides });
  if (count > MOST_CYLINDERS) throw badFile('image.tooManyTracks', { most: MOST_CYLINDERS });
  const list = readNumber(file, AT.list, 2) * BLOCK;
  const cylinders = Array.from({ length: count }, (_, cylinder) => {
    const entry = list + cylinder * LIST_ENTRY_SIZE;
    const track = file.subarray(readNumber(file, entry, 2) * BLOCK);
    const length = readNumber(file, entry + 2, 2) >> 1;
    if (entry >= file.length || placeInTrack(sides - 1, length - 1) >= track.length)
      throw badFile('image.cutShort', { cylinder });
    return Array.from({ length: sides }, (_, side) =>
      trackOfCells(turnsOf(cellsOfSide(track, length, side, hasTextAt(file, 0, SIGNATURE_3)))),
    );
  });
  return discOfCylinders(cylinders);
}

function writeCylinder(disc: Disc, cylinder: number): { bytes: Uint8Array; length: number } {
  const sides = Array.from({ length: disc.sides }, (_, side) => cellsOfTrack(trackAt(disc, cylinder, side)));
  const length = Math.max(...sides.map((cells) => cells.length / 8));
  if (length > LONGEST_SIDE) throw badFile('image.trackTooLong', { cylinder });
  const bytes = new Uint8Array(Math.ceil(length / HALF_BLOCK) * BLOCK);
  sides.forEach((cells, side) => {
    // The shorter side is filled out with more of its last byte, which is gap.
    for (let at = 0; at < 8 * length; at++) {
      const cell = cells[at < cells.length ? at : cells.length - CELLS_IN_BYTE + (at % CELLS_IN_BYTE)];
      bytes[placeInTrack(side, at >> 3)] |= cell << (at & 7);
    }
  });
  return { bytes, length };
}

/** Version 1, which every drive reads. It has no way to make a sector weak. */
export function writeHfe(disc: Disc): Uint8Array {
  const count = Math.max(1, cylindersOf(disc));
  if (count > MOST_CYLINDERS) throw badFile('image.tooManyTracks', { most: MOST_CYLINDERS });
  const header = new Uint8Array(2 * BLOCK).fill(0xff);
  header.set([...bytesOfText(SIGNATURE), 0, count, disc.sides, MFM]);
  writeNumber(header, AT.bitRate, 2, KILOBITS);
  writeNumber(header, AT.rpm, 2, RPM);
  header[AT.interface] = CPC_INTERFACE;
  writeNumber(header, AT.list, 2, 1);
  header.set(bytesOfText(CREATOR), AT.creator);
  let block = header.length / BLOCK;
  const tracks = Array.from({ length: count }, (_, cylinder) => {
    const { bytes, length } = writeCylinder(disc, cylinder);
    writeNumber(header, BLOCK + cylinder * LIST_ENTRY_SIZE, 2, block);
    writeNumber(header, BLOCK + cylinder * LIST_ENTRY_SIZE + 2, 2, 2 * length);
    block += bytes.length / BLOCK;
    return bytes;
  });
  return concatenate([header, ...tracks]);
}
