import { expect, it } from 'vitest';
import { screenOffset } from '../../src/cartridges/cartridge.ts';
import { describeListing, listen } from './support.ts';

const NAMES = ['Anne', 'Bob', 'Claude'];
const PHRASE = "Pierre qui roule n'amasse pas mousse.";
const PROMPTS =
  /Nom du|Entrez la phrase|Voyelle offerte|Lancez la roue|Acheter une|Quelle voy|Votre con|Une id|Votre r/g;
const AFTER_SPIN = /Lancez la roue|Acheter une voyelle \?|Votre consonne \?|Une id.e/;

const rows = (player) => player.screen.split('\n');
const boardRows = (player) =>
  rows(player)
    .slice(1, 12)
    .map((row) => row.slice(4, 35).trim())
    // Only the plain text: the large tiles, and the ends of the small ones, are no characters.
    .filter((row) => row && !row.includes('\uFFFD'));
const board = (player) => boardRows(player).join(' ');
const desks = (player) => [0, 1, 2].map((desk) => rows(player)[14 + 3 * desk].slice(23));
const scores = (player) => desks(player).map((desk) => Number(/(\d+) F/.exec(desk)[1]));
const turn = (player) => desks(player).findIndex((desk) => desk.includes('vous'));
const face = (player) => rows(player)[17].slice(7, 15).replace('F', '').trim();
const tried = (player) =>
  rows(player)[12]
    .slice(12)
    .replace(/[^A-Z]/g, '');

/** The amounts on the wheel, in the order of their sectors. */
const SECTORS = [
  [17, 16],
  [15, 14],
  [14, 9],
  [15, 4],
  [17, 2],
  [19, 4],
  [20, 9],
  [19, 14],
];
const amounts = (player) => SECTORS.map(([row, column]) => Number(rows(player)[row].slice(column, column + 4)) || 0);

/** The widths, in pixels, of the runs of ink on a line of the board. */
function inkRuns(player, line) {
  const bytes = player.emulator.cpc.memory.ram.subarray(
    0xc000 + screenOffset(8, line),
    0xc000 + screenOffset(70, line),
  );
  const dots = [...bytes].flatMap((byte) => [0x88, 0x44, 0x22, 0x11].map((mask) => (byte & mask ? '#' : ' ')));
  return (dots.join('').match(/#+/g) ?? []).map((run) => run.length);
}

function answer(player, keys, next) {
  player.types(`${keys}\n`).waits(0.3).sees(next).waits(0.2);
  expect(player.screen.match(PROMPTS)?.length ?? 0).toBeLessThan(2);
  return player;
}

function seat(player) {
  player.sees('Nom du premier joueur ?');
  answer(player, NAMES[0], 'Nom du second joueur ?');
  answer(player, NAMES[1], /Nom du troisi.me joueur \?/);
  return answer(player, NAMES[2], 'Entrez la phrase');
}

function begin(player, phrase = PHRASE) {
  return answer(answer(seat(player), phrase, 'Voyelle offerte ?'), 'e', 'Lancez la roue');
}

function spin(player) {
  return player.types(' ').waits(0.5).sees(AFTER_SPIN).waits(0.2);
}

/** Spins, and passes the turn on, until `isWanted` holds after a spin. */
function spinUntil(player, isWanted) {
  for (let spins = 0; spins < 80; spins++) {
    const [before, who] = [scores(player), turn(player)];
    if (isWanted(spin(player).screen, before[who])) return { before, who };
    if (player.screen.includes('Acheter')) answer(player, 'non', 'Votre consonne ?');
    if (player.screen.includes('consonne ?')) answer(player, 'z', 'Lancez la roue');
  }
  throw new Error('The wheel never gave what was wanted.');
}

function reachConsonant(player) {
  const { who } = spinUntil(player, (screen) => !screen.includes('Lancez'));
  if (player.screen.includes('Acheter')) answer(player, 'N', /Votre consonne \?|Une id.e/);
  return who;
}

describeListing('phrase-cachee', (start) => {
  it.each(['464', '6128'])('plays from the disc to BRAVO, and starts again, on a %s', async (model) => {
    const player = begin(await start({ model }));
    expect(board(player)).toBe("..E..E ... ....E .'.....E ... .....E.");
    expect(NAMES.map((_, desk) => /\w+/.exec(rows(player)[13 + 3 * desk].slice(23))[0])).toEqual(NAMES);
    expect([turn(player), scores(player)]).toEqual([0, [0, 0, 0]]);

    const who = reachConsonant(player);
    const before = scores(player)[who];
    answer(player, 's', /Une id.e de la phrase \?/);
    expect(board(player)).toBe("..E..E ... ....E .'...SSE ..S ...SSE.");
    expect(scores(player)[who]).toBe(before + 500);

    answer(player, 'OUI', /Votre r.ponse/);
    answer(player, PHRASE.toLowerCase(), `BRAVO ${NAMES[who]}`).sees('pour rejouer');
    expect(board(player)).toBe(PHRASE.toUpperCase());
    player.types('x').sees('Nom du premier joueur ?');
    begin(player, 'Encore une');
    expect([board(player), scores(player), tried(player)]).toEqual(['E....E ..E', [0, 0, 0], 'E']);
  });

  it('gives each letter a large tile of its own, and lists the letters tried', async () => {
    const player = begin(await start(), 'Un bon mot');
    expect(inkRuns(player, 35)).toEqual(Array(8).fill(14));
    reachConsonant(player);
    answer(player, 'z', 'Lancez la roue');
    reachConsonant(player);
    answer(player, 'b', 'Une id');
    expect(tried(player)).toBe('BEZ');
  });

  it('acts on no key that comes before its question', async () => {
    const player = (await start()).sees('Nom du premier joueur ?').waits(12);
    player.types('Anne\n\n').waits(1).sees('Nom du second', 0);
    player.types(`Bob\n\nClaude\n\n${PHRASE}\n\ne\n\n`).waits(12).sees('Lancez la roue, Anne', 0);
    expect(face(player)).toBe('');

    // A double tap leaves no letter in the reply, and spins for nobody else.
    for (;;) {
      const who = turn(player);
      player.types('xx').waits(12);
      const isLost = player.screen.includes('perd tout');
      expect(turn(player)).toBe(isLost ? (who + 1) % 3 : who);
      expect(player.screen).toMatch(isLost ? /PATATRAC.*Lancez la roue/s : /\? _/);
      if (player.screen.includes('Acheter')) answer(player, 'non', 'Votre consonne ?');
      if (isLost) break;
      player.types('z\n\n').waits(8);
      expect([turn(player), player.screen.includes('Lancez la roue')]).toEqual([(who + 1) % 3, true]);
    }

    reachConsonant(player);
    answer(player, 's\n\noui\n', /Votre r.ponse \(ponctuation comprise/);
    player.types(`${PHRASE}\n\n{WAIT 1}\n`).waits(15);
    expect(player.screen).toMatch(/BRAVO.*pour rejouer/s);
  });

  it.each([0, 0.5, 3])('loses no key of someone who types without a pause, from %s s on', async (delay) => {
    const player = (await start()).sees('Nom du premier joueur ?', 6).waits(delay);
    player.types(`${NAMES.join('\n')}\n${PHRASE}\nu\n`).sees('Lancez la roue');
    expect(board(player)).toBe("...... .U. ..U.. .'...... ... ..U....");
  });

  it('loses no key that is typed while it loads', async () => {
    const player = await start();
    player.types(`${NAMES.join('\n')}\n${PHRASE}\nu\n`).sees('Lancez la roue, Anne');
    expect(board(player)).toBe("...... .U. ..U.. .'...... ... ..U....");
  });

  it('turns the wheel more and more slowly, to a tune', async () => {
    const player = begin(await start()).types(' ');
    player.waitsUntil(() => !player.screen.includes('Lancez'));
    const [steps, notes] = [[], new Set()];
    for (let shown = face(player); !AFTER_SPIN.test(player.screen); shown = face(player)) {
      for (const note of listen(player, 0.04)[0]) notes.add(note);
      if (face(player) !== shown && player.seconds - (steps.at(-1) ?? 0) > 0.1) steps.push(player.seconds);
    }
    expect(steps.length).toBeGreaterThanOrEqual(9);
    expect(steps.at(-1) - steps.at(-2)).toBeGreaterThan(1.3 * (steps[2] - steps[1]));
    expect(notes.size).toBeGreaterThan(5);
    expect(amounts(player).toSorted((one, other) => one - other)).toEqual([0, 500, 500, 1000, 1000, 2000, 3000, 5000]);
  });

  it('credits what the wheel shows, and empties the score on PATATRAC', async () => {
    const player = begin(await start());
    const { who } = spinUntil(player, (screen, had) => {
      expect(amounts(player)[0]).toBe(Number(face(player)) || 0);
      if (screen.includes('PATATRAC')) return had > 0;
      expect([500, 1000, 2000, 3000, 5000]).toContain(Number(face(player)));
      expect(scores(player)[turn(player)]).toBe(had + Number(face(player)));
      expect(screen.includes('Acheter')).toBe(had + Number(face(player)) > 4000);
      return false;
    });
    expect([scores(player)[who], turn(player)]).toEqual([0, (who + 1) % 3]);
  });

  it('sells a vowel for 4,000 F, and says why it asks again for a reply of the wrong kind', async () => {
    const player = begin(await start());
    const { who } = spinUntil(player, (screen) => screen.includes('Acheter'));
    const had = scores(player)[who];
    answer(player, 'bof', /par OUI ou par NON.\nAcheter une voyelle \? _\nOUI/);
    answer(player, 'o', 'Quelle voyelle ?');
    answer(player, 'p', /P n'est pas une voyelle.\nQuelle voyelle \? _\nA, E, I, O, U ou Y/);
    answer(player, 'a', 'Votre consonne ?');
    const reasons = { y: 'pas une consonne', '{WAIT 1}': 'Il faut une lettre', 7: 'pas une lettre', rs: 'une seule' };
    for (const [wrong, reason] of Object.entries(reasons)) answer(player, wrong, reason).sees('Votre consonne ? _', 0);
    expect(board(player)).toBe("..E..E ... ....E .'A.A..E .A. .....E.");
    expect(scores(player)[who]).toBe(had - 4000);
  });

  it('ends the turn on NON, on a wrong answer, and on a consonant that brings nothing new', async () => {
    const player = begin(await start());
    for (const keys of ['r\nnon', `p\no\n${PHRASE}x`, `m\no\n${PHRASE.slice(0, -2)}`, 'r', 'w']) {
      const who = reachConsonant(player);
      const had = scores(player)[who];
      answer(player, keys, 'Lancez la roue');
      expect(turn(player)).toBe((who + 1) % 3);
      expect(scores(player)[who] > had).toBe(keys.length > 1);
    }
  });

  it('ends a phrase and an answer at the hundredth character, and cuts no word that fits a row', async () => {
    const phrase = `Un ${'x'.repeat(35)} a ${'b'.repeat(31)} anticonstitutionnellement e`;
    expect(phrase).toHaveLength(100);
    const player = seat(await start())
      .types(phrase)
      .sees('Voyelle offerte ?');
    expect(boardRows(player).map((row) => row.length)).toEqual([2, 31, 6, 31, 27]);
    reachConsonant(answer(player, 'e', 'Lancez la roue'));
    answer(player, 'b\no', /Votre r.ponse/);
    answer(player, phrase, 'BRAVO').sees('pour rejouer');
    expect(board(player).replaceAll(' ', '')).toBe(phrase.toUpperCase().replaceAll(' ', ''));
  });

  it('asks again for an empty phrase, corrects with DEL, and takes accents as plain letters', async () => {
    const player = seat(await start());
    answer(player, '{WAIT 1}  ', /Il faut une phrase.*\nEntrez la phrase/);
    answer(player, '{DEL}\\a, o| est l{{x{DEL}t}? d{{j@ 2 ', 'Voyelle offerte ?');
    answer(player, 'c', 'Voyelle offerte ? _');
    answer(player, '{{', 'Lancez la roue');
    expect(board(player)).toBe('.., .. E.. .E.E? .E.. 2');
    reachConsonant(player);
    answer(player, 'c\noui\nCA, OU EST LETE? DEJA 2', 'BRAVO');
  });

  it('still lets a player win once every consonant is on the board', async () => {
    const player = begin(await start(), 'Oui');
    reachConsonant(player);
    expect(player.screen).toContain('aucune consonne');
    answer(player, 'o\noui', 'BRAVO');
  });
});
