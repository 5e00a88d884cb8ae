import type { JSX } from 'preact';
import { fileNameOf } from '../library/item.ts';
import { emptyBin } from '../session/deleting.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button, Section } from '../ui/controls.tsx';
import { DownloadButton } from './item-actions.tsx';

/** What has been deleted. It stays until the visitor empties it. */
export function BinSection(): JSX.Element | null {
  const { library, session } = usePage();
  const t = useText();
  const items = library.bin.value;
  if (items.length === 0) return null;
  return (
    <Section title={t.bin.title}>
      <ul class="rows">
        {items.map((item) => (
          <li key={item.id} class="row">
            <span class="row-main">
              <span class="row-name">
                {fileNameOf(item)}
                <small>
                  {t.format.date(Number(item.deleted))} · {t.format.size(item.size)}
                </small>
              </span>
            </span>
            <DownloadButton item={item} />
            <Button
              bare
              icon="undo"
              label={`${t.common.restore} ${item.name}`}
              onPress={() => library.restore(item.id)}
            />
          </li>
        ))}
      </ul>
      <div class="buttons">
        <Button icon="bin" label={t.bin.empty} onPress={() => emptyBin(session)} />
      </div>
    </Section>
  );
}
