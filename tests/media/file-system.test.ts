import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileForDisc, fileForHost } from '../../src/emulator/disc-files.ts';
import {
  addHeader,
  applyCipher,
  blankDisc,
  buildDisc,
  contentOf,
  eraseFile,
  freeKilobytes,
  listFiles,
  nameForDisc,
  parseHeader,
  readFile,
  writeFile,
} from '../../src/formats/amsdos/index.ts';
import { bytesOfText, textOfBytes } from '../../src/formats/byte-text.ts';
import { writeDsk } from '../../src/formats/dsk/index.ts';
import { scratchFolder } from '../support/cli.ts';
import { boot, typeAndRun } from '../support/machine.ts';
import { binary, editSector, pattern, text } from './images.ts';

const folder = scratchFolder();

test('any run of writes and erasures leaves the files that it should', () => {
  const change = fc.tuple(fc.constantFrom('A', 'B.X', 'LONGNAME.BIN'), fc.option(fc.nat(40_000)));
  fc.assert(
    fc.property(fc.constantFrom('data', 'system', 'ibm'), fc.array(change, { maxLength: 8 }), (format, changes) => {
      let disc = blankDisc({ format });
      const [files, room] = [new Map(), freeKilobytes(disc)];
      for (const [name, length] of changes) {
        if (length !== null) disc = writeFile(disc, name, files.set(name, pattern(length, length)).get(name));
        else if (files.delete(name)) disc = eraseFile(disc, name);
      }
      expect(
        listFiles(disc)
          .map(({ name }) => name)
          .sort(),
      ).toEqual([...files.keys()].sort());
      for (const [name, bytes] of files)
        expect(Buffer.compare(readFile(disc, name).subarray(0, bytes.length), bytes)).toBe(0);
      expect(freeKilobytes(disc)).toBe(
        [...files.values()].reduce((left, { length }) => left - Math.ceil(length / 1024), room),
      );
    }),
    { seed: 3, numRuns: 25 },
  );
});

test('the formats hold 178, 169 and 154 KB, and 64 files', () => {
  expect(['data', 'system', 'ibm'].map((format) => freeKilobytes(blankDisc({ format })))).toEqual([178, 169, 154]);
  expect(() => writeFile(blankDisc(), 'BIG', new Uint8Array(179 * 1024))).toThrow(
    'BIG needs 179K, and the disc has only 178K free.',
  );
  expect(() => buildDisc(Array.from({ length: 65 }, (_, at) => text(`F${at}`, 'x')))).toThrow(/no room for F64/);
  expect(() => writeFile(blankDisc(), 'A B', new Uint8Array(1))).toThrow(/not a name/);
  expect(() => listFiles({ sides: 1, tracks: [] })).toThrow(/no AMSDOS directory/);
});

test('odd names, high users and blocks past 179 are read', () => {
  const disc = editSector(buildDisc([text('A', 'a'), text('B', 'b')], { cylinders: 42 }), 0, 0xc1, ({ data }) => {
    data.set(bytesOfText('\x15lo\x06'), 1);
    data[32] = 99;
    data[32 + 16] = 188;
  });
  expect(listFiles(disc).map(({ name, user }) => [name, user])).toEqual([
    ['\x15lo\x06', 0],
    ['B', 99],
  ]);
  expect([readFile(disc, '\x15lo\x06')[0], readFile(disc, 'B', 99)[0]]).toEqual([0x61, 0xe5]);
});

describe('headers', () => {
  test('a file that starts with 69 zeros has none', () => {
    const bytes = Uint8Array.of(...new Uint8Array(69), ...pattern(200));
    const imported = fileForDisc('zeros.bin', bytes).bytes;
    expect(parseHeader(bytes)).toBeUndefined();
    expect(contentOf(imported, parseHeader(imported))).toEqual(bytes);
  });

  test('where the two lengths disagree, the long one counts unless it is missing', () => {
    const lengthWith = (short, long) => {
      const { bytes } = binary('A', pattern(200));
      [bytes[24], bytes[64]] = [short, long];
      const sum = bytes.subarray(0, 67).reduce((total, byte) => total + byte, 0);
      bytes.set([sum, sum >> 8], 67);
      return parseHeader(bytes).length;
    };
    expect([lengthWith(10, 200), lengthWith(200, 0)]).toEqual([200, 200]);
  });

  test('a protected file is enciphered as AMSDOS does it', () => {
    const bytes = addHeader({ name: 'P', type: 1, loadAddress: 0x170 }, Uint8Array.of(0, 1, 2, 3));
    expect([...bytes.subarray(128)]).toEqual([0xab, 0x2d, 0xef, 0xe9]);
    expect(applyCipher(applyCipher(pattern(300)))).toEqual(pattern(300));
  });
});

describe('between the host and a disc', () => {
  const roundTrip = (name, bytes, options) => {
    const file = fileForDisc(name, bytes, options);
    return fileForHost(file.name, readFile(buildDisc([file]), file.name));
  };

  test('names are made to fit', () => {
    expect(['Chassé croisé.bas', 'a.b.text', '日本.dat', 'noext'].map(nameForDisc)).toEqual([
      'CHASSE-C.BAS',
      'A-B.TEX',
      'FILE.DAT',
      'NOEXT',
    ]);
  });

  test('a binary comes back as it went, with or without a header', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 400, size: 'max' }), (rest) => {
        const plain = Uint8Array.of(0, 0xff, ...rest);
        expect(roundTrip('a.bin', plain)).toEqual(plain);
        expect(roundTrip('a.bin', binary('A.BIN', plain).bytes)).toEqual(binary('A.BIN', plain).bytes);
      }),
      { seed: 4, numRuns: 30 },
    );
  });

  test('data keeps its order and its repeats, and gets CR LF ends', () => {
    expect(textOfBytes(roundTrip('scores.txt', bytesOfText('20 Bob\n10 Ann\n10 Eve\n')))).toBe(
      '20 Bob\r\n10 Ann\r\n10 Eve\r\n',
    );
    expect(textOfBytes(roundTrip('notes', bytesOfText('Title\n\n1 café\n2 two\n2 again')))).toBe(
      'Title\r\n\r\n1 café\r\n2 two\r\n2 again',
    );
  });

  test('a listing with LF ends loads', () => {
    const emulator = boot({ turbo: true });
    emulator.cpc.drives[0].insert(buildDisc([fileForDisc('sum.bas', bytesOfText('10 a=6\n20 PRINT a*7'))]));
    expect(typeAndRun(emulator, 'CLS:RUN"sum\n')).toBe(' 42\nReady');
  });

  test('a binary that is exported and imported still runs', () => {
    const code = [0x3e, 0x21, 0xcd, 0x5a, 0xbb, 0x18, 0xfe];
    const exported = fileForHost('GO.BIN', readFile(buildDisc([binary('GO.BIN', code, 0x8000, 0x8000)]), 'GO.BIN'));
    const emulator = boot({ turbo: true });
    emulator.cpc.drives[0].insert(buildDisc([fileForDisc('copy.bin', exported)]));
    expect(typeAndRun(emulator, 'RUN"copy\n')).toBe('!');
  });
});

const hasCpmtools = !spawnSync('cpmls').error;
if (!hasCpmtools) console.warn('cpmtools is not installed: the test that it reads our discs is skipped.');

test.skipIf(!hasCpmtools).each([
  ['data', 'cpcdata'],
  ['system', 'cpcsys'],
])('cpmtools reads a %s disc that we and our ROM wrote', (format, definition) => {
  const emulator = boot({ turbo: true });
  emulator.cpc.drives[0].insert(buildDisc([binary('HOST.BIN', pattern(20_000), 0x4000)], { format }));
  typeAndRun(emulator, 'MEMORY &3FFF:LOAD"host":SAVE"rom",b,&4000,20000\n');
  writeFileSync(join(folder, 'disc.dsk'), writeDsk(emulator.cpc.drives[0].disc));
  const options = ['-f', definition, '-T', 'edsk'];
  execFileSync('fsck.cpm', [...options, '-n', 'disc.dsk'], { cwd: folder });
  for (const name of ['host.bin', 'rom.bin']) {
    execFileSync('cpmcp', [...options, 'disc.dsk', `0:${name}`, name], { cwd: folder });
    expect(Buffer.compare(readFileSync(join(folder, name)).subarray(128, 20_128), pattern(20_000))).toBe(0);
  }
});
