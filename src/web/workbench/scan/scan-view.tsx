// The whole page, with the rows that were found, the ruler, and a box that the user may draw.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../../../common/numbers.ts';
import { Button } from '../../ui/controls.tsx';
import { useBench, useWords } from '../context.ts';
import { PagePicture } from './page-picture.tsx';
import type { Sheet } from './sheets.ts';

const ZOOM_STEP = 1.3;
const MOST_ZOOM = 8;
/** So that leafing through a magazine does not start the reader on every page. */
const LAYOUT_PAUSE_MS = 600;

function PageNumber({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const { sheets, ruler } = useBench().scans;
  const words = useWords().scan;
  const all = sheets.all.value;
  if (all.length === 1) return null;
  const turnTo = (page: number): void => ruler.turnTo(all[clamp(Math.round(page) || 1, 1, all.length) - 1]);
  return (
    <label>
      <input
        type="number"
        aria-label={words.page}
        min={1}
        max={all.length}
        value={sheets.numberOf(sheet)}
        onChange={(event) => turnTo(event.currentTarget.valueAsNumber)}
      />
      / {all.length}
    </label>
  );
}

function OpenSheet({ sheet }: { sheet: Sheet }): JSX.Element {
  const { scans, services } = useBench();
  const words = useWords().scan;
  const [zoom, setZoom] = useState(1);
  const [isBoxing, setBoxing] = useState(false);
  const zoomBy = (steps: number): void => setZoom((now) => clamp(now * ZOOM_STEP ** steps, 1, MOST_ZOOM));
  const isReading = scans.progress.value !== undefined;

  useEffect(() => {
    const timer = setTimeout(() => services.notices.attempt(() => scans.layOutPage()), LAYOUT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [sheet.key]);

  return (
    <section class="scan" aria-label={words.scan}>
      <div class="scan-tools">
        <Button bare icon="minus" label={words.zoomOut} disabled={zoom === 1} onPress={() => zoomBy(-1)} />
        <Button bare icon="plus" label={words.zoomIn} disabled={zoom === MOST_ZOOM} onPress={() => zoomBy(1)} />
        <Button bare icon="up" label={words.rulerUp} onPress={() => scans.ruler.move(-1)} />
        <Button bare icon="down" label={words.rulerDown} onPress={() => scans.ruler.move(1)} />
        <PageNumber sheet={sheet} />
        <Button label={words.readPage} disabled={isReading} onPress={() => scans.read([sheet])} />
        <Button
          icon="expand"
          label={words.drawBox}
          pressed={isBoxing}
          disabled={isReading}
          onPress={() => setBoxing(!isBoxing)}
        />
        {sheet.pages.textOf && <Button bare icon="text" label={words.takeText} onPress={() => scans.takeText(sheet)} />}
        <Button bare icon="close" label={words.remove} onPress={() => scans.remove(sheet)} />
      </div>
      {isBoxing && <p class="hint">{words.boxHint}</p>}
      <PagePicture
        key={sheet.key}
        sheet={sheet}
        zoom={zoom}
        onZoom={zoomBy}
        onBox={
          isBoxing
            ? (box): void => {
                setBoxing(false);
                void services.notices.attempt(() => scans.read([sheet], box));
              }
            : undefined
        }
      />
    </section>
  );
}

export function ScanView(): JSX.Element | null {
  const { ruler, showsPage } = useBench().scans;
  const sheet = ruler.sheet.value;
  return sheet && showsPage.value ? <OpenSheet sheet={sheet} /> : null;
}
