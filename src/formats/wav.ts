import { clamp } from '../common/numbers.ts';
import { bytesOfText, hasTextAt, textOfBytes } from './byte-text.ts';
import { chunkHeader, chunkOf } from './chunk.ts';
import { concatenate, writeNumber } from './little-endian.ts';

const CHANNELS = 2;
const SAMPLE_BYTES = 2;
const PCM = 1;

function formatChunk(sampleRate: number): Uint8Array {
  const frameBytes = CHANNELS * SAMPLE_BYTES;
  const fields = new Uint8Array(16);
  writeNumber(fields, 0, 2, PCM);
  writeNumber(fields, 2, 2, CHANNELS);
  writeNumber(fields, 4, 4, sampleRate);
  writeNumber(fields, 8, 4, sampleRate * frameBytes);
  writeNumber(fields, 12, 2, frameBytes);
  writeNumber(fields, 14, 2, SAMPLE_BYTES * 8);
  return chunkOf('fmt ', fields);
}

/** Whether a file opens exactly as those that we write do. */
export function isOwnWav(bytes: Uint8Array): boolean {
  return hasTextAt(bytes, 8, `WAVE${textOfBytes(formatChunk(44_100))}data`);
}

/** Writes 16-bit stereo sound as a WAV file. */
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
    const opening = concatenate([bytesOfText('WAVE'), formatChunk(this.sampleRate), chunkHeader('data', size)]);
    return concatenate([chunkHeader('RIFF', opening.length + size), opening, ...this.pieces]);
  }
}
