import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { describePause } from '../debugger/pause-reason.ts';
import { PictureCanvas } from '../display/picture-canvas.ts';
import { cssColour, type Dots, dotsOf, paletteOf } from '../display/tubes.ts';
import { HostKeyboard } from '../input/host-keyboard.ts';
import { connectPointer, followMouse } from '../input/pointer.ts';
import type { Messages } from '../messages/messages.ts';
import type { Session } from '../session/session.ts';
import type { Tube } from '../settings.ts';
import { Chin } from './chin.tsx';
import { type PageParts, usePage, useText } from './context.ts';
import { delayed } from './hooks.ts';
import { Icon, type IconName } from './icon.tsx';
import { openPhoneKeyboard, SCREEN_KEYS_ID, STATION_ID } from './layout.ts';
import { Lazy } from './lazy.tsx';
import { Lettering } from './lettering.tsx';

const TEXT_EVERY_MS = 250;
const SPILL_SAMPLES = 97;

/** What follows the picture at leisure. */
interface Description {
  readonly screenText: Signal<readonly string[]>;
  readonly hasCartridge: Signal<boolean>;
}

/** The picture's mean colour, rounded so that it seldom changes. */
function spillOf(pixels: Dots, tube: Tube): string {
  const colours = paletteOf(pixels, tube);
  const samples = Array.from(
    { length: SPILL_SAMPLES },
    (_, n) => colours[pixels[Math.floor((n * pixels.length) / SPILL_SAMPLES)]],
  );
  const mean = (channel: number): number =>
    32 * Math.round(samples.reduce((sum, rgb) => sum + rgb[channel], 0) / SPILL_SAMPLES / 32);
  return cssColour([mean(0), mean(1), mean(2)]);
}

function describePicture(
  { session: { emulator }, settings }: PageParts,
  { screenText, hasCartridge }: Description,
): void {
  // A cell that is no character is a picture, and not worth reading aloud.
  const rows = emulator.screenText().map((row) => row.replaceAll('\ufffd', ' ').trimEnd());
  if (rows.join('\n') !== screenText.value.join('\n')) screenText.value = rows;
  hasCartridge.value = emulator.cartridgeHost !== undefined;
  document
    .getElementById(STATION_ID)
    ?.style.setProperty('--spill', spillOf(dotsOf(emulator.cpc.monitor), settings.tube.value));
}

function connectPicture(element: HTMLElement, page: PageParts, description: Description): void {
  const { emulator, paused } = page.session;
  const display = new PictureCanvas(element, emulator.cpc.monitor, page.settings);
  const describeSoon = delayed(() => describePicture(page, description), TEXT_EVERY_MS);
  page.settings.tube.subscribe(describeSoon);
  page.session.onShown(() => {
    // A machine that has stopped may hold text that the beam has not drawn yet.
    if (display.show(emulator.cpc.monitor) || paused.peek()) describeSoon();
  });

  connectPointer(page.session, element, display);
  followMouse(page.session, display);
}

/** A tap on a program that is typed at raises the phone's keyboard. */
function raiseKeyboard({ layout, session }: PageParts): void {
  const isTypedAt = !session.controls.hasTouchStick.value && !session.emulator.cartridgeHost && !session.hasMouse.value;
  if (layout.isTouched && !layout.showsKeyboard.value && (isTypedAt || layout.isTyping.value)) openPhoneKeyboard();
}

/** A second picture, for the screen's lower half. It is made when it is first needed, and then kept. */
function LowerHalf(): JSX.Element {
  const { session, settings, layout } = usePage();
  const element = useRef<HTMLDivElement>(null);
  const display = useRef<PictureCanvas>(undefined);
  const isSplit = layout.isSplit.value;
  useEffect(() => {
    if (!isSplit) return undefined;
    const { emulator } = session;
    display.current ??= new PictureCanvas(element.current as HTMLElement, emulator.cpc.monitor, settings);
    display.current.show(emulator.cpc.monitor);
    return session.onShown(() => display.current?.show(emulator.cpc.monitor));
  }, [isSplit]);
  return <div ref={element} class="lower-half" hidden={!isSplit} />;
}

function transportState(
  { rewinding, paused, fastForward, clock }: Session,
  t: Messages,
): [IconName, string] | undefined {
  if (rewinding.value) return ['rewind', t.monitor.rewind];
  if (paused.value) return ['pause', t.monitor.pause];
  if (fastForward.value) return ['forward', t.monitor.fast];
  return clock.hurrying.value ? ['forward', ''] : undefined;
}

function Transport(): JSX.Element | null {
  const { session } = usePage();
  const t = useText();
  const state = transportState(session, t);
  if (!state) return null;
  return (
    <>
      <div class="on-screen" aria-hidden="true">
        <Icon name={state[0]} />
        {state[1] && <Lettering text={state[1]} />}
      </div>
      {state[0] === 'pause' && session.stopReason.value && (
        <p class="pause-reason" role="status">
          {describePause(session, t)}
        </p>
      )}
    </>
  );
}

function ScreenText({ screenText }: Pick<Description, 'screenText'>): JSX.Element {
  const { settings } = usePage();
  const t = useText();
  return (
    <section class="unseen" aria-label={t.monitor.text} aria-live={settings.announceText.value ? 'polite' : 'off'}>
      {screenText.value.map((row, number) => (
        <div key={number}>{`${row}\n`}</div>
      ))}
    </section>
  );
}

export function Monitor(): JSX.Element {
  const page = usePage();
  const t = useText();
  const screenText = useSignal<readonly string[]>([]);
  const hasCartridge = useSignal(false);
  const picture = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  // The focus ring is for those who came with the Tab key: it would otherwise show all the time.
  const [isTabbedTo, setTabbedTo] = useState(false);
  useEffect(() => {
    connectPicture(picture.current as HTMLElement, page, { screenText, hasCartridge });
    new HostKeyboard(field.current as HTMLTextAreaElement, page);
  }, []);
  // The mouse's code is fetched when one is first plugged in, and then stays.
  const hadMouse = useRef(false);
  hadMouse.current ||= page.session.hasMouse.value;
  const classes = [
    'screen',
    page.settings.sharp.value && 'sharp',
    (hasCartridge.value || page.session.hasMouse.value) && 'pointed',
    isTabbedTo && 'tabbed-to',
  ];
  return (
    <div class="stage">
      <div class="monitor">
        {/* biome-ignore lint/a11y: the button "Type…" does the same */}
        <div class={classes.filter(Boolean).join(' ')} onClick={() => raiseKeyboard(page)}>
          <div ref={picture} class="picture" role="img" aria-label={t.monitor.screen} />
          <LowerHalf />
          <textarea
            ref={field}
            id={SCREEN_KEYS_ID}
            class="keys"
            aria-label={t.monitor.keys}
            inputMode="none"
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            onKeyUp={(event) => event.key !== 'Shift' && setTabbedTo(event.key === 'Tab')}
            onBlur={() => setTabbedTo(false)}
          />
          <ScreenText screenText={screenText} />
          <Transport />
          {hadMouse.current && (
            <Lazy load={async () => (await import('./mouse-hint.tsx')).mouseOn(picture.current as HTMLElement, page)} />
          )}
          {!page.layout.hasKeyboard.value && !page.layout.isTouched && (
            <p class="keys-elsewhere" aria-hidden="true">
              <Icon name="keyboard" />
              {t.keyboard.elsewhere}
            </p>
          )}
        </div>
        <Chin />
      </div>
    </div>
  );
}
