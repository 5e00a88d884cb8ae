// The flow of a game: aim, flight, landing, next player.
import type { CartridgeIo } from '../cartridge.ts';
import { heldAxis, wasHit } from '../kit/controls.ts';
import type { Game } from '../kit/game.ts';
import { enter } from '../kit/phases.ts';
import { HUMAN, type Player, playersOf, type Seats } from '../kit/seats.ts';
import { type Hit, hitAt, type Point } from './board.ts';
import { type ComputerThrow, planThrow } from './computer.ts';
import { CENTRE_X, CENTRE_Y, PANEL_LEFT, PIXELS_PER_UNIT } from './layout.ts';
import { type Cricket, hasClosed, isOver, newCricket, passTurn, ranking, TARGETS, throwDart } from './rules.ts';
import { type Difficulty, moveSight, newSight, type Sight, steer, withinReach } from './sight.ts';

export const FLIGHT_FRAMES = 16;
const PAUSE_AFTER_DART = 22;
const PAUSE_AFTER_TURN = 60;
/** In units. */
const FRESH_TAP = 60;

export type Outcome = 'miss' | 'plain' | 'mark' | 'close' | 'points';

export interface Match {
  readonly players: readonly Player[];
  readonly difficulty: Difficulty;
  cricket: Cricket;
  phase: 'aim' | 'flight' | 'landed';
  phaseFrames: number;
  sight: Sight;
  /** The darts of this turn that are in the board. */
  stuck: Point[];
  last: { readonly hit: Hit; readonly outcome: Outcome; readonly points: number } | null;
  computer: ComputerThrow | null;
  /** The pointer leads the sight until an arrow is used. A click throws once the sight has caught up. */
  pointing: 'no' | 'leading' | 'held' | 'clicked';
}

export interface DartsData {
  readonly seats: Seats;
  difficulty: Difficulty;
  match: Match;
}

export function newMatch(seats: Seats, difficulty: Difficulty, random: () => number): Match {
  const players = playersOf(seats);
  const cricket = newCricket(players.length);
  const sight = newSight(random);
  return {
    players,
    difficulty,
    cricket,
    phase: 'aim',
    phaseFrames: 0,
    sight,
    stuck: [],
    last: null,
    computer: null,
    pointing: 'no',
  };
}

/** Returns whether the dart is let go. */
function aimByHand(match: Match, io: CartridgeIo): boolean {
  const { sight } = match;
  const { drift } = sight;
  const { pointer } = io;
  const pointerX = (pointer.x / 2 - CENTRE_X) / PIXELS_PER_UNIT;
  const pointerY = (CENTRE_Y - pointer.y) / PIXELS_PER_UNIT;
  const overBoard = pointer.x < 2 * PANEL_LEFT;
  const pressed = overBoard && pointer.pressed;
  const takesOver = match.pointing === 'no' && overBoard && (pointer.moved || pressed);
  // A finger that comes down somewhere new owes nothing to the drift so far.
  if (takesOver || (pressed && Math.hypot(pointerX + drift.x - sight.x, pointerY + drift.y - sight.y) > FRESH_TAP)) {
    drift.x = 0;
    drift.y = 0;
  }
  let across = heldAxis(io, 'left', 'right');
  let up = heldAxis(io, 'down', 'up');
  if (across !== 0 || up !== 0) match.pointing = 'no';
  else if (pressed) match.pointing = 'held';
  else if (takesOver) match.pointing = 'leading';
  else if (match.pointing === 'held' && !pointer.down) match.pointing = 'clicked';
  if (match.pointing !== 'no') {
    // The drift moves the goal too, or the pointer would cancel it faster than any hand on the keys.
    across = steer(sight.x, withinReach(pointerX + drift.x));
    up = steer(sight.y, withinReach(pointerY + drift.y));
  }
  if (wasHit(io, 'fire') || (match.pointing === 'clicked' && across === 0 && up === 0)) return true;
  moveSight(sight, across, up, match.difficulty, io.random);
  return false;
}

function aimByComputer(match: Match, plan: ComputerThrow, random: () => number): boolean {
  const { sight } = match;
  const across = plan.arrived ? 0 : steer(sight.x, plan.goal.x);
  const up = plan.arrived ? 0 : steer(sight.y, plan.goal.y);
  plan.arrived = across === 0 && up === 0;
  moveSight(sight, across, up, match.difficulty, random);
  return plan.arrived && --plan.reflex === 0;
}

function aim(match: Match, io: CartridgeIo): boolean {
  const player = match.players[match.cricket.turn];
  if (player === HUMAN) return aimByHand(match, io);
  match.computer ??= planThrow(match.cricket, player, io.random);
  return aimByComputer(match, match.computer, io.random);
}

function land(match: Match): Outcome {
  const { cricket: before, sight } = match;
  const hit = hitAt(sight.x, sight.y);
  const after = throwDart(before, hit);
  const target = TARGETS.indexOf(hit.sector);
  const points = Math.max(...after.throwers.map(({ score }, player) => score - before.throwers[player].score));
  let outcome: Outcome = hit.multiplier === 0 ? 'miss' : 'plain';
  if (points > 0) outcome = 'points';
  else if (target >= 0 && !hasClosed(before.throwers[before.turn], target)) {
    outcome = hasClosed(after.throwers[before.turn], target) ? 'close' : 'mark';
  }
  match.cricket = after;
  match.last = { hit, outcome, points };
  match.stuck.push({ x: sight.x, y: sight.y });
  return outcome;
}

/** True when people played, and a robot beat them all. */
export function peopleLost({ players, cricket }: Match): boolean {
  return (
    players.includes(HUMAN) && !ranking(cricket).some(({ player, rank }) => rank === 1 && players[player] === HUMAN)
  );
}

export function advanceMatch(game: Game<DartsData>): void {
  const { match } = game.data;
  match.phaseFrames++;
  if (match.phase === 'aim') {
    if (!aim(match, game.io)) return;
    game.sound('throw');
    enter(match, 'flight');
  } else if (match.phase === 'flight') {
    if (match.phaseFrames < FLIGHT_FRAMES) return;
    const outcome = land(match);
    game.sound('thud');
    if (outcome !== 'plain') game.sound(outcome);
    enter(match, 'landed');
  } else if (isOver(match.cricket)) {
    if (match.phaseFrames < PAUSE_AFTER_TURN) return;
    game.tune(peopleLost(match) ? 'lose' : 'win');
    game.endMatch();
    game.open('result');
  } else if (match.phaseFrames >= (match.cricket.dartsLeft > 0 ? PAUSE_AFTER_DART : PAUSE_AFTER_TURN)) {
    if (match.cricket.dartsLeft === 0) {
      match.cricket = passTurn(match.cricket);
      match.stuck = [];
      match.last = null;
      game.sound('turn');
    }
    match.sight = newSight(game.io.random);
    match.computer = null;
    if (match.pointing !== 'no') match.pointing = 'leading';
    enter(match, 'aim');
  }
}
