import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeListing } from './support.ts';

const PROVERBS = readFileSync('listings/proverbes.bas', 'utf8')
  .match(/^\d+ DATA ".*/gm)
  .flatMap((line) => line.match(/"[^"]+"/g))
  .map((item) => item.slice(1, -1));

const board = (player) => player.screen.split('\n').slice(2, 10).join(' ').replace(/ +/g, ' ').trim();
const atMenu = (player) => player.waits(0.6).sees('P proverbe').waits(0.2);

/** The proverb that fits the board, and the letters that it hides. */
function solve(player) {
  const shown = board(player).replace(/[^A-Z' ]/gu, '.');
  const proverb = PROVERBS.find((each) => new RegExp(`^${shown.replaceAll('.', '[A-Z]')}$`).test(each));
  return { proverb, missing: [...proverb].filter((_, at) => shown[at] === '.').join('') };
}

it('has as many proverbs as NB says, all different', () => {
  expect(readFileSync('listings/proverbes.bas', 'utf8')).toContain(`:NB=${new Set(PROVERBS).size}\n`);
});

describeListing('proverbes', (start) => {
  it('plays three rounds between two players', async () => {
    const player = (await start()).sees('Combien').types('2{WAIT 0.3}Anne\nBob\n');
    const [seen, banks] = [new Set(), [0, 0]];
    for (const who of [0, 1, 0]) {
      const { proverb, missing } = solve(atMenu(player));
      player.types(`p{WAIT 0.3}${missing}`).sees('ESPACE pour continuer');
      expect(player.screen).toContain(`BRAVO ${['Anne', 'Bob'][who]}`);
      expect(board(player)).toBe(proverb);
      seen.add(proverb);
      banks[who] += 200 * missing.length;
      player.types(' ');
    }
    player.sees(`repart avec ${Math.max(...banks)} F`);
    expect(seen.size).toBe(3);
  });

  it('is played with a joystick alone, and a second press skips nothing', async () => {
    const player = (await start({ language: 'fr' })).sees('Combien').types('{JOY-RIGHT}{JOY-RIGHT}{FIRE}{FIRE}');
    player.waits(1).sees('Nom du joueur 1', 0).types('{FIRE}').waits(1).sees('Nom du joueur 2', 0).types('{FIRE}');
    atMenu(player)
      .types('{FIRE}{FIRE}')
      .sees(/consonne|perd tout/)
      .waits(2);
    while (!player.screen.includes('consonne'))
      atMenu(player)
        .types('{FIRE}')
        .waits(1)
        .sees(/consonne|perd tout/);
    player
      .types('{JOY-LEFT}')
      .sees('◀ Z ▶', 1)
      .types('{FIRE}')
      .sees(/Pas de Z|Le Z y est/, 3);
  });

  it('pays the wheel and each consonant, and gives one player five chances', async () => {
    const player = atMenu((await start()).sees('Combien').types('1{WAIT 0.3}Anne\n'));
    do
      player
        .types(' ')
        .waits(0.5)
        .sees(/consonne|perd tout/)
        .waits(0.4);
    while (!player.screen.includes('consonne'));
    const face = Number(player.screen.split('\n')[17].slice(2, 12));
    const { missing, proverb } = solve(player);
    const [consonant] = missing.match(/[^AEIOUY]/);
    atMenu(player.types(consonant));
    expect(player.screen).toMatch(new RegExp(`Anne +${face + 100 * (missing.split(consonant).length - 1)} F`));

    for (let chances = player.number('VI'); chances > 0; chances--) {
      player.types(`p{WAIT 0.3}${'w'.repeat(solve(atMenu(player)).missing.length)}`).waits(1.5);
    }
    expect(board(player.sees('ESPACE pour continuer'))).toBe(proverb);
    expect(player.screen).toMatch(/en banque +0 F/);
  });
});
