import { expect, it } from 'vitest';
import { writeLink } from '../../src/web/links.ts';
import { describeInBrowser, PHONE, until } from './support.ts';

/** Adds up what a SYMBiFACE reports, and lists each change of its buttons. */
const listing = `10 DEFINT a-z:DIM s(3):CLS
20 LOCATE 1,1:PRINT "at";s(1);s(2);"wheel";s(3);"buttons ";b$;"."
30 b=INP(&FD10):IF b=0 THEN 30
40 IF b<&C0 THEN s(b\\64)=s(b\\64)+(b AND 31)-(b AND 32)
50 IF b>=&E0 THEN s(3)=s(3)+(b AND 15)-(b AND 16) ELSE IF b>=&C0 THEN b$=b$+HEX$(b AND 7)
60 GOTO 20`;

const isCaptured = ({ page }) => page.evaluate(() => document.pointerLockElement !== null);

/** Waits until the program has counted about that many steps to the right, and up. */
function hasMoved(visitor, x, y) {
  const read = async () => /at *(-?\d+) +(-?\d+)/.exec(await visitor.screenText())?.slice(1);
  return until(read, (found) => found && Math.abs(found[0] - x) <= 2 && Math.abs(found[1] - y) <= 2);
}

describeInBrowser('the mouse', (browser) => {
  it('is plugged in for one program, captured by a click, and let go by a pause', async () => {
    const visitor = await browser.visit();
    const { page } = visitor;
    await visitor.sees('Ready');
    await visitor.drops({ 'pointer.bas': listing });
    await visitor.sees('wheel');
    await (await visitor.opens('Settings')).getByLabel('Mouse').first().selectOption('SYMBiFACE II (SymbOS)');
    await page.getByText('Click to use the mouse').waitFor();
    await visitor.sees('at 0  0 wheel 0 buttons .');

    const [from, to] = [await visitor.pointAt(200, 60), await visitor.pointAt(280, 50)];
    await page.mouse.click(from.x, from.y);
    await until(() => isCaptured(visitor));
    await page.getByText('Click to use the mouse').waitFor({ state: 'detached' });
    await page.mouse.move(to.x, to.y);
    await hasMoved(visitor, 40, 10);
    for (const button of ['left', 'right']) {
      await page.mouse.down({ button });
      await page.mouse.up({ button });
    }
    await page.mouse.wheel(0, 200);
    await visitor.sees('wheel 2 buttons 1020.');

    await page.keyboard.press('Pause');
    await until(async () => !(await isCaptured(visitor)));
  });

  it('works over the picture where the browser will not capture it', async () => {
    const before = () => {
      Element.prototype.requestPointerLock = () => void document.dispatchEvent(new Event('pointerlockerror'));
    };
    const visitor = await browser.visit(writeLink({ listing, mouse: 'symbiface' }, browser.site.url), { before });
    await visitor.sees('wheel');
    await visitor.page.getByText('Click to use the mouse').waitFor();
    const [from, to] = [await visitor.pointAt(200, 60), await visitor.pointAt(100, 80)];
    await visitor.page.mouse.click(from.x, from.y);
    await visitor.page.mouse.move(to.x, to.y);
    await hasMoved(visitor, -50, -20);
    await visitor.page.mouse.click(to.x, to.y);
    await visitor.sees('buttons 10.');
  });

  it('follows a finger, which taps to click and waits to drag', async () => {
    const visitor = await browser.visit(writeLink({ listing, mouse: 'symbiface' }, browser.site.url), PHONE);
    await visitor.sees('wheel');
    await visitor.page.getByText('Slide to move the mouse').waitFor();
    const session = await visitor.page.context().newCDPSession(visitor.page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [from, to] = [await visitor.pointAt(200, 60), await visitor.pointAt(320, 90)];
    // Each gesture is sent all at once, or a slow machine would make a long press of it.
    await Promise.all([touch('touchStart', from), touch('touchMove', to), touch('touchEnd')]);
    await hasMoved(visitor, 60, -30);
    await visitor.page.touchscreen.tap(from.x, from.y);
    await Promise.all([touch('touchStart', { ...from, id: 1 }, { ...to, id: 2 }), touch('touchEnd')]);
    await visitor.sees('buttons 1020.');
    await touch('touchStart', to);
    await visitor.sees('buttons 10201.');
    await touch('touchMove', from);
    await hasMoved(visitor, 0, 0);
    await touch('touchEnd');
    await visitor.sees('buttons 102010.');
    expect(await visitor.page.locator('.station.typing').count()).toBe(0);
  });
});
