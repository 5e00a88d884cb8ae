import { pointsAtText } from './controls.ts';
import type { Game, Screen, Words } from './game.ts';
import { ACCENT, BRIGHT, drawMenu, item, type MenuItem, PAPER, PLAIN, turn, updateMenu } from './menu.ts';
import { RESULT_DEAF_FRAMES, replayMenu } from './overlays.ts';
import { BODY_ROW, drawPage, FOOT_ROW, type Theme, TO_GO_BACK, TO_TURN, wantsOn } from './pages.ts';
import { loadScores, NAME_LENGTH, placeOf, type Ranking, storeScore, TABLE_LENGTH } from './scores.ts';
import { print, printCentred, printRight } from './text.ts';

export const TOP_TEN: Words = ['Top ten', 'Classement'];

export interface ScoreTable extends Ranking {
  readonly heading: Words;
  readonly scoreHeading: Words;
  readonly labelHeading: Words;
}

/** What a match has earned: a score in one of the game's tables. */
export interface Feat {
  readonly table: ScoreTable;
  readonly score: number;
  readonly label: string;
}

export const WINS: ScoreTable = {
  name: 'wins',
  better: 'higher',
  heading: ['Wins over the computer', "Victoires sur l'ordinateur"],
  scoreHeading: ['Points', 'Points'],
  labelHeading: ['Against', 'Contre'],
};

/** The places of a table that was opened from the menu, and of one opened by a score too poor for it. */
const BROWSING = -1;
const UNPLACED = TABLE_LENGTH;

function showScores<Data>(game: Game<Data>, tables: readonly ScoreTable[], index: number, place: number): void {
  const { state } = game;
  state.scores = loadScores(game.io, tables[index]);
  state.entry.table = index;
  state.entry.place = place;
  game.open('scores');
}

export function topTenItem<Data>(tables: readonly ScoreTable[]): MenuItem<Data> {
  return item(TOP_TEN, (game) => showScores(game, tables, 0, BROWSING));
}

/** Ends a game: a score that makes the table is named first, and then the table follows. */
export function offerScore<Data>(game: Game<Data>, tables: readonly ScoreTable[], { table, score, label }: Feat): void {
  const { entry } = game.state;
  game.endMatch();
  Object.assign(entry, { score, label, player: '', table: tables.indexOf(table) });
  const isPlaced = score > 0 && placeOf(loadScores(game.io, table), score, table) !== UNPLACED;
  if (isPlaced) game.open('name');
  else showScores(game, tables, entry.table, UNPLACED);
}

/** The end of a match that is played in turns. It leads on to the tables if there is a feat, and else to a menu. */
export function resultScreen<Data>(
  tables: readonly ScoreTable[],
  start: (game: Game<Data>) => void,
  featOf: (game: Game<Data>) => Feat | undefined,
  drawResult: Screen<Data>['draw'],
): Screen<Data> {
  const menu = replayMenu(start);
  return {
    update(game): void {
      if (game.state.time < RESULT_DEAF_FRAMES) return;
      const feat = featOf(game);
      if (!feat) updateMenu(game, menu);
      else if (wantsOn(game)) offerScore(game, tables, feat);
    },
    escape(game): void {
      const feat = featOf(game);
      if (feat) offerScore(game, tables, feat);
      else game.open('title');
    },
    draw(game): void {
      drawResult(game);
      if (!featOf(game)) drawMenu(game, menu);
      else printCentred(game.canvas, FOOT_ROW, game.say(['SPACE to go on', 'ESPACE pour continuer']), ACCENT);
    },
  };
}

export function scoresScreen<Data>(
  look: Theme,
  tables: readonly ScoreTable[],
  start: (game: Game<Data>) => void,
): Screen<Data> {
  const menu = replayMenu(start);
  return {
    update(game): void {
      const { place, table } = game.state.entry;
      game.tune('title');
      if (place !== BROWSING) updateMenu(game, menu);
      else if (!wantsOn(game)) return;
      else if (table + 1 < tables.length) showScores(game, tables, table + 1, BROWSING);
      else game.open('title');
    },
    draw(game): void {
      const { canvas } = game;
      const { scores, entry, time } = game.state;
      const table = tables[entry.table];
      drawPage(game, look, game.say(table.heading));
      printRight(canvas, 13, BODY_ROW, game.say(table.scoreHeading), ACCENT);
      print(canvas, 15, BODY_ROW, game.say(['Player', 'Joueur']), ACCENT);
      print(canvas, 27, BODY_ROW, game.say(table.labelHeading), ACCENT);
      for (let place = 0; place < TABLE_LENGTH; place++) {
        const row = BODY_ROW + 2 + place;
        const pen = place === entry.place ? (time & 8 ? ACCENT : BRIGHT) : PLAIN;
        const score = scores.at(place);
        printRight(canvas, 4, row, place + 1, BRIGHT);
        printRight(canvas, 13, row, score?.score ?? '·', pen);
        print(canvas, 15, row, score?.player ?? '·', pen);
        print(canvas, 27, row, score?.label ?? '·', pen);
      }
      if (entry.place === UNPLACED) printCentred(canvas, 22, `${game.say(['You:', 'Vous :'])} ${entry.score}`, BRIGHT);
      const onwards = entry.table + 1 < tables.length ? TO_TURN : TO_GO_BACK;
      if (entry.place === BROWSING) printCentred(canvas, FOOT_ROW, game.say(onwards), ACCENT);
      else drawMenu(game, menu);
    },
  };
}

/** For a joystick or a pointer. */
const PAD = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ-.', 'DEL', 'OK'];
const PAD_COLUMNS = 10;
const PAD_ROW = 16;
const NO_NAME = '???';

function padColumn(key: number): number {
  return 4 + 3 * (key % PAD_COLUMNS) + (PAD[key] === 'OK' ? 2 : 0);
}

function padRow(key: number): number {
  return PAD_ROW + 2 * Math.floor(key / PAD_COLUMNS);
}

/** The key of the pad that was picked on this frame, if any. */
function pickFromPad<Data>(game: Game<Data>): string | undefined {
  const { io, state, arrow } = game;
  if (arrow !== null) {
    const step = arrow === 'left' ? -1 : arrow === 'right' ? 1 : arrow === 'up' ? -PAD_COLUMNS : PAD_COLUMNS;
    state.cursor = turn(state.cursor, step, PAD.length);
    game.sound('tick');
  }
  if (io.pointer.moved || io.pointer.pressed) {
    const key = PAD.findIndex((name, index) => pointsAtText(io, padColumn(index), padRow(index), name.length + 2));
    if (key >= 0) state.cursor = key;
    if (key >= 0 && io.pointer.pressed) return PAD[key];
  }
  return io.wasPressed('FIRE') || io.wasPressed('COPY') ? PAD[state.cursor] : undefined;
}

export function nameScreen<Data>(look: Theme, tables: readonly ScoreTable[]): Screen<Data> {
  const sign = (game: Game<Data>): void => {
    const { entry, matchNumber } = game.state;
    const score = {
      score: entry.score,
      player: entry.player.trim() || NO_NAME,
      label: entry.label,
      match: matchNumber,
    };
    showScores(game, tables, entry.table, storeScore(game.io, score, tables[entry.table]));
    game.sound('choose');
  };
  return {
    // ESC leads to the menu as everywhere, but the score is not thrown away.
    escape(game): void {
      sign(game);
      game.open('title');
    },
    update(game): void {
      const { io } = game;
      const { entry } = game.state;
      const picked = pickFromPad(game);
      if (picked === 'OK' || io.wasPressed('RETURN') || io.wasPressed('ENTER')) {
        sign(game);
      } else if (picked === 'DEL' || io.wasPressed('DEL')) {
        entry.player = entry.player.slice(0, -1);
        game.sound('tick');
      } else if (picked || io.typed) {
        entry.player = (entry.player + (picked ?? io.typed.toUpperCase())).trimStart().slice(0, NAME_LENGTH);
        game.sound('tick');
      }
    },
    draw(game): void {
      const { canvas } = game;
      const { entry, cursor, time } = game.state;
      drawPage(game, look, game.say(['You are in the top ten!', 'Vous entrez au classement !']));
      printCentred(canvas, BODY_ROW, `${game.say(tables[entry.table].scoreHeading)} ${entry.score}`, ACCENT);
      printCentred(canvas, 11, game.say(['Enter your name', 'Entrez votre nom']), PLAIN);
      print(canvas, 15, 13, entry.player, BRIGHT);
      for (let place = 0; place < NAME_LENGTH; place++) canvas.fill(120 + 8 * place, 113, 7, 1, ACCENT);
      if (time & 16 && entry.player.length < NAME_LENGTH) canvas.fill(120 + 8 * entry.player.length, 104, 8, 8, PLAIN);
      for (let key = 0; key < PAD.length; key++) {
        if (key === cursor)
          canvas.fill(padColumn(key) * 8 + 4, padRow(key) * 8 - 2, PAD[key].length * 8 + 8, 12, BRIGHT);
        print(canvas, padColumn(key) + 1, padRow(key), PAD[key], key === cursor ? PAPER : PLAIN);
      }
      printCentred(canvas, FOOT_ROW, game.say(['Type it, then press RETURN', 'Tapez-le, puis RETURN']), ACCENT);
    },
  };
}
