import { assemble as assembleSource } from '../assembler/assemble.ts';
import { binaryOf, discOf, loaderOf } from '../assembler/products.ts';
import { describeProblem, hasErrors } from '../assembler/program.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { writeDsk } from '../formats/dsk/index.ts';
import { requireBytesOrText } from './checks.ts';

export interface AssembleOptions {
  /** For messages, and for the file on a disc. Default 'program.asm'. */
  readonly name?: string;
  /** Gives the file that an INCLUDE or INCBIN names, or undefined if there is none. */
  readonly readFile?: (name: string) => Uint8Array | string | undefined;
}

export interface AssembledCode {
  /** The lowest address, and every byte from there to the highest. */
  readonly address: number;
  readonly bytes: Uint8Array;
  /** The same bytes, without the gaps that ORG left between them. */
  readonly blocks: readonly { readonly address: number; readonly bytes: Uint8Array }[];
  readonly entry: number;
  /** Every label and constant, as the source spells it. */
  readonly symbols: Readonly<Record<string, number>>;
  /** Each is `FILE:ROW: warning: message`. */
  readonly warnings: readonly string[];
  /** With an AMSDOS header. */
  toBinary(): Uint8Array;
  toDisc(): Uint8Array;
  /** A BASIC listing with checksummed DATA. */
  toLoader(): string;
}

/** Throws a BadFileError that has every error, one to a line. */
export function assemble(
  source: Uint8Array | string,
  { name = 'program.asm', readFile }: AssembleOptions = {},
): AssembledCode {
  const assembly = assembleSource(
    { name, content: requireBytesOrText('source', source) },
    {
      findFile(included) {
        const content = readFile?.(included);
        return content === undefined ? undefined : { name: included, content };
      },
    },
  );
  const problems = assembly.problems.map(describeProblem);
  if (hasErrors(assembly)) throw new BadFileError(problems.join('\n'));
  const { address, bytes, blocks, entry } = assembly;
  return {
    address,
    bytes,
    blocks,
    entry,
    symbols: Object.fromEntries(assembly.symbols),
    warnings: problems,
    toBinary: () => binaryOf(assembly, entry, name.replace(/(?:\.\w+)?$/, '.bin')),
    toDisc: () => writeDsk(discOf(assembly, name)),
    toLoader: () => loaderOf(assembly),
  };
}
