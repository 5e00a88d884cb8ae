import type { Note } from '../../listing/notes.ts';
import { describeError } from '../errors.ts';
import type { ListingFile } from '../library/listing-file.ts';
import type { Phrase } from '../messages/messages.ts';
import { describeNote } from '../messages/notes.ts';
import type { NoticeAction } from '../notices.ts';
import type { Session } from './session.ts';
import { type Startable, type StartOptions, start } from './start.ts';

const MOST_NOTES_SHOWN = 3;

/** Says what reading a listing set aside or respelt. It stays on show if that may change what the program does. */
export function announceNotes(
  { parts }: Session,
  name: string,
  notes: readonly Note[],
  ...actions: NoticeAction[]
): void {
  if (notes.length === 0) return;
  const warnings = notes.filter(({ severity }) => severity === 'warning');
  const shown = [...new Set([...warnings, ...notes])].slice(0, MOST_NOTES_SHOWN);
  const text: Phrase = (t) => {
    const sentences = shown.map((note) => t.start.noteAt(note.row, describeNote(note, t)));
    if (notes.length > shown.length) sentences.push(t.start.moreNotes(notes.length - shown.length));
    return t.common.about(name, sentences.join('\n'));
  };
  if (warnings.length > 0) parts.notices.warn(text, ...actions);
  else parts.notices.tell(text, ...actions);
}

export function editAction({ parts }: Session, file: ListingFile): NoticeAction {
  return { label: (t) => t.start.openInWorkbench, run: () => parts.navigation.editListing(file) };
}

/**
 * Starts files. A listing among them waits in the workbench, which is offered for mending it if it will not load.
 * Returns whether they started.
 */
export async function startWithListing(
  session: Session,
  startable: Startable,
  options: StartOptions,
): Promise<boolean> {
  const { navigation, notices } = session.parts;
  const { listing } = startable;
  try {
    await start(session, startable, options);
  } catch (error) {
    if (!listing) throw error;
    notices.warn((t) => t.common.about(listing.name.value, describeError(error, t)), editAction(session, listing));
    return false;
  }
  if (listing) navigation.listingToEdit.value = listing;
  return true;
}
