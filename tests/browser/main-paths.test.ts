// One visit through the page's main paths, in each kind of browser, from a host as strict as the manual allows.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { writeLink } from '../../src/web/links.ts';
import { FEATURES } from '../web/compat-data.ts';
import { discOf, printing, tapeOf } from './samples.ts';
import { pdfOfFaxes } from './scan-pages.ts';
import { describeInBrowser, until } from './support.ts';

const POLICY = /^ {4}(default-src.*?)\r?$/m.exec(
  readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8'),
)[1];

/** Takes out of a browser every function that one of the oldest supported ones lacks. */
function makeOld(features) {
  const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  const others = { Window: window, Iterator: { prototype: iterator }, TypedArray: Object.getPrototypeOf(Uint8Array) };
  for (const { owner, member } of features) {
    const found = others[owner] ?? window[owner];
    if (!member || !found || member === owner) continue;
    for (const holder of [found, found.prototype ?? {}]) {
      if (typeof Object.getOwnPropertyDescriptor(holder, member)?.value === 'function') delete holder[member];
    }
  }
  for (const { owner, member, isLanguage } of features) if (isLanguage && !member) delete window[owner];
  delete ReadableStream.prototype[Symbol.asyncIterator];
  // Safari has this one, and the page must use it.
  navigator.audioSession = { type: 'auto' };
}

const OLD = `() => (${makeOld})(${JSON.stringify(FEATURES.filter(({ isSupported }) => !isSupported))})`;

function mainPaths(browser, options) {
  async function visit(address, policy = POLICY) {
    browser.site.headers['content-security-policy'] = policy;
    const visitor = await browser.visit(address, options);
    await visitor.sees('Ready');
    return visitor;
  }

  it('types, saves, reloads, loads, and carries on', async () => {
    const visitor = await visit();
    await visitor.types('10 print "ke";"pt"\nsave"mine":print 6*7\n');
    await visitor.sees(' 42');
    await visitor.isStored();
    await visitor.page.reload();
    await visitor.button('Carry on').click();
    await visitor.sees(' 42');
    await visitor.types('new\nrun"mine\n');
    await visitor.sees('kept');

    const second = await browser.secondTab(visitor);
    await second.opens('Library');
    await second.button('Start My disc').click();
    await second.sees('kept');
  });

  it('starts dropped files, keeps a state, and edits a listing', async () => {
    const visitor = await visit();
    await visitor.drops({ 'side.cdt': tapeOf('TAPE RAN') });
    await visitor.sees('TAPE RAN');
    await visitor.drops({ 'one.dsk': discOf({ GAME: 'DISC RAN' }), 'two.dsk': discOf({ MORE: 'SECOND' }) });
    await visitor.sees('DISC RAN');
    await visitor.button('Save state').click();
    await visitor.isTold('state is saved');
    await visitor.drops({ 'three.bas': printing('TEXT RAN') });
    await visitor.sees('TEXT RAN');
    const editor = (await visitor.opens('Workbench')).locator('.cm-content');
    await editor.filter({ hasText: 'XT RAN' }).click();
    await visitor.page.keyboard.press('Control+End');
    await visitor.page.keyboard.type('20 PRINT 7*7');
    await visitor.button('Run').click();
    await visitor.sees(' 49');
    await (await visitor.opens('States')).getByRole('button', { name: /^Resume one/ }).click();
    await visitor.sees('DISC RAN');
    await visitor.button('Next disc: two').waitFor();
    await (await visitor.opens('Debugger')).getByLabel('Disassembly').waitFor();
  });

  it('reads a scan from a PDF of CCITT and JBIG2 pictures', async () => {
    const visitor = await visit('', `${POLICY}; script-src 'self' 'wasm-unsafe-eval'`);
    await visitor.drops({ 'fax.pdf': pdfOfFaxes() });
    await visitor.page.getByText('6 lines read').waitFor();
    const lines = await visitor.page.locator('.cm-line').allTextContents();
    expect(lines.join('/')).toContain('10 MODE 1/20 PEN 2/30 END/10 MODE 1/20 PEN 2/30 END');
  });

  it('follows links, and plays from the shelf', async () => {
    browser.site.extras.set('/game.dsk', discOf({ GAME: 'FETCHED' }));
    const visitor = await visit('?file=/game.dsk');
    await visitor.sees('FETCHED');
    await visitor.page.goto(writeLink({ listing: printing('FROM A LINK') }, browser.site.url));
    await visitor.sees('FROM A LINK');
    await visitor.button('Read about Life').click();
    await visitor.page.locator('.prose p').first().waitFor();
    await visitor.button('Play').click();
    await visitor.button('A: Life').waitFor();
    await until(() => visitor.page.url() === browser.site.url);
  });
}

describeInBrowser('Firefox', (browser) => mainPaths(browser, {}), 'Firefox');

describeInBrowser('a Chromium with only what the oldest browsers have', (browser) => {
  mainPaths(browser, { before: OLD });

  it('has its CRT effects, and sound that a silent switch would not stop', async () => {
    browser.site.headers['content-security-policy'] = POLICY;
    const visitor = await browser.visit('', { before: OLD, webgl: true, viewport: { width: 900, height: 520 } });
    await visitor.sees('Ready');
    expect(await visitor.page.evaluate(() => [URL.canParse, Promise.withResolvers])).toEqual([undefined, undefined]);
    await until(() => visitor.hasWebGl());
    await until(
      () => visitor.picture(),
      ({ at }) => at(0.5, 0.8)[2] > 90,
    );
    await visitor.types('sound 1,200,3000,15\n');
    await until(
      () => visitor.loudness(),
      (loudness) => loudness > 0.01,
    );
    expect(await visitor.page.evaluate(() => navigator.audioSession.type)).toBe('playback');
  });

  it('chooses a file through an input that is in the document', async () => {
    const visitor = await browser.visit('', { before: OLD });
    await visitor.sees('Ready');
    const [chooser] = await Promise.all([
      visitor.page.waitForEvent('filechooser'),
      visitor.button('Open a file').click(),
    ]);
    expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
    await chooser.setFiles({ name: 'a.bas', mimeType: 'text/plain', buffer: Buffer.from(printing('CHOSEN')) });
    await visitor.sees('CHOSEN');
  });
});
