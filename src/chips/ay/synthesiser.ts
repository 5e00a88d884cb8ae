/**
 * Turns steps between levels into samples. Each step is added as a band-limited one, so that square waves do not
 * alias, and the work follows the number of steps rather than the chip's clock.
 */

export const FULL_LEVEL = 2000;

const MIDDLE = 1;
const SIDE_GAIN = 0.55 / FULL_LEVEL;
const MIDDLE_GAIN = 0.3 / FULL_LEVEL;
const TAPS = 12;
const PHASES = 64;
/** As a fraction of the sample rate. */
const CUTOFF = 0.42;
/** The amplifier's coupling, in hertz. */
const HIGH_PASS = 15;
const BUFFERED_SECONDS = 0.5;

/** A windowed sinc for each position between two samples. */
function buildImpulses(): Float64Array {
  const impulses = new Float64Array(PHASES * TAPS);
  for (let phase = 0; phase < PHASES; phase++) {
    const taps = Array.from({ length: TAPS }, (_, tap) => {
      const time = tap + 1 - TAPS / 2 - (phase + 0.5) / PHASES;
      const angle = (2 * Math.PI * time) / TAPS;
      const window = 0.42 + 0.5 * Math.cos(angle) + 0.08 * Math.cos(2 * angle);
      return (window * Math.sin(2 * Math.PI * CUTOFF * time)) / time;
    });
    const sum = taps.reduce((total, tap) => total + tap);
    impulses.set(
      taps.map((tap) => tap / sum),
      phase * TAPS,
    );
  }
  return impulses;
}

/** Its channels are the left, the middle and the right. Times count the ticks of the chip from the present. */
export class Synthesiser {
  private readonly impulses = buildImpulses();
  private readonly samplesPerTick: number;
  private readonly decay: number;
  private readonly capacity: number;
  /** How many samples beyond the position a step can reach. */
  private readonly reach: number;
  /** The changes of level at each sample, in a row to each channel. */
  private readonly changes: Float64Array;
  private readonly rowLength: number;
  private readonly samples: Float32Array;
  /** Views of `samples` by length, of which a steady run needs two or three. */
  private readonly views = new Map<number, Float32Array>();
  private position = 0.5;
  private leftOutput = 0.5;
  private rightOutput = 0.5;

  constructor(sampleRate: number, ticksPerSecond: number) {
    this.samplesPerTick = sampleRate / ticksPerSecond;
    this.decay = 1 - (2 * Math.PI * HIGH_PASS) / sampleRate;
    this.capacity = Math.ceil(sampleRate * BUFFERED_SECONDS);
    this.reach = TAPS + Math.ceil(this.samplesPerTick);
    this.rowLength = this.capacity + this.reach + 1;
    this.changes = new Float64Array(this.rowLength * 3);
    this.samples = new Float32Array(this.capacity * 2);
    // The fields above start as fractions only so that the engine stores them as doubles from the first.
    this.position = this.leftOutput = this.rightOutput = 0;
  }

  /** Makes room for the steps of that many ticks, up to half a second's. Sound that nobody took in time is dropped. */
  makeRoom(ticks: number): void {
    if (this.position + ticks * this.samplesPerTick > this.capacity) this.take();
  }

  advance(ticks: number): void {
    this.position += ticks * this.samplesPerTick;
  }

  /** A channel's level changes by `step`, of which `FULL_LEVEL` is its loudest. */
  addStep(channel: number, step: number, time: number): void {
    const { changes, impulses } = this;
    const position = this.position + time * this.samplesPerTick;
    const sample = position | 0;
    const start = (channel * this.rowLength + sample) | 0;
    const phase = (((position - sample) * PHASES) | 0) * TAPS;
    for (let tap = 0; tap < TAPS; tap++) changes[(start + tap) | 0] += step * impulses[(phase + tap) | 0];
  }

  /** A step of that part of the output's whole range, on both sides. */
  addOutputStep(step: number, time: number): void {
    this.addStep(MIDDLE, step / MIDDLE_GAIN, time);
  }

  /** The samples so far, left and right in turn. The next call reuses the buffer. */
  take(): Float32Array {
    const { changes, samples, decay, reach, rowLength } = this;
    const length = this.position | 0;
    let { leftOutput, rightOutput } = this;
    for (let at = 0; at < length; at++) {
      const middle = changes[at + rowLength] * MIDDLE_GAIN;
      samples[at * 2] = leftOutput = leftOutput * decay + (changes[at] * SIDE_GAIN + middle);
      samples[at * 2 + 1] = rightOutput = rightOutput * decay + (changes[at + rowLength * 2] * SIDE_GAIN + middle);
    }
    // Left to fade for ever, these would become denormal numbers, which are slow.
    this.leftOutput = Math.abs(leftOutput) < 1e-9 ? 0 : leftOutput;
    this.rightOutput = Math.abs(rightOutput) < 1e-9 ? 0 : rightOutput;
    for (let row = 0; row < changes.length; row += rowLength) {
      changes.copyWithin(row, row + length, row + length + reach);
      changes.fill(0, row + reach, row + length + reach);
    }
    this.position -= length;
    return this.viewOf(length * 2);
  }

  private viewOf(length: number): Float32Array {
    let view = this.views.get(length);
    if (!view) {
      if (this.views.size >= 16) this.views.clear();
      view = this.samples.subarray(0, length);
      this.views.set(length, view);
    }
    return view;
  }
}
