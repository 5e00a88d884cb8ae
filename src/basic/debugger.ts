import type { BasicError } from './errors.ts';
import type { Span } from './grammar/tree.ts';
import type { Runtime } from './runtime/runtime.ts';
import type { Step } from './runtime/step.ts';
import { LINE_HEADER_LENGTH } from './tokens/program.ts';

/** A statement of the program. Offsets count from the first token of its line. */
export interface Place {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export interface RunTimeError extends Place {
  readonly code: number;
  /** The token at fault, when it is known. */
  readonly position: number | undefined;
  /** Whether ON ERROR caught it. */
  readonly isTrapped: boolean;
}

export interface Breakpoint {
  readonly line: number;
  /** Any offset within the statement. Without it, the line's first statement. */
  readonly offset?: number;
}

/** Stops the machine before a statement, with the reason `basic-breakpoint`. Running it again goes on from there. */
export class BasicDebugger {
  /** The statement that the machine is stopped before. */
  stoppedAt: Place | undefined = undefined;
  lastError: RunTimeError | undefined = undefined;
  isWatching = false;

  private readonly runtime: Runtime;
  private breakpoints: readonly Breakpoint[] = [];
  /** Stop at the next statement that runs with the stack no higher than this. */
  private stepDepth = -1;
  private passing = -1;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** Goes up at NEW, LOAD, RUN with a name, CHAIN and MERGE, but not when lines are edited. */
  get programsReplaced(): number {
    return this.runtime.program.timesReplaced;
  }

  setBreakpoints(breakpoints: readonly Breakpoint[]): void {
    this.breakpoints = [...breakpoints];
    this.update();
  }

  /** Has the machine stop before the next statement; `over` and `out` first let subroutines finish. */
  step(how: 'into' | 'over' | 'out' = 'into'): void {
    const depth = this.runtime.stack.countGosubs();
    this.stepDepth = how === 'into' ? Number.POSITIVE_INFINITY : Math.max(0, how === 'over' ? depth : depth - 1);
    this.update();
  }

  /** Takes back a `step` that has not stopped yet. */
  cancelStep(): void {
    this.stepDepth = -1;
    this.update();
  }

  stopsAt(step: Step): boolean {
    const { statement } = step;
    if (statement === undefined || step.part !== 0) return false;
    const isResuming = statement.start === this.passing;
    this.passing = -1;
    this.stoppedAt = undefined;
    this.update();
    if (isResuming || step.origin.line === 0 || statement.start === statement.end) return false;
    const place = this.placeOf(step.origin.line, statement);
    const isFirst = step.index === 0 && step.origin.anchor < step.origin.line + LINE_HEADER_LENGTH;
    const isHit = ({ line, offset }: Breakpoint): boolean =>
      line === place.line && (offset === undefined ? isFirst : offset >= place.start && offset < place.end);
    const hasStepped = this.stepDepth >= 0 && this.runtime.stack.countGosubs() <= this.stepDepth;
    if (!hasStepped && !this.breakpoints.some(isHit)) return false;
    this.stoppedAt = place;
    this.passing = statement.start;
    this.cancelStep();
    this.runtime.system.cpc.stop({ kind: 'basic-breakpoint', message: `Stopped in line ${place.line}.` });
    return true;
  }

  noteError({ code, line: blamed, position }: BasicError, { statement }: Step): void {
    const { state, program } = this.runtime;
    const line = blamed ?? this.runtime.line;
    if (line === 0) return;
    const tokens = line + LINE_HEADER_LENGTH;
    const last = program.after(line) - 1;
    const isWithin = (address: number): boolean => address >= tokens && address <= last;
    this.lastError = {
      ...this.placeOf(line, statement && isWithin(statement.start) ? statement : { start: tokens, end: last }),
      code,
      position: position !== undefined && isWithin(position) ? position - tokens : undefined,
      isTrapped: state.errorHandler.value !== 0 && state.isInErrorHandler.value === 0,
    };
  }

  private placeOf(line: number, { start, end }: Span): Place {
    const tokens = line + LINE_HEADER_LENGTH;
    return { line: this.runtime.program.numberOf(line), start: start - tokens, end: end - tokens };
  }

  private update(): void {
    this.isWatching = this.breakpoints.length > 0 || this.stepDepth >= 0 || this.passing >= 0;
  }
}
