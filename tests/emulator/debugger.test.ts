import fc from 'fast-check';
import { expect, test } from 'vitest';
import { profile } from '../../src/emulator/debugger/profile.ts';
import { Z80Debugger } from '../../src/emulator/debugger/z80-debugger.ts';
import { Emulator } from '../../src/emulator/emulator.ts';
import { startCode } from '../../src/emulator/machine-code.ts';
import { KEY } from '../../src/machine/keys.ts';
import { build } from '../assembler/support.ts';

const GAME = `
main    ld b,3
again   call lose
back    djnz again
        ld bc,&7f10
border  out (c),c
rest    halt
        call &bb1b
        jr nc,rest
keyed   ld (key),a
        jr rest
lose    push hl
        ld hl,lives
writer  dec (hl)
        pop hl
        ret
reader  ld a,(lives)
lives   db 5
key     db 0
`;

function started(source = GAME) {
  const emulator = new Emulator();
  emulator.runToPrompt();
  const code = source && build(source);
  if (code) startCode(emulator, code);
  const debug = new Z80Debugger(emulator);
  if (code) debug.symbols = code.symbols;
  const { cpc } = emulator;
  const where = () => [...debug.symbols].find(([, address]) => address === cpc.cpu.pc)?.[0];
  return { emulator, cpc, debug, where, code, at: Object.fromEntries(debug.symbols) };
}

test('a watchpoint stops after the write, and stepping back finds the writer', () => {
  const { emulator, cpc, debug, where, at } = started();
  debug.setWatchpoints([{ kind: 'write', address: at.lives, condition: 'value=3' }]);
  expect(emulator.run(1)).toBe(false);
  expect([cpc.stopped.message, cpc.memory.peek(at.lives)]).toEqual([expect.stringMatching(/wrote &03 to &40/), 3]);
  expect([debug.stepBack(), where(), cpc.memory.peek(at.lives)]).toEqual([true, 'writer', 4]);
});

test("a read watchpoint sees data, even just after its instruction, but not the instruction's own bytes", () => {
  const { emulator, cpc, debug, at } = started();
  debug.setWatchpoints([{ kind: 'read', address: at.main, length: at.lives + 1 - at.main }]);
  emulator.run(1);
  expect(cpc.stopped.values).toMatchObject({ value: '&05', pc: `&${at.writer.toString(16).toUpperCase()}` });
  cpc.cpu.pc = at.reader;
  emulator.step();
  expect(cpc.stopped.values.value).toBe('&04');
});

test('a port is watched by its high byte', () => {
  const { emulator, debug, where } = started();
  debug.setWatchpoints([{ kind: 'output', address: 0x7f00, condition: 'value=&10 && pc>&4000' }]);
  emulator.run(1);
  expect(where()).toBe('rest');
});

test.each([
  ['POKE &9000,7', 'write', 0x9000],
  ['PRINT PEEK(&9000)', 'read', 0x9000],
  ['PAPER 1:CLS', 'write', 0xe123],
  ['OUT &EF00,1', 'output', 0xef00],
])('our BASIC is watched too: %s', (line, kind, address) => {
  const { emulator, cpc, debug } = started('');
  debug.close();
  emulator.type(line);
  emulator.runUntilTyped();
  new Z80Debugger(emulator).setWatchpoints([{ kind, address }]);
  emulator.type('\n');
  emulator.runUntilReady(1);
  expect(cpc.stopped?.code).toBe(`debugger.${kind}`);
});

test.each([
  ['a', false],
  ['a%', true],
  ['b(2)', true],
])('a running BASIC program is seen to read %s, with turbo %s', (name, turbo) => {
  const emulator = new Emulator({ turbo });
  emulator.runToPrompt();
  emulator.type(`10 x=0:${name}=5:PRINT @${name}\n20 x=${name}+1:GOTO 20\nRUN\n`);
  emulator.runUntilTyped();
  emulator.run(1);
  const address = Number(emulator.screenText().findLast((row) => /^ \d+$/.test(row)));
  new Z80Debugger(emulator).setWatchpoints([{ kind: 'read', address }]);
  for (let stop = 0; stop < 2; stop++) {
    emulator.run(1);
    expect(emulator.cpc.stopped?.code).toBe('debugger.read');
  }
});

test('a breakpoint with a condition stops only when it holds', () => {
  const { emulator, cpc, debug, at } = started();
  cpc.breakpoints.add(at.back);
  debug.conditions = new Map([[at.back, 'peek(LIVES)<4']]);
  emulator.run(1);
  expect([cpc.cpu.b, debug.evaluate('b+peek(lives)')]).toEqual([2, 5]);
  expect(() => debug.evaluate('nothing')).toThrow('nothing is not defined.');
});

test('run to here, step out, step over, and step by rows', () => {
  const { emulator, debug, where, code, at } = started();
  const starts = new Set(code.lines.map(({ address }) => address));
  const steps = [
    () => debug.stopAt(at.writer),
    () => debug.stopAfterReturn(),
    () => debug.stopAtRow(starts, false),
    () => debug.stopAtRow(starts, false),
    () => debug.stopAtRow(starts, true),
    () => debug.stopAtRow(starts, true),
  ];
  const places = steps.map((aim) => {
    aim();
    emulator.run(1);
    return where();
  });
  expect(places).toEqual(['writer', 'back', 'again', 'back', 'again', 'lose']);
});

test('the last writer is found across frames and key presses, and can be gone back to', () => {
  const { emulator, cpc, debug, where, at } = started();
  emulator.run(0.1);
  cpc.keyboard.press(KEY.A);
  emulator.run(0.1);
  cpc.keyboard.release(KEY.A);
  emulator.run(0.3);
  expect(debug.lastWrite(at.lives)).toMatchObject({ pc: at.writer, value: 2 });
  const write = debug.lastWrite(at.key);
  expect([write.value, debug.goBackTo(write.time), where(), cpc.cpu.a]).toEqual([97, true, 'keyed', 97]);
  expect(debug.lastWrite(at.key)).toBeUndefined();
});

test('stepping back gives exactly the machine that was there, in the firmware and BASIC too', () => {
  const { emulator, debug } = started('');
  emulator.type('FOR i=1 TO 999:PRINT SQR(i);:NEXT\n');
  emulator.runUntilTyped();
  const picture = () => {
    const { cpu, memory, gateArray } = emulator.capture().cpc;
    return { cpu: { ...cpu, clock: emulator.cpc.now }, gateArray, ram: Buffer.from(memory.ram).toString('latin1') };
  };
  const comesBack = (steps) => {
    for (let step = 0; step < steps; step++) emulator.step();
    const before = picture();
    emulator.step();
    debug.stepBack();
    expect(picture()).toEqual(before);
  };
  fc.assert(fc.property(fc.nat(400), comesBack), { seed: 1, numRuns: 15 });
});

test('a poke while paused is not undone by stepping back over a later instruction', () => {
  const { emulator, cpc, debug, at } = started();
  emulator.step();
  cpc.memory.write(at.lives, 99);
  debug.noteChange();
  emulator.step();
  expect([debug.stepBack(), cpc.memory.peek(at.lives)]).toEqual([true, 99]);
  expect([debug.stepBack(), debug.stepBack()]).toEqual([true, false]);
});

test("a frame's time is shared out by routine, and the machine is left where it was", () => {
  const { emulator, cpc, at } = started('di\nloop call slow:jr loop\nslow ld b,100:djnz $:call quick:ret\nquick ret');
  const { now } = cpc;
  const times = profile(emulator, 2);
  const [slow, quick] = [at.slow, at.quick].map((address) => times.find(({ routine }) => routine === address));
  expect(Math.round(slow.ownMicroseconds / slow.calls / 10)).toBe(41);
  expect(Math.round(quick.ownMicroseconds / quick.calls)).toBe(3);
  expect(slow.totalMicroseconds).toBeCloseTo(slow.ownMicroseconds + quick.ownMicroseconds);
  expect([times[0], cpc.now]).toEqual([slow, now]);
});

test('a debugger that is closed leaves nothing behind', () => {
  const { emulator, cpc, debug, at } = started();
  debug.setWatchpoints([{ kind: 'write', address: at.lives }]);
  debug.close();
  expect([emulator.run(0.1), cpc.tracer, Object.hasOwn(cpc.memory, 'write')]).toEqual([true, undefined, false]);
});
