import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { createDisc, listDiscFiles, readTapeFiles } from '../../src/api/index.ts';
import { runCli, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();
const patatrac = (...args) => runCli(folder, ...args);
const run = (...args) => patatrac('run', '--own-firmware', ...args);
const read = (name) => readFileSync(join(folder, name));
const write = (name, content) => writeFileSync(join(folder, name), content);

test('runs a listing, and prints 25 rows', () => {
  write('sum.bas', '10 MODE 2:PRINT 6*7;CHR$(164)\n');
  const { status, stdout } = run('sum.bas', '--text', '--until-ready', '--seconds', '100000');
  expect([status, stdout]).toEqual([0, ` 42 ©\nReady\n${'\n'.repeat(23)}`]);
});

test('keys that look like numbers or flags are typed as they are', () => {
  for (const keys of ['007', '-1', '1e3', '--text'])
    expect(run('--type', keys, '--text').stdout).toContain(`Ready\n${keys}\n`);
});

test('writes every output, the same each time', () => {
  write('blank.dsk', createDisc());
  write('keys', '10 BORDER 6:SOUND 1,100:PRINT#8,"hi"\nRUN\nSAVE"x"\n{WAIT 4}|TAPE:SAVE"!y"\n');
  const names = {
    screenshot: 'png',
    snapshot: 'sna',
    printer: 'txt',
    vgm: 'vgm',
    wav: 'wav',
    'save-disc': 'dsk',
    'save-tape': 'cdt',
    'save-state': 'state',
  };
  for (const stem of ['one', 'two']) {
    const outputs = Object.entries(names).flatMap(([flag, extension]) => [`--${flag}`, `${stem}.${extension}`]);
    expect(run('blank.dsk', '--no-autorun', '--type-file', 'keys', '--seconds', '20', ...outputs)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^patatrac: \w+\.sna is taken on our firmware[^\n]+\n$/),
    });
  }
  for (const extension of Object.values(names))
    expect(read(`one.${extension}`).equals(read(`two.${extension}`))).toBe(true);

  const { width, height, data } = decode(read('one.png'));
  expect([width, height, ...data.subarray(0, 3)]).toEqual([768, 544, 255, 0, 0]);
  expect(read('one.txt').toString()).toBe('hi\r\n');
  expect(
    read('one.sna')
      .subarray(0x100 + 0x172, 0x100 + 0x175)
      .toString('hex'),
  ).toBe('0a0082');
  expect(read('one.vgm').includes(Buffer.of(0xa0, 0, 100))).toBe(true);
  expect(read('one.wav').readUInt32LE(40) / 4 / read('one.vgm').readUInt32LE(0x18)).toBeCloseTo(1, 3);
  expect(listDiscFiles(read('one.dsk')).map(({ name }) => name)).toEqual(['X.BAS']);
  expect(readTapeFiles(read('one.cdt'))).toHaveLength(1);
  expect(listDiscFiles(read('blank.dsk'))).toEqual([]);
  for (const saved of ['one.sna', 'one.state'])
    expect(run(saved, '--type', 'CLS:LIST\n', '--text').stdout).toContain('10 BORDER 6');
});

test('a restored snapshot has a picture at once', () => {
  run('--type', 'BORDER 18\n', '--snapshot', 'green.sna');
  run('green.sna', '--seconds', '0', '--screenshot', 'green.png');
  expect([...decode(read('green.png')).data.subarray(0, 3)]).toEqual([0, 255, 0]);
});

test.each([
  [['run', 'absent.dsk'], 1, 'Cannot read absent.dsk: there is no such file'],
  [['run', '.'], 1, 'it is a folder'],
  [['run', '--roms', '.'], 1, 'no OS and BASIC for the 6128'],
  [['run', '--save-disc', 'out.dsk'], 1, 'Drive A is empty'],
  [['run', '--screenshot', 'absent/out.png'], 1, 'Cannot write absent/out.png'],
  [['run', '--model', '128'], 2, '--model must be one of 464, 664, 6128'],
  [['run', '--seconds', '-1'], 2, '--seconds must be a number'],
  [['run', '--seconds'], 2, '--seconds needs a value'],
  [['run', '--type', '{NOPE}'], 2, 'no key called {NOPE}'],
  [['run', '--colour'], 2, 'Unknown option'],
  [['run', '--colour'], 2, 'see patatrac run --help.'],
  [['run', '--screenshot', '--text'], 2, '--screenshot needs a value'],
  [['run', '--screenshot='], 2, '--screenshot needs a value'],
  [['run', '--vgm', 'sound', '--wav', './sound'], 2, 'Two outputs would both be written to ./sound'],
  [['run', 'pac-man'], 1, 'no file or bundled program called pac-man: see patatrac list'],
  [['pacman'], 2, 'try patatrac run pacman'],
  [['--model', '464', 'run'], 2, 'The command goes before --model'],
  [['run', '--text=no'], 2, '--text takes no value'],
  [['disc', 'ls'], 2, 'The <disc> is missing'],
  [['list', 'all'], 2, 'There is no place for all'],
  [['walk'], 2, 'no command "walk"'],
  [[], 2, 'A command is needed'],
])('%j fails with status %i', (args, status, message) => {
  const result = patatrac(...args);
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(/^patatrac: [^\n]+\n$/) });
  expect(result.stderr).toContain(message);
});

test('a file that finds no place is named', () => {
  for (const name of ['first', 'second']) write(`${name}.bas`, `10 PRINT "${name}"\n`);
  expect(run('first.bas', 'second.bas', 'phrase-cachee', '--text')).toEqual({
    status: 0,
    stdout: expect.stringContaining('\nfirst\n'),
    stderr: 'patatrac: second.bas is not used: the other files leave no place for it.\n',
  });
});

test.each(['utf8', 'utf16le', 'latin1'])('keys can be in a file saved as %s', (encoding) => {
  write('price', Buffer.from(`${encoding === 'utf16le' ? '\ufeff' : ''}PRINT "£";6*7\r\n`, encoding));
  expect(run('--type-file', 'price', '--text').stdout).toContain('\n£ 42\n');
});

test('help is a command too, and gives no default for a flag that turns something off', () => {
  expect(patatrac('help', 'run').stdout).toMatch(/--no-disc +Leave out the disc drives$/m);
});

test('an input is never written over', () => {
  write('keep.dsk', createDisc());
  expect(run('keep.dsk', '--save-disc', './keep.dsk')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is an input'),
  });
});

test("a program that needs Amstrad's ROMs is stopped, and the outputs are still written", () => {
  write('jump.bas', '10 POKE &9000,&CF:POKE &9001,&34:POKE &9002,&A2:CALL &9000\n');
  expect(run('jump.bas', '--snapshot', 'jump.sna')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/&2234.*Amstrad's ROMs/),
  });
  expect(existsSync(join(folder, 'jump.sna'))).toBe(true);
});

test('list names the bundled programs, and bench ends with its speed', () => {
  expect(patatrac('list').stdout).toMatch(/^pacman +Pac-Man$/m);
  expect(patatrac('bench', 'darts', '--seconds', '1').stdout).toMatch(/\n[\d.]+ x realtime\n$/);
});

test('every command has help', () => {
  const commands = [...patatrac('--help').stdout.matchAll(/\$ patatrac (\w+) --help/g)].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(['run', 'list', 'serve', 'check', 'disc']));
  for (const name of commands)
    expect(patatrac(name, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`$ patatrac ${name}`),
    });
});
