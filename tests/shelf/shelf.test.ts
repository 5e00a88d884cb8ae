import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildShelfDisc } from '../../scripts/shelf/disc.ts';
import { SHELF } from '../../src/emulator/shelf.ts';
import { checkListing } from '../../src/listing/check/check.ts';

const NAMES = SHELF.map(({ name }) => name);
const CYLINDER_COUNT = 0x30;

it('has a listing, a page and a disc for each entry, and nothing else', () => {
  const files = readdirSync('listings').filter((file) => !NAMES.some((name) => file === `${name}.asm`));
  expect(files.sort()).toEqual(NAMES.flatMap((name) => [`${name}.bas`, `${name}.md`]).sort());
  expect(readdirSync('disks').sort()).toEqual(NAMES.map((name) => `${name}.dsk`).sort());
});

describe.each(SHELF)('$name', ({ name, title }) => {
  const listing = readFileSync(`listings/${name}.bas`, 'utf8');

  it('is on an extended DSK of 42 tracks, equal to a fresh build (npx tsx scripts/shelf.ts)', () => {
    const image = readFileSync(`disks/${name}.dsk`);
    expect(image.equals(buildShelfDisc(name))).toBe(true);
    expect([image.toString('latin1', 0, 8), image[CYLINDER_COUNT]]).toEqual(['EXTENDED', 42]);
  });

  it('has no finding in either BASIC', () => {
    for (const version of ['1.0', '1.1']) expect(checkListing(listing, version).findings).toEqual([]);
  });

  it('has a picture, and is short enough to type', () => {
    expect(existsSync(`docs/images/${name}.png`)).toBe(true);
    expect(listing.length).toBeLessThan(15_000);
  });

  it('has a page whose table names only lines that exist', () => {
    const page = readFileSync(`listings/${name}.md`, 'utf8');
    const lines = listing.match(/^\d+/gm);
    const cited = page.match(/^\| \d[^|]*/gm).flatMap((cell) => cell.match(/\d+/g));
    expect(page.split('\n')[0]).toBe(`# ${title}`);
    expect(cited.filter((line) => !lines.includes(line))).toEqual([]);
  });
});
