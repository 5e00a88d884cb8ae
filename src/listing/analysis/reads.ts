// Which READ takes each item of DATA. The program is followed from its first line, through its subroutines and the loops
// whose counts are written out, for as long as it is certain which item comes next.
import type { Expression, Statement, StatementOf, Variable } from '../../basic/grammar/tree.ts';
import { type DataItem, fitsAs, type ItemUse } from './data-items.ts';
import type { AnalysedLine } from './line.ts';
import type { Names } from './names.ts';

export interface Reads {
  /** For each line, how each of its items is used, where that is known. */
  readonly uses: readonly (readonly (ItemUse | undefined)[])[];
  /** The uses of all the READs in the program. */
  readonly allUses: ReadonlySet<ItemUse>;
}

interface Step {
  readonly statement: Statement;
  /** Whether an IF comes before it in its line. */
  readonly isConditional: boolean;
}

interface Loop {
  /** The index of the first step of its body. */
  readonly body: number;
  /** How many more times the body runs, if that is known. */
  remaining: number | undefined;
  readonly readsBefore: number;
}

/** How many lines after a READ are searched for what becomes of the string. */
const LINES_TO_USE = 4;
const MOST_STEPS = 100_000;
const DEEPEST_GOSUB = 8;
/** If fewer of the items that fall to a variable suit it, we have lost our place. */
const LEAST_FITTING = 0.7;

function constantOf(value: Expression | undefined): number | undefined {
  if (value?.kind === 'number') return value.value;
  if (value?.kind === 'unary' && value.operator === '-') return -(constantOf(value.operand) ?? Number.NaN);
  if (value?.kind !== 'binary' || !'+-'.includes(value.operator)) return undefined;
  const [left, right] = [constantOf(value.left), constantOf(value.right)];
  return left === undefined || right === undefined ? undefined : left + (value.operator === '+' ? right : -right);
}

function roundsOf({ from, to, step }: StatementOf<'FOR'>): number | undefined {
  const span = (constantOf(to) ?? Number.NaN) - (constantOf(from) ?? Number.NaN);
  const rounds = Math.floor(span / (step ? (constantOf(step) ?? Number.NaN) : 1)) + 1;
  return Number.isFinite(rounds) && rounds > 0 ? rounds : undefined;
}

/** Whether some text turns the string variable `name` into a number, as in `VAL("&"+MID$(a$,i,2))`. */
function conversionIn(text: string, name: string): 'hex' | 'number' | undefined {
  const variable = `${name.replaceAll('.', '\\.')}(?![\\w.])`;
  if (new RegExp(`("&H?"|CHR\\$\\(38\\)) *\\+ *((MID|LEFT|RIGHT|UPPER)\\$ *\\( *)?${variable}`, 'i').test(text))
    return 'hex';
  return new RegExp(`VAL *\\( *${variable}\\$? *\\)`, 'i').test(text) ? 'number' : undefined;
}

/** What each variable of each READ needs its item to be. */
function usesOfVariables(lines: readonly AnalysedLine[], names: Names): Map<Variable, ItemUse | undefined> {
  const uses = new Map<Variable, ItemUse | undefined>();
  const conversions = lines.flatMap(({ text }) => (/VAL/i.test(text) ? [text] : [])).join('\n');
  for (const [index, line] of lines.entries()) {
    for (const statement of line.statements) {
      if (statement.kind !== 'READ') continue;
      const following = [line.text.slice(line.columnsOf(statement).end)]
        .concat(lines.slice(index + 1, index + LINES_TO_USE).map(({ text }) => text))
        .join('\n');
      for (const variable of statement.variables) {
        const untilReadAgain = following.split(new RegExp(`READ *${variable.name}\\b`, 'i'))[0];
        const elsewhere = conversionIn(conversions, variable.name) && /GOSUB|GOTO/i.test(untilReadAgain);
        const ofString = conversionIn(untilReadAgain, variable.name) ?? (elsewhere ? undefined : 'text');
        uses.set(variable, names.typeOf(variable) === 'number' ? 'number' : ofString);
      }
    }
  }
  return uses;
}

class ReadFollower {
  /** The variable that takes each item. */
  readonly takers = new Map<DataItem, Variable>();
  private readonly steps: Step[] = [];
  private readonly items: DataItem[] = [];
  /** For each line number, its first step, and the first item at or after it. */
  private readonly starts = new Map<number | undefined, { step: number; item: number }>();
  private readonly visited = new Set<number>();
  /** The index of the item that the next READ takes, if that is certain. */
  private nextItem: number | undefined = 0;
  private readsMet = 0;
  private stepsLeft = MOST_STEPS;

  constructor(lines: readonly AnalysedLine[], numbers: readonly (number | undefined)[]) {
    for (const [lineIndex, { statements, data }] of lines.entries()) {
      this.starts.set(numbers[lineIndex], { step: this.steps.length, item: this.items.length });
      const firstIf = statements.findIndex(({ kind }) => kind === 'IF');
      for (const [at, statement] of statements.entries())
        this.steps.push({ statement, isConditional: firstIf >= 0 && at > firstIf });
      this.items.push(...data);
    }
    const reads = this.steps.flatMap(({ statement }) => (statement.kind === 'READ' ? [statement.variables] : []));
    if (reads.length === 0) return;
    // A lone READ takes every item in turn, whatever loop it is in.
    if (reads.length === 1 && reads[0].length > 0)
      for (const [at, item] of this.items.entries()) this.takers.set(item, reads[0][at % reads[0].length]);
    else this.followAll();
  }

  /** From the start, and then from each RESTORE that was not reached that way. */
  private followAll(): void {
    this.follow(0, 0);
    for (const [at, { statement, isConditional }] of this.steps.entries()) {
      if (statement.kind === 'RESTORE' && !isConditional && !this.visited.has(at)) this.follow(at, 0);
    }
  }

  /** Goes on until a RETURN or the end. A branch that may or may not be taken is passed over. */
  private follow(first: number, depth: number): void {
    const loops: Loop[] = [];
    const jumpsTaken = new Set<number>();
    for (let at = first; at < this.steps.length && this.stepsLeft-- > 0; at++) {
      const { statement, isConditional } = this.steps[at];
      this.visited.add(at);
      if (statement.kind === 'READ') this.read(statement, isConditional);
      else if (statement.kind === 'RESTORE')
        this.nextItem = isConditional
          ? undefined
          : statement.target
            ? this.starts.get(statement.target.value)?.item
            : 0;
      else if (statement.kind === 'GOSUB') this.call(statement.target?.value, isConditional, depth);
      else if (statement.kind === 'ON GOSUB') for (const { value } of statement.targets) this.call(value, true, depth);
      else if (statement.kind === 'ON GOTO') this.nextItem = undefined;
      else if (statement.kind === 'GOTO') {
        const target = this.starts.get(statement.target?.value)?.step;
        if (target !== undefined && this.hasReadBetween(at, target) && (isConditional || target <= at))
          this.nextItem = undefined;
        if (isConditional) continue;
        if (target === undefined || jumpsTaken.has(at)) return;
        jumpsTaken.add(at);
        at = target - 1;
      } else if (statement.kind === 'FOR')
        loops.push({
          body: at + 1,
          remaining: isConditional ? undefined : roundsOf(statement),
          readsBefore: this.readsMet,
        });
      else if (statement.kind === 'NEXT') at = this.closeLoops(loops, Math.max(1, statement.variables.length)) ?? at;
      else if (statement.kind !== 'command') continue;
      else if (statement.name === 'WHILE')
        loops.push({ body: at + 1, remaining: undefined, readsBefore: this.readsMet });
      else if (statement.name === 'WEND') this.closeLoops(loops, 1);
      else if (!isConditional && /^(RETURN|END|STOP)$/.test(statement.name)) return;
    }
  }

  private hasReadBetween(one: number, other: number): boolean {
    if (this.nextItem === undefined) return false;
    const between = this.steps.slice(Math.min(one, other), Math.max(one, other));
    return between.some(({ statement }) => statement.kind === 'READ');
  }

  private read({ variables, fault }: StatementOf<'READ'>, isConditional: boolean): void {
    this.readsMet++;
    if (isConditional || fault) this.nextItem = undefined;
    for (const variable of variables) {
      if (this.nextItem === undefined || this.nextItem >= this.items.length) return;
      this.takers.set(this.items[this.nextItem++], variable);
    }
  }

  private call(line: number | undefined, isConditional: boolean, depth: number): void {
    const target = this.starts.get(line)?.step;
    if (target === undefined || depth >= DEEPEST_GOSUB) return;
    const before = this.nextItem;
    if (isConditional) this.nextItem = undefined;
    const readsBefore = this.readsMet;
    // A subroutine that can only be run with the place unknown has nothing more to show the second time.
    if (this.nextItem !== undefined || !this.visited.has(target)) this.follow(target, depth + 1);
    else this.readsMet++;
    if (isConditional) this.nextItem = this.readsMet === readsBefore ? before : undefined;
  }

  /** Gives the step before the body of a loop that runs again. A loop that reads nothing need be followed only once. */
  private closeLoops(loops: Loop[], count: number): number | undefined {
    for (let closed = 0; closed < count; closed++) {
      const loop = loops.at(-1);
      const hasRead = loop !== undefined && this.readsMet > loop.readsBefore && this.nextItem !== undefined;
      if (hasRead && loop.remaining === undefined) this.nextItem = undefined;
      else if (hasRead && loop.remaining !== undefined && --loop.remaining > 0) return loop.body - 1;
      loops.pop();
    }
    return undefined;
  }
}

export function readsOf(lines: readonly AnalysedLine[], numbers: readonly (number | undefined)[], names: Names): Reads {
  const variables = usesOfVariables(lines, names);
  const { takers } = new ReadFollower(lines, numbers);
  const balances = new Map<Variable, number>();
  for (const [{ text }, variable] of takers) {
    const fits = fitsAs(text.replace(/[Ol]/g, '0'), variables.get(variable) ?? 'text');
    balances.set(variable, (balances.get(variable) ?? 0) + (fits ? 1 - LEAST_FITTING : -LEAST_FITTING));
  }
  const useOf = (variable: Variable | undefined): ItemUse | undefined =>
    variable && (balances.get(variable) ?? 0) >= 0 ? variables.get(variable) : undefined;
  return {
    uses: lines.map(({ data }) => data.map((item) => useOf(takers.get(item)))),
    allUses: new Set([...variables.values()].map((use) => use ?? 'text')),
  };
}
