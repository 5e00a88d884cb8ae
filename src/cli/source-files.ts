// Z80 source on the host, with the files that it includes.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { assemble } from '../assembler/assemble.ts';
import { type Assembly, describeProblem, hasErrors } from '../assembler/program.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { isFile, readInput } from './files.ts';
import { print } from './terminal.ts';

export interface AssembledSource extends Assembly {
  /** The source, and every file that it included. */
  readonly files: readonly string[];
}

/** Sources from Windows and from a CPC name their files in any case, and with backslashes. */
function findInAnyCase(folder: string, name: string): string | undefined {
  if (isAbsolute(name)) return isFile(name) ? name : undefined;
  let path = folder;
  for (const part of name.split(/[\\/]/)) {
    const names = existsSync(join(path, part)) || !existsSync(path) || isFile(path) ? [] : readdirSync(path);
    path = join(path, names.find((entry) => entry.toLowerCase() === part.toLowerCase()) ?? part);
  }
  return isFile(path) ? path : undefined;
}

/** An included file is looked for beside the file that names it, and then beside the first. */
export function assembleFile(path: string): AssembledSource {
  const files = new Set([path]);
  const assembly = assemble(
    { name: path, content: readInput(path) },
    {
      findFile(name, from) {
        const found = findInAnyCase(dirname(from), name) ?? findInAnyCase(dirname(path), name);
        if (found === undefined) return undefined;
        files.add(found);
        return { name: found, content: readInput(found) };
      },
    },
  );
  return { ...assembly, files: [...files] };
}

/** Prints every problem, and throws if one is an error. */
export function assembleOrFail(path: string): AssembledSource {
  const assembly = assembleFile(path);
  const lines = assembly.problems.map((problem) => `${describeProblem(problem).replace(/\p{Cc}+/gu, ' ')}\n`);
  print(lines.join(''), 'stderr');
  if (hasErrors(assembly)) throw new BadFileError(`${path} was not assembled.`);
  return assembly;
}
