// The screens round a game: title, settings and help. Each has a mode 0 picture above mode 1 text.
import { backdrop, type Canvas } from './canvas.ts';
import { wasHit } from './controls.ts';
import type { Game, Screen, Words } from './game.ts';
import { ACCENT, BRIGHT, drawMenu, item, type Menu, type MenuItem, PAPER, PLAIN, updateMenu } from './menu.ts';
import { print, printCentred, wrap } from './text.ts';

export const PICTURE_LINES = 136;
const BANNER_LINES = 48;
export const BODY_ROW = 9;
export const FOOT_ROW = 24;
const PROSE_COLUMNS = 38;

export interface Theme {
  readonly pictureInks: readonly number[];
  /** Paper, bright, plain and accent. */
  readonly textInks: readonly number[];
  readonly picture: () => Canvas;
  readonly banner: () => Canvas;
}

export interface ThemeArt {
  readonly pictureInks: readonly number[];
  readonly textInks: readonly number[];
  /** The three layers of the title picture. The first and last make the banner of the other pages. */
  paintBackground(canvas: Canvas): void;
  paintSubject(canvas: Canvas): void;
  paintTitle(canvas: Canvas): void;
}

export function theme({ pictureInks, textInks, paintBackground, paintSubject, paintTitle }: ThemeArt): Theme {
  const layered = (lines: number, ...layers: ((canvas: Canvas) => void)[]): (() => Canvas) =>
    backdrop(0, (canvas) => {
      for (const paint of layers) paint(canvas);
      canvas.mode = 1;
      canvas.fill(0, lines, 320, 200 - lines, PAPER);
    });
  return {
    pictureInks,
    textInks,
    picture: layered(PICTURE_LINES, paintBackground, paintSubject, paintTitle),
    banner: layered(BANNER_LINES, paintBackground, paintTitle),
  };
}

/** Starts a page under the banner. */
export function drawPage<Data>(game: Game<Data>, { pictureInks, textInks, banner }: Theme, heading: string): void {
  const { canvas } = game;
  canvas.copy(banner());
  game.band(0, pictureInks);
  game.band(1, textInks, BANNER_LINES);
  const rule = (((40 - heading.length) >> 1) - 2) * 8;
  for (let line = 58; line <= 60; line += 2) {
    canvas.fill(8, line, rule, 1, ACCENT);
    canvas.fill(rule + 8 * heading.length + 24, line, 288 - rule - 8 * heading.length, 1, ACCENT);
  }
  printCentred(canvas, 7, heading, BRIGHT);
}

export function openHelp<Data>(game: Game<Data>): void {
  game.state.origin = game.state.screen === 'title' ? 'title' : 'pause';
  game.open('help');
}

/** Whether the player has asked to go on. */
export function wantsOn<Data>({ io }: Game<Data>): boolean {
  return wasHit(io, 'fire') || io.pointer.pressed;
}

export const HELP: Words = ['Help', 'Aide'];
export const PLAY: Words = ['Play', 'Jouer'];
export const RESUME: Words = ['Resume', 'Reprendre'];
const NEW_GAME: Words = ['New game', 'Nouvelle partie'];
const BACK: Words = ['Back', 'Retour'];
export const TO_GO_BACK: Words = ['SPACE to go back', 'ESPACE pour revenir'];
export const TO_TURN: Words = ['SPACE for more', 'ESPACE pour la suite'];
const HINT: Words = ['Arrows and SPACE, joystick or pointer', 'Flèches et ESPACE, manette ou souris'];

function titleMenu<Data>(items: MenuItem<Data>[]): Menu<Data> {
  return { items, column: 4, row: items.length > 4 ? 18 : 19, width: 18, itemsPerColumn: (items.length + 1) >> 1 };
}

/**
 * The game's own items come between the start and the help. A match that was left is offered first.
 * `animate` draws over the picture, in mode 0.
 */
export function titleScreen<Data>(
  look: Theme,
  start: (game: Game<Data>) => void,
  own: MenuItem<Data>[],
  animate?: (game: Game<Data>) => void,
): Screen<Data> {
  const items = [
    ...own,
    item<Data>(HELP, openHelp),
    item<Data>(['Français', 'English'], ({ state }) => {
      state.french = !state.french;
    }),
  ];
  const resume = item<Data>(RESUME, (game) => {
    game.tune(null);
    game.open('play');
  });
  const fresh = titleMenu([item(PLAY, start), ...items]);
  const resuming = titleMenu([resume, item(NEW_GAME, start), ...items]);
  const menuOf = ({ state }: Game<Data>): Menu<Data> => (state.isUnderWay ? resuming : fresh);
  return {
    update(game): void {
      game.tune('title');
      if (wasHit(game.io, 'help')) openHelp(game);
      else updateMenu(game, menuOf(game));
    },
    draw(game): void {
      const { canvas } = game;
      canvas.copy(look.picture());
      game.band(0, look.pictureInks);
      animate?.(game);
      game.band(1, look.textInks, PICTURE_LINES);
      canvas.fill(0, PICTURE_LINES + 1, 320, 1, ACCENT);
      const menu = menuOf(game);
      drawMenu(game, menu);
      if (menu.row + 2 * menu.itemsPerColumn <= FOOT_ROW) printCentred(canvas, FOOT_ROW, game.say(HINT), ACCENT);
    },
  };
}

export function settingsScreen<Data>(look: Theme, heading: Words, items: MenuItem<Data>[]): Screen<Data> {
  const all = [...items, item<Data>(BACK, (game) => game.open('title'))];
  const menu: Menu<Data> = { items: all, column: 3, row: BODY_ROW + 1, width: 33, itemsPerColumn: all.length };
  return {
    update: (game) => updateMenu(game, menu),
    draw(game): void {
      drawPage(game, look, game.say(heading));
      drawMenu(game, menu);
    },
  };
}

export interface ProsePage<Data> {
  readonly heading: Words;
  /** Wrapped to the page, which has 14 rows. A row that starts with `*` is laid out as it is, its first ten columns bright. */
  readonly text: Words;
  /** Adds pictures, in mode 1. */
  illustrate?(game: Game<Data>): void;
}

function layOutProse(text: string): string[] {
  return text.split('\n').flatMap((row) => (row.startsWith('*') ? [row] : wrap(row, PROSE_COLUMNS)));
}

/** Pages to leaf through, which lead back to where the help was asked for. */
export function proseScreen<Data>(look: Theme, pages: readonly ProsePage<Data>[]): Screen<Data> {
  const rows = pages.map(({ text }): Words<string[]> => [layOutProse(text[0]), layOutProse(text[1])]);
  return {
    update(game): void {
      const { state, arrow } = game;
      const step = wantsOn(game) || arrow === 'right' ? 1 : arrow === 'left' && state.cursor > 0 ? -1 : 0;
      if (step === 0) return;
      game.sound('tick');
      state.cursor += step;
      if (state.cursor === pages.length) game.open(state.origin);
    },
    escape: (game) => game.open(game.state.origin),
    draw(game): void {
      const { canvas } = game;
      const page = game.state.cursor;
      drawPage(game, look, game.say(pages[page].heading));
      let row = BODY_ROW;
      for (const text of game.say(rows[page])) {
        if (text.startsWith('*')) {
          print(canvas, 1, row, text.slice(1, 11), BRIGHT);
          print(canvas, 11, row++, text.slice(11), PLAIN);
        } else {
          print(canvas, 1, row++, text, PLAIN);
        }
      }
      printCentred(canvas, FOOT_ROW, game.say(page < pages.length - 1 ? TO_TURN : TO_GO_BACK), ACCENT);
      if (pages.length > 1) print(canvas, 36, FOOT_ROW, `${page + 1}/${pages.length}`, PLAIN);
      pages[page].illustrate?.(game);
    },
  };
}
