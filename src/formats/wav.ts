// Writes WAV files. audio/read-wav.ts reads them.
import { clamp } from '../common/numbers.ts';
import { bytesOfText, hasTextAt, textOfBytes } from './byte-text.ts';
import { chunkHeader, chunkOf } from './chunk.ts';
import { concatenate, writeNumber } from './little-endian.ts';

export interface SoundFormat {
  readonly rate: number;
  readonly channels: number;
  readonly sampleBytes: number;
}

/** The two kinds that are written. */
export const CHIP_SOUND: SoundFormat = { rate: 44_100, channels: 2, sampleBytes: 2 };
export const TAPE_SOUND: SoundFormat = { rate: 44_100, channels: 1, sampleBytes: 1 };

const PCM = 1;

function formatChunk({ rate, channels, sampleBytes }: SoundFormat): Uint8Array {
  const fields = new Uint8Array(16);
  writeNumber(fields, 0, 2, PCM);
  writeNumber(fields, 2, 2, channels);
  writeNumber(fields, 4, 4, rate);
  writeNumber(fields, 8, 4, rate * channels * sampleBytes);
  writeNumber(fields, 12, 2, channels * sampleBytes);
  writeNumber(fields, 14, 2, sampleBytes * 8);
  return chunkOf('fmt ', fields);
}

/** All that goes before `size` bytes of samples. */
export function wavHeader(format: SoundFormat, size: number): Uint8Array {
  const opening = concatenate([bytesOfText('WAVE'), formatChunk(format), chunkHeader('data', size)]);
  return concatenate([chunkHeader('RIFF', opening.length + size), opening]);
}

/** Whether a file opens exactly as those that we write in this format do. */
export function isOwnWav(bytes: Uint8Array, format: SoundFormat): boolean {
  return hasTextAt(bytes, 8, `WAVE${textOfBytes(formatChunk(format))}data`);
}

/** Gathers 16-bit stereo sound. */
export class WavWriter {
  private readonly sampleRate: number;
  private readonly pieces: Uint8Array[] = [];

  constructor(sampleRate: number) {
    this.sampleRate = sampleRate;
  }

  /** Samples from -1 to 1, left and right in turn. */
  append(samples: Float32Array): void {
    const piece = new Int16Array(samples.length);
    for (let at = 0; at < piece.length; at++) piece[at] = clamp(samples[at], -1, 1) * 0x7fff;
    this.pieces.push(new Uint8Array(piece.buffer));
  }

  finish(): Uint8Array {
    const size = this.pieces.reduce((total, piece) => total + piece.length, 0);
    return concatenate([wavHeader({ ...CHIP_SOUND, rate: this.sampleRate }, size), ...this.pieces]);
  }
}
