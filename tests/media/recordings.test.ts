import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cswOf } from '../../scripts/fuzz/samples.ts';
import { Cpc, convertTape, createTape, tokeniseListing } from '../../src/api/index.ts';
import { buildTape, readTapeFiles } from '../../src/formats/amsdos/index.ts';
import { parseCsw } from '../../src/formats/audio/csw.ts';
import { parseWav } from '../../src/formats/audio/tape-of-wav.ts';
import { writeTapeWav } from '../../src/formats/audio/wav-of-tape.ts';
import { listFaults } from '../../src/formats/cdt/faults.ts';
import { lengthOfPulse, pulsesOf } from '../../src/formats/cdt/pulses.ts';
import { dataOf, pauseBlock, turboBlock } from '../../src/formats/cdt/tape.ts';
import { checkSize } from '../../src/formats/limits.ts';
import { wavHeader } from '../../src/formats/wav.ts';
import { binary, pattern } from './images.ts';
import { recordingOf } from './worn-deck.ts';

const file = binary('CODE', pattern(300));

/** With short pauses and leaders, to be quick. */
function tapeOf(halfZero = 167, files = [file]) {
  const blocks = buildTape(files, halfZero).blocks.slice(1);
  return { blocks: blocks.map((block) => turboBlock({ ...dataOf(block), leaderPulses: 1000, pauseMilliseconds: 30 })) };
}

test('any file comes back from a WAV and from a CSW, at any speed', () => {
  const holds = (content, halfZero, version) => {
    const files = [binary('A', content)];
    const tape = tapeOf(halfZero, files);
    expect([readTapeFiles(parseWav(writeTapeWav(tape))), readTapeFiles(parseCsw(cswOf(tape, version)))]).toEqual([
      files,
      files,
    ]);
  };
  const content = fc.uint8Array({ minLength: 1, maxLength: 300, size: 'max' });
  fc.assert(fc.property(content, fc.integer({ min: 83, max: 480 }), fc.constantFrom(1, 2), holds), {
    seed: 8,
    numRuns: 8,
  });
});

test.each([
  ['hiss', 167, { hiss: 0.3 }],
  ['loud hiss at 1000 baud', 333, { hiss: 0.45 }],
  ['offset and hum', 167, { offset: 1.5, hum: 1, volume: 0.2 }],
  ['a deck that is slow and wavers', 167, { speed: 0.85, wow: 0.1 }],
  ['no treble and little bass', 167, { treble: 1500, bass: 400 }],
  ['a quiet recording, upside down, on one channel', 167, { volume: -0.02, channels: 2 }],
  ['a recording that is far too loud', 167, { volume: 8, hiss: 0.1, offset: 0.3, treble: 3000 }],
  ['a worn tape that fades', 167, { fade: 0.93, hiss: 0.01 }],
  [
    'a little of everything',
    167,
    { hiss: 0.15, offset: 0.5, hum: 0.3, wow: 0.04, speed: 1.08, treble: 4000, bass: 150, rate: 48_000 },
  ],
])('a file is rescued from %s', (_, halfZero, faults) => {
  expect(readTapeFiles(parseWav(recordingOf(tapeOf(halfZero), faults)))).toEqual([file]);
});

test.each([
  [1, 3, (view, at, value) => view.setInt16(at + 1, value * 100, true)],
  [1, 4, (view, at, value) => view.setInt32(at, value << 20, true)],
  [3, 4, (view, at, value) => view.setFloat32(at, value / 200, true)],
])(
  'samples of encoding %i and %i bytes are read, past other chunks and with no size',
  (encoding, sampleBytes, write) => {
    const samples = writeTapeWav(tapeOf()).subarray(100_000);
    const view = new DataView(new ArrayBuffer(samples.length * sampleBytes));
    for (const [at, sample] of samples.entries()) write(view, at * sampleBytes, sample - 0x80);
    const header = wavHeader({ rate: 44_100, channels: 1, sampleBytes }, 0).with(20, encoding);
    const wav = Buffer.concat([
      header.subarray(0, 36),
      Buffer.from('LIST\x01\0\0\0x\0'),
      header.subarray(36),
      Buffer.from(view.buffer),
    ]);
    expect(readTapeFiles(parseWav(wav))).toEqual([file]);
  },
);

test("a custom loader's pulses keep their lengths", () => {
  const pulses = { leaderPulse: 2100, leaderPulses: 400, syncPulses: [600, 700], zeroPulse: 800, onePulse: 1300 };
  const custom = turboBlock({ ...pulses, bitsInLastByte: 8, pauseMilliseconds: 20, bytes: pattern(40) });
  const tape = parseWav(writeTapeWav({ blocks: [...tapeOf().blocks, custom] }));
  const heard = [...pulsesOf(tape.blocks.at(-1))].map(lengthOfPulse);
  const wanted = [...pulsesOf(custom)].map(lengthOfPulse).slice(400, -2);
  const start = heard.findIndex((length, at) => at > 100 && length < 700);
  expect(Math.max(...wanted.map((length, at) => Math.abs(length - heard[start + at])))).toBeLessThan(80);
});

test('a block with a gap in it is named, and the others are kept', () => {
  const wav = writeTapeWav(tapeOf(167, [file, binary('NEXT', pattern(9))]));
  const tape = parseWav(wav.fill(0x80, 5.1 * 44_100, 5.11 * 44_100));
  expect(listFaults(tape).map(({ message }) => message)).toEqual(['Block 1 of "CODE" is missing or cannot be read.']);
  expect(readTapeFiles(tape).map(({ name }) => name)).toEqual(['NEXT']);
});

test('a CPC runs a program from a WAV that we wrote', async () => {
  const cpc = new Cpc({ model: '464' });
  await cpc.open(convertTape(createTape([{ name: 'A', bytes: tokeniseListing('10 PRINT 6*7') }]), 'wav'));
  expect(cpc.runUntilText(' 42', 20)).toBe(true);
});

test('what is not a cassette is refused with its cause', () => {
  const wav = writeTapeWav(tapeOf());
  expect(() => parseWav(recordingOf({ blocks: [pauseBlock(500)] }, { hiss: 1 }))).toThrow('No cassette can be heard');
  expect(() => parseWav(wav.with(20, 0x55))).toThrow('compressed');
  expect(() => parseWav(wav.subarray(0, 30))).toThrow('damaged');
  expect(() => parseCsw(cswOf(tapeOf(), 2).subarray(0, 100))).toThrow('damaged');
  expect(() => writeTapeWav({ blocks: Array(120).fill(pauseBlock(65_000)) })).toThrow('longer than a cassette');
  expect(() => checkSize('a.wav', wav, 700e6)).not.toThrow();
  expect(() => checkSize('a.wav', wav, 2e9)).toThrow('over 1024 MB');
});
