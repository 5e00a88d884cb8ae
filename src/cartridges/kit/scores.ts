import type { CartridgeIo } from '../cartridge.ts';

const STORED_VERSION = 1;
export const TABLE_LENGTH = 10;
export const NAME_LENGTH = 10;
const LABEL_LENGTH = 12;

/** A cartridge may keep a table of scores, and one of wins against the computer. */
const TABLE_NAMES = ['scores', 'wins'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

export interface Score {
  readonly score: number;
  readonly player: string;
  /** The maze, mode or difficulty. */
  readonly label: string;
  /** The number of the match that made it. The first release stored none. */
  readonly match?: number;
}

export interface Ranking {
  readonly name: TableName;
  readonly better: 'higher' | 'lower';
}

type Reader = Pick<CartridgeIo, 'recall'>;

function isScore(value: unknown): value is Score {
  const { score, player, label } = (value ?? {}) as Partial<Score>;
  return Number.isSafeInteger(score) && typeof player === 'string' && typeof label === 'string';
}

/** Entries that make no sense are passed over, and the others kept. */
function entriesOf(io: Reader, name: TableName): Score[] {
  const stored = ((io.recall() ?? {}) as Record<TableName, unknown>)[name];
  return (Array.isArray(stored) ? stored : []).filter(isScore).map(({ score, player, label, match }) => ({
    score,
    player: player.slice(0, NAME_LENGTH),
    label: label.slice(0, LABEL_LENGTH),
    ...(Number.isSafeInteger(match) && { match }),
  }));
}

/** The top ten, best first. The store may hold more, in any order, once it has merged two visits' tables. */
export function loadScores(io: Reader, { name, better }: Ranking): Score[] {
  const sign = better === 'higher' ? -1 : 1;
  return entriesOf(io, name)
    .sort((one, other) => sign * (one.score - other.score))
    .slice(0, TABLE_LENGTH);
}

/** A number that no stored score bears. */
export function nextMatchNumber(io: Reader): number {
  return 1 + Math.max(0, ...TABLE_NAMES.flatMap((name) => entriesOf(io, name)).map(({ match = 0 }) => match));
}

/** Where a score would come, from 0, behind its equals. TABLE_LENGTH means outside the table. */
export function placeOf(table: readonly Score[], score: number, { better }: Ranking): number {
  const place = table.findIndex((entry) => (better === 'higher' ? score > entry.score : score < entry.score));
  return place < 0 ? table.length : place;
}

/** Adds a score to a stored table, and returns its place. */
export function storeScore(io: Reader & Pick<CartridgeIo, 'remember'>, entry: Score, ranking: Ranking): number {
  const table = loadScores(io, ranking);
  // The store is outside the machine, so a rewind can bring the end of the same match a second time.
  const twin = table.findIndex(
    ({ match, score, player }) => match === entry.match && score === entry.score && player === entry.player,
  );
  if (twin >= 0) return twin;
  const place = placeOf(table, entry.score, ranking);
  const tables = Object.fromEntries(TABLE_NAMES.map((name) => [name, entriesOf(io, name)]));
  tables[ranking.name] = table.toSpliced(place, 0, entry).slice(0, TABLE_LENGTH);
  io.remember({ version: STORED_VERSION, ...tables });
  return place;
}
