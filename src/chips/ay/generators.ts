// The AY's tone, noise and envelope generators. A tick is 8 µs.

/** Counts ticks up to a period. */
class Divider {
  period = 1;
  count = 0;

  get ticksToEdge(): number {
    return this.count < this.period ? this.period - this.count : 1;
  }

  /** Returns how many times the period ended. */
  protected countEdges(ticks: number): number {
    const beyond = ticks - this.ticksToEdge;
    if (beyond < 0) {
      this.count += ticks;
      return 0;
    }
    if (beyond === 0) {
      this.count = 0;
      return 1;
    }
    this.count = beyond % this.period;
    return 1 + (beyond - this.count) / this.period;
  }
}

export class Tone extends Divider {
  output = 0;

  advance(ticks: number): void {
    this.output ^= this.countEdges(ticks) & 1;
  }
}

export const shiftNoise = (shifter: number): number => (shifter >> 1) | (((shifter ^ (shifter >> 3)) & 1) << 16);

export class Noise extends Divider {
  /** A 17-bit shift register, whose lowest bit is the output. */
  shifter = 1;

  advance(ticks: number): void {
    for (let edges = this.countEdges(ticks); edges > 0; edges--) this.shifter = shiftNoise(this.shifter);
  }
}

const HOLD = 1;
const ALTERNATE = 2;
const ATTACK = 4;
const CONTINUE = 8;
const RAMP_STEPS = 16;

export class Envelope extends Divider {
  shape = 0;
  /** Runs through two ramps and round again, or stops at the start of the second. */
  step = RAMP_STEPS;

  holdsAt(step: number): boolean {
    return step >= RAMP_STEPS && !this.repeats;
  }

  volumeAt(step: number): number {
    const { shape } = this;
    if (step >= RAMP_STEPS && !(shape & CONTINUE)) return 0;
    const rising = ((shape & ATTACK) !== 0) !== (step >= RAMP_STEPS && (shape & ALTERNATE) !== 0);
    if (this.holdsAt(step)) return rising ? 15 : 0;
    return rising ? step & 15 : 15 - (step & 15);
  }

  stepAfter(step: number, edges: number): number {
    return this.repeats ? (step + edges) & (2 * RAMP_STEPS - 1) : Math.min(step + edges, RAMP_STEPS);
  }

  restart(shape: number): void {
    this.shape = shape;
    this.step = this.count = 0;
  }

  advance(ticks: number): void {
    if (!this.holdsAt(this.step)) this.step = this.stepAfter(this.step, this.countEdges(ticks));
  }

  private get repeats(): boolean {
    return (this.shape & (CONTINUE | HOLD)) === CONTINUE;
  }
}
