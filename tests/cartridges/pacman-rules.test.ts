import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chooseDirection, ghostSpeed, intentOf } from '../../src/cartridges/pacman/ghosts.ts';
import {
  CELLS,
  COLUMNS,
  DIRECTIONS,
  DOWN,
  LEFT,
  MAZES,
  neighbour,
  RIGHT,
  UP,
} from '../../src/cartridges/pacman/maze.ts';
import { BONUS_POINTS, bonusKind, loseLife, nextLevel, step } from '../../src/cartridges/pacman/rules.ts';
import { DOT, freshFood, NOTHING, nearestCell, newWorld, PILL } from '../../src/cartridges/pacman/world.ts';
import { Random, randomItem } from '../../src/common/random.ts';

const cell = (column, row) => row * COLUMNS + column;
const ALL_CELLS = Array.from({ length: CELLS }, (_, each) => each);
const random = new Random(1).next;

/** The first maze, with Pac-Man somewhere and just these ghosts: [colour, column, row, direction]. */
function scene([column, row, direction = UP], ...ghosts) {
  const world = newWorld(0);
  Object.assign(world.pacMan, { cell: cell(column, row), direction, wanted: direction });
  world.food[cell(column, row)] = NOTHING;
  world.ghosts = ghosts.map(([colour, across, down, heading = LEFT]) => ({
    ...world.ghosts[0],
    errand: 'roaming',
    colour,
    cell: cell(across, down),
    direction: heading,
  }));
  return world;
}

function run(world, frames) {
  const told = [];
  for (let frame = 0; frame < frames && !told.includes('caught'); frame++)
    step(world, random, (happening) => told.push(happening));
  return told;
}

it.each([0, 1, 2, 3, 4])('gives a beginner more than ten seconds in maze %i, with no key pressed', (maze) => {
  expect(run(newWorld(maze), 500)).not.toContain('caught');
});

const choices = (world) => new Set(Array.from({ length: 60 }, () => chooseDirection(world, world.ghosts[0], random)));

describe('the mazes', () => {
  it('are five, all different', () => {
    expect(new Set(MAZES.map(({ plan }) => plan)).size).toBe(5);
  });

  it.each(MAZES)('$name has four pills, no dead end, and every dot within reach', (maze) => {
    const reached = new Set([maze.start]);
    for (const from of reached) {
      const exits = DIRECTIONS.map((direction) => neighbour(from, direction)).filter((next) => maze.isFloor(next));
      expect(exits.length).toBeGreaterThan(1);
      for (const next of exits) reached.add(next);
    }
    expect(maze.plan).toHaveLength(CELLS);
    expect(maze.plan.match(/o/g)).toHaveLength(4);
    expect(ALL_CELLS.filter((each) => maze.isFloor(each) && !reached.has(each))).toEqual([]);
  });

  it('let Pac-Man walk to any dot and eat it', () => {
    fc.assert(
      fc.property(fc.nat(4), fc.nat(), (index, pick) => {
        const world = { ...newWorld(index), ghosts: [] };
        const dots = ALL_CELLS.filter((each) => world.food[each] !== NOTHING);
        const goal = dots[pick % dots.length];
        for (let frame = 0; frame < 500 && world.food[goal] !== NOTHING; frame++) {
          if (world.pacMan.progress === 0) world.pacMan.wanted = MAZES[index].wayTo(world.pacMan.cell, goal);
          run(world, 1);
        }
        expect(world.food[goal]).toBe(NOTHING);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('keep everyone out of the walls, and Pac-Man out of the ghosts’ house', () => {
    fc.assert(
      fc.property(fc.nat(4), fc.integer({ min: 1, max: 30 }), fc.integer(), (index, level, seed) => {
        const { next } = new Random(seed);
        const world = { ...newWorld(index), level };
        for (let frame = 0; frame < 1500; frame++) {
          if (next() < 0.2) world.pacMan.wanted = randomItem(next, DIRECTIONS);
          step(world, next, () => {});
          if (!MAZES[index].isFloor(nearestCell(world.pacMan))) return false;
          if (world.ghosts.some((ghost) => MAZES[index].isWall(nearestCell(ghost)))) return false;
        }
        return true;
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});

describe('Pac-Man’s rules', () => {
  it('remembers a turn until it is possible, and stops at a wall', () => {
    const world = scene([11, 3, LEFT]);
    world.pacMan.progress = 120;
    world.pacMan.wanted = UP;
    run(world, 100);
    expect(world.pacMan).toMatchObject({ cell: cell(7, 1), progress: 0 });
  });

  it('turns back at once, and goes through tunnels', () => {
    const world = scene([1, 7, RIGHT]);
    run(world, 4);
    world.pacMan.wanted = LEFT;
    run(world, 4 + 2 * 8);
    expect(world.pacMan.cell).toBe(cell(24, 7));
  });

  it('gives 10 for a dot and 50 for a pill, which makes ghosts edible for 10 s', () => {
    const world = scene([1, 4], ['orange', 23, 13]);
    expect(run(world, 12)).toEqual(['dot', 'pill']);
    expect(world.score).toBe(60);
    run(world, 499);
    expect(world.ghosts[0].edible).toBe(true);
    run(world, 1);
    expect(world.ghosts[0].edible).toBe(false);
  });

  it('gives 200 for a ghost, which comes back later from the centre', () => {
    const world = scene([1, 1], ['red', 1, 1]);
    const [ghost] = world.ghosts;
    Object.assign(world, { edibleFrames: 500 });
    ghost.edible = true;
    expect(run(world, 1)).toEqual(['ghost']);
    expect(world.score).toBe(200);
    const errands = new Map();
    for (let frame = 0; ghost.errand !== 'roaming' && frame < 600; frame++) {
      run(world, 1);
      if (!errands.has(ghost.errand)) errands.set(ghost.errand, ghost.cell);
    }
    expect([...errands.keys()]).toEqual(['returning', 'waiting', 'leaving', 'roaming']);
    expect(errands.get('waiting')).toBe(cell(12, 7));
    expect(ghost.edible).toBe(false);
  });

  it('takes a life and resets the positions, but not the dots, until the two spare lives are gone', () => {
    const world = scene([3, 3, RIGHT], ['red', 9, 3]);
    expect(run(world, 100).at(-1)).toBe('caught');
    const food = world.food.slice();
    expect(loseLife(world)).toBe(true);
    expect(world).toMatchObject({ spareLives: 1, food, pacMan: newWorld(0).pacMan, ghosts: newWorld(0).ghosts });
    expect([loseLife(world), loseLife(world)]).toEqual([true, false]);
  });

  it.each([9990, 19_990])('gives a life on passing %d', (score) => {
    const world = { ...scene([3, 3, RIGHT]), score };
    expect(run(world, 16)).toEqual(['dot', 'life', 'dot']);
    expect(world.spareLives).toBe(3);
  });

  it('starts the next level when every dot and pill is eaten', () => {
    const world = scene([1, 4]);
    world.food.fill(NOTHING).set([DOT], cell(1, 3));
    world.food[cell(1, 2)] = PILL;
    expect(run(world, 12)).toEqual(['dot', 'pill', 'cleared']);
    nextLevel(world);
    expect(world).toMatchObject({ level: 2, score: 60, food: freshFood(0), edibleFrames: 0 });
  });

  it('puts a bonus on random empty cells at random times', () => {
    const world = scene([1, 1]);
    const [cells, waits] = [new Set(), new Set()];
    for (let frame = 0, wait = 0; frame < 15_000; frame++) {
      run(world, 1);
      if (world.bonus.cell === null) wait++;
      else if (wait > 0) {
        expect(MAZES[0].isFloor(world.bonus.cell) && world.food[world.bonus.cell] === NOTHING).toBe(true);
        cells.add(world.bonus.cell);
        waits.add(wait);
        wait = 0;
      }
    }
    expect(Math.min(cells.size, waits.size)).toBeGreaterThan(5);
  });

  it('makes the bonus worth more by level', () => {
    const worth = [1, 2, 3, 4, 5, 6, 7, 8, 9, 30].map((level) => {
      const world = { ...scene([1, 1]), level, bonus: { cell: cell(1, 1), frames: 9 } };
      run(world, 1);
      expect(world.score).toBe(BONUS_POINTS[bonusKind(level)]);
      return world.score;
    });
    expect(worth).toEqual([100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000]);
  });
});

describe('the ghosts', () => {
  it('speed up with each level', () => {
    for (let level = 1; level < 50; level++) expect(ghostSpeed(level + 1)).toBeGreaterThan(ghostSpeed(level));
    const [first, fifth] = [1, 5].map((level) => ({ ...scene([1, 1], ['red', 20, 3]), level }));
    for (const world of [first, fifth]) run(world, 1);
    expect([first, fifth].map(({ ghosts }) => ghosts[0].progress)).toEqual([ghostSpeed(1), ghostSpeed(5)]);
  });

  it.each(['red', 'pink', 'blue', 'orange'])('%s goes for Pac-Man on sight, along a row or a column', (colour) => {
    expect(choices(scene([1, 3], [colour, 11, 3, RIGHT]))).toEqual(new Set([LEFT]));
    expect(choices(scene([1, 6], [colour, 1, 3, LEFT]))).toEqual(new Set([DOWN]));
  });

  it('do not see through walls', () => {
    const world = scene([5, 1], ['orange', 7, 1]);
    expect(intentOf(world, world.ghosts[0])).toBe('wander');
  });

  it('wander by any way but back', () => {
    expect(choices(scene([17, 13], ['orange', 7, 3, RIGHT]))).toEqual(new Set([RIGHT, UP, DOWN]));
  });

  it('red always chases by the shortest way', () => {
    expect(choices(scene([3, 5], ['red', 7, 3, LEFT]))).toEqual(new Set([LEFT, DOWN]));
    expect(run(scene([1, 13, DOWN], ['red', 23, 1]), 600).at(-1)).toBe('caught');
  });

  it('pink chases only while another ghost sees him', () => {
    const [unseen, seen] = [1, 13].map((row) => scene([17, 13], ['pink', 7, 3], ['orange', 1, row]));
    expect([unseen, seen].map((world) => intentOf(world, world.ghosts[0]))).toEqual(['wander', 'chase']);
  });

  it('blue flees only while he is near a pill', () => {
    const [near, far, eaten] = [3, 9, 3].map((column) => scene([column, 1], ['blue', 7, 3, DOWN]));
    eaten.food[cell(1, 2)] = NOTHING;
    expect([near, far, eaten].map((world) => intentOf(world, world.ghosts[0]))).toEqual(['flee', 'wander', 'wander']);
    expect(choices(near).has(LEFT)).toBe(false);
  });

  it.each(['red', 'pink', 'blue', 'orange'])('%s flees when edible, even with him in sight', (colour) => {
    const world = scene([6, 3], [colour, 9, 3, LEFT]);
    world.ghosts[0].edible = true;
    expect(choices(world)).toEqual(new Set([RIGHT, DOWN]));
  });
});
