// A saved state as a file. docs/contributing/stored-formats.md describes the layout.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { bytesOfText, hasTextAt } from '../formats/byte-text.ts';
import { hashOf } from '../formats/hash.ts';
import { concatenate, readNumber, writeNumber } from '../formats/little-endian.ts';
import type { EmulatorState } from './emulator-state.ts';
import { badState } from './state-problems.ts';
import { type StoredSections, sectionsOf, sectionsOfFirstFormat, stateOfSections } from './state-sections/index.ts';

/** Of the file's layout. Each section has a version of its own. */
const FORMAT_VERSION = 2;

const SIGNATURE = 'PATATRAC STATE\x1a';
const VERSION_AT = SIGNATURE.length;
const [TEXT_SIZE_AT, BODY_SIZE_AT, HASH_AT, HEADER_SIZE] = [16, 20, 24, 28];
const LARGEST_BODY = 64 << 20;
const BYTES_KEY = '$bytes';

export const isStateFile = (bytes: Uint8Array): boolean => hasTextAt(bytes, 0, SIGNATURE);

export const writeStateFile = (state: EmulatorState): Uint8Array => writeSections(sectionsOf(state));

export const parseStateFile = (file: Uint8Array): EmulatorState => stateOfSections(parseSections(file));

export function writeSections(sections: StoredSections): Uint8Array {
  const arrays: Uint8Array[] = [];
  const json = JSON.stringify(sections, function (this: Record<string, unknown>, key: string, value: unknown) {
    // Not `value`: by then a Node Buffer has turned itself into a list.
    const array = this[key];
    if (!(array instanceof Uint8Array)) return value;
    arrays.push(array);
    return { [BYTES_KEY]: array.length };
  });
  const text = strToU8(json);
  const body = concatenate([text, ...arrays]);
  const packed = deflateSync(body, { level: 3 });
  const header = new Uint8Array(HEADER_SIZE);
  header.set(bytesOfText(SIGNATURE));
  header[VERSION_AT] = FORMAT_VERSION;
  writeNumber(header, TEXT_SIZE_AT, 4, text.length);
  writeNumber(header, BODY_SIZE_AT, 4, body.length);
  writeNumber(header, HASH_AT, 4, hashOf(packed));
  return concatenate([header, packed]);
}

function unpackBody(packed: Uint8Array, textSize: number, bodySize: number, version: number): StoredSections {
  try {
    const body = inflateSync(packed, { out: new Uint8Array(bodySize) });
    let next = 0;
    const data = JSON.parse(strFromU8(body.subarray(0, textSize)), (_, value) => {
      const length = value?.[BYTES_KEY];
      if (length === undefined) return value;
      if (!(length >= 0 && textSize + next + length <= body.length)) throw badState('state.damaged');
      next += length;
      return body.slice(textSize + next - length, textSize + next);
    });
    return version === 1 ? sectionsOfFirstFormat(data) : { ...data };
  } catch {
    throw badState('state.damaged');
  }
}

export function parseSections(file: Uint8Array): StoredSections {
  if (!isStateFile(file)) throw badState('state.notState');
  if (file[VERSION_AT] > FORMAT_VERSION) throw badState('state.later');
  if (file.length < HEADER_SIZE) throw badState('state.damaged');
  const [textSize, bodySize] = [readNumber(file, TEXT_SIZE_AT, 4), readNumber(file, BODY_SIZE_AT, 4)];
  const packed = file.subarray(HEADER_SIZE);
  if (bodySize > LARGEST_BODY || hashOf(packed) !== readNumber(file, HASH_AT, 4)) throw badState('state.damaged');
  return unpackBody(packed, textSize, bodySize, file[VERSION_AT]);
}
