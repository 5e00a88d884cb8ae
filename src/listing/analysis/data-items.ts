// The items of DATA statements, and the kind of item that their neighbours lead one to expect.
import type { Columns } from './line.ts';

export interface DataItem extends Columns {
  /** Without the spaces round it. */
  readonly text: string;
}

/** What a READ needs an item to be. `hex` is bare digits, for `VAL("&"+a$)`; a `number` may have its own ampersand. */
export type ItemUse = 'hex' | 'number' | 'text';

export interface DataShape {
  readonly kind: ItemUse;
  /** The case of the hex letters, if they keep to one. */
  readonly letters: 'lower' | 'upper' | undefined;
  /** The lengths that several items have, if nearly all items have one of them. */
  readonly lengths: ReadonlySet<number> | undefined;
  readonly hasFractions: boolean;
  /** The share of items that open with an ampersand. */
  readonly ampersands: number;
}

const ITEM = / *("[^"]*"?[^,]*|[^,]*)/y;
const NUMBER = /^(?:[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|&h?[\da-f]+|&x[01]+)$/i;
const HEX = /^[\da-f]+$/i;

/** The items in the columns of `line` that follow the keyword DATA. */
export function splitData(line: string, start: number, end: number): DataItem[] {
  const statement = line.slice(0, end);
  const items: DataItem[] = [];
  for (let at = start; at <= end; at++) {
    ITEM.lastIndex = at;
    const [whole, item] = ITEM.exec(statement) ?? ['', ''];
    const text = item.trimEnd();
    at += whole.length;
    items.push({ text, start: at - item.length, end: at - item.length + text.length });
  }
  return items;
}

const TEXT: DataShape = { kind: 'text', letters: undefined, lengths: undefined, hasFractions: false, ampersands: 0 };
const FEWEST_ITEMS = 2;
/** A lone letter may well be a note or a direction, so it takes more numbers round it to be taken for a digit. */
const FEWEST_WITH_LETTERS = 5;
/** The share of items that must agree for the rest to be in doubt. */
const MOST = 0.75;

/** An item as it would be without the slips that would hide its shape. */
function undisguised(item: string): string {
  if (!/^[-&.\da-fA-FOlISZ ]+$/.test(item) || !/[\d&]|^[Ol]+$/.test(item)) return item;
  return item.replace(/[OlISZ]|(?<=.)&/g, '0').replaceAll(' ', '');
}

const TRAITS = {
  items: /./,
  long: /../,
  hex: HEX,
  number: new RegExp(`${NUMBER.source}|^\\d*B\\d*$`, 'i'),
  // A B may be a misread 8, and an E an exponent, so it is the other letters that tell hex from decimal.
  hexLetter: /^(?=..)[\da-f]*[acdf][\da-f]*$/i,
  leadingZero: /^0\d$/,
  lowerCase: /[acdef]/,
  upperCase: /[ACDEF]/,
  point: /\./,
  belowOne: /^-?0?\.\d*[1-9]$/,
  ampersand: /^&/,
  word: /[ghj-km-np-rt-y"]/i,
  decimal: /^[-&]|^\d$|^\d{3}$/,
} as const;

/** How many of a row's items have each trait, and how long they are. */
interface Tally {
  readonly counts: Readonly<Record<keyof typeof TRAITS, number>>;
  readonly lengths: readonly number[];
  readonly hasLoneLetter: boolean;
}

const tallies = new WeakMap<readonly DataItem[], Tally>();

function tallyOf(data: readonly DataItem[]): Tally {
  let tally = tallies.get(data);
  if (!tally) {
    const items = data.filter(({ text }) => text !== '').map(({ text }) => undisguised(text));
    const counts = Object.entries(TRAITS).map(([trait, shape]) => [
      trait,
      items.filter((item) => shape.test(item)).length,
    ]);
    tally = {
      counts: Object.fromEntries(counts),
      lengths: items.map(({ length }) => length),
      hasLoneLetter: data.some(({ text }) => /^[a-z]$/i.test(text)),
    };
    tallies.set(data, tally);
  }
  return tally;
}

function usualLengths(lengths: readonly number[]): Set<number> | undefined {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  const usual = [...counts].filter(([, count]) => count >= 3);
  const covered = usual.reduce((total, [, count]) => total + count, 0);
  return covered >= lengths.length * 0.85 ? new Set(usual.map(([length]) => length)) : undefined;
}

function shapeOf(rows: readonly Tally[]): DataShape {
  const count = (trait: keyof typeof TRAITS): number => rows.reduce((total, row) => total + row.counts[trait], 0);
  const items = count('items');
  const hexMarks = count('hexLetter') + count('leadingZero') / 5;
  const isHex = count('hex') >= items * MOST && count('long') >= items / 2 && hexMarks >= Math.max(1, items / 25);
  const fewest = rows.some((row) => row.hasLoneLetter) ? FEWEST_WITH_LETTERS : FEWEST_ITEMS;
  if (items < fewest || (!isHex && count('number') < items * MOST)) return TEXT;
  const [lower, upper] = [count('lowerCase'), count('upperCase')];
  return {
    kind: isHex ? 'hex' : 'number',
    letters: lower > 2 && upper === 0 ? 'lower' : upper > 2 && lower === 0 ? 'upper' : undefined,
    lengths: isHex ? usualLengths(rows.flatMap((row) => row.lengths)) : undefined,
    hasFractions: count('point') > Math.max(2, items / 20) || count('belowOne') > 1,
    ampersands: count('ampersand') / items,
  };
}

/** How many DATA lines on each side count as neighbours. */
const REACH = 3;

/** For each line, what its items should look like, by those of the DATA lines round it. */
export function shapesOf(lines: readonly { readonly data: readonly DataItem[] }[]): (DataShape | undefined)[] {
  const rows = lines.filter(({ data }) => data.length > 0).map(({ data }) => tallyOf(data));
  // A row of words among rows of numbers is still a row of words, and says nothing of the others.
  const isWords = ({ counts }: Tally): boolean => counts.word * 4 > counts.items;
  let index = -1;
  return lines.map(({ data }) => {
    if (data.length === 0) return undefined;
    const row = rows[++index];
    if (isWords(row)) return TEXT;
    const own = shapeOf([row]);
    const near = shapeOf(rows.slice(Math.max(0, index - REACH), index + REACH + 1).filter((each) => !isWords(each)));
    if (near.kind === 'text' || (near.kind === 'number' && own.kind === 'hex')) return own;
    const isDecimal = own.kind === 'number' && data.length > 7 && row.counts.decimal * 4 > data.length;
    return isDecimal && near.kind === 'hex' ? own : near;
  });
}

export function fitsAs(text: string, use: ItemUse): boolean {
  return use === 'text' || text === '' || (use === 'hex' ? HEX : NUMBER).test(text.replaceAll('"', ''));
}

/** The shape that an item should have: that of its neighbours, unless the READ that takes it wants something else. */
export function shapeFor(use: ItemUse | undefined, neighbours: DataShape = TEXT): DataShape {
  return use === undefined || use === neighbours.kind
    ? neighbours
    : { ...TEXT, kind: use, hasFractions: true, ampersands: 0.5 };
}

/** What is wrong with an item among items of that shape. */
export function flawOf(text: string, shape: DataShape): 'not hex' | 'not a number' | 'length' | undefined {
  if (text === '' || shape.kind === 'text' || text[0] === '"') return undefined;
  if (shape.kind === 'number') return NUMBER.test(text) ? undefined : 'not a number';
  // A negative number is an end marker, and an address may have its ampersand.
  if (/^-\d+$/.test(text) || (/^&[\da-f]{2,}$/i.test(text) && !shape.lengths?.has(text.length))) return undefined;
  if (!HEX.test(text)) return 'not hex';
  return shape.lengths && !shape.lengths.has(text.length) ? 'length' : undefined;
}
