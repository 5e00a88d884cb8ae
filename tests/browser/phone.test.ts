import { expect, it } from 'vitest';
import { describeInBrowser, until } from './support.ts';

const UPRIGHT = { width: 360, height: 650 };
const UNDER_KEYBOARD = { width: 360, height: 330 };
const SIDEWAYS = { width: 844, height: 340 };
const SIDEWAYS_UNDER_KEYBOARD = { width: 844, height: 135 };
const TOUCH = { viewport: UPRIGHT, isMobile: true, hasTouch: true };

/** How wide a character of mode 1 is, in pixels, and the cells of text that cannot be seen. It runs in the page. */
function measureText() {
  const pictures = [...document.querySelectorAll('.picture, .lower-half:not([hidden])')];
  const isSeenOn = (picture, column, row) => {
    const { left, top, width, height } = picture.getBoundingClientRect();
    const [x, y] = [left + ((72 + 16 * column) / 768) * width, top + ((80 + 16 * row) / 544) * height];
    return picture.contains(document.elementFromPoint(x, y));
  };
  const cells = Array.from({ length: 1000 }, (_, cell) => [cell % 40, Math.floor(cell / 40)]);
  const hidden = cells.filter((cell) => !pictures.some((picture) => isSeenOn(picture, ...cell)));
  return {
    size: pictures[0].getBoundingClientRect().width / 48,
    hidden: hidden.length,
    overflow: document.documentElement.scrollWidth - innerWidth,
  };
}

async function showsAllText(visitor, viewport, leastSize) {
  await visitor.page.setViewportSize(viewport);
  await until(
    () => visitor.page.evaluate(measureText),
    ({ size, hidden, overflow }) => size >= leastSize && hidden === 0 && overflow === 0,
    `readable text at ${viewport.width} by ${viewport.height}`,
  );
}

/** Holds the stick up and to the right, and the fire button. Gives how to let go. */
async function pushesStick(visitor) {
  const session = await visitor.page.context().newCDPSession(visitor.page);
  const stick = await visitor.page.getByLabel('Touch joystick').boundingBox();
  const fire = await visitor.page.locator('.fire-buttons .red').boundingBox();
  const touchPoints = [
    { id: 1, x: stick.x + stick.width * 0.8, y: stick.y + stick.height * 0.2 },
    { id: 2, x: fire.x + fire.width / 2, y: fire.y + fire.height / 2 },
  ];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  return () => session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

describeInBrowser('on a phone', (browser) => {
  it('gives the wheel game a keyboard, and keeps its text readable and uncovered at every size', async () => {
    const visitor = await browser.visit('?program=phrase-cachee', TOUCH);
    await visitor.sees('Nom du premier');
    expect(await visitor.page.getByLabel('Touch joystick').count()).toBe(0);
    for (const size of [UPRIGHT, UNDER_KEYBOARD, SIDEWAYS]) await showsAllText(visitor, size, 7.9);

    await visitor.button('Keyboard').tap();
    for (const [size, letter] of [
      [SIDEWAYS, 'E'],
      [UNDER_KEYBOARD, 'V'],
      [UPRIGHT, 'A'],
    ]) {
      await showsAllText(visitor, size, 7.5);
      await visitor.button(letter).tap();
    }
    await visitor.sees('joueur ? eva');
    await visitor.button('Keyboard').tap();

    await visitor.page.locator('.screen').tap();
    expect(await visitor.page.evaluate(() => document.activeElement.inputMode)).toBe('text');
    await showsAllText(visitor, UNDER_KEYBOARD, 8.5);
    // As an Android keyboard does it: a word in the making, corrected, and then whole.
    const session = await visitor.page.context().newCDPSession(visitor.page);
    for (const text of ['l', 'lœ', 'læ'])
      await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await session.send('Input.insertText', { text: 'lætitia' });
    await visitor.sees('joueur ? evalaetitia');
    await showsAllText(visitor, SIDEWAYS_UNDER_KEYBOARD, 9);
    await visitor.page.keyboard.press('Enter');
    await visitor.sees('Nom du second');
    await visitor.button('Hide the keyboard').tap();
    expect(await visitor.page.evaluate(() => document.activeElement.inputMode)).toBe('none');
  });

  it('has a stick that works, and covers nothing, at every size, and remembers it for the program', async () => {
    const visitor = await browser.visit('', TOUCH);
    const files = { 'stick.bas': '10 LOCATE 1,20:PRINT "joy";JOY(0);"q";INKEY(67);" ":GOTO 10' };
    await visitor.sees('Ready');
    await visitor.drops(files);
    await visitor.sees('joy 0');
    await visitor.button('Joystick').tap();
    for (const size of [UPRIGHT, UNDER_KEYBOARD, SIDEWAYS]) {
      await showsAllText(visitor, size, 5.5);
      const letGo = await pushesStick(visitor);
      await visitor.sees('joy 25');
      await letGo();
      await visitor.sees('joy 0');
    }
    await (await visitor.opens('Game')).getByRole('radio', { name: 'QAOP' }).tap();
    await visitor.isStored();

    const again = await browser.secondTab(visitor);
    await again.sees('Ready');
    await again.drops(files);
    await again.sees('joy 0');
    await pushesStick(again);
    await again.sees('joy 0 q 0');
  });
});
