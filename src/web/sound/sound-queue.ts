import { clamp } from '../../common/numbers.ts';
import { BurstMeter } from './burst-meter.ts';

const CHANNELS = 2;
/** The queue is steered towards this length, which covers a frame and a late timer. */
const TARGET_SECONDS = 0.032;
/** Past this the oldest sound is dropped, so that the delay never grows. */
const LONGEST_SECONDS = 0.058;
/** How far the speed may stray to follow the page's clock: half a percent is not heard. */
const MOST_STRETCH = 0.005;
const SMOOTHING_SECONDS = 0.5;
/** A jump in the signal is spread over about this long, so that it makes no click. */
const DECLICK_SECONDS = 0.004;
/** The lengths above allow for an output that takes this much at a time. They grow by what it takes beyond that. */
const USUAL_BURST_SECONDS = 0.012;
const LONGEST_BURST_SECONDS = 0.4;

/**
 * Joins two clocks that never quite agree: the page makes sound a frame at a time, and the sound card
 * takes it in small blocks. It plays a little faster when the queue is long, and slower when it is short.
 */
export class SoundQueue {
  private readonly sampleRate: number;
  private readonly ring: Float32Array;
  private readonly bursts = new BurstMeter(LONGEST_BURST_SECONDS);
  private readonly mask: number;
  private readonly decay: number;
  /** In stereo samples; `played` has a fraction. */
  private written = 0;
  private played = 0;
  private averageLength = 0;
  private playing = false;
  private jumped = false;
  private readonly last = new Float32Array(CHANNELS);
  private readonly correction = new Float64Array(CHANNELS);

  constructor(sampleRate: number) {
    this.sampleRate = sampleRate;
    const capacity = 2 ** Math.ceil(Math.log2(sampleRate * (LONGEST_SECONDS * 2 + LONGEST_BURST_SECONDS)));
    this.ring = new Float32Array(capacity * CHANNELS);
    this.mask = capacity - 1;
    this.decay = Math.exp(-1 / (sampleRate * DECLICK_SECONDS));
  }

  /** The delay before a sample pushed now is played. */
  get seconds(): number {
    return (this.written - this.played) / this.sampleRate;
  }

  push(interleaved: Float32Array): void {
    for (let at = 0; at < interleaved.length; at += CHANNELS) {
      const slot = (this.written++ & this.mask) * CHANNELS;
      this.ring[slot] = interleaved[at];
      this.ring[slot + 1] = interleaved[at + 1];
    }
    const seconds = this.seconds - this.reserve;
    if (seconds > LONGEST_SECONDS || (!this.playing && seconds >= TARGET_SECONDS)) this.startAtTarget();
  }

  /** `now` is the wall clock, in seconds. */
  pull(outputs: readonly Float32Array[], now: number): void {
    const count = outputs[0].length;
    this.bursts.note(count / this.sampleRate, now);
    const step = this.speed(count);
    if (this.playing && this.played + step * count + 1 > this.written) {
      this.playing = false;
      this.jumped = true;
    }
    for (let channel = 0; channel < CHANNELS; channel++) this.fill(outputs[channel], channel, step);
    if (this.playing) this.played += step * count;
    this.jumped = false;
  }

  /** What must be in hand for an output, such as Bluetooth, that takes many blocks at once. */
  private get reserve(): number {
    return Math.max(0, this.bursts.seconds - USUAL_BURST_SECONDS);
  }

  /** Half way through a burst, half of the reserve has gone. */
  private get target(): number {
    return TARGET_SECONDS + this.reserve / 2;
  }

  private startAtTarget(): void {
    // A frame has just arrived, so the queue is at its longest: leave it above the target.
    const longest = ((TARGET_SECONDS + LONGEST_SECONDS) / 2 + this.reserve) * this.sampleRate;
    this.played = Math.max(this.played, this.written - longest);
    this.averageLength = this.target;
    this.playing = true;
    this.jumped = true;
  }

  private speed(count: number): number {
    this.averageLength += ((this.seconds - this.averageLength) * count) / (SMOOTHING_SECONDS * this.sampleRate);
    const error = (4 * (this.averageLength - this.target)) / TARGET_SECONDS;
    return 1 + MOST_STRETCH * clamp(error, -1, 1);
  }

  private sampleAt(position: number, channel: number): number {
    if (!this.playing) return 0;
    const whole = Math.floor(position);
    const before = this.ring[(whole & this.mask) * CHANNELS + channel];
    const after = this.ring[((whole + 1) & this.mask) * CHANNELS + channel];
    return before + (after - before) * (position - whole);
  }

  private fill(output: Float32Array, channel: number, step: number): void {
    let correction = this.jumped ? this.last[channel] - this.sampleAt(this.played, channel) : this.correction[channel];
    for (let at = 0; at < output.length; at++) {
      correction *= this.decay;
      output[at] = this.sampleAt(this.played + at * step, channel) + correction;
    }
    // Denormal numbers are slow.
    this.correction[channel] = Math.abs(correction) < 1e-9 ? 0 : correction;
    this.last[channel] = output[output.length - 1];
  }
}
