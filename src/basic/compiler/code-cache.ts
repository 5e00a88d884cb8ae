import { trapNumber } from '../../firmware/rom/trap-code.ts';
import { parseStatement } from '../grammar/parse.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { type Origin, Step } from '../runtime/step.ts';
import { LINE_HEADER_LENGTH } from '../tokens/program.ts';
import { MARK } from '../tokens/table.ts';
import { Compiler } from './compiler.ts';
import type { Library } from './family.ts';
import type { UserFunction } from './user-functions.ts';

/** The indices of the steps that stand between lines. */
const TRACE_INDEX = 0xffff;
const END_INDEX = 0xfffe;

const routineNumber = (name: string): number => (trapNumber(name) % 0xffff) + 1;

/** Compiled steps. They are made on first use, and all dropped when anything that they were made from changes. */
export class CodeCache {
  readonly library: Library;
  /** By the address of the definition. */
  readonly userFunctions = new Map<number, UserFunction>();
  /** Whether steps have been dropped since `refresh`, so that the ones in hand are not to be trusted. */
  isStale = true;

  private readonly runtime: Runtime;
  private readonly statements = new Map<number, Step[]>();
  private readonly routines = new Map<string, Step[]>();
  private readonly routineNames: ReadonlyMap<number, string>;
  private programStart = 0;
  private variablesStart = 0;
  private isTracing = 0;
  private areReadsWatched = false;

  constructor(runtime: Runtime, library: Library) {
    this.runtime = runtime;
    this.library = library;
    this.routineNames = new Map(Object.keys(library.routines).map((name) => [routineNumber(name), name]));
    if (this.routineNames.size !== Object.keys(library.routines).length)
      throw new Error('Two routines share a number.');
  }

  readonly forget = (): void => {
    this.isStale = true;
    this.runtime.leaveFastLoop();
    if (this.statements.size === 0) return;
    this.statements.clear();
    this.userFunctions.clear();
  };

  /** Notices pointers that have been poked, and watches the program's bytes. Returns whether steps were dropped. */
  refresh(): boolean {
    const { state, memory } = this.runtime;
    const programStart = state.beforeProgram.value;
    const variablesStart = state.variablesStart.value;
    const isTracing = state.isTracing.value;
    if (programStart !== this.programStart || variablesStart !== this.variablesStart || isTracing !== this.isTracing) {
      this.forget();
      this.programStart = programStart;
      this.variablesStart = variablesStart;
      this.isTracing = isTracing;
    }
    if (memory.areReadsWatched !== this.areReadsWatched) {
      this.forget();
      this.areReadsWatched = memory.areReadsWatched;
    }
    if (!this.isStale) return false;
    this.isStale = false;
    memory.watch(programStart, Math.max(variablesStart, state.programEnd.value), this.forget);
    return true;
  }

  /** The step that a saved state, or a dropped step, stands for. */
  find({ routine, line, anchor }: Origin, index: number): Step {
    if (routine !== 0)
      return this.routineSteps(this.routineNames.get(routine) ?? 'READY')[index] ?? this.routine('READY');
    if (index === TRACE_INDEX) return this.line(line);
    if (index === END_INDEX) return this.marker(line, anchor, END_INDEX, 'END_OF_PROGRAM');
    const steps = this.statementSteps(line, anchor);
    // Machine code may have rewritten the very statement that called it.
    return steps[index] ?? this.after(line, steps[0].statement?.end ?? anchor);
  }

  routine(name: string): Step {
    return this.routineSteps(name)[0];
  }

  /** The statement that follows the byte at `anchor`. */
  statement(line: number, anchor: number): Step {
    return this.statementSteps(line, anchor)[0];
  }

  /** Entering a line from its start. `previous` is the line that is left, which matters if the program ends here. */
  line(line: number, previous = 0): Step {
    const anchor = line + LINE_HEADER_LENGTH - 1;
    if (!this.runtime.program.isLine(line)) return this.marker(previous, line - 1, END_INDEX, 'END_OF_PROGRAM');
    if (this.runtime.state.isTracing.value !== 0) return this.marker(line, anchor, TRACE_INDEX, 'TRACE');
    return this.statement(line, anchor);
  }

  /** What follows a statement that ends at `end`. */
  after(line: number, end: number): Step {
    return this.runtime.ram[end] === MARK.END_OF_LINE ? this.line(end + 1, line) : this.statement(line, end);
  }

  /** Where a step leads when it does not jump. */
  next(step: Step): Step {
    if (step.statement === undefined) return this.routine('READY');
    step.next = this.after(step.origin.line, step.statement.end);
    return step.next;
  }

  private marker(line: number, anchor: number, index: number, routine: string): Step {
    return new Step({ routine: 0, line, anchor }, index, () => {
      this.runtime.line = line;
      this.runtime.leaveFastLoop();
      return this.routine(routine);
    });
  }

  private statementSteps(line: number, anchor: number): Step[] {
    const { runtime } = this;
    let steps = this.statements.get(anchor);
    if (steps === undefined || steps[0].origin.line !== line) {
      const compiler = new Compiler(runtime, { routine: 0, line, anchor });
      const first = compiler.compile(parseStatement(runtime.ram, anchor + 1, runtime.version));
      first.tick = 1;
      first.cost += runtime.costs.statement + (anchor === line + LINE_HEADER_LENGTH - 1 ? runtime.costs.enterLine : 0);
      steps = compiler.steps;
      this.statements.set(anchor, steps);
    }
    return steps;
  }

  private routineSteps(name: string): Step[] {
    let steps = this.routines.get(name);
    if (steps === undefined) {
      const compiler = new Compiler(this.runtime, { routine: routineNumber(name), line: 0, anchor: 0 });
      this.library.routines[name](compiler);
      steps = compiler.steps;
      this.routines.set(name, steps);
    }
    return steps;
  }
}
