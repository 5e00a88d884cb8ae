// A Z80 assembler for the source that CPC people write. docs/assembler.md describes the language.
import { Pass } from './pass.ts';
import { Mistake, problem } from './problems.ts';
import type { Assembly } from './program.ts';
import { Reader } from './reader.ts';
import { type FindFile, type SourceFile, Sources } from './sources.ts';
import type { Definition } from './symbol-table.ts';

/** Each pass settles at least one more link in a chain of names that are defined in terms of later ones. */
const MOST_PASSES = 16;

export interface AssembleOptions {
  /** For INCLUDE and INCBIN. */
  readonly findFile?: FindFile;
}

/** Reads the source once, and says whether it got to the end. */
function read(pass: Pass, source: SourceFile): boolean {
  const reader = new Reader(pass);
  try {
    reader.readFile(source);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    // The names after this point were never reached, so they must not be reported as missing.
    for (const [key, { code }] of pass.problems) if (code === 'asm.undefined') pass.problems.delete(key);
    pass.problems.set('fatal', {
      code: error.code ?? '',
      values: error.values,
      message: error.message,
      severity: 'error',
      file: pass.place.file,
      row: pass.place.row,
    });
    return false;
  }
  for (const { name, place } of reader.loneWords) {
    if (!pass.symbols.isUsed(name)) pass.report(problem('asm.loneWord', { name }), 'warning', place);
  }
  return true;
}

/** A name can also be left with no value by an error, and then that error is enough. */
function reportUnsettled(pass: Pass, changed: Definition | undefined): void {
  const hasError = [...pass.problems.values()].some(({ severity }) => severity === 'error');
  const valueless = [...pass.symbols.definitions.values()].find(({ value }) => Number.isNaN(value));
  const culprit = changed ?? (hasError ? undefined : valueless);
  if (culprit) pass.report(problem('asm.unsettled', { name: culprit.name }), 'error', culprit.place);
}

function lastPass(source: SourceFile, sources: Sources): Pass {
  let pass = new Pass(sources);
  for (let count = 1; read(pass, source); count++) {
    const changed = pass.symbols.firstChange();
    if (changed ? count === MOST_PASSES : count > 1) {
      reportUnsettled(pass, changed);
      break;
    }
    pass = new Pass(sources, pass);
  }
  return pass;
}

function valuesOf(definitions: readonly Definition[]): Map<string, number> {
  return new Map(definitions.map(({ name, value }) => [name.replace(/^\./, ''), Math.round(value)]));
}

/** Never throws for what is in the source: every mistake is one of the result's problems. */
export function assemble(source: SourceFile, { findFile = () => undefined }: AssembleOptions = {}): Assembly {
  const pass = lastPass(source, new Sources(findFile));
  const { memory } = pass.output;
  const blocks = pass.output.blocks();
  const [first, last] = [blocks.at(0), blocks.at(-1)];
  if (!first && pass.problems.size === 0) pass.report(problem('asm.empty'), 'error', { file: source.name, row: 1 });
  const address = first?.address ?? 0;
  const definitions = [...pass.symbols.definitions.values()];
  return {
    address,
    bytes: memory.slice(address, last ? last.address + last.bytes.length : 0),
    blocks,
    entry: pass.entry ?? pass.firstInstruction ?? address,
    saved: pass.saves.map(({ name, address, length }) => ({
      name,
      address,
      bytes: memory.slice(address, address + length),
    })),
    symbols: valuesOf(definitions),
    labels: valuesOf(definitions.filter(({ kind }) => kind === 'label')),
    breakpoints: pass.breakpoints,
    lines: pass.lines,
    problems: [...pass.problems.values()],
  };
}
