// Every tune and effect, as samples.
import { describe, expect, it } from 'vitest';
import { SOUNDS as BREAKOUT } from '../../src/cartridges/casse-briques/sounds.ts';
import { SOUNDS as DARTS } from '../../src/cartridges/darts/sounds.ts';
import { mix, newMixer, playTune } from '../../src/cartridges/kit/mixer.ts';
import { SOUNDS as PAC_MAN } from '../../src/cartridges/pacman/sounds.ts';
import { SOUNDS as PIEGES } from '../../src/cartridges/pieges/sounds.ts';
import { Ay } from '../../src/chips/ay/ay.ts';

const RATE = 44_100;
const FRAME_MICROSECONDS = 20_000;
const FRAME_SAMPLES = RATE / 50;
const FRAMES_AFTER = 10;

/** Left and right in turn. The sound plays once, and silence follows. */
function render(sound) {
  let now = 0;
  const ay = new Ay(() => now);
  const mixer = newMixer();
  const samples = new Float32Array(2 * FRAME_SAMPLES * (sound.frames + FRAMES_AFTER + 1));
  let length = 0;
  ay.startSound(RATE);
  for (let frame = 0; frame < sound.frames + FRAMES_AFTER; frame++) {
    playTune(mixer, frame < sound.frames ? 'sound' : null);
    mix(mixer, { sound }, { setSound: (register, value) => ay.write(register, value) });
    now += FRAME_MICROSECONDS;
    const fresh = ay.takeSound();
    samples.set(fresh, length);
    length += fresh.length;
  }
  return samples.subarray(0, length);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** From the time between the first and the last rising edge in some frames of the left channel. */
function hertzOf(samples, firstFrame, frames) {
  const left = samples.subarray(2 * FRAME_SAMPLES * firstFrame, 2 * FRAME_SAMPLES * (firstFrame + frames));
  const rises = Array.from({ length: left.length / 2 - 2 }, (_, at) => left[2 * at + 4] - left[2 * at]);
  const steep = 0.3 * Math.max(...rises);
  const edges = [...rises.keys()].filter((at) => rises[at] > steep && rises[at - 1] <= steep);
  return (RATE * (edges.length - 1)) / (edges.at(-1) - edges[0]);
}

const centsOffScale = (hertz) => Math.abs(((1200 * Math.log2(hertz / 440) + 12_050) % 100) - 50);

describe.each(Object.entries({ DARTS, PIEGES, PAC_MAN, BREAKOUT }))('%s', (_, sounds) => {
  it('never clips, and leaves no step behind', () => {
    for (const [name, sound] of Object.entries(sounds)) {
      const samples = render(sound);
      expect(peakOf(samples), name).toBeGreaterThan(0.02);
      expect(peakOf(samples), name).toBeLessThan(1);
      expect(peakOf(samples.subarray(-FRAME_SAMPLES)), name).toBeLessThan(0.001);
    }
  });

  it('never changes the volume of a channel with no tone or noise, which would click', () => {
    for (const { tone, noise, volume } of Object.values(sounds).flatMap(({ tracks }) => tracks.filter(Boolean)))
      expect(volume.filter((level, frame) => level > 0 && tone[frame] === 0 && noise[frame] === 0)).toEqual([]);
  });

  it('plays each note of the title tune in tune', () => {
    const { title } = sounds;
    const melody = title.tracks[1];
    const samples = render({ ...title, tracks: [melody] });
    const steady = (frame) => melody.volume[frame] > 0 && melody.tone[frame] === melody.tone[frame + 3];
    const starts = [...melody.tone.keys()].filter(
      (frame) => melody.volume[frame] > (melody.volume[frame - 1] ?? 0) + 2,
    );
    const errors = starts.filter(steady).map((frame) => centsOffScale(hertzOf(samples, frame + 1, 3)));
    expect(errors.length).toBeGreaterThan(40);
    // The chip's whole periods put the highest notes up to 18 cents out.
    expect(Math.max(...errors)).toBeLessThan(20);
  });
});
