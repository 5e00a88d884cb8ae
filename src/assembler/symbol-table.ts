import { mistake } from './problems.ts';
import type { Place } from './statements.ts';

/** A label is an address in the program, a constant comes from EQU, and a variable may be given a new value. */
export type SymbolKind = 'label' | 'constant' | 'variable';

export interface Definition {
  /** As it was spelt, with the label in front that a local one belongs to. */
  readonly name: string;
  readonly value: number;
  readonly kind: SymbolKind;
  readonly place: Place;
}

/**
 * The names of one pass, in which case does not matter. A name that is used before it is defined has its value from the
 * pass before. `.name` belongs to the label above it, and `@name` to one use of a macro or one round of a repeat.
 */
export class SymbolTable {
  readonly definitions = new Map<string, Definition>();
  private readonly used = new Set<string>();
  private readonly earlier: SymbolTable | undefined;
  /** Maxam writes a dot where it defines a label, and none where it uses it. Null marks a name that several have. */
  private readonly byDottedName = new Map<string, Definition | null>();
  private lastLabel = '';
  private expansions: number[] = [];
  private expansionCount = 0;

  constructor(earlier?: SymbolTable) {
    this.earlier = earlier;
  }

  define(written: string, value: number, kind: SymbolKind, place: Place): Definition {
    const [name] = this.fullNames(written);
    const old = this.definitions.get(name.toLowerCase());
    if (kind === 'label' && !/^[.@]/.test(written)) this.lastLabel = written;
    // Files of firmware addresses are often read twice, or repeat each other.
    const repeatsConstant = old?.kind === 'constant' && kind === 'constant' && old.value === value;
    if (old && !repeatsConstant && (kind !== 'variable' || old.kind !== 'variable')) {
      throw mistake('asm.twice', { name: written, first: `${old.place.file}:${old.place.row}` });
    }
    const definition = { name, value, kind, place };
    this.definitions.set(name.toLowerCase(), definition);
    const bare = written.slice(1).toLowerCase();
    if (written[0] === '.') this.byDottedName.set(bare, this.byDottedName.has(bare) && !old ? null : definition);
    return definition;
  }

  /** Whether it is defined above this point. */
  has(written: string): boolean {
    return this.fullNames(written).some((name) => this.definitions.has(name.toLowerCase()));
  }

  find(written: string): Definition | undefined {
    const { earlier } = this;
    const ahead = (key: string): Definition | undefined => {
      const definition = earlier?.definitions.get(key);
      return definition?.kind === 'variable' ? undefined : definition;
    };
    let found: Definition | null | undefined;
    for (const name of this.fullNames(written))
      found ??= this.definitions.get(name.toLowerCase()) ?? ahead(name.toLowerCase());
    const bare = written.replace(/^\./, '').toLowerCase();
    found ??= earlier?.byDottedName.has(bare) ? earlier.byDottedName.get(bare) : this.byDottedName.get(bare);
    this.used.add(bare);
    return found ?? undefined;
  }

  isUsed(name: string): boolean {
    return this.used.has(name.toLowerCase()) || (this.earlier?.used.has(name.toLowerCase()) ?? false);
  }

  /** Runs one use of a macro, or one round of a repeat. */
  inExpansion(run: (number: number) => void): void {
    const outer = this.expansions;
    this.expansions = [++this.expansionCount, ...outer];
    run(this.expansionCount);
    this.expansions = outer;
  }

  /** A definition that the pass before did not have, or had with another value. */
  firstChange(): Definition | undefined {
    const before = this.earlier?.definitions ?? new Map<string, Definition>();
    for (const [key, definition] of this.definitions)
      if (!Object.is(before.get(key)?.value, definition.value)) return definition;
    for (const [key, definition] of before) if (!this.definitions.has(key)) return definition;
    return undefined;
  }

  /** What the name may stand for, from the nearest scope outwards. */
  private fullNames(written: string): string[] {
    if (written[0] === '.') return [this.lastLabel + written];
    if (written[0] === '@') return [...this.expansions.map((number) => `${written}.${number}`), written];
    return [written];
  }
}
