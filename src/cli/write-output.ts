// The one way in which a command writes a file. It may replace its own kind of product; anything else needs --force.
import { chmodSync, realpathSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BadFileError } from '../formats/bad-file.ts';
import { LARGEST_FILE } from '../formats/limits.ts';
import { fileError, isSameFile, readStart } from './files.ts';
import { UsageError } from './usage-error.ts';

/** A kind of file that a command makes. */
export interface Product {
  /** For "PATH already exists, and is not …". */
  readonly description: string;
  /** Whether a file that is already there is one. It is given no more than the first 64 MB. */
  matches(bytes: Uint8Array, path: string): boolean;
}

export interface OutputRule {
  /** Without it, only a file that is empty, or has the same bytes already, is replaced. */
  readonly product?: Product;
  readonly force?: boolean;
  /** The files that the command reads. Not even `force` replaces one. */
  readonly inputs?: readonly string[];
}

/** To spread among the flags of every command that writes. */
export const FORCE_FLAG = { force: { help: 'Replace a file that would otherwise be kept' } } as const;

const OWNER_MAY_WRITE = 0o200;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Throws what `writeOutput` would. Call it before long work, and before the first of several outputs is written. */
export function checkOutput(path: string, { product, force, inputs = [] }: OutputRule, bytes?: Uint8Array): void {
  if (inputs.some((input) => isSameFile(input, path))) {
    throw new UsageError(`${path} is an input, and inputs are never changed: choose another name.`);
  }
  const existing = statOf(path);
  if (force || !existing?.isFile()) return;
  if (!(existing.mode & OWNER_MAY_WRITE)) throw new BadFileError(`${path} is read-only: add --force to change it.`);
  const old = readStart(path, LARGEST_FILE);
  if (old.length === 0 || (bytes && Buffer.compare(old, bytes) === 0) || product?.matches(old, path)) return;
  const kind = product ? `, and is not ${product.description}` : '';
  throw new BadFileError(`${path} already exists${kind}: add --force to replace it.`);
}

/** A signal that has a listener waits for the event loop, so Ctrl+C cannot end the process in the middle of `work`. */
function withoutInterruption(work: () => void): void {
  const release = (): void => {
    for (const signal of ENDING_SIGNALS) process.off(signal, resend);
  };
  const resend = (signal: NodeJS.Signals): void => {
    release();
    process.kill(process.pid, signal);
  };
  if (process.listenerCount('SIGINT') === 0) {
    for (const signal of ENDING_SIGNALS) process.on(signal, resend);
    // By the second turn, the loop has looked for signals.
    setImmediate(() => setImmediate(release));
  }
  work();
}

function replaceFile(path: string, bytes: Uint8Array, mode: number | undefined): void {
  const temporary = join(dirname(path), `.patatrac-${process.pid}.tmp`);
  try {
    writeFileSync(temporary, bytes);
    if (mode !== undefined) chmodSync(temporary, mode);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Leaves the file whole or untouched. Links are followed, and devices and pipes are written to as they are. */
export function writeOutput(path: string, bytes: Uint8Array, rule: OutputRule): void {
  checkOutput(path, rule, bytes);
  const existing = statOf(path);
  try {
    if (existing && !existing.isFile()) writeFileSync(path, bytes);
    else withoutInterruption(() => replaceFile(existing ? realpathSync(path) : path, bytes, existing?.mode));
  } catch (error) {
    throw fileError('write', path, error);
  }
}
