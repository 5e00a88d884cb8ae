// Mode 1 bands laid across a game in progress: the pause menu, and the result.
import { pointsAtText, wasHit } from './controls.ts';
import type { Game, Screen, Words } from './game.ts';
import { ACCENT, BRIGHT, drawMenu, item, type Menu, PAPER, updateMenu } from './menu.ts';
import { FOOT_ROW, HELP, openHelp, RESUME, type Theme, wantsOn } from './pages.ts';
import { drawText, print, TEXT_COLUMNS } from './text.ts';

const MENU: Words = ['Menu', 'Menu'];
const SIGN_COLUMN = 34;
/** So that the last press of a game is not taken as a choice in the result's menu. */
export const RESULT_DEAF_FRAMES = 30;

/** Whether the player has seen enough of an ending that has lasted so many frames. */
export function skipsEnding<Data>(game: Game<Data>, frames: number): boolean {
  return frames >= RESULT_DEAF_FRAMES && wantsOn(game);
}

/** Clears from a row to the foot of the screen, under a double rule. */
export function drawFooter<Data>(game: Game<Data>, look: Theme, row: number): void {
  const { canvas } = game;
  game.band(1, look.textInks, row * 8);
  canvas.fill(0, row * 8, 320, 200 - row * 8, PAPER);
  canvas.fill(0, row * 8 + 1, 320, 1, ACCENT);
  canvas.fill(0, row * 8 + 3, 320, 1, ACCENT);
}

/** Two upright bars in a box, for the pointer to pause with. It takes two cells of mode 1. */
export function drawPauseButton<Data>({ canvas }: Game<Data>, column: number, row: number, pen: number): void {
  canvas.fill(column * 8 + 4, row * 8, 3, 7, pen);
  canvas.fill(column * 8 + 9, row * 8, 3, 7, pen);
}

/** The game itself, which can be left for the help or a pause. The column and row are those of its pause button. */
export function playScreen<Data>(
  advance: Screen<Data>['update'],
  draw: Screen<Data>['draw'],
  column: number,
  row: number,
): Screen<Data> {
  return {
    update(game): void {
      const { io } = game;
      const wantsHelp = wasHit(io, 'help');
      const wantsPause = wasHit(io, 'pause') || (io.pointer.pressed && pointsAtText(io, column - 1, row, 4));
      if (!wantsHelp && !wantsPause) {
        advance(game);
        return;
      }
      if (wantsHelp) openHelp(game);
      else game.open('pause', false);
      game.tune(null);
      game.sound('choose');
    },
    draw,
  };
}

export function pauseScreen<Data>(look: Theme, play: Screen<Data>): Screen<Data> {
  const resume = (game: Game<Data>): void => game.open('play', false);
  const items = [item(RESUME, resume), item<Data>(HELP, openHelp), item<Data>(MENU, (game) => game.open('title'))];
  const menu: Menu<Data> = { items, column: 0, row: FOOT_ROW, width: 11, itemsPerColumn: 1 };
  return {
    update(game): void {
      // Every game's pause button is in this corner, and a second click on it must not leave the game.
      const { pressed, x, y } = game.io.pointer;
      if (wasHit(game.io, 'pause') || (pressed && x >= SIGN_COLUMN * 16 && y >= (FOOT_ROW - 2) * 8)) resume(game);
      else if (wasHit(game.io, 'help')) openHelp(game);
      else updateMenu(game, menu);
    },
    draw(game): void {
      const { canvas, state } = game;
      play.draw(game);
      // One row only, so that the player can see where everything is before resuming.
      game.band(1, look.textInks, FOOT_ROW * 8);
      canvas.fill(0, FOOT_ROW * 8, 320, 8, PAPER);
      print(canvas, SIGN_COLUMN, FOOT_ROW, 'PAUSE', state.time & 16 ? BRIGHT : ACCENT);
      drawMenu(game, menu);
    },
  };
}

/** The menu at the foot of a result: play again at once, or leave. */
export function replayMenu<Data>(start: (game: Game<Data>) => void): Menu<Data> {
  const items = [item(['Play again', 'Rejouer'], start), item<Data>(MENU, (game) => game.open('title'))];
  return { items, column: 6, row: FOOT_ROW, width: 18, itemsPerColumn: 1 };
}

/** A verdict on the character grid, where it can be read back as text, between stars that run outwards. */
export function drawVerdict<Data>({ canvas, state }: Game<Data>, row: number, text: string, pen: number): void {
  const left = (TEXT_COLUMNS - text.length) >> 1;
  print(canvas, left, row, text, pen);
  for (let star = 0; star < 3; star++) {
    const lit = (state.time >> 3) % 3 === star ? BRIGHT : ACCENT;
    print(canvas, left - 2 - star, row, '*', lit);
    print(canvas, left + text.length + 1 + star, row, '*', lit);
  }
}

/** Two rows high and centred, with a ripple running through the letters. It reaches two lines above and below. */
export function drawHeadline<Data>({ canvas, state }: Game<Data>, row: number, text: string, pen: number): void {
  const left = (canvas.width - 8 * text.length) >> 1;
  for (let index = 0; index < text.length; index++) {
    const lift = Math.round(2 * Math.sin(state.time / 6 - index / 2));
    drawText(canvas, left + 8 * index, row * 8 + lift, text[index], pen, 2);
  }
}

/** A headline in a box, over a mode 0 scene. */
export function drawPlacard<Data>(game: Game<Data>, row: number, words: Words, pen: number): void {
  const text = game.say(words);
  const width = 8 * text.length + 6;
  game.canvas.fill(80 - width / 2, row * 8 - 4, width, 25, PAPER);
  game.canvas.outline(80 - width / 2, row * 8 - 4, width, 25, pen);
  drawHeadline(game, row, text, pen);
}
