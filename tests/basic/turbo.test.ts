import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { readVariables } from '../../src/basic/inspect.ts';
import { ModuleWriter } from '../../src/basic/turbo/module-writer.ts';
import * as reals from '../../src/basic/turbo/reals.ts';
import { TRANSCENDENTALS } from '../../src/basic/turbo/series.ts';
import { BailingWriter } from '../../src/basic/turbo/step-writer.ts';
import { END, Label, returning } from '../../src/basic/turbo/wasm.ts';
import { add, divide, multiply } from '../../src/firmware/maths/arithmetic.ts';
import * as maths from '../../src/firmware/maths/functions.ts';
import { readReal, realFromParts, roundReal, writeReal } from '../../src/firmware/maths/real.ts';
import { loopOf, statements } from './random-programs.ts';
import { firstDifference, output, withListing } from './support.ts';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 40);
const models = fc.constantFrom('464', '6128');

/** Gives a machine that translates the listing, and one that does not. */
function startBothWays(listing, model = '6128') {
  return [true, false].map((isEnabled) => {
    const emulator = withListing(listing, { model, turbo: true, name: `${isEnabled}` });
    Object.assign(emulator.basic.translator, { isEnabled, count: 0, firstThreshold: 200 });
    emulator.type('RUN\n');
    return emulator;
  });
}

function runBothWays(listing, frames, model = '6128') {
  const machines = startBothWays(listing, model);
  for (const emulator of machines) for (let frame = 0; frame < frames; frame++) emulator.runFrame();
  return machines;
}

describe('translated code', () => {
  it('leaves every byte of RAM as the interpreter would', () => {
    let translated = 0;
    fc.assert(
      fc.property(statements, models, (lines, model) => {
        const machines = startBothWays(loopOf(lines), model);
        for (let frame = 0; frame < 16; frame++) {
          for (const emulator of machines) emulator.runFrame();
          expect(firstDifference(...machines)).toBe(-1);
        }
        expect(machines[0].basic.translator.isEnabled).toBe(true);
        translated += Math.sign(machines[0].basic.translator.count);
      }),
      { seed: SEED, numRuns: RUNS, endOnFailure: true },
    );
    expect(translated).toBeGreaterThan(RUNS * 0.8);
  }, 600_000);

  it('ends with the program, variables, strings and screen that a paced run leaves', () => {
    fc.assert(
      fc.property(statements, models, (lines, model) => {
        const [fast, paced] = [true, false].map((turbo) => {
          const emulator = withListing(loopOf(lines, 12), { model, turbo, name: `${turbo}` });
          emulator.basic.translator.firstThreshold = 20;
          emulator.type('RUN\n');
          const hasEnded = emulator.runUntilReady(turbo ? 0.1 : 600);
          // A few of the loops never end.
          fc.pre(hasEnded || !turbo);
          // The cursor is drawn a little later.
          emulator.run(0.1);
          return emulator;
        });
        // Between these lie the firmware's clock and the Z80's stack.
        expect(firstDifference(fast, paced, 0, 0xac00)).toBe(-1);
        expect(firstDifference(fast, paced, 0xc000)).toBe(-1);
      }),
      { seed: SEED, numRuns: RUNS, endOnFailure: true },
    );
  }, 600_000);

  it.each([
    ['an overflow in NEXT', 'FOR r=1 TO 5:FOR i%=1 TO 30000:NEXT:NEXT:FOR i%=1 TO 32767:NEXT', ['Overflow in 10']],
    [
      'a full stack',
      'FOR r=1 TO 60000:GOSUB 20:NEXT:d=1:GOSUB 20\n20 IF d THEN GOSUB 20 ELSE RETURN',
      ['Memory full in 20'],
    ],
    ['a warning', 'FOR i=-90000 TO 0:a=1/i:NEXT:PRINT a', ['Division by zero', ' 1.70141E+38']],
    [
      'a poke into the running loop',
      'REM\n20 s=s+1:n=n+1:IF n=90000 THEN POKE &184,&10\n30 IF n<100000 THEN 20 ELSE PRINT s',
      [' 110000'],
    ],
    [
      'a new variable that moves the arrays',
      'DIM v(1):FOR i=1 TO 90000:v(1)=v(1)+1:IF i=80000 THEN late=1\n20 NEXT:PRINT v(1)',
      [' 90000'],
    ],
    [
      'a function that is given another definition',
      'DEF FNa(x)=x:FOR i=1 TO 60000:s=s+FNa(1):IF i=50000 THEN DEF FNa(x)=x*2\n20 NEXT:PRINT s',
      [' 70000'],
    ],
    [
      'a loop whose every interrupt falls within a statement',
      'EVERY 1 GOSUB 30\n20 IF t<5 THEN 20 ELSE PRINT "out":END\n30 t=t+1:RETURN',
      ['out'],
    ],
    ['a timer', 'AFTER 10 GOSUB 20:WHILE t=0:n=n+1:WEND:PRINT "out":END\n20 t=1:RETURN', ['out']],
  ])('meets %s', (_, line, printed) => {
    const [fast, plain] = runBothWays(`10 ${line}`, 45);
    expect(fast.basic.translator.count).toBeGreaterThan(0);
    expect(output(fast)).toEqual(printed);
    expect(firstDifference(fast, plain)).toBe(-1);
  });

  it('finds no sign in 256 on a 464', () => {
    const listing = '10 a%=256:FOR i=1 TO 90000:s=s+SGN(a%):IF a% THEN t=t+1\n20 NEXT:PRINT s;t';
    const [fast] = runBothWays(listing, 45, '464');
    expect(fast.basic.translator.count).toBeGreaterThan(0);
    expect(output(fast)).toEqual([' 0  0']);
  });

  it('lets ESC in', () => {
    const [fast] = runBothWays('10 a=a+1:GOTO 10', 25);
    fast.type('{ESC}{WAIT 0.1}{ESC}');
    fast.runUntilReady(1);
    expect(output(fast)).toEqual(['Break in 10']);
  });

  it('rests in a loop of heavy statements, so that frames keep coming', () => {
    const emulator = withListing('10 n=n+1:CLG:GOTO 10', { turbo: true });
    emulator.type('RUN{RETURN}');
    emulator.run(0.4);
    const count = () => readVariables(emulator.cpc).variables[0].value;
    const before = count();
    emulator.runFrame();
    expect(count() - before).toBeGreaterThan(100);
    expect(count() - before).toBeLessThan(1000);
  });

  it('is done without where the host forbids it', () => {
    const emulator = withListing('10 FOR i=1 TO 90000:NEXT:PRINT i', { turbo: true, name: 'forbidden' });
    const refusal = vi.spyOn(WebAssembly, 'Module').mockImplementation(function refuse() {
      throw new WebAssembly.CompileError('Refused');
    });
    emulator.type('RUN\n');
    emulator.runUntilReady(2);
    refusal.mockRestore();
    expect(emulator.basic.translator.isEnabled).toBe(false);
    expect(output(emulator)).toEqual([' 90001']);
  });

  it('is done without where the RAM is in no WebAssembly memory', () => {
    const emulator = withListing('10 FOR i=1 TO 90000:NEXT:PRINT i', { turbo: true, name: 'without' });
    Object.assign(emulator.cpc.memory, { wasm: undefined });
    emulator.type('RUN\n');
    emulator.runUntilReady(2);
    expect(emulator.basic.translator.count).toBe(0);
    expect(output(emulator)).toEqual([' 90001']);
  });

  it.each([
    ['add', add, reals.addReals],
    ['multiply', multiply, reals.multiplyReals],
    ['divide', divide, reals.divideReals],
  ])('gives the same bits for %s, or bails out of what is rare', (_, operation, write) => {
    const memory = new WebAssembly.Memory({ initial: 1 });
    const ram = new Uint8Array(memory.buffer);
    const module = new ModuleWriter();
    const f = module.add({ takes: [], gives: 'i32' });
    const exit = new Label();
    const w = new BailingWriter(f, exit);
    w.write(exit.openBlock());
    reals.storeReal(w, 10, 0, write(w, reals.loadReal(w, 0), reals.loadReal(w, 5)));
    w.write(returning(1), END, returning(0));
    const run = module.instantiate(memory);

    const mantissa = fc.oneof(
      fc.integer(),
      fc.integer({ min: -3, max: 3 }),
      fc.integer().map((bits) => bits & ~0xffff),
      fc.integer().map((bits) => bits & 0xf0000000),
    );
    const gap = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -40, max: 40 }));
    const samples = fc.sample(fc.tuple(mantissa, mantissa, fc.integer({ min: 0, max: 255 }), gap), {
      seed: SEED,
      numRuns: RUNS * 1500,
    });
    let needless = 0;
    const wrong = samples.filter(([x, y, exponent, distance]) => {
      const [a, b] = [realFromParts(x, exponent), realFromParts(y, (exponent + distance) & 0xff)];
      const expected = operation(a, b);
      writeReal(ram, 0, a);
      writeReal(ram, 5, b);
      if (run() === 1) return readReal(ram, 10) !== expected;
      if (Number.isFinite(expected) && expected !== 0) needless++;
      return false;
    });
    expect(wrong).toEqual([]);
    expect(needless).toBeLessThan(samples.length / 20);
  });

  it.each(Object.keys(TRANSCENDENTALS))('gives the same bits for %s', (name) => {
    const module = new ModuleWriter();
    const f = module.add({ takes: ['f64', 'i32'], gives: 'f64' });
    f.write(module.call(TRANSCENDENTALS[name], ...f.parameters));
    const plain = { ...maths }[name.toLowerCase()];
    const run = module.instantiate(new WebAssembly.Memory({ initial: 1 }));
    const real = fc.oneof(
      fc.integer({ min: -800, max: 800 }).map((quarters) => roundReal(quarters / 4)),
      fc.integer({ min: -800, max: 800 }).map((quarters) => roundReal((quarters * Math.PI) / 4)),
      fc.tuple(fc.integer(), fc.integer({ min: 110, max: 150 })).map((parts) => realFromParts(...parts)),
      fc.tuple(fc.integer(), fc.integer({ min: 0, max: 255 })).map((parts) => realFromParts(...parts)),
    );
    const wrong = fc
      .sample(fc.tuple(real, fc.boolean()), { seed: SEED, numRuns: RUNS * 200 })
      .filter(([x, degrees]) => !Object.is(run(x, Number(degrees)) + 0, plain(x, degrees) + 0));
    expect(wrong).toEqual([]);
  });
});
