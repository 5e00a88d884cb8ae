// The flow of a game: the wall is laid, the ball is played, and a ball or a wall comes to its end.

import { clamp } from '../../common/numbers.ts';
import { heldAxis, wasHit } from '../kit/controls.ts';
import type { Game, Words } from '../kit/game.ts';
import { skipsEnding } from '../kit/overlays.ts';
import { enter } from '../kit/phases.ts';
import { offerScore, type ScoreTable, TOP_TEN } from '../kit/score-screens.ts';
import { type Court, type Happening, launch, newCourt, nextBall, nextWall, TICKS_PER_FRAME, tick } from './rules.ts';
import { BRICK_PITCHES } from './sounds.ts';
import { type Mode, WALL_COLUMNS } from './walls.ts';

const RECORDS: ScoreTable = {
  name: 'scores',
  better: 'higher',
  heading: TOP_TEN,
  scoreHeading: ['Score', 'Score'],
  labelHeading: ['Mode', 'Mode'],
};
export const TABLES = [RECORDS];
export const MODE_NAMES: Readonly<Record<Mode, Words>> = {
  arcade: ['Arcade', 'Arcade'],
  classic: ['Classic', 'Classique'],
};

export const PHASE_FRAMES = { laying: 28, lost: 70, cleared: 110, over: 150, won: 260 };
export const RUBBLE_FRAMES = 12;
/** In cells a tick. The keys start slowly, for fine aim. */
const KEY_SPEEDS = { slow: 0.15, fast: 0.32 };
const SLOW_FRAMES = 3;
const POINTER_SPEED = 1;

export interface Match {
  readonly court: Court;
  phase: 'playing' | keyof typeof PHASE_FRAMES;
  phaseFrames: number;
  /** By place in the wall: the frames for which a broken brick still crumbles. */
  readonly rubble: Uint8Array;
  keyFrames: number;
  /** The bat follows the pointer until a key is used. */
  pointing: boolean;
  /** Whether the pointer went down while the ball was held; lifting it then lets the ball go. */
  armed: boolean;
}

export interface BreakoutData {
  mode: Mode;
  match: Match;
}

export function newMatch(mode: Mode): Match {
  const court = newCourt(mode);
  return {
    court,
    phase: 'laying',
    phaseFrames: 0,
    rubble: new Uint8Array(court.bricks.length),
    keyFrames: 0,
    pointing: false,
    armed: false,
  };
}

/** An impatient player may serve while the wall is still being laid. */
export function isLive({ phase }: Match): boolean {
  return phase === 'playing' || phase === 'laying';
}

function react(game: Game<BreakoutData>, happening: Happening, place: number): void {
  const { match } = game.data;
  if (happening === 'break' || happening === 'fast' || happening === 'sticky') match.rubble[place] = RUBBLE_FRAMES;
  if (happening === 'cleared') game.tune('cleared');
  else
    game.sound(happening === 'break' ? `break${Math.floor(place / WALL_COLUMNS) % BRICK_PITCHES.length}` : happening);
  if (happening === 'lost' || happening === 'cleared') enter(match, happening);
}

function play(game: Game<BreakoutData>, match: Match): void {
  const { io } = game;
  const { pointer } = io;
  const { court } = match;
  const keys = heldAxis(io, 'left', 'right');
  match.keyFrames = keys === 0 ? 0 : match.keyFrames + 1;
  match.pointing = keys === 0 && (match.pointing || pointer.moved || pointer.pressed);
  if (pointer.pressed) match.armed = court.grip !== null;
  if (court.grip !== null && (wasHit(io, 'fire') || (match.armed && pointer.released))) {
    launch(court);
    game.sound('bat');
  }
  match.armed &&= pointer.down;
  for (let count = 0; count < TICKS_PER_FRAME && isLive(match); count++) {
    const distance = match.pointing
      ? clamp(pointer.x / 16 - 1 - court.bat, -POINTER_SPEED, POINTER_SPEED)
      : keys * (match.keyFrames > SLOW_FRAMES ? KEY_SPEEDS.fast : KEY_SPEEDS.slow);
    tick(court, distance, (happening, place) => react(game, happening, place));
  }
}

function endPhase(game: Game<BreakoutData>, match: Match): void {
  const { court, phase } = match;
  if (phase === 'over' || phase === 'won') {
    offerScore(game, TABLES, { table: RECORDS, score: court.score, label: game.say(MODE_NAMES[court.mode]) });
  } else if (phase === 'laying' || (phase === 'lost' && nextBall(court))) {
    enter(match, 'playing');
  } else {
    const next = phase === 'lost' ? 'over' : nextWall(court) ? 'laying' : 'won';
    game.tune(next);
    enter(match, next);
  }
}

export function advanceMatch(game: Game<BreakoutData>): void {
  const { match } = game.data;
  const { rubble } = match;
  match.phaseFrames++;
  for (let place = 0; place < rubble.length; place++) if (rubble[place] > 0) rubble[place]--;
  if (isLive(match)) play(game, match);
  const { phase, phaseFrames } = match;
  const skipped = (phase === 'over' || phase === 'won') && skipsEnding(game, phaseFrames);
  if (skipped || (phase !== 'playing' && phaseFrames >= PHASE_FRAMES[phase])) endPhase(game, match);
}
