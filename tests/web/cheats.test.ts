import { expect, it } from 'vitest';
import { ByteFinder } from '../../src/emulator/byte-finder.ts';
import { openTab } from './tab.ts';

/** Each key costs a life. A counter that runs all the time is there to mislead the search. */
const GAME = `10 DEFINT a-z:lives=5
20 t=(t+255) AND 255:LOCATE 1,20:PRINT "lives";lives:IF INKEY$>"" THEN lives=lives-1
30 IF lives THEN 20 ELSE PRINT "over"`;

const livesOf = (tab) => Number(/lives (\d)/.exec(tab.screen)?.[1]);

async function foundAndHeld() {
  const tab = await openTab();
  await tab.drops({ 'game.bas': GAME }, 80);
  const { ram } = tab.session.emulator.cpc.memory;
  let finder = new ByteFinder(ram);
  for (const clue of ['oneLess', 'same', 'oneLess', 'same']) {
    await tab.types(clue === 'same' ? '' : 'x', 30);
    finder = finder.narrow(ram, clue);
  }
  const [address, ...others] = [...finder.candidates].filter((each) => each < 0xa000);
  expect([ram[address], others, finder.candidates.length < 8]).toEqual([3, [], true]);
  tab.session.cheats.add('Lives', [[address, 8]]);
  return tab;
}

it('finds the lives, holds them, and lets them go', async () => {
  const tab = await foundAndHeld();
  await tab.types('xxxxxxxxxx', 80);
  expect(livesOf(tab)).toBe(8);
  tab.session.cheats.turn(0, false);
  await tab.types('x', 30);
  expect(livesOf(tab)).toBe(2);
});

it('brings a POKE back with its game on the next visit, once the game has settled', async () => {
  const first = await foundAndHeld();
  await first.profile.settle();
  const tab = await first.reload();
  await tab.starts('listing', 'game', 60);
  expect([livesOf(tab), tab.session.cheats.isWaiting(0)]).toEqual([5, true]);
  await tab.waits(80);
  expect([livesOf(tab), tab.session.cheats.isWaiting(0)]).toEqual([8, false]);
});

it('pokes nothing once something else is in memory, nor into another program', async () => {
  const tab = await foundAndHeld();
  const [[address]] = tab.session.cheats.all.value[0].pokes;
  const peeks = async () => {
    tab.session.emulator.cpc.memory.write(address, 1);
    tab.session.runFrames(150);
    return tab.session.emulator.cpc.memory.ram[address];
  };
  tab.session.emulator.reset();
  tab.session.runFrames(150);
  expect(await peeks()).toBe(1);
  await tab.drops({ 'other.bas': GAME }, 80);
  expect([tab.session.cheats.all.value, await peeks()]).toEqual([[], 1]);
});

it('passes over stored POKEs that make no sense', async () => {
  const { session } = await openTab();
  session.preferences.set({ cheats: [null, 7, { name: 'a', pokes: [['x', 1]], originals: [], landmarks: [] }] });
  session.runFrames(2);
  expect(session.cheats.all.value).toEqual([]);
});
