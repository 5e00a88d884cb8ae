import { expect, it } from 'vitest';
import { describeInBrowser, until } from './support.ts';

function holdsPad(visitor, pad) {
  return visitor.page.evaluate(({ axes = [], pressed = [] }) => {
    const buttons = Array.from({ length: 12 }, (_, number) => ({ pressed: pressed.includes(number) }));
    navigator.getGamepads = () => [{ id: 'stick', mapping: '', axes, buttons }];
  }, pad);
}

describeInBrowser('the controls', (browser) => {
  it('stay with the game through Alt+Tab, a pause, and a click on the shelf', async () => {
    const visitor = await browser.visit('?program=pacman');
    const { page } = visitor;
    await visitor.sees('Play');
    await visitor.types(' p');
    await visitor.sees('PAUSE');
    await visitor.button('Joystick').click();
    await page.keyboard.press('Alt+Tab');
    await visitor.button('Pause').click();
    await visitor.types(' ');
    await visitor.button('Pause').click();
    await page.locator('.shelf-panel').click({ position: { x: 4, y: 4 } });
    // Had Alt or the space got through, the game would be running, and these keys would not reach its help.
    for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
    await visitor.sees('SPACE for more');

    await visitor.button('Reset').focus();
    await page.getByText('Click to give the keys to the CPC').waitFor();
    await page.locator('.screen').click();
    await page.getByText('Click to give the keys to the CPC').waitFor({ state: 'hidden' });
  });

  it('take a key and a pad’s button for anything, and a retro stick’s hat', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.drops({ 'stick.bas': '10 LOCATE 1,20:PRINT "joy";JOY(0);"q";INKEY(67);" ":GOTO 10' });
    const panel = await visitor.opens('Game');
    await visitor.button('Add a key or a button').click();
    await until(async () => {
      await visitor.page.keyboard.press('k');
      return panel.getByLabel('Key K', { exact: true }).count();
    });
    await panel.getByLabel('Key K', { exact: true }).selectOption('JOY-LEFT');
    await visitor.button('Add a key or a button').click();
    let tries = 0;
    await until(async () => {
      await holdsPad(visitor, { pressed: tries++ % 2 ? [4] : [] });
      return panel.getByLabel('Pad 1, button 5', { exact: true }).count();
    });
    await holdsPad(visitor, {});
    await panel.getByLabel('Pad 1, button 5', { exact: true }).selectOption('Q');
    await visitor.sees('joy 0 q-1');
    await visitor.types('');
    await visitor.page.keyboard.down('k');
    await holdsPad(visitor, { axes: [...Array(9).fill(0), -1], pressed: [4] });
    await visitor.sees('joy 5 q 0');
  });

  it('find the lives, and take a POKE or say what is wrong with it', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.drops({
      'game.bas':
        '10 POKE &4000,5\n20 LOCATE 1,20:PRINT "lives";PEEK(&4000):IF INKEY$>"" THEN POKE &4000,PEEK(&4000)-1\n30 GOTO 20',
    });
    await visitor.sees('lives 5');
    const panel = await visitor.opens('Game');
    await visitor.button('Begin the search').click();
    for (const left of [4, 3]) {
      await visitor.page.keyboard.press('x');
      await visitor.sees(`lives ${left}`);
      await visitor.button('I lost a life').click();
    }
    await panel.locator('li', { hasText: '&4000 = 3' }).getByRole('button', { name: 'Hold' }).click();
    await visitor.sees('lives 4');
    await visitor.button('Remove Lives').click();
    await visitor.sees('lives 3');

    const field = panel.getByLabel('POKE', { exact: true });
    await field.fill('POKE 4A00,9');
    await field.press('Enter');
    await panel.getByText('“POKE 4A00,9” is not an address and a byte').waitFor();
    await field.fill('POKE &4000,9');
    await visitor.button('Add').click();
    await visitor.sees('lives 9');
  });

  it('film the picture and the sound, even when the page is muted', async () => {
    const visitor = await browser.visit();
    await visitor.sees('Ready');
    await visitor.button('Mute').click();
    await visitor.enters('border 6:sound 7,142,9000,15:?"on";"air"\n');
    await visitor.sees('onair');
    await visitor.button('Record').click();
    await visitor.page.locator('[aria-label=Record][aria-pressed=true]').waitFor();
    await visitor.enters('t=time:while time<t+450:wend:?"cu";"t"\n');
    await visitor.sees('cut');
    const { name, bytes } = await visitor.downloads(visitor.button('Record'));
    expect(name).toMatch(/^CPC 6128\.(mp4|webm)$/);

    const film = await visitor.page.evaluate(async (base64) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const video = Object.assign(document.createElement('video'), {
        muted: true,
        src: URL.createObjectURL(new Blob([data])),
      });
      await video.play();
      await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
      const context = document.createElement('canvas').getContext('2d');
      context.drawImage(video, 0, 0);
      const sound = await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(data.buffer);
      const peak = sound.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
      return { size: [video.videoWidth, video.videoHeight], border: [...context.getImageData(9, 9, 1, 1).data], peak };
    }, Buffer.from(bytes).toString('base64'));
    expect(film.size).toEqual([768, 544]);
    expect(film.border.slice(0, 3).map((gun) => gun > 128)).toEqual([true, false, false]);
    expect(film.peak).toBeGreaterThan(0.05);
  });
});
