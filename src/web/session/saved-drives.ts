// A state carries copies of its discs and tape. This finds the files that they are copies of.
import type { EmulatorState } from '../../emulator/emulator-state.ts';
import type { Details } from '../library/item.ts';
import type { Library } from '../library/library.ts';
import type { Format, OpenFile } from '../library/open-file.ts';
import { DISC, TAPE } from '../library/volumes.ts';
import { linkedCopy, ownCopy } from './copies.ts';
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
  ): Promise<OpenFile<Content> | undefined> {
    if (!content) return undefined;
    const bytes = format.write(content);
    if (isFromLink) return linkedCopy(library, format, ownName, bytes);
    const isNoted = typeof id === 'string' && id !== '' && (library.record(id)?.kind ?? format.kind) === format.kind;
    if (isNoted) return library.openOrDraft(format, { id, name: ownName }, bytes);
    return (await findByContent(library, format, content, found)) ?? ownCopy(library, format, ownName, bytes);
  }

  const discs = [];
  for (const [unit, { disc }] of state.cpc.discInterface.drives.entries()) {
    const fallback = unit === 0 ? name : `${name} (${DRIVE_LETTERS[unit]})`;
    discs.push(await find(DISC, disc, unit === 0 ? ids.driveA : ids.driveB, String(names[unit] ?? fallback)));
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
