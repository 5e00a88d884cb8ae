// Changes to a disc's files from outside the CPC.
import { fileForDisc } from '../../emulator/disc-files.ts';
import {
  type DiscFile,
  eraseFile,
  listFiles,
  type NamedFile,
  nameForDisc,
  splitName,
  writeFile,
} from '../../formats/amsdos/index.ts';
import { STEM_LENGTH } from '../../formats/amsdos/names.ts';
import { pageError } from '../errors.ts';
import type { NamedBytes } from '../files.ts';
import type { OpenDisc } from '../library/volumes.ts';
import { announceNotes } from './listings.ts';
import type { Session } from './session.ts';
import { replaceWithUndo } from './undo.ts';

function namesOn(disc: OpenDisc): Set<string> {
  return new Set(listFiles(disc.content.peek()).flatMap(({ name, user }) => (user === 0 ? [name] : [])));
}

/** PROGRAMM.BAS becomes PROGRAM2.BAS. */
function numbered(name: string, taken: ReadonlySet<string>): string {
  const [stem, extension] = splitName(name);
  for (let number = 2; ; number++) {
    const candidate = `${stem.slice(0, STEM_LENGTH - String(number).length)}${number}${extension && '.'}${extension}`;
    if (!taken.has(candidate)) return candidate;
  }
}

function write(session: Session, disc: OpenDisc, files: readonly NamedFile[]): void {
  if (files.length === 0) return;
  const content = files.reduce((each, { name, bytes }) => writeFile(each, name, bytes), disc.content.peek());
  const names = [...new Set(files.map(({ name }) => name))].join(', ');
  replaceWithUndo(session.parts.notices, disc, { content, reason: 'files', news: (t) => t.catalogue.put(names) });
}

function writeBeside(session: Session, disc: OpenDisc, files: readonly NamedBytes[]): void {
  const taken = namesOn(disc);
  const renamed = files.map((file) => {
    const name = numbered(nameForDisc(file.name), taken);
    taken.add(name);
    return fileForDisc(file.name, file.bytes, { name });
  });
  write(session, disc, renamed);
}

/** Puts the visitor's files on a disc. A name has only eight letters there, so it asks before one takes another's. */
export function putFiles(session: Session, disc: OpenDisc, files: readonly NamedBytes[]): void {
  if (disc.isProtected) throw pageError('writeProtected', disc.name.peek());
  const taken = namesOn(disc);
  const free: NamedFile[] = [];
  const all = files.map((given) => ({ given, converted: fileForDisc(given.name, given.bytes) }));
  const clashing: typeof all = [];
  for (const { given, converted } of all) {
    if (taken.has(converted.name)) clashing.push({ given, converted });
    else free.push(converted);
    taken.add(converted.name);
  }
  write(session, disc, free);
  for (const { given, converted } of all) announceNotes(session, given.name, converted.notes);
  if (clashing.length === 0) return;
  const pairs = clashing.map(({ given, converted }) => `${given.name} → ${converted.name}`).join(', ');
  session.parts.notices.ask(
    (t) => t.catalogue.nameTaken(disc.name.value, pairs),
    {
      label: (t) => t.catalogue.keepBoth,
      run: () =>
        writeBeside(
          session,
          disc,
          clashing.map(({ given }) => given),
        ),
    },
    {
      label: (t) => t.catalogue.replace,
      run: () =>
        write(
          session,
          disc,
          clashing.map(({ converted }) => converted),
        ),
    },
  );
}

export function erase({ parts }: Session, disc: OpenDisc, { name, user }: DiscFile): void {
  const content = eraseFile(disc.content.peek(), name, user);
  replaceWithUndo(parts.notices, disc, { content, reason: 'erase', news: (t) => t.catalogue.erased(name) });
}
