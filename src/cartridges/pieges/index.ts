import { defineGame, type Game, type Words } from '../kit/game.ts';
import { BRIGHT, item } from '../kit/menu.ts';
import { drawFooter, drawPlacard, drawVerdict, pauseScreen, playScreen, RESULT_DEAF_FRAMES } from '../kit/overlays.ts';
import { PLAY, type ProsePage, proseScreen, settingsScreen, titleScreen } from '../kit/pages.ts';
import { type Feat, nameScreen, resultScreen, scoresScreen, topTenItem, WINS } from '../kit/score-screens.ts';
import { defaultSeats, nameOf, oppositionOf, seatItems } from '../kit/seats.ts';
import { FOOTER_ROW, INKS, MARBLE_RAMPS, PAUSE_COLUMN, PAUSE_ROW } from './layout.ts';
import { advanceMatch, newMatch, type PiegesData, peopleLost } from './match.ts';
import { drawCards, drawPrompt, tintFooter } from './panel-view.ts';
import { marblesLeft } from './rules.ts';
import { SOUNDS } from './sounds.ts';
import { drawTable } from './table-view.ts';
import { THEME } from './title.ts';

const HELP_PAGES: ProsePage<PiegesData>[] = [
  {
    heading: ['The rules', 'Les règles'],
    text: [
      `Place your four marbles. Then take turns to move a slider by one notch. You may not undo the last move.

Grey sliders run across, and blue ones run down, under them. Where two holes meet, a marble falls.

The blue ones show only at their ends and through holes: remember them!

The last player with a marble wins.`,
      `Posez vos quatre billes. Puis, tour à tour, décalez une tirette d'un cran, sans annuler le dernier coup.

Les tirettes grises sont posées en travers des bleues. Là où deux trous se croisent, la bille tombe.

On ne voit les bleues qu'aux bouts et par les trous : retenez-les !

Le dernier à garder une bille gagne.`,
    ],
  },
  {
    heading: ['Controls', 'Commandes'],
    text: [
      `*Arrows    choose a cell
*SPACE     places a marble, or grips
*          the cell's two sliders
*Arrow     then pushes one of them

*Click     a cell, or the end of a
*          slider to pull it
*Drag      a row or a column

*P         pauses
*H         brings this help
*ESC       goes to the menu`,
      `*Flèches   choisissent une case
*ESPACE    pose une bille, ou saisit
*          les deux tirettes de la case
*Flèche    en pousse alors une

*Cliquez   une case, ou le bout d'une
*          tirette pour la tirer
*Glissez   une ligne ou une colonne

*P         met en pause
*H         affiche cette aide
*ESC       ramène au menu`,
    ],
  },
];

function start(game: Game<PiegesData>): void {
  game.data.match = newMatch(game.data.seats, game.io.random);
  game.beginMatch(null);
}

function drawScene(game: Game<PiegesData>): void {
  game.band(0, INKS);
  drawTable(game.canvas, game.data.match, game.state.time);
  drawCards(game);
}

function drawMatch(game: Game<PiegesData>): void {
  drawScene(game);
  drawPrompt(game);
}

const play = playScreen(advanceMatch, drawMatch, PAUSE_COLUMN, PAUSE_ROW);

const TABLES = [WINS];
const POINTS_PER_MARBLE = 100;

/** A person's win over the computer is worth more for each marble kept, and against stronger players. */
function featOf(game: Game<PiegesData>): Feat | undefined {
  const { players, table } = game.data.match;
  const opposition = oppositionOf(game, players);
  if (!opposition || table.winners?.length !== 1 || peopleLost(game.data.match)) return undefined;
  const score = POINTS_PER_MARBLE * marblesLeft(table, table.winners[0]) * opposition.strength;
  return { table: WINS, score, label: opposition.label };
}

function drawResult(game: Game<PiegesData>): void {
  const { players, table } = game.data.match;
  const winners = table.winners ?? [];
  const verdict =
    winners.length === 1
      ? `${nameOf(game, players, winners[0])} ${game.say(['wins!', 'gagne !'])}`
      : `${game.say(['A draw between', 'Match nul entre'])} ${winners.map((winner) => winner + 1).join(', ')}`;
  drawScene(game);
  const cheer: Words =
    winners.length > 1 ? ['DRAW', 'NUL'] : peopleLost(game.data.match) ? ['TRAPPED!', 'PERDU!'] : ['BRAVO!', 'BRAVO!'];
  if (game.state.time >= RESULT_DEAF_FRAMES) drawPlacard(game, 10, cheer, MARBLE_RAMPS[winners[0]][2]);
  drawFooter(game, THEME, FOOTER_ROW);
  tintFooter(game, winners[(game.state.time >> 5) % winners.length]);
  drawVerdict(game, FOOTER_ROW + 1, verdict, BRIGHT);
}

export const pieges = defineGame<PiegesData>({
  name: 'pieges',
  title: 'Pièges',
  sounds: SOUNDS,
  newData: (io) => ({ seats: defaultSeats(), match: newMatch(defaultSeats(), io.random) }),
  screens: {
    title: titleScreen(THEME, start, [
      item(['Players', 'Joueurs'], (game) => game.open('settings')),
      topTenItem(TABLES),
    ]),
    settings: settingsScreen(THEME, ['Players', 'Joueurs'], [...seatItems<PiegesData>(2), item(PLAY, start)]),
    help: proseScreen(THEME, HELP_PAGES),
    play,
    pause: pauseScreen(THEME, play),
    result: resultScreen(TABLES, start, featOf, drawResult),
    name: nameScreen(THEME, TABLES),
    scores: scoresScreen(THEME, TABLES, start),
  },
});
