import { expect, it } from 'vitest';
import { identify } from '../../src/emulator/media.ts';
import { checksumOf, formatChecksum } from '../../src/listing/checksum.ts';
import { programOf, readListing } from '../../src/listing/read.ts';
import { textOfProgram } from '../../src/listing/tokenised.ts';
import { SAMPLE } from '../listing/sample.ts';
import { describeInBrowser, PHONE, until } from './support.ts';
import { atBench } from './workbench-visitor.ts';

const SOUND = `10 REM Squares
20 MODE 1:DIM square(5):total=0
30 FOR i=1 TO 5:square(i)=i*i:total=total+square(i):NEXT
40 GOSUB 100
50 PRINT "Total";total
60 END
100 name$="done":RETURN
`;

const DAMAGED = `SQUARES, by A. Reader

10 REM Squares
20 MODE l:DIM square(5):total=O
30 FORi=1TO5:square(i)=i*i:total=total+s
quare(i):NEXT
4O GOSUB 1O0
50 PRINT “Total”;t0tal
60 END
100 name$="done":RETURN
`;

describeInBrowser('the workbench', (browser) => {
  it('repairs a pasted listing, runs it to a breakpoint, and still has it after a reload', async () => {
    const { visitor, page, holds, shows, press } = await atBench(browser, DAMAGED);
    await press('Accept');
    await shows('.cm-line', 'MODE 1:DIM square(5):total=O');
    await press('Accept all');
    await holds(SOUND);

    await page.locator('.breakpoints .cm-gutterElement').nth(3).click();
    await press('Run');
    await shows('.stepping', 'Stopped in line 40');
    await shows('.stopped-here', 'GOSUB');
    await shows('.values div', 'total55');
    await page.locator('summary', { hasText: 'square(5)' }).click();
    await shows('.values div', '(4)16');
    await press('Step');
    await shows('.stepping', 'Stopped in line 100');
    await press('Continue');
    await visitor.sees('Total 55');

    await visitor.isStored();
    await page.reload();
    await holds(SOUND);
    await press('History');
    await page
      .locator('.entry', { hasText: 'Before the repairs' })
      .getByRole('button', { name: 'Restore this version' })
      .click();
    await shows('.cm-line', 'FORi=1TO5');
  });

  it('numbers, completes, explains and fixes as one types', async () => {
    const { page, holds, shows, press } = await atBench(browser);
    await page.keyboard.type('10 LOCTE 1,1\nGOSUB 25\n25 retu');
    await shows('.cm-tooltip-autocomplete', 'RETURN');
    await page.keyboard.press('Tab');
    await shows('.cm-lintRange-error', 'LOCTE');
    await press('LOCATE');
    await holds('10 LOCATE 1,1\n20 GOSUB 25\n25 RETURN');

    await page.locator('.basic-keyword', { hasText: 'LOCATE' }).hover();
    await shows('.help .syntax', 'LOCATE');
    await page.locator('.basic-jump').click({ modifiers: ['Control'] });
    await shows('.cm-activeLine', '25 RETURN');
    await press('Lines');
    await shows('.pane', 'Line 25 is reached from20');
    await press('Renumber');
    await holds('10 LOCATE 1,1\n20 GOSUB 30\n30 RETURN');
  });

  it('goes to a run-time error, and trades lines with the CPC without losing either side', async () => {
    const { visitor, page, editor, holds, shows, press } = await atBench(
      browser,
      '10 a=-1\n20 CLS:PRINT SQR(a)\n30 END\n',
    );
    await page.keyboard.press('F5');
    await shows('.failure-caption', 'Improper argument in 20');
    expect((await page.locator('.failed-here').allTextContents()).join('')).toBe('PRINT SQR(a)');

    await visitor.types('15 a=4\n');
    await holds('10 a=-1\n15 a=4\n20 CLS:PRINT SQR(a)\n30 END\n');

    await editor.click();
    await page.keyboard.press('Control+Home');
    await page.keyboard.press('End');
    await page.keyboard.type('0');
    await visitor.types('10 a=7\n30\n');
    await shows('.conflict', 'disagree on line 10');
    await holds('10 a=-10\n15 a=4\n20 CLS:PRINT SQR(a)\n');
    await press('Take the CPC’s');
    await holds('10 a=7\n15 a=4\n20 CLS:PRINT SQR(a)\n');

    await visitor.enters('save "first"\nnew\n');
    await visitor.sees(/new\s+Ready/);
    await press('New listing');
    await visitor.enters('load "first"\n');
    await press('Open it as a listing');
    await holds('10 a=7\n15 a=4\n20 CLS:PRINT SQR(a)\n');
  });

  it('stops at one statement of a line, steps over a GOSUB, and keeps another program that the CPC holds', async () => {
    const { visitor, page, holds, shows, press } = await atBench(browser, '20 a=2:RETURN\n10 a=1:GOSUB 20');
    await page.keyboard.press('F9');
    await page.keyboard.type(':PRINT a:END');
    await page.keyboard.press('F5');
    await shows('.stopped-here', 'GOSUB');
    await shows('.values div', 'a1');
    await page.keyboard.press('F10');
    await shows('.stopped-here', 'PRINT');
    await page.keyboard.press('F8');
    await visitor.sees(/ 2\s+Ready/);

    await visitor.types('new\n');
    await visitor.sees(/new\s+Ready/);
    await visitor.types('5 cls\n');
    await shows('.offer', 'another program');
    await press('Run');
    await visitor.isTold('kept in the library');
    await holds('20 a=2:RETURN\n10 a=1:GOSUB 20:PRINT a:END');
  });

  it('gives its keys to the right side: the function keys to the bench, and answers to the CPC', async () => {
    const text = '10 PRINT "Hold a key":WHILE INKEY$="":WEND\n20 CLEAR INPUT\n30 INPUT n$\n40 PRINT "Hello ";n$';
    const { visitor, page, holds, shows, press } = await atBench(browser, text);
    await page.locator('.breakpoints .cm-gutterElement').nth(1).click();
    await press('Lines');
    await page.locator('.pane').click({ position: { x: 2, y: 2 } });
    await page.keyboard.press('F5');
    await visitor.sees('Hold a key');
    await page.keyboard.down('x');
    await shows('.stepping', 'Stopped in line 20');
    await page.keyboard.down('x');
    await page.keyboard.up('x');
    await page.keyboard.press('F7');
    await shows('.stepping', 'Stopped in line 30');
    await page.keyboard.press('F7');
    await visitor.sees('?');
    await page.keyboard.type('Ada\n');
    await shows('.stepping', 'Stopped in line 40');
    await page.keyboard.press('F8');
    await visitor.sees(/Hello x?Ada/);
    await holds(text);

    await visitor.isStored();
    await page.reload();
    await page.locator('.breakpoint').waitFor();
  });

  it('names its tabs, even on a phone', async () => {
    const { page } = await atBench(browser, '', { ...PHONE, locale: 'es-ES' }, 'Taller');
    expect(await page.locator('.drawer-tabs').innerText()).toMatch(/Problemas\s+Arreglos.*Exportar/s);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  it('shows a program that was typed on the CPC before it was opened', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.enters('10 ?"first"\nrun\n');
    await visitor.sees(/first\s+Ready/);
    const panel = await visitor.opens('Workbench');
    await panel.locator('.cm-line', { hasText: '10 PRINT"first"' }).waitFor();
  });

  it("checks printed sums, and points at a loader's bad row", async () => {
    const printed = SOUND.replace(
      /^\d+ (.*)$/gm,
      (line, statements) => `${line}  ${formatChecksum(checksumOf(statements))}`,
    );
    const { visitor, page, holds, shows, press } = await atBench(browser, printed.replace('Total', 'Tota1'));
    await shows('.repairs-pane', 'Accept');
    await press('Problems');
    await until(
      () => page.locator('.sums .agrees').count(),
      (count) => count === 6,
    );
    await shows('.sums .disagrees', /\d{5}/);
    await press('Total');
    await holds(printed);

    await press('New listing');
    await visitor.pastes(SAMPLE.replace('C3,16', 'C3,17'));
    await shows('.pane', 'the loader will reject it');
    await press('Run');
    await visitor.sees('Error in line 240');
    await shows('.failure-caption', 'The loader stopped');
    await shows('.failed-here', 'BC,00,0F');
  });

  it('keeps control codes and graphics through the clipboard and every export', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { visitor, page, shows, press } = await atBench(browser, '10 PRINT "\x18été', { permissions });
    await press('Characters');
    await press('CHR$(228)');
    await page.keyboard.type('"');
    await until(
      () => page.locator('.cm-line .glyph').count(),
      (count) => count === 2,
    );
    for (const key of ['Control+a', 'Control+x', 'Control+v']) await page.keyboard.press(key);
    await press('Run');
    await visitor.isTold('French');
    await visitor.sees('été♥');

    await press('Export');
    await shows('.exports', 'RUN"UNTITLED');
    const download = async (name) =>
      (await visitor.downloads(page.locator('.exports').getByRole('button', { name }))).bytes;
    for (const form of ['Text', '.BAS']) {
      expect(textOfProgram(programOf(readListing(await download(form))), 'fr')).toBe('10 PRINT "␘été♥"\n');
    }
    expect(identify('a', await download('Disc'))[0].kind).toBe('disc');
    expect(identify('a', await download('Tape'))[0].kind).toBe('tape');
    await press('Link');
    const other = await browser.visit(await page.evaluate(() => navigator.clipboard.readText()));
    await other.sees('été♥');
  });
});
