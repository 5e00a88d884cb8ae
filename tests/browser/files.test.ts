import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { saveSnapshot } from '../../src/emulator/snapshot-file.ts';
import { listFiles } from '../../src/formats/amsdos/index.ts';
import { parseDsk } from '../../src/formats/dsk/index.ts';
import { basicFile, discOf, machineShowing, printing, romOf, tapeOf } from './samples.ts';
import { describeInBrowser } from './support.ts';

describeInBrowser('files dropped on the page', (browser) => {
  it('each start, and are in the library at the next visit', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    const files = [
      ['Dr.One.dsk', discOf({ GAME: 'DISC RAN' }), 'DISC RAN'],
      ['two.cdt', tapeOf('TAPE RAN'), 'TAPE RAN'],
      ['three.sna', saveSnapshot(machineShowing('SNAPPED', { model: '464' })), 'SNAPPED'],
      ['four.txt', printing('TEXT RAN'), 'TEXT RAN'],
      ['five.bas', basicFile('FIVE.BAS', printing('TOKENS RAN')).bytes, 'TOKENS RAN'],
      [
        'six.zip',
        zipSync({ 'readme.txt': Buffer.from('1 Notes'), 'in/six.dsk': discOf({ GO: 'ZIP RAN' }) }),
        'ZIP RAN',
      ],
      ['seven.patatrac', machineShowing('RESUMED').saveState(), 'RESUMED'],
      ['eight.rom', romOf('ROM RAN').slice(0, 0x2000), 'ROM RAN'],
    ];
    for (const [name, content, word] of files) {
      await visitor.drops({ [name]: content });
      await visitor.sees(word);
    }

    await visitor.page.reload();
    await visitor.sees('ROM RAN');
    const library = await visitor.opens('Library');
    for (const name of ['Dr.One', 'two', 'three', 'four', 'five', 'six', 'eight'])
      expect(await library.textContent()).toContain(name);
    await visitor.button('Start five').click();
    await visitor.sees('TOKENS RAN');
  });

  it('that cannot be read get a sentence, and the machine carries on', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.enters('a=41\n');
    await visitor.drops({ 'noise.dsk': Uint8Array.of(1, 0, 2, 0), 'cut.dsk': discOf({ A: 'AAA' }).slice(0, 100) });
    await visitor.isTold('noise.dsk is not a disc');
    await visitor.isTold(/cut\.dsk.*header/);
    await visitor.enters('print a+1\n');
    await visitor.sees(' 42');
  });

  it('offer the other ways to start, and a ZIP’s other discs with no reset', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    const zip = zipSync({
      'Quest 2.dsk': discOf({ LATER: 'SECOND' }),
      'Quest 1.dsk': discOf({ DISC: 'FIRST', CHEAT: 'CHEATED' }),
    });
    await visitor.drops({ 'quest.zip': zip });
    await visitor.sees('FIRST');
    await (await visitor.opens('Drives')).getByRole('button', { name: /RUN"CHEAT/ }).click();
    await visitor.sees('CHEATED');
    await visitor.enters('a=7\n');
    await visitor.button('Next disc: Quest 2').click();
    await visitor.enters('cat:print a*2\n');
    await visitor.sees(/LATER +\.BAS.* 14/s);
  });

  it('with accents choose the French characters, and say so', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.drops({ 'ete.bas': printing('déjà l’été') });
    await visitor.isTold('French characters');
    await visitor.sees("déjà l'été");
  });

  it('that need Amstrad’s ROMs say so, in the page’s language, and offer a way on', async () => {
    const visitor = await browser.visit('', { locale: 'fr-FR' });
    await visitor.sees('Ready');
    // DI: LD BC,&7F89: OUT (C),C: JP &3000
    const jump = '10 FOR a=0 TO 8:READ b:POKE &8000+a,b:NEXT:CALL &8000:DATA 243,1,137,127,237,73,195,0,48';
    await visitor.drops({ 'jump.bas': jump });
    await visitor.isTold(/a sauté à &3000.*ROM d’Amstrad/);
    await visitor.button('Redémarrer').click();
    await visitor.enters('print 6*7\n');
    await visitor.sees(' 42');
  });

  it('go on to a disc and come off it', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.opens('Drives');
    const [chooser] = await Promise.all([
      visitor.page.waitForEvent('filechooser'),
      visitor.button('Put files on the disc').click(),
    ]);
    await chooser.setFiles({ name: 'hello.bas', mimeType: 'text/plain', buffer: Buffer.from(printing('PUT THERE')) });
    await visitor.isTold('Put on the disc');
    await visitor.enters('run"hello\n');
    await visitor.sees('PUT THERE');
    expect((await visitor.downloads(visitor.button('Download HELLO.BAS'))).name).toBe('HELLO.BAS');
    const { name, bytes } = await visitor.downloads(visitor.button('Download: Drive A'));
    expect([name, listFiles(parseDsk(bytes))[0].name]).toEqual(['My disc.dsk', 'HELLO.BAS']);
  });

  it('stay text, whatever HTML is in their names or in them', async () => {
    const html = '<img src=x onerror=window.owned=1>';
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.drops({ [`${html}.dsk`]: discOf({ A: 'DISC RAN' }) });
    await visitor.sees('DISC RAN');
    await visitor.drops({
      [`${html}.bas`]: `10 PRINT "${html}":PRINT #8,"${html}"`,
      [`${html}.dat`]: Uint8Array.of(0, 1),
    });
    await visitor.isTold(`${html}.dat is not`);
    await visitor.sees(html);
    await visitor.button('Save state').click();
    for (const tab of ['Library', 'Drives', 'States', 'Workbench']) {
      await (await visitor.opens(tab)).filter({ hasText: html }).waitFor();
      expect(await visitor.page.locator('img[src=x]').count()).toBe(0);
    }
    expect(await (await visitor.opens('Drives')).getByLabel('Printout').inputValue()).toBe(`${html}\n`);
    expect(await visitor.page.evaluate(() => window.owned)).toBeUndefined();
  });
});
