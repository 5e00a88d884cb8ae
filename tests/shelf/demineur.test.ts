import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { assemble } from '../../src/api/index.ts';
import { describeListing, pointAt } from './support.ts';

const ROW = 18;
const [COVERED, OPEN, FLAGGED] = [0, 1, 2];
const NEIGHBOURS = [-19, -18, -17, -1, 1, 17, 18, 19];

const press = (player, cell, keys) =>
  pointAt(player, cell % ROW, Math.floor(cell / ROW))
    .types(keys)
    .waits(1.5);
const minesRound = (cell, mines) => NEIGHBOURS.map((step) => cell + step).filter((each) => mines.includes(each));

it('has the machine code of listings/demineur.asm', () => {
  const { bytes } = assemble(readFileSync('listings/demineur.asm'));
  const words = readFileSync('listings/demineur.bas', 'utf8').match(/(?<=DATA &|,&)\w{4}/g);
  expect(Buffer.from(words.join(''), 'hex').swap16().subarray(0, bytes.length)).toEqual(Buffer.from(bytes));
});

async function firstMove(start) {
  const player = (await start()).sees('difficile').types('1').sees('pose un drapeau').types(' ').waits(2);
  const counts = player.array('V');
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
      if (player.array('E')[cell] === COVERED) press(player, cell, ' ');
      expect(player.array('V')[cell]).toBe(minesRound(cell, mines).length);
    }
    player.sees('BRAVO ! Record.');
  });

  it('starts from a joystick, ignores a second press, and has opened within a second and a half', async () => {
    const player = (await start({ language: 'fr' })).sees('difficile').types('{JOY-RIGHT}{FIRE}{FIRE}');
    expect(player.sees('pose un drapeau').waits(1).screen).toContain('23 mines');
    expect(player.number('RE')).toBe(160 - 23);
    const left = player.types('{FIRE}').waits(1.5).number('RE');
    expect(left).toBeLessThan(160 - 23 - 8);
    expect(player.sees(/ 1 s/).number('RE')).toBe(left);
  });

  it('opens the neighbours of a number that has its flags', async () => {
    const { player, mines } = await firstMove(start);
    const safeRound = (cell) =>
      NEIGHBOURS.filter((step) => player.array('E')[cell + step] === COVERED && !mines.includes(cell + step));
    const number = player.array('E').findIndex((state, cell) => state === OPEN && safeRound(cell).length > 0);
    press(player, number, ' ');
    expect(safeRound(number)).not.toEqual([]);
    for (const mine of minesRound(number, mines)) press(player, mine, 'd');
    press(player, number, ' ');
    expect(safeRound(number)).toEqual([]);
  });

  it('protects a flagged cell, and blows up on a mine', async () => {
    const { player, mines } = await firstMove(start);
    press(player, mines[0], 'd ').sees('15 mines');
    expect(player.array('E')[mines[0]]).toBe(FLAGGED);
    press(player, mines[0], 'd ').sees('BOUM !');
  });
});
