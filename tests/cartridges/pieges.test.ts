import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COLOUR } from '../../src/cartridges/kit/colours.ts';
import { startThinking, think } from '../../src/cartridges/pieges/computer.ts';
import { pieges } from '../../src/cartridges/pieges/index.ts';
import { BOARD_LEFT, BOARD_TOP, CELL_HEIGHT, CELL_WIDTH } from '../../src/cartridges/pieges/layout.ts';
import {
  ALL_MOVES,
  canMove,
  canPlace,
  isHole,
  isHoled,
  marblesLeft,
  NOBODY,
  newTable,
  place,
  slide,
} from '../../src/cartridges/pieges/rules.ts';
import { rememberCells, visibleCells } from '../../src/cartridges/pieges/sight.ts';
import { HARDWARE_COLOUR } from '../../src/chips/gate-array/colours.ts';
import { Random, randomItem } from '../../src/common/random.ts';
import { PICTURE_WIDTH, SCREEN_LEFT, SCREEN_TOP } from '../../src/machine/monitor.ts';
import { Rig } from './rig.ts';

const CELLS = Array.from({ length: 49 }, (_, cell) => cell);
const ALL_HOLES = 0b111111111;
const RANDOM = 0;

/** Every slider is in the middle. The lower layer is all holes, and the upper has one at the left end of the top row. */
function tableWith(marbles, players = 2) {
  return {
    holes: [0b000000001, 0, 0, 0, 0, 0, 0, ...Array(7).fill(ALL_HOLES)],
    positions: Array(14).fill(1),
    players,
    marbles: CELLS.map((cell) => marbles[cell] ?? NOBODY),
    toPlace: 0,
    turn: 0,
    lastMove: null,
    winners: null,
  };
}
const OPEN_CORNER = { slider: 0, step: 1 };

function placedAtRandom(players, random) {
  let table = newTable(players, random);
  while (table.toPlace > 0)
    table = place(
      table,
      randomItem(
        random,
        CELLS.filter((cell) => canPlace(table, cell)),
      ),
    );
  return table;
}

function decide(thought, random) {
  for (;;) {
    const choice = think(thought, random);
    if (choice !== undefined) return choice;
  }
}

function playOut(strengths, seed) {
  const random = new Random(seed).next;
  let table = newTable(strengths.length, random);
  let seen = visibleCells(table);
  for (let moves = 0, quiet = 0; !table.winners; moves++) {
    if (moves > 2000) throw new Error('The game does not end');
    const strength = strengths[table.turn];
    const thought = startThinking(table, seen, quiet, strength || 1, random);
    const choice = strength === RANDOM ? randomItem(random, thought.choices) : decide(thought, random);
    const next = table.toPlace > 0 ? place(table, choice) : slide(table, ALL_MOVES[choice]);
    quiet = String(next.marbles) === String(table.marbles) ? quiet + 1 : 0;
    table = next;
    seen = rememberCells(seen, table);
  }
  return table.winners;
}

/** Each starts every other game. */
function winsOf(strength, rival, games) {
  const seeds = Array.from({ length: games }, (_, seed) => seed);
  return seeds.filter(
    (seed) => String(playOut(seed & 1 ? [rival, strength] : [strength, rival], seed)) === String(seed & 1),
  ).length;
}

const anyGame = [fc.integer({ min: 2, max: 4 }), fc.integer()] as const;

describe('the rules of Pièges', () => {
  it('has players place four marbles each, in turn, on free solid cells', () => {
    let table = newTable(3, new Random(1).next);
    expect(
      canPlace(
        table,
        CELLS.find((cell) => isHole(table, cell)),
      ),
    ).toBe(false);
    expect(ALL_MOVES.some((move) => canMove(table, move))).toBe(false);
    for (let marble = 0; marble < 12; marble++) {
      const cell = CELLS.find((each) => canPlace(table, each));
      table = place(table, cell);
      expect(table.marbles[cell]).toBe(marble % 3);
      expect(canPlace(table, cell)).toBe(false);
    }
    expect(CELLS.some((cell) => canPlace(table, cell))).toBe(false);
    expect(table.turn).toBe(0);
  });

  it('has a hole only where both layers are holed', () => {
    const holeWith = (upper, lower) =>
      isHole({ holes: [...Array(7).fill(upper), ...Array(7).fill(lower)], positions: Array(14).fill(1) }, 24);
    expect([holeWith(0, 0), holeWith(ALL_HOLES, 0), holeWith(0, ALL_HOLES), holeWith(ALL_HOLES, ALL_HOLES)]).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  it('moves a slider by one notch among three positions, and never straight back', () => {
    const moved = slide(tableWith({ 10: 0, 11: 1 }), { slider: 9, step: 1 });
    expect(moved.positions).toEqual(Array(14).fill(1).with(9, 2));
    expect(canMove(moved, { slider: 9, step: 1 })).toBe(false);
    expect(canMove(moved, { slider: 9, step: -1 })).toBe(false);
    const back = slide(slide(slide(moved, { slider: 3, step: 1 }), { slider: 9, step: -1 }), { slider: 9, step: -1 });
    expect(back.positions[9]).toBe(0);
    expect(canMove(back, { slider: 9, step: -1 })).toBe(false);
  });

  it('drops the marble over a hole, and passes over a player who has none left', () => {
    const table = slide(tableWith({ 0: 1, 1: 0, 2: 2 }, 3), OPEN_CORNER);
    expect(table.marbles.slice(0, 3)).toEqual([NOBODY, 0, 2]);
    expect(table).toMatchObject({ turn: 2, winners: null });
  });

  it('is won by the last player with a marble, whoever moved', () => {
    expect(slide(tableWith({ 0: 0, 1: 1 }), OPEN_CORNER).winners).toEqual([1]);
  });

  it('is drawn between the owners of the last marbles, when they fall together', () => {
    const table = tableWith({ 0: 0, 2: 2 }, 3);
    expect(slide({ ...table, holes: table.holes.with(0, 0b101) }, OPEN_CORNER).winners).toEqual([0, 2]);
  });

  it('draws fresh patterns, with room for every marble and a way to open every cell', () => {
    const drawn = new Set();
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const table = newTable(4, new Random(seed).next);
        drawn.add(`${table.holes}`);
        expect(CELLS.filter((cell) => canPlace(table, cell)).length).toBeGreaterThanOrEqual(16);
        const settings = [0, 1, 2].flatMap((across) =>
          [0, 1, 2].map((down) => [...Array(7).fill(across), ...Array(7).fill(down)]),
        );
        expect(CELLS.every((cell) => settings.some((positions) => isHole({ ...table, positions }, cell)))).toBe(true);
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(drawn.size).toBeGreaterThan(150);
  });

  it('can be finished by legal moves, on every board', () => {
    fc.assert(
      fc.property(...anyGame, (players, seed) => {
        let table = placedAtRandom(players, new Random(seed).next);
        for (let moves = 0; !table.winners; moves++) {
          expect(moves).toBeLessThan(16 * 8);
          // Bring a hole of each layer under the first marble, making some other move when that would undo the last.
          const cell = table.marbles.findIndex((owner) => owner !== NOBODY);
          const [row, column] = [Math.floor(cell / 7), cell % 7];
          const [slider, along] = isHoled(table, row, column) ? [7 + column, row] : [row, column];
          const goal = [0, 1, 2].find((position) =>
            isHoled({ ...table, positions: table.positions.with(slider, position) }, slider, along),
          );
          const wanted = { slider, step: Math.sign(goal - table.positions[slider]) };
          const spare = ALL_MOVES.find(
            (move) => move.slider !== row && move.slider !== 7 + column && canMove(table, move),
          );
          table = slide(table, canMove(table, wanted) ? wanted : spare);
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('the computer at Pièges', () => {
  it('at its strongest beats a random player in at least 80% of 200 games', () => {
    expect(winsOf(3, RANDOM, 200)).toBeGreaterThanOrEqual(160);
  });

  it('beats the strength below it more often than not', () => {
    expect(winsOf(2, 1, 20)).toBeGreaterThan(12);
    expect(winsOf(3, 2, 20)).toBeGreaterThan(12);
  });

  it('finishes its games against itself', () => {
    for (const seed of [1, 2, 3, 4]) expect(playOut(Array(2 + (seed % 3)).fill(3), seed).length).toBeGreaterThan(0);
  });

  it('plays the same whatever is in the cells that it has not seen', () => {
    fc.assert(
      fc.property(...anyGame, fc.constantFrom(1, 2, 3), (players, seed, strength) => {
        const table = placedAtRandom(players, new Random(seed).next);
        const seen = visibleCells(table);
        const other = { ...table, holes: table.holes.map((holes, slider) => holes ^ (ALL_HOLES & ~seen[slider])) };
        const [one, two] = [table, other].map((each) => startThinking(each, seen, 0, strength, new Random(seed).next));
        expect(other.holes).not.toEqual(table.holes);
        expect(two).toEqual(one);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

const middleOf = (column, row) =>
  [4 * (BOARD_LEFT + (column + 0.5) * CELL_WIDTH), BOARD_TOP + (row + 0.5) * CELL_HEIGHT] as const;

function twoPeopleWith(table) {
  const rig = new Rig(pieges);
  rig.state.data.seats[1] = 0;
  Object.assign(rig.tap('SPACE').run(10).state.data.match, { table, next: table });
  return rig;
}

describe('Pièges', () => {
  it('is played to the end through the keyboard, records the win, and plays again', () => {
    const rig = new Rig(pieges).tap('SPACE');
    const { match } = rig.state.data;
    const { next: random } = new Random(5);
    const goTo = (column, row) => {
      while (match.hand.column !== column) rig.tap('RIGHT');
      while (match.hand.row !== row) rig.tap('DOWN');
    };
    rig.runUntil(
      () => rig.state.screen === 'result',
      20_000,
      () => {
        if (match.phase !== 'choose' || match.table.turn !== 0) return;
        const choice = decide(startThinking(match.table, match.seen, match.quietMoves, 3, random), random);
        if (match.table.toPlace > 0) {
          goTo(choice % 7, Math.floor(choice / 7));
          rig.tap('SPACE');
          expect(match.next.marbles[choice]).toBe(0);
        } else {
          const { slider, step } = ALL_MOVES[choice];
          goTo(slider % 7, slider % 7);
          rig.tap('SPACE', slider < 7 ? (step < 0 ? 'LEFT' : 'RIGHT') : step < 0 ? 'UP' : 'DOWN');
          expect(match.next.lastMove).toEqual({ slider, step });
        }
      },
    );
    expect(match.table.winners).toEqual([0]);
    expect(marblesLeft(match.table, 1)).toBe(0);
    expect(rig.run(40).text()).toContain('Player 1 wins!');
    const points = 200 * marblesLeft(match.table, 0);
    expect(rig.tap('SPACE', 'Z', 'RETURN').text()).toMatch(new RegExp(` 1 +${points} +Z +Skilled`));
    expect(rig.tap('SPACE').state.data.match.table.toPlace).toBe(8);
  });

  it('needs two players', () => {
    const rig = new Rig(pieges).tap('DOWN', 'SPACE', 'DOWN', 'RIGHT', 'RIGHT');
    expect(rig.state.data.seats).toEqual([0, 0, null, null]);
  });

  it('pulls a slider by a click on its end, or by a drag, and says why it will not undo', () => {
    const rig = twoPeopleWith(tableWith({ 10: 0, 11: 1 }));
    const { match } = rig.state.data;
    rig.click(...middleOf(2, -1)).run(20);
    expect(match.table.lastMove).toEqual({ slider: 9, step: -1 });
    expect(rig.click(...middleOf(2, 8)).text()).toContain('may not undo');
    rig
      .point(...middleOf(3, 4), true)
      .point(...middleOf(4, 4), true)
      .point(...middleOf(4, 4))
      .run(20);
    expect(match.table.lastMove).toEqual({ slider: 4, step: 1 });
  });

  it('announces a draw', () => {
    const table = tableWith({ 0: 0, 2: 1 });
    const rig = twoPeopleWith({ ...table, holes: table.holes.with(0, 0b101) });
    expect(
      rig
        .click(...middleOf(7, 0))
        .run(80)
        .text(),
    ).toContain('A draw between 1, 2');
  });

  it('shows the upper layer and the ends, and the lower layer only through holes', () => {
    const table = newTable(2, new Random(3).next);
    const pixels = twoPeopleWith(table).picture().slice();
    const colourAt = (column, row) => {
      const [x, y] = middleOf(column, row);
      return pixels[(SCREEN_TOP + y) * PICTURE_WIDTH + SCREEN_LEFT + x];
    };
    for (let track = 0; track < 7; track++) {
      for (let along = -2; along < 9; along++) {
        const inside = along >= 0 && along < 7;
        const solid = (slider, at) =>
          at >= table.positions[slider] - 2 && at < table.positions[slider] + 7 && !isHoled(table, slider, at);
        const beneath = inside && solid(7 + along, track) ? COLOUR.brightBlue : COLOUR.black;
        expect(colourAt(along, track)).toBe(HARDWARE_COLOUR[solid(track, along) ? COLOUR.white : beneath]);
        if (!inside)
          expect(colourAt(track, along)).toBe(
            HARDWARE_COLOUR[solid(7 + track, along) ? COLOUR.brightBlue : COLOUR.black],
          );
      }
    }
    const hidden = visibleCells(table).map((visible) => ALL_HOLES & ~visible);
    const other = twoPeopleWith({ ...table, holes: table.holes.map((holes, slider) => holes ^ hidden[slider]) });
    expect(Buffer.from(other.picture()).equals(pixels)).toBe(true);
  });
});
