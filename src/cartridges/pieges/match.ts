// The flow of a game: choose, then watch the marble land, or the slider slide and the marbles drop.
import type { Game } from '../kit/game.ts';
import { enter } from '../kit/phases.ts';
import { HUMAN, type Player, playersOf, type Seats } from '../kit/seats.ts';
import { startThinking, type Thought, think } from './computer.ts';
import { type Hand, newHand, pickCell, pickMove } from './hand.ts';
import {
  ALL_MOVES,
  canMove,
  canPlace,
  type Move,
  marblesLeft,
  newTable,
  place,
  slide,
  type Table,
  undoes,
} from './rules.ts';
import { rememberCells, visibleCells } from './sight.ts';

/** `announce` shows the computer's move before it is made, so that people can follow. */
export const PHASE_FRAMES = { land: 18, announce: 24, slide: 16, drop: 40 };
const REFUSAL_FRAMES = 80;

export type Refusal = 'taken' | 'undo' | 'limit';

export interface Match {
  readonly players: readonly Player[];
  /** Stays as it was until a choice has been seen to happen. */
  table: Table;
  next: Table;
  /** The cell of the marble that is landing. */
  landing: number;
  phase: 'choose' | keyof typeof PHASE_FRAMES;
  phaseFrames: number;
  seen: readonly number[];
  quietMoves: number;
  thought: Thought | null;
  readonly hand: Hand;
  refusal: { readonly why: Refusal; frames: number } | null;
}

export interface PiegesData {
  readonly seats: Seats;
  match: Match;
}

export function newMatch(seats: Seats, random: () => number): Match {
  const players = playersOf(seats);
  const table = newTable(players.length, random);
  return {
    players,
    table,
    next: table,
    landing: 0,
    phase: 'choose',
    phaseFrames: 0,
    seen: visibleCells(table),
    quietMoves: 0,
    thought: null,
    hand: newHand(),
    refusal: null,
  };
}

function refuse(game: Game<PiegesData>, why: Refusal): void {
  game.data.match.refusal = { why, frames: REFUSAL_FRAMES };
  game.sound('refuse');
}

function startPlacing(game: Game<PiegesData>, match: Match, cell: number): void {
  match.next = place(match.table, cell);
  match.landing = cell;
  match.refusal = null;
  game.sound('land');
  enter(match, 'land');
}

function startSliding(game: Game<PiegesData>, match: Match): void {
  game.sound('slide');
  enter(match, 'slide');
}

function tryMove(game: Game<PiegesData>, match: Match, move: Move): void {
  if (!canMove(match.table, move)) {
    refuse(game, undoes(move, match.table.lastMove) ? 'undo' : 'limit');
    return;
  }
  match.hand.gripping = false;
  match.hand.offered = null;
  match.refusal = null;
  match.next = slide(match.table, move);
  startSliding(game, match);
}

function chooseByHand(game: Game<PiegesData>, match: Match): void {
  if (match.table.toPlace === 0) {
    const move = pickMove(game, match.hand);
    if (move) tryMove(game, match, move);
    return;
  }
  const cell = pickCell(game, match.hand);
  if (cell === undefined) return;
  if (canPlace(match.table, cell)) startPlacing(game, match, cell);
  else refuse(game, 'taken');
}

function choose(game: Game<PiegesData>, match: Match): void {
  const { table } = match;
  const player = match.players[table.turn];
  if (player === HUMAN) {
    chooseByHand(game, match);
    return;
  }
  match.thought ??= startThinking(table, match.seen, match.quietMoves, player, game.io.random);
  const choice = think(match.thought, game.io.random);
  if (choice === undefined) return;
  match.thought = null;
  if (table.toPlace > 0) {
    startPlacing(game, match, choice);
  } else {
    match.next = slide(table, ALL_MOVES[choice]);
    enter(match, 'announce');
  }
}

export function peopleLost({ players, table }: Match): boolean {
  return players.includes(HUMAN) && !table.winners?.some((winner) => players[winner] === HUMAN);
}

function finishTurn(game: Game<PiegesData>, match: Match): void {
  const { table, next } = match;
  match.table = next;
  match.seen = rememberCells(match.seen, next);
  enter(match, 'choose');
  if (next.winners) {
    game.tune(peopleLost(match) || next.winners.length > 1 ? 'lose' : 'win');
    game.endMatch();
    game.open('result', false);
  } else if (match.players.some((_, player) => marblesLeft(table, player) > 0 && marblesLeft(next, player) === 0)) {
    game.sound('out');
  }
}

export function advanceMatch(game: Game<PiegesData>): void {
  const { match } = game.data;
  match.phaseFrames++;
  if (match.refusal && --match.refusal.frames === 0) match.refusal = null;
  if (match.phase === 'choose') {
    choose(game, match);
  } else if (match.phaseFrames < PHASE_FRAMES[match.phase]) {
    return;
  } else if (match.phase === 'announce') {
    startSliding(game, match);
  } else if (match.phase === 'slide' && match.table.marbles.some((owner, cell) => owner !== match.next.marbles[cell])) {
    match.quietMoves = 0;
    game.sound('drop');
    enter(match, 'drop');
  } else {
    if (match.phase === 'slide') match.quietMoves++;
    finishTurn(game, match);
  }
}
