import { describe, expect, test } from 'vitest';
import { buildTape, readTapeFiles } from '../../src/formats/amsdos/index.ts';
import { listBlocks, parseCdt, writeCdt } from '../../src/formats/cdt/index.ts';
import { lengthOfPulse, pulsesOf } from '../../src/formats/cdt/pulses.ts';
import { recordBlock } from '../../src/formats/cdt/records.ts';
import { dataOf, turboBlock } from '../../src/formats/cdt/tape.ts';
import { assemble } from '../firmware/assemble.ts';
import { amstradRoms, boot, typeAndRun } from '../support/machine.ts';
import { binary, cdt, pattern, text, word } from './images.ts';

const amstrad = amstradRoms();
const FAST = 110;
const game = binary('GAME', pattern(2100));

function machineWith(tape, options) {
  const emulator = boot({ discDrive: false, model: '464', ...options });
  if (tape) emulator.cpc.tape.insert(tape);
  return emulator;
}

/** Loads the first file at &4000, and gives the seconds that it took. */
function load(emulator) {
  emulator.type('MEMORY &3FFF:LOAD"!\n');
  emulator.runUntilTyped();
  const start = emulator.cpc.now;
  expect(emulator.runUntilReady(60)).toBe(true);
  expect(emulator.cpc.memory.ram.slice(0x4000, 0x4000 + 2100)).toEqual(pattern(2100));
  return (emulator.cpc.now - start) / 1e6;
}

describe.each([['our ROMs', []], ...(amstrad ? [["Amstrad's ROMs", amstrad]] : [])])('on %s', (_, roms) => {
  test("a file loads at the tape's pace", () => {
    const emulator = machineWith(buildTape([game], FAST), { roms });
    expect(load(emulator)).toBeCloseTo(emulator.cpc.tape.length - 2.7, 0);
  });

  test.each([
    ['464', true],
    ['6128', false],
  ])('on a %s, whether the motor runs on through MC START PROGRAM is %s', (model, runsOn) => {
    const emulator = machineWith(undefined, { model, roms });
    const code = 'call $BC6E | ld hl,stay | ld c,$FF | jp $BD16 | stay: jr stay';
    emulator.cpc.memory.ram.set(assemble(0x4000, code), 0x4000);
    typeAndRun(emulator, 'CALL &4000\n', 3.5);
    expect([emulator.cpc.cpu.pc, (emulator.cpc.input(0xf600) & 0x10) !== 0]).toEqual([0x400b, runsOn]);
  });

  test('a file that covers the stack takes over with both ROMs off', () => {
    const file = new Uint8Array(0x100).fill(0xbf);
    file.set(assemble(0xbfbf, 'di | stay: jr stay'), 0xbf);
    const emulator = machineWith(buildTape([binary('STACK', file, 0xbf00)], FAST), { roms });
    typeAndRun(emulator, 'RUN"!\n', 10);
    const { cpu, memory } = emulator.cpc;
    expect([cpu.pc, memory.lowerRomEnabled, memory.upperRomEnabled]).toEqual([0xbfc0, false, false]);
  });

  test("a loader can read a record a segment at a time, through the 464's own routines", () => {
    const silence = { id: 0x20, body: Uint8Array.of(...word(3000)) };
    const emulator = machineWith({ blocks: [silence, recordBlock(0x55, pattern(512), FAST, 500)] }, { roms });
    const code = `call $B906 | ld hl,done | push hl | ld a,$55 | ld hl,$5000 | call $2873 | push af | call $2919
      ld hl,$28B8 | ld e,0 | call c,$28AE | ld hl,$28B8 | ld e,10 | call c,$28AE | jp $2860
      done: sbc a,a | ld ($5200),a | jp $B909`;
    emulator.cpc.memory.ram.set(assemble(0x4000, code), 0x4000);
    emulator.type('CALL &4000\n');
    expect(emulator.runUntilReady(15)).toBe(true);
    const { ram } = emulator.cpc.memory;
    expect([...ram.subarray(0x5000, 0x510b), ram[0x5200]]).toEqual([...pattern(266), 0, 0xff]);
  });

  test('a file loads from a tape that starts with no silence, and after winding to it', () => {
    load(machineWith({ blocks: buildTape([game], FAST).blocks.filter(dataOf) }, { roms }));
    const tape = buildTape([binary('OTHER', [1]), game], FAST);
    const emulator = machineWith(tape, { roms });
    emulator.cpc.tape.seek(listBlocks(tape).find(({ label }) => label === 'GAME, block 1').position);
    load(emulator);
  });

  test('a tape whose last block has no pause or trailer loads', () => {
    const { blocks } = buildTape([game], FAST);
    const last = dataOf(blocks.at(-1));
    load(
      machineWith(
        { blocks: blocks.with(-1, turboBlock({ ...last, pauseMilliseconds: 0, bytes: last.bytes.subarray(0, -4) })) },
        { roms },
      ),
    );
  });

  test('other files are passed, and a damaged block asks for the tape to be rewound', () => {
    const { blocks } = buildTape([text('NOTES', 'x'), binary('GAME', pattern(4200))], FAST);
    const damaged = { ...blocks[6], body: blocks[6].body.with(100, 0) };
    const screen = typeAndRun(
      machineWith({ blocks: blocks.with(6, damaged) }, { roms }),
      'CLS:MEMORY &3FFF:LOAD"game\n{WAIT 1} ',
      34,
    );
    expect(screen).toMatch(
      /^Press PLAY then any key:\nFound {3}NOTES block 1\nLoading GAME block 2\n(Read error b\n)+Found {3}GAME block 3\nRewind tape$/,
    );
  });

  test('CAT lists the blocks until ESC', () => {
    const emulator = machineWith(buildTape([text('NOTES', 'x'), binary('', [1])], FAST), { roms });
    expect(typeAndRun(emulator, 'CLS:CAT\n{WAIT 1} {WAIT 14}{ESC}')).toContain(
      'Press PLAY then any key:\nNOTES            block 1 * Ok\nUnnamed file     block 1 & Ok\nReady',
    );
    expect(emulator.cpc.tape.motorOn).toBe(false);
  });

  test('SAVE gives a CDT, which loads', () => {
    const emulator = machineWith(undefined, { roms });
    emulator.cpc.memory.ram.set(pattern(2100), 0x4000);
    emulator.type('SPEED WRITE 1:SAVE"!game",b,&4000,2100\n');
    emulator.runUntilReady(60);
    const tape = parseCdt(writeCdt(emulator.cpc.tape.tape));
    expect(readTapeFiles(tape)).toEqual([game]);
    load(machineWith(tape, { roms: amstrad }));
  });
});

test('a file loads at once if the user prefers, even from bare pulses', () => {
  const pulses = buildTape([game])
    .blocks.slice(1)
    .flatMap((block) => [...pulsesOf(block).subarray(0, -3)].map(lengthOfPulse));
  const blocks = Array.from({ length: Math.ceil(pulses.length / 255) }, (_, at) =>
    pulses.slice(at * 255, at * 255 + 255),
  );
  const tape = parseCdt(cdt(...blocks.map((some) => [0x13, some.length, ...some.flatMap(word)])));
  expect(load(machineWith(tape, { instantTape: true }))).toBeLessThan(0.5);
});

test('text longer than a block is written and read back', () => {
  const emulator = machineWith(undefined, { turbo: true, model: '6128' });
  typeAndRun(emulator, 'OPENOUT"!t":FOR i=1 TO 999:PRINT#9,i:NEXT:CLOSEOUT\n');
  emulator.cpc.tape.rewind();
  expect(typeAndRun(emulator, 'CLS:OPENIN"!t":WHILE NOT EOF:INPUT#9,i:s=s+i:WEND:PRINT s\n')).toBe(' 499500\nReady');
});

test('a custom loader hears the pulses that follow a block loaded at once', () => {
  // It counts edges on port B for ever, at &9000.
  const loader = [
    0xcd, 0x6e, 0xbc, 0xf3, 0x21, 0, 0, 0x06, 0xf5, 0xed, 0x78, 0xab, 0xf2, 0x09, 0x80, 0xab, 0x5f, 0x23, 0x22, 0, 0x90,
    0x18, 0xf2,
  ];
  const signal = parseCdt(cdt([0x12, ...word(2000), ...word(1000)]));
  const { blocks } = buildTape([binary('LOADER', loader, 0x8000, 0x8000)]);
  const emulator = machineWith({ blocks: [...blocks, ...signal.blocks] }, { instantTape: true });
  typeAndRun(emulator, 'RUN"!\n', 5);
  expect(emulator.cpc.memory.peekWord(0x9000)).toBeGreaterThanOrEqual(1000);
});
