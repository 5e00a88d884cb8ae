import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { listFiles } from '../../src/formats/amsdos/index.ts';
import { parseDsk } from '../../src/formats/dsk/index.ts';
import { discOf, printing } from './samples.ts';
import { describeInBrowser, until } from './support.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/web/${name}`, import.meta.url));

const namesIn = (bytes) =>
  listFiles(parseDsk(bytes))
    .map(({ name }) => name)
    .sort();

/** The last command shows that the one before it is over. */
async function startsSaving(visitor, name) {
  await visitor.enters(`${printing(`KEPT ${name}`)}save"${name}":print "sa";"ved ${name}"\n`);
  await visitor.sees(`saved ${name}`);
}

async function saves(visitor, name) {
  await startsSaving(visitor, name);
  await visitor.isStored();
}

describeInBrowser('the visitor’s work', (browser) => {
  it('survives SAVE, a reload and LOAD, and the disc’s original can come back', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.drops({ 'work.dsk': discOf({ OLD: 'STARTED' }) });
    await visitor.sees('STARTED');
    await saves(visitor, 'mine');
    await visitor.opens('Drives');
    await visitor.page.getByText('History (1)').waitFor();

    await visitor.page.reload();
    await visitor.sees('Ready');
    await visitor.enters('load"mine\nrun\n');
    await visitor.sees('KEPT mine');
    await visitor.page.getByText('History (1)').click();
    await visitor.button(/^Restore \(As it came/).click();
    await visitor.isTold('is in its history');
    await visitor.enters('cat\n');
    expect(await visitor.sees('K free')).not.toContain('MINE');
  });

  it('goes out as a ZIP and into another profile', async () => {
    const first = await browser.visit();
    await first.sees('Ready');
    await saves(first, 'mine');
    await first.opens('Library');
    const { name, bytes } = await first.downloads(first.button('Export a ZIP'));

    const second = await browser.visit();
    await second.sees('Ready');
    await second.drops({ [name]: bytes });
    await second.button('Start My disc').click();
    await second.sees('KEPT mine');
  });

  it('is one disc in two tabs, which follow each other', async () => {
    const first = await browser.visit();
    await first.sees('Ready');
    await saves(first, 'start');
    const second = await browser.secondTab(first);
    await second.sees('Ready');
    await first.opens('Drives');
    await saves(second, 'theirs');
    await first.page.bringToFront();
    await first.button('Erase THEIRS.BAS').waitFor();
    await saves(first, 'ours');
    await second.page.bringToFront();
    await second.opens('Drives');
    await second.button('Erase OURS.BAS').waitFor();
    const { name, bytes } = await second.downloads(second.button('Download: Drive A'));
    expect([name, namesIn(bytes)]).toEqual(['My disc.dsk', ['OURS.BAS', 'START.BAS', 'THEIRS.BAS']]);
  });

  it('waits in the bin once it is deleted', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await saves(visitor, 'mine');
    await visitor.opens('Library');
    await visitor.button(/^My disc/).click();
    await visitor.button('Delete My disc').click();
    await visitor.isStored();
    await visitor.page.reload();
    await visitor.button('Restore My disc').click();
    await visitor.button('Start My disc').click();
    await visitor.sees('KEPT mine');
  });

  it('that was only in memory is offered after the tab has been closed', async () => {
    const first = await browser.visit();
    await first.sees('Ready');
    await first.enters('a=41:print "ma";"rk"\n10 rem unsaved\n');
    await first.sees(/mark[\s\S]*unsaved/);
    await first.enters('b=42:print "la";"st"\n');
    await first.sees('last');
    const second = await browser.secondTab(first, 'manual/playing.html');
    await first.page.close({ runBeforeUnload: true });
    await until(() => first.page.isClosed());
    await second.page.getByRole('link', { name: '← Patatrac', exact: true }).click();
    await second.button('Carry on').click();
    await second.sees('last');
    await second.enters('cls:print b+1:list\n');
    await second.sees(/ 43\s+10 REM unsaved/);
  });

  it('is said to be at risk unless the browser promises to keep it', async () => {
    for (const answer of [false, true]) {
      const visitor = await browser.visit('', {
        before: `() => { navigator.storage.persist = async () => (window.asked = ${answer}); }`,
      });
      await visitor.sees('Ready');
      await saves(visitor, 'mine');
      await visitor.page.waitForFunction(() => 'asked' in window);
      expect((await (await visitor.opens('Library')).textContent()).includes('has not promised')).toBe(!answer);
    }
  });

  it('can be downloaded when the browser refuses storage', async () => {
    const before = () => {
      for (const store of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, store, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
      }
    };
    const visitor = await browser.visit('', { before });
    await visitor.sees('Ready');
    await startsSaving(visitor, 'mine');
    await visitor.isTold('refuses to store');
    const files = unzipSync((await visitor.downloads(visitor.button('Download the library'))).bytes);
    expect(Buffer.from(files['disc/My disc.dsk']).includes('PT mine')).toBe(true);
  });

  it('goes on, and says so, when the storage is full', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    const session = await visitor.page.context().newCDPSession(visitor.page);
    await session.send('Storage.overrideQuotaForOrigin', { origin: browser.site.origin, quotaSize: 1000 });
    await visitor.drops({ 'big.dsk': discOf({ GAME: 'STARTED' }) });
    await visitor.isTold('storage is full');
    await visitor.sees('STARTED');
    expect(await (await visitor.opens('Library')).textContent()).toContain('not stored');
  });

  it('rewinds, even past a reset', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.button('Fast').click();
    await visitor.enters('a=41:print "ma";"rk":t=time:while time<t+6000:wend:print "wai";"ted"\n');
    await visitor.sees('waited');
    await visitor.button('Fast').click();
    await visitor.button('Reset').click();
    await visitor.seesNo('mark');
    await visitor.button('Pause').click();
    // A step at a time, so that a slow machine cannot overshoot.
    await until(async () => {
      await visitor.page.keyboard.down('PageUp');
      // The first step is taken by a timer of no length, which comes before this one.
      await visitor.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
      await visitor.page.keyboard.up('PageUp');
      return (await visitor.screenText()).includes('mark');
    });
    await visitor.button('Pause').click();
    await visitor.button('Fast').click();
    await visitor.sees(/waited\nReady/);
    await visitor.enters('print a+1\n');
    await visitor.sees(' 42');
  });

  it('comes back from a state with its disc, which keeps what was saved since', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await saves(visitor, 'early');
    await visitor.button('Save state').click();
    await visitor.isTold('state is saved');
    await saves(visitor, 'late');

    await visitor.page.reload();
    const card = (await visitor.opens('States')).getByRole('button', { name: /^Resume/ });
    await until(() => card.locator('img').evaluate((image) => image.naturalWidth));
    await card.click();
    await visitor.sees('saved early');
    await visitor.enters('cat\n');
    expect(await visitor.sees('K free')).toMatch(/EARLY.*LATE/s);
    await saves(visitor, 'other');
    await visitor.opens('Library');
    const files = unzipSync((await visitor.downloads(visitor.button('Export a ZIP'))).bytes);
    expect(Object.keys(files).filter((path) => path.startsWith('disc/'))).toEqual(['disc/My disc.dsk']);
    expect(namesIn(files['disc/My disc.dsk'])).toEqual(['EARLY.BAS', 'LATE.BAS', 'OTHER.BAS']);
  });

  it('as the first release stored it, settings included, still opens', async () => {
    const before = `() => localStorage.setItem('patatrac.settings', ${JSON.stringify(fixture('settings-v1.json').toString())})`;
    const visitor = await browser.visit('', { before });
    await visitor.sees('BASIC 1.0');
    expect(await visitor.page.locator('.badge').textContent()).toBe('CPC 464GT 65');
    await visitor.drops({ 'library.zip': fixture('library-v1.zip') });
    await visitor.button('Lancer My disc').click();
    await visitor.sees(/^HELLO$/m);
  });
});
