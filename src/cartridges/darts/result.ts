import type { Game } from '../kit/game.ts';
import { ACCENT, BRIGHT, PLAIN } from '../kit/menu.ts';
import { drawHeadline } from '../kit/overlays.ts';
import { drawPage } from '../kit/pages.ts';
import { type Feat, type ScoreTable, WINS } from '../kit/score-screens.ts';
import { HUMAN, nameOf, oppositionOf } from '../kit/seats.ts';
import { grain } from '../kit/shading.ts';
import { drawSprite, sprite } from '../kit/sprite.ts';
import { print, printRight } from '../kit/text.ts';
import { type DartsData, peopleLost } from './match.ts';
import { ranking } from './rules.ts';
import { THEME } from './title.ts';

export const SOLO: ScoreTable = {
  name: 'scores',
  better: 'lower',
  heading: ['Top ten, alone', 'Classement en solo'],
  scoreHeading: ['Darts', 'Lancers'],
  labelHeading: ['Difficulty', 'Difficulté'],
};

export const TABLES = [SOLO, WINS];
const POINTS_PER_STRENGTH = 100;

const CUP = sprite(
  `....########....
   .###.####pp.###.
   #...#####pp#...#
   #...#####pp#...#
   .#..#####pp#..#.
   ..##.###pp#.##..
   ......##p#......
   .......#p.......
   .......#p.......
   .....####pp.....
   ....aaaaaaaa....
   ....aaaaaaaa....`,
  { '#': BRIGHT, p: PLAIN, a: ACCENT },
);

/** A person's round alone; or a win over the computer, which is worth more for a harder match and a longer lead. */
export function featOf(game: Game<DartsData>): Feat | undefined {
  const { players, cricket, difficulty } = game.data.match;
  const standings = ranking(cricket);
  const [first] = standings;
  if (players[first.player] !== HUMAN) return undefined;
  const { thrown, score } = cricket.throwers[first.player];
  if (players.length === 1) return { table: SOLO, score: thrown, label: String(difficulty) };
  const opposition = oppositionOf(game, players);
  const bestRobot = standings.find(({ player }) => players[player] !== HUMAN);
  if (!opposition || !bestRobot || bestRobot.rank === 1) return undefined;
  const lead = cricket.throwers[bestRobot.player].score - score;
  return { table: WINS, score: POINTS_PER_STRENGTH * opposition.strength * difficulty + lead, label: opposition.label };
}

function verdict(game: Game<DartsData>): string {
  const { players, cricket } = game.data.match;
  const { thrown } = cricket.throwers[0];
  if (players.length === 1)
    return game.say([`All closed in ${thrown} darts!`, `Tout est fermé en ${thrown} lancers !`]);
  const [first, second] = ranking(cricket);
  if (second.rank === 1) return game.say(['A shared victory!', 'Victoire partagée !']);
  return `${nameOf(game, players, first.player)} ${game.say(['wins!', 'gagne !'])}`;
}

function drawConfetti({ canvas, state }: Game<DartsData>): void {
  for (let piece = 0; piece < 36; piece++) {
    const x = (piece & 1 ? 296 : 4) + Math.round(16 * grain(piece, 1) + 3 * Math.sin(state.time / 8 + piece));
    const y = 66 + Math.floor((state.time * (0.5 + grain(piece, 2)) + 120 * grain(piece, 3)) % 120);
    canvas.fill(x, y, 2, 2, 1 + (piece % 3));
  }
}

export function drawResult(game: Game<DartsData>): void {
  const { canvas } = game;
  const { match } = game.data;
  const { players, cricket } = match;
  drawPage(game, THEME, verdict(game));
  drawHeadline(
    game,
    10,
    game.say(peopleLost(match) ? ['BAD LUCK...', 'DOMMAGE...'] : ['WELL THROWN!', 'BRAVO !']),
    BRIGHT,
  );
  if (!peopleLost(match)) drawConfetti(game);
  printRight(canvas, 27, 13, 'Points', ACCENT);
  printRight(canvas, 36, 13, game.say(SOLO.scoreHeading), ACCENT);
  ranking(cricket).forEach(({ player, rank }, index) => {
    const row = 15 + 2 * index;
    const pen = rank === 1 ? BRIGHT : PLAIN;
    if (rank === 1) drawSprite(canvas, CUP, 32, row * 8 - 3);
    print(canvas, 7, row, `${rank}. ${nameOf(game, players, player)}`, pen);
    printRight(canvas, 27, row, cricket.throwers[player].score, pen);
    printRight(canvas, 36, row, cricket.throwers[player].thrown, pen);
  });
}
