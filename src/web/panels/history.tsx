import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../files.ts';
import { fileNameOf, type Item } from '../library/item.ts';
import type { OpenFile } from '../library/open-file.ts';
import { labelOfVersion } from '../library/versions.ts';
import { DISC } from '../library/volumes.ts';
import { restoreVersion } from '../session/undo.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button } from '../ui/controls.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Catalogue } from './catalogue.tsx';

function OldCatalogue({ version, name }: { version: Item; name: string }): JSX.Element {
  const { library } = usePage();
  const { value, problem } = useLoaded(async () => DISC.parse((await library.read(version.id)).bytes), version.id);
  return <div class="details">{value ? <Catalogue disc={value} name={name} /> : <p class="hint">{problem}</p>}</div>;
}

function Version({ file, version }: { file: OpenFile<unknown>; version: Item }): JSX.Element {
  const page = usePage();
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const { kind } = file.format;
  const isOriginal = version.fingerprint === file.item.value?.origin;
  const label = isOriginal ? t.history.original : labelOfVersion(version, t) || t.history.beforeSave;
  const date = t.format.date(version.modified);
  const save = async (): Promise<void> =>
    download(fileNameOf({ kind, name: file.name.peek() }), (await page.library.read(version.id)).bytes);
  return (
    <li>
      <div class="row">
        <button
          type="button"
          class="row-main"
          disabled={kind !== 'disc'}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span class="row-name">
            {label}
            <small>{date}</small>
          </span>
        </button>
        <Button bare icon="download" label={`${t.common.download} (${label}, ${date})`} onPress={save} />
        <Button
          bare
          icon="undo"
          label={`${t.common.restore} (${label}, ${date})`}
          disabled={file.isProtected}
          onPress={() => restoreVersion(page, file, version)}
        />
      </div>
      {isOpen && <OldCatalogue version={version} name={label} />}
    </li>
  );
}

/** The earlier forms of a disc or a tape, if it has any. Going back to one keeps the present one among them. */
export function History({ file }: { file: OpenFile<unknown> }): JSX.Element | null {
  const t = useText();
  const versions = file.history().filter(({ fingerprint }) => fingerprint !== file.fingerprint);
  if (versions.length === 0) return null;
  return (
    <details class="fold">
      <summary>{t.history.title(versions.length)}</summary>
      <ul class="rows">
        {versions.map((version) => (
          <Version key={version.id} file={file} version={version} />
        ))}
      </ul>
    </details>
  );
}
