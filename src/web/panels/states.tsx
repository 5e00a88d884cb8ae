import type { JSX } from 'preact';
import { saveSnapshot } from '../../emulator/snapshot-file.ts';
import { download } from '../files.ts';
import { fileNameOf, type Item } from '../library/item.ts';
import { downloadScreenshot } from '../pictures.ts';
import { isAutomatic } from '../session/last-moment.ts';
import { copyText } from '../share.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button, Section } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { DeleteButton, DownloadButton, NotStored } from './item-actions.tsx';
import './panels.css';

function StateCard({ item }: { item: Item }): JSX.Element {
  const { session, notices } = usePage();
  const t = useText();
  const thumbnail = String(item.details?.thumbnail);
  const date = t.format.date(item.modified);
  const verb = isAutomatic(item) ? t.states.carryOn : t.states.resume;
  return (
    <li class="card">
      <button
        type="button"
        class="card-face plain"
        aria-label={`${verb} ${item.name}, ${date}`}
        onClick={() => notices.attempt(() => session.openItem(item.id))}
      >
        {/* An imported library could name any address. */}
        {thumbnail.startsWith('data:image/') ? (
          <img src={thumbnail} alt="" />
        ) : (
          <span class="no-picture">
            <Icon name="flag" />
          </span>
        )}
        <span class="card-label">
          {item.name}
          <small>
            {date}
            <NotStored item={item} />
          </small>
        </span>
      </button>
      <div class="state-actions">
        <DownloadButton item={item} />
        <DeleteButton item={item} />
      </div>
    </li>
  );
}

function Cards({ items }: { items: readonly Item[] }): JSX.Element {
  return (
    <ul class="cards">
      {items.map((item) => (
        <StateCard key={item.id} item={item} />
      ))}
    </ul>
  );
}

export function StatesPanel(): JSX.Element {
  const page = usePage();
  const { session, library } = page;
  const t = useText();
  const saved = library.ofKind('state').filter((item) => !isAutomatic(item));
  const automatic = library.ofKind('state').filter(isAutomatic);
  const downloadSnapshot = (): void => {
    download(fileNameOf({ kind: 'snapshot', name: session.captureName }), saveSnapshot(session.emulator));
    if (session.build.peek().roms.lower.hasTraps) page.notices.tell(({ states }) => states.snapshotLimit);
  };
  const copyScreen = (): Promise<void> =>
    copyText(page, session.emulator.screenText().join('\n').trimEnd(), ({ states }) => states.textCopied);
  return (
    <div class="sections">
      <Section title={t.states.thisMoment}>
        <div class="buttons">
          <Button primary icon="flag" label={t.states.save} onPress={() => session.saveState()} />
          <Button icon="download" label="Snapshot (.sna)" onPress={downloadSnapshot} />
          <Button icon="camera" label={t.states.screenshot} onPress={() => downloadScreenshot(session)} />
          <Button icon="text" label={t.states.copyText} onPress={copyScreen} />
        </div>
      </Section>
      <Section title={t.states.savedStates}>
        {saved.length === 0 ? (
          <p class="invitation">
            <Icon name="flag" />
            {t.states.invitation}
          </p>
        ) : (
          <Cards items={saved} />
        )}
      </Section>
      {automatic.length > 0 && (
        <Section title={t.states.automatic}>
          <p class="hint">{t.states.automaticHint}</p>
          <Cards items={automatic} />
        </Section>
      )}
    </div>
  );
}
