// Changes to a whole file, each with its way back.
import type { Item } from '../library/item.ts';
import type { Library } from '../library/library.ts';
import type { OpenFile } from '../library/open-file.ts';
import type { Phrase } from '../messages/messages.ts';
import type { NoticeAction, Notices } from '../notices.ts';
import type { Outdated } from './drives.ts';

interface Replacement<Content> {
  readonly content: Content;
  readonly bytes?: Uint8Array;
  /** For the history. */
  readonly reason: string;
  readonly news: Phrase;
}

export function replaceWithUndo<Content>(
  notices: Notices,
  file: OpenFile<Content>,
  { content, bytes, reason, news }: Replacement<Content>,
): void {
  const before = { content: file.content.peek(), bytes: file.bytes, reason: 'undo' };
  file.replace(content, reason, bytes);
  const { fingerprint } = file;
  notices.tell(news, {
    label: (t) => t.common.undo,
    run(): void {
      if (file.fingerprint === fingerprint) file.replace(before.content, before.reason, before.bytes);
      else replaceWithUndo(notices, file, { ...before, news: (t) => t.history.undoneOverLater(file.name.value) });
    },
  });
}

export async function restoreVersion(
  { library, notices }: { library: Library; notices: Notices },
  file: OpenFile<unknown>,
  version: Item,
): Promise<void> {
  const { bytes } = await library.read(version.id);
  const news: Phrase = (t) => t.history.restored(file.name.value);
  replaceWithUndo(notices, file, { content: file.format.parse(bytes), bytes, reason: 'restore', news });
}

/** Says that a file which was asked for as it came has been opened as the visitor left it. */
export function announceOwnCopy(parts: { library: Library; notices: Notices }, file: OpenFile<unknown>): void {
  const original = file.original();
  if (!original) return;
  parts.notices.tell((t) => t.history.yourCopy(file.name.value), {
    label: (t) => t.history.restoreOriginal,
    run: () => restoreVersion(parts, file, original),
  });
}

/** A state or a rewind leaves each disc as it is now. This offers it as it was then. */
export function offerOlderForms(notices: Notices, outdated: readonly Outdated[]): void {
  for (const { file, content } of outdated) {
    const news: Phrase = (t) => t.history.restored(file.name.value);
    const takeBack: NoticeAction = {
      label: (t) => t.history.takeBack,
      run: () => replaceWithUndo(notices, file, { content, reason: 'restore', news }),
    };
    notices.tell((t) => t.history.keepsLaterWork(file.name.value), takeBack);
  }
}
