// storage-v1.zip is what the first release's own page left in Chromium's IndexedDB and localStorage, after a visit
// that saved on a disc, dropped a ROM, a tape, a listing and two discs, edited the listing, and saved a state.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { openDB } from 'idb';
import { describe, expect, it } from 'vitest';
import { LISTING } from '../../src/web/library/listing-file.ts';
import { downloadLibrary } from '../../src/web/services.ts';
import { namesOn, openTab, Profile } from './tab.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/web/${name}`, import.meta.url));
const STORAGE = unzipSync(fixture('storage-v1.zip'));
const [ITEMS, LOCAL] = ['items.json', 'localStorage.json'].map((name) => JSON.parse(strFromU8(STORAGE[name])));
const DISCS = ['My disc: MINE.BAS', 'Saga 1: EARLY.BAS LATE.BAS ONE.BAS', 'Saga 2: TWO.BAS'];

async function returningVisit() {
  const profile = new Profile();
  profile.local = new Map(Object.entries(LOCAL));
  const database = await openDB('patatrac', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('items', { keyPath: 'id' });
      fresh.createObjectStore('contents');
    },
  });
  for (const item of ITEMS) {
    await database.put('items', item);
    await database.put('contents', STORAGE[`contents/${item.id}`], item.id);
  }
  database.close();
  return profile.open();
}

async function expectEveryByte({ library }) {
  for (const item of ITEMS) {
    const found = await library.read(item.id);
    expect([found.item, Buffer.compare(found.bytes, STORAGE[`contents/${item.id}`])]).toEqual([item, 0]);
  }
}

describe('a visitor of the first release', () => {
  it('finds their drives, their ROM and every file, with its history', async () => {
    const tab = await returningVisit();
    expect([tab.drives, tab.screen, tab.said]).toEqual([
      ['Saga 1', 'Saga 2', 'Side'],
      expect.stringContaining('TOOLS'),
      [],
    ]);
    await expectEveryByte(tab);
    expect(await tab.discs()).toEqual(DISCS);
    const disc = await tab.disc('Saga 1');
    expect(namesOn(await disc.contentOf(disc.original()))).toEqual(['ONE.BAS']);
    const listing = await tab.library.open(LISTING, tab.item('listing', 'Quiz').id);
    expect([listing.content.value, await listing.contentOf(listing.original())]).toEqual([
      '10 PRINT "QU";"IZ RAN"\n20 REM edited',
      '10 PRINT "QU";"IZ RAN"\n',
    ]);
  });

  it('resumes their state, whose discs are still the same discs', async () => {
    const tab = await returningVisit();
    await tab.starts('state', 'Saga 1');
    expect([tab.screen, tab.drives]).toEqual([expect.stringContaining('saved early'), ['Saga 1', 'Saga 2', 'Side']]);
    await tab.types('SAVE"NEXT"\n');
    expect(await tab.discs()).toEqual(DISCS.with(1, 'Saga 1: EARLY.BAS LATE.BAS NEXT.BAS ONE.BAS'));
  });

  it('can take it all to another browser', async () => {
    const tab = await returningVisit();
    await downloadLibrary(tab);
    const elsewhere = await openTab();
    await elsewhere.drops({ 'library.zip': tab.downloads[0].bytes });
    await expectEveryByte(elsewhere);
  });

  it('keeps their settings, and their links still run', async () => {
    const profile = new Profile();
    profile.local.set('patatrac.settings', fixture('settings-v1.json').toString());
    const { settings, navigation, session } = await profile.open();
    expect(session.build.value).toMatchObject({ model: '464', language: 'es', crtc: 1 });
    const { pageLanguage, tube, sharp, volume } = settings;
    expect([pageLanguage, tube, sharp, volume, navigation.panel].map(({ value }) => value)).toEqual([
      'fr',
      'green',
      true,
      0.5,
      'library',
    ]);
    expect((await openTab(fixture('link-v1.txt').toString().trim())).screen).toContain('été');
  });
});
