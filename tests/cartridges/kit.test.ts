import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { screenOffset } from '../../src/cartridges/cartridge.ts';
import { SOUNDS as BREAKOUT_SOUNDS } from '../../src/cartridges/casse-briques/sounds.ts';
import { SOUNDS as DARTS_SOUNDS } from '../../src/cartridges/darts/sounds.ts';
import { Canvas } from '../../src/cartridges/kit/canvas.ts';
import { mix, newMixer, playEffect, playTune } from '../../src/cartridges/kit/mixer.ts';
import { loadScores, nextMatchNumber, storeScore } from '../../src/cartridges/kit/scores.ts';
import { wrap } from '../../src/cartridges/kit/text.ts';
import { chime, PLUCK, tune } from '../../src/cartridges/kit/tunes.ts';
import { SOUNDS as PAC_MAN_SOUNDS } from '../../src/cartridges/pacman/sounds.ts';
import { SOUNDS as PIEGES_SOUNDS } from '../../src/cartridges/pieges/sounds.ts';
import { penOfPixel } from '../../src/chips/gate-array/pixel-layout.ts';

describe('the canvas', () => {
  it('fills just the pixels asked for, as the Gate Array reads them', () => {
    const size = fc.integer({ min: -20, max: 340 });
    fc.assert(
      fc.property(fc.constantFrom(0, 1), size, size, size, fc.nat(15), (mode, left, top, width, anyPen) => {
        const canvas = new Canvas(mode);
        const [pen, perByte] = mode === 0 ? [anyPen, 2] : [anyPen & 3, 4];
        canvas.fill(0, 0, 320, 200, 1);
        canvas.fill(left, top, width, 3, pen);
        for (let y = Math.max(0, top - 1); y < Math.min(200, top + 4); y++) {
          for (let x = 0; x < canvas.width; x++) {
            const inside = x >= left && x < left + width && y >= top && y < top + 3;
            if (
              penOfPixel(mode, canvas.bytes[screenOffset(Math.floor(x / perByte), y)], x % perByte) !==
              (inside ? pen : 1)
            )
              return false;
          }
        }
        return true;
      }),
      { seed: 1 },
    );
  });
});

it('wraps text at spaces, but not before French punctuation', () => {
  expect(wrap('un deux trois !\n\nquatre', 13)).toEqual(['un deux', 'trois !', '', 'quatre']);
});

describe('sound', () => {
  it('plays a tune, lets an effect cut in, and goes back to the tune', () => {
    const sounds = { tune: tune(4, false, undefined, [PLUCK, 'a4 a5']), beep: chime(1, 2, 1000) };
    const mixer = newMixer();
    const registers = [];
    const io = { setSound: (register, value) => (registers[register] = value) };
    playTune(mixer, 'tune');
    const periods = Array.from({ length: 9 }, (_, frame) => {
      if (frame === 3) playEffect(mixer, sounds, 'beep');
      mix(mixer, sounds, io);
      return registers[9] > 0 ? registers[2] + 256 * registers[3] : 0;
    });
    expect(periods).toEqual([142, 142, 142, 63, 63, 71, 71, 71, 0]);
  });

  it('refuses what is not a note', () => {
    expect(() => tune(4, false, [PLUCK, 'c4 h4'])).toThrow('"h4" is not a note');
  });

  it('keeps the voices of every looping tune in step', () => {
    const loops = [DARTS_SOUNDS, PIEGES_SOUNDS, PAC_MAN_SOUNDS, BREAKOUT_SOUNDS]
      .flatMap(Object.values)
      .filter(({ loops }) => loops);
    expect(loops.length).toBeGreaterThanOrEqual(4);
    for (const { tracks, frames } of loops)
      for (const track of tracks.filter(Boolean)) expect(frames % track.volume.length).toBe(0);
  });
});

describe('stored scores', () => {
  function store(value?) {
    const io = { value, recall: () => io.value, remember: (next) => (io.value = JSON.parse(JSON.stringify(next))) };
    return io;
  }
  const entry = (score, player = 'A', match = 1) => ({ score, player, label: '', match });
  const HIGHER = { name: 'scores', better: 'higher' };

  it('open from the first release', () => {
    expect(
      loadScores(store(JSON.parse(readFileSync('tests/fixtures/cartridges/scores-1.json', 'utf8'))), HIGHER),
    ).toEqual([
      { score: 12_340, player: 'ZOÉ', label: 'Oasis' },
      { score: 870, player: '???', label: 'Fort' },
    ]);
  });

  it.each(['higher', 'lower'])('keep the ten %s, with a version', (better) => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(), { minLength: 1, maxLength: 25 }), (scores) => {
        const io = store();
        for (const score of scores) storeScore(io, entry(score), { name: 'scores', better });
        const best = scores.toSorted((one, other) => (better === 'higher' ? other - one : one - other)).slice(0, 10);
        expect(io.value).toEqual({ version: 1, scores: best.map((score) => entry(score)), wins: [] });
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('put a tie behind, and take a rewound entry once', () => {
    const io = store();
    expect(['A', 'B', 'B'].map((player) => storeScore(io, entry(5, player), HIGHER))).toEqual([0, 1, 1]);
    expect(loadScores(io, HIGHER)).toHaveLength(2);
  });

  it('keep an equal score under the same name, if it comes from another match', () => {
    const io = store({ version: 1, scores: [{ score: 5, player: 'A', label: '' }] });
    for (const place of [1, 2]) expect(storeScore(io, entry(5, 'A', nextMatchNumber(io)), HIGHER)).toBe(place);
    expect(loadScores(io, HIGHER)).toHaveLength(3);
  });

  it('are ranked as they are read, so that two tables can simply be joined', () => {
    const scores = [7, 3, 12, 1, 9, 4, 8, 2, 11, 6, 5, 10].map((score) => entry(score));
    const ranked = loadScores(store({ scores }), { name: 'scores', better: 'lower' });
    expect(ranked.map(({ score }) => score)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it('keep the wins apart, and lose no score by it', () => {
    const io = store({ version: 1, scores: [entry(5)] });
    storeScore(io, entry(9), { name: 'wins', better: 'higher' });
    expect([loadScores(io, HIGHER), loadScores(io, { name: 'wins', better: 'higher' })]).toEqual([
      [entry(5)],
      [entry(9)],
    ]);
  });

  it('keep what is sound in a damaged table', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (junk) => {
        expect(loadScores(store(junk), HIGHER)).toEqual([]);
        expect(loadScores(store({ scores: [junk, entry(5)] }), HIGHER)).toEqual([entry(5)]);
      }),
      { seed: 1 },
    );
  });
});
