import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { KEY } from '../../machine/keys.ts';
import { downloadScreenshot } from '../pictures.ts';
import { type PageParts, usePage, useText } from './context.ts';
import { Icon, type IconName } from './icon.tsx';
import { HeldButton, Keycap } from './keycap.tsx';
import { closePhoneKeyboard, focusScreen, STATION_ID } from './layout.ts';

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

/** On a touch screen it brings the stick, and elsewhere it makes a joystick of the arrows. */
function JoystickKey(): JSX.Element {
  const { session, layout, notices } = usePage();
  const { controls } = session;
  const { deck } = useText();
  const isOn = layout.isTouched
    ? controls.hasTouchStick.value && !layout.showsKeyboard.value
    : controls.arrowsAreJoystick.value;
  const toggle = (): void => {
    controls.choose(layout.isTouched ? { hasTouchStick: !isOn } : { arrowsAreJoystick: !isOn });
    if (layout.isTouched) layout.showsKeyboard.value = false;
    else if (!isOn) session.whileProgramRuns(notices.tell((t) => t.deck.arrowsAreJoystick));
  };
  return (
    <DeckKey class="green" icon="joystick" caption="Joystick" tip={deck.joystickTip} pressed={isOn} onPress={toggle} />
  );
}

function RecordKey(): JSX.Element {
  const page = usePage();
  const { recording } = useText();
  const stop = useSignal<(() => void) | undefined>(undefined);
  const toggle = async (): Promise<void> => {
    const { startRecording } = await import('../recording.ts');
    if (stop.value) stop.value();
    else if (!window.MediaRecorder) page.notices.warn((t) => t.recording.unsupported);
    else {
      stop.value = startRecording(page, () => {
        stop.value = undefined;
      });
    }
  };
  const isOn = stop.value !== undefined;
  return (
    <DeckKey
      class={isOn ? 'red' : ''}
      icon="dot"
      caption={recording.record}
      tip={recording.tip}
      pressed={isOn}
      onPress={toggle}
    />
  );
}

/** The row of keys under the monitor. */
export function Deck(): JSX.Element {
  const page = usePage();
  const { session, layout } = page;
  const { paused } = session;
  const { isEmbedded } = page.host;
  const { muted } = page.settings;
  const { deck } = useText();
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
        {...toggles(layout.showsKeyboard, closePhoneKeyboard)}
      />
      <JoystickKey />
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
      {!isEmbedded && <RecordKey />}
      <DeckKey icon={muted.value ? 'mute' : 'sound'} caption={deck.mute} tip={deck.muteTip} {...toggles(muted)} />
      {document.fullscreenEnabled && (
        <DeckKey icon="expand" caption={deck.fullScreen} tip={deck.fullScreen} onPress={() => toggleFullScreen(page)} />
      )}
    </div>
  );
}
