// Makes one disc from a type-in in several parts. The parts that generate files are run on it, unseen and in turbo.
import { type Message, messagesOf } from '../common/messages.ts';
import {
  buildDisc,
  listFiles,
  type NamedFile,
  parseHeader,
  readFile,
  splitName,
  writeFile,
} from '../formats/amsdos/index.ts';
import { badFilesOf, namingFile } from '../formats/bad-file.ts';
import { type Disc, writeDsk } from '../formats/dsk/index.ts';
import { basicFileOf } from '../listing/export.ts';
import { listingOfText, programOf } from '../listing/listing.ts';
import { finds } from '../listing/parts/file-uses.ts';
import { positionFinder } from '../listing/positions.ts';
import { type Part, type ProjectSource, planProject } from '../listing/project.ts';
import { BOOT_SECONDS, Emulator } from './emulator.ts';
import { scriptOfText } from './key-script.ts';
import { judgeLoader } from './loader-judge.ts';

export const PROJECT_PROBLEMS = {
  'project.rejectedRow': ({ part, row }: { part: string; row: number }) =>
    `The loader in ${part} rejects the DATA in row ${row}, so it cannot make its file.`,
  'project.noFile': ({ part, file, screen }: { part: string; file: string; screen: string }) =>
    `${part} did not make ${file}. Its screen ends with: ${screen}`,
  'project.nothingMade': ({ part, screen }: { part: string; screen: string }) =>
    `${part} made no file. Its screen ends with: ${screen}`,
  'project.missingFile': ({ part, file }: { part: string; file: string }) =>
    `${part} loads ${file}, which no part makes: it is not on the disc.`,
  'project.tapeName': ({ part }: { part: string }) =>
    `${part} loads the next file on a tape, with no name. On a disc it needs one.`,
};

export interface ProjectDisc {
  /** A DSK image. */
  readonly disc: Uint8Array;
  readonly parts: readonly Part[];
  /** The names of all the files on the disc. */
  readonly files: readonly string[];
  /** What to type on a CPC to start it. */
  readonly command: string;
  readonly warnings: readonly Message[];
}

export interface BuildOptions {
  /** Ready-made files, with their headers, that go on the disc before the generators run. */
  readonly files?: readonly NamedFile[];
  /** Called with the name of each generator, before it is run. */
  readonly onProgress?: (partName: string) => void;
}

const badProject = badFilesOf(PROJECT_PROBLEMS);
const projectWarning = messagesOf(PROJECT_PROBLEMS);

/** In turbo, nearly all of a generator's time goes on the disc drive. */
const MOST_SECONDS = 120;
/** A generator that has gone quiet may be waiting for a key or a yes. These are tried in turn. */
const KEYS_TO_TRY = ['{SPACE}', '\n', 'y\n', 'o\n', 's\n'];
const QUIET_SECONDS = 2;
const START_FILE = 'DISC.BAS';

const namesOn = (disc: Disc): string[] => listFiles(disc).map(({ name }) => name);

/** Runs a part until it has ended, or has made its files and gone on to something else. */
function runGenerator(part: Part, disc: Disc): Disc {
  const emulator = new Emulator({ turbo: true, language: part.listing.language });
  const [drive] = emulator.cpc.drives;
  drive.insert(disc);
  emulator.run(BOOT_SECONDS);
  emulator.type(`RUN"${scriptOfText(part.name)}\n`);
  emulator.runUntilTyped();
  const before = namesOn(disc);
  const missing = (): string | undefined => {
    const made = namesOn(drive.disc ?? disc).filter((name) => !name.endsWith('.$$$'));
    if (part.saves.length === 0) return made.length > before.length ? undefined : '';
    return part.saves.find((saved) => !made.some((name) => finds(saved, name)));
  };
  const keys = [...KEYS_TO_TRY];
  for (let seconds = 0; seconds < MOST_SECONDS; seconds += QUIET_SECONDS) {
    let isQuiet = true;
    const isRunning = emulator.run(QUIET_SECONDS, () => {
      isQuiet &&= !drive.motorOn;
      return emulator.ready;
    });
    if (!isRunning || emulator.ready || (isQuiet && (!missing() || keys.length === 0))) break;
    if (isQuiet) emulator.type(keys.shift() ?? '');
  }
  const file = missing();
  if (file === undefined) return drive.disc ?? disc;
  const rows = emulator.screenText().map((row) => row.trim());
  const screen = rows
    .filter((row) => /\w/.test(row) && !/^Ready/.test(row))
    .slice(-2)
    .join(' / ');
  if (file === '') throw badProject('project.nothingMade', { part: part.name, screen });
  throw badProject('project.noFile', { part: part.name, file, screen });
}

/** Some loaders report a bad row and save all the same, so the DATA is judged first. */
function requireSoundData({ name, listing: { text } }: Part): void {
  const rejected = judgeLoader(text)?.findings.at(0);
  if (rejected) throw badProject('project.rejectedRow', { part: name, row: positionFinder(text)(rejected.from).row });
}

function warningsOf({ name: part, loads, saves }: Part, files: readonly string[]): Message[] {
  const isThere = (asked: string): boolean => [...files, ...saves].some((name) => finds(asked, name));
  return [...new Set(loads)]
    .filter((asked) => !isThere(asked))
    .map((file) =>
      file === ''
        ? projectWarning('project.tapeName', { part })
        : projectWarning('project.missingFile', { part, file }),
    );
}

/** Where every part is a generator, what there is to start is machine code that one of them saved with an entry address. */
function madeProgramOn(disc: Disc): string | undefined {
  return namesOn(disc).findLast((name) => parseHeader(readFile(disc, name))?.entryAddress);
}

export function buildProjectDisc(
  sources: readonly ProjectSource[],
  { files: given = [], onProgress }: BuildOptions = {},
): ProjectDisc {
  const { parts, generators, start } = planProject(sources);
  const fileOf = ({ name, listing, source }: Part): NamedFile =>
    namingFile(sources[source].name, () => ({ name, bytes: basicFileOf(programOf(listing), name) }));
  let disc: Disc = buildDisc([...parts.map(fileOf), ...given]);
  for (const generator of generators) namingFile(sources[generator.source].name, () => requireSoundData(generator));
  for (const generator of generators) {
    // An earlier generator may have gone on to run this one, with what it had left in memory.
    const made = namesOn(disc);
    if (generator.saves.length > 0 && generator.saves.every((saved) => made.some((name) => finds(saved, name))))
      continue;
    onProgress?.(generator.name);
    disc = namingFile(sources[generator.source].name, () => runGenerator(generator, disc));
  }
  const first = (start.isGenerator && madeProgramOn(disc)) || start.name;
  const command = `RUN"${first.replace(/\.BAS$/, '')}`;
  if (namesOn(disc).length > 1 && !namesOn(disc).some((name) => splitName(name)[0] === splitName(START_FILE)[0]))
    disc = writeFile(disc, START_FILE, basicFileOf(programOf(listingOfText(`10 ${command}"`)), START_FILE));
  const files = namesOn(disc);
  return { disc: writeDsk(disc), parts, files, command, warnings: parts.flatMap((part) => warningsOf(part, files)) };
}
