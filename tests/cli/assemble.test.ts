import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readHeader } from '../../src/api/index.ts';
import { runCli, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();
const patatrac = (...args) => runCli(folder, ...args);
const write = (name, text) => writeFileSync(join(folder, name), text);
const read = (name) => readFileSync(join(folder, name));
const HELLO = ' org &8000\n read "LIB\\Firmware.asm"\n nop\n run start\nstart ld a,"!":jp txt_output\n';

mkdirSync(join(folder, 'lib'));
write('lib/firmware.asm', 'txt_output equ &bb5a');
write('hello.asm', HELLO);

test('each output is built, can be built again, and runs', () => {
  const outputs = ['a.bin', 'a.dsk', 'a.sna', 'a.bas', 'a.sym'];
  expect(patatrac('assemble', 'hello.asm', ...outputs)).toMatchObject({ status: 0, stderr: '' });
  write('hello.asm', HELLO.replace('nop', 'nop:nop'));
  expect(patatrac('assemble', 'hello.asm', ...outputs)).toMatchObject({ status: 0, stderr: '' });
  expect(readHeader(read('a.bin'))).toMatchObject({ loadAddress: 0x8000, entryAddress: 0x8002 });
  expect(String(read('a.sym'))).toBe('txt_output EQU 0BB5AH\nstart EQU 08002H\n');
  for (const name of ['a.dsk', 'a.sna']) {
    expect(patatrac('run', name, '--own-firmware', '--seconds', '5', '--text').stdout).toMatch(/!\nReady/);
  }
});

test('errors are FILE:ROW, and nothing is written', () => {
  write('bad.asm', ' org &4000\n ld a,nothing\n jp');
  const { status, stderr } = patatrac('assemble', 'bad.asm', 'bad.bin');
  expect([status, existsSync(join(folder, 'bad.bin'))]).toEqual([1, false]);
  expect(stderr).toMatch(/^bad.asm:2: nothing is not defined.\nbad.asm:3: The Z80 has no instruction jp.\n/);
});

test("a program of the user's own is not written over", () => {
  write('mine.bas', '10 PRINT "mine"\n');
  expect(patatrac('assemble', 'hello.asm', 'new.bin', 'mine.bas').stderr).toMatch(/--force/);
  expect([String(read('mine.bas')), existsSync(join(folder, 'new.bin'))]).toEqual(['10 PRINT "mine"\n', false]);
});
