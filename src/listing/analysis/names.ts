// How a whole program uses its names.
import type { Expression } from '../../basic/grammar/tree.ts';
import { keywordOfText } from '../../basic/tokens/keywords.ts';
import { skeletonOf } from '../look-alikes.ts';
import type { AnalysedLine, NameUse } from './line.ts';

export interface NameRecord {
  reads: number;
  sets: number;
  /** How often it is typed in each way. */
  readonly spellings: Map<string, number>;
  /** How often it has each number of subscripts. */
  readonly dimensions: Map<number, number>;
}

/** The bar commands that every CPC with a disc drive has. */
export const DISC_COMMANDS = 'A B BASIC CPM DIR DISC DISC.IN DISC.OUT DRIVE ERA REN TAPE TAPE.IN TAPE.OUT USER'.split(
  ' ',
);

const FAMILY_PREFIX = { variable: '', array: '(', function: 'FN ', RSX: '|' } as const;

const TWINS: Readonly<Record<string, string>> = { L: '1', 1: 'L', O: '0', 0: 'O' };
const TWIN_RATIO = 1.5;

function bump<Key>(counts: Map<Key, number>, key: Key, by: number): void {
  const count = (counts.get(key) ?? 0) + by;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}

export class Names {
  readonly records = new Map<string, NameRecord>();
  /** The initials that DEFINT, DEFREAL or DEFSTR mention, where the type of a bare name depends on what has run. */
  private readonly retyped = new Set<string>();
  private readonly mayBeStrings = new Set<string>();
  private readonly unsetSkeletons = new Set<string>();
  private lowerCaseUses = 0;
  private upperCaseUses = 0;

  constructor(lines: readonly AnalysedLine[]) {
    for (const statement of lines.flatMap((line) => line.statements)) {
      if (!('letters' in statement)) continue;
      for (const [first, last] of statement.letters) {
        for (let letter = first; letter <= last; letter++) {
          const initial = String.fromCharCode(0x41 + letter);
          this.retyped.add(initial);
          if (statement.kind === 'DEFSTR') this.mayBeStrings.add(initial);
        }
      }
    }
    for (const line of lines) this.count(line, 1);
    for (const [key, { sets }] of this.records) if (sets === 0) this.unsetSkeletons.add(skeletonOf(key));
  }

  /** The same for all the uses that may mean one variable. */
  keyOf({ spelling, family }: Pick<NameUse, 'spelling' | 'family'>): string {
    const name = spelling.toUpperCase();
    const suffix = this.mayBeStrings.has(name[0]) ? /[!%$]$/ : this.retyped.has(name[0]) ? /[!%]$/ : /!$/;
    return FAMILY_PREFIX[family] + name.replace(suffix, '');
  }

  recordOf(use: Pick<NameUse, 'spelling' | 'family'>): NameRecord | undefined {
    return this.records.get(this.keyOf(use));
  }

  /** Whether the program gives a value to a variable or an array of that name. */
  isSet(spelling: string): boolean {
    return (['variable', 'array'] as const).some((family) => (this.recordOf({ spelling, family })?.sets ?? 0) > 0);
  }

  /** How many variables are read and never set, although they look like no number and no other word. */
  countUnexplained(): number {
    const shapeOf = (key: string): string => skeletonOf(key.replace('$', 'S'));
    const known = new Set([...this.records].flatMap(([key, { sets }]) => (sets > 0 ? [shapeOf(key)] : [])));
    const isExplained = (key: string): boolean => {
      const word = key.replace('(', '');
      const isLikeKeyword = keywordOfText(word.replace(/S?\$?$/, '$')) ?? keywordOfText(word.replace(/0/g, 'O'));
      return known.has(shapeOf(key)) || /^[OL\d]+$|^[SZBI]\d/.test(key) || isLikeKeyword !== undefined;
    };
    return [...this.records].filter(([key, { sets }]) => sets === 0 && key[0] !== '|' && !isExplained(key)).length;
  }

  /** Whether another name differs only by `l` for `1` or `O` for `0`, and is used more: `chl%` beside `ch1%`. */
  isRareTwin(use: NameUse): boolean {
    const key = this.keyOf(use);
    const usesOf = (name: string): number => (this.records.get(name)?.reads ?? 0) + (this.records.get(name)?.sets ?? 0);
    return [...key.matchAll(/(?<=\w)[LO10](?![A-Z])/g)].some(
      ({ 0: seen, index }) =>
        usesOf(key.slice(0, index) + TWINS[seen] + key.slice(index + 1)) > usesOf(key) * TWIN_RATIO,
    );
  }

  /** Whether it looks like a name that was read but never set. */
  isLikeUnset(use: NameUse): boolean {
    return this.unsetSkeletons.has(skeletonOf(this.keyOf(use)));
  }

  /** Adds a line's uses, or with -1 takes them away. */
  count(line: AnalysedLine, by: 1 | -1): void {
    for (const use of line.names) {
      const key = this.keyOf(use);
      const record = this.records.get(key) ?? { reads: 0, sets: 0, spellings: new Map(), dimensions: new Map() };
      if (use.role !== 'set') record.reads += by;
      if (use.role !== 'read') record.sets += by;
      bump(record.spellings, use.spelling, by);
      if (use.dimensions > 0) bump(record.dimensions, use.dimensions, by);
      if (record.spellings.size === 0) this.records.delete(key);
      else this.records.set(key, record);
      if (use.role === 'read' || use.isGuess) continue;
      if (/[a-z]/.test(use.spelling)) this.lowerCaseUses += by;
      else this.upperCaseUses += by;
    }
  }

  /** Whether nearly all the variables that are set have small letters. */
  get areLowerCase(): boolean {
    return this.lowerCaseUses > this.upperCaseUses * 8;
  }

  get areUpperCase(): boolean {
    return this.upperCaseUses > this.lowerCaseUses * 8;
  }

  /** The type of a value, where the text alone decides it. */
  typeOf(expression: Expression): 'number' | 'string' | undefined {
    switch (expression.kind) {
      case 'string':
        return 'string';
      case 'variable':
        if (expression.suffix) return expression.suffix === 'string' ? 'string' : 'number';
        return this.mayBeStrings.has(expression.name[0]) ? undefined : 'number';
      case 'fn':
        return this.typeOf(expression.name);
      case 'function':
        return expression.name.endsWith('$') ? 'string' : 'number';
      case 'brackets':
        return this.typeOf(expression.inner);
      case 'binary':
        return expression.operator === '+' ? (this.typeOf(expression.right) ?? this.typeOf(expression.left)) : 'number';
      case 'fault':
        return undefined;
      default:
        return 'number';
    }
  }
}
