import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { with7zHeader } from '../../scripts/fuzz/samples.ts';
import { createDisc, listDiscFiles } from '../../src/api/index.ts';
import { identify, readMedia } from '../../src/emulator/media.ts';
import { ARCHIVE_LIMITS, Budget } from '../../src/formats/archives/entry.ts';
import { loadRarerReader } from '../../src/formats/archives/libarchive.ts';
import { unpack } from '../../src/formats/archives/unpack.ts';
import { readZip } from '../../src/formats/archives/zip.ts';
import { BadFileError } from '../../src/formats/bad-file.ts';
import { ROOT } from '../support/cli.ts';
import { binary, pattern, text } from './images.ts';

const disc = createDisc([text('A', 'a')]);
const notes = strToU8('1 Insert the disc\n2 Run it\n');
const game = strToU8('10 MODE 1\n20 PRINT "game"\n');
const namesIn = (bytes, name = 'a.zip') => identify(name, bytes).map((media) => media.name);
const fixture = (name) => readFileSync(join(ROOT, 'tests/fixtures/archives', name));

/** Sets a field of one entry in the ZIP's directory. */
function withField(zip, entry, offset, value) {
  const bytes = Buffer.from(zip);
  let at = -1;
  for (let index = 0; index <= entry; index++) at = bytes.indexOf('PK\x01\x02', at + 1);
  bytes.writeUInt16LE(value, at + offset);
  return bytes;
}

describe('a ZIP', () => {
  test('gives back any files that went in', () => {
    const files = fc.dictionary(fc.stringMatching(/^[a-zé/]{0,8}x$/), fc.uint8Array({ maxLength: 300 }));
    const holds = (given, level) => {
      const entries = readZip(zipSync(given, { level }));
      expect(Object.fromEntries(entries.map(({ path, read }) => [path, read()]))).toEqual({ ...given });
    };
    fc.assert(fc.property(files, fc.constantFrom(0, 6), holds), { seed: 1, numRuns: 40 });
  });

  test.each([0, 6])('at level %i never gives wrong bytes, whichever bit is flipped', (level) => {
    const content = pattern(150);
    const zip = zipSync({ 'a.dsk': content }, { level });
    for (let bit = 0; bit < 8 * zip.length; bit++) {
      let read;
      try {
        read = readZip(zip.with(bit >> 3, zip[bit >> 3] ^ (1 << (bit & 7)))).map((entry) => entry.read());
      } catch (error) {
        if (error instanceof BadFileError) continue;
        throw error;
      }
      expect(read.map((bytes) => Buffer.compare(bytes, content))).toEqual([0]);
    }
  });

  test('has its discs in order, without folders and litter', () => {
    const zip = zipSync({
      g: { 'Disc 10.dsk': disc, 'disc 2.dsk': disc, 'Disc 1.dsk': disc },
      __MACOSX: { '._x': disc },
    });
    expect(namesIn(zip)).toEqual(['Disc 1.dsk', 'disc 2.dsk', 'Disc 10.dsk']);
    expect(namesIn(zipSync({ 'a.dsk': disc, 'b.dsk': disc, 'set.m3u': strToU8('B.DSK\na.dsk') }))).toEqual([
      'b.dsk',
      'a.dsk',
    ]);
  });

  test('from DOS has its names in code page 437', () => {
    const zip = Buffer.from(zipSync({ 'XtX Y.dsk': disc })).toString('latin1');
    expect(namesIn(Buffer.from(zip.replaceAll('XtX Y', '\x90t\x82 \xa4'), 'latin1'))).toEqual(['Été ñ.dsk']);
  });

  test('opens in spite of notes that are imploded, locked or damaged, but not of such a disc', () => {
    const zip = zipSync({ 'FILE_ID.DIZ': notes, 'a.dsk': disc, 'b.dsk': disc });
    for (const [offset, value, message] of [
      [10, 6, 'packs b.dsk in a way that cannot be read'],
      [8, 1, 'locked by a password'],
      [16, 0, 'b.dsk does not match its checksum'],
    ]) {
      expect(namesIn(withField(zip, 0, offset, value))).toEqual(['a.dsk', 'b.dsk']);
      expect(() => namesIn(withField(zip, 2, offset, value))).toThrow(new RegExp(`^a.zip: This ZIP .*${message}`));
    }
  });

  test('is refused past the limits, which count what is inside inner archives too', () => {
    const zip = zipSync({ a: pattern(9) });
    expect(() => readZip(withField(zip, 0, 26, 0x1000))).toThrow('more than 128 MB');
    expect(readZip(withField(zip, 0, 26, 0x1000), new Budget({ files: 1, megabytes: 1024 }))).toHaveLength(1);
    const half = zipSync(Object.fromEntries(Array.from({ length: ARCHIVE_LIMITS.files / 2 }, (_, at) => [at, notes])), {
      level: 0,
    });
    expect(() => namesIn(zipSync({ 'one.zip': half, 'two.zip': half }, { level: 0 }))).toThrow('more than 4096 files');
    expect(() => namesIn([1, 2, 3, 4].reduce((inner) => zipSync({ 'in.zip': inner }), zip))).toThrow(
      'more than 4 deep',
    );
    expect(() => namesIn(zip.subarray(0, 40))).toThrow('damaged or incomplete');
  });

  test('that understates its size is not unpacked further', () => {
    const zip = withField(zipSync({ 'a.dsk': new Uint8Array(60_000) }), 0, 24, 10);
    expect(() => namesIn(zip)).toThrow('does not match its checksum');
  });

  test('never has its notes run as the program', () => {
    expect(namesIn(zipSync({ 'README.txt': game, 'help.txt': notes, 'zgame.txt': game }))).toEqual(['zgame.txt']);
    expect(namesIn(zipSync({ 'README.BAS': game, 'z.bas': game }))).toEqual(['z.bas', 'README.BAS']);
    expect(namesIn(zipSync({ 'inner.zip': zipSync({ 'a.dsk': disc }), 'readme.txt': game }))).toEqual(['a.dsk']);
    expect(() => namesIn(zipSync({ 'Lisez-moi.txt': game, 'help.txt': notes }))).toThrow('holds no disc');
  });

  test('of a loader and its binaries becomes a disc', () => {
    const zip = zipSync({ 'go.bas': game, 'code.bin': binary('CODE.BIN', [0xc9]).bytes, 'readme.txt': notes });
    expect(listDiscFiles(identify('a.zip', zip)[0].bytes).map(({ name }) => name)).toEqual(['CODE.BIN', 'GO.BAS']);
  });
});

test('a gzip file is opened, and its checksum counts', () => {
  const packed = gzipSync(disc, { filename: 'other' });
  expect(identify('a.dsk.gz', packed)).toMatchObject([{ kind: 'disc', name: 'a.dsk', archives: ['a.dsk.gz'] }]);
  for (const damaged of [packed.with(-6, ~packed.at(-6)), packed.subarray(0, -20)])
    expect(() => identify('a.dsk.gz', damaged)).toThrow('a.dsk.gz: This gzip file is damaged');
});

describe('a 7z', () => {
  const sides = fixture('sides.7z');

  test('is opened, even inside a ZIP', async () => {
    for (const bytes of [sides, zipSync({ 'in.7z': sides })])
      expect((await readMedia('a', bytes)).map(({ name }) => name)).toEqual(
        [1, 2].map((side) => expect.stringContaining(` (face ${side}).dsk`)),
      );
  });

  test('says why it cannot be opened where WebAssembly is forbidden', async () => {
    const forbidden = vi.spyOn(WebAssembly, 'Module').mockImplementation(function refuse() {
      throw new WebAssembly.CompileError('Refused by the Content Security Policy.');
    });
    await expect(readMedia('a.7z', sides).finally(() => forbidden.mockRestore())).rejects.toThrow('needs WebAssembly');
  });

  async function watchedReader() {
    const instantiate = vi.spyOn(WebAssembly, 'instantiate');
    const read = await loadRarerReader();
    const { instance } = await instantiate.mock.results[0].value;
    instantiate.mockRestore();
    const memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return { read, memory };
  }

  test('gives its memory back, so that many can be read in turn', async () => {
    const { read, memory } = await watchedReader();
    const size = memory.buffer.byteLength;
    for (let count = 0; count < 100; count++)
      for (const bytes of [sides, fixture('locked.7z')]) unpack('a', bytes, read);
    expect(memory.buffer.byteLength).toBe(size);
  });

  test('that claims eighty million files is refused without taking the memory for them', async () => {
    const { read, memory } = await watchedReader();
    // After the codes 8 and 13 comes the number of files in the stream, which &E5 makes four bytes long.
    const claim = (header) => header.with(Buffer.from(header).indexOf(Buffer.of(8, 13)) + 2, 0xe5);
    const [file] = unpack('a', with7zHeader(fixture('plain-header.7z'), claim), read);
    expect(file.bytes.code).toBe('archive.damaged');
    expect(memory.buffer.byteLength >> 20).toBeLessThanOrEqual(384);
  });

  test('keeps the accents, and any other letters, in its names', async () => {
    const files = unpack('a', fixture('accents.7z'), await loadRarerReader());
    expect(files.map(({ name }) => name)).toEqual(['Été à Noël.bas', 'Игра 🐍.bas']);
  });

  test.each([
    ['locked by a password', () => fixture('locked.7z')],
    ['locked by a password', () => fixture('hidden.7z')],
    ['damaged', () => Uint8Array.from(sides).with(100, ~sides[100])],
    ['damaged', () => sides.subarray(0, -30)],
  ])('is refused if %s', (message, bytes) => expect(readMedia('a.7z', bytes())).rejects.toThrow(message));
});

test('an .m3u stands for the files that it lists', async () => {
  const readListed = (path) => ({ 'b.dsk': disc, 'sub/a.dsk.gz': gzipSync(disc) })[path];
  const open = (list) => readMedia('set.m3u', strToU8(list), { readListed });
  const media = await open('\ufeff#EXTM3U\r\nb.dsk|Side B\r\n\r\nsub\\a.dsk.gz \r\n');
  expect(media.map(({ name }) => name)).toEqual(['b.dsk', 'a.dsk']);
  await expect(open('c.dsk')).rejects.toThrow('set.m3u lists c.dsk, which is not with it.');
  await expect(open('# nothing')).rejects.toThrow('names no files');
});
