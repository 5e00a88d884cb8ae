import { Script } from 'node:vm';
import { KeyScriptError } from '../../src/emulator/key-script.ts';
import { BadFileError } from '../../src/formats/bad-file.ts';
import { PageError } from '../../src/web/errors.ts';
import { seeded } from '../differential/grammar.ts';
import { TARGETS } from './targets.ts';

/** Far beyond what any input takes, even on a busy machine. */
const HANG_MILLISECONDS = 20_000;

const REFUSALS = [BadFileError, KeyScriptError, PageError];

// Only a script can be stopped while it runs.
const watched = new Script('fuzzAttempt()');

export interface Outcome {
  /** A clear refusal is right, but tests little. */
  readonly refused: boolean;
  /** What went wrong, if anything did. */
  readonly fault?: string;
}

/** Runs this target's input of this seed. */
export function attempt(target: string, seed: number): Outcome {
  Object.assign(globalThis, { fuzzAttempt: () => TARGETS[target](seeded(seed)) });
  try {
    watched.runInThisContext({ timeout: HANG_MILLISECONDS });
    return { refused: false };
  } catch (error) {
    if (REFUSALS.some((refusal) => error instanceof refusal)) return { refused: true };
    return { refused: false, fault: (error as Error).stack ?? String(error) };
  }
}
