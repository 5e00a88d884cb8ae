import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ALL_FORMATS,
  blankDisc,
  buildDisc,
  eraseFile,
  FORMAT_NAMES,
  formatOf,
  freeKilobytes,
  listFiles,
  readFile,
  writeFile,
} from '../../src/formats/amsdos/index.ts';
import { parseDsk, writeDsk } from '../../src/formats/dsk/index.ts';
import { scratchFolder } from '../support/cli.ts';
import { binary, editSector, pattern, text } from './images.ts';

const folder = scratchFolder();
const formatCalled = (name) => ALL_FORMATS.find((format) => format.name === name);
const startsWith = (bytes, start) => Buffer.compare(bytes.subarray(0, start.length), start) === 0;

/** As its own disc system formats it, with no sign of which format it is. */
function bareDisc(format) {
  const { sides, tracks } = blankDisc({ format });
  const data = new Uint8Array(512).fill(0xe5);
  return {
    sides,
    tracks: tracks.map((track) => ({ ...track, sectors: track.sectors.map((one) => ({ ...one, data })) })),
  };
}

const forget = ({ sides, tracks }) => ({ sides, tracks });

test('a new disc has the room that its manual gives', () => {
  const wanted = { 'data-ss80': 356, 'system-ds40': 346, 'system-ds80': 704, 'parados-80': 396, 'parados-41': 203 };
  Object.assign(wanted, { 'romdos-d1': 716, 'romdos-d2': 712, 'romdos-d10': 796, 'romdos-d20': 792, vortex: 704 });
  Object.assign(wanted, { 'romdos-d40': 396, ultraform: 203, pcw: 173, 'pcw-ds80': 706 });
  for (const [format, room] of Object.entries(wanted)) expect(freeKilobytes(blankDisc({ format })), format).toBe(room);
});

test('a disc of any format is known again after any run of writes and erasures', () => {
  const length = fc.oneof(fc.nat(1200), fc.nat(45_000));
  const change = fc.tuple(fc.constantFrom('A', 'B.X', 'C.BIN'), fc.option(length, { freq: 3 }));
  for (const format of FORMAT_NAMES) {
    const holds = (changes) => {
      let disc = blankDisc({ format });
      const files = new Map();
      for (const [name, size] of changes) {
        if (size !== null) disc = writeFile(disc, name, files.set(name, pattern(size, size)).get(name));
        else if (files.delete(name)) disc = eraseFile(disc, name);
      }
      if ([...files.values()].some(({ length }) => length > 0)) expect(formatOf(disc).name).toBe(format);
      for (const [name, bytes] of files) expect(startsWith(readFile(disc, name), bytes)).toBe(true);
    };
    fc.assert(fc.property(fc.array(change, { maxLength: 4 }), holds), { seed: 12, numRuns: 5 });
  }
});

test.each(FORMAT_NAMES)('a %s disc with one file is known by its directory alone', (name) => {
  for (const file of [text('TINY', 'x'), binary('BIG.BIN', pattern(40_000))]) {
    const disc = forget(writeFile({ ...bareDisc(name), format: formatCalled(name) }, file.name, file.bytes));
    expect([formatOf(disc).name, startsWith(readFile(disc, file.name), file.bytes)]).toEqual([name, true]);
  }
});

test('a file of over 512 KB comes back whole', () => {
  const bytes = pattern(600_064);
  for (const format of ['romdos-d2', 'vortex'])
    expect(Buffer.compare(readFile(buildDisc([{ name: 'HUGE', bytes }], { format }), 'HUGE'), bytes)).toBe(0);
});

test('80 tracks that a plain CPC wrote are in its own format', () => {
  const disc = buildDisc([binary('BIG.BIN', pattern(40_000))], { cylinders: 80 });
  expect([formatOf(disc).name, listFiles(disc)[0].kilobytes]).toEqual(['data', 40]);
});

test('a disc whose format is in doubt is not written to', () => {
  expect(() => writeFile(bareDisc('vortex'), 'A', pattern(1))).toThrow(/several formats equally well \(.*vortex/);
  const trackLoaded = editSector(blankDisc(), 0, 0xc1, ({ data }) => data.set(pattern(512)));
  expect(() => writeFile(trackLoaded, 'A', pattern(1))).toThrow(/makes no sense/);
  expect(listFiles(writeFile({ ...bareDisc('vortex'), format: formatCalled('vortex') }, 'A', pattern(1)))).toHaveLength(
    1,
  );
});

const hasCpmtools = !spawnSync('cpmls').error;

describe.skipIf(!hasCpmtools)('cpmtools', () => {
  // Its name, then cpmtools's tracks, sectors to a track, block size, directory entries, reserved tracks and extents.
  test.each([
    ['data-ss80', 80, 9, 2048, 128, 0, 2],
    ['data-ss80', 80, 9, 2048, 64, 0, 2],
    ['data-ds80', 160, 9, 4096, 128, 0, 4],
    ['system-ds40', 80, 9, 2048, 128, 2, 2],
    ['parados-80', 80, 10, 2048, 128, 0, 2],
    ['parados-41', 41, 10, 1024, 64, 0, 1],
    ['parados-40d', 80, 10, 2048, 128, 0, 2],
    ['romdos-d1', 160, 9, 2048, 128, 0, 1],
    ['romdos-d2', 160, 9, 2048, 256, 0, 1],
    ['romdos-d10', 160, 10, 2048, 128, 0, 1],
    ['romdos-d20', 160, 10, 2048, 256, 0, 1],
    ['romdos-d40', 80, 10, 2048, 128, 0, 1],
    ['romdos-d80', 80, 10, 2048, 128, 0, 2],
    ['vortex', 160, 9, 4096, 128, 2, 4],
    ['pcw', 40, 9, 1024, 64, 1, 1],
    ['pcw-ds80', 160, 9, 2048, 256, 1, 1],
  ])('and we read what the other wrote on %s', (name, tracks, sectors, blockSize, entries, reserved, extents) => {
    const fields = { seclen: 512, tracks, sectrk: sectors, blocksize: blockSize, maxdir: entries, boottrk: reserved };
    const rows = Object.entries({ ...fields, logicalextents: extents, os: '2.2' }).map((row) => `  ${row.join(' ')}\n`);
    writeFileSync(join(folder, 'diskdefs'), `diskdef ours\n${rows.join('')}  libdsk:format ours\nend\n`);
    const { sides, firstSector } = formatCalled(name);
    const geometry = `sides=alt\ncylinders=${tracks / sides}\nheads=${sides}\nsectors=${sectors}\nsecbase=${firstSector}`;
    writeFileSync(join(folder, '.libdskrc'), `[ours]\n${geometry}\nsecsize=512\ndatarate=DD\n`);
    const options = { cwd: folder, env: { ...process.env, HOME: folder } };
    const tool = (program, ...args) => execFileSync(program, ['-f', 'ours', '-T', 'edsk', ...args], options);

    const [theirs, ours] = [pattern(70_016, 1), pattern(33_024, 2)];
    writeFileSync(join(folder, 'theirs'), theirs);
    writeFileSync(join(folder, 'image'), writeDsk(bareDisc(name)));
    tool('cpmcp', 'image', 'theirs', '0:theirs');
    const disc = parseDsk(readFileSync(join(folder, 'image')));
    expect([formatOf(disc).name, Buffer.compare(readFile(disc, 'THEIRS'), theirs)]).toEqual([name, 0]);

    writeFileSync(join(folder, 'image'), writeDsk(writeFile(disc, 'OURS', ours)));
    tool('fsck.cpm', '-n', 'image');
    for (const [file, bytes] of Object.entries({ theirs, ours })) {
      tool('cpmcp', 'image', `0:${file}`, 'copy');
      expect(Buffer.compare(readFileSync(join(folder, 'copy')), bytes)).toBe(0);
    }
  });
});
