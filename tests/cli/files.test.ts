// What run, disc and convert make of the files that people have.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createDisc, createTape, listDiscFiles, readTapeFiles, tokeniseListing } from '../../src/api/index.ts';
import { runCli, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();
const patatrac = (...args) => runCli(folder, ...args);
const run = (...args) => patatrac('run', '--own-firmware', ...args);
const read = (name) => readFileSync(join(folder, name));
const write = (name, content) => writeFileSync(join(folder, name), content);
const program = (words) => [{ name: 'A.BAS', bytes: tokeniseListing(`10 PRINT "${words}"`) }];

test.each(['déjà reçu', '¿año?'])('a listing that prints %s gets its character set', (words) => {
  write('accents.bas', `10 PRINT "${words}"\n`);
  expect(run('accents.bas', '--text')).toMatchObject({ stdout: expect.stringContaining(words), stderr: '' });
});

test('run and disc new tell what reading respelt, and refuse a row with no number', () => {
  write('de.bas', '10 PRINT "größer"\n');
  write('gap.bas', '10 MODE 1\nPRINT "lost"\n20 END\n');
  for (const command of [['run'], ['disc', 'new', 'new.dsk']]) {
    expect(patatrac(...command, 'de.bas')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^de.bas:1:13: warning/),
    });
    expect(patatrac(...command, 'gap.bas').stderr).toMatch(/gap.bas.*(?:Row|:)\s?2/);
  }
});

test.each([26, 13])('a listing with code %i in a string loads from the disc that it is put on', (code) => {
  write(`c${code}.bas`, `10 a$="a${String.fromCharCode(code)}b"\n20 PRINT "length";LEN(a$)\n`);
  patatrac('disc', 'new', `c${code}.dsk`, `c${code}.bas`);
  expect(run(`c${code}.dsk`, '--until-text', 'length 3', '--seconds', '8').status).toBe(0);
});

test('a disc goes to an HFE, which is then changed, listed and run', () => {
  write('a.dsk', createDisc(program('from hfe')));
  write('more.txt', 'more');
  patatrac('convert', 'a.dsk', 'a.hfe');
  patatrac('disc', 'put', 'a.hfe', 'more.txt');
  expect([read('a.hfe').toString('latin1', 0, 8), listDiscFiles(read('a.hfe')).length]).toEqual(['HXCPICFE', 2]);
  write('set.m3u', 'A.HFE\n');
  expect(patatrac('disc', 'ls', 'set.m3u').stdout).toContain('MORE.TXT');
  expect(run('set.m3u', '--until-text', 'from hfe').status).toBe(0);
});

test("a tape goes out as a WAV, and its name's model is told", () => {
  write('a (464).cdt', createTape(program('')));
  const { stderr } = run('a (464).cdt', '--no-autorun', '--seconds', '0', '--save-tape', 'a.wav');
  expect([stderr, readTapeFiles(read('a.wav')).length]).toEqual([expect.stringContaining('--model 464'), 1]);
});

test.each(['typed.wav', 'typed.hfe'])('a listing becomes %s, for a real CPC', (name) => {
  write('typed.bas', '10 PRINT "it ";"loads"\n');
  expect(patatrac('convert', 'typed.bas', name).status).toBe(0);
  expect(run(name, '--until-text', 'it loads').status).toBe(0);
});

test('a cartridge chooses a Plus, and --ram gives more banks', () => {
  // It unlocks nothing: it only stores a byte from its second page, which is the upper ROM.
  const chunk = (name, ...bytes) => Buffer.from([...Buffer.from(name), bytes.length, 0, 0, 0, ...bytes]);
  write(
    'a.cpr',
    Buffer.concat([
      Buffer.from('RIFF\0\0\0\0AMS!'),
      chunk('cb01', 42),
      chunk('cb00', 0x3a, 0, 0xc0, 0x32, 0, 0x80, 0x76),
    ]),
  );
  expect(run('a.cpr', '--seconds', '0', '--dump', '0x8000').stdout).toBe('2A\n');
  write('bank.bas', '10 OUT &7F00,&C4:POKE &4000,1:OUT &7F00,&FC:POKE &4000,2:OUT &7F00,&C4\n');
  const bankWith = (...flags) => run('bank.bas', '--until-ready', '--dump', '0x4000', ...flags).stdout;
  expect([bankWith(), bankWith('--model', '464plus', '--ram', '576')]).toEqual(['02\n', '01\n']);
});

test('a binary with no header needs its address', () => {
  write('raw.bin', Uint8Array.of(0x3e, 7, 0x32, 0, 0x90, 0xc9));
  expect(run('raw.bin')).toMatchObject({ status: 1, stderr: expect.stringContaining('--load') });
  expect(run('raw.bin', '--load', '&4000', '--until-ready', '--dump', '#9000:2').stdout).toBe('07 00\n');
});

test('source is run to a label, with RAM changed before and shown after', () => {
  write('add.asm', ' org &4000\n ld a,(value)\n inc a\n ld (value+1),a\ndone: jr done\nvalue: db 1,0\n');
  expect(
    run('add.asm', '--poke', 'value=0x29', '--until-pc', 'done', '--dump', 'value:2', '--dump', 'value+1:1'),
  ).toEqual({
    status: 0,
    stdout: '29 2A\n2A\n',
    stderr: '',
  });
  write('names.sym', 'START EQU 04000H\n');
  expect(run('add.asm', '--symbols', 'names.sym', '--until-pc', 'start').status).toBe(0);
});

test.each([
  [['--until-text', 'never'], 3, 'did not show "never" in 1 seconds'],
  [['--until-pc', '0x1000'], 3, 'did not get to 0x1000'],
  [['--strict', '--until-ready', '--type', '1 GOTO 1\nRUN\n'], 3, 'not back at its prompt'],
  [['--strict', '--type', 'NEXT\n?1\n'], 3, 'BASIC stopped with an error: Unexpected NEXT.'],
  [['--strict', '--until-ready', '--type', '?1\n'], 0, ''],
  [['--strict', '--type', 'PRNT\n'], 3, 'Syntax error.'],
  [['phrase-cachee', '--type', 'é'], 0, ''],
  [['--poke', '1=256'], 2, 'a byte from 0 to 255'],
  [['--dump', 'score:2'], 2, 'a symbol from --symbols'],
])('%j ends with status %i', (args, status, message) => {
  expect(run('--seconds', '1', ...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
