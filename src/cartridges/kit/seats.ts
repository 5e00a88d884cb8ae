// Who plays, for the games that are taken in turns.
import type { Game, Words } from './game.ts';
import { type MenuItem, turn } from './menu.ts';

export type Strength = 1 | 2 | 3;
export const HUMAN = 0;
/** A human, or the computer at some strength. */
export type Player = typeof HUMAN | Strength;
/** Null is an empty seat. */
export type Seats = (Player | null)[];

const CHOICES: Seats = [null, HUMAN, 1, 2, 3];
const DESCRIPTIONS: readonly Words[] = [
  ['Nobody', 'Personne'],
  ['Human', 'Humain'],
  ['Computer: novice', 'Ordinateur : novice'],
  ['Computer: skilled', 'Ordinateur : habile'],
  ['Computer: expert', 'Ordinateur : expert'],
];

const STRENGTH_NAMES: Readonly<Record<Strength, Words>> = {
  1: ['Novice', 'Novice'],
  2: ['Skilled', 'Habile'],
  3: ['Expert', 'Expert'],
};

/** One person against the middle strength. */
export function defaultSeats(): Seats {
  return [HUMAN, 2, null, null];
}

export function playersOf(seats: Seats): Player[] {
  return seats.filter((seat) => seat !== null);
}

/** A setting for each of the four seats. The first `fewest` cannot be empty. */
export function seatItems<Data extends { readonly seats: Seats }>(fewest: number): MenuItem<Data>[] {
  return [0, 1, 2, 3].map((seat) => ({
    label: (game) => `${game.say(['Player', 'Joueur'])} ${seat + 1}`,
    value: (game) => game.say(DESCRIPTIONS[CHOICES.indexOf(game.data.seats[seat])]),
    choose({ data: { seats } }, step): void {
      do seats[seat] = CHOICES[turn(CHOICES.indexOf(seats[seat]), step, CHOICES.length)];
      while (seat < fewest && seats[seat] === null);
    },
  }));
}

/** The strengths of the computer's seats added up, and the best of them in words; or undefined if it has no seat. */
export function oppositionOf<Data>(
  game: Game<Data>,
  players: readonly Player[],
): { strength: number; label: string } | undefined {
  const robots = players.filter((player) => player !== HUMAN);
  if (robots.length === 0) return undefined;
  const best = game.say(STRENGTH_NAMES[Math.max(...robots) as Strength]);
  return {
    strength: robots.reduce((sum: number, robot) => sum + robot, 0),
    label: robots.length > 1 ? `${best} +${robots.length - 1}` : best,
  };
}

/** Eight characters at most. */
export function nameOf<Data>(game: Game<Data>, players: readonly Player[], index: number): string {
  return `${game.say(players[index] === HUMAN ? ['Player', 'Joueur'] : ['Robot', 'Robot'])} ${index + 1}`;
}
