import { expect, it } from 'vitest';
import { writeLink } from '../../src/web/links.ts';
import { discOf, printing } from './samples.ts';
import { describeInBrowser, until } from './support.ts';

describeInBrowser('a link', (browser) => {
  it('runs its listing in a fresh profile, on its model, and adds nothing to the library', async () => {
    const visitor = await browser.visit(
      writeLink({ listing: printing('FROM A LINK'), model: '464' }, browser.site.url),
    );
    expect(await visitor.sees('FROM A LINK')).toContain('BASIC 1.0');
    expect(await (await visitor.opens('Library')).textContent()).toContain('Nothing here yet');
    await visitor.page.goto(browser.site.url);
    await visitor.sees('BASIC 1.1');
  });

  it('fetches a file and types its input', async () => {
    browser.site.extras.set('/discs/game.dsk', discOf({ GAME: 'FETCHED' }));
    const visitor = await browser.visit(`?file=/discs/game.dsk&input=${encodeURIComponent('{WAIT 3}print 6*7\n')}`);
    await visitor.sees(/FETCHED.* 42/s);
  });

  it('that is wrong says why, and leaves a working CPC', async () => {
    const visitor = await browser.visit('?file=missing.dsk');
    await visitor.isTold('missing.dsk: its site answered 404');
    await visitor.page.goto(`${browser.site.url}?program=nothing`);
    await visitor.isTold('no program called “nothing”');
    await visitor.enters('print 6*7\n');
    await visitor.sees(' 42');
  });

  it('cannot touch the visitor’s disc', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.enters(`${printing('PRECIOUS')}save"mine":print 6*7\n`);
    await visitor.sees(' 42');
    await visitor.isStored();
    const input = '10 REM\nsave"mine":|ERA,"*.*":print 7*7\n';
    await visitor.page.goto(writeLink({ input }, browser.site.url));
    await visitor.sees(' 49');
    await visitor.isStored();
    await visitor.opens('Library');
    await visitor.button('Start Link').waitFor();
    await visitor.button('Start My disc').click();
    await visitor.sees('PRECIOUS');
  });

  it('embeds the monitor alone in another page, which keeps its focus', async () => {
    const address = writeLink({ listing: printing('EMBEDDED'), embed: true }, browser.site.url);
    browser.site.extras.set('/blog.html', `<input autofocus><iframe width=640 height=520 src="${address}"></iframe>`);
    const { page } = await browser.visit('/blog.html');
    const frame = await until(() => page.frames().find((each) => each.url() === address));
    await until(
      () => frame.locator('.screen section').textContent(),
      (text) => text.includes('EMBEDDED'),
    );
    expect(await frame.locator('nav').count()).toBe(0);
    expect(await frame.getByRole('link').getAttribute('href')).not.toContain('embed');
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe('INPUT');
    await frame.locator('.picture').click();
    await page.keyboard.type('print 6*7\n');
    await until(
      () => frame.locator('.screen section').textContent(),
      (text) => text.includes(' 42'),
    );
  });
});
