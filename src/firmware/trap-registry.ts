// Every trap's handler, by name. The dispatcher finds them here, and so does BASIC, for the calls that need no Z80.
import { trapNumber } from './rom/trap-code.ts';
import type { System, Traps } from './system.ts';

/** A trap cannot call the Z80. So a routine that would reach a program's code has a second, slower way to run. */
export interface Hooks {
  areInUse(): boolean;
  /** Takes the place of `run`, and leaves the Z80 on its way to the program's code. */
  divert(run: () => void): void;
}

export interface Routine {
  /** Does a whole call, with no regard for hooks. */
  readonly run: () => void;
  readonly isHooked: () => boolean;
}

export class TrapRegistry {
  private readonly system: System;
  private readonly handlers = new Map<number, () => void>();
  private readonly routines = new Map<string, Routine>();

  constructor(system: System) {
    this.system = system;
  }

  /** Traps that charge their own time. `routines` names those that do the whole of an entry's work, and never wait. */
  add(traps: Traps, routines: readonly string[] = []): void {
    for (const [name, handler] of Object.entries(traps)) {
      const number = trapNumber(name);
      if (this.handlers.has(number)) throw new Error(`The trap ${name} already has a handler.`);
      this.handlers.set(number, handler);
    }
    for (const name of routines) this.routines.set(name, { run: traps[name], isHooked: () => false });
  }

  /** A trap that does a whole call on the Z80's registers. The cost is what it takes beyond what its body charges. */
  addRoutine(name: string, cost: number, body: () => void, hooks?: Hooks): void {
    const { system } = this;
    const run = (): void => {
      system.charge(cost);
      body();
    };
    this.add({ [name]: hooks ? () => (hooks.areInUse() ? hooks.divert(run) : run()) : run });
    this.routines.set(name, { run, isHooked: () => hooks?.areInUse() === true });
  }

  addRoutines<Name extends string>(
    costs: Readonly<Record<NoInfer<Name>, number>>,
    bodies: Record<Name, () => void>,
    hooks?: Hooks,
  ): void {
    for (const [name, body] of Object.entries<() => void>(bodies))
      this.addRoutine(name, costs[name as Name], body, hooks);
  }

  handlerOf(number: number): (() => void) | undefined {
    return this.handlers.get(number);
  }

  findRoutine(name: string): Routine | undefined {
    return this.routines.get(name);
  }

  routine(name: string): Routine {
    const routine = this.findRoutine(name);
    if (routine === undefined) throw new Error(`The routine ${name} has not been added yet.`);
    return routine;
  }

  /** Where a jumpblock entry's routine is in the lower ROM. */
  addressOf(name: string): number {
    const entry = this.system.entries.find((candidate) => candidate.name === name);
    if (entry === undefined) throw new Error(`${name} is no entry of the jumpblock.`);
    return entry.routine;
  }
}
