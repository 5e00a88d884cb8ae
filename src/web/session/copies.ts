// Finds the library's copy of a file that is opened again, so that it has what was saved on it last time.

import type { FileMedia } from '../../emulator/media.ts';
import { blankDisc } from '../../formats/amsdos/index.ts';
import { type Details, fingerprintOf, type Item, type ItemKind, idOf } from '../library/item.ts';
import type { Library } from '../library/library.ts';
import type { Format, OpenFile } from '../library/open-file.ts';
import { DISC, type OpenDisc } from '../library/volumes.ts';

const LINKED = 'link';

export const isLinked = ({ id }: Item): boolean => id.startsWith(`${LINKED}-`);

/** The visitor's item that has this name and these bytes now. */
function twinOf(library: Library, kind: ItemKind, name: string, bytes: Uint8Array): Item | undefined {
  const fingerprint = fingerprintOf(bytes);
  return library.ofKind(kind).find((item) => item.name === name && item.fingerprint === fingerprint && !isLinked(item));
}

/** The item that has this name and these bytes, which is added if there is none. */
export function keep(library: Library, kind: ItemKind, name: string, bytes: Uint8Array, details?: Details): Item {
  return twinOf(library, kind, name, bytes) ?? library.add({ kind, name, details }, bytes);
}

/** The names of a file and of its archives may say which machine it needs, so they stay with it. */
export function detailsOf({ name, archives = [] }: FileMedia): Details {
  return { cameAs: [name, ...archives] };
}

/** The visitor's copy of a disc or tape: one that is the same, or else one that began as it, or else a draft. */
export function ownCopy<Content>(
  library: Library,
  format: Format<Content>,
  name: string,
  bytes: Uint8Array,
  details?: Details,
): Promise<OpenFile<Content>> {
  const origin = fingerprintOf(bytes);
  const known =
    twinOf(library, format.kind, name, bytes) ??
    library.ofKind(format.kind).find((item) => item.name === name && item.origin === origin && !isLinked(item));
  // The id finds it even after it has been renamed.
  return library.openOrDraft(format, { id: known?.id ?? idOf('file', name, origin), name, details }, bytes);
}

/** The copy that links share, apart from the visitor's own, since a link brings keys and programs that could erase it. */
export function linkedCopy<Content>(
  library: Library,
  format: Format<Content>,
  name: string,
  bytes: Uint8Array,
  details?: Details,
): Promise<OpenFile<Content>> {
  return library.openOrDraft(format, { id: idOf(LINKED, name, fingerprintOf(bytes)), name, details }, bytes);
}

/** The disc for a link that brings none. `key` is the same at each visit to that link. */
export function linkedBlank(library: Library, name: string, key: string): Promise<OpenDisc> {
  return library.openOrDraft(DISC, { id: idOf(LINKED, key), name }, DISC.write(blankDisc()));
}
