// A type-in in several parts: what each is called, which of them only make files, and which one starts it.
import type { Expression, Statement } from '../basic/grammar/tree.ts';
import { isValidName, nameForDisc, splitName } from '../formats/amsdos/names.ts';
import type { AnalysedLine } from './analysis/line.ts';
import type { Program } from './analysis/program.ts';
import { programIn } from './analysis/program-in.ts';
import { layOut, type SourceLine } from './layout/layout.ts';
import { partsOf } from './layout/parts.ts';
import type { Range } from './layout/rows.ts';
import type { Listing } from './listing.ts';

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

/** A part before it has a name. */
interface Draft extends Range {
  readonly source: number;
  readonly listing: Listing;
  /** The text above it, and its comments. */
  readonly remarks: string;
  readonly saves: string[];
  readonly loads: string[];
  /** Those of `loads` that may be programs. */
  readonly runs: string[];
  /** The name under which it saves itself. */
  ownName: string | undefined;
  /** Whether it writes a file, named or not. */
  writes: boolean;
  /** Whether it asks anything of the user. */
  asks: boolean;
  pokes: boolean;
}

const SAVE_AS = /\b(?:save|sauve|sauvegarde|grab|salv|guard)\w*[^"\n]{0,30}"!?([^"\n ]{1,12})"?(?! *, *b)/i;
/** The extensions that AMSDOS tries for a name that has none. */
const USUAL_EXTENSIONS = ['', 'BAS', 'BIN'];

const stemOf = (name: string): string => splitName(name)[0];

/** Whether LOAD with `asked` could find a file saved as `name`. SAVE adds an extension to a name that has none. */
export function finds(asked: string, name: string): boolean {
  const [[stem, extension], [askedStem, askedExtension]] = [splitName(name), splitName(asked)];
  const areUsual = USUAL_EXTENSIONS.includes(extension) && USUAL_EXTENSIONS.includes(askedExtension);
  return (
    stem === askedStem && (extension === askedExtension || (areUsual && (extension === '' || askedExtension === '')))
  );
}

function nameIn(line: AnalysedLine, file: Expression | undefined): string | undefined {
  if (file?.kind !== 'string') return undefined;
  return line
    .textOf(line.columnsOf(file))
    .replace(/^"!?(\d*[ab]?:)?|[" ]/gi, '')
    .toUpperCase()
    .replace(/\.$/, '');
}

function noteStatement(draft: Draft, line: AnalysedLine, statement: Statement): void {
  const name = statement.kind === 'command' ? statement.name : statement.kind;
  const args = statement.kind === 'command' ? statement.args : [];
  const file = nameIn(line, 'file' in statement ? statement.file : args[0]);
  if (name === 'OPENOUT' && line.statements.some((each) => each.kind === 'command' && each.name === 'MEMORY')) return;
  if (statement.kind === 'SAVE' && statement.form !== 'B') draft.ownName ??= file;
  else if (name === 'SAVE' || name === 'OPENOUT') {
    draft.writes = true;
    if (file) draft.saves.push(file);
  } else if (/^(RUN|CHAIN|CHAIN MERGE|MERGE|LOAD|OPENIN)$/.test(name) && file !== undefined) {
    draft.loads.push(file);
    const isData = name === 'OPENIN' || (name === 'LOAD' && args.length > 1);
    if (!isData) draft.runs.push(file);
  } else if (name === 'POKE') draft.pokes = true;
  else if (name === 'INPUT' || name === 'LINE INPUT') draft.asks ||= !('stream' in statement && statement.stream);
}

function draftOf(source: number, listing: Listing, heading: string, range: Range, program: Program): Draft {
  const comments = program.lines.flatMap((line) =>
    line.statements.filter(({ kind }) => kind === 'REM').map((each) => line.textOf(line.columnsOf(each))),
  );
  const draft: Draft = {
    ...range,
    source,
    listing,
    remarks: [heading, ...comments].join('\n').toUpperCase(),
    saves: [],
    loads: [],
    runs: [],
    ownName: SAVE_AS.exec(heading)?.[1].toUpperCase(),
    writes: false,
    asks: false,
    pokes: false,
  };
  for (const line of program.lines) {
    for (const statement of line.statements) noteStatement(draft, line, statement);
    draft.asks ||= /\b(INKEY *\(|JOY *\()/i.test(line.text);
  }
  return draft;
}

function draftsOf({ listing }: ProjectSource, source: number): Draft[] {
  const { lines } = layOut(listing.text, listing.language);
  const parts: (readonly SourceLine[])[] = listing.program ? [lines] : partsOf(lines);
  let end = 0;
  return parts.map((part) => {
    const range = { from: part.at(0)?.from ?? 0, to: part.at(-1)?.to ?? 0 };
    const heading = listing.text.slice(end, range.from);
    end = range.to;
    // Blank rows stand for the other parts, so that messages give the rows of the file.
    const text = listing.text.slice(0, range.from).replace(/[^\n]/g, '') + listing.text.slice(range.from, range.to);
    return draftOf(source, parts.length === 1 ? listing : { ...listing, text }, heading, range, programIn(part));
  });
}

/** A game that saves its scores is no generator. One is a part whose files others load, or that only pokes and saves. */
function isGenerator(draft: Draft, drafts: readonly Draft[]): boolean {
  const isLoaded = (name: string): boolean =>
    drafts.some((other) => other !== draft && other.loads.some((asked) => finds(asked, name)));
  return (
    draft.writes &&
    (!draft.asks ||
      (draft.saves.some(isLoaded) &&
        (draft.pokes || draft.runs.length === 0) &&
        draft.loads.every((asked) => !draft.saves.some((name) => finds(asked, name)))))
  );
}

/**
 * A part is called what it saves itself as, or what another runs. A name that is run goes to the part whose file or
 * remarks have it, or else to the next part that has no name.
 */
function namesOf(
  drafts: readonly Draft[],
  generators: ReadonlySet<Draft>,
  sources: readonly ProjectSource[],
): string[] {
  const saved = drafts.flatMap(({ saves }) => saves);
  const names = drafts.map(({ ownName }) => (ownName && isValidName(ownName) ? ownName : undefined));
  const hostStemOf = ({ source }: Draft): string => stemOf(nameForDisc(sources[source].name));
  const isAlone = (draft: Draft): boolean => drafts.filter(({ source }) => source === draft.source).length === 1;
  const mentions = drafts.flatMap(({ runs }, by) => runs.filter(isValidName).map((name) => ({ name, by })));
  const rules: ((draft: Draft, at: number, name: string, by: number) => boolean)[] = [
    (draft, _, name) => isAlone(draft) && hostStemOf(draft) === stemOf(name),
    (draft, _, name) =>
      draft.remarks.split(/[^\w!#$&+@^{}~-]+/).includes(stemOf(name)) &&
      !generators.has(draft) &&
      !draft.runs.includes(name),
    (draft, at, _, by) => at > by && !generators.has(draft),
    (draft, _, name) => !generators.has(draft) && !draft.runs.includes(name),
  ];
  for (const rule of rules) {
    for (const { name, by } of mentions) {
      const isProvided = [...saved, ...names].some((other) => other !== undefined && finds(name, other));
      const mayBeProgram = splitName(name)[1] === '' || splitName(name)[1] === 'BAS' || rule !== rules[3];
      const at = drafts.findIndex((draft, index) => index !== by && !names[index] && rule(draft, index, name, by));
      if (!isProvided && mayBeProgram && at >= 0) names[at] = name;
    }
  }
  const taken = new Set([...saved, ...mentions.map(({ name }) => name), ...names].map((name) => stemOf(name ?? '')));
  return drafts.map((draft, index) => {
    const name = names[index];
    if (name && names.indexOf(name) === index) return name.includes('.') ? name : `${name}.BAS`;
    // LOAD"X" finds X.BAS before X.BIN, so no part may share its stem with a file that is made.
    let stem = hostStemOf(draft);
    for (
      let number = index + 1;
      taken.has(stem) || (generators.has(draft) && !isAlone(draft) && stem === hostStemOf(draft));
      number++
    )
      stem = `${hostStemOf(draft).slice(0, 8 - String(number).length)}${number}`;
    taken.add(stem);
    return `${stem}.BAS`;
  });
}

function inOrderOfNeed(generators: readonly Part[]): Part[] {
  const ordered: Part[] = [];
  const waiting = [...generators];
  const needs = (part: Part, other: Part): boolean =>
    other !== part && part.loads.some((asked) => other.saves.some((name) => finds(asked, name)));
  while (waiting.length > 0) {
    const ready = waiting.findIndex((part) => !waiting.some((other) => needs(part, other)));
    ordered.push(...waiting.splice(Math.max(0, ready), 1));
  }
  return ordered;
}

/** There must be one source at least. */
export function planProject(sources: readonly ProjectSource[]): Project {
  const drafts = sources.flatMap(draftsOf);
  const generators = new Set(drafts.filter((draft) => isGenerator(draft, drafts)));
  const names = namesOf(drafts, generators, sources);
  const parts = drafts.map((draft, index): Part => {
    const { from, to, source, listing, saves, loads } = draft;
    return { from, to, name: names[index], source, listing, isGenerator: generators.has(draft), saves, loads };
  });
  const programs = parts.filter((part) => !part.isGenerator);
  const isRunByAnother = (part: Part): boolean =>
    programs.some((other) => other !== part && other.loads.some((asked) => finds(asked, part.name)));
  const roots = programs.filter((part) => !isRunByAnother(part));
  const start = roots.find(({ loads }) => loads.length > 0) ?? roots.at(0) ?? programs.at(0) ?? parts[parts.length - 1];
  return { parts, generators: inOrderOfNeed(parts.filter((part) => part.isGenerator)), start };
}
