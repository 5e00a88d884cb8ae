import { expect, it } from 'vitest';
import { Mouse } from '../../src/machine/expansions/mouse.ts';
import { MouseQueue } from '../../src/web/input/mouse-queue.ts';
import { GAME, openTab, Profile, TWO_DISCS } from './tab.ts';

it('a double click between two frames is played out in full', () => {
  const [queue, mouse] = [new MouseQueue(), new Mouse()];
  for (const buttons of [1, 0, 1, 0]) queue.hold(buttons);
  const seen = Array.from({ length: 12 }, () => [queue.frame(mouse, 'amx'), mouse.buttons][1]);
  expect(seen.join('')).toBe('111000111000');
});

it('a click waits for a slow program to read the move before it, but not for ever', () => {
  const [queue, mouse] = [new MouseQueue(), new Mouse()];
  const framesUntil = (buttons) => {
    queue.hold(buttons);
    return Array.from({ length: 99 }, () => [queue.frame(mouse, 'amx'), mouse.buttons][1]).indexOf(buttons);
  };
  expect(framesUntil(1)).toBe(0);
  mouse.move(5, 0);
  expect(framesUntil(0)).toBe(15);
});

it('fractions of a step add up, and an AMX mouse does not glide on for long', () => {
  const [queue, mouse] = [new MouseQueue(), new Mouse()];
  for (let frame = 0; frame < 8; frame++) {
    queue.move(0.25, -100);
    queue.frame(mouse, 'amx');
  }
  expect([mouse.x, mouse.y]).toEqual([2, -16]);
});

it('the mouse and the Digiblaster are remembered for one program alone', async () => {
  const plugged = ({ session }) => [session.build.value.mouse, session.build.value.digiblaster, session.hasMouse.value];
  const first = await openTab();
  await first.drops(GAME);
  await first.session.chooseProgramMachine({ mouse: 'amx', digiblaster: true });
  await first.drops(TWO_DISCS);
  expect(plugged(first)).toEqual(['none', false, false]);
  const tab = await first.reload();
  await tab.drops(GAME);
  expect(plugged(tab)).toEqual(['amx', true, true]);
  expect(tab.said.join()).toContain('AMX mouse, Digiblaster');
});

it('a link plugs them in for the visit', async () => {
  const { session, settings } = await new Profile().open('?mouse=symbiface&digiblaster=1');
  expect(session.build.value).toMatchObject({ mouse: 'symbiface', digiblaster: true });
  expect(settings.machine).toMatchObject({ mouse: 'none', digiblaster: false });
});
