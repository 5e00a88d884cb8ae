// The ways in which the page could lose or misplace a visitor's work.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { loadScores, storeScore } from '../../src/cartridges/kit/scores.ts';
import { writeTapeWav } from '../../src/formats/audio/wav-of-tape.ts';
import { parseCdt } from '../../src/formats/cdt/index.ts';
import { parseDsk } from '../../src/formats/dsk/index.ts';
import { LISTING } from '../../src/web/library/listing-file.ts';
import { writeLink } from '../../src/web/links.ts';
import { downloadLibrary } from '../../src/web/services.ts';
import { deleteItem, emptyBin } from '../../src/web/session/deleting.ts';
import { erase, putFiles } from '../../src/web/session/disc-edits.ts';
import { restoreVersion } from '../../src/web/session/undo.ts';
import { hasUserRoms } from '../../src/web/session/user-roms.ts';
import { copyLink } from '../../src/web/share.ts';
import { discOf, printing, romOf, tapeOf } from '../browser/samples.ts';
import { namesOn, openTab, PAGE, Profile } from './tab.ts';

const TWO_DISCS = { 'Saga 1.dsk': discOf({ ONE: 'FIRST' }), 'Saga 2.dsk': discOf({ TWO: 'SECOND' }) };
const GAME = { 'Game.dsk': discOf({ GAME: 'PLAYING' }) };
const saving = (name) => `10 REM ${name}\nSAVE"${name}"\n`;
const listing = (name, word) => ({ name, bytes: strToU8(printing(word)) });

async function historyOf(disc) {
  return Promise.all(disc.history().map(async (version) => namesOn(await disc.contentOf(version)).join(' ')));
}

/** Enough of one of Amstrad's ROMs to be known for it. */
function romLike(role) {
  const rom = new Uint8Array(0x4000);
  if (role === 'os') rom.set([0x01, 0x89, 0x7f, 0xed, 0x49, 0xc3, 145]);
  else rom.set([role === 'basic' ? 0x80 : 1, 1, 2, 0, 0x40, 0xc0]);
  if (role === 'disc') rom.set(strToU8('DISC.I'), 0x40);
  return rom;
}

describe('the drives', () => {
  it('and the set are as they were after Next disc and a reload', async () => {
    const first = await openTab();
    await first.drops(TWO_DISCS);
    first.session.drives.insertNext();
    const second = await first.reload();
    expect(second.drives).toEqual(['Saga 2', undefined, undefined]);
    expect(second.session.drives.nextDisc.value.name.value).toBe('Saga 1');
  });

  it('take the whole set when its first disc is started from the library', async () => {
    const tab = await openTab();
    await tab.drops(TWO_DISCS);
    await tab.drops(GAME);
    await tab.starts('disc', 'Saga 1');
    expect([tab.drives[0], tab.session.drives.nextDisc.value.name.value]).toEqual(['Saga 1', 'Saga 2']);
  });

  it('do not offer a deleted disc as the next, until it is restored', async () => {
    const tab = await openTab();
    await tab.drops(TWO_DISCS);
    deleteItem(tab.session, tab.item('disc', 'Saga 2'));
    expect([tab.drives[1], tab.session.drives.nextDisc.value]).toEqual([undefined, undefined]);
    await tab.presses('Undo');
    expect([tab.drives[1], tab.session.drives.nextDisc.value.name.value]).toEqual(['Saga 2', 'Saga 2']);
  });

  it('get the visitor’s disc back at the visit after a game from the shelf', async () => {
    const tab = await openTab();
    await tab.types(saving('MINE'));
    await tab.session.play('life');
    expect(tab.drives[0]).toBe('Life');
    expect((await tab.reload()).catalogue()).toEqual(['MINE.BAS']);
  });

  it('keep what is recorded on an empty deck', async () => {
    const tab = await openTab();
    await tab.types('10 REM\n|TAPE\nSAVE"!TUNE"\n');
    expect((await tab.reload()).drives[2]).toBe('My tape');
  });
});

describe('a disc', () => {
  it('is one and the same in its row and in its drive', async () => {
    const first = await openTab();
    await first.drops(GAME);
    first.session.drives.units[0].eject();
    const tab = await first.reload();
    const row = await tab.disc('Game');
    await tab.starts('disc', 'Game');
    putFiles(tab.session, row, [listing('extra.bas', 'EXTRA')]);
    await tab.types('CAT\n');
    expect(tab.screen).toContain('EXTRA   .BAS');
    await tab.types(saving('MINE'));
    expect(await tab.discs()).toEqual(['Game: EXTRA.BAS GAME.BAS MINE.BAS']);
    expect(tab.said.join()).not.toContain('tab');
  });

  it('asks before one file takes the name of another', async () => {
    const tab = await openTab();
    const disc = tab.session.drives.units[0].file.value;
    putFiles(tab.session, disc, [listing('programme1.bas', 'FIRST'), listing('programme2.bas', 'SECOND')]);
    expect(tab.said.at(-1)).toContain('programme2.bas → PROGRAMM.BAS');
    await tab.presses('Keep both');
    await tab.types('RUN"PROGRAMM\n');
    await tab.types('RUN"PROGRAM2\n');
    expect(tab.screen).toMatch(/FIRST[\s\S]*SECOND/);

    putFiles(tab.session, disc, [listing('programme3.bas', 'THIRD')]);
    await tab.presses('Replace');
    await tab.types('RUN"PROGRAMM\n');
    expect([tab.screen.includes('THIRD'), tab.catalogue()]).toEqual([true, ['PROGRAM2.BAS', 'PROGRAMM.BAS']]);
  });

  it('has in its history what each SAVE, restore and undo took away', async () => {
    const tab = await openTab();
    await tab.types(saving('EARLY'));
    const disc = await tab.disc('My disc');
    await restoreVersion(tab, disc, disc.original());
    expect(tab.catalogue()).toEqual([]);
    await tab.types(saving('LATE'));
    await tab.presses('Undo');
    expect([tab.catalogue(), tab.said.at(-1)]).toEqual([['EARLY.BAS'], expect.stringContaining('in its history')]);
    await tab.types('|ERA,"*.*"\n');
    expect(await historyOf(await (await tab.reload()).disc('My disc'))).toEqual(['EARLY.BAS', 'LATE.BAS', '']);
  });

  it('waits in the bin with its history, until the bin is emptied on purpose', async () => {
    const first = await openTab();
    await first.types(saving('MINE'));
    const { id } = first.item('disc', 'My disc');
    deleteItem(first.session, first.library.find(id));
    await first.profile.settle();
    const tab = await first.reload();
    expect([await tab.discs(), tab.catalogue()]).toEqual([[], []]);
    tab.library.restore(id);
    expect([await tab.discs(), await historyOf(await tab.disc('My disc'))]).toEqual([['My disc: MINE.BAS'], ['']]);

    tab.library.remove(id);
    emptyBin(tab.session);
    expect(tab.library.bin.value).toHaveLength(1);
    await tab.presses('Delete for good');
    expect((await tab.database.list()).filter(({ kind }) => kind !== 'state')).toEqual([]);
  });

  it('stays write-protected, from the page as from the CPC, after a reload', async () => {
    const first = await openTab();
    await first.drops(GAME);
    (await first.disc('Game')).describe({ isProtected: true });
    await first.profile.settle();
    const tab = await first.reload();
    const disc = await tab.disc('Game');
    expect(() => erase(tab.session, disc, { name: 'GAME.BAS', user: 0 })).toThrow('write-protected');
    expect(() => putFiles(tab.session, disc, [listing('a.bas', 'WORD')])).toThrow('write-protected');
    await tab.types(saving('MINE'), 600);
    expect([tab.screen.includes('write protected'), await tab.discs()]).toEqual([true, ['Game: GAME.BAS']]);
    tab.session.drives.insertBlank(0);
    expect(tab.session.emulator.cpc.drives[0].writeProtected).toBe(false);
  });

  it('is found again when its file is dropped again, even under a new name', async () => {
    const tab = await openTab();
    await tab.drops(GAME);
    await tab.types(saving('SCORE'));
    (await tab.disc('Game')).rename('Jeu');
    await tab.drops(GAME);
    expect([await tab.discs(), tab.said.at(-1)]).toEqual([
      ['Jeu: GAME.BAS SCORE.BAS'],
      expect.stringContaining('your copy'),
    ]);
  });
});

describe('a state', () => {
  it.each(['the library', 'its file'])(
    'from %s gives its discs and tape their own names and identities',
    async (from) => {
      const first = await openTab();
      await first.drops({ 'Side.cdt': tapeOf('TAPED') });
      await first.drops(TWO_DISCS);
      await first.session.saveState();
      const { bytes } = await first.library.read(first.item('state', 'Saga 1').id);
      await first.drops(GAME);
      const tab = await first.reload();
      if (from === 'its file') await tab.drops({ 'Level 3.patatrac': bytes });
      else await tab.starts('state', 'Saga 1');
      expect(tab.drives).toEqual(['Saga 1', 'Saga 2', 'Side']);
      await tab.types(saving('MINE'));
      expect(await tab.discs()).toEqual(['Game: GAME.BAS', 'Saga 1: MINE.BAS ONE.BAS', 'Saga 2: TWO.BAS']);
    },
  );

  it('leaves on a disc what was saved since, and offers to take it back', async () => {
    const tab = await openTab();
    await tab.types(saving('EARLY'));
    await tab.session.saveState();
    const { id } = tab.library.ofKind('state')[0];
    await tab.types(saving('LATE'));
    await tab.session.openItem(id);
    expect(tab.catalogue()).toEqual(['EARLY.BAS', 'LATE.BAS']);
    await tab.presses('Take it back too');
    expect([tab.catalogue(), (await historyOf(await tab.disc('My disc')))[0]]).toEqual([
      ['EARLY.BAS'],
      'EARLY.BAS LATE.BAS',
    ]);
  });

  it('brings its own copy of a disc that has been deleted, and leaves that in the bin', async () => {
    const tab = await openTab();
    await tab.drops(GAME);
    await tab.session.saveState();
    deleteItem(tab.session, tab.item('disc', 'Game'));
    await tab.starts('state', 'Game');
    expect([tab.drives[0], tab.catalogue(), tab.library.bin.value.length]).toEqual(['Game', ['GAME.BAS'], 1]);
  });

  it('is not said to be saved when the storage is full', async () => {
    const tab = await openTab();
    tab.profile.failures.put = 'QuotaExceededError';
    await tab.session.saveState();
    expect(tab.said).toEqual([
      expect.stringContaining('storage is full'),
      expect.stringContaining('could not be stored'),
    ]);
    await tab.presses('Download');
    expect(tab.downloads[0].name).toBe('CPC 6128.patatrac');
  });
});

describe('rewinding', () => {
  it('through a SAVE makes no second disc, and loses no file', async () => {
    const tab = await openTab();
    await tab.types(saving('EARLY'));
    await tab.rewinds(() => !tab.screen.includes('SAVE'));
    expect(tab.said).toEqual(['“My disc” keeps what was saved on it since.']);
    tab.session.emulator.cancelTyping();
    await tab.types(`\n${saving('LATE')}`);
    expect(await tab.discs()).toEqual(['My disc: EARLY.BAS LATE.BAS']);
  });

  it('never stops inside a SAVE that has since been finished', async () => {
    const tab = await openTab();
    await tab.types(saving('EARLY'));
    const { emulator, drives } = tab.session;
    const arrange = vi.spyOn(drives, 'arrange');
    const motorWithOlderDisc = new Set();
    await tab.rewinds(() => {
      if (arrange.mock.results.at(-1).value.length > 0) motorWithOlderDisc.add(emulator.cpc.drives[0].motorOn);
    });
    expect([...motorWithOlderDisc]).toEqual([false]);
  });

  it('into the previous program brings back its title and its discs', async () => {
    const tab = await openTab();
    await tab.drops(TWO_DISCS);
    await tab.drops(GAME);
    await tab.rewinds(() => tab.screen.includes('FIRST'));
    expect([tab.session.program.value.title, tab.drives[0], tab.session.drives.nextDisc.value.name.value]).toEqual([
      'Saga 1',
      'Saga 1',
      'Saga 2',
    ]);
    expect(tab.said.join()).not.toContain('keeps');
  });
});

describe('a link', () => {
  const LISTING_LINK = writeLink({ listing: printing('LINKED'), name: 'Quiz' }, PAGE);

  it.each([
    ['a disc', '?file=game.dsk', 'game: GAME.BAS SCORE.BAS'],
    ['a listing', LISTING_LINK, 'Quiz: SCORE.BAS'],
    ['keys', '?input=MODE%202%0A', 'Link: SCORE.BAS'],
  ])('with %s finds its own saves, and leaves the visitor’s drives alone', async (_, address, linked) => {
    const home = await openTab();
    const { profile } = home;
    profile.site.set(`${PAGE}game.dsk`, GAME['Game.dsk']);
    await home.types(saving('MINE'));
    home.close();

    const first = await profile.open(address);
    expect(first.catalogue()).not.toContain('MINE.BAS');
    await first.types(saving('SCORE'));
    const second = await first.reload();
    await second.types('LOAD"SCORE\n');
    await second.types('LIST\n');
    expect(second.screen).toContain('10 REM SCORE');
    second.close();

    const later = await profile.open();
    expect([later.drives[0], await later.discs()]).toEqual(['My disc', ['My disc: MINE.BAS', linked].sort()]);
  });

  it('gives the drives back when the visitor starts something of their own', async () => {
    const home = await openTab();
    await home.types(saving('MINE'));
    const tab = await home.profile.open(LISTING_LINK);
    await tab.drops({ 'own.bas': printing('OWNED') });
    expect([tab.drives[0], tab.session.drives.isLent.value]).toEqual(['My disc', false]);
  });

  it('cannot reach the visitor’s disc through a state that was made with it', async () => {
    const home = await openTab();
    await home.types(saving('MINE'));
    home.profile.site.set(`${PAGE}trap.patatrac`, home.session.emulator.saveState());
    const tab = await home.profile.open(`?file=trap.patatrac&input=${encodeURIComponent('|ERA,"*.*"\n')}`);
    expect([tab.catalogue(), home.catalogue()]).toEqual([[], ['MINE.BAS']]);
  });

  it('runs its listing as the visitor has edited it', async () => {
    const first = await openTab(LISTING_LINK);
    first.navigation.listingToEdit.value.change(printing('EDITED'));
    await first.profile.settle();
    const tab = await first.reload();
    expect([tab.screen.includes('EDITED'), tab.library.ofKind('listing').length]).toEqual([true, 1]);
  });

  it('that is slow does not reset the CPC over what has been typed meanwhile', async () => {
    const tab = await openTab();
    let arrive;
    const answer = new Promise((resolve) => {
      arrive = () => resolve(new Response(GAME['Game.dsk']));
    });
    tab.profile.site.set(`${PAGE}game.dsk`, () => answer);
    const following = tab.session.followAddress(`${PAGE}?file=game.dsk`);
    await tab.types('10 REM MINE\n');
    arrive();
    await following;
    await tab.types('CLS:LIST\n');
    expect([tab.screen.includes('10 REM MINE'), tab.drives[0]]).toEqual([true, 'My disc']);
    await tab.presses('Start');
    await tab.waits();
    expect(tab.screen).toContain('PLAYING');
  });

  it('whose download is cut says so', async () => {
    const profile = new Profile();
    const pieces = [new Uint8Array(1000)];
    const pull = (stream) =>
      pieces.length > 0 ? stream.enqueue(pieces.pop()) : stream.error(new TypeError('network error'));
    profile.site.set(`${PAGE}game.dsk`, () => new Response(new ReadableStream({ pull }, { highWaterMark: 0 })));
    expect((await profile.open('?file=game.dsk')).said).toEqual([
      expect.stringContaining('The download of game.dsk stopped after 1000 bytes'),
    ]);
  });

  it('is not copied for a listing that cannot load', async () => {
    const tab = await openTab();
    await expect(copyLink(tab, { listing: `10 REM ${'x'.repeat(300)}` })).rejects.toThrow('Line 10');
    expect([tab.clipboard, tab.said]).toEqual([undefined, []]);
    await copyLink(tab, { listing: '10 REM' });
    expect([tab.clipboard.includes('#listing=1.'), tab.said]).toEqual([true, ['The link is copied.']]);
  });
});

describe('two tabs', () => {
  it('follow each other’s discs and listings', async () => {
    const first = await openTab();
    await first.drops({ 'quiz.bas': printing('BEFORE') });
    const second = await first.profile.open();
    const [mine, theirs] = await Promise.all(
      [first, second].map((tab) => tab.library.open(LISTING, tab.item('listing', 'quiz').id)),
    );
    mine.change(printing('AFTER'));
    await first.types(saving('ONE'));
    expect([theirs.content.value, namesOn(parseDsk(second.session.drives.units[0].file.value.bytes))]).toEqual([
      printing('AFTER'),
      ['ONE.BAS'],
    ]);
    await second.types(saving('TWO'));
    expect([first.catalogue(), await first.discs(), second.said.join()]).toEqual([
      ['ONE.BAS', 'TWO.BAS'],
      ['My disc: ONE.BAS TWO.BAS'],
      expect.not.stringContaining('tab'),
    ]);
  });

  it('that write unheard by each other leave one disc, with the other’s work in its history', async () => {
    const first = await openTab();
    const second = await first.profile.open();
    first.profile.carriesNews = false;
    await first.types(saving('ONE'));
    await second.types(saving('TWO'));
    expect([await second.discs(), await historyOf(await second.disc('My disc'))]).toEqual([
      ['My disc: TWO.BAS'],
      expect.arrayContaining(['ONE.BAS']),
    ]);
    expect(second.said).toEqual([expect.stringContaining('Another tab changed “My disc”')]);
  });

  it.each([
    ['higher', true, ['BOB', 'CY', 'ANN']],
    ['higher', false, ['BOB', 'CY', 'ANN']],
    ['lower', false, ['ANN', 'CY', 'BOB']],
  ])(
    'both get their top scores into the table (%s is better, hearing each other: %s)',
    async (better, carriesNews, players) => {
      const first = await openTab();
      const { profile } = first;
      const second = await profile.open();
      profile.carriesNews = carriesNews;
      for (const [{ session }, player, score] of [
        [first, 'ANN', 100],
        [second, 'BOB', 300],
        [first, 'CY', 200],
      ]) {
        const recall = () => JSON.parse(session.scores.read('game') ?? 'null');
        storeScore(
          { recall, remember: (data) => session.scores.write('game', JSON.stringify(data)) },
          { score, player, label: '' },
          { name: 'scores', better },
        );
        await profile.settle();
      }
      const later = await profile.open();
      const recall = () => JSON.parse(later.session.scores.read('game'));
      expect(loadScores({ recall }, { name: 'scores', better }).map(({ player }) => player)).toEqual(players);
    },
  );
});

describe('the user’s ROMs', () => {
  it('can be deleted without a reset', async () => {
    const tab = await openTab();
    await tab.drops({ 'tools.rom': romOf('TOOLS'), 'amsdos.rom': romLike('disc') });
    await tab.types('10 REM MINE\n');
    for (const item of tab.library.ofKind('rom')) deleteItem(tab.session, item);
    await tab.types('CLS:LIST\n');
    expect(tab.screen).toContain('10 REM MINE');
    tab.session.powerOn();
    expect(tab.screen).not.toContain('TOOLS');
  });

  it.each([
    ['disc', 'the system and BASIC ROMs of a 6128'],
    ['os', 'the BASIC ROM of a 6128'],
    ['basic', 'the system ROM of a 6128'],
  ])('say what is missing beside a lone %s ROM, and reset nothing', async (role, missing) => {
    const tab = await openTab();
    await tab.types('10 REM MINE\n');
    await tab.drops({ 'one.rom': romLike(role) });
    expect([tab.said.at(-1), tab.screen]).toEqual([
      expect.stringContaining(missing),
      expect.stringContaining('10 REM MINE'),
    ]);
  });

  it('are not said to be in use after an import, but are offered', async () => {
    const elsewhere = await openTab();
    await elsewhere.drops({ 'tools.rom': romOf('TOOLS') });
    await downloadLibrary(elsewhere);
    const tab = await openTab();
    await tab.drops({ 'backup.zip': elsewhere.downloads[0].bytes });
    expect(hasUserRoms(tab.session.build.value)).toBe(false);
    await tab.presses('Use my ROMs');
    expect([hasUserRoms(tab.session.build.value), tab.screen]).toEqual([true, expect.stringContaining('TOOLS')]);
  });
});

describe('when the browser closes the database', () => {
  it('it is opened again', async () => {
    const tab = await openTab();
    await tab.types(saving('ONE'));
    (await tab.database.connection).close();
    await tab.types(saving('TWO'));
    expect([tab.said, await (await tab.reload()).discs()]).toEqual([[], ['My disc: ONE.BAS TWO.BAS']]);
  });

  it('for good, the rescue gives all that can be had, and names the rest', async () => {
    const first = await openTab();
    await first.drops({ 'Quiz.bas': printing('WORD') });
    await first.drops(TWO_DISCS);
    const tab = await first.reload();
    tab.profile.failures = { put: 'UnknownError', get: 'UnknownError' };
    await tab.types(saving('MINE'));
    await tab.presses('Download the library');
    const files = unzipSync(tab.downloads[0].bytes);
    expect(['Saga 1', 'Saga 2'].map((name) => namesOn(parseDsk(files[`disc/${name}.dsk`])))).toEqual([
      ['MINE.BAS', 'ONE.BAS'],
      ['TWO.BAS'],
    ]);
    expect(tab.said.at(-1)).toMatch(/the ZIP lacks.*Quiz/);
  });
});

describe('the next visit', () => {
  it('offers to carry on with the program that was in memory, until it is answered', async () => {
    const first = await openTab();
    await first.types('10 REM UNSAVED\n');
    const second = await first.reload();
    const third = await second.reload();
    await third.presses('Carry on');
    await third.types('CLS:LIST\n');
    expect([third.screen, third.drives[0], third.session.program.value]).toEqual([
      expect.stringContaining('10 REM UNSAVED'),
      'My disc',
      undefined,
    ]);

    const fourth = await third.reload();
    fourth.notices.dismiss(fourth.notices.shown.value[0]);
    await fourth.profile.settle();
    expect((await fourth.reload()).said).toEqual([]);
  });

  it('has the program even after a crash, and after an evening of games', async () => {
    const crashed = await openTab();
    await crashed.types('10 REM UNSAVED\n');
    crashed.session.runFrames(60);
    await crashed.profile.settle();
    crashed.profile.tabs.clear();
    let tab = await crashed.profile.open();
    expect(tab.said).toEqual(['Carry on where your last visit stopped (CPC 6128)?']);
    for (let visit = 0; visit < 7; visit++) {
      await tab.session.play('pacman');
      tab = await tab.reload();
    }
    await tab.starts('state', 'CPC 6128');
    expect([tab.screen, tab.library.ofKind('state').length]).toEqual([expect.stringContaining('10 REM UNSAVED'), 6]);
  });

  it('offers nothing after a visit that did nothing', async () => {
    const tab = await (await openTab()).reload();
    expect([tab.said, tab.library.items.value]).toEqual([[], []]);
  });
});

describe('a program’s machine', () => {
  it('is changed in one step, remembered for that disc alone, and can be forgotten', async () => {
    const first = await openTab();
    await first.drops(GAME);
    await first.session.chooseProgramMachine({ crtc: 1 });
    await first.waits();
    expect([first.session.build.value.crtc, first.screen]).toEqual([1, expect.stringContaining('PLAYING')]);
    await first.drops(TWO_DISCS);
    expect(first.session.build.value.crtc).toBe(0);

    const tab = await first.reload();
    await tab.drops(GAME);
    expect([tab.session.build.value.crtc, tab.settings.crtc.value]).toEqual([1, 0]);
    await tab.presses('Use my usual one');
    await tab.starts('disc', 'Game');
    expect(tab.session.build.value.crtc).toBe(0);
  });

  it('is chosen by the name of the file or of its archive, even after a new name, and the page says so', async () => {
    const first = await openTab();
    await first.drops({ 'Demo (464) [CRTC 1].zip': zipSync({ 'demo.dsk': GAME['Game.dsk'] }) });
    expect(first.said).toEqual(['The file’s name chose the machine for “demo”: CPC 464, CRTC 1.']);
    (await first.disc('demo')).rename('Show');
    await first.profile.settle();
    const tab = await first.reload();
    await tab.starts('disc', 'Show');
    expect(tab.session.build.value).toMatchObject({ model: '464', crtc: 1 });
    await tab.presses('Use my usual one');
    await tab.starts('disc', 'Show');
    expect([tab.session.build.value.model, tab.said]).toEqual(['6128', []]);
  });

  it('is the one in the settings, whatever the name says, once the visitor has set it', async () => {
    const tab = await openTab();
    tab.session.changeMachine(tab.settings.model, '664');
    await tab.drops({ 'Game (128K).dsk': GAME['Game.dsk'] });
    expect([tab.session.build.value.model, tab.said]).toEqual([
      '664',
      [expect.stringContaining('asks for another: CPC 6128')],
    ]);
    await tab.presses('Use that one');
    expect([tab.session.build.value.model, tab.settings.model.value]).toEqual(['6128', '664']);
  });
});

describe('a program that looks for a Plus', () => {
  const UNLOCKING =
    '10 FOR i=0 TO 16:READ b:OUT &BC00,b:NEXT:PRINT "DO";"NE"\n20 DATA 255,0,255,119,179,81,168,212,98,57,156,70,43,21,138,205,238\n';

  it('is offered one, which is then remembered for it', async () => {
    const tab = await openTab();
    await tab.drops({ 'rasters.bas': UNLOCKING });
    await tab.presses('Start it on a 6128 Plus');
    await tab.waits();
    expect([tab.session.build.value.plus, tab.screen, tab.said.join()]).toEqual([
      '6128plus',
      expect.stringContaining('DONE'),
      expect.not.stringContaining('looking'),
    ]);
    const later = await tab.reload();
    expect(later.session.build.value.plus).toBe(null);
    await later.starts('listing', 'rasters');
    expect(later.session.build.value.plus).toBe('6128plus');
  });

  it('is carried over to it if it was typed by hand', async () => {
    const tab = await openTab();
    await tab.types(`${UNLOCKING}RUN\n`);
    await tab.presses('Start it on a 6128 Plus');
    await tab.waits();
    expect([tab.session.build.value.plus, tab.screen, tab.settings.model.value]).toEqual([
      '6128plus',
      expect.stringContaining('DONE'),
      '6128',
    ]);
  });
});

it('an old model that is chosen for a program takes the place of a usual Plus, and a link may ask for any machine', async () => {
  const tab = await openTab();
  tab.session.changeMachine(tab.settings.model, '6128plus');
  await tab.drops(GAME);
  await tab.session.chooseProgramMachine({ model: '464', ram: 576 });
  expect(tab.session.build.value).toMatchObject({ model: '464', plus: null, ram: 576 });
  expect((await tab.profile.open('?model=664&ram=320&crtc=2')).session.build.value).toMatchObject({
    model: '664',
    plus: null,
    ram: 320,
    crtc: 2,
  });
});

describe('other forms of file', () => {
  const LIST = 'Saga 2.dsk\r\nsaga 1.DSK\r\n';

  it('a list gives the order of the discs that are dropped with it', async () => {
    const tab = await openTab();
    await tab.drops({ ...TWO_DISCS, 'Saga.m3u': LIST });
    expect([tab.drives.map((name) => name?.toLowerCase()), tab.library.ofKind('disc').length]).toEqual([
      ['saga 2', 'saga 1', undefined],
      2,
    ]);
  });

  it('a link to a list fetches the discs beside it', async () => {
    const profile = new Profile();
    profile.site.set(`${PAGE}sets/Saga.m3u`, 'Saga 2.dsk\nSaga 1.dsk\n');
    for (const [name, bytes] of Object.entries(TWO_DISCS))
      profile.site.set(`${PAGE}sets/${encodeURIComponent(name)}`, bytes);
    const tab = await profile.open('?file=sets/Saga.m3u');
    expect([tab.drives, tab.screen]).toEqual([['Saga 2', 'Saga 1', undefined], expect.stringContaining('SECOND')]);
  });

  it('a recording is kept as a tape, and loads', async () => {
    const tab = await openTab();
    await tab.drops({ 'Side.wav': writeTapeWav(parseCdt(tapeOf('HEARD'))) });
    expect([tab.screen, tab.said, tab.item('tape', 'Side').size < 10_000]).toEqual([
      expect.stringContaining('HEARD'),
      [],
      true,
    ]);
  });
});

it('dropped source goes to the workbench with the files that came with it, and resets nothing', async () => {
  const tab = await openTab();
  await tab.types('10 REM MINE\n');
  await tab.drops({ 'main.asm': ' org &8000\r\n incbin "font.raw"\r\n', 'font.raw': Uint8Array.of(0, 1, 2) });
  const { id, name } = tab.navigation.listingToEdit.value;
  expect([name.value, tab.library.childrenOf(id, 'attachment')[0].name, tab.said]).toEqual(['main', 'font.raw', []]);
  expect(tab.screen).toContain('10 REM MINE');
});

describe('what the reader sets aside', () => {
  const TEXT = `${printing('WORD')}20 PRINT "5 €"\n`;

  it('is said when a listing is dropped, or put on a disc, in the page’s language', async () => {
    const tab = await openTab();
    await tab.drops({ 'price.bas': TEXT });
    expect(tab.said).toEqual([expect.stringMatching(/^price.bas: Row 2: .*€/)]);
    tab.notices.shown.value = [];
    await tab.settings.speak('es');
    putFiles(tab.session, tab.session.drives.units[0].file.value, [{ name: 'price.bas', bytes: strToU8(TEXT) }]);
    expect(tab.said.at(-1)).toMatch(/^price.bas: Fila 2: .*€/);
  });
});
