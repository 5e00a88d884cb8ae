// No command destroys a file: each may replace its own kind of product, and anything else needs --force.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { beforeEach, expect, test } from 'vitest';
import { createDisc, listDiscFiles, readDiscFile } from '../../src/api/index.ts';
import { blankDisc } from '../../src/formats/amsdos/index.ts';
import { writeDsk } from '../../src/formats/dsk/index.ts';
import { editSector, text } from '../media/images.ts';
import { CLI, runCli, scratchFolder } from '../support/cli.ts';

const scratch = scratchFolder();
let folder;
beforeEach(() => {
  folder = mkdtempSync(join(scratch, 'case-'));
});

const patatrac = (...args) => runCli(folder, ...args);
const read = (name) => readFileSync(join(folder, name));
const write = (name, content) => writeFileSync(join(folder, name), content);
const QUICK_RUN = ['run', '--own-firmware', '--seconds', '0'];
const twoFiles = () => createDisc([text('A.BAS', '10 PRINT "A"\r\n'), text('B.BAS', '10 PRINT "B"\r\n')]);

function expectKept(name, ...args) {
  const before = read(name);
  expect(patatrac(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(read(name).equals(before)).toBe(true);
}

test('disc get replaces no other file, and writes all its files or none', () => {
  write('a.dsk', twoFiles());
  write('B.BAS', 'newer');
  expect(patatrac('disc', 'get', 'a.dsk', 'A.BAS', 'B.BAS')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('B.BAS is also on the disc'),
  });
  expectKept('B.BAS', 'disc', 'get', 'a.dsk', '*');
  expect(readdirSync(folder).sort()).toEqual(['B.BAS', 'a.dsk']);
  expect(patatrac('disc', 'get', 'a.dsk', '*', '--force').status).toBe(0);
  expect(read('B.BAS').toString()).toContain('"B"');
  expect(patatrac('disc', 'get', 'a.dsk', '*').status).toBe(0);
});

test('a shortened name replaces nothing, but a name of its own does', () => {
  for (const name of ['adventure1', 'adventure2', 'adventur']) write(`${name}.bas`, `10 REM ${name}.\n`);
  const stored = () => Buffer.from(readDiscFile(read('a.dsk'), 'ADVENTUR.BAS')).toString();
  patatrac('disc', 'new', 'a.dsk', 'adventure1.bas');
  expectKept('a.dsk', 'disc', 'put', 'a.dsk', 'adventure2.bas');
  expect(patatrac('disc', 'put', 'a.dsk', 'adventure1.bas').status).toBe(0);
  patatrac('disc', 'put', 'a.dsk', 'adventur.bas');
  expect(stored()).toContain('REM adventur.');
});

test('disc new replaces an earlier build, but no disc that holds anything else', () => {
  write('a.bas', '10 END\n');
  write('b.bas', '10 STOP\n');
  write('a.dsk', twoFiles());
  expectKept('a.dsk', 'disc', 'new', 'a.dsk', 'a.bas');
  expect(patatrac('disc', 'new', 'a.dsk', 'a.bas', 'b.bas').status).toBe(0);
  write('raw.dsk', writeDsk(editSector(blankDisc(), 20, 0xc1, ({ data }) => data.fill(1))));
  expectKept('raw.dsk', 'disc', 'new', 'raw.dsk');
  expect(patatrac('disc', 'new', 'a.bas', 'a.bas', '--force').status).toBe(2);
});

test('a read-only image is left alone', () => {
  write('a.dsk', twoFiles());
  chmodSync(join(folder, 'a.dsk'), 0o444);
  expectKept('a.dsk', 'disc', 'rm', 'a.dsk', 'A.BAS');
  patatrac('disc', 'rm', 'a.dsk', 'A.BAS', '--force');
  expect(listDiscFiles(read('a.dsk'))).toHaveLength(1);
});

test('tokenise replaces a tokenised program, but not a disc or a listing', () => {
  write('a.dsk', twoFiles());
  write('one.txt', '10 END\n');
  write('two.txt', '10 STOP\n');
  expectKept('a.dsk', 'tokenise', 'one.txt', 'a.dsk');
  expectKept('two.txt', 'tokenise', 'one.txt', 'two.txt');
  expect(['one.txt', 'two.txt'].map((name) => patatrac('tokenise', name, 'out.bas').status)).toEqual([0, 0]);
});

test('a run replaces its own outputs', () => {
  write('a.dsk', twoFiles());
  const flags = ['screenshot', 'snapshot', 'save-state', 'printer', 'vgm', 'wav', 'save-disc'];
  for (const colour of [1, 2]) {
    const keys = ['--no-autorun', '--type', `BORDER ${colour}:?#8,${colour}\n`];
    expect(patatrac(...QUICK_RUN, 'a.dsk', ...keys, ...flags.flatMap((flag) => [`--${flag}`, flag])).status).toBe(0);
  }
  expect(read('printer').toString()).toBe(' 2 \r\n');
});

test.each([
  ['--screenshot', encode({ width: 2, height: 2, data: new Uint8Array(16) })],
  ['--snapshot', createDisc()],
  ['--printer', 'My notes\n'],
  ['--save-disc', createDisc().fill(0x20, 0x22, 0x30)],
])('%s keeps a file of another kind', (flag, content) => {
  write('mine', content);
  expectKept('mine', ...QUICK_RUN, flag, 'mine');
});

test.skipIf(process.platform === 'win32')('Ctrl+C during a write leaves no temporary file', () => {
  write(
    'interrupt.cjs',
    `const fs = require('node:fs');
    const { renameSync } = fs;
    fs.renameSync = (...paths) => (process.kill(process.pid, 'SIGINT'), renameSync(...paths));
    require('node:module').syncBuiltinESMExports();`,
  );
  const { signal } = spawnSync(process.execPath, ['-r', './interrupt.cjs', CLI, 'disc', 'new', 'a.dsk'], {
    cwd: folder,
  });
  expect([signal, ...readdirSync(folder).sort()]).toEqual(['SIGINT', 'a.dsk', 'interrupt.cjs']);
});
