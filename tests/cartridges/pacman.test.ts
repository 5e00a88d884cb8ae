import { describe, expect, it } from 'vitest';
import { pacman } from '../../src/cartridges/pacman/index.ts';
import { CELL_HEIGHT, CELL_WIDTH, MAZE_LEFT } from '../../src/cartridges/pacman/layout.ts';
import { COLUMNS, DIRECTIONS, DOWN, LEFT, MAZES, neighbour, RIGHT, UP } from '../../src/cartridges/pacman/maze.ts';
import { NOTHING, nearestCell } from '../../src/cartridges/pacman/world.ts';
import { memoryScoreStore } from '../../src/cartridges/score-store.ts';
import { Rig } from './rig.ts';

const KEYS = ['LEFT', 'RIGHT', 'UP', 'DOWN'] as const;

/** Searches the cells that he would reach before any ghost. Heads for the nearest food down a way that leaves room to escape. */
function bestDirection({ maze: index, pacMan, ghosts, food, edibleFrames }) {
  const maze = MAZES[index];
  const threats = ghosts
    .filter(({ edible, errand }) => errand !== 'returning' && !(edible && edibleFrames > 60))
    .map(nearestCell);
  const worth = DIRECTIONS.map((direction) => {
    const steps = new Map([[pacMan.cell, 0]]);
    let nearestFood = 99;
    for (const [cell, count] of steps) {
      for (const next of (count === 0 ? [direction] : DIRECTIONS).map((each) => neighbour(cell, each))) {
        if (
          !maze.isFloor(next) ||
          steps.has(next) ||
          threats.some((threat) => maze.distance(threat, next) <= count + 2)
        )
          continue;
        steps.set(next, count + 1);
        if (food[next] !== NOTHING) nearestFood = Math.min(nearestFood, count);
      }
    }
    return maze.isFloor(neighbour(pacMan.cell, direction)) ? 100 * Math.min(steps.size, 14) - nearestFood : -Infinity;
  });
  return worth.indexOf(Math.max(...worth));
}

function running(options = {}) {
  const rig = new Rig(pacman, options).tap('SPACE');
  return rig.runUntil(() => rig.state.data.match.phase === 'running', 200);
}

function finishedWith(score, scores) {
  const rig = running({ scores });
  Object.assign(rig.state.data.match, { phase: 'over' }).world.score = score;
  return rig.runUntil(() => rig.state.screen !== 'play', 200);
}

describe('Pac-Man', () => {
  it('is played through the keyboard: a level cleared, the lives lost, a name, the table, and the table again next visit', () => {
    const scores = memoryScoreStore();
    const rig = running({ scores });
    const { world } = rig.state.data.match;
    rig.runUntil(
      () => world.level === 2,
      20_000,
      () => {
        if (world.pacMan.progress === 0) rig.hold(KEYS[bestDirection(world)]);
      },
    );
    expect(rig.hold().text()).toMatch(new RegExp(`Score ${world.score} +Level 2 +Lives ${world.spareLives}`));
    rig.runUntil(() => rig.state.data.match.phase === 'over', 10_000);
    expect(rig.text()).toContain('Game over');
    rig.runUntil(() => rig.state.screen === 'name', 200).tap('Z', 'O', 'X', 'DEL', 'E', 'RETURN');
    const row = new RegExp(`1 +${world.score} +ZOE +Oasis`);
    expect(rig.text()).toMatch(row);
    expect(rig.tap('SPACE').text()).toMatch(/Score 0 +Level 1 +Lives 2/);
    expect(new Rig(pacman, { scores }).tap('DOWN', 'DOWN', 'SPACE').text()).toMatch(row);
  });

  it('keeps an equal score under the same name, but not one that a rewind brings back', () => {
    const scores = memoryScoreStore();
    finishedWith(70, scores).tap('A', 'F1', 'F.', 'RETURN');
    const rig = finishedWith(70, scores).tap('A', 'F1', 'F.');
    const beforeSigning = rig.host.save();
    rig.tap('RETURN').host.restore(beforeSigning);
    expect(
      rig
        .tap('RETURN')
        .text()
        .match(/70 +A1\./g),
    ).toHaveLength(2);
  });

  it('shows the table without asking a name for a score outside the top ten', () => {
    const scores = memoryScoreStore();
    const table = Array.from({ length: 10 }, (_, place) => ({ score: 5000 - place, player: 'ANA', label: 'Fort' }));
    scores.write('pacman', JSON.stringify({ version: 1, scores: table }));
    expect(finishedWith(4991, scores).text()).toMatch(/10 +4991 +ANA[\s\S]*You: 4991/);
    expect(finishedWith(4992, scores).state.screen).toBe('name');
  });

  it('takes a name from the joystick and the pointer, and keeps the score on ESC', () => {
    const rig = finishedWith(70, memoryScoreStore()).tap('JOY-RIGHT', 'FIRE', 'JOY-DOWN', 'FIRE').click(88, 164);
    expect(rig.tap('ESC').state.screen).toBe('title');
    expect(rig.state.scores).toEqual([{ score: 70, player: 'BLU', label: 'Oasis', match: 1 }]);
  });

  it('steers by arrows, ZQSD, WASD and joystick', () => {
    const rig = running();
    const wanted = (...keys) => keys.map((key) => rig.tap(key).state.data.match.world.pacMan.wanted);
    for (const keys of ['UP LEFT DOWN RIGHT', 'Z Q S D', 'W A S D', 'JOY-UP JOY-LEFT JOY-DOWN JOY-RIGHT']) {
      expect(wanted(...keys.split(' '))).toEqual([UP, LEFT, DOWN, RIGHT]);
    }
  });

  it('steers by a swipe, and runs to a click', () => {
    const rig = running();
    const { world, steering } = rig.state.data.match;
    world.ghosts = [];
    rig.point(300, 100, true).point(300, 80, true).point(300, 80);
    expect([world.pacMan.wanted, steering.goal]).toEqual([UP, null]);
    rig.click(4 * (MAZE_LEFT + 23.5 * CELL_WIDTH), 1.5 * CELL_HEIGHT).runUntil(() => steering.goal === null, 400);
    expect(world.pacMan.cell).toBe(COLUMNS + 23);
  });

  it('counts down while the ghosts are edible', () => {
    const rig = running();
    rig.state.data.match.world.edibleFrames = 500;
    expect([rig.run(1).text().split('\n')[24], rig.run(50).text().split('\n')[24]]).toEqual([
      expect.stringMatching(/^ +10 /),
      expect.stringMatching(/^ +9 /),
    ]);
  });

  it('opens with an animation, offers five mazes to the pointer, and has an about page', () => {
    const rig = new Rig(pacman).run(33);
    const lane = () => Buffer.from(rig.picture().subarray(768 * 150, 768 * 172));
    expect(lane().equals(lane())).toBe(false);
    expect(rig.click(120, 164).text()).toMatch(/Oasis +Docks +Fort +Delta +Casino/);
    expect(rig.click(440, 196).state.data.match.world.maze).toBe(3);
    expect(rig.tap('ESC').click(420, 148).text()).toContain('About');
    expect(rig.state.screen).toBe('about');
  });
});
