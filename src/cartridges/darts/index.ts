import { COLOUR } from '../kit/colours.ts';
import { defineGame, type Game } from '../kit/game.ts';
import { BRIGHT, item, type MenuItem, turn } from '../kit/menu.ts';
import { pauseScreen, playScreen } from '../kit/overlays.ts';
import { PLAY, type ProsePage, proseScreen, settingsScreen, titleScreen } from '../kit/pages.ts';
import { nameScreen, resultScreen, scoresScreen, topTenItem } from '../kit/score-screens.ts';
import { defaultSeats, seatItems } from '../kit/seats.ts';
import { drawGlyph } from '../kit/text.ts';
import { drawBoard, drawDarts } from './board-view.ts';
import { PAUSE_COLUMN, PAUSE_ROW } from './layout.ts';
import { advanceMatch, type DartsData, newMatch } from './match.ts';
import { CHALK_MARKS, drawPanel } from './panel-view.ts';
import { drawResult, featOf, SOLO, TABLES } from './result.ts';
import type { Difficulty } from './sight.ts';
import { SOUNDS } from './sounds.ts';
import { THEME } from './title.ts';

const BOARD_INKS = [COLOUR.black, COLOUR.pastelYellow, COLOUR.green, COLOUR.brightRed];

const HELP_PAGES: ProsePage<DartsData>[] = [
  {
    heading: ['Cut-throat cricket', 'Cricket coupe-gorge'],
    text: [
      `Close 15 to 20 and the bull (25) with three marks each. A double is two marks, and a triple three.

Every mark past the third adds the number to each rival who has not closed it. When everyone has closed everything, the LOWEST score wins.

Alone, use as few darts as you can.

*    one mark     two marks    closed`,
      `Fermez du 15 au 20 et la bulle (25) en trois marques. Un double vaut deux marques, un triple trois.

Au-delà, chaque marque donne ses points aux rivaux qui n'ont pas fermé. Quand tous ont tout fermé, le PLUS PETIT score gagne.

En solo, lancez le moins possible.

*    1 marque     2 marques    fermé`,
    ],
    illustrate({ canvas }): void {
      for (let marks = 1; marks <= 3; marks++) drawGlyph(canvas, CHALK_MARKS[marks], 104 * marks - 80, 160, BRIGHT);
    },
  },
  {
    heading: ['Controls', 'Commandes'],
    text: [
      `*Arrows    move the sight
*SPACE     throws
*Pointer   leads the sight
*Click     throws
*P         pauses
*H         brings this help
*ESC       goes to the menu

A joystick works too. Your hand is never quite still: the higher the difficulty, the more the sight strays.`,
      `*Flèches   déplacent le viseur
*ESPACE    lance
*Souris    guide le viseur
*Clic      lance
*P         met en pause
*H         affiche cette aide
*ESC       ramène au menu

La manette marche aussi. Votre main tremble toujours un peu : plus la difficulté monte, plus le viseur dérive.`,
    ],
  },
];

function start(game: Game<DartsData>): void {
  const { data } = game;
  data.match = newMatch(data.seats, data.difficulty, game.io.random);
  game.beginMatch(null);
}

function drawMatch(game: Game<DartsData>): void {
  game.band(1, BOARD_INKS);
  drawBoard(game.canvas, game.data.match);
  drawPanel(game);
  drawDarts(game.canvas, game.data.match);
}

const play = playScreen(advanceMatch, drawMatch, PAUSE_COLUMN, PAUSE_ROW);

const difficulty: MenuItem<DartsData> = {
  label: (game) => game.say(SOLO.labelHeading),
  value: ({ data }) => String(data.difficulty),
  choose({ data }, step): void {
    data.difficulty = (1 + turn(data.difficulty - 1, step, 3)) as Difficulty;
  },
};

export const darts = defineGame<DartsData>({
  name: 'darts',
  title: 'Fléchettes',
  sounds: SOUNDS,
  newData: (io) => ({ seats: defaultSeats(), difficulty: 1, match: newMatch(defaultSeats(), 1, io.random) }),
  screens: {
    title: titleScreen(THEME, start, [
      item(['Players', 'Joueurs'], (game) => game.open('settings')),
      topTenItem(TABLES),
    ]),
    settings: settingsScreen(
      THEME,
      ['Players', 'Joueurs'],
      [...seatItems<DartsData>(1), difficulty, item(PLAY, start)],
    ),
    help: proseScreen(THEME, HELP_PAGES),
    play,
    pause: pauseScreen(THEME, play),
    result: resultScreen(TABLES, start, featOf, drawResult),
    name: nameScreen(THEME, TABLES),
    scores: scoresScreen(THEME, TABLES, start),
  },
});
