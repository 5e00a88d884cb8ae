import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Random, randomBelow } from '../../src/common/random.ts';
import { Emulator } from '../../src/emulator/emulator.ts';
import { COMPILED_LOOPS } from '../../src/generated/compiled-loops.ts';
import { useCompiledLoops } from '../../src/machine/inner-loop/compiled-loops.ts';
import { bareCpc, CODE_ADDRESS } from '../support/hardware.ts';

const RUNS = Number(process.env.PATATRAC_RUNS ?? 40);
const UNLOCK = [1, 0, 0xff, 0x77, 0xb3, 0x51, 0xa8, 0xd4, 0x62, 0x39, 0x9c, 0x46, 0x2b, 0x15, 0x8a, 0xcd, 0xee];

const word = (value) => [value & 0xff, value >> 8];
const out = (port, byte) => [0x01, byte, port, 0xed, 0x49];
const poke = (address, byte) => [0x3e, byte, 0x32, ...word(address)];
const between = (min, max) => fc.integer({ min, max, noBias: true });
const byte = between(0, 255);
const pair = (first, second, code) => fc.tuple(first, second).map(([a, b]) => code(a, b));

const asicAddress = fc.oneof(
  ...[
    [0x4000, 0x7fff],
    [0x6000, 0x607f],
    [0x6400, 0x643f],
    [0x6800, 0x6805],
    [0x6c00, 0x6c0f],
  ].map(([min, max]) => between(min, max)),
);

/** Wholly random code soon stops doing anything to the hardware, so most pieces aim at it. */
const piece = fc.oneof(
  pair(between(0, 15), fc.oneof(byte, between(0, 63)), (register, value) => [
    ...out(0xbc, register),
    ...out(0xbd, value),
  ]),
  pair(between(0, 16), between(0, 31), (pen, colour) => [...out(0x7f, pen), ...out(0x7f, 0x40 | colour)]),
  between(0x80, 0xff).map((value) => out(0x7f, value)),
  pair(byte, byte, out),
  fc.oneof(byte, fc.constantFrom(0xbe, 0xbf, 0xf5)).map((port) => [0x06, port, 0xed, 0x78]),
  pair(between(0xc000, 0xffff), byte, poke),
  pair(asicAddress, byte, poke),
  byte.map((count) => [0x06, count, 0x10, 0xfe]),
  pair(
    fc.constantFrom([], [0xcb], [0xdd], [0xed], [0xfd, 0xcb]),
    fc.array(byte, { minLength: 3, maxLength: 3 }),
    (prefix, rest) => [...prefix, ...rest],
  ),
  fc.constantFrom([0xfb], [0xfb, 0x76], [0x06, 0xf5, 0xed, 0x78, 0x1f, 0x30, 0xfb]),
);

function keepInTypeScript(cpc) {
  cpc.runCompiledLoop = () => cpc.runInnerLoop();
}

/** The arena holds the RAM, the picture and every table. */
function expectAlike(compiled, plain) {
  const [one, other] = [compiled, plain].map((cpc) => {
    const { memory, ...state } = cpc.save();
    return {
      state: { ...state, ...memory, ram: null, expansion: null },
      arrays: Buffer.from(cpc.arena.buffer, 0, cpc.arena.used),
    };
  });
  expect(one.state).toEqual(other.state);
  expect(one.arrays.equals(other.arrays)).toBe(true);
}

function expectAlikeRuns(code, options, seed) {
  const [compiled, plain] = [0, 1].map(() => {
    const cpc = bareCpc([], options);
    const { next } = new Random(seed);
    for (let at = 0x40; at < 0x10000; at++) cpc.memory.ram[at] = randomBelow(next, 256);
    cpc.memory.ram.set(code, CODE_ADDRESS);
    return cpc;
  });
  keepInTypeScript(plain);
  const interpreted = vi.spyOn(compiled, 'runInnerLoop');
  for (let frame = 0; frame < 4; frame++) {
    for (const cpc of [compiled, plain]) {
      // Code that has run wild, or halted for good, starts again.
      Object.assign(cpc.cpu, { pc: CODE_ADDRESS, halted: false });
      cpc.runFrame();
    }
    expectAlike(compiled, plain);
  }
  expect(interpreted).not.toHaveBeenCalled();
}

afterEach(() => {
  vi.restoreAllMocks();
  useCompiledLoops(COMPILED_LOOPS);
});

describe.each([0, 1, 2, 3, 4, 'plus'])('the compiled inner loop of kind %s', (kind) => {
  const options = kind === 'plus' ? { plus: '6128plus' } : { crtc: kind };
  const start = kind === 'plus' ? [...UNLOCK.flatMap((value) => out(0xbc, value)), ...out(0x7f, 0xb8)] : [];

  it('leaves the same state and picture as the TypeScript, whatever the program does', () => {
    const pieces = fc.array(piece, { minLength: 1, maxLength: 40, size: 'max' });
    const property = fc.property(pieces, fc.constantFrom(64, 128, 576), fc.integer(), (code, ram, seed) => {
      const loop = CODE_ADDRESS + start.length;
      expectAlikeRuns([...start, ...code.flat(), 0xc3, ...word(loop)], { ...options, ram }, seed);
    });
    fc.assert(property, { seed: 19, numRuns: RUNS });
  });
});

it('does every instruction as the TypeScript does', () => {
  for (const prefix of [[], [0xcb], [0xed], [0xdd], [0xfd], [0xdd, 0xcb, 0x05], [0xfd, 0xcb, 0xfb]]) {
    const machines = [bareCpc(), bareCpc()];
    keepInTypeScript(machines[1]);
    for (let round = 0; round < 256 * 4; round++) {
      const states = machines.map((cpc) => {
        const { next } = new Random(round * 7 + prefix.length);
        const { cpu, memory, monitor } = cpc;
        for (const name of ['af', 'bc', 'de', 'hl', 'ix', 'iy', 'sp']) cpu[name] = randomBelow(next, 0x10000);
        const code = [...prefix, round & 0xff, randomBelow(next, 256), randomBelow(next, 256)];
        for (const [at, value] of code.entries()) memory.write(CODE_ADDRESS + at, value);
        Object.assign(cpu, { pc: CODE_ADDRESS, halted: false, iff1: false });
        // The frame ends in the instruction's first microsecond.
        monitor.frameTime += monitor.timeToFreeFlyback - 1;
        cpc.runFrame();
        return JSON.stringify(cpu.save());
      });
      expect(states[0]).toBe(states[1]);
    }
    expectAlike(...machines);
  }
});

function runBasic(prepare) {
  const emulator = new Emulator();
  prepare(emulator.cpc);
  emulator.drawing = true;
  emulator.runToPrompt();
  emulator.type('FOR i=1 TO 30:BORDER i MOD 27:SOUND 1,i,1:PRINT i*i:NEXT\n');
  emulator.run(12);
  expect(emulator.screenText()).toContain(' 900');
  return emulator.cpc;
}

it('gives our firmware the same machine at each trap', () => {
  expectAlike(
    runBasic(() => {}),
    runBasic(keepInTypeScript),
  );
});

it('gives way to the TypeScript where WebAssembly is forbidden', () => {
  vi.spyOn(WebAssembly, 'Instance').mockImplementation(function refuse() {
    throw new WebAssembly.CompileError('Refused by the Content Security Policy.');
  });
  expect(runBasic(() => {}).runCompiledLoop).toBeUndefined();
});
