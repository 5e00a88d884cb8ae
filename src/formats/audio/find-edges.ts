// Turns recorded sound into pulses, as the circuit in a cassette deck does. Offset and hum are taken out by subtracting
// the mean of the last and next few pulses, and hiss by smoothing. An edge counts once the sound has swung far enough
// for how loud it is just there, and is timed at the moment when it crossed zero.
import type { Sound } from './read-wav.ts';
import { EdgeList, type Signal } from './signal.ts';

export interface Listening {
  readonly channel: number;
  /** In seconds. More takes out more hiss, but also the pulses of a fast recording. */
  readonly smoothing: number;
  /** The share of the recording's full loudness below which it is taken for silence. */
  readonly silence: number;
}

/** In seconds: several of the longest pulses, and a small part of a cycle of mains hum. */
const LOCAL_SPAN = 0.004;
/** The share of the local loudness by which the sound must pass zero. */
const SWING = 0.3;
const STRETCH = 1 << 15;
const LOUDNESS_PROBES = 2000;

/** Replaces each value by the mean of those within `width` samples centred on it. The width may have a fraction. */
function blur(values: Float64Array, width: number, into: Float64Array, sums: Float64Array): void {
  const { length } = values;
  for (let at = 0; at < length; at++) sums[at + 1] = sums[at] + values[at];
  const reach = Math.max(0, (width - 1) / 2);
  const whole = Math.floor(reach);
  const part = reach - whole;
  const scale = 1 / (2 * reach + 1);
  for (let at = whole + 1; at < length - whole - 1; at++) {
    const outer = sums[at + whole + 2] - sums[at - whole - 1];
    const inner = sums[at + whole + 1] - sums[at - whole];
    into[at] = (inner + part * (outer - inner)) * scale;
  }
}

/** How far a channel usually strays from its mean where it is loudest. A few clicks do not count. */
export function loudnessOf(sound: Sound, channel: number): number {
  const probe = new Float64Array(Math.ceil(LOCAL_SPAN * sound.rate));
  const levels = Float64Array.from({ length: LOUDNESS_PROBES }, (_, index) => {
    sound.read(channel, Math.floor((index * sound.length) / LOUDNESS_PROBES), probe);
    const mean = probe.reduce((sum, sample) => sum + sample, 0) / probe.length;
    return probe.reduce((sum, sample) => sum + Math.abs(sample - mean), 0) / probe.length;
  });
  return levels.sort()[Math.floor(0.995 * LOUDNESS_PROBES)];
}

export function findEdges(sound: Sound, { channel, smoothing, silence }: Listening): Signal {
  const span = LOCAL_SPAN * sound.rate;
  const margin = Math.ceil(2 * span);
  const [samples, wave, level, sums] = [0, 0, 0, 1].map((extra) => new Float64Array(STRETCH + 2 * margin + extra));
  const quietest = silence * loudnessOf(sound, channel);
  const list = new EdgeList();
  let [sign, crossing, previous] = [-1, 0, 0];
  for (let start = 0; start < sound.length; start += STRETCH) {
    sound.read(channel, start - margin, samples);
    blur(samples, smoothing * sound.rate, wave, sums);
    blur(samples, span, level, sums);
    for (let at = 0; at < wave.length; at++) {
      wave[at] -= level[at];
      samples[at] = Math.abs(wave[at]);
    }
    blur(samples, span, level, sums);
    const count = Math.min(STRETCH, sound.length - start);
    for (let at = 0; at < count; at++) {
      const value = wave[margin + at] * sign;
      if (value < 0 && previous >= 0) crossing = start + at - value / (value - previous);
      previous = value;
      if (-value <= Math.max(SWING * level[margin + at], quietest)) continue;
      // After a silence, the sound may have crossed zero long before it rose.
      list.add(Math.max(0, crossing, start + at - span / 4) / sound.rate);
      sign = -sign;
      previous = -value;
    }
  }
  list.add(sound.length / sound.rate);
  return list.finish(0);
}
