// A type-in in several parts: what each is called, which of them only make files, and which one starts it.
import type { AnalysedLine } from './analysis/line.ts';
import { programIn } from './analysis/program-in.ts';
import { layOut } from './layout/layout.ts';
import { partsOf } from './layout/parts.ts';
import type { Range } from './layout/rows.ts';
import type { Listing } from './listing.ts';
import { type FileUses, fileUsesOf, findsAny } from './parts/file-uses.ts';
import { namesOf, type UnnamedPart } from './parts/part-names.ts';

export { finds } from './parts/file-uses.ts';

export interface ProjectSource {
  /** The name of its file, with no folder. */
  readonly name: string;
  readonly listing: Listing;
}

/** `from` and `to` span its lines in the text of its source. File names are in capitals, as the program spells them. */
export interface Part extends Range {
  /** Its name on the disc. */
  readonly name: string;
  /** The index of its source. */
  readonly source: number;
  readonly listing: Listing;
  /** Whether it is run once, to make files, when the disc is built. */
  readonly isGenerator: boolean;
  /** The files that it writes, where it spells out their names. */
  readonly saves: readonly string[];
  /** The files that it reads or runs. */
  readonly loads: readonly string[];
}

export interface Project {
  /** In the order of the text. */
  readonly parts: readonly Part[];
  /** The generators, each after those whose files it needs. */
  readonly generators: readonly Part[];
  /** The part to RUN. */
  readonly start: Part;
}

interface FoundPart extends Range, Omit<UnnamedPart, 'isGenerator'> {
  readonly source: number;
  readonly listing: Listing;
}

function commentsIn(line: AnalysedLine): string[] {
  return line.statements.filter(({ kind }) => kind === 'REM').map((comment) => line.textOf(line.columnsOf(comment)));
}

function findParts({ name: hostName, listing }: ProjectSource, source: number): FoundPart[] {
  const layout = layOut(listing.text, listing.language);
  const parts = listing.program ? [layout.lines] : partsOf(layout.lines);
  const isAlone = parts.length === 1;
  return parts.map((part, index) => {
    const [from, to] = [part.at(0)?.from ?? 0, part.at(-1)?.to ?? 0];
    const heading = listing.text.slice(parts[index - 1]?.at(-1)?.to, from);
    // Blank rows stand for the other parts, so that messages give the rows of the file.
    const text = listing.text.slice(0, from).replace(/[^\n]/g, '') + listing.text.slice(from, to);
    const { lines } = programIn(part);
    const [uses, comments] = [fileUsesOf(lines), lines.flatMap(commentsIn).join('\n')];
    return {
      from,
      to,
      source,
      listing: isAlone ? listing : { ...listing, text },
      uses,
      hostName,
      isAlone,
      heading,
      comments,
    };
  });
}

/** A game that saves its scores makes no file of the type-in: it reads them back itself, or needs a player to get there. */
function makesFiles(uses: FileUses, all: readonly FileUses[]): boolean {
  if (!uses.writes || findsAny(uses.loads, uses.saves)) return false;
  return !uses.isInteractive || all.some((other) => findsAny(other.loads, uses.saves));
}

function inOrderOfNeed(generators: readonly Part[]): Part[] {
  const ordered: Part[] = [];
  const waiting = [...generators];
  while (waiting.length > 0) {
    const ready = waiting.findIndex(
      (part) => !waiting.some((other) => other !== part && findsAny(part.loads, other.saves)),
    );
    ordered.push(...waiting.splice(Math.max(0, ready), 1));
  }
  return ordered;
}

/** Long machine code may be spread over parts that each poke some and run the next. The first then makes the last one's files. */
function withFeeders(parts: readonly Part[], uses: readonly FileUses[]): Part[] {
  const result = [...parts];
  for (let index = parts.length - 1; index >= 0; index--) {
    const { runs, leavesCode, isInteractive } = uses[index];
    const next = result.find(({ name, isGenerator }) => isGenerator && findsAny(runs, [name]));
    if (next && leavesCode && !isInteractive)
      result[index] = { ...parts[index], isGenerator: true, saves: [...parts[index].saves, ...next.saves] };
  }
  return result;
}

/** There must be one source at least. */
export function planProject(sources: readonly ProjectSource[]): Project {
  const found = sources.flatMap(findParts);
  const uses = found.map((part) => part.uses);
  const unnamed = found.map((part) => ({ ...part, isGenerator: makesFiles(part.uses, uses) }));
  const names = namesOf(unnamed);
  const named = unnamed.map(({ from, to, source, listing, isGenerator, uses: { saves, loads } }, index): Part => {
    return { from, to, name: names[index], source, listing, isGenerator, saves, loads };
  });
  const parts = withFeeders(named, uses);
  const programs = parts.filter((part) => !part.isGenerator);
  const firsts = programs.filter(
    (part) => !programs.some((other) => other !== part && findsAny(other.loads, [part.name])),
  );
  const start =
    firsts.find(({ loads }) => loads.length > 0) ?? firsts.at(0) ?? programs.at(0) ?? parts[parts.length - 1];
  return { parts, generators: inOrderOfNeed(parts.filter((part) => part.isGenerator)), start };
}
