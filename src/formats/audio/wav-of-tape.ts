// A tape as sound, to play into a real CPC or to record on a cassette.
import { startTimesOf } from '../cdt/contents.ts';
import { playOrderOf } from '../cdt/play-order.ts';
import { lengthOfPulse, levelOfPulse, pulsesOf } from '../cdt/pulses.ts';
import { type Tape, TICKS_PER_SECOND } from '../cdt/tape.ts';
import { badFile } from '../problems.ts';
import { TAPE_SOUND, wavHeader } from '../wav.ts';
import { LONGEST_RECORDING } from './signal.ts';

/** In seconds. The first lets a CPC's motor come up to speed. */
const [SILENCE_BEFORE, SILENCE_AFTER] = [2.6, 0.5];
const SAMPLES_PER_TICK = TAPE_SOUND.rate / TICKS_PER_SECOND;
/** A level that lasts longer is a pause, and is played as silence: a deck cannot hold a steady level anyway. */
const LONGEST_PULSE = TICKS_PER_SECOND / 100;
const CLOSING_PULSE = TICKS_PER_SECOND / 1000;
const [MIDDLE, AMPLITUDE] = [0x80, 0x68];

export function writeTapeWav(tape: Tape): Uint8Array {
  const seconds = SILENCE_BEFORE + (startTimesOf(tape).at(-1) ?? 0) + SILENCE_AFTER;
  if (seconds > LONGEST_RECORDING) throw badFile('audio.tooLong');
  const length = 2 * Math.ceil((seconds * TAPE_SOUND.rate) / 2);
  const header = wavHeader(TAPE_SOUND, length);
  const file = new Uint8Array(header.length + length).fill(MIDDLE);
  file.set(header);

  let position = header.length + Math.round(SILENCE_BEFORE * TAPE_SOUND.rate);
  // The sample in which an edge falls takes the mean of both sides, which keeps the edge's exact time.
  let partial = 0;
  function play(ticks: number, level: number): void {
    const value = ticks > LONGEST_PULSE ? 0 : level ? AMPLITUDE : -AMPLITUDE;
    const end = position + ticks * SAMPLES_PER_TICK;
    for (let next = Math.floor(position) + 1; next <= end; position = next++) {
      file[next - 1] = MIDDLE + Math.round(partial + value * (next - position));
      partial = 0;
    }
    partial += value * (end - position);
    position = end;
  }
  let [level, last] = [0, 0];
  for (const index of playOrderOf(tape)) {
    for (const pulse of pulsesOf(tape.blocks[index])) {
      level = levelOfPulse(pulse, level);
      last = lengthOfPulse(pulse);
      play(last, level);
    }
  }
  if (last <= LONGEST_PULSE) play(CLOSING_PULSE, level ^ 1);
  return file;
}
