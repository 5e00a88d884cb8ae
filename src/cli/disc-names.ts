// The names and patterns by which the disc command is told of files on a disc.
import { type DiscFile, splitName } from '../formats/amsdos/index.ts';
import { badFile } from '../formats/problems.ts';

export function matches(file: DiscFile, pattern: string): boolean {
  const wanted = splitName(pattern === '*' ? '*.*' : pattern.toUpperCase());
  return splitName(file.name.toUpperCase()).every((part, index) => {
    const [start, ...rest] = wanted[index].split('*');
    const length = rest.length > 0 ? start.length : Math.max(start.length, part.length);
    return [...start.padEnd(length)].every((character, at) => character === '?' || character === (part[at] ?? ' '));
  });
}

/** As on a CPC, a name with no extension also finds a .BAS or a .BIN. */
export function filesCalled(files: readonly DiscFile[], pattern: string): DiscFile[] {
  const tries = [pattern, ...(pattern.includes('.') ? [] : [`${pattern}.BAS`, `${pattern}.BIN`])];
  const exact = files.filter(({ name }) => name === pattern);
  const found = [exact, ...tries.map((one) => files.filter((file) => matches(file, one)))];
  return found.find(({ length }) => length > 0) ?? [];
}

/** Throws unless every pattern finds something. */
export function findAll(files: readonly DiscFile[], patterns: readonly string[]): DiscFile[] {
  const found = patterns.flatMap((pattern) => {
    const some = filesCalled(files, pattern);
    if (some.length === 0) throw badFile('disc.noSuchFile', { name: pattern });
    return some;
  });
  return [...new Set(found)];
}

/** A terminal would obey the control codes of a decorated catalogue. */
export const printable = (name: string): string => name.replace(/[^ -~]/g, '?');

/** A name that stays inside its folder, and that every system takes. */
export const hostNameOf = (name: string): string => printable(name).replace(/[/\\:?*"<>|]|^\.*$/g, '_');
