// The way from the visitor's keys to a running program.
import { expect, it } from 'vitest';
import { KEY } from '../../src/machine/keys.ts';
import { strokesOf } from '../../src/web/input/typing.ts';
import { amstradRoms } from '../support/machine.ts';
import { openTab } from './tab.ts';

const roms = amstradRoms();
const READER = '10 LINE INPUT a$:PRINT "<";a$;">":GOTO 10';

function taps({ session }, text) {
  for (const stroke of strokesOf(text, session.build.value.language)) session.keys.tap(stroke);
}

function runsUntil(tab, wanted) {
  for (let seconds = 0; seconds < 40 && !tab.screen.includes(wanted); seconds++) tab.session.runFrames(50);
  return tab.screen;
}

it.each([['our firmware'], ...(roms ? [['Amstrad’s ROMs', roms]] : [])])(
  'keeps all that is typed during a load, on %s',
  async (_, images) => {
    const tab = await openTab();
    if (images) tab.session.linkOptions.value = { roms: images };
    const starting = tab.session.play('phrase-cachee');
    taps(tab, 'Anne');
    tab.session.runFrames(5);
    await starting;
    taps(tab, '\nBartolomeo\nClaude\nLe cœur et le tænia');
    expect(runsUntil(tab, 'TAENIA')).toMatch(/LE COEUR ET LE TAENIA[\s\S]*Anne[\s\S]*Bartolomeo[\s\S]*Claude/);
  },
);

it('lets the joystick and ESC past text that waits', async () => {
  const tab = await openTab();
  const { emulator, keys } = tab.session;
  emulator.type('{WAIT 5}');
  for (const name of ['A', 'FIRE', 'ESC']) keys.press(name, { key: KEY[name] });
  tab.session.runFrames(5);
  expect(['A', 'FIRE', 'ESC'].map((name) => emulator.cpc.keyboard.isPressed(KEY[name]))).toEqual([false, true, true]);
});

it('does not hold back the keys of a game that never empties the buffer', async () => {
  const tab = await openTab();
  await tab.drops({ 'game.bas': '10 LOCATE 1,20:PRINT "q";INKEY(67);" ":GOTO 10' }, 10);
  taps(tab, 'abcdefghijklmnoprstuvwxyz');
  tab.session.runFrames(500);
  tab.session.keys.press('q', { key: KEY.Q });
  tab.session.runFrames(10);
  expect(tab.screen).toContain('q 0');
});

it('plays no key that was pressed during a pause, unless it is still down', async () => {
  const tab = await openTab();
  await tab.drops({ 'reader.bas': READER }, 50);
  taps(tab, 'a');
  tab.session.pause();
  taps(tab, 'xyz\n');
  tab.session.keys.press('b', { key: KEY.B });
  tab.session.resume();
  tab.session.keys.release('b');
  taps(tab, '\n');
  expect(runsUntil(tab, '>')).toContain('<ab>');
});

it('follows a program’s KEY DEF', async () => {
  const tab = await openTab('?language=fr');
  await tab.drops({ 'reader.bas': `5 KEY DEF 69,1,65:KEY DEF 67,1,81\n${READER}` }, 50);
  taps(tab, 'aq\n');
  expect(runsUntil(tab, '>')).toContain('<AQ>');
});

it('gives each program its own controls, and remembers the visitor’s choice', async () => {
  let tab = await openTab();
  const plays = async (name) => {
    await tab.session.play(name);
    const { hasTouchStick, arrowsAreJoystick, keyMap } = tab.session.controls;
    return [
      hasTouchStick.value,
      arrowsAreJoystick.value,
      keyMap.value.redirect(KEY.FIRE),
      tab.session.fastForward.value,
    ];
  };
  expect(await plays('pacman')).toEqual([true, false, KEY.FIRE, false]);
  const { controls } = tab.session;
  controls.choose({ hasTouchStick: false, arrowsAreJoystick: true });
  controls.remap(controls.keyMap.value.with({ source: 'FIRE', key: 'SPACE' }));
  tab.session.fastForward.value = true;
  expect(await plays('phrase-cachee')).toEqual([false, false, KEY.FIRE, false]);
  await tab.profile.settle();
  tab = await tab.reload();
  expect(await plays('pacman')).toEqual([false, true, KEY.SPACE, false]);
});
