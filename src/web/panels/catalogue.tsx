import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { fileForHost } from '../../emulator/disc-files.ts';
import {
  type DiscFile,
  formatOf,
  freeKilobytes,
  isAmsdosFormat,
  listFiles,
  readFile as readDiscFile,
} from '../../formats/amsdos/index.ts';
import type { Disc } from '../../formats/dsk/index.ts';
import { looksLikeListing, readListing } from '../../listing/read.ts';
import { pageError } from '../errors.ts';
import { chooseFiles, download, readFile, stemOf } from '../files.ts';
import { fingerprintOf, idOf } from '../library/item.ts';
import { LISTING } from '../library/listing-file.ts';
import type { OpenDisc } from '../library/volumes.ts';
import type { Services } from '../services.ts';
import { erase, putFiles } from '../session/disc-edits.ts';
import { announceOwnCopy } from '../session/undo.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button } from '../ui/controls.tsx';

/** The same file gives the same listing again, with the edits that were made to it. */
async function editFile(services: Services, disc: Disc, { name, user }: DiscFile): Promise<void> {
  const { library, navigation, session } = services;
  const bytes = readDiscFile(disc, name, user);
  if (!looksLikeListing(bytes)) throw pageError('notBasic', name);
  const text = LISTING.write(readListing(bytes, session.build.peek().language).text);
  const file = await library.openOrDraft(
    LISTING,
    { id: idOf('file', name, fingerprintOf(text)), name: stemOf(name) },
    text,
  );
  navigation.editListing(file);
  announceOwnCopy(services, file);
}

interface CatalogueProps {
  disc: Disc;
  name: string;
  /** Without it the files can only be taken out, as from an earlier version. */
  owner?: OpenDisc;
}

function FileRow({ disc, owner, file }: Omit<CatalogueProps, 'name'> & { file: DiscFile }): JSX.Element {
  const page = usePage();
  const t = useText();
  const { name, user } = file;
  const notes = [
    user > 0 && t.catalogue.user(user),
    file.hidden && t.catalogue.hidden,
    t.format.size(file.kilobytes * 1024),
  ];
  return (
    <li class="row">
      <span class="row-main">
        <code class="row-name">{name.replace(/\p{Cc}/gu, '·')}</code>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      {/(\.BAS|^[^.]*)$/.test(name) && (
        <Button bare icon="pencil" label={`${t.common.edit} ${name}`} onPress={() => editFile(page, disc, file)} />
      )}
      <Button
        bare
        icon="download"
        label={`${t.common.download} ${name}`}
        onPress={() => download(name, fileForHost(name, readDiscFile(disc, name, user)))}
      />
      {owner && (
        <Button
          bare
          icon="bin"
          label={`${t.catalogue.erase} ${name}`}
          disabled={owner.isProtected}
          onPress={() => erase(page.session, owner, file)}
        />
      )}
    </li>
  );
}

function readCatalogue(disc: Disc): { files: DiscFile[]; free: number; isUsual: boolean } | undefined {
  try {
    const format = formatOf(disc);
    return (
      format && {
        isUsual: isAmsdosFormat(format),
        files: listFiles(disc).sort((a, b) => a.name.localeCompare(b.name)),
        free: freeKilobytes(disc),
      }
    );
  } catch {
    // Protected discs often have a directory that cannot be read.
    return undefined;
  }
}

/** The files on a disc, with ways in and out. */
export function Catalogue({ disc, name, owner }: CatalogueProps): JSX.Element {
  const { session } = usePage();
  const t = useText();
  const catalogue = useMemo(() => readCatalogue(disc), [disc]);
  if (!catalogue) return <p class="hint">{t.catalogue.none}</p>;
  return (
    <ul class="rows catalogue" aria-label={t.catalogue.of(name)}>
      {catalogue.files.map((file) => (
        <FileRow key={`${file.user}:${file.name}`} disc={disc} owner={owner} file={file} />
      ))}
      <li class="row">
        <span class="row-main hint">
          {t.catalogue.free(t.format.size(catalogue.free * 1024))}
          {!catalogue.isUsual && `. ${t.catalogue.needsParados}`}
        </span>
        {owner && (
          <Button
            bare
            icon="plus"
            label={t.catalogue.putFiles}
            disabled={owner.isProtected}
            onPress={async () => putFiles(session, owner, await Promise.all((await chooseFiles()).map(readFile)))}
          />
        )}
      </li>
    </ul>
  );
}
