// The samples of a WAV file. They are read a stretch at a time, since one side of a cassette can take 500 MB.
import { hasTextAt } from '../byte-text.ts';
import { CHUNK_HEADER_SIZE } from '../chunk.ts';
import { readNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';

export interface Sound {
  readonly rate: number;
  readonly channels: number;
  /** Samples in each channel. */
  readonly length: number;
  /** Fills `into`, on no particular scale. Before the start and past the end, the nearest sample stands in. */
  read(channel: number, start: number, into: Float64Array): void;
}

const [PCM, FLOAT, EXTENSIBLE] = [1, 3, 0xfffe];
const [LOWEST_RATE, HIGHEST_RATE] = [8000, 768_000];
const FIRST_CHUNK = 12;

type SampleReader = (view: DataView, at: number) => number;

const finite = (sample: number): number => (Math.abs(sample) < 2 ** 32 ? sample : 0);

/** By the encoding and the bytes in a sample. */
const SAMPLE_READERS: Readonly<Record<number, Readonly<Record<number, SampleReader>>>> = {
  [PCM]: {
    1: (view, at) => view.getUint8(at),
    2: (view, at) => view.getInt16(at, true),
    3: (view, at) => view.getInt16(at + 1, true) * 256 + view.getUint8(at),
    4: (view, at) => view.getInt32(at, true),
  },
  [FLOAT]: {
    4: (view, at) => finite(view.getFloat32(at, true)),
    8: (view, at) => finite(view.getFloat64(at, true)),
  },
};

export const isWav = (bytes: Uint8Array): boolean => hasTextAt(bytes, 0, 'RIFF') && hasTextAt(bytes, 8, 'WAVE');

function chunkCalled(file: Uint8Array, name: string): Uint8Array {
  for (let at = FIRST_CHUNK; at + CHUNK_HEADER_SIZE <= file.length; ) {
    const size = readNumber(file, at + 4, 4);
    const rest = file.subarray(at + CHUNK_HEADER_SIZE);
    // A recorder that was cut off has not gone back to write the size.
    if (hasTextAt(file, at, name)) return size === 0 ? rest : rest.subarray(0, size);
    at += CHUNK_HEADER_SIZE + size + (size & 1);
  }
  throw badFile('audio.damaged');
}

export function soundOfWav(file: Uint8Array): Sound {
  const format = chunkCalled(file, 'fmt ');
  const word = (at: number): number => readNumber(format, at, 2);
  const [channels, rate, frameSize] = [word(2), readNumber(format, 4, 4), word(12)];
  if (channels === 0 || frameSize === 0 || rate < LOWEST_RATE || rate > HIGHEST_RATE) throw badFile('audio.damaged');
  const sampleSize = frameSize / channels;
  const readSample = SAMPLE_READERS[word(0) === EXTENSIBLE ? word(24) : word(0)]?.[sampleSize];
  if (!readSample) throw badFile('audio.compressed');
  const data = chunkCalled(file, 'data');
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const length = Math.floor(data.length / frameSize);
  if (length === 0) throw badFile('audio.noSignal');
  function read(channel: number, start: number, into: Float64Array): void {
    for (let at = 0; at < into.length; at++) {
      into[at] = readSample(view, Math.max(0, Math.min(start + at, length - 1)) * frameSize + channel * sampleSize);
    }
  }
  return { rate, channels, length, read };
}
