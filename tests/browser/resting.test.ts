import { expect, it } from 'vitest';
import { describeInBrowser, until } from './support.ts';

/** Keeps the timers and animation frames that the page is waiting for, and counts its ticks and its drawing. */
function watchWork() {
  const pending = new Set();
  const work = { ticks: 0, paints: 0, draws: 0 };
  let audio;
  window.isIdle = () => pending.size === 0 && audio?.state === 'suspended';
  window.work = work;
  for (const [start, stop, count] of [
    ['setTimeout', 'clearTimeout', 'ticks'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame', 'paints'],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, ...rest) => {
      const id = realStart(
        () => {
          if (count) work[count]++;
          if (count) pending.delete(`${start} ${id}`);
          callback();
        },
        ...rest,
      );
      pending.add(`${start} ${id}`);
      return id;
    };
    window[stop] = (id) => {
      pending.delete(`${start} ${id}`);
      realStop(id);
    };
  }
  for (const [{ prototype }, method] of [
    [WebGL2RenderingContext, 'texSubImage2D'],
    [WebGL2RenderingContext, 'drawArrays'],
    [CanvasRenderingContext2D, 'putImageData'],
  ]) {
    const real = prototype[method];
    prototype[method] = function (...values) {
      work.draws++;
      return real.apply(this, values);
    };
  }
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      audio = this;
    }
  };
}

const SMALL = { viewport: { width: 900, height: 520 } };

describeInBrowser('the page at rest', (browser) => {
  it.each([true, false])('neither draws nor asks to paint a picture that stays the same (WebGL %s)', async (webgl) => {
    const visitor = await browser.visit('', { ...SMALL, webgl, before: watchWork });
    const work = () => visitor.page.evaluate(() => window.work);
    await visitor.sees('Ready');
    await until(async () => (await visitor.hasWebGl()) === webgl);
    await until(async () => {
      const before = await work();
      const after = await until(work, ({ ticks }) => ticks > before.ticks + 25);
      return after.draws === before.draws && after.paints === before.paints;
    });
    const { draws } = await work();
    await visitor.types('a');
    await until(work, (now) => now.draws > draws);
  });

  it('has no timer and no audio thread running while it is hidden or paused, and then goes on', async () => {
    const visitor = await browser.visit('', { ...SMALL, webgl: true, before: watchWork });
    const { page } = visitor;
    const time = async () => Number(/^time (\d+)/m.exec(await visitor.screenText())?.[1]);
    const timeAtRest = () => until(() => page.evaluate(() => window.isIdle()), Boolean, 'the page to rest').then(time);
    const hide = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    await visitor.sees('Ready');
    await until(() => visitor.hasWebGl());
    await visitor.opens('Drives');
    await visitor.enters('10 locate 1,20:print "time";time:sound 1,99:goto 10\nrun\n');
    await until(time);

    await hide(true);
    const whenHidden = await timeAtRest();
    await hide(false);
    await until(time, (now) => now > whenHidden);
    await visitor.button('Pause').click();
    const whenPaused = await timeAtRest();
    expect(whenPaused).toBeGreaterThan(whenHidden);
    await visitor.loudness();
    await visitor.button('Pause').click();
    await until(time, (now) => now > whenPaused);
    await until(() => visitor.loudness());
  });
});
