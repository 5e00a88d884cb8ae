// A state carries copies of its discs and tape. This finds the files that they are copies of.
import type { EmulatorState } from '../../emulator/emulator-state.ts';
import { listFiles, readFile } from '../../formats/amsdos/index.ts';
import type { Disc } from '../../formats/dsk/index.ts';
import { type Details, fingerprintOf, idOf } from '../library/item.ts';
import type { Library } from '../library/library.ts';
import type { Format, OpenFile } from '../library/open-file.ts';
import { DISC, type OpenDisc, TAPE } from '../library/volumes.ts';
import { linkedCopy } from './copies.ts';
import { type Arrangement, type ArrangementIds, DRIVE_LETTERS } from './drives.ts';
import type { Session } from './session.ts';
import { fingerprintOfContent } from './slot.ts';

export interface SavedMachine {
  readonly name: string;
  readonly state: EmulatorState;
  /** What `Session.addState` noted. A state from a file, or from the first release, has none of it. */
  readonly details?: Details;
}

/** The file that holds this content, or that once did. */
async function findByContent<Content extends object>(
  library: Library,
  format: Format<Content>,
  content: Content,
  taken: readonly (OpenFile<unknown> | undefined)[],
): Promise<OpenFile<Content> | undefined> {
  const wanted = fingerprintOfContent(format, content);
  const items = library.ofKind(format.kind).filter(({ id }) => !taken.some((file) => file?.id === id));
  const forms = [...items, ...items.flatMap(({ id }) => library.childrenOf(id, 'version'))];
  const exact = forms.find(({ fingerprint }) => fingerprint === wanted);
  if (exact) return library.open(format, exact.parent ?? exact.id);
  // A file as it came may be in another form than the one that we write.
  for (const { id, parent, fingerprint } of forms) {
    if (fingerprint !== library.find(parent ?? id)?.origin) continue;
    const other = await library.read(id).then(
      ({ bytes }) => format.parse(bytes),
      () => undefined,
    );
    if (other && fingerprintOfContent(format, other) === wanted) return library.open(format, parent ?? id);
  }
  return undefined;
}

/** Each file's fingerprint, by its name. There are none if the disc has no catalogue that can be read. */
function filesOn(disc: Disc): Map<string, string> {
  try {
    return new Map(
      listFiles(disc).map(({ name, user }) => [`${user}:${name}`, fingerprintOf(readFile(disc, name, user))]),
    );
  } catch {
    return new Map();
  }
}

/**
 * The first release noted no ids, and kept no versions of a disc but its original. So the disc that one of its states
 * was saved with is taken to be the only changed one that still has all its files, and one of them untouched.
 */
async function findLaterForm(library: Library, disc: Disc): Promise<OpenDisc | undefined> {
  const then = [...filesOn(disc)];
  const found: OpenDisc[] = [];
  for (const { id, origin, fingerprint } of library.ofKind('disc')) {
    const file = origin === fingerprint ? undefined : await library.open(DISC, id).catch(() => undefined);
    const now = file && filesOn(file.content.peek());
    if (now && then.every(([name]) => now.has(name)) && then.some(([name, sum]) => now.get(name) === sum))
      found.push(file);
  }
  return found.length === 1 ? found[0] : undefined;
}

export async function arrangementOf(
  { parts: { library }, drives }: Session,
  { name, state, details = {} }: SavedMachine,
  isFromLink: boolean,
): Promise<Arrangement> {
  const ids = (details.drives ?? {}) as Partial<ArrangementIds>;
  const names = Array.isArray(details.names) ? details.names : [];
  const found: (OpenFile<unknown> | undefined)[] = [];

  async function find<Content extends object>(
    format: Format<Content>,
    content: Content | null,
    id: string | undefined,
    ownName: string,
    lastResort?: (content: Content) => Promise<OpenFile<Content> | undefined>,
  ): Promise<OpenFile<Content> | undefined> {
    if (!content) return undefined;
    const bytes = format.write(content);
    if (isFromLink) return linkedCopy(library, format, ownName, bytes);
    const isNoted = typeof id === 'string' && id !== '' && (library.record(id)?.kind ?? format.kind) === format.kind;
    if (isNoted) return library.openOrDraft(format, { id, name: ownName }, bytes);
    const known = (await findByContent(library, format, content, found)) ?? (await lastResort?.(content));
    if (known && !found.includes(known)) return known;
    const draft = { id: idOf('state', ownName, fingerprintOf(bytes)), name: library.freeName(format.kind, ownName) };
    return library.openOrDraft(format, draft, bytes);
  }

  const wasSavedHere = details.thumbnail !== undefined;
  const lastResort = wasSavedHere ? (disc: Disc) => findLaterForm(library, disc) : undefined;
  const discs = [];
  for (const [unit, { disc }] of state.cpc.discInterface.drives.entries()) {
    const fallback = unit === 0 ? name : `${name} (${DRIVE_LETTERS[unit]})`;
    discs.push(
      await find(DISC, disc, unit === 0 ? ids.driveA : ids.driveB, String(names[unit] ?? fallback), lastResort),
    );
    found.push(discs[unit]);
  }
  return {
    discs,
    tape: await find(TAPE, state.cpc.tape.tape, ids.tape, String(names[DRIVE_LETTERS.length] ?? name)),
    discSet: await drives.openAll(DISC, ids.discSet),
    tapeSet: await drives.openAll(TAPE, ids.tapeSet),
    isLent: isFromLink || details.isLent === true,
  };
}
