/**
 * Turns steps between levels into samples. Each step is added as a band-limited one, so that square waves do not
 * alias, and the work follows the number of steps rather than the chip's clock.
 */

const TAPS = 12;
const PHASES = 64;
/** As a fraction of the sample rate. */
const CUTOFF = 0.42;
/** The amplifier's coupling, in hertz. */
const HIGH_PASS = 15;
const BUFFERED_SECONDS = 0.5;

/** A windowed sinc for each position between two samples. */
function buildImpulses(): Float32Array {
  const impulses = new Float32Array(PHASES * TAPS);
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

export class Synthesiser {
  private readonly impulses = buildImpulses();
  private readonly samplesPerTick: number;
  private readonly decay: number;
  private readonly capacity: number;
  /** How many samples beyond the position a step can reach. */
  private readonly reach: number;
  /** Changes of level, left and right in turn. */
  private readonly changes: Float32Array;
  private readonly samples: Float32Array;
  /** Views of `samples` by length, of which a steady run needs two or three. */
  private readonly views = new Map<number, Float32Array>();
  private position = 0.5;
  private left = 0.5;
  private right = 0.5;
  private leftOutput = 0.5;
  private rightOutput = 0.5;

  constructor(sampleRate: number, ticksPerSecond: number) {
    this.samplesPerTick = sampleRate / ticksPerSecond;
    this.decay = 1 - (2 * Math.PI * HIGH_PASS) / sampleRate;
    this.capacity = Math.ceil(sampleRate * BUFFERED_SECONDS);
    this.reach = TAPS + Math.ceil(this.samplesPerTick);
    this.changes = new Float32Array((this.capacity + this.reach + 1) * 2);
    this.samples = new Float32Array(this.capacity * 2);
    // The fields above start as fractions only so that the engine stores them as doubles from the first.
    this.position = this.left = this.right = this.leftOutput = this.rightOutput = 0;
  }

  /** Sound that nobody takes in time is dropped. */
  advance(ticks: number): void {
    const length = ticks * this.samplesPerTick;
    if (this.position + length > this.capacity) this.take();
    this.position = Math.min(this.position + length, this.capacity);
  }

  setLevels(left: number, right: number): void {
    const leftStep = left - this.left;
    const rightStep = right - this.right;
    if (leftStep === 0 && rightStep === 0) return;
    this.left = left;
    this.right = right;
    this.addSteps(leftStep, rightStep, this.position);
  }

  /** A step on both sides, apart from the levels, that part of a tick from now. */
  addStep(step: number, partOfTick: number): void {
    this.addSteps(step, step, this.position + partOfTick * this.samplesPerTick);
  }

  private addSteps(leftStep: number, rightStep: number, position: number): void {
    const { changes, impulses } = this;
    const sample = position | 0;
    let tap = (((position - sample) * PHASES) | 0) * TAPS;
    for (let at = sample * 2, end = at + TAPS * 2; at < end; at += 2) {
      const weight = impulses[tap++];
      changes[at] += leftStep * weight;
      changes[at + 1] += rightStep * weight;
    }
  }

  /** The samples so far, left and right in turn. The next call reuses the buffer. */
  take(): Float32Array {
    const { changes, samples, decay, reach } = this;
    const length = (this.position | 0) * 2;
    let { leftOutput, rightOutput } = this;
    for (let at = 0; at < length; at += 2) {
      samples[at] = leftOutput = leftOutput * decay + changes[at];
      samples[at + 1] = rightOutput = rightOutput * decay + changes[at + 1];
    }
    // Left to fade for ever, these would become denormal numbers, which are slow.
    this.leftOutput = Math.abs(leftOutput) < 1e-9 ? 0 : leftOutput;
    this.rightOutput = Math.abs(rightOutput) < 1e-9 ? 0 : rightOutput;
    changes.copyWithin(0, length, length + reach * 2);
    changes.fill(0, reach * 2, length + reach * 2);
    this.position -= length / 2;
    return this.viewOf(length);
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
