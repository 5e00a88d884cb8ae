import type { JSX } from 'preact';
import { usePage, useText } from './context.ts';
import { Button } from './controls.tsx';
import { Deck } from './deck.tsx';
import { focusScreen, STATION_ID } from './layout.ts';
import { Lazy } from './lazy.tsx';
import { Monitor } from './monitor.tsx';
import { TouchKeys, TouchPad, TypingKeys } from './touch-pad.tsx';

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

function Controls(): JSX.Element | null {
  const { layout, session } = usePage();
  if (layout.isTyping.value) return <TypingKeys />;
  if (layout.showsKeyboard.value) return <Lazy load={async () => (await import('./keyboard.tsx')).Keyboard} />;
  if (!layout.isTouched) return null;
  return session.controls.hasTouchStick.value ? <TouchPad /> : <TouchKeys />;
}

/** The monitor and all that goes full screen with it. */
export function Station(): JSX.Element {
  const { layout, session } = usePage();
  const program = session.program.value;
  // A game or a demo of the visitor's may draw in the border.
  const isText = layout.showsKeyboard.value || layout.isTyping.value || !session.controls.hasTouchStick.value;
  const classes = [
    'station',
    layout.isCompact.value && 'compact',
    layout.isTyping.value && 'typing',
    layout.isSplit.value && 'split',
    layout.isTouched && (isText || program?.bundled) && 'cropped',
  ];
  return (
    <section id={STATION_ID} class={classes.filter(Boolean).join(' ')} aria-label="CPC" onMouseDown={keepFocusOnScreen}>
      <Monitor />
      <Controls />
      <Deck />
      <NoticeList />
    </section>
  );
}
