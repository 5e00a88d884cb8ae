// What the recorded cases cannot reach: discs that are prepared, swapped, protected or damaged.
import { describe, expect, test } from 'vitest';
import { blankDisc, buildDisc, contentOf, listFiles, parseHeader, readFile } from '../../src/formats/amsdos/index.ts';
import { parseDsk, withTrack, writeDsk } from '../../src/formats/dsk/index.ts';
import { assemble } from '../firmware/assemble.ts';
import { amstradRoms, boot, typeAndRun } from '../support/machine.ts';
import { binary, editSector, pattern, sector, text, track } from './images.ts';

const amstrad = amstradRoms();
const names = (emulator, unit = 0) => listFiles(emulator.cpc.drives[unit].disc).map(({ name }) => name);
const peek = ({ cpc }, address, length) => cpc.memory.ram.slice(address, address + length);

describe.each([['our ROMs', []], ...(amstrad ? [["Amstrad's ROMs", amstrad]] : [])])('on %s', (_, roms) => {
  function machineWith(disc) {
    const emulator = boot({ roms });
    emulator.cpc.drives[0].insert(disc);
    return emulator;
  }

  function enter(emulator, keys, seconds = 60) {
    emulator.type(keys);
    emulator.runUntilReady(seconds);
    return emulator.screenText().join('\n').trimEnd();
  }

  test('what is saved on a new disc can be exported, inserted again and loaded', () => {
    const first = machineWith(blankDisc());
    enter(first, '10 PRINT 42\nSAVE"a",p\n');
    const disc = parseDsk(writeDsk(first.cpc.drives[0].disc));
    const file = readFile(disc, 'A.BAS');
    expect(contentOf(file, parseHeader(file))).toEqual(first.readProgram());
    expect(enter(machineWith(disc), 'CLS:RUN"a\n')).toBe(' 42\nReady');
  });

  test('the clock falls behind in a load, as interrupts are off while sectors pass', () => {
    const emulator = machineWith(buildDisc([binary('BIG', pattern(30_000), 0x2000)]));
    const seconds = Number(enter(emulator, 'CLS:MEMORY &1FFF:t=TIME:LOAD"big":PRINT (TIME-t)/300\n').split('\n')[0]);
    expect(seconds).toBeGreaterThan(2.6);
    expect(seconds).toBeLessThan(3.2);
  });

  test('moving the head leaves interrupts off, and reading a sector turns them on', () => {
    const note = (address) => `ld a,i | push af | pop hl | ld a,l | and 4 | ld (${address}),a`;
    const code = assemble(
      0x8000,
      `ld c,7 | call $B90F | push bc | ld de,0 | call $C763
       di | ld de,$0200 | call $C766 | ${note('$8100')}
       di | ld de,$0200 | ld c,$C1 | ld hl,$5000 | call $C666 | ${note('$8101')} | pop bc | jp $B918`,
    );
    const emulator = machineWith(blankDisc());
    emulator.cpc.memory.ram.set(code, 0x8000);
    enter(emulator, 'CALL &8000\n');
    expect([...peek(emulator, 0x8100, 2)]).toEqual([0, 4]);
  });

  test("a file can read the rest of itself through the disc ROM's own routines", () => {
    const content = 'ten bytes.'.repeat(60);
    const call = (routine) => `ld ix,$+15 | push ix | ld ix,${routine} | push ix | jp $CD77`;
    const code = assemble(
      0x8000,
      `ld c,7 | call $B90F | push bc | ld iy,($BE7D) | ld a,($CD77) | ld ($8100),a
       ld de,$29 | ${call('$CA98')} | ld ($8101),de
       ld hl,$5000 | ld bc,9 | ${call('$D049')} | ld ($8103),hl | ld ($8105),bc | pop bc | jp $B918`,
    );
    const emulator = machineWith(buildDisc([text('DATA', content)]));
    emulator.cpc.memory.ram.set(code, 0x8000);
    enter(emulator, 'MEMORY &3FFF:OPENIN"data":CALL &8000\n');
    expect([...peek(emulator, 0x8100, 7)]).toEqual([0xe5, 0x29, 0xa7, 0x80, 0x52, 4, 0]);
    expect(Buffer.from(peek(emulator, 0x5000, 600)).toString()).toBe(content);
  });

  test('BASIC carries on after a file is loaded over its scratch bytes', () => {
    const emulator = machineWith(buildDisc([binary('JUNK', pattern(5), 0xac0d)]));
    expect(enter(emulator, 'CLS:LOAD"junk":PRINT"still here"\n')).toBe('still here\nReady');
  });

  test('a long load takes the time of the drive', () => {
    const emulator = machineWith(buildDisc([binary('BIG', pattern(30_000), 0x2000)]));
    emulator.type('MEMORY &1FFF:LOAD"big\n');
    emulator.runUntilTyped();
    const start = emulator.cpc.now;
    emulator.runUntilReady(60);
    expect(Buffer.compare(peek(emulator, 0x2000, 30_000), pattern(30_000))).toBe(0);
    expect((emulator.cpc.now - start) / 1e6).toBeCloseTo(6.3, 0);
  });

  test('a disc can be swapped without a reset, for one of another format', () => {
    const emulator = machineWith(buildDisc([text('OLD', 'x')]));
    enter(emulator, 'a=7:CAT\n');
    emulator.cpc.drives[0].insert(buildDisc([text('NEW', 'x')], { format: 'ibm' }));
    expect(enter(emulator, 'CLS:CAT:PRINT a\n')).toBe(
      '\nDrive A: user  0\n\nNEW     .      1K\n\n153K free\n\n 7\nReady',
    );
  });

  test('a file that is open is not written to another disc', () => {
    const emulator = machineWith(buildDisc([text('OLD', 'x')]));
    enter(emulator, 'OPENOUT"n":PRINT#9,1\n');
    const other = blankDisc();
    emulator.cpc.drives[0].insert(other);
    expect(enter(emulator, 'CLS:CLOSEOUT\n')).toContain('Drive A: disc changed, closing N');
    expect(names(emulator)).toEqual([]);
  });

  test('a protected disc is asked about, and Retry goes on once it is not', () => {
    const disc = blankDisc();
    const emulator = machineWith(disc);
    const [drive] = emulator.cpc.drives;
    drive.writeProtected = true;
    expect(typeAndRun(emulator, 'CLS:SAVE"a",b,0,3000\n', 4)).toMatch(
      /^\nDrive A: disc is write protected\n\nRetry, Ignore or Cancel\?/,
    );
    expect(drive.disc).toBe(disc);
    drive.writeProtected = false;
    enter(emulator, 'r');
    expect([listFiles(drive.disc), parseHeader(readFile(drive.disc, 'A.BIN')).length]).toMatchObject([
      [{ kilobytes: 4 }],
      3000,
    ]);
  });

  test('Ignore takes a sector with a bad CRC as it is', () => {
    const disc = editSector(buildDisc([binary('A', pattern(2000))]), 0, 0xc6, (one) =>
      Object.assign(one, { status1: 0x20, status2: 0x20 }),
    );
    const emulator = machineWith(disc);
    expect(typeAndRun(emulator, 'CLS:POKE &BE66,1:MEMORY &3FFF:LOAD"a\n', 5)).toContain('Drive A: read fail');
    enter(emulator, 'i');
    expect(peek(emulator, 0x4000, 2000)).toEqual(pattern(2000));
  });

  test('a full directory leaves the files that were there', () => {
    const emulator = machineWith(buildDisc(Array.from({ length: 64 }, (_, at) => text(`F${at}`, 'x'))));
    expect(enter(emulator, 'CLS:SAVE"f1.",b,0,9\n')).toContain('Drive A: directory full');
    expect([names(emulator).length, readFile(emulator.cpc.drives[0].disc, 'F1')[0]]).toEqual([64, 0x78]);
  });

  test('drive B takes a System disc while A has a file open', () => {
    const emulator = machineWith(buildDisc([text('IN', 'hello\r\n')]));
    emulator.cpc.drives[1].insert(blankDisc({ format: 'system' }));
    enter(emulator, 'OPENIN"in":OPENOUT"b:out":INPUT#9,a$:PRINT#9,a$:CLOSEOUT\n');
    expect(readFile(emulator.cpc.drives[1].disc, 'OUT').subarray(0, 8)).toEqual(text('', 'hello\r\n\x1a').bytes);
  });

  test('a format that a program pokes in is followed: ten sectors, and blocks of 2 KB', () => {
    const ids = Array.from({ length: 10 }, (_, at) => 0x11 + at);
    const blank = (cylinder) =>
      track(
        ids.map((id) => sector(id, { cylinder, data: new Uint8Array(512).fill(0xe5) })),
        { gap: 30 },
      );
    const emulator = machineWith({ sides: 1, tracks: Array.from({ length: 40 }, (_, cylinder) => blank(cylinder)) });
    emulator.cpc.memory.ram.set([40, 0, 4, 15, 1, 99, 0, 63, 0, 0x80, 0, 16, 0, 0, 0, 0x11, 10], 0xa890);
    emulator.cpc.memory.ram.set(pattern(34_000), 0x1200);
    enter(emulator, 'POKE &A8A8,255:MEMORY &11FF:SAVE"x",b,&1200,34000\n');
    emulator.cpc.memory.ram.fill(0, 0x1200, 0x1200 + 34_000);
    expect(enter(emulator, 'CLS:CAT:OPENOUT"d":CLOSEOUT\n')).toContain('X       .BIN  34K\n\n164K free');
    enter(emulator, 'LOAD"x\n');
    expect(Buffer.compare(peek(emulator, 0x1200, 34_000), pattern(34_000))).toBe(0);
  });

  test('|CPM starts a boot sector, which has the BIOS and keeps its alternate registers', () => {
    const code = assemble(
      0x100,
      `ld ($200),bc | exx | ld bc,$1234 | exx | ld hl,$4000 | ld de,$0100 | ld c,$43
       call $BE9B | dw $BE89 | ld c,'K' | call $C18B | halt | halt | exx | ld ($202),bc
       stay: jr stay`,
    );
    let disc = editSector(blankDisc({ format: 'system' }), 0, 0x41, ({ data }) => data.set(code));
    disc = editSector(disc, 1, 0x43, ({ data }) => data.set(pattern(512)));
    const emulator = machineWith(disc);
    expect(typeAndRun(emulator, '|CPM\n', 4)).toBe('K');
    expect([[...peek(emulator, 0x200, 4)], peek(emulator, 0x4000, 512)]).toEqual([
      [0x7f, 0xc1, 0x34, 0x12],
      pattern(512),
    ]);
  });

  test('|CPM says so if there is no boot sector', () => {
    expect(typeAndRun(machineWith(blankDisc({ format: 'system' })), '|CPM\n', 4)).toContain(
      'Failed to load boot sector',
    );
  });

  test('a warm boot loads the system tracks, and the BIOS reads and writes records and takes keys', () => {
    const call = (entry) => `call $AD00+${3 * entry}`;
    const processor = assemble(
      0x9a5c,
      `ld sp,$100 | ld c,0 | ld e,0 | ${call(9)} | ld bc,2 | ${call(10)} | ld bc,5 | ${call(11)} | ld bc,$9700 | ${call(12)}
       ld c,1 | ${call(14)} | ld bc,$4000 | ${call(12)} | ${call(13)} | ld ($4080),a | ${call(3)} | ld c,a | ${call(4)}
       stay: jr stay`,
    );
    let disc = editSector(blankDisc({ format: 'system' }), 0, 0x41, ({ data }) => data.set([0xc3, 0x82, 0xc1]));
    disc = editSector(disc, 0, 0x48, ({ data }) => data.set([0xc3, 0x5c, 0x9a]));
    disc = editSector(disc, 0, 0x49, ({ data }) => data.set(processor, 0x15c));
    const emulator = machineWith(disc);
    expect(typeAndRun(emulator, '|CPM\n{WAIT 5}q')).toBe('q');
    expect([...peek(emulator, 0, 8)]).toEqual([0xc3, 0x03, 0xad, 0x81, 0, 0xc3, 0x06, 0x9f]);
    expect(peek(emulator, 0x4000, 129)).toEqual(Uint8Array.of(...peek(emulator, 0x9700, 128), 0));
    expect(emulator.cpc.drives[0].disc.tracks[2].sectors.find(({ id }) => id === 0x42).data[128]).toBe(0xc3);
  });

  test("a loader can build a command of its own from the driver's pieces", () => {
    const code = assemble(
      0x8000,
      `ld c,7 | call $B90F | push bc | ld de,$0500 | call access | ld ($8100),a | pop bc | jp $B918
       access: call $C976
       ld hl,$9000 | ld ($BE62),hl | ld hl,command | ld c,$10 | jp $C6FF
       command: ld hl,bytes
       ld bc,$FB7E
       next: ld a,(hl)
       inc hl | cp $FF | jr z,last | call $C95C | jr next
       last: ld h,$66
       jp $C6C1
       bytes: db $4C,0,9,0,7,1,7,$2A,$FF`,
    );
    const odd = sector(7, { cylinder: 9, sizeCode: 1, status2: 0x40, data: pattern(256) });
    const emulator = machineWith(withTrack(blankDisc(), 5, 0, track([odd])));
    emulator.cpc.memory.ram.set(code, 0x8000);
    expect(enter(emulator, 'CLS:POKE &8100,9:CALL &8000:PRINT PEEK(&8100)\n')).toBe(' 0\nReady');
    expect(peek(emulator, 0x9000, 256)).toEqual(pattern(256));
    emulator.run(6);
    expect(emulator.cpc.discInterface.motorOn).toBe(false);
  });
});
