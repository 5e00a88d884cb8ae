import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BULL, hitAt, pointIn } from '../../src/cartridges/darts/board.ts';
import { chooseTarget } from '../../src/cartridges/darts/computer.ts';
import { darts } from '../../src/cartridges/darts/index.ts';
import { CENTRE_X, CENTRE_Y, PIXELS_PER_UNIT } from '../../src/cartridges/darts/layout.ts';
import { isOver, newCricket, passTurn, ranking, TARGETS, throwDart } from '../../src/cartridges/darts/rules.ts';
import { moveSight, newSight, steer } from '../../src/cartridges/darts/sight.ts';
import { COLOUR } from '../../src/cartridges/kit/colours.ts';
import { HARDWARE_COLOUR } from '../../src/chips/gate-array/colours.ts';
import { Random } from '../../src/common/random.ts';
import { PICTURE_WIDTH, SCREEN_LEFT, SCREEN_TOP } from '../../src/machine/monitor.ts';
import { Rig } from './rig.ts';

const at = (radius, degrees) =>
  hitAt(radius * Math.cos((degrees * Math.PI) / 180), radius * Math.sin((degrees * Math.PI) / 180));
const throwAll = (cricket, ...hits) =>
  hits.reduce((now, [sector, multiplier]) => throwDart(now, { sector, multiplier }), cricket);
const closeAll = (cricket) =>
  throwAll(cricket, ...TARGETS.slice(0, -1).map((sector) => [sector, 3]), [BULL, 2], [BULL, 1]);
const scores = (cricket) => cricket.throwers.map(({ score }) => score);

describe('the dartboard', () => {
  it('has its sectors anticlockwise from 9° above three o’clock', () => {
    const order = [13, 4, 18, 1, 20, 5, 12, 9, 14, 11, 8, 16, 7, 19, 3, 17, 2, 15, 10, 6];
    expect(order.map((_, place) => at(100, 9.01 + 18 * place).sector)).toEqual(order);
    expect(order.map((_, place) => at(100, 26.99 + 18 * place).sector)).toEqual(order);
  });

  it.each([
    [0, 25, 2],
    [10, 25, 2],
    [10.1, 25, 1],
    [18, 25, 1],
    [18.1, 6, 1],
    [144.9, 6, 1],
    [145, 6, 3],
    [160, 6, 3],
    [160.1, 6, 1],
    [284.9, 6, 1],
    [285, 6, 2],
    [300, 6, 2],
    [300.1, 0, 0],
  ])('at radius %d is %d times %d', (radius, sector, multiplier) => {
    expect(hitAt(radius, 0)).toEqual({ sector, multiplier });
  });

  it('is round on the monitor', () => {
    const rig = new Rig(darts).tap('SPACE').run(10);
    Object.assign(rig.state.data.match.sight, { x: 100, y: 100 });
    const pixels = rig.picture();
    const doubles = [COLOUR.green, COLOUR.brightRed].map((colour) => HARDWARE_COLOUR[colour]);
    // The monitor shows each line two dots high.
    for (let degrees = 0; degrees < 360; degrees += 18) {
      const [across, up] = [Math.cos, Math.sin].map(
        (part) => 2 * 292.5 * PIXELS_PER_UNIT * part((degrees * Math.PI) / 180),
      );
      const line = SCREEN_TOP + Math.floor(CENTRE_Y - up / 2);
      expect(doubles).toContain(pixels[line * PICTURE_WIDTH + SCREEN_LEFT + Math.floor(2 * CENTRE_X + across)]);
    }
  });
});

describe('cut-throat cricket', () => {
  it('gives one, two or three marks, on 15 to 20 and the bull only', () => {
    const cricket = throwAll(newCricket(2), [20, 1], [19, 2], [15, 3], [BULL, 2], [14, 3], [0, 0]);
    expect(cricket.throwers[0].marks).toEqual([1, 2, 0, 0, 0, 3, 2]);
    expect(scores(cricket)).toEqual([0, 0]);
  });

  it('adds each mark beyond the third to the opponents who have not closed', () => {
    const secondHasClosed = passTurn(throwAll(passTurn(newCricket(4)), [20, 3]));
    const cricket = throwAll(secondHasClosed, [20, 2], [20, 3], [BULL, 2], [BULL, 2]);
    expect(scores(cricket)).toEqual([65, 25, 0, 65]);
  });

  it('gives three darts a turn, and goes round the players', () => {
    const thrown = throwAll(newCricket(2), [1, 1], [2, 1], [3, 1]);
    expect(thrown.dartsLeft).toBe(0);
    expect(passTurn(thrown)).toMatchObject({ turn: 1, dartsLeft: 3 });
    expect(passTurn(passTurn(thrown)).turn).toBe(0);
  });

  it('ends only when everyone has closed everything', () => {
    const first = closeAll(newCricket(2));
    expect(isOver(first)).toBe(false);
    expect(isOver(closeAll(passTurn(first)))).toBe(true);
  });

  it('ranks the lowest score first, and shares ties', () => {
    const throwers = [40, 15, 90, 15].map((score) => ({ score, marks: [], thrown: 0 }));
    expect(ranking({ throwers, turn: 0, dartsLeft: 3 }).map(({ player, rank }) => [player, rank])).toEqual([
      [1, 1],
      [3, 1],
      [0, 3],
      [2, 4],
    ]);
  });

  it('never adds to the thrower’s own score', () => {
    const hit = fc.record({ sector: fc.constantFrom(...TARGETS, 3), multiplier: fc.integer({ min: 1, max: 3 }) });
    fc.assert(
      fc.property(fc.array(hit, { minLength: 30, maxLength: 90 }), (hits) => {
        let cricket = newCricket(3);
        for (const each of hits) {
          const after = throwDart(cricket, each);
          expect(scores(after)[cricket.turn]).toBe(scores(cricket)[cricket.turn]);
          cricket = after.dartsLeft === 0 ? passTurn(after) : after;
        }
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});

describe('the sight', () => {
  it('starts anywhere', () => {
    const { next } = new Random(1);
    const sectors = Array.from({ length: 500 }, () => newSight(next)).map(({ x, y }) => hitAt(x, y).sector);
    expect(new Set(sectors.filter((sector) => sector !== BULL)).size).toBe(21);
  });

  it('moves 4 units a frame while an arrow is held', () => {
    const sight = { ...newSight(new Random(1).next), x: 0, y: 0 };
    for (let frame = 0; frame < 4; frame++) moveSight(sight, 1, -1, 3, new Random(1).next);
    expect(sight).toMatchObject({ x: 16, y: -16 });
  });

  it.each([
    [1, 3],
    [2, 5],
    [3, 7],
  ])('at difficulty %d drifts ten times a second, either way, by 2 plus a number below %d', (difficulty, spread) => {
    const { next } = new Random(difficulty);
    const sight = newSight(next);
    const drifts = { x: [], y: [] };
    for (let frame = 0; frame < 50 * 40; frame++) {
      Object.assign(sight, { x: 0, y: 0 });
      moveSight(sight, 0, 0, difficulty, next);
      for (const axis of ['x', 'y']) if (sight[axis] !== 0) drifts[axis].push(sight[axis]);
    }
    const sizes = Array.from({ length: spread }, (_, extra) => [2 + extra, -2 - extra]).flat();
    for (const axis of [drifts.x, drifts.y]) {
      expect(axis).toHaveLength(400);
      expect(new Set(axis)).toEqual(new Set(sizes));
    }
  });
});

function seated(seats, seed = 1) {
  const rig = new Rig(darts, { seed });
  rig.state.data.seats.splice(0, 4, ...seats);
  return rig.tap('SPACE');
}

/** Holds the arrows towards the triple of the best target, and throws on arrival. */
function playByKeys(rig) {
  const { cricket, sight, phase, players } = rig.state.data.match;
  if (phase !== 'aim' || players[cricket.turn] !== 0) return rig.hold();
  const goal = pointIn(TARGETS[chooseTarget(cricket, 3)], 152);
  const [across, up] = [steer(sight.x, goal.x), steer(sight.y, goal.y)];
  return rig.hold(
    across < 0 && 'LEFT',
    across > 0 && 'RIGHT',
    up > 0 && 'UP',
    up < 0 && 'DOWN',
    !across && !up && 'SPACE',
  );
}

describe('Fléchettes', () => {
  it('is won through the keyboard against a novice, and plays again at once', () => {
    const rig = seated([0, 1]);
    rig.runUntil(
      () => rig.state.screen === 'result',
      40_000,
      () => playByKeys(rig),
    );
    expect(rig.hold().run(40).text()).toMatch(/Player 1 wins![\s\S]*1\. Player 1 +\d+ +\d+[\s\S]*2\. Robot 2/);
    const lead = rig.state.data.match.cricket.throwers.reduce((sum, { score }) => score - sum, 0);
    expect(rig.tap('ESC', 'A', 'F7', 'RETURN').text()).toMatch(
      new RegExp(`Wins over[^]* 1 +${100 + lead} +A7 +Novice`),
    );
    expect(rig.tap('ESC').text()).not.toContain('Resume');
    expect(rig.tap('DOWN', 'DOWN', 'SPACE').text()).not.toContain('A7');
    expect(rig.tap('SPACE').text()).toContain('A7');
    expect(rig.tap('SPACE', 'SPACE').state.data.match.cricket).toEqual(newCricket(2));
    expect(rig.state.screen).toBe('play');
  });

  it('keeps the fewest darts of those who play alone', () => {
    const rig = seated([0]);
    rig.runUntil(
      () => rig.state.screen === 'result',
      20_000,
      () => playByKeys(rig),
    );
    const { thrown } = rig.state.data.match.cricket.throwers[0];
    expect(rig.hold().run(40).tap('SPACE', 'A', 'L', 'RETURN').text()).toMatch(new RegExp(`1 +${thrown} +AL +1`));
  });

  it('shows whose turn it is, and every score', () => {
    const rig = seated([0, 0, 2, 3]);
    expect(rig.text()).toMatch(
      /Player 1 +0.*\n.*Player 2 +0.*\n.*Robot 3 +0.*\n.*Robot 4 +0[\s\S]*Player 1.*\n.*to throw/,
    );
    for (let dart = 0; dart < 3; dart++) rig.tap('SPACE').runUntil(() => rig.state.data.match.phase === 'aim', 200);
    expect(rig.text()).toMatch(/Player 2.*\n.*to throw/);
  });

  it('seats one to four, any of them the computer, at three difficulties', () => {
    const rig = new Rig(darts).tap(
      'DOWN',
      'SPACE',
      'LEFT',
      'DOWN',
      'LEFT',
      'LEFT',
      'DOWN',
      'DOWN',
      'RIGHT',
      'DOWN',
      'LEFT',
      'DOWN',
      'SPACE',
    );
    expect(rig.state.data.match).toMatchObject({ players: [3, 0, 0], difficulty: 3 });
  });

  it('throws where a tap points, but for the drift', () => {
    const rig = seated([0]);
    rig.click(2 * CENTRE_X, CENTRE_Y - 60).runUntil(() => rig.state.data.match.phase === 'landed', 400);
    const { stuck, sight } = rig.state.data.match;
    expect(Math.abs(stuck[0].x - sight.drift.x)).toBeLessThanOrEqual(2);
    expect(Math.abs(stuck[0].y - sight.drift.y - 225)).toBeLessThanOrEqual(2);
  });

  it('has computers that finish against each other, even if they never miss', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(1, 2, 3), { minLength: 2, maxLength: 4 }), (strengths) => {
        // Each starts with a number of its own closed, to score on the others with.
        let cricket = strengths.reduce(
          (now, _, player) => passTurn(throwAll(now, [TARGETS[player], 3])),
          newCricket(strengths.length),
        );
        for (let dart = 0; dart < 400 && !isOver(cricket); dart++) {
          cricket = throwAll(cricket, [TARGETS[chooseTarget(cricket, strengths[cricket.turn])], 1]);
          if (cricket.dartsLeft === 0) cricket = passTurn(cricket);
        }
        return isOver(cricket);
      }),
      { seed: 1 },
    );
  });

  it('has computers that need fewer darts the stronger they are', () => {
    const thrown = [1, 2, 3].map((strength) => {
      const rig = seated([strength]);
      return rig.runUntil(() => rig.state.screen === 'result', 40_000).state.data.match.cricket.throwers[0].thrown;
    });
    expect(thrown[0]).toBeGreaterThan(thrown[1]);
    expect(thrown[1]).toBeGreaterThan(thrown[2]);
  });
});
