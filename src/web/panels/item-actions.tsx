import type { JSX } from 'preact';
import { download } from '../files.ts';
import { fileNameOf, type Item } from '../library/item.ts';
import { deleteItem } from '../session/deleting.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button } from '../ui/controls.tsx';

export function DownloadButton({ item }: { item: Item }): JSX.Element {
  const { library } = usePage();
  const t = useText();
  const save = async (): Promise<void> => download(fileNameOf(item), (await library.read(item.id)).bytes);
  return <Button bare icon="download" label={`${t.common.download} ${item.name}`} onPress={save} />;
}

export function DeleteButton({ item }: { item: Item }): JSX.Element {
  const { session } = usePage();
  const t = useText();
  return <Button bare icon="bin" label={`${t.common.delete} ${item.name}`} onPress={() => deleteItem(session, item)} />;
}

/** Shows only for what the browser has refused. */
export function NotStored({ item }: { item: Item }): JSX.Element | null {
  const { library } = usePage();
  const t = useText();
  return library.refused.value.has(item.id) ? <b class="unstored"> · {t.library.notStored}</b> : null;
}
