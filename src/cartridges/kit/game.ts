// What the four games have in common: a set of named screens, two languages, sound and a table of scores.
import type { Cartridge, CartridgeIo } from '../cartridge.ts';
import { Canvas, type CanvasMode } from './canvas.ts';
import { darken } from './colours.ts';
import { type Arrow, type ArrowRepeat, repeatArrow, wasHit } from './controls.ts';
import { type Mixer, mix, newMixer, playEffect, playTune, type Sounds } from './mixer.ts';
import { nextMatchNumber, type Score } from './scores.ts';
import { chime } from './tunes.ts';

/** The same thing in English and in French. */
export type Words<Text = string> = readonly [english: Text, french: Text];

export interface Screen<Data> {
  update(game: Game<Data>): void;
  /** Draws the whole screen, and sets its modes and inks. */
  draw(game: Game<Data>): void;
  /** What ESC does, if it is not to go to the menu. */
  escape?(game: Game<Data>): void;
}

export interface GameState<Data> {
  screen: string;
  /** Frames since this screen opened. */
  time: number;
  fading: boolean;
  /** The menu item in hand, or the page of the help. */
  cursor: number;
  /** Where the help goes back to. */
  origin: string;
  french: boolean;
  readonly repeat: ArrowRepeat;
  readonly mixer: Mixer;
  scores: Score[];
  /** The score that is being named, the place that it took or -1, and which of the game's tables is in hand. */
  readonly entry: { score: number; player: string; label: string; place: number; table: number };
  /** Whether a match has begun and not ended, so that the menu can resume it. */
  isUnderWay: boolean;
  matchNumber: number;
  readonly data: Data;
}

export interface GameDefinition<Data> extends Pick<Cartridge, 'name' | 'title'> {
  /** Among them, the looping tune named `title`. */
  readonly sounds: Sounds;
  /** Among them, `title`. */
  readonly screens: Readonly<Record<string, Screen<Data>>>;
  newData(io: CartridgeIo): Data;
}

const MENU_SOUNDS: Sounds = { tick: chime(2, 2, 880), choose: chime(2, 3, 660, 990), refuse: chime(2, 4, 140, 110) };
const FADE_STEP_FRAMES = 3;
const STATE_VERSION = 2;

/** What a screen works with. It holds nothing that outlasts a frame, but for `state`. */
export class Game<Data> {
  readonly io: CartridgeIo;
  readonly state: GameState<Data>;
  readonly canvas: Canvas;
  /** The arrow hit on this frame, with auto-repeat. */
  arrow: Arrow | null = null;
  private readonly sounds: Sounds;

  constructor(io: CartridgeIo, state: GameState<Data>, sounds: Sounds) {
    this.io = io;
    this.state = state;
    this.sounds = sounds;
    this.canvas = new Canvas(1, io.screen);
  }

  get data(): Data {
    return this.state.data;
  }

  say<Text>(words: Words<Text>): Text {
    return words[this.state.french ? 1 : 0];
  }

  open(screen: string, fading = true): void {
    this.state.screen = screen;
    this.state.time = 0;
    this.state.cursor = 0;
    this.state.fading = fading;
  }

  /** Opens the `play` screen on a new match, which the caller has put in `data`. */
  beginMatch(tune: string | null): void {
    this.state.isUnderWay = true;
    this.state.matchNumber = nextMatchNumber(this.io);
    this.tune(tune);
    this.open('play');
  }

  endMatch(): void {
    this.state.isUnderWay = false;
  }

  sound(name: string): void {
    playEffect(this.state.mixer, this.sounds, name);
  }

  tune(name: string | null): void {
    playTune(this.state.mixer, name);
  }

  /** Gives the screen a mode and inks from a line down, and draws in that mode from now on. */
  band(mode: CanvasMode, inks: readonly number[], fromLine = 0): void {
    this.canvas.mode = mode;
    this.io.setMode(mode, fromLine);
    for (let pen = 0; pen < inks.length; pen++) this.ink(pen, inks[pen], fromLine);
  }

  ink(pen: number, colour: number, fromLine = 0): void {
    const { fading, time } = this.state;
    this.io.setInk(pen, darken(colour, fading ? 2 - Math.floor(time / FADE_STEP_FRAMES) : 0), fromLine);
  }
}

/** Version 1 had one table, and no way back to a match from the menu. */
function fromVersion1<Data>(saved: unknown): GameState<Data> {
  const old = saved as GameState<Data>;
  const isUnderWay = ['play', 'pause'].includes(old.screen === 'help' ? old.origin : old.screen);
  return { ...old, entry: { ...old.entry, table: 0 }, isUnderWay, matchNumber: 0 };
}

export function defineGame<Data>(definition: GameDefinition<Data>): Cartridge<GameState<Data>> {
  const { screens, sounds: ownSounds, newData, ...identity } = definition;
  const sounds = { ...MENU_SOUNDS, ...ownSounds };
  const games = new WeakMap<GameState<Data>, Game<Data>>();
  return {
    ...identity,
    version: STATE_VERSION,
    upgrade: fromVersion1<Data>,
    start: (io) => ({
      screen: 'title',
      time: 0,
      fading: true,
      cursor: 0,
      origin: 'title',
      french: io.language === 'fr',
      repeat: { arrow: null, frames: 0 },
      mixer: newMixer(),
      scores: [],
      entry: { score: 0, player: '', label: '', place: -1, table: 0 },
      isUnderWay: false,
      matchNumber: 0,
      data: newData(io),
    }),
    frame(state, io): void {
      let game = games.get(state);
      if (!game) {
        game = new Game(io, state, sounds);
        games.set(state, game);
      }
      state.time++;
      game.arrow = repeatArrow(io, state.repeat);
      const screen = screens[state.screen];
      if (!wasHit(io, 'escape') || state.screen === 'title') screen.update(game);
      else if (screen.escape) screen.escape(game);
      else game.open('title');
      screens[state.screen].draw(game);
      mix(state.mixer, sounds, io);
    },
  };
}
