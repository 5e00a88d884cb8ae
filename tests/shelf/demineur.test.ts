import { expect, it } from 'vitest';
import { describeListing, pointAt } from './support.ts';

const ROW = 18;
const [COVERED, OPEN, FLAGGED] = [0, 1, 2];
const NEIGHBOURS = [-19, -18, -17, -1, 1, 17, 18, 19];

const press = (player, cell, keys) => settle(pointAt(player, cell % ROW, Math.floor(cell / ROW)).types(keys));

/** Waits for the opening to stop spreading. */
function settle(player) {
  const isStill = () =>
    player.number('B') === player.waits(0.5).number('B') && player.number('B') === player.number('H');
  return player.waitsUntil(isStill);
}

async function firstMove(start) {
  const player = (await start()).sees('difficile').types('1').sees('pose un drapeau').types(' ').waits(2);
  const counts = settle(player).array('V');
  const mines = [...counts.keys()].filter((cell) => counts[cell] > 8);
  return { player, counts, mines };
}

describeListing('demineur', (start) => {
  it('counts its mines rightly, and is won when all else is open', async () => {
    const { player, counts, mines } = await firstMove(start);
    expect([mines.length, counts[5 * ROW + 8]]).toEqual([16, 0]);
    const states = player.array('E');
    for (const [cell, state] of states.entries()) {
      if (state === OPEN && counts[cell] === 0)
        expect(NEIGHBOURS.map((step) => states[cell + step])).not.toContain(COVERED);
    }
    for (const [cell, state] of player.array('E').entries()) {
      if (state > OPEN || mines.includes(cell)) continue;
      expect(counts[cell]).toBe(NEIGHBOURS.filter((step) => mines.includes(cell + step)).length);
      if (player.array('E')[cell] === COVERED) press(player, cell, ' ');
    }
    player.sees('BRAVO ! Record.');
  });

  it('starts from a joystick, ignores a second press, and stops its clock while cells open', async () => {
    const player = (await start({ language: 'fr' })).sees('difficile').types('{JOY-RIGHT}{FIRE}{FIRE}');
    expect(player.sees('pose un drapeau').waits(1).screen).toContain('23 mines');
    expect(player.number('RE')).toBe(160 - 23);
    const pressed = player.types('{FIRE}').seconds;
    // The first second shows a second after the cells have opened, however long they took.
    expect(player.sees(/ 1 s/, 12).seconds - pressed).toBeGreaterThan(2.5);
    expect(player.number('RE')).toBeLessThan(160 - 23 - 8);
  });

  it('protects a flagged cell, and blows up on a mine', async () => {
    const { player, mines } = await firstMove(start);
    press(player, mines[0], 'd ').sees('15 mines');
    expect(player.array('E')[mines[0]]).toBe(FLAGGED);
    press(player, mines[0], 'd ').sees('BOUM !');
  });
});
