// The state of a game, and where things are in it.
import { COLUMNS, columnOf, LEFT, MAZES, neighbour, opposite, rowOf, STEP_ACROSS, STEP_DOWN, UP } from './maze.ts';

export const SECOND = 50;
/** The distance between the middles of two cells. */
const CELL_LENGTH = 240;
const SPARE_LIVES = 2;
/** The seconds that all the ghosts wait on the first levels, so that a beginner can find the keys. */
const HEAD_STARTS = [8, 4, 2];

export const NOTHING = 0;
export const DOT = 1;
export const PILL = 2;

export interface Walker {
  /** The last cell whose middle was reached, and how far beyond it the walker has gone. */
  cell: number;
  direction: number;
  progress: number;
}

export interface PacMan extends Walker {
  /** Remembered until it is possible. */
  wanted: number;
  /** How far he has walked, which works his jaw. */
  stride: number;
}

export type GhostColour = 'red' | 'pink' | 'blue' | 'orange';

export interface Ghost extends Walker {
  readonly colour: GhostColour;
  errand: 'waiting' | 'leaving' | 'roaming' | 'returning';
  waitFrames: number;
  edible: boolean;
}

export interface World {
  /** A place in MAZES. */
  readonly maze: number;
  level: number;
  score: number;
  spareLives: number;
  /** By cell: NOTHING, DOT or PILL. */
  food: Uint8Array;
  pacMan: PacMan;
  ghosts: Ghost[];
  edibleFrames: number;
  /** Frames until the bonus goes, if it has a cell, or else until one comes. Zero when no time has been drawn yet. */
  readonly bonus: { cell: number | null; frames: number };
}

export function freshFood(maze: number): Uint8Array {
  return Uint8Array.from(MAZES[maze].plan, (cell) => (cell === '.' ? DOT : cell === 'o' ? PILL : NOTHING));
}

export function startingPlaces(maze: number, level: number): Pick<World, 'pacMan' | 'ghosts' | 'edibleFrames'> {
  const { start, house, doorstep } = MAZES[maze];
  const headStart = HEAD_STARTS[level - 1] ?? 0;
  const ghost = (colour: GhostColour, cell: number, seconds: number): Ghost => ({
    cell,
    direction: cell === doorstep ? LEFT : UP,
    progress: 0,
    colour,
    errand: headStart + seconds === 0 ? 'roaming' : 'waiting',
    waitFrames: (headStart + seconds) * SECOND,
    edible: false,
  });
  return {
    pacMan: { cell: start, direction: LEFT, progress: 0, wanted: LEFT, stride: 0 },
    ghosts: [
      ghost('red', doorstep, 0),
      ghost('pink', house, 2),
      ghost('blue', house - 1, 5),
      ghost('orange', house + 1, 8),
    ],
    edibleFrames: 0,
  };
}

export function newWorld(maze: number): World {
  const bonus = { cell: null, frames: 0 };
  return {
    maze,
    level: 1,
    score: 0,
    spareLives: SPARE_LIVES,
    food: freshFood(maze),
    bonus,
    ...startingPlaces(maze, 1),
  };
}

export function nearestCell({ cell, direction, progress }: Walker): number {
  return progress < CELL_LENGTH / 2 ? cell : neighbour(cell, direction);
}

/** In cells, with their fraction. */
export function acrossOf({ cell, direction, progress }: Walker): number {
  return columnOf(cell) + (STEP_ACROSS[direction] * progress) / CELL_LENGTH;
}

export function downOf({ cell, direction, progress }: Walker): number {
  return rowOf(cell) + (STEP_DOWN[direction] * progress) / CELL_LENGTH;
}

/** In cells, through a tunnel if that is shorter. */
export function gapBetween(one: Walker, other: Walker): number {
  const across = Math.abs(acrossOf(one) - acrossOf(other));
  return Math.min(across, Math.abs(COLUMNS - across)) + Math.abs(downOf(one) - downOf(other));
}

/** Turns round on the spot, between two cells. */
export function turnBack(walker: Walker): void {
  if (walker.progress === 0) return;
  walker.cell = neighbour(walker.cell, walker.direction);
  walker.direction = opposite(walker.direction);
  walker.progress = CELL_LENGTH - walker.progress;
}

/** Goes on by a distance, but no further than the middle of the next cell. Returns what is left of the distance. */
export function walk(walker: Walker, distance: number): number {
  const beyond = walker.progress + distance - CELL_LENGTH;
  if (beyond < 0) {
    walker.progress += distance;
    return 0;
  }
  walker.cell = neighbour(walker.cell, walker.direction);
  walker.progress = 0;
  return beyond;
}
