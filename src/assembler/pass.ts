// What one reading of the source has found so far: its code, its names and its problems.
import type { Message } from '../common/messages.ts';
import { clamp, hex } from '../common/numbers.ts';
import { type Expression, parseExpression, type Rules, type Scope } from './expressions.ts';
import type { Context, Encoded } from './instructions.ts';
import { Output } from './output.ts';
import { Mistake, mistake, problem } from './problems.ts';
import type { AssembledLine, AssemblyProblem } from './program.ts';
import type { Sources } from './sources.ts';
import type { Place } from './statements.ts';
import { SymbolTable } from './symbol-table.ts';

const MOST_PROBLEMS = 1000;
/** Statements and bytes. A program that fills the RAM from nested macros needs a fraction of this. */
const MOST_WORK = 1_000_000;

/** An assembler that gives some expressions other values, and that the source seems to be written for. */
export type Dialect = 'maxam' | 'rasm';

const DIALECT_RULES: Readonly<Record<Dialect, Rules>> = { maxam: { leftToRight: true }, rasm: { realDivision: true } };

export class Pass implements Context, Scope {
  readonly sources: Sources;
  readonly symbols: SymbolTable;
  readonly output = new Output();
  readonly lines: AssembledLine[] = [];
  readonly problems = new Map<string, AssemblyProblem>();
  readonly breakpoints: number[] = [];
  readonly saves: { name: string; address: number; length: number }[] = [];
  entry: number | undefined = undefined;
  firstInstruction: number | undefined = undefined;
  dialect: Dialect | undefined;
  /** The statement being read, and the row outside any macro that led to it. */
  place: Place = { file: '', row: 0 };
  usedAt: Place = this.place;
  private work = 0;
  private readonly parsed: Map<string, Expression>;

  constructor(sources: Sources, earlier?: Pass) {
    this.sources = sources;
    this.symbols = new SymbolTable(earlier?.symbols);
    this.dialect = earlier?.dialect;
    this.parsed = earlier?.parsed ?? new Map();
  }

  get address(): number {
    return this.output.address;
  }

  report(
    { code, values, message }: Message | Mistake,
    severity: 'error' | 'warning',
    { file, row } = this.place,
  ): void {
    if (this.problems.size >= MOST_PROBLEMS) return;
    // A row in a repeat is read many times, and its problem is told once.
    const key = `${file}:${row}:${code}:${values.name ?? values.text}`;
    if (!this.problems.has(key)) this.problems.set(key, { code: code ?? '', values, message, severity, file, row });
  }

  /** Reports a mistake that `action` throws, and then gives undefined. */
  attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof Mistake) || error.isFatal) throw error;
      this.report(error, 'error');
      return undefined;
    }
  }

  spend(work: number): void {
    this.work += work;
    if (this.work > MOST_WORK) throw mistake('asm.tooLong');
  }

  symbol(name: string): number {
    const definition = this.symbols.find(name);
    if (!definition) this.report(problem('asm.undefined', { name }), 'error');
    return definition?.value ?? Number.NaN;
  }

  /** The value with its fraction, or NaN if it has none. Why it has none is reported. */
  real(text: string): number {
    const value = this.attempt(() => this.evaluate(text)) ?? Number.NaN;
    if (this.dialect && Number.isFinite(value) && /[*/&|^<>%\s]/.test(text))
      this.compareWith(this.dialect, text, value);
    return value;
  }

  value(text: string, lowest = -Infinity, highest = Infinity): number {
    const value = Math.round(this.real(text)) || 0;
    if (value < lowest || value > highest) this.report(problem('asm.range', { value, lowest, highest }), 'error');
    return clamp(value, lowest, highest);
  }

  distance(text: string, from: number): number {
    const distance = Math.round(this.real(text)) - from;
    if (distance < -128 || distance > 127) this.report(problem('asm.tooFar', { distance }), 'error');
    return distance;
  }

  emit({ bytes, microseconds, microsecondsIfTaken }: Pick<Encoded, 'bytes'> & Partial<Encoded>): void {
    const { output } = this;
    if (bytes.length === 0) return;
    this.spend(bytes.length);
    if (!output.hasOrigin && this.lines.length === 0 && output.isOn) this.report(problem('asm.noOrigin'), 'warning');
    if (output.fits(0) && !output.fits(bytes.length)) {
      this.report(problem('asm.pastLimit', { limit: `&${hex(output.limit, 4)}` }), 'error');
    } else if (output.wouldOverwrite(bytes.length)) {
      this.report(problem('asm.overlap', { address: `&${hex(output.storeAt, 4)}` }), 'warning');
    }
    if (output.isOn) {
      const { file, row } = this.usedAt;
      this.lines.push({ file, row, address: output.address, bytes, microseconds, microsecondsIfTaken });
      if (microseconds !== undefined) this.firstInstruction ??= output.storeAt;
    }
    output.put(bytes);
  }

  private evaluate(text: string, dialect?: Dialect): number {
    const key = `${dialect} ${text}`;
    const expression = this.parsed.get(key) ?? parseExpression(text, dialect && DIALECT_RULES[dialect]);
    this.parsed.set(key, expression);
    const value = expression(this);
    if (Math.abs(value) === Infinity) throw mistake('asm.expression', { text });
    return value;
  }

  private compareWith(dialect: Dialect, text: string, value: number): void {
    try {
      if (Math.round(this.evaluate(text, dialect)) === Math.round(value)) return;
      this.report(problem(dialect === 'maxam' ? 'asm.leftToRight' : 'asm.rounding', { text }), 'warning');
    } catch (error) {
      // The other assembler could not have worked it out, so the source cannot have meant its value.
      if (!(error instanceof Mistake)) throw error;
    }
  }
}
