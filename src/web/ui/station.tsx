import type { JSX } from 'preact';
import { usePage, useText } from './context.ts';
import { Button } from './controls.tsx';
import { Deck } from './deck.tsx';
import { focusScreen, STATION_ID } from './layout.ts';
import { Lazy } from './lazy.tsx';
import { Monitor } from './monitor.tsx';
import { TouchPad } from './touch-pad.tsx';

function NoticeList(): JSX.Element {
  const { notices } = usePage();
  const t = useText();
  return (
    <div class="notices" aria-live="polite">
      {notices.shown.value.map((notice) => (
        <div
          key={notice.text(t)}
          class={notice.kind === 'problem' ? 'notice problem' : 'notice'}
          role={notice.kind === 'problem' ? 'alert' : 'status'}
        >
          <div>
            <p>{notice.text(t)}</p>
            {notice.actions.map(({ label, run }) => (
              <Button
                key={label(t)}
                label={label(t)}
                onPress={() => {
                  notices.dismiss(notice);
                  return run();
                }}
              />
            ))}
          </div>
          <Button bare icon="close" label={t.common.dismiss} onPress={() => notices.dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

/** The mouse never takes the keyboard from the CPC here, and a click anywhere gives it back. */
function keepFocusOnScreen(event: MouseEvent): void {
  if ((event.target as Element).closest('.notice p')) return;
  event.preventDefault();
  focusScreen();
}

/** The monitor and all that goes full screen with it. */
export function Station(): JSX.Element {
  const { isCompact, showsKeyboard, showsTouchPad } = usePage().layout;
  return (
    <section
      id={STATION_ID}
      class={isCompact.value ? 'station compact' : 'station'}
      aria-label="CPC"
      onMouseDown={keepFocusOnScreen}
    >
      <Monitor />
      {showsKeyboard.value ? (
        <Lazy load={async () => (await import('./keyboard.tsx')).Keyboard} />
      ) : (
        showsTouchPad.value && <TouchPad />
      )}
      <Deck />
      <NoticeList />
    </section>
  );
}
