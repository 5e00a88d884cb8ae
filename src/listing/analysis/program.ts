// A listing with every line analysed, and what the lines say about one another.
import type { BasicVersion } from '../../basic/tokens/table.ts';
import { MAXIMUM_LINE_LENGTH } from '../../basic/tokens/tokenise.ts';
import type { SourceLine } from '../layout/layout.ts';
import { type DataItem, type DataShape, type ItemUse, shapesOf } from './data-items.ts';
import { AnalysedLine } from './line.ts';
import { Names } from './names.ts';
import { readsOf } from './reads.ts';
import { type SumRule, sumRulesOf } from './row-sums.ts';

/** What a line's surroundings lead one to expect of it. */
export interface Expectations {
  readonly shape: DataShape | undefined;
  /** How each item of its DATA is used, where that is known. */
  readonly itemUses: readonly (ItemUse | undefined)[];
  /** The counters of the FOR loops that it is in or opens, as they are spelt. */
  readonly counters: readonly string[];
  /** The DATA of the lines just above and below it. */
  readonly adjacentRows: readonly (readonly DataItem[])[];
  readonly sumRule: SumRule | undefined;
  /** Whether no DATA follows straight on, so that its own may be cut short. */
  readonly isLastRow: boolean;
  /** The checksum printed beside it. */
  readonly checksum: number | undefined;
}

/** Remembers the lines of the last pass, so that a pass after a keystroke parses only what changed. */
export class AnalysisCache {
  private kept = new Map<string, AnalysedLine>();

  analyse(texts: readonly string[], version: BasicVersion): AnalysedLine[] {
    const before = this.kept;
    this.kept = new Map();
    return texts.map((text) => {
      const known = before.get(text);
      const line = known?.version === version ? known : new AnalysedLine(text, version);
      this.kept.set(text, line);
      return line;
    });
  }
}

export const numberOf = (line: SourceLine): number | undefined => line.meantNumber?.number ?? line.number;

/** The column where a line's statements start, once its number is mended. */
export function startOf({ text, start, meantNumber }: SourceLine): number {
  if (!meantNumber) return start;
  return text[meantNumber.end] === ' ' ? meantNumber.end + 1 : meantNumber.end;
}

/** Beyond what a CPC takes, so that an overlong line is still checked, but within what the parser's stack allows. */
const LONGEST_ANALYSED = MAXIMUM_LINE_LENGTH * 3;

const DEEPEST_LOOP = 8;
/** The last part of a chain has no CHAIN of its own. It shows by reading this many variables that it never sets. */
const FEWEST_INHERITED = 2;

export function statementsOf(line: SourceLine): string {
  return line.text.slice(startOf(line), LONGEST_ANALYSED);
}

/** Pairs FOR with NEXT and WHILE with WEND, in the order of the text. */
function loopsOf(lines: readonly AnalysedLine[]): { counters: string[][]; unclosed: number } {
  const open: string[] = [];
  let whiles = 0;
  const counters = lines.map((line) => {
    const inLine = open.slice(-DEEPEST_LOOP);
    for (const statement of line.statements) {
      if (statement.kind === 'FOR') {
        open.push(statement.variable ? line.textOf(line.columnsOf(statement.variable)) : '');
        inLine.push(open[open.length - 1]);
      } else if (statement.kind === 'NEXT') open.splice(-Math.max(1, statement.variables.length));
      else if (statement.kind === 'command')
        whiles += Number(statement.name === 'WHILE') - Number(statement.name === 'WEND');
    }
    return inLine;
  });
  return { counters, unclosed: open.length + Math.max(0, whiles) };
}

export class Program {
  readonly sources: readonly SourceLine[];
  readonly lines: readonly AnalysedLine[];
  readonly names: Names;
  readonly numbers: ReadonlySet<number | undefined>;
  readonly expectations: readonly Expectations[];
  /** The text of every string, in capitals: a DATA item that is also one of these is an end marker. */
  readonly strings = new Set<string>();
  /** What the program's READs need their items to be. */
  readonly itemUses: ReadonlySet<ItemUse>;
  /** Whether it loads more lines, which may be jumped to and may set its variables. */
  readonly merges: boolean;
  /** Whether it seems to be one of several parts that CHAIN one another, and so to get variables from the others. */
  readonly inherits: boolean;
  readonly hasUnclosedLoop: boolean;

  constructor(sources: readonly SourceLine[], lines: readonly AnalysedLine[]) {
    this.sources = sources;
    this.lines = lines;
    this.names = new Names(lines);
    this.numbers = new Set(sources.map(numberOf));
    const [shapes, rules] = [shapesOf(lines), sumRulesOf(lines)];
    const reads = readsOf(lines, sources.map(numberOf), this.names);
    const loops = loopsOf(lines);
    this.itemUses = reads.allUses;
    this.hasUnclosedLoop = loops.unclosed > 0;
    this.expectations = sources.map(({ sum }, at) => ({
      shape: shapes[at],
      itemUses: reads.uses[at],
      counters: loops.counters[at],
      adjacentRows: [lines[at - 1]?.data ?? [], lines[at + 1]?.data ?? []],
      sumRule: rules[at],
      isLastRow: !shapes[at + 1],
      checksum: sum?.value,
    }));
    for (const line of lines) {
      for (const { expression } of line.values) {
        if (expression.kind === 'string')
          this.strings.add(line.textOf(line.columnsOf(expression)).replaceAll('"', '').toUpperCase());
      }
    }
    const chains = lines.some((line) => line.statements.some(({ kind }) => kind === 'CHAIN'));
    this.inherits = chains || this.names.countUnexplained() >= FEWEST_INHERITED;
    this.merges = lines.some((line) =>
      line.statements.some((each) => each.kind === 'CHAIN MERGE' || (each.kind === 'command' && each.name === 'MERGE')),
    );
  }
}
