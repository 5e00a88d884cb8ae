import { bytesOfText, hasTextAt } from '../byte-text.ts';
import { concatenate, readNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';
import { BLOCK, type Tape, type TapeBlock } from './tape.ts';

const SIGNATURE = 'ZXTape!\x1a';
const VERSION = [1, 20];
const HEADER_SIZE = SIGNATURE.length + VERSION.length;

const MAX_TAPE_BLOCKS = 0x20000;

/** The size of a block's fixed part, which ends with a count of `countSize` bytes; and the size of what is counted. */
type Shape = readonly [fixedSize: number, countSize: number, itemSize: number];

const SHAPES: Readonly<Record<number, Shape>> = {
  [BLOCK.standardData]: [4, 2, 1],
  [BLOCK.turboData]: [18, 3, 1],
  [BLOCK.tone]: [4, 0, 0],
  [BLOCK.pulses]: [1, 1, 2],
  [BLOCK.pureData]: [10, 3, 1],
  [BLOCK.directRecording]: [8, 3, 1],
  [BLOCK.cswRecording]: [4, 4, 1],
  [BLOCK.generalisedData]: [4, 4, 1],
  [BLOCK.pause]: [2, 0, 0],
  [BLOCK.groupStart]: [1, 1, 1],
  [BLOCK.groupEnd]: [0, 0, 0],
  [BLOCK.jump]: [2, 0, 0],
  [BLOCK.loopStart]: [2, 0, 0],
  [BLOCK.loopEnd]: [0, 0, 0],
  [BLOCK.call]: [2, 2, 2],
  [BLOCK.return]: [0, 0, 0],
  [BLOCK.select]: [2, 2, 1],
  [BLOCK.stopIf48k]: [4, 4, 1],
  [BLOCK.setLevel]: [4, 4, 1],
  [BLOCK.text]: [1, 1, 1],
  [BLOCK.message]: [2, 1, 1],
  [BLOCK.archiveInfo]: [2, 2, 1],
  [BLOCK.hardware]: [1, 1, 3],
  [BLOCK.emulationInfo]: [8, 0, 0],
  [BLOCK.customInfo]: [20, 4, 1],
  [BLOCK.snapshot]: [4, 3, 1],
  [BLOCK.glue]: [9, 0, 0],
};

/** Any block that the format gains starts with its length. */
const FUTURE_SHAPE: Shape = [4, 4, 1];

export function isCdt(bytes: Uint8Array): boolean {
  return hasTextAt(bytes, 0, SIGNATURE);
}

/** Reads up to the first thing that is no block. Data that the file cuts short is kept as far as it goes. */
export function parseCdt(file: Uint8Array): Tape {
  if (!isCdt(file)) throw badFile('tape.notCdt');
  if (file.length < HEADER_SIZE) throw badFile('tape.cutInHeader');
  const bytes = new Uint8Array(file);
  const blocks: TapeBlock[] = [];
  for (let offset = HEADER_SIZE; offset < bytes.length; ) {
    const id = bytes[offset++];
    const [fixedSize, countSize, itemSize] = SHAPES[id] ?? FUTURE_SHAPE;
    const size = fixedSize + readNumber(bytes, offset + fixedSize - countSize, countSize) * itemSize;
    const body = bytes.subarray(offset, offset + size);
    if (body.length < size) {
      if (id > BLOCK.directRecording || itemSize !== 1 || !(id in SHAPES) || body.length <= fixedSize) break;
      // The count is mended, so that the block can be written out again.
      for (let at = 0; at < countSize; at++) body[fixedSize - countSize + at] = (body.length - fixedSize) >> (8 * at);
    }
    if (blocks.push({ id, body }) > MAX_TAPE_BLOCKS) {
      throw badFile('tape.tooManyBlocks', { most: MAX_TAPE_BLOCKS });
    }
    offset += size;
  }
  if (blocks.length === 0 && bytes.length > HEADER_SIZE) throw badFile('tape.noBlocks');
  return { blocks };
}

export function writeCdt(tape: Tape): Uint8Array {
  const blocks = tape.blocks.flatMap(({ id, body }) => [Uint8Array.of(id), body]);
  return concatenate([bytesOfText(SIGNATURE), Uint8Array.from(VERSION), ...blocks]);
}
