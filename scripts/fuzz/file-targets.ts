// The parsers whose work ends in a DSK, a CDT or other files, which have targets of their own for what comes after.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { identify } from '../../src/emulator/media.ts';
import { mediaOfArchive } from '../../src/emulator/media-archive.ts';
import {
  addHeader,
  buildDisc,
  buildTape,
  FILE_TYPE,
  FORMAT_NAMES,
  freeKilobytes,
  holdsOnlyFiles,
  listFiles,
  readFile,
  writeFile,
} from '../../src/formats/amsdos/index.ts';
import { loadRarerReader } from '../../src/formats/archives/libarchive.ts';
import { unpack } from '../../src/formats/archives/unpack.ts';
import { writeTapeWav } from '../../src/formats/audio/wav-of-tape.ts';
import { listFaults } from '../../src/formats/cdt/faults.ts';
import { listBlocks, parseCdt } from '../../src/formats/cdt/index.ts';
import { chunkOf } from '../../src/formats/chunk.ts';
import { type Disc, parseDsk, writeDsk } from '../../src/formats/dsk/index.ts';
import { concatenate } from '../../src/formats/little-endian.ts';
import { pathsInPlaylist } from '../../src/formats/m3u.ts';
import { writeHfe } from '../../src/formats/mfm/hfe.ts';
import { decodeText } from '../../src/listing/decode.ts';
import { pick, type Random } from '../differential/grammar.ts';
import { mutateBytes } from './mutate.ts';
import { cswOf, ipfOf, with7zHeader, withIpfChecksums } from './samples.ts';

const content = Uint8Array.from({ length: 20_000 }, (_, at) => at * 7);
const fileOf = (length: number): { name: string; bytes: Uint8Array } => ({
  name: 'A.BIN',
  bytes: addHeader({ name: 'A.BIN', type: FILE_TYPE.binary, loadAddress: 0x4000 }, content.subarray(0, length)),
});
const smallDisc = buildDisc([fileOf(100)], { cylinders: 2 });
const tape = { blocks: buildTape([fileOf(100)]).blocks.slice(1) };
const hfe = writeHfe(smallDisc);
const hfe3 = Uint8Array.from([...strToU8('HXCHFEV3'), ...hfe.subarray(8)]);
const ipf = ipfOf([content.subarray(0, 512), content.subarray(0, 100)]);
const csws = [cswOf(tape, 1), cswOf(tape, 2)];
const wav = writeTapeWav({ blocks: tape.blocks.slice(0, 1) });
const gzip = gzipSync(zipSync({ 'a.dsk': writeDsk(smallDisc) }, { mtime: '2000-01-01' }), { mtime: 0, filename: 'a' });
const sevenZip = readFileSync(join(import.meta.dirname, '../../tests/fixtures/archives/sides.7z'));
const plainSevenZip = readFileSync(join(import.meta.dirname, '../../tests/fixtures/archives/plain-header.7z'));
const cpr = concatenate([
  strToU8('RIFF\0\0\0\0AMS!'),
  chunkOf('cb00', content.subarray(0, 99)),
  chunkOf('cb01', content),
]);
const readRarer = await loadRarerReader();
const largeDiscs = new Map<string, Disc>();

/** What was made must open again from the bytes that a host keeps, and go out in the other form. */
function use(bytes: Uint8Array, random: Random): void {
  for (const media of identify('fuzz', bytes)) {
    if (media.kind === 'disc') writeHfe(parseDsk(media.bytes));
    if (media.kind !== 'tape') continue;
    const kept = parseCdt(media.bytes);
    listBlocks(kept);
    listFaults(kept);
    if (random() < 0.05) writeTapeWav(kept);
  }
}

/** Damage to the first tracks, where the directory and the PCW's description of itself are. */
function useLargeDisc(random: Random): void {
  const format = pick(random, FORMAT_NAMES);
  const whole = largeDiscs.get(format) ?? buildDisc([fileOf(20_000)], { format });
  largeDiscs.set(format, whole);
  const tracks = whole.tracks.map((track, index) => {
    if (index > 2) return track;
    const [first, ...rest] = track.sectors;
    return {
      ...track,
      sectors: [{ ...first, data: random() < 0.6 ? mutateBytes(first.data, random) : first.data }, ...rest],
    };
  });
  const disc = { ...whole, tracks };
  holdsOnlyFiles(disc);
  freeKilobytes(disc);
  const before = listFiles(disc).map(({ name, user }) => ({ name, user, bytes: readFile(disc, name, user, 0x10000) }));
  const after = writeFile(disc, 'NEW', content);
  if (before.length > 0 && listFiles(after).length <= before.length) throw new Error('A write has lost a file.');
}

export const FILE_TARGETS: Record<string, (random: Random) => void> = {
  hfe: (random) => use(mutateBytes(pick(random, [hfe, hfe3]), random, [0, 0x200, 0x540, 0x680]), random),
  ipf: (random) => use(withIpfChecksums(mutateBytes(ipf, random, [108, 188, 216, 280])), random),
  csw: (random) => use(mutateBytes(pick(random, csws), random, [0x17, 0x1000]), random),
  wav: (random) => use(mutateBytes(wav, random, [0, 160_000]), random),
  gzip: (random) => use(mutateBytes(gzip, random, [0, gzip.length - 12]), random),
  '7z': (random) =>
    mediaOfArchive('fuzz', unpack('fuzz', mutateBytes(sevenZip, random, [6, sevenZip.length - 150]), readRarer)),
  '7z-header'(random) {
    const file = with7zHeader(plainSevenZip, (header) => mutateBytes(header, random));
    mediaOfArchive('fuzz', unpack('fuzz', file, readRarer));
  },
  binary: (random) => use(mutateBytes(fileOf(300).bytes, random, [18, 64, 200]), random),
  m3u: (random) => pathsInPlaylist(decodeText(mutateBytes(strToU8('#EXTM3U\r\nA.dsk|Face é\n"b\\c.dsk"\n'), random))),
  cpr: (random) => use(mutateBytes(cpr, random, [0, 12]), random),
  formats: useLargeDisc,
};
