import { expect, test } from 'vitest';
import { textOfBytes } from '../../src/formats/byte-text.ts';
import { bareCpc } from '../support/hardware.ts';
import { amstradRoms, boot, restoredFrom, typeAndRun } from '../support/machine.ts';
import { loudness, RATE, strengthAt } from '../support/sound.ts';

const roms = amstradRoms();

/** Sends a page of samples round and round, one every 12 µs plus `delay`, and gives half a second of the left side. */
function play(sampleAt, delay, digiblaster = true) {
  const cpc = bareCpc(
    `di / ld b,#ef / ld hl,#4000 / loop: ld a,(hl) / inc l / out (c),a / nop / nop / ${'nop / '.repeat(delay)}jp loop`.replaceAll(
      '#',
      '0x',
    ),
    { digiblaster },
  );
  cpc.printer.connected = true;
  for (let at = 0; at < 256; at++) cpc.memory.ram[0x4000 + at] = sampleAt(at);
  cpc.ay.startSound(RATE);
  const samples = [];
  while (samples.length < 1.4 * RATE) {
    cpc.runFrame();
    samples.push(...cpc.ay.takeSound());
  }
  const [left, right] = [0, 1].map((side) => samples.filter((_, at) => at % 2 === side).slice(-RATE / 2));
  expect(right).toEqual(left);
  return { left, cpc };
}

const sine = (at) => Math.round(127 * Math.sin((2 * Math.PI * at) / 16));

test('signed samples make a clean tone, at the very microseconds at which they are sent', () => {
  // Sixteen samples of 25 µs are 2,500 Hz. Steps that were rounded to the AY's 8 µs would add tones 5,000 Hz away.
  const { left, cpc } = play(sine, 13);
  const tone = strengthAt(left, 2500);
  expect(tone).toBeGreaterThan(0.18);
  expect(Math.sqrt(Math.abs(loudness(left) ** 2 - 2 * tone ** 2)) / loudness(left)).toBeLessThan(0.01);
  expect(cpc.printer.length).toBe(0);
});

test('a square wave that changes only the top bit is heard, and its harmonics do not fold back', () => {
  // The third harmonic of 12,500 Hz would come back at 10,500.
  const { left } = play((at) => (at & 1 ? 64 : -64), 28);
  expect(strengthAt(left, 12_500)).toBeGreaterThan(0.1);
  expect(strengthAt(left, 10_500)).toBeLessThan(0.001);
});

test('nothing is heard without one', () => {
  expect(loudness(play(sine, 13, false).left)).toBe(0);
});

test.for(['ours', "Amstrad's"])('printing makes no sound, and still prints, on %s firmware', (firmware, { skip }) => {
  if (firmware !== 'ours' && !roms) skip();
  const emulator = boot({ digiblaster: true, roms: firmware === 'ours' ? [] : roms });
  emulator.cpc.printer.connected = true;
  emulator.startSound(RATE);
  let loudest = 0;
  emulator.onFrame.add(() => {
    loudest = Math.max(loudest, loudness(emulator.takeSound()));
  });
  typeAndRun(emulator, 'PRINT#8,"Hello, mississippi"\n');
  expect([textOfBytes(emulator.cpc.printer.output), loudest]).toEqual(['Hello, mississippi\r\n', 0]);
  typeAndRun(emulator, 'FOR i=1 TO 50:OUT &EF00,100:OUT &EF00,156:NEXT\n');
  expect(loudest).toBeGreaterThan(0.1);
});

test('a state that is saved in the middle of a sample goes on to the same bytes', () => {
  const emulator = boot({ digiblaster: true });
  typeAndRun(emulator, 'WHILE 1:i=(i+37)AND 255:OUT &EF00,i:WEND\n');
  const restored = restoredFrom(emulator.saveState());
  expect(restored.cpc.expansions.save()).toEqual(emulator.cpc.expansions.save());
  for (const machine of [emulator, restored]) machine.run(0.1);
  expect(Buffer.compare(restored.saveState(), emulator.saveState())).toBe(0);
});
