// The characters that scanners and tired eyes take for one another.

/** What was seen, what was printed, and how unlikely the slip is: 1 for the commonest. */
type Slip = readonly [seen: string, meant: string, cost: number];

const SLIPS: readonly Slip[] = [
  ['O', '0', 1],
  ['o', '0', 2.7],
  ['0', 'O', 1.5],
  ['0', 'o', 1.7],
  ['l', '1', 1],
  ['I', '1', 1.4],
  ['i', '1', 1.9],
  ['|', '1', 2],
  ['1', 'l', 1.6],
  ['1', 'I', 1.5],
  ['1', 'i', 1.5],
  ['l', 'I', 1.6],
  ['I', 'l', 1.8],
  ['l', 'i', 2.2],
  ['I', '|', 1],
  ['1', '|', 1.1],
  ['l', '|', 1.3],
  ['j', '|', 1.2],
  ['J', '|', 1.2],
  ['i', '|', 1.6],
  ['!', '|', 1.6],
  ['8', 'B', 1.6],
  ['8', 'b', 2],
  ['B', '8', 1.6],
  ['8', '&', 1.7],
  ['&', '8', 1.7],
  ['B', '&', 1.8],
  ['&', 'B', 1.8],
  ['8', 'R', 1.8],
  ['8', 'r', 2.2],
  ['S', '5', 1.5],
  ['s', '5', 2],
  ['5', 'S', 1.5],
  ['5', 's', 1.9],
  ['S', '$', 1.3],
  ['s', '$', 1.9],
  ['5', '$', 2.2],
  ['$', 'S', 2],
  ['Z', '2', 1.5],
  ['z', '2', 2],
  ['2', 'Z', 1.6],
  ['2', 'z', 1.9],
  ['@', '0', 1.3],
  ['\xa4', '0', 1.3],
  ['?', '0', 1.6],
  ['Q', '0', 2],
  ['S', '&', 1.9],
  ['*', '#', 2],
  ['\xa3', '#', 1.6],
  ['\xa3', 'f', 1.6],
  ['#', 'f', 1.8],
  ['T', 'f', 2],
  ['~', '-', 1.3],
  ['{', '(', 1.3],
  ['}', ')', 1.3],
  ['>', ')', 2.2],
  ['!', ':', 1.8],
  ['.', ',', 1.4],
  [',', '.', 1.6],
  [';', ':', 1.4],
  [':', ';', 1.5],
];

export interface Reading {
  readonly meant: string;
  readonly cost: number;
}

const READINGS = new Map<string, Reading[]>();
for (const [seen, meant, cost] of SLIPS) READINGS.set(seen, [...(READINGS.get(seen) ?? []), { meant, cost }]);

/** What else `seen` may have been on the page. */
export function readingsOf(seen: string): readonly Reading[] {
  return READINGS.get(seen) ?? [];
}

/** Letters that blur into one another. Any word is a name, so these are tried only where they make a keyword. */
const BLURRED_LETTERS = ['MHNW', 'DOQ', 'UV', 'EF', 'CG6S', 'PFR', 'BR', 'TIl1J7', 'KX', 'YV'];
const BLURRED = 2.2;

export function readingsInKeyword(seen: string): readonly Reading[] {
  const letters = [...BLURRED_LETTERS.filter((group) => group.includes(seen)).join('')];
  return [...readingsOf(seen), ...letters.map((meant) => ({ meant, cost: BLURRED }))];
}

/** Whether a recogniser that wavers over one character may give both of these, as in `1l` and `t+`. */
export function isEchoOf(extra: string, kept: string | undefined): boolean {
  return readingsOf(extra).some(({ meant }) => meant === kept) || (kept === '+' && 't4'.includes(extra));
}

/** The digit that a letter or a sign is taken for. */
export const DIGIT_OF: Readonly<Record<string, string | undefined>> = Object.fromEntries(
  SLIPS.filter(([seen, meant]) => /\d/.test(meant) && seen !== '?').map(([seen, meant]) => [seen, meant]),
);

/** One spelling for all the names that differ only by look-alike characters. */
export function skeletonOf(name: string): string {
  return name.toUpperCase().replace(/[OILSZB]/g, (letter) => DIGIT_OF[letter] ?? '1');
}

/** Hex digits that are often taken for one another, in capitals and in small letters; and those that sometimes are. */
const TWIN_DIGITS = ['8B', '0D', '6b'];
const SIMILAR_DIGITS = '08 38 68 56 89 39 59 06 09 35 17 27 EF 0C 4A 6B 3B BD BE 6C 8b ce ae 0c 0d 0a 1f'.split(' ');
const STRAY_DIGITS: Readonly<Record<string, string | undefined>> = {
  ...DIGIT_OF,
  B: undefined,
  G: '6',
  '.': ',',
};

/** What else a character of a loader's DATA may have been. Only a sum can tell most of these apart. */
export function readingsInData(seen: string, isHex: boolean, isLowerCase: boolean): Reading[] {
  const allowed = isHex ? (isLowerCase ? /[\da-f]/ : /[\dA-F]/) : /\d/;
  const partnersIn = (pairs: readonly string[], cost: number): Reading[] =>
    pairs
      .filter((pair) => pair.includes(seen))
      .map((pair) => ({ meant: pair.replace(seen, ''), cost }))
      .filter(({ meant }) => allowed.test(meant));
  const stray = STRAY_DIGITS[seen];
  return [
    ...(stray ? [{ meant: stray, cost: 0 }] : []),
    ...partnersIn(TWIN_DIGITS, 1),
    ...partnersIn(SIMILAR_DIGITS, 2),
  ];
}
