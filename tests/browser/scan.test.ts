import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { pdfOfPictures, pdfOfTexts, scanMagazine } from './scan-pages.ts';
import { describeInBrowser, PHONE, until } from './support.ts';
import { atBench } from './workbench-visitor.ts';

const LISTING = readFileSync(new URL('../../listings/caterpillar.bas', import.meta.url), 'utf8');
const LINES = LISTING.trimEnd().split('\n');
const PROSE = [
  'Steer a hungry caterpillar round four gardens. It grows with each strawberry, so mind the walls, the',
  'toadstools and your own tail. Type it in just as it is printed, and save it before you run it.',
];
/** 32 by 32 pixels of one colour, as JPEG 2000. */
const RED_SQUARE = Buffer.from(
  'AAAADGpQICANCocKAAAAFGZ0eXBqcDIgAAAAAGpwMiAAAAAtanAyaAAAABZpaGRyAAAAIAAAACAAAwcHAAAAAAAPY29scgEAAAAAABAAAACyanAyY/9P/1EALwAAAAAAIAAAACAAAAAAAAAAAAAAACAAAAAgAAAAAAAAAAAAAwcBAQcBAQcBAf9SAAwAAAABAQUEBAAB/1wAE0BASEhQSEhQSEhQSEhQSEhQ/2QAJQABQ3JlYXRlZCBieSBPcGVuSlBFRyB2ZXJzaW9uIDIuNS4w/5AACgAAAAAAKwAB/5PH1AQJn8PnAgffgBAC14CAgICAgICAgICAgICAgP/Z',
  'base64',
);

/** The selected doubt, between the rest of its line on each side. */
function doubtInEditor() {
  const selection = getSelection().getRangeAt(0);
  const strips = [...document.querySelectorAll('.strip.opens')];
  const at = strips.findLastIndex((strip) => selection.comparePoint(strip, 0) < 0);
  const [before, after] = [document.createRange(), document.createRange()];
  before.setStartAfter(strips[at]);
  before.setEnd(selection.startContainer, selection.startOffset);
  after.selectNodeContents(document.querySelector('.cm-content'));
  after.setStart(selection.endContainer, selection.endOffset);
  if (strips[at + 1]) after.setEndBefore(strips[at + 1]);
  const choices = [...document.querySelectorAll('.choices b')].map((each) => each.textContent.replaceAll('␣', ' '));
  return { before: String(before), after: String(after), choices };
}

/** What someone who looks at the print would put there. */
function printedAt({ before, after, choices }) {
  const whole = LINES.find((line) => line.startsWith(before) && line.endsWith(after) && before.includes(' '));
  if (whole) return whole.slice(before.length, whole.length - after.length);
  // The line has another mistake further on.
  const agreement = (line, text) => [...`${line}\n`].findIndex((character, at) => character !== text[at]);
  const scores = (choice) => Math.max(...LINES.map((line) => agreement(line, before + choice + after)));
  const best = choices.toSorted((a, b) => scores(b) - scores(a))[0];
  const isRight = scores(best) > (before + best).length || LINES.includes(before + best + after);
  return isRight ? best : (LINES.find((line) => line.startsWith(before))?.substr(before.length, best.length) ?? best);
}

async function settleDoubts(page) {
  const status = page.locator('.reading [role=status]');
  await page.keyboard.press('F4');
  for (let left = await status.textContent(); left.includes('to settle'); ) {
    await page.locator('.choices').waitFor();
    const doubt = await page.evaluate(doubtInEditor);
    const printed = printedAt(doubt);
    const index = doubt.choices.indexOf(printed);
    for (let step = 0; step < index; step++) await page.keyboard.press('ArrowDown');
    if (index < 0) await (printed ? page.keyboard.type(printed) : page.keyboard.press('Delete'));
    await page.keyboard.press(index < 0 ? 'F4' : 'Enter');
    const before = left;
    left = await until(
      () => status.textContent(),
      (now) => now !== before,
      'the doubt to be settled',
    );
  }
}

describeInBrowser('a scanned listing', (browser) => {
  it('is read from a PDF of two pages in three columns, proof-read, and played', async () => {
    const visitor = await browser.visit('', { viewport: { width: 1440, height: 900 } });
    const { page } = visitor;
    const pictures = await scanMagazine(page, 'CATERPILLAR', PROSE, LISTING);
    await visitor.opens('Workbench');
    expect(browser.site.log.filter(({ path }) => /scan-worker|weights/.test(path))).toEqual([]);
    await visitor.drops({ 'Typing Times.pdf': pdfOfPictures(pictures) });
    await page.getByRole('progressbar', { name: 'Reading page 1 of 2' }).waitFor();
    await page
      .getByText(new RegExp(`${LINES.length} lines read, \\d+ doubts? to settle`))
      .waitFor({ timeout: 170_000 });

    // The doubts and the print outlast a reload.
    await visitor.isStored();
    await page.reload();
    await page.locator('.strip canvas').first().waitFor();
    await settleDoubts(page);

    // The first line took two rows in print. Typing over the place where they meet changes nothing else.
    for (const key of ['Control+Home', 'End', 'ArrowRight', 'End']) await page.keyboard.press(key);
    for (let count = 0; count < 20; count++) await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.type(LINES[0].slice(-20));

    await visitor.button('Export').click();
    const { bytes } = await visitor.downloads(page.locator('.exports').getByRole('button', { name: 'Text' }));
    expect(new TextDecoder().decode(bytes).trimEnd().split('\n')).toEqual(LINES);

    await page.keyboard.press('F5');
    await visitor.sees('Press SPACE or fire');
    await page.keyboard.press('Space');
    await visitor.sees(/Score 0 +Garden 1/);
  }, 400_000);

  it('reads a box that is drawn on the page, and does so offline once it has read one', async () => {
    const { visitor, page, holds, press } = await atBench(browser, '10 CLS\n90 END\n', { serviceWorkers: 'allow' });
    await until(() => page.evaluate(() => navigator.serviceWorker.controller !== null), Boolean, 'the service worker');
    const chooser = page.waitForEvent('filechooser');
    await press('Read a scan');
    const text = '20 MODE 1\n30 PRINT "Hello"\n40 BORDER 3\n\n\n\n\n\n50 LOCATE 5,5\n60 PEN 2\n70 PRINT "again"';
    await (await chooser).setFiles({ name: 'page.pdf', mimeType: 'application/pdf', buffer: pdfOfTexts(text) });
    await page.locator('.ruler').waitFor();
    await until(() =>
      page.evaluate(async () => (await (await caches.open('patatrac-scan-reader')).keys()).length === 2),
    );

    await visitor.isStored();
    await page.context().setOffline(true);
    await page.reload();
    await page.locator('.scan-page canvas').waitFor();
    await press('Read a box');
    const { x, y, width, height } = await page.locator('.scan-page').boundingBox();
    await page.mouse.move(x + width * 0.03, y + height * 0.04);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.6, y + height * 0.14);
    await page.mouse.up();
    await holds('10 CLS\n20 MODE 1\n30 PRINT "Hello"\n40 BORDER 3\n90 END\n');
  });

  it('has a ruler that follows the typing and keeps its place, in French on a phone with Safari’s streams', async () => {
    const before = () => delete ReadableStream.prototype[Symbol.asyncIterator];
    const options = { ...PHONE, locale: 'fr-FR', before };
    const { visitor, page, editor, shows, press } = await atBench(browser, '5 REM', options, 'Atelier');
    const chooser = page.waitForEvent('filechooser');
    await press('Lire un scan');
    const rows = '10 PRINT "A line that the printer ha\ns wrapped"\n20 MODE 1\n30 BORDER 0\n40 END';
    await (await chooser).setFiles({
      name: 'a.pdf',
      mimeType: 'application/pdf',
      buffer: pdfOfTexts(rows, '90 LOCTE 1,1'),
    });
    const top = () => page.locator('.ruler').evaluate((ruler) => ruler.getBBox().y * 842);
    const first = await top();
    await editor.click();
    await page.keyboard.press('Control+End');
    await page.keyboard.press('Enter');
    // Two rows of 18 points.
    expect(Math.round(((await until(top, (now) => now > first)) - first) / 18)).toBe(2);
    const moved = await top();
    await visitor.isStored();
    await page.reload();
    expect(await top()).toBe(moved);

    await page.getByRole('spinbutton', { name: 'Page' }).fill('2');
    await page.keyboard.press('Enter');
    await press('Prendre le texte que contient ce PDF');
    await shows('.pane', 'LOCTE n’est pas un mot du BASIC');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  it('shows JPEG 2000 on a site that forbids WebAssembly, and says why it cannot be read', async () => {
    browser.site.headers['content-security-policy'] = "script-src 'self'";
    onTestFinished(() => void delete browser.site.headers['content-security-policy']);
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.drops({
      'red.pdf': pdfOfPictures([{ width: 32, height: 32, filter: 'JPXDecode', bytes: RED_SQUARE }]),
    });
    const colour = visitor.page
      .locator('.scan-page canvas')
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(500, 500, 1, 1).data]);
    expect(await colour).toEqual([0xc0, 0x20, 0x10, 0xff]);
    await visitor.isTold('needs WebAssembly');
  });

  it('says what is wrong with a file or a page, and undoes the removal of a scan', async () => {
    const { visitor, page, press } = await atBench(browser);
    await visitor.drops({ 'cut.pdf': '%PDF-1.4\nnothing more' });
    await visitor.isTold('cut.pdf is not a picture or a PDF that can be read.');
    await visitor.drops({ 'prose.pdf': pdfOfTexts(PROSE.join(' ').replace(/(.{50}\S*) /g, '$1\n')) });
    await visitor.isTold('No BASIC listing was found');
    await press('Remove the scan');
    await (await visitor.isTold('is in the bin')).getByRole('button', { name: 'Undo' }).click();
    await page.locator('.scan-page canvas').waitFor();
  });
});
