// A loop belongs to the NEXT or WEND that is found by reading on through the text, whatever the program then does.
import { passingCost } from '../costs.ts';
import { ERROR, fail, failInLine } from '../errors.ts';
import { parseStatement } from '../grammar/parse.ts';
import { endOfClause, skipSpaces } from '../grammar/scan.ts';
import type { StatementOf, Variable } from '../grammar/tree.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { LINE_HEADER_LENGTH } from '../tokens/program.ts';
import { MARK, TOKEN } from '../tokens/table.ts';

/** Walks from statement to statement, and keeps count of the time that the ROM takes over it. */
class StatementWalker {
  line: number;
  /** The byte before the statement. */
  anchor: number;
  cost = 0;

  private readonly runtime: Runtime;

  constructor(runtime: Runtime, line: number, start: number) {
    this.runtime = runtime;
    this.line = line;
    this.anchor = start - 1;
  }

  /** Moves to the next statement and gives its first token, or fails at the end of the program. */
  advance(error: number): number {
    const { ram, program, costs } = this.runtime;
    const end = endOfClause(ram, this.anchor + 1, this.runtime.version);
    this.cost += costs.passStatement + passingCost(costs, ram, this.anchor + 1, end);
    this.anchor = end;
    if (ram[end] === MARK.END_OF_LINE) {
      this.line = program.isLine(end + 1) ? end + 1 : fail(error);
      this.anchor = end + LINE_HEADER_LENGTH;
    }
    return ram[skipSpaces(ram, this.anchor + 1)];
  }
}

export interface LoopEnd {
  readonly line: number;
  readonly anchor: number;
  /** Where the loop's part of the NEXT starts, or where the WEND ends. */
  readonly position: number;
  readonly cost: number;
}

export interface ForEnd extends LoopEnd {
  /** Which of the NEXT's parts it is. */
  readonly index: number;
  readonly positions: readonly number[];
  readonly variable: Variable | undefined;
}

/** Where each loop's part of a NEXT starts. A bare NEXT closes one loop. */
export function nextPositions({ variables, end, fault }: StatementOf<'NEXT'>): number[] {
  const positions = variables.map((variable) => variable.start);
  if (fault?.expected === 'a variable') return [...positions, fault.position];
  return positions.length === 0 ? [end] : positions;
}

/** The variables that it passes in other NEXTs are created on the way, as a CPC does. */
export function findNext(runtime: Runtime, line: number, start: number): ForEnd {
  const { ram, variables, version, costs } = runtime;
  const scanner = new StatementWalker(runtime, line, start);
  for (let depth = 1; ; ) {
    const token = scanner.advance(ERROR.NEXT_MISSING);
    if (token === TOKEN.FOR) depth++;
    if (token !== TOKEN.NEXT) continue;
    const next = parseStatement(ram, scanner.anchor + 1, version) as StatementOf<'NEXT'>;
    const positions = nextPositions(next);
    for (const [index, position] of positions.entries()) {
      const variable: Variable | undefined = next.variables[index];
      if (variable) scanner.cost += costs.variable;
      else if (ram[position] > MARK.COLON) failInLine(ERROR.SYNTAX, scanner.line);
      if (--depth === 0)
        return { line: scanner.line, anchor: scanner.anchor, position, cost: scanner.cost, index, positions, variable };
      if (variable) variables.findOrCreate(variable.start, variables.typeOf(variable));
    }
  }
}

export function findWend(runtime: Runtime, line: number, start: number): LoopEnd {
  const { ram } = runtime;
  const scanner = new StatementWalker(runtime, line, start);
  for (let depth = 1; depth > 0; ) {
    const token = scanner.advance(ERROR.WEND_MISSING);
    if (token === TOKEN.WHILE) depth++;
    if (token === TOKEN.WEND) depth--;
  }
  const position = skipSpaces(ram, skipSpaces(ram, scanner.anchor + 1) + 1);
  return { line: scanner.line, anchor: scanner.anchor, position, cost: scanner.cost };
}
