import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { KEY } from '../../machine/keys.ts';
import { downloadScreenshot } from '../pictures.ts';
import { type PageParts, usePage, useText } from './context.ts';
import { Icon, type IconName } from './icon.tsx';
import { HeldButton, Keycap } from './keycap.tsx';
import { focusScreen, STATION_ID } from './layout.ts';

interface DeckKeyProps {
  icon: IconName;
  caption: string;
  tip: string;
  onPress: () => unknown;
  pressed?: boolean;
  class?: string;
}

function DeckKey({ icon, caption, tip, onPress, pressed, class: extra = '' }: DeckKeyProps): JSX.Element {
  const { notices } = usePage();
  return (
    <button
      type="button"
      class={`keycap ${extra}`}
      aria-label={caption}
      title={tip}
      aria-pressed={pressed}
      onClick={() => notices.attempt(onPress)}
    >
      <Icon name={icon} />
      <span class="caption">{caption}</span>
    </button>
  );
}

function toggles(state: Signal<boolean>, after?: (isOn: boolean) => void): Pick<DeckKeyProps, 'pressed' | 'onPress'> {
  return {
    pressed: state.value,
    onPress(): void {
      state.value = !state.value;
      after?.(state.value);
    },
  };
}

async function toggleFullScreen({ layout, notices }: PageParts): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.getElementById(STATION_ID)?.requestFullscreen();
  focusScreen();
  // Where the browser allows it, a short Escape goes to the CPC and a long one leaves full screen.
  const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
  const isLocked = await keyboard?.lock(['Escape']).then(
    () => true,
    () => false,
  );
  if (!isLocked && !layout.isTouched) notices.tell((t) => t.deck.homeIsEscape);
}

function explainTurbo({ session, notices }: PageParts, isOn: boolean): void {
  if (isOn && !session.build.value.roms.lower.hasTraps) notices.tell((t) => t.deck.turboNeedsFirmware);
}

function explainJoystick({ layout, notices }: PageParts, isOn: boolean): void {
  if (layout.isTouched) layout.showsKeyboard.value = false;
  else if (isOn) notices.tell((t) => t.deck.arrowsAreJoystick);
}

/** The row of keys under the monitor. */
export function Deck(): JSX.Element {
  const page = usePage();
  const { session, layout } = page;
  const { paused } = session;
  const { isEmbedded } = page.host;
  const { muted } = page.settings;
  const { deck } = useText();
  const swapTouchPad = (isKeyboardOn: boolean): void => {
    if (layout.isTouched) layout.showsTouchPad.value = !isKeyboardOn;
  };
  const holdRewind = (isHeld: boolean): void => {
    session.rewinding.value = isHeld;
  };
  return (
    <div class="deck" role="toolbar" aria-label={deck.controls}>
      <Keycap number={KEY.ESC} class="red" label="ESC" title={deck.escapeTip}>
        <b>ESC</b>
      </Keycap>
      <DeckKey
        class="apart"
        icon={paused.value ? 'play' : 'pause'}
        caption={deck.pause}
        tip={deck.pause}
        pressed={paused.value}
        onPress={() => session.togglePause()}
      />
      <HeldButton label={deck.rewind} title={deck.rewindTip} onHold={holdRewind}>
        <Icon name="rewind" />
        <span class="caption">{deck.rewind}</span>
      </HeldButton>
      <DeckKey icon="forward" caption={deck.fast} tip={deck.fastTip} {...toggles(session.fastForward)} />
      {!isEmbedded && (
        <DeckKey
          icon="turbo"
          caption="Turbo"
          tip={deck.turboTip}
          {...toggles(session.turbo, (isOn) => explainTurbo(page, isOn))}
        />
      )}
      <DeckKey
        class={isEmbedded ? '' : 'blue'}
        icon="power"
        caption="Reset"
        tip={deck.resetTip}
        onPress={() => (isEmbedded ? location.reload() : session.powerOn())}
      />
      <DeckKey
        class="green apart"
        icon="keyboard"
        caption={deck.keyboard}
        tip={deck.keyboardTip}
        {...toggles(layout.showsKeyboard, swapTouchPad)}
      />
      <DeckKey
        class="green"
        icon="joystick"
        caption="Joystick"
        tip={deck.joystickTip}
        {...toggles(layout.isTouched ? layout.showsTouchPad : layout.arrowsAreJoystick, (isOn) =>
          explainJoystick(page, isOn),
        )}
      />
      {!isEmbedded && (
        <DeckKey
          class="apart"
          icon="flag"
          caption={deck.saveState}
          tip={deck.saveStateTip}
          onPress={() => session.saveState()}
        />
      )}
      {!isEmbedded && (
        <DeckKey icon="camera" caption={deck.photo} tip={deck.photoTip} onPress={() => downloadScreenshot(session)} />
      )}
      <DeckKey icon={muted.value ? 'mute' : 'sound'} caption={deck.mute} tip={deck.muteTip} {...toggles(muted)} />
      {document.fullscreenEnabled && (
        <DeckKey icon="expand" caption={deck.fullScreen} tip={deck.fullScreen} onPress={() => toggleFullScreen(page)} />
      )}
    </div>
  );
}
