import { expect, it } from 'vitest';
import { describeInBrowser, PHONE, until } from './support.ts';

async function clicks(visitor, x, y) {
  const point = await visitor.pointAt(x, y);
  await visitor.page.mouse.click(point.x, point.y);
}

async function taps(visitor, x, y) {
  const point = await visitor.pointAt(x, y);
  await visitor.page.touchscreen.tap(point.x, point.y);
}

async function holds(visitor, key, wanted) {
  await visitor.page.keyboard.down(key);
  await visitor.sees(wanted);
  await visitor.page.keyboard.up(key);
}

describeInBrowser('the cartridges', (browser) => {
  async function opens(name, options = {}) {
    const visitor = await browser.visit(`?program=${name}`, options);
    await visitor.sees('Play');
    return visitor;
  }

  it('Fléchettes throws by mouse and by key, with sound', async () => {
    const visitor = await opens('darts');
    await visitor.types(' ');
    await visitor.sees('to throw');
    await clicks(visitor, 200, 160);
    await visitor.sees(/(Single|Double|Triple) (3|17|19)/);
    await until(() => visitor.loudness());
    await until(async () => {
      await visitor.page.keyboard.press('Space');
      return /Robot 2.*\n.*to throw/.test(await visitor.screenText());
    });
  });

  it('Pièges is played by touch', async () => {
    const visitor = await opens('pieges', PHONE);
    await taps(visitor, 120, 148);
    await visitor.sees('Player 1 places a marble');
    let cell = 0;
    await until(async () => {
      await taps(visitor, 200 + 40 * (cell % 7), 40 + 16 * (Math.floor(cell++ / 7) % 7));
      return (await visitor.screenText()).includes('Player 1 moves a slider');
    });
    await until(async () => {
      await taps(visitor, cell++ % 2 ? 140 : 500, 88);
      return /Robot 2 (is thinking|moves)/.test(await visitor.screenText());
    });
  });

  it('Pac-Man is steered with the keys and the mouse', async () => {
    const visitor = await opens('pacman');
    await visitor.types(' ');
    await holds(visitor, 'ArrowDown', /Score [1-9]/);
    await visitor.page.keyboard.press('Escape');
    await visitor.sees('Resume');
    await visitor.page.keyboard.press('ArrowDown');
    await visitor.types(' ');
    await visitor.sees(/Score 0 /);
    await until(async () => {
      await clicks(visitor, 56, 138);
      return /Score [1-9]/.test(await visitor.screenText());
    });
  });

  it('Casse-briques keeps a score for the next visit', async () => {
    const visitor = await opens('casse-briques');
    await clicks(visitor, 120, 164);
    await visitor.sees('Mode: Classic');
    await clicks(visitor, 120, 148);
    await visitor.sees('to serve');
    // Well below the picture, where a hand soon strays.
    const left = await visitor.pointAt(56, 255);
    await visitor.page.mouse.move(left.x, left.y);
    await visitor.sees(/\n..▀▀▀/);
    await clicks(visitor, 56, 150);
    await visitor.seesNo('to serve');
    await visitor.page.keyboard.down('PageDown');
    await holds(visitor, 'ArrowLeft', 'Enter your name');
    await visitor.page.keyboard.up('PageDown');
    await visitor.types('Zoe');
    for (const key of ['Numpad7', 'NumpadEnter']) await visitor.page.keyboard.press(key);
    await visitor.sees(/1 +\d+ +ZOE7 +Classic/);
    await visitor.isStored();
    const again = await browser.secondTab(visitor, '?program=casse-briques');
    await again.sees('Top ten');
    await clicks(again, 120, 180);
    expect(await again.sees('Classic')).toMatch(/1 +\d+ +ZOE/);
  });
});
