import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { openDB } from 'idb';
import { describe, expect, it, vi } from 'vitest';
import { exportLibrary, importLibrary, isBackup } from '../../src/web/library/backup.ts';
import { Database } from '../../src/web/library/database.ts';
import { Library } from '../../src/web/library/library.ts';
import { LISTING } from '../../src/web/library/listing-file.ts';
import { labelOfVersion } from '../../src/web/library/versions.ts';
import { DISC } from '../../src/web/library/volumes.ts';
import { en } from '../../src/web/messages/en/index.ts';
import { namesOn, Profile } from './tab.ts';

const fixture = (name) => new Uint8Array(readFileSync(new URL(`../fixtures/web/${name}`, import.meta.url)));
const NOTE = { kind: 'disc', parse: strFromU8, write: strToU8, mostVersions: 3 };
const GAMES = { kind: 'disc', name: 'Games' };

/** A library alone, as another tab would have it. */
async function openLibrary() {
  const said = [];
  const library = new Library(new Database(), {
    notStored: (isFull) => said.push(isFull ? 'full' : 'refused'),
    collided: ({ name }) => said.push(`collided on ${name}`),
    stored: () => undefined,
  });
  await library.refresh();
  return Object.assign(library, { said });
}

async function contents(library, kind = 'disc') {
  const entries = await Promise.all(library.ofKind(kind).map(({ id }) => library.read(id)));
  return entries.map(({ item, bytes }) => `${item.name}: ${strFromU8(bytes)}`).sort();
}

const historyOf = (file) => Promise.all(file.history().map((version) => file.contentOf(version)));

async function firstVisit() {
  const profile = new Profile();
  return { profile, library: await openLibrary() };
}

describe('an open file', () => {
  it('has one owner, enters the library at its first change, and ends as the last change left it', async () => {
    const { library } = await firstVisit();
    const file = library.create(NOTE, GAMES, 'new');
    await library.flush();
    expect((await openLibrary()).items.value).toEqual([]);
    for (const text of ['one', 'two']) file.change(text);
    // This one comes while the others are on their way.
    await Promise.resolve();
    file.change('three');
    await library.flush();

    const later = await openLibrary();
    const [one, other] = await Promise.all([later.open(NOTE, file.id), later.open(NOTE, file.id)]);
    expect(one).toBe(other);
    expect([one.content.value, await one.contentOf(one.original()), library.said]).toEqual(['three', 'new', []]);
  });

  it('keeps its original and its versions with a reason, however many routine ones follow', async () => {
    const { library } = await firstVisit();
    const file = library.create(NOTE, GAMES, 'original');
    file.change('work');
    file.replace('0', 'restore');
    for (let count = 1; count <= 6; count++) {
      file.checkpoint();
      file.change(String(count));
      await library.flush();
    }
    await library.flush();
    expect(await historyOf(file)).toEqual(['5', '4', '3', 'work', 'original']);
  });

  it('keeps a name that another tab gave it, and stays in the bin if that tab put it there', async () => {
    const { library } = await firstVisit();
    const file = library.create(NOTE, GAMES, 'old');
    file.store();
    await library.flush();
    const other = await openLibrary();
    other.describe(file.id, { name: 'Jeux' });
    other.remove(file.id);
    await other.flush();
    file.change('new');
    await library.flush();
    await other.refresh();
    other.restore(file.id);
    expect([file.isDeleted.value, await contents(other)]).toEqual([true, ['Jeux: new']]);
  });

  it('does not come back once it has been emptied out of the bin', async () => {
    const { library } = await firstVisit();
    const file = library.create(NOTE, GAMES, 'old');
    file.change('new');
    library.remove(file.id);
    await library.erase([file.id]);
    file.change('newer');
    await library.flush();
    expect([file.isDeleted.value, (await openLibrary()).items.value, library.bin.value]).toEqual([true, [], []]);
  });
});

describe('when the browser will not store', () => {
  it('says once that it is full, spoils nothing, and stores the rest when there is room', async () => {
    const { profile, library } = await firstVisit();
    const { id } = library.add(GAMES, strToU8('old'));
    await library.flush();
    profile.failures.put = 'QuotaExceededError';
    for (const text of ['new', 'newer']) {
      library.write(id, strToU8(text));
      await library.flush();
    }
    expect([library.said, library.isAtRisk, [...library.refused.value]]).toEqual([['full'], true, [id]]);
    expect([await contents(library), await contents(await openLibrary())]).toEqual([['Games: newer'], ['Games: old']]);

    profile.failures = {};
    await library.flush();
    expect([library.isAtRisk, library.refused.value.size, await contents(await openLibrary())]).toEqual([
      false,
      0,
      ['Games: newer'],
    ]);
  });

  it('works in memory, and can be exported', async () => {
    new Profile();
    const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    const refused = await openLibrary();
    refused.add(GAMES, strToU8('work'));
    await refused.flush();
    expect(refused.said).toEqual(['refused']);
    const { zip } = await exportLibrary(refused);
    open.mockRestore();
    const elsewhere = await openLibrary();
    await importLibrary(elsewhere, zip);
    expect(await contents(elsewhere)).toEqual(['Games: work']);
  });
});

describe('a listing', () => {
  it('keeps its text before a large deletion and at a checkpoint, but not at every key', async () => {
    const { library } = await firstVisit();
    const long = `10 REM ${'x'.repeat(300)}`;
    const listing = library.create(LISTING, { name: 'Game' }, '');
    for (const text of ['1', '10', long, '', '20 END']) listing.change(text);
    listing.replace('30 END', 'restore');
    await library.flush();

    const reopened = await (await openLibrary()).open(LISTING, listing.id);
    expect([reopened.content.value, await historyOf(reopened)]).toEqual(['30 END', ['20 END', long]]);
    expect(reopened.history().map((version) => labelOfVersion(version, en))).toEqual(['Before going back', '']);
  });
});

describe('a backup', () => {
  it('holds ordinary files under safe names, even namesakes', async () => {
    const { library } = await firstVisit();
    for (const text of ['one', 'two']) library.add({ kind: 'disc', name: '../a/<b>' }, strToU8(text));
    expect(Object.keys(unzipSync((await exportLibrary(library)).zip))).toEqual([
      'patatrac-library.json',
      'disc/.._a__b_.dsk',
      expect.stringMatching(/^disc\/\w+ \.\._a__b_\.dsk$/),
    ]);
  });

  it('adds what is missing, and replaces nothing', async () => {
    const { library } = await firstVisit();
    const { id } = library.add(GAMES, strToU8('old'));
    const { zip } = await exportLibrary(library);
    expect(await importLibrary(library, zip)).toBe(0);
    library.write(id, strToU8('new'));
    expect(await importLibrary(library, zip)).toBe(1);
    expect(await contents(library)).toEqual(['Games: new', 'Games: old']);
  });

  it('carries histories, the bin and each program’s preferences', async () => {
    const { library } = await firstVisit();
    const file = library.create(NOTE, GAMES, 'old');
    file.change('new');
    library.setPreferences(file.id, { crtc: 1 });
    library.setPreferences('program-life', { keys: { KeyA: 'FIRE' } });
    library.remove(library.add({ kind: 'tape', name: 'Side' }, strToU8('tape')).id);
    const { zip } = await exportLibrary(library);

    const { library: elsewhere } = await firstVisit();
    expect([await importLibrary(elsewhere, zip), await importLibrary(elsewhere, zip)]).toEqual([1, 0]);
    expect([elsewhere.items.value, elsewhere.bin.value]).toEqual([library.items.value, library.bin.value]);
    expect([elsewhere.preferences(file.id), elsewhere.preferences('program-life')]).toEqual([
      { crtc: 1 },
      { keys: { KeyA: 'FIRE' } },
    ]);
  });

  it('with any one bit flipped is refused, or gives just what the whole one does', async () => {
    const { library } = await firstVisit();
    library.add({ kind: 'listing', name: 'Summer' }, strToU8('10 PRINT "a listing of no great length"\n'));
    const { zip } = await exportLibrary(library);
    const outcomes = new Set();
    for (let at = 0; at < zip.length; at++) {
      const flipped = zip.with(at, zip[at] ^ (1 << (at % 8)));
      const put = vi.fn();
      const empty = { items: { peek: () => [] }, bin: { peek: () => [] }, put, flush() {} };
      const isRefused = await importLibrary(empty, flipped).then(
        () => false,
        () => true,
      );
      outcomes.add(
        isRefused ? `refused after ${put.mock.calls.length}` : JSON.stringify(put.mock.calls.map(([{ item }]) => item)),
      );
    }
    expect([...outcomes].sort().map((outcome) => (outcome.startsWith('[') ? JSON.parse(outcome) : outcome))).toEqual([
      library.items.value,
      'refused after 0',
    ]);
  });

  it.each([
    ['{"version":3,"items":[]}', /later Patatrac/],
    ['{"version":1,"items":[{"path":"missing"}]}', /not a whole/],
    ['[', /not a whole/],
  ])('with the manifest %s is refused', async (manifest, message) => {
    const zip = zipSync({ 'patatrac-library.json': strToU8(manifest) });
    expect(isBackup(zip)).toBe(true);
    await expect(importLibrary((await firstVisit()).library, zip)).rejects.toThrow(message);
  });
});

it('a backup of version 2 opens, with its bin, histories and preferences', async () => {
  const { library } = await firstVisit();
  expect(await importLibrary(library, fixture('library-v2.zip'))).toBe(2);
  const disc = await library.open(DISC, library.ofKind('disc')[0].id);
  expect([namesOn(disc.content.value), disc.isProtected, library.preferences(disc.id)]).toEqual([
    ['GAME.BAS', 'MINE.BAS'],
    true,
    { crtc: 1 },
  ]);
  expect([namesOn(await disc.contentOf(disc.original())), library.bin.value.map(({ name }) => name)]).toEqual([
    ['GAME.BAS'],
    ['quiz'],
  ]);
  expect(library.ofKind('state')[0].details.drives.driveA).toBe(disc.id);
});

describe('what the first release stored', () => {
  async function expectWhole(library) {
    const disc = await library.open(DISC, library.ofKind('disc')[0].id);
    expect([disc.name.value, namesOn(disc.content.value), namesOn(await disc.contentOf(disc.original()))]).toEqual([
      'My disc',
      ['HELLO.BAS'],
      [],
    ]);
    const listing = await library.open(LISTING, library.ofKind('listing')[0].id);
    expect([listing.content.value, await historyOf(listing)]).toEqual(['10 PRINT "été"\n', ['10 PRINT\n']]);
    expect(await contents(library, 'scores')).toEqual([
      'pacman: {"version":1,"scores":[{"score":1200,"player":"ZOE","label":"2"}]}',
    ]);
  }

  it('imports from its backup', async () => {
    const { library } = await firstVisit();
    expect(await importLibrary(library, fixture('library-v1.zip'))).toBe(3);
    await expectWhole(library);
  });

  it('opens from its database', async () => {
    new Profile();
    const files = unzipSync(fixture('library-v1.zip'));
    const database = await openDB('patatrac', 1, {
      upgrade(fresh) {
        fresh.createObjectStore('items', { keyPath: 'id' });
        fresh.createObjectStore('contents');
      },
    });
    for (const { path, ...item } of JSON.parse(strFromU8(files['patatrac-library.json'])).items) {
      await database.put('items', item);
      await database.put('contents', files[path], item.id);
    }
    database.close();
    await expectWhole(await openLibrary());
  });
});
