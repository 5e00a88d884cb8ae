// A listing with every line analysed, and what the lines say about one another.
import type { BasicVersion } from '../../basic/tokens/table.ts';
import { MAXIMUM_LINE_LENGTH } from '../../basic/tokens/tokenise.ts';
import type { SourceLine } from '../layout/layout.ts';
import { type DataShape, shapesOf } from './data-items.ts';
import { AnalysedLine } from './line.ts';
import { type SumRule, sumRulesOf } from './loader.ts';
import { Names } from './names.ts';

/** What a line's surroundings lead one to expect of it. */
export interface Expectations {
  readonly shape: DataShape | undefined;
  readonly sumRule: SumRule | undefined;
  /** Whether no DATA follows straight on, so that its own may be cut short. */
  readonly isLastRow: boolean;
  /** The checksum printed beside it. */
  readonly checksum: number | undefined;
}

/** Remembers the lines of the last pass, so that a pass after a keystroke parses only what changed. */
export class LineCache {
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

export function statementsOf(line: SourceLine): string {
  return line.text.slice(startOf(line), LONGEST_ANALYSED);
}

export class Program {
  readonly sources: readonly SourceLine[];
  readonly lines: readonly AnalysedLine[];
  readonly names: Names;
  readonly numbers: ReadonlySet<number | undefined>;
  readonly expectations: readonly Expectations[];
  /** The text of every string, in capitals: a DATA item that is also one of these is an end marker. */
  readonly strings = new Set<string>();
  /** Whether it loads more lines, or hands its variables on, so that some may be used elsewhere. */
  readonly isChained: boolean;

  constructor(sources: readonly SourceLine[], lines: readonly AnalysedLine[]) {
    this.sources = sources;
    this.lines = lines;
    this.names = new Names(lines);
    this.numbers = new Set(sources.map(numberOf));
    const [shapes, rules] = [shapesOf(lines), sumRulesOf(lines)];
    this.expectations = sources.map(({ sum }, at) => ({
      shape: shapes[at],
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
    this.isChained = lines.some((line) =>
      line.statements.some((each) => each.kind === 'CHAIN MERGE' || (each.kind === 'command' && each.name === 'MERGE')),
    );
  }
}
