// What assembling gives.
import type { Message } from '../common/messages.ts';
import type { Place } from './statements.ts';

export interface AssemblyProblem extends Message, Place {
  readonly severity: 'error' | 'warning';
}

/** One statement's code. That of a macro has the place where the macro is used. */
export interface AssembledLine extends Place {
  /** Where it runs, which is not where it is stored after an ORG with two addresses. */
  readonly address: number;
  readonly bytes: readonly number[];
  /** For an instruction. The second is for a jump that is taken, or a round that is repeated. */
  readonly microseconds?: number;
  readonly microsecondsIfTaken?: number;
}

export interface Block {
  readonly address: number;
  readonly bytes: Uint8Array;
}

/** A part of memory that the source saves under a name of its own. */
export interface SavedFile extends Block {
  readonly name: string;
}

export interface Assembly extends Block {
  /** `bytes` is everything from the lowest address to the highest, with zeros between these. */
  readonly blocks: readonly Block[];
  /** Where RUN, ENT or END says to start, or else the first instruction. */
  readonly entry: number;
  readonly saved: readonly SavedFile[];
  readonly symbols: ReadonlyMap<string, number>;
  /** The symbols that are places in the program, which are the ones that a debugger shows. */
  readonly labels: ReadonlyMap<string, number>;
  readonly breakpoints: readonly number[];
  readonly lines: readonly AssembledLine[];
  /** If one is an error, the code is incomplete. */
  readonly problems: readonly AssemblyProblem[];
}

export function hasErrors({ problems }: Assembly): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

export function describeProblem({ file, row, severity, message }: AssemblyProblem): string {
  return `${file}:${row}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}
