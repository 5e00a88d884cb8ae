import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { addHeader, assemble, Cpc, createDisc, listDiscFiles, tokeniseListing } from '../../src/api/index.ts';

const PRINT_A = [0x3e, 0x21, 0xcd, 0x5a, 0xbb, 0xc9];
const headed = (loadAddress, entryAddress, content) =>
  addHeader({ name: 'A.BIN', type: 2, loadAddress, entryAddress }, Uint8Array.from(content));

async function opened(file, options) {
  const cpc = new Cpc();
  await cpc.open(file, options);
  return cpc;
}

test.each([
  ['at its entry', headed(0x8000, 0x8001, [0xc7, ...PRINT_A]), {}],
  ["in BASIC's own buffer", headed(0x40, 0, PRINT_A), {}],
  ['with no header', Uint8Array.of(0xc7, ...PRINT_A), { load: 0x1000, entry: 0x1001 }],
])('a binary starts %s', async (_, file, options) => {
  expect((await opened(file, options)).runUntilText('\n!', 1)).toBe(true);
});

test('a picture is shown and not run, and a binary that cannot load is refused', async () => {
  const cpc = await opened(headed(0xc000, 0, new Uint8Array(0x4000).fill(1, 0x3000)));
  expect([cpc.ready, cpc.peek(0xffff)]).toEqual([true, 1]);
  await expect(cpc.open(headed(0xffff, 0, PRINT_A))).rejects.toThrow('past the end of memory');
  await expect(cpc.open(headed(0x4000, 0, PRINT_A).subarray(0, -1))).rejects.toThrow('shorter than its header');
});

test('breakpoints, steps, registers and time, at addresses that the lower ROM also has', () => {
  const cpc = new Cpc();
  const code = 'org &100\n ld b,3\nagain: ld a,b\n ld (last),a\n call &bb5a\n djnz again\ndone: ret\nlast: db 0';
  cpc.start(assemble(code));
  cpc.setBreakpoint('AGAIN');
  const rounds = [1, 2].map(() => [cpc.runUntilReady(), cpc.atBreakpoint, cpc.registers.b]);
  expect(rounds).toEqual([
    [false, true, 3],
    [false, true, 2],
  ]);
  cpc.setRegisters({ b: 1 });
  const before = cpc.elapsed;
  cpc.step();
  expect([cpc.elapsed - before, cpc.registers.a]).toEqual([1, 1]);
  expect([cpc.runUntilPc('done'), ...cpc.dump('last', 1), cpc.runUntilReady(), cpc.atBreakpoint]).toEqual([
    true,
    1,
    true,
    false,
  ]);
  expect(() => cpc.peek('nowhere')).toThrow('no symbol called nowhere');
  expect(() => cpc.setRegisters({ a: 256 })).toThrow(RangeError);
});

test.each([
  ['10 PRINT 1/0', undefined],
  ['10 PRNT', 'Syntax error in 10'],
  ['10 SYMBOL AFTER 32:FOR i=32 TO 126:SYMBOL i,1:NEXT:NEXT', 'Unexpected NEXT in 10'],
  ['10 ON ERROR GOTO 30:ERROR 5\n20 END\n30 RESUME NEXT', undefined],
  ['10 ON ERROR GOTO 30:ERROR 5\n30 END', undefined],
  ['10 ON ERROR GOTO 30:ERROR 5\n30 RETURN', 'Unexpected RETURN in 30'],
  ['10 PRINT "Syntax error in 10":STOP', undefined],
])('%j stops BASIC with %s', async (listing, error) => {
  const cpc = await opened(listing);
  cpc.run(1.5);
  expect(cpc.basicError).toBe(error);
});

test.skipIf(!process.env.PATATRAC_ROMS).each([
  ['10 PRNT', 'Syntax error in 10'],
  ['10 NEXT', 'Unexpected NEXT in 10'],
  ['10 ON ERROR GOTO 30:ERROR 5\n30 END', undefined],
])("%j stops Amstrad's BASIC with %s", async (listing, error) => {
  const cpc = new Cpc({ roms: [readFileSync(join(process.env.PATATRAC_ROMS, 'cpc6128.rom'))] });
  await cpc.open(listing);
  cpc.run(0.5);
  expect(cpc.basicError).toBe(error);
});

const systemCartridge = join(process.env.PATATRAC_ROMS ?? '', 'system.cpr');

test.skipIf(!existsSync(systemCartridge))("a disc starts past the menu of the Plus's system cartridge", async () => {
  const cpc = new Cpc({ model: '6128plus', roms: [readFileSync(systemCartridge)] });
  await cpc.open(createDisc([{ name: 'A.BAS', bytes: tokeniseListing('10 PRINT 6*7') }]));
  expect(cpc.runUntilText(' 42', 8)).toBe(true);
});

test('keys are held together', async () => {
  const cpc = await opened('10 WHILE JOY(0)=0:WEND:CALL &BD19:PRINT "joy";JOY(0)');
  cpc.type('{JOY-RIGHT+FIRE 0.2}{WAIT 0.2}{SHIFT++}');
  expect([cpc.runUntilText('joy 24', 1), cpc.screenText().at(cpc.screenText().findLastIndex(Boolean))]).toEqual([
    true,
    expect.stringContaining('+'),
  ]);
});

test('discs are changed as the keys say, and keep what was saved on them', async () => {
  const discOf = (name) => createDisc([{ name, bytes: tokeniseListing('10 END') }]);
  const cpc = new Cpc({ turbo: true });
  await cpc.open(zipSync({ '1.dsk': discOf('ONE'), '2.dsk': discOf('TWO'), '3.dsk': discOf('THREE') }), {
    autorun: false,
  });
  const namesAfter = (keys) => {
    cpc.type(keys);
    cpc.runUntilReady();
    return listDiscFiles(cpc.saveDisc()).map(({ name }) => name);
  };
  expect(namesAfter('SAVE"x\n{WAIT 1}{DISC 3}SAVE"y\n')).toEqual(['THREE', 'Y.BAS']);
  expect([namesAfter('{disc 2}'), cpc.saveDisc('B')]).toEqual([['TWO'], undefined]);
  expect(namesAfter('{DISC 1}')).toEqual(['ONE', 'X.BAS']);
  expect(() => cpc.type('a{DISC 4}')).toThrow('no disc 4');
});

test('opening a listing tells what was respelt, and takes the character set of its accents', async () => {
  const cpc = await opened('10 PRINT "déjà ☃"');
  expect([cpc.notes.map(({ code }) => code), cpc.runUntilText('déjà', 1)]).toEqual([['foreign'], true]);
});
