import { describe, expect, it } from 'vitest';
import { Pacer } from '../../src/web/session/pacer.ts';
import { SoundQueue } from '../../src/web/sound/sound-queue.ts';

const RATE = 48_000;
const BLOCK = 128;
const FRAME_MS = 19.968;
const TONE_HERTZ = 200;
/** The steepest that the tone itself gets between two samples. */
const SLOPE = (2 * Math.PI * TONE_HERTZ) / RATE;

/**
 * Plays a sine through the queue. `lateness(frame)` delays a frame, and `skew` speeds the page's clock.
 * The output takes `burst` samples at a time, and the result leaves out the first `settling` milliseconds.
 */
function play({ seconds, skew = 0, burst = BLOCK, settling = 100, lateness = () => 0 }) {
  const queue = new SoundQueue(RATE);
  const outputs = [new Float32Array(BLOCK), new Float32Array(BLOCK)];
  const result = { longestDelay: 0, steepest: 0, silentBlocks: 0 };
  let [frame, made, last] = [0, 0, 0];
  for (let block = 0; block < (seconds * RATE) / BLOCK; block++) {
    const now = (1000 * burst * Math.floor((block * BLOCK) / burst)) / RATE;
    while ((frame * FRAME_MS) / (1 + skew) + lateness(frame) <= now) {
      const count = Math.floor((++frame * FRAME_MS * RATE) / 1000) - made;
      const samples = new Float32Array(2 * count);
      for (let at = 0; at < samples.length; at++) samples[at] = Math.sin((made + (at >> 1)) * SLOPE);
      queue.push(samples);
      made += count;
      result.longestDelay = Math.max(result.longestDelay, queue.seconds);
    }
    queue.pull(outputs, Math.floor(now) / 1000);
    if (now > settling && outputs[0].every((sample) => Math.abs(sample) < 0.5)) result.silentBlocks++;
    for (const sample of outputs[1]) {
      if (now > settling) result.steepest = Math.max(result.steepest, Math.abs(sample - last));
      last = sample;
    }
  }
  return result;
}

describe('the sound queue', () => {
  it.each([-0.003, 0, 0.003])('has no gap, click or growing delay when the clocks differ by %f', (skew) => {
    const { longestDelay, steepest, silentBlocks } = play({ seconds: 40, skew, lateness: (frame) => (frame * 7) % 9 });
    expect(longestDelay).toBeLessThan(0.06);
    expect(silentBlocks).toBe(0);
    expect(steepest).toBeLessThan(SLOPE * 1.1);
  });

  it.each(
    [480, 1024, 2048, 4096, 8192].flatMap((burst) => [
      [burst, -0.002],
      [burst, 0.002],
    ]),
  )('has no gap or click when the output takes %i samples at a time, and the clocks differ by %f', (burst, skew) => {
    const { longestDelay, steepest, silentBlocks } = play({
      seconds: 15,
      skew,
      burst,
      settling: 1000,
      lateness: (frame) => (frame * 7) % 9,
    });
    expect([silentBlocks, steepest < SLOPE * 1.1]).toEqual([0, true]);
    expect(longestDelay).toBeLessThan(0.06 + burst / RATE + FRAME_MS / 1000);
  });

  it('fades over a stall without a click, and does not keep the delay', () => {
    const lateness = (frame) => (frame >= 100 && frame < 115 ? (115 - frame) * FRAME_MS : 0);
    const { longestDelay, steepest, silentBlocks } = play({ seconds: 5, lateness });
    expect(silentBlocks).toBeGreaterThan(0);
    expect(silentBlocks * BLOCK).toBeLessThan(0.3 * RATE);
    expect(longestDelay).toBeLessThan(0.06);
    expect(steepest).toBeLessThan(SLOPE * 1.5);
  });
});

describe('the pacer', () => {
  function framesRun(times) {
    const pacer = new Pacer();
    let frames = 0;
    for (const now of times) for (; pacer.isDue(now); frames++) pacer.ran(FRAME_MS);
    return frames;
  }

  it.each([30, 60, 120, 144])('does not drift over ten minutes when asked %i times a second', (hertz) => {
    const times = Array.from({ length: 600 * hertz + 1 }, (_, tick) => (1000 * tick) / hertz);
    expect(framesRun(times)).toBe(Math.ceil(600_000 / FRAME_MS));
  });

  it('gives up a long stall', () => {
    expect(framesRun([0, 5000])).toBe(2);
  });
});
