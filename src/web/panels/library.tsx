import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Item } from '../library/item.ts';
import type { Library } from '../library/library.ts';
import { LISTING } from '../library/listing-file.ts';
import { DISC, type OpenDisc, type OpenTape, TAPE } from '../library/volumes.ts';
import { chooseAndOpen } from '../open-dropped.ts';
import { downloadLibrary } from '../services.ts';
import { isLinked } from '../session/copies.ts';
import { DRIVE_LETTERS } from '../session/drives.ts';
import { describeMachine, machineIn } from '../session/machine.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button, Section } from '../ui/controls.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { BinSection } from './bin.tsx';
import { DiscDetails } from './disc-details.tsx';
import { WavButton } from './exports.tsx';
import { History } from './history.tsx';
import { DeleteButton, DownloadButton, NotStored } from './item-actions.tsx';
import './panels.css';

const GROUPS = [
  { kind: 'disc', icon: 'disc', canStart: true },
  { kind: 'listing', icon: 'page', canStart: true },
  { kind: 'source', icon: 'text', canStart: false },
  { kind: 'tape', icon: 'tape', canStart: true },
  { kind: 'plusCartridge', icon: 'chip', canStart: true },
  { kind: 'snapshot', icon: 'camera', canStart: true },
  { kind: 'rom', icon: 'chip', canStart: false },
  { kind: 'scores', icon: 'joystick', canStart: false },
] as const;
const SEARCH_FROM = 8;

function DiscRow({ disc }: { disc: OpenDisc }): JSX.Element {
  const { drives } = usePage().session;
  const t = useText();
  return (
    <>
      <div class="buttons">
        {DRIVE_LETTERS.map((letter, unit) => (
          <Button
            key={letter}
            label={t.library.putIn(letter)}
            pressed={drives.units[unit].file.value === disc}
            onPress={() => drives.insert(unit, disc)}
          />
        ))}
      </div>
      <DiscDetails disc={disc} />
    </>
  );
}

function TapeRow({ tape }: { tape: OpenTape }): JSX.Element {
  const { deck } = usePage().session.drives;
  const t = useText();
  return (
    <>
      <div class="buttons">
        <Button label={t.library.putInDeck} pressed={deck.file.value === tape} onPress={() => deck.insert(tape)} />
        <WavButton tape={tape} />
      </div>
      <History file={tape} />
    </>
  );
}

async function detailsOf(library: Library, { id, kind }: Item): Promise<JSX.Element | undefined> {
  if (kind === 'disc') return <DiscRow disc={await library.open(DISC, id)} />;
  if (kind === 'tape') return <TapeRow tape={await library.open(TAPE, id)} />;
  return undefined;
}

function Details({ item }: { item: Item }): JSX.Element {
  const { library, notices } = usePage();
  const t = useText();
  const { value, problem } = useLoaded(() => detailsOf(library, item), item.id);
  const rename = (name: string): Promise<void> => notices.attempt(() => name && library.describe(item.id, { name }));
  return (
    <div class="details">
      <div class="row">
        <input
          key={item.name}
          type="text"
          aria-label={t.common.name}
          defaultValue={item.name}
          readOnly={item.kind === 'scores'}
          onChange={(event) => rename(event.currentTarget.value.trim())}
        />
        <DownloadButton item={item} />
        <DeleteButton item={item} />
      </div>
      {value}
      {problem && <p class="hint">{problem}</p>}
    </div>
  );
}

function Entry({ item, group }: { item: Item; group: (typeof GROUPS)[number] }): JSX.Element {
  const { library, navigation, session } = usePage();
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const { id, name } = item;
  const facts = [
    t.format.date(item.modified),
    t.format.size(item.size),
    isLinked(item) && t.library.fromLink,
    describeMachine(machineIn(library.preferences(id)), t),
  ];
  return (
    <li>
      <div class="row">
        <button type="button" class="row-main" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon name={group.icon} />
          <span class="row-name">
            {name}
            <small>
              {facts.filter(Boolean).join(' · ')}
              <NotStored item={item} />
            </small>
          </span>
        </button>
        {item.kind === 'listing' && (
          <Button
            bare
            icon="pencil"
            label={`${t.common.edit} ${name}`}
            onPress={async () => navigation.editListing(await library.open(LISTING, id))}
          />
        )}
        {item.kind === 'source' && (
          <Button bare icon="pencil" label={`${t.common.edit} ${name}`} onPress={() => session.openItem(id)} />
        )}
        {group.canStart && (
          <Button bare icon="play" label={`${t.common.start} ${name}`} onPress={() => session.openItem(id)} />
        )}
      </div>
      {isOpen && <Details item={item} />}
    </li>
  );
}

function BackupSection(): JSX.Element {
  const page = usePage();
  const t = useText();
  const isEmpty = page.library.items.value.length + page.library.bin.value.length === 0;
  return (
    <Section title={t.library.backup}>
      <p class="hint">{t.library.backupHint}</p>
      {!isEmpty && page.host.isPersistent.value === false && <p class="hint unstored">{t.library.mayBeCleared}</p>}
      <div class="buttons">
        <Button icon="download" label={t.library.exportZip} disabled={isEmpty} onPress={() => downloadLibrary(page)} />
        <Button icon="upload" label={t.library.importZip} onPress={() => chooseAndOpen(page)} />
      </div>
    </Section>
  );
}

export function LibraryPanel(): JSX.Element {
  const page = usePage();
  const t = useText();
  const [search, setSearch] = useState('');
  const all = page.library.items.value.filter(({ kind }) => GROUPS.some((group) => group.kind === kind));
  const found = all.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  return (
    <div class="sections">
      <Section title={t.panels.library}>
        <div class="buttons">
          <Button icon="folder" label={t.library.addFiles} onPress={() => chooseAndOpen(page)} />
          <Button icon="plus" label={t.library.blankDisc} onPress={() => page.session.drives.insertBlank(0)} />
        </div>
        {(all.length >= SEARCH_FROM || search) && (
          <input
            type="search"
            placeholder={t.common.search}
            aria-label={t.common.search}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )}
        {all.length === 0 && (
          <p class="invitation">
            <Icon name="box" />
            {t.library.invitation}
          </p>
        )}
      </Section>
      {GROUPS.map((group) => {
        const items = found
          .filter(({ kind }) => kind === group.kind)
          .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
        return (
          items.length > 0 && (
            <Section key={group.kind} title={t.kinds[group.kind]}>
              {group.kind === 'plusCartridge' && <p class="hint">{t.library.plusHint}</p>}
              <ul class="rows">
                {items.map((item) => (
                  <Entry key={item.id} item={item} group={group} />
                ))}
              </ul>
            </Section>
          )
        );
      })}
      <BinSection />
      <BackupSection />
    </div>
  );
}
