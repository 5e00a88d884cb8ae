import { defineGame, type Game, type Screen } from '../kit/game.ts';
import { ACCENT, drawMenu, item, type Menu, updateMenu } from '../kit/menu.ts';
import { pauseScreen, playScreen } from '../kit/overlays.ts';
import { proseScreen, titleScreen } from '../kit/pages.ts';
import { nameScreen, scoresScreen, topTenItem } from '../kit/score-screens.ts';
import { printCentred } from '../kit/text.ts';
import { ABOUT_PAGE, HELP_PAGES } from './help.ts';
import { MAZE_LINES, PAUSE_COLUMN, PAUSE_ROW, STATUS_ROW } from './layout.ts';
import { advanceMatch, newMatch, type PacManData, TABLES } from './match.ts';
import { MAZES } from './maze.ts';
import { drawMaze } from './maze-view.ts';
import { SOUNDS } from './sounds.ts';
import { drawChase, THEME } from './title.ts';
import { drawMatch } from './view.ts';
import { freshFood } from './world.ts';

/** By default, in the maze that was last played. */
function start(game: Game<PacManData>, maze = game.data.match.world.maze): void {
  game.data.match = newMatch(maze);
  game.beginMatch('ready');
}

const play = playScreen(advanceMatch, drawMatch, PAUSE_COLUMN, PAUSE_ROW);

const FULL_MAZES = MAZES.map((_, maze) => freshFood(maze));
const mazeMenu: Menu<PacManData> = {
  items: MAZES.map(({ name }, maze) => item([name, name], (game) => start(game, maze))),
  column: 0,
  row: STATUS_ROW + 1,
  width: 8,
  itemsPerColumn: 1,
};

const mazes: Screen<PacManData> = {
  update: (game) => updateMenu(game, mazeMenu),
  draw(game): void {
    drawMaze(game, game.state.cursor, FULL_MAZES[game.state.cursor]);
    game.band(1, THEME.textInks, MAZE_LINES);
    printCentred(game.canvas, STATUS_ROW, game.say(['Choose a maze', 'Choisissez un labyrinthe']), ACCENT);
    drawMenu(game, mazeMenu);
  },
};

function openMazes(game: Game<PacManData>): void {
  game.open('mazes');
  game.state.cursor = game.data.match.world.maze;
}

function openAbout(game: Game<PacManData>): void {
  game.state.origin = 'title';
  game.open('about');
}

export const pacman = defineGame<PacManData>({
  name: 'pacman',
  title: 'Pac-Man',
  sounds: SOUNDS,
  newData: () => ({ match: newMatch(0) }),
  screens: {
    title: titleScreen(
      THEME,
      start,
      [item(['Mazes', 'Labyrinthes'], openMazes), topTenItem(TABLES), item(ABOUT_PAGE.heading, openAbout)],
      ({ canvas, state }) => drawChase(canvas, state.time),
    ),
    mazes,
    help: proseScreen(THEME, HELP_PAGES),
    about: proseScreen(THEME, [ABOUT_PAGE]),
    play,
    pause: pauseScreen(THEME, play),
    name: nameScreen(THEME, TABLES),
    scores: scoresScreen(THEME, TABLES, start),
  },
});
