/**
 * The AY-3-8912 sound chip at 1 MHz: three tones, a noise and an envelope. Channel A is on the left, C on the right
 * and B in the middle. It catches up when a register is written or sound is taken, going from edge to edge of the
 * generators that can be heard.
 *
 * Source: General Instrument's data manual. The volume curve is an approximation of published measurements.
 * Simplified: tones above 30 kHz count as their mean level, and the noise stands still while it is not heard.
 */
import { Envelope, Noise, Tone } from './generators.ts';
import { Synthesiser } from './synthesiser.ts';

export const NOISE_PERIOD = 6;
export const MIXER = 7;
export const VOLUME_A = 8;
export const ENVELOPE_PERIOD = 11;
export const ENVELOPE_SHAPE = 13;
export const IO_PORT = 14;

const USES_ENVELOPE = 0x10;
/** The 8912 has the register of a second port, but no pins for it. */
const SECOND_IO_PORT = 15;
const IO_PORT_IS_OUTPUT = 0x40;
const SECOND_IO_PORT_IS_OUTPUT = 0x80;
const TICK_MICROSECONDS = 8;
const SHORTEST_AUDIBLE_PERIOD = 3;
const CHANNELS = 3;

// biome-ignore format: one row
const REGISTER_MASKS = Uint8Array.of(0xff, 15, 0xff, 15, 0xff, 15, 31, 0xff, 31, 31, 31, 0xff, 0xff, 15, 0xff, 0xff);
// biome-ignore format: one row
const LEVELS = Float64Array.of(0, 0.01, 0.015, 0.022, 0.032, 0.047, 0.066, 0.107, 0.128, 0.205, 0.29, 0.373, 0.493, 0.635, 0.806, 1);
const SIDE_GAIN = 0.55;
const MIDDLE_GAIN = 0.3;

export interface AyState {
  registers: Uint8Array;
  selected: number;
  time: number;
  tones: { count: number; output: number }[];
  noise: { count: number; shifter: number };
  envelope: { count: number; step: number };
}

export class Ay {
  readonly registers = new Uint8Array(16);
  selected = 0;
  /** Told of each write to a sound register. */
  onWrite: ((register: number, value: number) => void) | undefined = undefined;

  private readonly now: () => number;
  private readonly tones = [new Tone(), new Tone(), new Tone()];
  private readonly noise = new Noise();
  private readonly envelope = new Envelope();
  private synthesiser: Synthesiser | undefined = undefined;
  /** The microsecond that the generators have reached. */
  private time = 0;

  constructor(now: () => number) {
    this.now = now;
    this.readPeriods();
  }

  reset(): void {
    for (let register = 0; register < IO_PORT; register++) this.write(register, 0);
  }

  startSound(sampleRate: number): void {
    this.catchUp();
    this.synthesiser = new Synthesiser(sampleRate, 1e6 / TICK_MICROSECONDS);
  }

  stopSound(): void {
    this.synthesiser = undefined;
  }

  /** The samples since the last call, left and right in turn, in a buffer that the next call reuses. */
  takeSound(): Float32Array {
    this.catchUp();
    return this.synthesiser?.take() ?? new Float32Array(0);
  }

  /** Another source of sound has changed its level by this much, at this very microsecond, on both sides. */
  mixStep(step: number): void {
    if (!this.synthesiser) return;
    this.catchUp();
    this.synthesiser.addStep(step, Math.max(0, this.now() - this.time) / TICK_MICROSECONDS);
  }

  /** `pins` is what the outside puts on the I/O port. */
  read(register: number, pins = 0xff): number {
    if (register > 15) return 0xff;
    if (register === SECOND_IO_PORT && !(this.registers[MIXER] & SECOND_IO_PORT_IS_OUTPUT)) return 0xff;
    if (register !== IO_PORT) return this.registers[register];
    return this.registers[MIXER] & IO_PORT_IS_OUTPUT ? pins & this.registers[IO_PORT] : pins;
  }

  write(register: number, byte: number): void {
    if (register > 15) return;
    const value = byte & REGISTER_MASKS[register];
    if (register < IO_PORT) this.onWrite?.(register, value);
    if (value === this.registers[register] && register !== ENVELOPE_SHAPE) return;
    this.catchUp();
    this.registers[register] = value;
    if (register === ENVELOPE_SHAPE) this.envelope.restart(value);
    else this.readPeriods();
  }

  save(): AyState {
    this.catchUp();
    const { noise, envelope } = this;
    return {
      registers: this.registers.slice(),
      selected: this.selected,
      time: this.time,
      tones: this.tones.map(({ count, output }) => ({ count, output })),
      noise: { count: noise.count, shifter: noise.shifter },
      envelope: { count: envelope.count, step: envelope.step },
    };
  }

  restore(state: AyState): void {
    this.registers.set(state.registers);
    this.selected = state.selected;
    this.time = state.time;
    for (const [channel, tone] of this.tones.entries()) Object.assign(tone, state.tones[channel]);
    Object.assign(this.noise, state.noise);
    Object.assign(this.envelope, state.envelope, { shape: this.registers[ENVELOPE_SHAPE] });
    this.readPeriods();
  }

  private readPeriods(): void {
    const registers = this.registers;
    for (let channel = 0; channel < CHANNELS; channel++) {
      this.tones[channel].period = registers[channel * 2] | (registers[channel * 2 + 1] << 8) || 1;
    }
    this.noise.period = 2 * (registers[NOISE_PERIOD] || 1);
    this.envelope.period = 2 * (registers[ENVELOPE_PERIOD] | (registers[ENVELOPE_PERIOD + 1] << 8) || 1);
  }

  private catchUp(): void {
    const ticks = Math.floor((this.now() - this.time) / TICK_MICROSECONDS);
    if (ticks <= 0) return;
    this.time += ticks * TICK_MICROSECONDS;
    if (this.synthesiser) this.mix(this.synthesiser, ticks | 0);
    else this.advanceSteadyGenerators(ticks % 2 ** 30);
  }

  private advanceSteadyGenerators(ticks: number): void {
    const tones = this.tones;
    tones[0].advance(ticks);
    tones[1].advance(ticks);
    tones[2].advance(ticks);
    this.envelope.advance(ticks);
  }

  private mix(synthesiser: Synthesiser, ticks: number): void {
    const { registers, tones, noise, envelope } = this;
    let heard = 0;
    let envelopeIsHeard = false;
    for (let channel = 0; channel < CHANNELS; channel++) {
      const volume = registers[VOLUME_A + channel];
      if (volume === 0) continue;
      if (volume & USES_ENVELOPE) envelopeIsHeard = true;
      heard |= (tones[channel].period < SHORTEST_AUDIBLE_PERIOD ? 8 : 9) << channel;
    }
    // Bits 0 to 2 are the tones, and 3 to 5 the noise, as in the mixer.
    heard &= ~registers[MIXER];

    while (ticks > 0) {
      const middle = this.levelOf(1) * MIDDLE_GAIN;
      synthesiser.setLevels(this.levelOf(0) * SIDE_GAIN + middle, this.levelOf(2) * SIDE_GAIN + middle);
      let run = ticks;
      if (heard & 1) run = Math.min(run, tones[0].ticksToEdge);
      if (heard & 2) run = Math.min(run, tones[1].ticksToEdge);
      if (heard & 4) run = Math.min(run, tones[2].ticksToEdge);
      if (heard > 7) run = Math.min(run, noise.ticksToEdge);
      if (envelopeIsHeard && !envelope.holding) run = Math.min(run, envelope.ticksToEdge);
      this.advanceSteadyGenerators(run);
      if (heard > 7) noise.advance(run);
      synthesiser.advance(run);
      ticks -= run;
    }
  }

  private levelOf(channel: number): number {
    const off = this.registers[MIXER] >> channel;
    const volume = this.registers[VOLUME_A + channel];
    if (((off >> 3) & 1) === 0 && (this.noise.shifter & 1) === 0) return 0;
    const level = LEVELS[volume & USES_ENVELOPE ? this.envelope.volume : volume];
    if (off & 1) return level;
    const tone = this.tones[channel];
    return tone.period < SHORTEST_AUDIBLE_PERIOD ? level / 2 : level * tone.output;
  }
}
