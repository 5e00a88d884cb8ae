// What a program does with files, as far as its text shows. Names are in capitals, as the program spells them.
import type { Expression, Statement } from '../../basic/grammar/tree.ts';
import { splitName } from '../../formats/amsdos/names.ts';
import type { AnalysedLine } from '../analysis/line.ts';

export interface FileUses {
  /** The files that it writes, where it spells out their names. */
  readonly saves: string[];
  /** The files that it reads or runs. */
  readonly loads: string[];
  /** Those that it starts or merges, with RUN, CHAIN or MERGE. */
  readonly runs: string[];
  /** The name under which it saves itself. */
  ownName: string | undefined;
  /** Whether it writes a file, named or not. */
  writes: boolean;
  /** Whether it pokes something that it does not call, and so leaves for the next program. */
  readonly leavesCode: boolean;
  /** Whether it takes answers or moves from the user. Waiting for any key does not count. */
  isInteractive: boolean;
}

/** The extensions that AMSDOS tries for a name that has none. */
const USUAL_EXTENSIONS = ['', 'BAS', 'BIN'];
const READS_A_KEY = /\b(INKEY|JOY) *\(|= *((UPPER|LOWER)\$\()?INKEY\$/i;

/** Whether LOAD with `asked` could find a file saved as `name`. SAVE adds an extension to a name that has none. */
export function finds(asked: string, name: string): boolean {
  const [[stem, extension], [askedStem, askedExtension]] = [splitName(name), splitName(asked)];
  const areUsual = USUAL_EXTENSIONS.includes(extension) && USUAL_EXTENSIONS.includes(askedExtension);
  const oneHasNone = extension === '' || askedExtension === '';
  return stem === askedStem && (extension === askedExtension || (areUsual && oneHasNone));
}

export function findsAny(asked: readonly string[], names: readonly string[]): boolean {
  return asked.some((each) => names.some((name) => finds(each, name)));
}

/** Without the `!` that silences a tape's messages, and without a drive. */
function nameIn(line: AnalysedLine, file: Expression | undefined): string | undefined {
  if (file?.kind !== 'string') return undefined;
  const quoted = line.textOf(line.columnsOf(file));
  return quoted
    .replace(/^"!?(\d*[ab]?:)?|[" ]/gi, '')
    .replace(/\.$/, '')
    .toUpperCase();
}

function addUse(uses: FileUses, line: AnalysedLine, statement: Statement, printsToFile: boolean): void {
  const keyword = statement.kind === 'command' ? statement.name : statement.kind;
  const firstArgument = statement.kind === 'command' ? statement.args[0] : undefined;
  const file = nameIn(line, 'file' in statement ? statement.file : firstArgument);
  if (statement.kind === 'SAVE' && statement.form !== 'B') uses.ownName ??= file;
  // Many programs open a file that they never write to, only to fix where its buffer lies.
  else if (keyword === 'SAVE' || (keyword === 'OPENOUT' && printsToFile)) {
    uses.writes = true;
    if (file) uses.saves.push(file);
  } else if (/^(RUN|CHAIN|CHAIN MERGE|MERGE|LOAD|OPENIN)$/.test(keyword) && file !== undefined) {
    uses.loads.push(file);
    if (keyword !== 'LOAD' && keyword !== 'OPENIN') uses.runs.push(file);
  } else if (statement.kind === 'INPUT' || statement.kind === 'LINE INPUT')
    uses.isInteractive ||= !(statement.stream?.kind === 'number' && statement.stream.value === 9);
}

export function fileUsesOf(lines: readonly AnalysedLine[]): FileUses {
  const has = (name: string): boolean =>
    lines.some(({ statements }) => statements.some((each) => each.kind === 'command' && each.name === name));
  const isInteractive = lines.some(({ text }) => READS_A_KEY.test(text));
  const uses: FileUses = {
    saves: [],
    loads: [],
    runs: [],
    ownName: undefined,
    writes: false,
    leavesCode: has('POKE') && !has('CALL'),
    isInteractive,
  };
  const printsToFile = lines.some(({ text }) => /(PRINT|WRITE|\?) *# *9/i.test(text));
  for (const line of lines) for (const statement of line.statements) addUse(uses, line, statement, printsToFile);
  return uses;
}
