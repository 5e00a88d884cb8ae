// Says how the reading of the scans stands, and what to do next.
import type { JSX } from 'preact';
import { useText } from '../../ui/context.ts';
import { Button } from '../../ui/controls.tsx';
import { useBench, useWords } from '../context.ts';
import { onNumbers } from '../forms.ts';
import type { Progress } from './scans.ts';

function Reading({ progress }: { progress: Progress }): JSX.Element {
  const { scans } = useBench();
  const [t, words] = [useText(), useWords().scan];
  const label = words.readingPage(progress.page, progress.pages);
  return (
    <>
      <p role="status">{label}</p>
      <progress aria-label={label} value={progress.share} />
      <Button label={t.common.cancel} onPress={() => scans.cancel()} />
    </>
  );
}

function Unread(): JSX.Element {
  const { scans, services } = useBench();
  const words = useWords().scan;
  const all = scans.sheets.all.value;
  const open = scans.ruler.sheet.value;
  const page = open ? scans.sheets.numberOf(open) : 1;
  const read = onNumbers((field) => {
    const [first, last] = all.length > 1 ? [field('first'), field('last')].sort((a, b) => a - b) : [1, 1];
    void services.notices.attempt(() => scans.read(all.slice(first - 1, last)));
  });
  const field = (name: string, label: string): JSX.Element => (
    <label>
      {label} <input key={page} type="number" name={name} min={1} max={all.length} required defaultValue={page} />
    </label>
  );
  return (
    <form onSubmit={read}>
      <p>{all.length > 1 ? words.whichPages : words.notRead}</p>
      {all.length > 1 && field('first', words.from)}
      {all.length > 1 && field('last', words.to)}
      <button type="submit" class="button primary">
        {words.read}
      </button>
    </form>
  );
}

function Doubts(): JSX.Element {
  const { scans, pane } = useBench();
  const words = useWords().scan;
  const { rows, doubts, leftOut } = scans.proof.marks.value;
  const lines = rows.filter(({ opensLine }) => opensLine).length;
  const { showsStrips } = scans;
  return (
    <>
      <p role="status">{doubts.length > 0 ? words.doubtsLeft(lines, doubts.length) : words.noDoubts(lines)}</p>
      {leftOut.length > 0 && (
        <Button
          label={words.countLeftOut(leftOut.length)}
          onPress={() => {
            pane.value = 'problems';
          }}
        />
      )}
      {doubts.length > 0 && (
        <Button primary icon="search" label={words.nextDoubt} onPress={() => scans.proof.goToDoubt()} />
      )}
      <Button
        bare
        icon="lines"
        label={words.showStrips}
        pressed={showsStrips.value}
        onPress={() => {
          showsStrips.value = !showsStrips.value;
        }}
      />
    </>
  );
}

export function ReadingBar(): JSX.Element | null {
  const { scans } = useBench();
  const words = useWords().scan;
  const { showsPage } = scans;
  const progress = scans.progress.value;
  if (scans.sheets.all.value.length === 0) return null;
  const { rows, doubts } = scans.proof.marks.value;
  return (
    <div class={`bench-bar reading${!progress && rows.length > 0 && doubts.length === 0 ? ' settled' : ''}`}>
      {progress ? <Reading progress={progress} /> : rows.length > 0 ? <Doubts /> : <Unread />}
      <Button
        bare
        icon="page"
        label={words.showPage}
        pressed={showsPage.value}
        onPress={() => {
          showsPage.value = !showsPage.value;
        }}
      />
    </div>
  );
}
