// Runs the recogniser's network, which is ten convolutions. A general runtime would be eight times the size of the
// weights, and would need more memory than all the rest of a scan: see docs/contributing/scanning.md.
import { SCAN_KERNEL } from '../../generated/scan-kernel.ts';
import { ALPHABET, Frames, MEASURES, type Recogniser, STRIP_HEIGHT } from './model.ts';

/** The parameters are described in convolve.wat. */
interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): void };
  convolve(...parameters: number[]): void;
}

/** Every host has it, but its types come only with those of the DOM. */
declare const WebAssembly: { instantiate(code: Uint8Array): Promise<{ instance: { exports: Kernel } }> };

type Pair = readonly [down: number, across: number];

interface Layer {
  /** A multiple of eight. */
  readonly channels: number;
  readonly filter: Pair;
  readonly stride?: Pair;
  readonly padding?: Pair;
  /** The distance between the pixels that a filter of one row takes. Such a layer adds its answer to its input. */
  readonly gap?: number;
}

/** As in training/network.py. All but the last cut their answers off at zero. */
const LAYERS: readonly Layer[] = [
  { channels: 24, filter: [6, 6], stride: [2, 2], padding: [2, 2] },
  { channels: 32, filter: [3, 3], padding: [1, 1] },
  { channels: 64, filter: [3, 3], stride: [2, 2], padding: [1, 1] },
  { channels: 80, filter: [3, 3], stride: [2, 1], padding: [1, 1] },
  { channels: 160, filter: [3, 1] },
  ...[1, 3, 2, 6].map((gap): Layer => ({ channels: 160, filter: [1, 3], padding: [0, gap], gap })),
  { channels: 128, filter: [1, 1] },
];

const FLOAT = 4;
const PAGE = 0x10000;
/** The kernel takes pixels in fours, so a row has room for some more. */
const SPARE = 8;

/** A picture in the kernel's memory, with the border of zeros that the next layer needs. Places count in floats. */
class Plane {
  readonly height: number;
  readonly width: number;
  readonly channels: number;
  readonly start: number;
  readonly end: number;
  readonly rowLength: number;
  private readonly padding: Pair;

  constructor(start: number, [height, width]: Pair, channels: number, padding: Pair = [0, 0]) {
    this.height = height;
    this.width = width;
    this.channels = channels;
    this.padding = padding;
    this.rowLength = (width + 2 * padding[1] + SPARE) * channels;
    this.start = start;
    this.end = start + (height + 2 * padding[0]) * this.rowLength;
  }

  rowAt(y: number): number {
    return this.start + (y + this.padding[0]) * this.rowLength + this.padding[1] * this.channels;
  }
}

function planesOf(start: number, width: number): Plane[] {
  const planes = [new Plane(start, [STRIP_HEIGHT, width], 1, LAYERS[0].padding)];
  for (const [index, { channels, filter, stride = [1, 1], padding = [0, 0], gap = 1 }] of LAYERS.entries()) {
    const { height, width, end } = planes[index];
    const down = Math.floor((height + 2 * padding[0] - filter[0]) / stride[0]) + 1;
    const across = Math.floor((width + 2 * padding[1] - (filter[1] - 1) * gap - 1) / stride[1]) + 1;
    planes.push(new Plane(end, [down, across], channels, LAYERS[index + 1]?.padding));
  }
  return planes;
}

function framesOf(floats: Float32Array, answers: Plane): Frames {
  const chances = new Float32Array(answers.width * ALPHABET.length);
  const measures = new Float32Array(answers.width * MEASURES);
  for (let frame = 0, at = answers.start; frame < answers.width; frame++, at += answers.channels) {
    const own = chances.subarray(frame * ALPHABET.length, (frame + 1) * ALPHABET.length);
    let [highest, total] = [Number.NEGATIVE_INFINITY, 0];
    for (let index = 0; index < own.length; index++) highest = Math.max(highest, floats[at + index]);
    for (let index = 0; index < own.length; index++) {
      own[index] = Math.exp(floats[at + index] - highest);
      total += own[index];
    }
    for (let index = 0; index < own.length; index++) own[index] /= total;
    measures.set(floats.subarray(at + own.length, at + own.length + MEASURES), frame * MEASURES);
  }
  return new Frames(chances, measures);
}

/** `weights` is the content of weights.bin. */
export async function loadRecogniser(weights: Uint8Array): Promise<Recogniser> {
  const { memory, convolve } = (await WebAssembly.instantiate(SCAN_KERNEL)).instance.exports;
  const reserve = (bytes: number): void =>
    memory.grow(Math.max(0, Math.ceil((bytes - memory.buffer.byteLength) / PAGE)));
  reserve(weights.length);
  new Uint8Array(memory.buffer).set(weights);
  const start = weights.length / FLOAT;

  function read(strip: Float32Array): Frames {
    const width = strip.length / STRIP_HEIGHT;
    const planes = planesOf(start, width);
    const answers = planes[LAYERS.length];
    reserve(answers.end * FLOAT);
    const floats = new Float32Array(memory.buffer).fill(0, start, answers.end);
    for (let y = 0; y < STRIP_HEIGHT; y++) floats.set(strip.subarray(y * width, (y + 1) * width), planes[0].rowAt(y));
    let weightsAt = 0;
    for (const [index, { channels, filter, stride = [1, 1], gap }] of LAYERS.entries()) {
      const [input, output] = [planes[index], planes[index + 1]];
      const [runs, runLength, runStep] = gap
        ? [filter[1], input.channels, gap * input.channels]
        : [filter[0], filter[1] * input.channels, input.rowLength];
      const floor = output === answers ? Number.NEGATIVE_INFINITY : 0;
      for (let y = 0; y < output.height; y++) {
        const [from, to] = [input.start + y * stride[0] * input.rowLength, output.rowAt(y)];
        const [step, length] = [stride[1] * input.channels, output.width * channels];
        convolve(
          from * FLOAT,
          step * FLOAT,
          runs,
          runLength * FLOAT,
          runStep * FLOAT,
          weightsAt * FLOAT,
          to * FLOAT,
          channels * FLOAT,
          output.width,
          floor,
        );
        floats.fill(0, to + length, to + length + SPARE * channels);
        if (gap) for (let at = 0, row = input.rowAt(y); at < length; at++) floats[to + at] += floats[row + at];
      }
      weightsAt += channels * (1 + runs * runLength);
    }
    return framesOf(floats, answers);
  }
  return { read };
}
