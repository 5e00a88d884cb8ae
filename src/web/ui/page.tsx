import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { chooseAndOpen } from '../open-dropped.ts';
import { usePage, useText } from './context.ts';
import { Button } from './controls.tsx';
import { DropZone } from './drop-zone.tsx';
import { Icon } from './icon.tsx';
import { Lettering } from './lettering.tsx';
import { Side, Tabs } from './side.tsx';
import { Station } from './station.tsx';

function Masthead(): JSX.Element {
  const page = usePage();
  const t = useText();
  return (
    <header class="masthead">
      <h1>
        <span class="stripes" />
        <Lettering text="PATATRAC" />
      </h1>
      <p>{t.page.motto}</p>
      <a class="button bare" href={t.page.manualAddress} target="_blank" rel="noreferrer" title={t.page.manual}>
        <Icon name="help" />
        <span class="unseen">{t.page.manual}</span>
      </a>
      <Button icon="folder" label={t.page.openFile} onPress={() => chooseAndOpen(page)} />
    </header>
  );
}

export function Page(): JSX.Element {
  const { host, navigation } = usePage();
  const { isEmbedded } = host;
  useEffect(() => navigation.goToScreen(), []);
  const isWide = navigation.panel.value === 'workbench' || navigation.panel.value === 'debugger';
  return (
    <div class={isEmbedded ? 'page embedded' : isWide ? 'page wide' : 'page'}>
      {!isEmbedded && <Masthead />}
      {!isEmbedded && <Tabs />}
      <main class="desk">
        <Station />
        {!isEmbedded && <Side />}
      </main>
      <DropZone />
    </div>
  );
}
