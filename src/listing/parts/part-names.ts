// Gives each part of a type-in the name by which the others ask for it.
import { isValidName, nameForDisc, STEM_LENGTH, splitName } from '../../formats/amsdos/names.ts';
import { type FileUses, finds } from './file-uses.ts';

export interface UnnamedPart {
  readonly uses: FileUses;
  readonly isGenerator: boolean;
  /** The name of the file that it came in, and whether it is the only part there. */
  readonly hostName: string;
  readonly isAlone: boolean;
  /** The text above it. */
  readonly heading: string;
  readonly comments: string;
}

/** A file that one part asks for. */
interface Request {
  readonly name: string;
  /** The index of the part that asks. */
  readonly asker: number;
  /** Whether it must be a program. What LOAD asks for may be a picture or machine code. */
  readonly isProgram: boolean;
  /** Whether the asker leaves code in memory, so that the next part may be the rest of its loader. */
  readonly leavesCode: boolean;
}

type Rule = (part: UnnamedPart, index: number, request: Request) => boolean;

/** As in `Save this as "GAME"`, in English, French or Spanish. */
const SAVE_AS = /\b(?:save|sauve|grab|salv|guard)\w*[^"\n]{0,30}"!?([^"\n ]{1,12})/i;

const stemOf = (name: string): string => splitName(name)[0];
const hostStemOf = ({ hostName }: UnnamedPart): string => stemOf(nameForDisc(hostName));
const mentions = (text: string, name: string): boolean =>
  text
    .toUpperCase()
    .split(/[^\w!#$&+@^{}~-]+/)
    .includes(stemOf(name));

/** How to tell which part a request is for, the surest first. */
const RULES: readonly Rule[] = [
  (part, _, { name, isProgram }) =>
    part.isAlone && hostStemOf(part) === stemOf(name) && (isProgram || !part.isGenerator),
  (part, _, { name, isProgram }) => isProgram && mentions(part.heading, name),
  (part, _, { name, isProgram }) =>
    isProgram && !part.isGenerator && mentions(part.comments, name) && !part.uses.runs.includes(name),
  (_, index, { asker, isProgram, leavesCode }) => isProgram && leavesCode && index === asker + 1,
  (part, index, { asker, isProgram }) => isProgram && index > asker && !part.isGenerator,
  (part, _, { name, isProgram }) => isProgram && !part.uses.runs.includes(name),
];

/** The names that the parts give themselves or one another. */
function statedNames(
  parts: readonly UnnamedPart[],
  requests: readonly Request[],
  saved: readonly string[],
): (string | undefined)[] {
  const isFree = (name: string, others: readonly (string | undefined)[]): boolean =>
    isValidName(name) && ![...saved, ...others].some((other) => other !== undefined && finds(name, other));
  const names: (string | undefined)[] = [];
  for (const { uses, heading } of parts) {
    const name = uses.ownName ?? SAVE_AS.exec(heading)?.[1].toUpperCase();
    names.push(name && isFree(name, names) ? name : undefined);
  }
  for (const rule of RULES) {
    for (const request of requests) {
      const found = parts.findIndex(
        (part, index) => index !== request.asker && !names[index] && rule(part, index, request),
      );
      if (found >= 0 && isFree(request.name, names)) names[found] = request.name;
    }
  }
  return names;
}

/** A part that nothing names is called after its file, with its number among the parts if it needs one. */
export function namesOf(parts: readonly UnnamedPart[]): string[] {
  const saved = parts.flatMap(({ uses }) => uses.saves);
  const requests = parts.flatMap(({ uses }, asker) =>
    uses.loads.map((name) => ({
      name,
      asker,
      leavesCode: uses.leavesCode,
      isProgram: uses.runs.includes(name) || name.endsWith('.BAS'),
    })),
  );
  const names = statedNames(parts, requests, saved);
  // LOAD"X" finds X.BAS before X.BIN, so no part may share its stem with another file.
  const taken = new Set([...saved, ...requests.map(({ name }) => name), ...names].map((name) => stemOf(name ?? '')));
  return parts.map((part, index) => {
    const name = names[index];
    if (name) return name.includes('.') ? name : `${name}.BAS`;
    const numbered = (number: number): string =>
      `${hostStemOf(part).slice(0, STEM_LENGTH - String(number).length)}${number}`;
    let number = index + 1;
    let stem = part.isGenerator && !part.isAlone ? numbered(number) : hostStemOf(part);
    while (taken.has(stem)) stem = numbered(number++);
    taken.add(stem);
    return `${stem}.BAS`;
  });
}
