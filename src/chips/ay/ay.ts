/**
 * The AY-3-8912 sound chip at 1 MHz: three tones, a noise and an envelope. Channel A is on the left, C on the right
 * and B in the middle. It catches up when a register is written or sound is taken, going from edge to edge of the
 * generators that can be heard.
 *
 * Source: General Instrument's data manual. The volume curve is an approximation of published measurements.
 * Simplified: tones above 30 kHz count as their mean level, and the noise stands still while it is not heard.
 */
import { Envelope, Noise, shiftNoise, Tone } from './generators.ts';
import { FULL_LEVEL, Synthesiser } from './synthesiser.ts';

export const NOISE_PERIOD = 6;
export const MIXER = 7;
export const VOLUME_A = 8;
export const ENVELOPE_PERIOD = 11;
export const ENVELOPE_SHAPE = 13;
export const IO_PORT = 14;

const USES_ENVELOPE = 0x10;
/** Channel A's bits in the mixer. The other channels' follow. */
const [TONE_OFF, NOISE_OFF] = [1, 8];
/** The 8912 has the register of a second port, but no pins for it. */
const SECOND_IO_PORT = 15;
const IO_PORT_IS_OUTPUT = 0x40;
const SECOND_IO_PORT_IS_OUTPUT = 0x80;
const TICK_MICROSECONDS = 8;
const SHORTEST_AUDIBLE_PERIOD = 3;
const CHANNELS = 3;
/** In ticks. */
const LONGEST_MIX = 4096;

// biome-ignore format: one row
const REGISTER_MASKS = Uint8Array.of(0xff, 15, 0xff, 15, 0xff, 15, 31, 0xff, 31, 31, 31, 0xff, 0xff, 15, 0xff, 0xff);
// biome-ignore format: one row
const VOLUME_CURVE = [0, 0.01, 0.015, 0.022, 0.032, 0.047, 0.066, 0.107, 0.128, 0.205, 0.29, 0.373, 0.493, 0.635, 0.806, 1];
const LEVELS = Int32Array.from(VOLUME_CURVE, (share) => Math.round(share * FULL_LEVEL));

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
  /** What the synthesiser was last told of each channel. */
  private readonly levels = new Int32Array(CHANNELS);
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
    this.levels.fill(0);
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
    this.synthesiser.addOutputStep(step, Math.max(0, this.now() - this.time) / TICK_MICROSECONDS);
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
    const { synthesiser } = this;
    const ticks = Math.floor((this.now() - this.time) / TICK_MICROSECONDS);
    if (ticks <= 0) return;
    this.time += ticks * TICK_MICROSECONDS;
    if (!synthesiser) this.advanceSteadyGenerators(ticks % 2 ** 30);
    else for (let left = ticks | 0; left > 0; left -= LONGEST_MIX) this.mix(synthesiser, Math.min(left, LONGEST_MIX));
  }

  private advanceSteadyGenerators(ticks: number): void {
    const tones = this.tones;
    tones[0].advance(ticks);
    tones[1].advance(ticks);
    tones[2].advance(ticks);
    this.envelope.advance(ticks);
  }

  private mix(synthesiser: Synthesiser, ticks: number): void {
    const { registers } = this;
    let noiseIsHeard = false;
    synthesiser.makeRoom(ticks);
    for (let channel = 0; channel < CHANNELS; channel++) {
      const hasNoise = registers[VOLUME_A + channel] !== 0 && !((registers[MIXER] >> channel) & NOISE_OFF);
      this.mixChannel(synthesiser, channel, hasNoise, ticks);
      noiseIsHeard ||= hasNoise;
    }
    synthesiser.advance(ticks);
    this.advanceSteadyGenerators(ticks);
    if (noiseIsHeard) this.noise.advance(ticks);
  }

  /** Goes from edge to edge of the generators that the channel hears, on copies of their outputs. */
  private mixChannel(synthesiser: Synthesiser, channel: number, hasNoise: boolean, ticks: number): void {
    const { registers, levels, noise, envelope } = this;
    const tone = this.tones[channel];
    const volume = registers[VOLUME_A + channel];
    const hasTone = volume !== 0 && !((registers[MIXER] >> channel) & TONE_OFF);
    const halving = hasTone && tone.period < SHORTEST_AUDIBLE_PERIOD ? 1 : 0;
    const followsTone = hasTone && halving === 0;
    const followsEnvelope = (volume & USES_ENVELOPE) !== 0;

    let { step } = envelope;
    let loudness = LEVELS[followsEnvelope ? envelope.volumeAt(step) : volume] >> halving;
    let output = followsTone ? tone.output : 1;
    let shifter = hasNoise ? noise.shifter : 1;
    let toneEdge = followsTone ? tone.ticksToEdge : ticks;
    let noiseEdge = hasNoise ? noise.ticksToEdge : ticks;
    let envelopeEdge = followsEnvelope && !envelope.holdsAt(step) ? envelope.ticksToEdge : ticks;
    for (let time = 0; time < ticks; time = Math.min(toneEdge, noiseEdge, envelopeEdge)) {
      if (time === toneEdge) {
        output ^= 1;
        toneEdge += tone.period;
      }
      if (time === noiseEdge) {
        shifter = shiftNoise(shifter);
        noiseEdge += noise.period;
      }
      if (time === envelopeEdge) {
        step = envelope.stepAfter(step, 1);
        loudness = LEVELS[envelope.volumeAt(step)] >> halving;
        envelopeEdge = envelope.holdsAt(step) ? ticks : envelopeEdge + envelope.period;
      }
      const level = loudness * (output & shifter);
      if (level !== levels[channel]) synthesiser.addStep(channel, level - levels[channel], time);
      levels[channel] = level;
    }
  }
}
