import type { Statement } from '../grammar/tree.ts';

/** Returns where to go, or nothing for the next step. */
// biome-ignore lint/suspicious/noConfusingVoidType: most actions are written without a return
export type Action = () => Step | undefined | void;

/** Where a run of steps comes from: a statement of the program, or one of BASIC's own routines. */
export interface Origin {
  /** The routine's number, or 0 for a statement. */
  readonly routine: number;
  /** The start of the statement's line, or 0 at the prompt. */
  readonly line: number;
  /** The address of the byte before the statement. What follows THEN or ELSE counts as part of its IF. */
  readonly anchor: number;
}

/** Runs translated steps from the one with this label, and gives the first that the interpreter is to run. */
export type Region = (label: number) => Step;

/** The smallest piece of work. The machine can be saved between any two, and a step is then known by origin and index. */
export class Step {
  run: Action;
  /** Found on first use, for the last step of a statement. */
  next: Step | undefined = undefined;
  /** 1 for the first step of a statement, where events are served and turbo counts its microsecond; otherwise 0. */
  tick = 0;
  /** In microseconds of the real machine. */
  cost = 0;
  /** How many bytes of BASIC's stack the real ROM would need. */
  stackNeed = 0;
  /** The statement, which may be one after THEN or ELSE, and how many of its steps come before this one. */
  statement: Statement | undefined = undefined;
  part = 0;
  /** Where a step of control flow last jumped to, and the address on the stack that sent it there. */
  target: Step | undefined = undefined;
  targetKey = 0;
  /** For a test: finds where it leads when it fails. */
  otherwise: (() => Step) | undefined = undefined;
  /** For a FOR or a NEXT that has run: the size of its loop's frame. */
  frameSize = 0;
  /** False once turbo has found that the step has no translation. */
  mayTranslate = true;
  region: Region | undefined = undefined;
  label = 0;
  readonly origin: Origin;
  readonly index: number;

  constructor(origin: Origin, index: number, run: Action) {
    this.origin = origin;
    this.index = index;
    this.run = run;
  }
}

/** Thrown to leave a step at once for another. */
export class Jump {
  readonly step: Step;

  constructor(step: Step) {
    this.step = step;
  }
}
