import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ipfOf } from '../../scripts/fuzz/samples.ts';
import { blankDisc, buildDisc, readFile } from '../../src/formats/amsdos/index.ts';
import { bytesOfText } from '../../src/formats/byte-text.ts';
import { parseDiscImage } from '../../src/formats/disc-image.ts';
import { trackOfCells } from '../../src/formats/mfm/decode.ts';
import { cellsOfTrack } from '../../src/formats/mfm/encode.ts';
import { parseHfe, writeHfe } from '../../src/formats/mfm/hfe.ts';
import { binary, pattern, sector, track } from './images.ts';

const plain = (sectors) => sectors.map(({ data, ...rest }) => ({ ...rest, data: Buffer.from(data).toString('hex') }));
const again = (sectors) => trackOfCells([cellsOfTrack(track(sectors))]).sectors;

describe('a track', () => {
  const anySector = fc
    .tuple(fc.nat(255), fc.nat(255), fc.nat(2), fc.constantFrom('sound', 'deleted', 'badData', 'badId', 'noData'))
    .map(([id, cylinder, sizeCode, kind]) => {
      const [status1, status2] = {
        sound: [0, 0],
        deleted: [0, 0x40],
        badData: [0x20, 0x20],
        badId: [0x20, 0],
        noData: [1, 1],
      }[kind];
      const data = pattern(kind === 'badId' || kind === 'noData' ? 0 : 128 << sizeCode, id);
      return sector(id, { cylinder, sizeCode, status1, status2, data });
    });

  test('keeps its sectors and their faults, wherever the index hole falls', () => {
    const holds = (sectors, shift) => {
      const cells = cellsOfTrack(track(sectors));
      const turned = Uint8Array.from(cells, (_, at) => cells[(at + shift) % cells.length]);
      const found = plain(trackOfCells([turned]).sectors);
      const rotations = found.map((_, at) => [...found.slice(at), ...found.slice(0, at)]);
      expect(rotations).toContainEqual(plain(sectors));
    };
    fc.assert(fc.property(fc.array(anySector, { minLength: 1, maxLength: 11 }), fc.nat(99_999), holds), {
      seed: 5,
      numRuns: 20,
    });
  });

  test('keeps bytes that hide in a gap, and a sector of 6 KB that claims 8', () => {
    const [{ data }] = again([sector(1, { data: pattern(540), status1: 0x20, status2: 0x20 }), sector(2)]);
    expect(data.subarray(0, 540)).toEqual(pattern(540));
    const [long] = again([sector(1, { sizeCode: 6, data: pattern(0x1800), status1: 0x20, status2: 0x20 })]);
    expect([long.status2, Buffer.compare(long.data.subarray(0, 0x1800), pattern(0x1800))]).toEqual([0x20, 0]);
  });
});

describe('an HFE', () => {
  const file = binary('A.BIN', pattern(9000));
  const disc = buildDisc([file], { cylinders: 8 });
  const hfe = writeHfe(disc);
  const sectorsOf = ({ tracks }) => tracks.map(({ sectors }) => plain(sectors));

  test('opens as HxC and FlashFloppy expect, with gap bytes of &4E first cell lowest', () => {
    expect(Buffer.from(hfe.subarray(0, 20)).toString('hex', 8)).toBe('00080100fa002c0106ff0100');
    expect([...hfe.subarray(512, 520), ...hfe.subarray(1024, 1026)]).toEqual([
      2, 0, 0xa8, 0x61, 51, 0, 0xa8, 0x61, 0x49, 0x2a,
    ]);
  });

  test('gives back its disc, of one side or two', () => {
    expect(sectorsOf(parseHfe(hfe))).toEqual(sectorsOf(disc));
    const double = { sides: 2, tracks: buildDisc([file], { format: 'romdos-d10' }).tracks.slice(0, 4) };
    expect(readFile(parseHfe(writeHfe(double)), 'A.BIN').subarray(0, 9128)).toEqual(file.bytes);
  });

  test('of 40 tracks from a drive of 80 has every other track dropped', () => {
    const tracks = disc.tracks.flatMap((one) => [one, track([]), track([]), track([])]);
    expect(sectorsOf(parseHfe(writeHfe({ sides: 2, tracks })))).toEqual(sectorsOf(disc));
  });

  test('of version 3 has its commands followed, and its random cells make a sector weak', () => {
    const bytes = writeHfe(blankDisc({ cylinders: 1 }));
    bytes.set(bytesOfText('HXCHFEV3'));
    bytes.set([0x0f, 0x8f, 0x4f, 0x12, 0xcf, 0xc0, 0x49], 1024);
    bytes.fill(0x2f, 1024 + 3 * 512, 1024 + 3 * 512 + 20);
    const [weak, sound] = parseHfe(bytes).tracks[0].sectors;
    expect([weak.status2, weak.data.length, sound.status2, sound.data.length]).toEqual([0x20, 3 * 512, 0, 512]);
  });

  test('that is cut short is refused', () => {
    expect(() => parseHfe(hfe.subarray(0, 60_000))).toThrow('cut short, in track 2');
  });
});

describe('an IPF', () => {
  const ipf = ipfOf([pattern(512), pattern(100)]);

  test('gives its sectors in their places, and a weak one as several readings', () => {
    const [{ sectors, measured }] = parseDiscImage(ipf).tracks;
    expect([plain(sectors)[0], measured]).toEqual([
      plain([sector(0xc1, { data: pattern(512) })])[0],
      { length: 6250, offsets: [150, 802] },
    ]);
    const readings = [0, 512, 1024].map((at) => Buffer.from(sectors[1].data.subarray(at, at + 512)).toString('hex'));
    expect([new Set(readings).size, new Set(readings.map((hex) => hex.slice(0, 200))).size]).toEqual([3, 1]);
  });

  test('keeps the first half of a sector steady if it marks all as weak', () => {
    const [{ data }] = parseDiscImage(ipfOf([pattern(0)])).tracks[0].sectors;
    const isSteady = (from) =>
      Buffer.compare(data.subarray(from, from + 256), data.subarray(512 + from, 768 + from)) === 0;
    expect([isSteady(0), isSteady(256)]).toEqual([true, false]);
  });

  test('is refused if any of it is damaged or missing', () => {
    for (const at of [30, 130, 400]) expect(() => parseDiscImage(ipf.with(at, ~ipf[at]))).toThrow('damaged');
    for (const end of [150, 188, 400]) expect(() => parseDiscImage(ipf.subarray(0, end))).toThrow('damaged');
  });
});
