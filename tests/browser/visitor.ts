// What a visitor can see and do. It uses no hooks: the screen's text is the one offered to screen readers.
import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';

const PATIENCE = Number(process.env.PATATRAC_PATIENCE_MS ?? 60_000);

/** Firefox reports this as an error even when the page catches the refusal, and goes on without WebAssembly. */
const REFUSED_WEBASSEMBLY = /^Content-Security-Policy: The page’s settings blocked WebAssembly/;

/** Waits until `read` gives something that passes `isRight`, and gives it. */
export async function until(read, isRight = Boolean, wanted = 'a condition') {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const value = await read();
    if (isRight(value)) return value;
    if (Date.now() > deadline)
      throw new Error(
        `Gave up waiting for ${wanted}. Last seen:\n${JSON.stringify(value, null, 1)?.replaceAll('\\n', '\n')}`,
      );
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

const matches = (text, wanted) => (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text));

export class Visitor {
  /** Playwright's page. */
  page;
  /** Uncaught errors in the page. Any fails the test. */
  errors = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on('pageerror', (error) => {
      const text = error.stack ?? error.message;
      if (!REFUSED_WEBASSEMBLY.test(text)) this.errors.push(text);
    });
  }

  /** The CPC's 25 rows. */
  screenText() {
    return this.page.locator('.screen section').textContent();
  }

  /** Waits for a string or a pattern to be on the CPC's screen, and gives the screen. */
  sees(wanted) {
    return until(
      () => this.screenText(),
      (text) => matches(text, wanted),
      `${wanted} on the screen`,
    );
  }

  seesNo(unwanted) {
    return until(
      () => this.screenText(),
      (text) => !matches(text, unwanted),
      `${unwanted} to leave the screen`,
    );
  }

  /** Waits until a notice has been shown, and gives its element. */
  async isTold(wanted) {
    await until(
      () => this.page.evaluate(() => [...window.told]),
      (all) => all.some((text) => matches(text, wanted)),
      `a notice of ${wanted}`,
    );
    return this.page.locator('.notice').filter({ hasText: wanted });
  }

  /** Waits until the page would let itself be closed without asking. */
  isStored() {
    const mayLeave = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
    return until(() => this.page.evaluate(mayLeave), Boolean, 'the library to be stored');
  }

  /** Types on the CPC with real key events. A newline is RETURN. */
  async types(text) {
    await this.page.locator('#screen-keys').focus();
    await this.page.keyboard.type(text);
  }

  /** Pastes into whatever has the focus. */
  pastes(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.activeElement.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
  }

  /** Pastes into the CPC, which is much quicker than typing. */
  async enters(text) {
    await this.page.locator('#screen-keys').focus();
    await this.pastes(text);
  }

  /** Drops files, given as { name: bytes or text }. */
  drops(files, selector = 'main') {
    const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
    return this.page.locator(selector).evaluate((target, encoded) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of encoded) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      }
      for (const type of ['dragover', 'drop'])
        target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    }, encoded);
  }

  /** A button by its whole name, or by a pattern. */
  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Opens a panel by the name on its tab, and gives its element. */
  async opens(name) {
    const tab = this.page.locator('nav').getByRole('button', { name, exact: true });
    if ((await tab.getAttribute('aria-expanded')) !== 'true') await tab.click();
    const panel = this.page.locator('.panel:not([hidden])');
    await panel.locator('> *').first().waitFor();
    return panel;
  }

  /** Presses a button, and gives the file that it downloads. */
  async downloads(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return { name: download.suggestedFilename(), bytes: new Uint8Array(readFileSync(await download.path())) };
  }

  hasWebGl() {
    return this.page.locator('.picture canvas').evaluate((canvas) => canvas.getContext('2d') === null);
  }

  /** The canvas's pixels: `at(x, y)` is [red, green, blue], with x and y from 0 to 1. */
  async picture() {
    const address = await this.page.locator('.picture canvas').evaluate((canvas) => canvas.toDataURL());
    const { width, height, data, channels } = decode(Buffer.from(address.split(',')[1], 'base64'));
    const pixel = (column, row) => [0, 1, 2].map((gun) => data[(row * width + column) * channels + gun]);
    return { width, height, pixel, at: (x, y) => pixel(Math.floor(x * width), Math.floor(y * height)) };
  }

  /** A point of the window over the CPC's 640 by 200 screen. */
  async pointAt(x, y) {
    const box = await this.page.locator('.picture').boundingBox();
    return { x: box.x + ((x + 64) / 768) * box.width, y: box.y + ((y + 36) / 272) * box.height };
  }

  /** The loudest that the page's sound has been, from 0 to 1, since the last call. */
  loudness() {
    return this.page.evaluate(() => window.takeLoudness());
  }
}
