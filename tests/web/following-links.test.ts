import { describe, expect, it } from 'vitest';
import { writeLink } from '../../src/web/links.ts';
import { copyLink } from '../../src/web/share.ts';
import { printing } from '../browser/samples.ts';
import { GAME, openTab, PAGE, Profile, saving } from './tab.ts';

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
