import type { Module } from './module.ts';
import { type Computed, fixed, type NumberType, type Place } from './values.ts';

export interface Local extends Required<Omit<Place, 'setUp'>> {
  read(): Computed;
}

export function localCalled(name: string, type: NumberType): Local {
  return { read: () => ({ code: `(local.get ${name})`, type }), write: (code) => `(local.set ${name} ${code})` };
}

/** The locals and labels of one WebAssembly function. A local is used again once its scope has ended, which keeps them few. */
export class Locals {
  private inUse = { i32: 0, f64: 0 };
  private labels = 0;
  private readonly declarations = new Set<string>();

  take(type: NumberType = 'i32'): Local {
    const name = `$${type}_${this.inUse[type]++}`;
    this.declarations.add(`(local ${name} ${type})`);
    return localCalled(name, type);
  }

  label(): string {
    return `$label${this.labels++}`;
  }

  /** Frees the locals that `translate` takes. */
  within<Result>(translate: () => Result): Result {
    const before = { ...this.inUse };
    const result = translate();
    this.inUse = before;
    return result;
  }

  toString(): string {
    return [...this.declarations].join(' ');
  }
}

/** One call of a function of the source, whether it is written in line or stands alone. */
export interface Activation {
  readonly module: Module;
  readonly locals: Locals;
  readonly self: unknown;
  /** The prototype that has the method, from which `super` looks further. */
  readonly home: object | undefined;
  returnsValue: boolean;
}

type Jump = 'return' | 'break' | 'continue';

export class Scope {
  readonly activation: Activation;
  /** Where each kind of jump goes from here. */
  readonly labels: Partial<Record<Jump, string>>;
  private readonly names: Map<string, Place>;

  constructor(activation: Activation, names = new Map<string, Place>(), labels = {}) {
    this.labels = labels;
    this.activation = activation;
    this.names = names;
  }

  declare(name: string, place: Place): void {
    this.names.set(name, place);
  }

  declareLabel(jump: Jump): string {
    this.labels[jump] = this.activation.locals.label();
    return this.labels[jump];
  }

  find(name: string): Place {
    return this.names.get(name) ?? fixed(this.activation.module.bundle.valueOf(name));
  }

  /** Runs `translate` in a scope inside this one. */
  inner<Result>(translate: (scope: Scope) => Result): Result {
    return this.activation.locals.within(() =>
      translate(new Scope(this.activation, new Map(this.names), { ...this.labels })),
    );
  }
}
