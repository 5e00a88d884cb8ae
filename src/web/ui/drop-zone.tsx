import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { openDropped } from '../open-dropped.ts';
import { usePage, useText } from './context.ts';
import { Lettering } from './lettering.tsx';

/** Browsers repeat dragover several times a second, and do not always say when a drag leaves. */
const DRAG_SILENCE_MS = 400;

/** Files can be dropped anywhere on the page, unless a panel has taken them first with preventDefault. */
export function DropZone(): JSX.Element | null {
  const page = usePage();
  const t = useText();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    addEventListener('dragover', (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
      clearTimeout(timer);
      timer = setTimeout(() => setOver(false), DRAG_SILENCE_MS);
    });
    addEventListener('drop', (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      setOver(false);
      if (event.defaultPrevented || files.length === 0) return;
      event.preventDefault();
      void page.notices.attempt(() => openDropped(page, files));
    });
  }, []);
  if (!isOver) return null;
  return (
    <div class="drop-zone">
      <Lettering text={t.page.dropHere} />
      <p>{t.page.dropKinds}</p>
    </div>
  );
}
