import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Item } from '../../library/item.ts';
import { labelOfVersion } from '../../library/versions.ts';
import { useText } from '../../ui/context.ts';
import { Button } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { useBench, useWords } from '../context.ts';

const MOST_ROWS = 40;

/** The rows that restoring a version would take away, and bring back. */
function Difference({ version }: { version: Item }): JSX.Element | null {
  const { file, buffer } = useBench();
  const words = useWords();
  const { value } = useLoaded(() => file.peek().contentOf(version), version.id);
  if (value === undefined) return null;
  const rowsOf = (text: string): Set<string> => new Set(text.split('\n').filter((row) => row !== ''));
  const [then, now] = [rowsOf(value), rowsOf(buffer.settledText.value)];
  const rows = [...new Set([...now, ...then])].filter((row) => then.has(row) !== now.has(row));
  rows.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10) || 0);
  return (
    <pre class="difference">
      {rows.slice(0, MOST_ROWS).map((row) => (then.has(row) ? <ins key={row}>{row}</ins> : <del key={row}>{row}</del>))}
      {rows.length > MOST_ROWS && '…'}
      {rows.length === 0 && words.sameAsNow}
    </pre>
  );
}

export function History(): JSX.Element {
  const [opened, setOpened] = useState<string | undefined>(undefined);
  const file = useBench().file.value;
  const [t, words] = [useText(), useWords()];
  const versions = file.history();
  if (versions.length === 0) return <p class="hint">{words.historyHint}</p>;
  return (
    <ul>
      {versions.map((version) => (
        <li key={version.id}>
          <div class="entry">
            <button
              type="button"
              class="entry-main"
              aria-expanded={opened === version.id}
              onClick={() => setOpened(opened === version.id ? undefined : version.id)}
            >
              <span>{t.format.date(version.modified)}</span>
              <span class="hint">{labelOfVersion(version, t)}</span>
            </button>
            <Button bare icon="undo" label={words.restoreVersion} onPress={() => file.restore(version)} />
          </div>
          {opened === version.id && <Difference version={version} />}
        </li>
      ))}
    </ul>
  );
}
