import type { JSX } from 'preact';
import type { Program } from '../../emulator/programs.ts';
import { SHELF } from '../../emulator/shelf.ts';
import { download } from '../files.ts';
import { discImageOf, listingOfProgram } from '../session/shelf.ts';
import { announceOwnCopy } from '../session/undo.ts';
import { copyLink } from '../share.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button } from '../ui/controls.tsx';
import { useLoaded } from '../ui/hooks.ts';
import './magazine.css';
import { pictureOf } from './pictures.ts';

/** The build turns them into HTML: see scripts/markdown.ts. */
const PAGES = import.meta.glob<{ heading: string; body: string }>('./*.md', {
  base: '../../../listings',
  query: '?article',
  import: 'default',
});

/** A listing's page, as a magazine would have printed it. */
export function Magazine({ program, onClose }: { program: Program; onClose: () => void }): JSX.Element {
  const page = usePage();
  const t = useText();
  const { name, title } = program;
  const { value, problem } = useLoaded(async () => PAGES[`./${name}.md`]?.(), name);
  const picture = pictureOf(program);
  const edit = async (): Promise<void> => {
    const file = await listingOfProgram(page.library, program);
    page.navigation.editListing(file);
    announceOwnCopy(page, file);
  };
  return (
    <div class="magazine">
      <div class="folio">
        <Button icon="back" label={t.panels.shelf} onPress={onClose} />
        <span>Patatrac · {t.shelf.typeItIn}</span>
      </div>
      <article lang={SHELF.find((entry) => entry.name === name)?.language}>
        <h2>{value?.heading ?? title}</h2>
        {picture && <img src={picture} alt="" width={336} height={216} />}
        <div class="buttons" lang={t.language}>
          <Button primary icon="play" label={t.shelf.play} onPress={() => page.session.play(name)} />
          <Button icon="pencil" label={t.shelf.listing} onPress={edit} />
          <Button
            bare
            icon="download"
            label={t.shelf.downloadDisc}
            onPress={async () => download(`${name}.dsk`, await discImageOf(program))}
          />
          <Button bare icon="link" label={t.shelf.copyLink} onPress={() => copyLink(page, { program: name })} />
        </div>
        <div class="prose" dangerouslySetInnerHTML={{ __html: value?.body ?? '' }} />
        {problem && <p role="alert">{problem}</p>}
      </article>
    </div>
  );
}
