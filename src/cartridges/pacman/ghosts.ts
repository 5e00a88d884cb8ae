import { randomItem } from '../../common/random.ts';
import { CELLS, DIRECTIONS, MAZES, neighbour, opposite } from './maze.ts';
import { type Ghost, nearestCell, PILL, SECOND, type World, walk } from './world.ts';

/** In steps. */
const NEAR_A_PILL = 4;
const PANIC_DISTANCE = 5;
const RETURNING_SPEED = 60;
const EDIBLE_SLOWING = 0.65;
const RECOVERY_FRAMES = 3 * SECOND;

export type Intent = 'pounce' | 'chase' | 'flee' | 'wander';

/** Each level is faster than the last. They overtake Pac-Man's speed on the tenth. */
export function ghostSpeed(level: number): number {
  return 33 - 16 * 0.82 ** (level - 1);
}

function sightOf(world: World, ghost: Ghost): number | undefined {
  if (ghost.errand !== 'roaming') return undefined;
  return MAZES[world.maze].lineOfSight(nearestCell(ghost), nearestCell(world.pacMan));
}

function isPacManNearPill({ maze, food, pacMan }: World): boolean {
  for (let cell = 0; cell < CELLS; cell++) {
    if (food[cell] === PILL && MAZES[maze].distance(nearestCell(pacMan), cell) <= NEAR_A_PILL) return true;
  }
  return false;
}

export function intentOf(world: World, ghost: Ghost): Intent {
  if (ghost.edible) return 'flee';
  if (sightOf(world, ghost) !== undefined) return 'pounce';
  switch (ghost.colour) {
    case 'red':
      return 'chase';
    case 'pink':
      return world.ghosts.some((other) => sightOf(world, other) !== undefined) ? 'chase' : 'wander';
    case 'blue':
      return isPacManNearPill(world) ? 'flee' : 'wander';
    case 'orange':
      return 'wander';
  }
}

/** For a roaming ghost in the middle of a cell. Only one that sees Pac-Man, or is about to run into him, turns round. */
export function chooseDirection(world: World, ghost: Ghost, random: () => number): number {
  const maze = MAZES[world.maze];
  const intent = intentOf(world, ghost);
  if (intent === 'pounce') return sightOf(world, ghost) as number;
  const exits = DIRECTIONS.filter((direction) => maze.isFloor(neighbour(ghost.cell, direction)));
  const onwards = exits.filter((direction) => direction !== opposite(ghost.direction));
  if (intent === 'wander') return randomItem(random, onwards);
  const target = nearestCell(world.pacMan);
  const choices = intent === 'flee' && maze.distance(ghost.cell, target) <= PANIC_DISTANCE ? exits : onwards;
  const distances = choices.map((direction) => maze.distance(neighbour(ghost.cell, direction), target));
  const best = intent === 'flee' ? Math.max(...distances) : Math.min(...distances);
  return randomItem(
    random,
    choices.filter((_, index) => distances[index] === best),
  );
}

function steer(world: World, ghost: Ghost, random: () => number): void {
  const maze = MAZES[world.maze];
  if (ghost.errand === 'leaving' && ghost.cell === maze.doorstep) ghost.errand = 'roaming';
  if (ghost.errand === 'roaming') {
    ghost.direction = chooseDirection(world, ghost, random);
  } else if (ghost.errand === 'returning' && ghost.cell === maze.house) {
    ghost.errand = 'waiting';
    ghost.waitFrames = RECOVERY_FRAMES;
  } else {
    ghost.direction = maze.wayTo(ghost.cell, ghost.errand === 'leaving' ? maze.doorstep : maze.house);
  }
}

export function moveGhost(world: World, ghost: Ghost, random: () => number): void {
  if (ghost.errand === 'waiting' && --ghost.waitFrames <= 0) ghost.errand = 'leaving';
  let distance =
    ghost.errand === 'returning' ? RETURNING_SPEED : ghostSpeed(world.level) * (ghost.edible ? EDIBLE_SLOWING : 1);
  while (distance > 0) {
    if (ghost.progress === 0 && ghost.errand !== 'waiting') steer(world, ghost, random);
    distance = ghost.errand === 'waiting' ? 0 : walk(ghost, distance);
  }
}
