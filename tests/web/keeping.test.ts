// The ways in which the page could lose or misplace a visitor's work.
import { strToU8, unzipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { loadScores, storeScore } from '../../src/cartridges/kit/scores.ts';
import { parseDsk } from '../../src/formats/dsk/index.ts';
import { LISTING } from '../../src/web/library/listing-file.ts';
import { deleteItem, emptyBin } from '../../src/web/session/deleting.ts';
import { erase, putFiles } from '../../src/web/session/disc-edits.ts';
import { restoreVersion } from '../../src/web/session/undo.ts';
import { printing, tapeOf } from '../browser/samples.ts';
import { GAME, namesOn, openTab, saving, TWO_DISCS } from './tab.ts';

const listing = (name, word) => ({ name, bytes: strToU8(printing(word)) });

async function historyOf(disc) {
  return Promise.all(disc.history().map(async (version) => namesOn(await disc.contentOf(version)).join(' ')));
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
