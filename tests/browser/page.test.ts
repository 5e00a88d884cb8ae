import { expect, it } from 'vitest';
import { PROGRAMS } from '../../src/emulator/programs.ts';
import { discOf } from './samples.ts';
import { describeInBrowser, PHONE, until } from './support.ts';

const TABS = ['Étagère', 'Jeu', 'Bibliothèque', 'Lecteurs', 'États', 'Atelier', 'Débogueur', 'Réglages'];

function unlabelledControls() {
  const isNamed = (control) =>
    control.ariaLabel || control.labels?.length || (control.matches('button, a') && control.textContent.trim());
  return [...document.querySelectorAll('button, a, input, select, textarea')]
    .filter((control) => !isNamed(control))
    .map((control) => control.outerHTML);
}

describeInBrowser('the page', (browser) => {
  it('needs under 350 KB for its first view, even in French, whose words come on top of the English', async () => {
    browser.site.log.length = 0;
    const visitor = await browser.visit('', { webgl: true, locale: 'fr-FR', viewport: { width: 1440, height: 900 } });
    await visitor.sees('Ready');
    await visitor.page.waitForLoadState('networkidle');
    const { log } = browser.site;
    const total = log.reduce((sum, { bytes }) => sum + bytes, 0);
    console.info(`The first view takes ${total} bytes, in ${log.length} files.`);
    expect(log.some(({ path }) => path.includes('pixi'))).toBe(true);
    expect(log.filter(({ path }) => /workbench|debugger|pdf/.test(path))).toEqual([]);
    expect(total).toBeLessThan(350_000);
  });

  it('fits a phone in French, with a name on every control', async () => {
    const visitor = await browser.visit('', { ...PHONE, locale: 'fr-FR' });
    await visitor.sees('Ready');
    await visitor.drops({ [`${'Un-nom-interminable-'.repeat(6)}.dsk`]: discOf({ JEU: 'PARTI', AUTRE: 'PARTI' }) });
    await visitor.sees('PARTI');
    await visitor.button('Clavier').tap();
    await visitor.button('COPY').waitFor();
    for (const tab of TABS) {
      await visitor.opens(tab);
      expect([tab, await visitor.page.evaluate(() => [innerWidth, document.documentElement.scrollWidth])]).toEqual([
        tab,
        [390, 390],
      ]);
      expect(await visitor.page.evaluate(unlabelledControls)).toEqual([]);
    }
    expect(await visitor.page.locator('html').getAttribute('lang')).toBe('fr');
  });

  it('can be installed, and works offline with all that it has not yet shown', async () => {
    const visitor = await browser.visit('', { serviceWorkers: 'allow' });
    await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
    const manifest = await visitor.page.evaluate(async () =>
      (await fetch(document.querySelector('[rel=manifest]').href)).json(),
    );
    expect(manifest).toMatchObject({
      display: 'standalone',
      start_url: './',
      icons: expect.arrayContaining([expect.objectContaining({ sizes: '512x512' })]),
    });

    await visitor.page.context().setOffline(true);
    browser.site.log.length = 0;
    const { name, title } = PROGRAMS[0];
    await visitor.page.goto(`${browser.site.url}?program=${name}`);
    await visitor.button(`A: ${title}`).waitFor();
    await (await visitor.opens('Debugger')).getByLabel('Disassembly').waitFor();
    await visitor.button('Reset').click();
    await visitor.sees('Ready');
    expect(browser.site.log.filter(({ path }) => !path.endsWith('sw.js'))).toEqual([]);
  });

  it('stops the Z80 at a breakpoint, steps it, and changes a register', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    const panel = await visitor.opens('Debugger');
    const register = (name) => panel.getByLabel(name, { exact: true });
    const reaches = (pc) =>
      until(
        () => register('PC').inputValue(),
        (value) => value === pc,
      );
    await panel.getByLabel('Address or firmware name').fill('&8000');
    await visitor.button('Breakpoint at this address').click();
    // LD A,"A": CALL TXT OUTPUT: RET
    await visitor.enters(
      '10 for a=0 to 5:read b:poke &8000+a,b:next:print "=";:call &8000:data 62,65,205,90,187,201\nrun\n',
    );
    await reaches('8000');
    expect(await panel.getByLabel('Disassembly').textContent()).toContain('CALL &BB5ATXT OUTPUT');
    await visitor.button('Step').click();
    await reaches('8002');
    await register('AF').fill('5A00');
    await register('AF').press('Enter');
    await visitor.button('Step over').click();
    await reaches('8005');
    await visitor.button('Run').click();
    await visitor.sees(/^=Z\nReady/m);
  });
});
