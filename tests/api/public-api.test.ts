import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as api from '../../src/api/index.ts';
import { ROOT, runCli } from '../support/cli.ts';

const { Cpc } = api;
const fixture = (name) => readFileSync(join(ROOT, 'tests/fixtures', name));

function publicNames() {
  const types = [
    ...readFileSync(join(ROOT, 'src/api/index.ts'), 'utf8').matchAll(/(?:export type \{|\btype) ([A-Z][\w, ]*)/g),
  ];
  const commands = [...runCli(ROOT, '--help').stdout.matchAll(/\$ patatrac (\w+) --help/g)].map(([, name]) => name);
  const flagsOf = (command) =>
    [...runCli(ROOT, command, '--help').stdout.matchAll(/^ +(?:-\w, )?(--[\w-]+)/gm)].map(
      ([, flag]) => `patatrac ${command} ${flag}`,
    );
  return [
    ...Object.keys(api).map((name) => `export ${name}`),
    ...types
      .flatMap(([, names]) => names.match(/\b[A-Z][a-z]\w+/g).filter((name) => !(name in api)))
      .map((name) => `type ${name}`),
    ...Object.getOwnPropertyNames(Cpc.prototype).map((name) => `Cpc.${name}`),
    ...commands.flatMap(flagsOf),
  ].sort();
}

// Each release adds its new names to this list. None is ever taken out.
test('every export, command and flag that was released is still there', () => {
  const names = publicNames();
  const released = fixture('public-api.txt').toString().trim().split('\n');
  expect(released.filter((name) => !names.includes(name))).toEqual([]);
});

test.each([
  ['input-6128.state', '1\n', ' 42'],
  ['input-464.sna', '1\n', ' 42'],
  ['disc-load-664.state', '', 'loaded 4660'],
  ['tape-load-464.state', '{WAIT 12}', 'loaded 4660'],
])('%s, of version 1, goes on from where it was saved', async (name, keys, wanted) => {
  const cpc = new Cpc();
  await cpc.open(fixture(`states/${name}`));
  expect(cpc.screenText().join('\n')).not.toContain(wanted);
  cpc.type(keys);
  expect(cpc.runUntilReady(20)).toBe(true);
  expect(cpc.screenText().join('\n')).toContain(wanted);
});

test('a state of a cartridge, of version 1, goes on', async () => {
  const cpc = new Cpc();
  await cpc.open(fixture('states/pacman.state'));
  const before = cpc.screenshot().data;
  cpc.run(2);
  expect([cpc.stopped, cpc.ready, Buffer.compare(before, cpc.screenshot().data) !== 0]).toEqual([
    undefined,
    false,
    true,
  ]);
});

test('keys, RAM, sound and the printer can be reached', () => {
  const cpc = new Cpc();
  cpc.poke(0x9000, 7);
  cpc.startSound(8000);
  cpc.type('WHILE JOY(0)=0:WEND:POKE &9001,JOY(0)+PEEK(&9000):PRINT#8,"x":SOUND 1,100,50\n');
  expect(cpc.runUntilReady(1)).toBe(false);
  cpc.takeSound();
  cpc.press('FIRE');
  cpc.run(0.1);
  cpc.release('FIRE');
  expect([cpc.peek(0x9001), ...cpc.printerOutput()]).toEqual([23, 120, 13, 10]);
  expect(Math.max(...cpc.takeSound())).toBeGreaterThan(0.1);
});

test('files go on and off discs and tapes', () => {
  const header = { name: 'CODE.BIN', type: 2, loadAddress: 0x4000, entryAddress: 0x4001 };
  const file = { name: 'CODE.BIN', bytes: api.addHeader(header, Uint8Array.of(1, 2, 3)) };
  const disc = api.writeDiscFile(api.createDisc([], { format: 'system' }), file, 3);
  const wanted = { ...header, content: Uint8Array.of(1, 2, 3) };
  expect(api.readHeader(api.readDiscFile(disc, 'CODE.BIN', 3))).toEqual(wanted);
  expect(api.readHeader(api.readTapeFiles(api.createTape([file]))[0].bytes)).toEqual(wanted);
  expect(api.listDiscFiles(api.eraseDiscFile(disc, 'CODE.BIN', 3))).toEqual([]);
  expect(api.renumberListing('1 GOTO 2\n2 GOTO 1\n', { first: 100 })).toBe('100 GOTO 110\n110 GOTO 100\n');
});

test('a wrong argument is named', async () => {
  expect(() => new Cpc({ model: 6128 })).toThrow(/^model must be one of "464", .*"gx4000", not 6128.$/);
  expect(() => new Cpc({ roms: [api.createDisc()] })).toThrow('is not a ROM');
  expect(() => new Cpc().run(Number.NaN)).toThrow(RangeError);
  await expect(new Cpc().open(new Uint8Array(0), { name: 'a.dsk' })).rejects.toThrow('a.dsk is empty.');
});

test.each([
  [() => new Cpc().open(new ArrayBuffer(8)), 'file must be a Uint8Array, not an object (ArrayBuffer).'],
  [() => new Cpc().open('game.dsk'), 'to open a file, give its bytes'],
  [() => new Cpc({ roms: new Uint8Array(8) }), 'roms must be an array'],
  [() => new Cpc().type(7), 'keys must be a string, not 7.'],
  [() => new Cpc().run('2'), 'not "2".'],
  [() => new Cpc().startCartridge({ start() {}, frame() {} }), "A cartridge's name must be a string"],
  [() => api.createDisc([{ name: 'A.BAS', bytes: '10 END' }]), 'bytes must be a Uint8Array, not "10 END".'],
  [() => api.listDiscFiles('game.dsk'), 'dsk must be a Uint8Array'],
  [() => api.addHeader({ name: 'A', type: 2 }, Uint8Array.of(1)), 'loadAddress must be a whole number'],
  [() => api.renumberListing('1 END\n2 END\n', { step: 1.5 }), 'step must be a whole number'],
])('an ordinary mistake is explained (%#)', (mistake, message) =>
  expect(async () => mistake()).rejects.toThrow(message),
);

test.each([
  ['10 PRINT “it’s” ', '10 PRINT "it\'s" '],
  ['10\u00a0a=b−1', '10 a=b-1'],
  ['10 PRINT "été"', '10 PRINT "{t{"'],
])('the checksum of %s is that of the line which the CPC would hold', (pasted, held) =>
  expect(api.lineChecksum(pasted)).toBe(api.lineChecksum(held)),
);

test("a disc is the CPC's own once it is open", async () => {
  const cpc = new Cpc();
  const disc = Buffer.from(api.createDisc([{ name: 'A.BAS', bytes: api.tokeniseListing('10 PRINT 6*7') }]));
  await cpc.open(disc);
  disc.fill(0);
  cpc.runUntilReady();
  expect(cpc.screenText()).toContain(' 42');
});

describe("a cartridge of one's own", () => {
  function running(parts) {
    const cpc = new Cpc();
    cpc.startCartridge({ name: 'mine', title: 'Mine', start() {}, frame() {}, ...parts });
    cpc.runFrame();
    return cpc;
  }

  test('stays stopped once it has thrown', () => {
    const cpc = running({ frame: (_, io) => io.setBorder(99) });
    cpc.run(1);
    expect(cpc.stopped).toContain('Colour 99');
    cpc.reset();
    expect(cpc.stopped).toBeUndefined();
  });

  test('needs no state to be saved', async () => {
    const cpc = running({});
    await expect(cpc.open(cpc.saveState())).resolves.toEqual([]);
  });

  test('shows its raster colours in the very first screenshot', () => {
    const { width, data } = running({ start: (io) => io.setInk(0, 6, 100) }).screenshot();
    const redAt = (y) => data[(y * width + width / 2) * 4];
    expect([redAt(150), redAt(400)]).toEqual([0, 255]);
  });
});
