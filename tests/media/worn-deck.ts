// Plays a tape through a worn cassette deck, and records it as a WAV file.
import { Random } from '../../src/common/random.ts';
import { writeTapeWav } from '../../src/formats/audio/wav-of-tape.ts';
import { wavHeader } from '../../src/formats/wav.ts';

/** `hiss`, `hum` and `offset` are beside a signal of 1. `treble` and `bass` are where those are cut off, in hertz. */
export function recordingOf(tape, options = {}) {
  const { rate = 22_050, volume = 0.3, speed = 1, wow = 0, fade = 0, seed = 1, channels = 1 } = options;
  const { hiss = 0, hum = 0, offset = 0, treble = 9000, bass = 30 } = options;
  const clean = writeTapeWav(tape).subarray(44);
  const random = new Random(seed).next;
  const samples = [];
  const share = (hertz) => 1 - Math.exp((-2 * Math.PI * hertz) / rate);
  let [smooth, slow] = [0, 0];
  for (let place = 2 * 44_100; place < clean.length - 1; ) {
    const turn = (hertz) => Math.sin((2 * Math.PI * hertz * samples.length) / channels / rate);
    const [whole, part] = [Math.floor(place), place % 1];
    smooth += ((clean[whole] * (1 - part) + clean[whole + 1] * part - 0x80) / 0x68 - smooth) * share(treble);
    slow += (smooth - slow) * share(bass);
    const noise = (random() + random() + random() - 1.5) * 2;
    const value = (smooth - slow) * (1 - (fade * (1 + turn(1.3))) / 2) + hiss * noise + hum * turn(50) + offset;
    place += (44_100 / rate) * speed * (1 + wow * turn(0.7) + (wow / 3) * turn(11));
    // Only the last channel is connected.
    for (let channel = 1; channel < channels; channel++) samples.push(40 * noise);
    samples.push(Math.max(-1, Math.min(1, value * volume)) * 0x7fff);
  }
  const data = new Uint8Array(Int16Array.from(samples).buffer);
  return Buffer.concat([wavHeader({ rate, channels, sampleBytes: 2 }, data.length), data]);
}
