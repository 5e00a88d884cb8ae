import type { JSX } from 'preact';
import type { OpenDisc } from '../library/volumes.ts';
import { useText } from '../ui/context.ts';
import { Switch } from '../ui/controls.tsx';
import { Catalogue } from './catalogue.tsx';
import { HfeButton } from './exports.tsx';
import { History } from './history.tsx';

/** A disc, as both its drive and its row in the library show it. */
export function DiscDetails({ disc }: { disc: OpenDisc }): JSX.Element {
  const t = useText();
  return (
    <>
      <Catalogue disc={disc.content.value} name={disc.name.value} owner={disc} />
      <Switch
        label={t.drives.writeProtected}
        value={disc.isProtected}
        onChoose={(isProtected) => disc.describe({ isProtected })}
      />
      <div class="buttons">
        <HfeButton disc={disc} />
      </div>
      <History file={disc} />
    </>
  );
}
