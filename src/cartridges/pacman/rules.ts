import { randomBelow, randomItem } from '../../common/random.ts';
import { moveGhost } from './ghosts.ts';
import { CELLS, MAZES, neighbour, opposite } from './maze.ts';
import {
  DOT,
  freshFood,
  gapBetween,
  NOTHING,
  nearestCell,
  PILL,
  SECOND,
  startingPlaces,
  turnBack,
  type World,
  walk,
} from './world.ts';

export const POINTS = { dot: 10, pill: 50, ghost: 200 };
const POINTS_PER_LIFE = 10_000;
export const EDIBLE_FRAMES = 10 * SECOND;
const PAC_MAN_SPEED = 30;
/** By kind of bonus. */
export const BONUS_POINTS: readonly number[] = [100, 300, 500, 700, 1000, 2000];
const BONUS_FRAMES = 10 * SECOND;
const SHORTEST_BONUS_WAIT = 8 * SECOND;
const BONUS_WAIT_SPREAD = 12 * SECOND;
/** A turn that is asked for just after its junction is still taken. */
const LATE_TURN = 2 * PAC_MAN_SPEED;
/** In cells. */
const TOUCHING = 0.6;

export type Happening = 'dot' | 'pill' | 'bonus' | 'ghost' | 'life' | 'caught' | 'cleared';
export type Listener = (happening: Happening) => void;

/** One kind each for levels 1 and 2, then one for every two levels. */
export function bonusKind(level: number): number {
  return level <= 2 ? level - 1 : Math.min(BONUS_POINTS.length - 1, Math.ceil(level / 2));
}

function earn(world: World, points: number, tell: Listener): void {
  const lives = Math.floor((world.score + points) / POINTS_PER_LIFE) - Math.floor(world.score / POINTS_PER_LIFE);
  world.score += points;
  world.spareLives += lives;
  if (lives > 0) tell('life');
}

function movePacMan({ maze, pacMan }: World): void {
  const { wanted, direction, cell } = pacMan;
  if (wanted === opposite(direction)) turnBack(pacMan);
  if (wanted !== pacMan.direction && pacMan.progress <= LATE_TURN && MAZES[maze].isFloor(neighbour(cell, wanted))) {
    pacMan.direction = wanted;
    pacMan.progress = 0;
  }
  if (!MAZES[maze].isFloor(neighbour(pacMan.cell, pacMan.direction))) return;
  walk(pacMan, PAC_MAN_SPEED);
  pacMan.stride++;
}

function eat(world: World, tell: Listener): void {
  const { food, bonus } = world;
  const cell = nearestCell(world.pacMan);
  if (bonus.cell === cell) {
    bonus.cell = null;
    bonus.frames = 0;
    tell('bonus');
    earn(world, BONUS_POINTS[bonusKind(world.level)], tell);
  }
  if (food[cell] === NOTHING) return;
  const meal = food[cell] === PILL ? 'pill' : 'dot';
  food[cell] = NOTHING;
  tell(meal);
  earn(world, POINTS[meal], tell);
  if (meal === 'dot') return;
  world.edibleFrames = EDIBLE_FRAMES;
  for (const ghost of world.ghosts) ghost.edible = ghost.errand !== 'returning';
}

function tendBonus(world: World, random: () => number): void {
  const { bonus, food } = world;
  if (bonus.frames === 0) bonus.frames = SHORTEST_BONUS_WAIT + randomBelow(random, BONUS_WAIT_SPREAD);
  if (--bonus.frames > 0) return;
  if (bonus.cell !== null) {
    bonus.cell = null;
    return;
  }
  const empty = Array.from({ length: CELLS }, (_, cell) => cell).filter(
    (cell) => MAZES[world.maze].isFloor(cell) && food[cell] === NOTHING && cell !== nearestCell(world.pacMan),
  );
  bonus.cell = randomItem(random, empty);
  bonus.frames = BONUS_FRAMES;
}

/** One frame. After 'caught' or 'cleared', the caller goes on with loseLife or nextLevel. */
export function step(world: World, random: () => number, tell: Listener): void {
  if (world.edibleFrames > 0 && --world.edibleFrames === 0) for (const ghost of world.ghosts) ghost.edible = false;
  movePacMan(world);
  eat(world, tell);
  if (!world.food.includes(DOT) && !world.food.includes(PILL)) {
    tell('cleared');
    return;
  }
  tendBonus(world, random);
  for (const ghost of world.ghosts) {
    moveGhost(world, ghost, random);
    if (ghost.errand === 'returning' || gapBetween(ghost, world.pacMan) >= TOUCHING) continue;
    if (!ghost.edible) {
      tell('caught');
      return;
    }
    ghost.edible = false;
    ghost.errand = 'returning';
    tell('ghost');
    earn(world, POINTS.ghost, tell);
  }
}

function regroup(world: World): void {
  Object.assign(world, startingPlaces(world.maze, world.level));
  world.bonus.cell = null;
  world.bonus.frames = 0;
}

/** Returns whether the game goes on. */
export function loseLife(world: World): boolean {
  if (world.spareLives === 0) return false;
  world.spareLives--;
  regroup(world);
  return true;
}

export function nextLevel(world: World): void {
  world.level++;
  world.food = freshFood(world.maze);
  regroup(world);
}
