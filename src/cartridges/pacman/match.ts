// The flow of a game: get ready, run, and the pauses for a ghost eaten, a life lost and a maze cleared.
import type { Game } from '../kit/game.ts';
import { skipsEnding } from '../kit/overlays.ts';
import { enter } from '../kit/phases.ts';
import { offerScore, type ScoreTable, TOP_TEN } from '../kit/score-screens.ts';
import { MAZES } from './maze.ts';
import { BONUS_POINTS, bonusKind, type Happening, loseLife, nextLevel, POINTS, step } from './rules.ts';
import { newSteering, type Steering, steer } from './steering.ts';
import { nearestCell, newWorld, type World } from './world.ts';

const RECORDS: ScoreTable = {
  name: 'scores',
  better: 'higher',
  heading: TOP_TEN,
  scoreHeading: ['Score', 'Score'],
  labelHeading: ['Maze', 'Labyrinthe'],
};
export const TABLES = [RECORDS];

export const PHASE_FRAMES = { ready: 96, bite: 20, dying: 110, cleared: 120, over: 150 };
/** He stands caught for a moment before he fades. */
export const SHOCK_FRAMES = 30;
const POPUP_FRAMES = 60;

export interface Match {
  readonly world: World;
  phase: 'running' | keyof typeof PHASE_FRAMES;
  phaseFrames: number;
  readonly steering: Steering;
  /** The points that were last won, where they were won. */
  readonly popup: { cell: number; points: number; frames: number };
}

export interface PacManData {
  match: Match;
}

export function newMatch(maze: number): Match {
  return {
    world: newWorld(maze),
    phase: 'ready',
    phaseFrames: 0,
    steering: newSteering(),
    popup: { cell: 0, points: 0, frames: 0 },
  };
}

function react(game: Game<PacManData>, happening: Happening): void {
  const { match } = game.data;
  const { world, popup } = match;
  if (happening === 'caught' || happening === 'cleared') {
    game.tune(happening === 'cleared' ? 'cleared' : null);
    match.steering.goal = null;
    popup.frames = 0;
    enter(match, happening === 'caught' ? 'dying' : 'cleared');
    return;
  }
  game.sound(happening === 'dot' && (world.score / POINTS.dot) & 1 ? 'otherDot' : happening);
  if (happening !== 'ghost' && happening !== 'bonus') return;
  popup.cell = nearestCell(world.pacMan);
  popup.points = happening === 'ghost' ? POINTS.ghost : BONUS_POINTS[bonusKind(world.level)];
  popup.frames = POPUP_FRAMES;
  if (happening === 'ghost') enter(match, 'bite');
}

function endPhase(game: Game<PacManData>, match: Match): void {
  const { world, phase } = match;
  if (phase === 'over') {
    offerScore(game, TABLES, { table: RECORDS, score: world.score, label: MAZES[world.maze].name });
  } else if (phase === 'ready' || phase === 'bite') {
    enter(match, 'running');
  } else if (phase === 'dying' && !loseLife(world)) {
    game.tune('over');
    enter(match, 'over');
  } else {
    if (phase === 'cleared') nextLevel(world);
    game.tune('ready');
    enter(match, 'ready');
  }
}

export function advanceMatch(game: Game<PacManData>): void {
  const { match } = game.data;
  const { world, phase } = match;
  match.phaseFrames++;
  if (match.popup.frames > 0) match.popup.frames--;
  if (phase === 'ready' || phase === 'running' || phase === 'bite') steer(game.io, match.steering, world);
  if (phase === 'dying' && match.phaseFrames === SHOCK_FRAMES) game.sound('dying');
  if (phase === 'running') {
    game.tune(world.edibleFrames > 0 ? 'hunt' : 'prowl');
    step(world, game.io.random, (happening) => react(game, happening));
  } else if (match.phaseFrames >= PHASE_FRAMES[phase] || (phase === 'over' && skipsEnding(game, match.phaseFrames))) {
    endPhase(game, match);
  }
}
