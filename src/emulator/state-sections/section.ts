import type * as v from 'valibot';
import type { Build } from '../build.ts';

/**
 * Turns a section's data into that of the next version. It annotates `old` with the fields that it reads.
 * Only the end of the chain is checked, so `old` may be anything: a migration may throw, but must not loop on it.
 */
export type Migration = (old: never, build: Build) => unknown;

/** How one part of the machine is kept in a saved state. */
export interface Section<State> {
  /** The fields of the current version, with their ranges. It is built on first use, so as not to slow every start. */
  schema(): v.GenericSchema<unknown, State>;
  /** The first takes version 1 to version 2, and so on. Once released, a migration never changes. */
  readonly migrations: readonly Migration[];
  /** For a section that earlier releases did not write: the state to give the part then. */
  beforeItExisted?(): State;
}

export const versionOf = (section: Section<unknown>): number => section.migrations.length + 1;
