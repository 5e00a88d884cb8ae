import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Details } from '../library/item.ts';
import type { Library } from '../library/library.ts';
import type { Program } from './program.ts';

/** What the visitor has chosen for the program that is running. With no program, it lasts only for this visit. */
export class ProgramPreferences {
  readonly all: ReadonlySignal<Details>;
  private readonly library: Library;
  private readonly program: ReadonlySignal<Program | undefined>;
  private readonly atThePrompt = signal<Details>({});

  constructor(library: Library, program: ReadonlySignal<Program | undefined>) {
    this.library = library;
    this.program = program;
    this.all = computed(() => (program.value ? library.preferences(program.value.id) : this.atThePrompt.value));
  }

  set(details: Details): void {
    const program = this.program.peek();
    if (program) this.library.setPreferences(program.id, details);
    else this.atThePrompt.value = { ...this.atThePrompt.peek(), ...details };
  }
}
