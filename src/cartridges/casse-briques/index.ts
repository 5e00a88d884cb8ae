import { defineGame, type Game } from '../kit/game.ts';
import { ACCENT, type MenuItem } from '../kit/menu.ts';
import { pauseScreen, playScreen } from '../kit/overlays.ts';
import { type ProsePage, proseScreen, titleScreen } from '../kit/pages.ts';
import { nameScreen, scoresScreen, topTenItem } from '../kit/score-screens.ts';
import { printBrick } from './glyphs.ts';
import { advanceMatch, type BreakoutData, MODE_NAMES, newMatch, TABLES } from './match.ts';
import { SOUNDS } from './sounds.ts';
import { THEME } from './title.ts';
import { bevel, drawMatch, PAUSE_COLUMN, PAUSE_ROW, RAINBOW } from './view.ts';
import { FAST_BRICK, STICKY_BRICK } from './walls.ts';

const SHOWN_BRICKS = [1, 2, 3, FAST_BRICK, STICKY_BRICK];
const FIRST_BRICK_ROW = 13;

const HELP_PAGES: ProsePage<BreakoutData>[] = [
  {
    heading: ['The rules', 'Les règles'],
    text: [
      `Knock down the wall, and do not let the ball past. The nearer the end of the bat, the flatter it leaves.

*          breaks at once

*          takes two hits

*          takes three

*          speeds the ball up

*          glues the bat, three times`,
      `Abattez le mur sans laisser filer la balle. Plus elle frappe près du bout de la raquette, plus elle part à plat.

*          casse du premier coup

*          demande deux coups

*          en demande trois

*          accélère la balle

*          colle trois fois la balle`,
    ],
    illustrate(game): void {
      SHOWN_BRICKS.forEach((brick, place) => {
        bevel(game, RAINBOW[place], 8 * (FIRST_BRICK_ROW + 2 * place), 7);
        printBrick(game.canvas, 6, FIRST_BRICK_ROW + 2 * place, brick);
      });
      game.ink(ACCENT, THEME.textInks[ACCENT], 184);
    },
  },
  {
    heading: ['Controls', 'Commandes'],
    text: [
      `*Arrows    move the bat; so do the
*          joystick and the pointer
*SPACE     serves, as does a click

*P         pauses
*H         brings this help
*ESC       goes to the menu

*Arcade    three balls, ten walls
*Classic   one ball, one wall`,
      `*Flèches   déplacent la raquette, comme
*          la manette et la souris
*ESPACE    ou un clic lance la balle

*P         met en pause
*H         affiche cette aide
*ESC       ramène au menu

*Arcade    trois balles, dix murs
*Classique une balle, un mur`,
    ],
  },
];

function start(game: Game<BreakoutData>): void {
  game.data.match = newMatch(game.data.mode);
  game.beginMatch('laying');
}

const play = playScreen(advanceMatch, drawMatch, PAUSE_COLUMN, PAUSE_ROW);

const mode: MenuItem<BreakoutData> = {
  label: (game) => `${game.say(['Mode:', 'Mode :'])} ${game.say(MODE_NAMES[game.data.mode])}`,
  choose({ data }): void {
    data.mode = data.mode === 'arcade' ? 'classic' : 'arcade';
  },
};

export const casseBriques = defineGame<BreakoutData>({
  name: 'casse-briques',
  title: 'Casse-briques',
  sounds: SOUNDS,
  newData: () => ({ mode: 'arcade', match: newMatch('arcade') }),
  screens: {
    title: titleScreen(THEME, start, [mode, topTenItem(TABLES)]),
    help: proseScreen(THEME, HELP_PAGES),
    play,
    pause: pauseScreen(THEME, play),
    name: nameScreen(THEME, TABLES),
    scores: scoresScreen(THEME, TABLES, start),
  },
});
