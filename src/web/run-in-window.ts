// Joins the services to a window: its timer, its sound, its address, and its comings and goings.
import { effect } from '@preact/signals';
import { connectedPads, Gamepads, readAnalogueSticks } from './input/gamepads.ts';
import type { Services } from './services.ts';
import type { Speaker } from './sound/speaker.ts';

const LINK_WAIT_MS = 3000;

/** A timer paces the machine, not the screen's refresh: sound then comes evenly at any refresh rate. */
function startClock({ session }: Services): void {
  const { clock, paused, rewinding } = session;
  const gamepads = new Gamepads();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tick = (): void => {
    if (document.hidden || (paused.peek() && !rewinding.peek())) return;
    const pads = connectedPads();
    if (session.emulator.cpc.asic) readAnalogueSticks(pads, session.emulator.cpc.asic);
    gamepads.read(pads, session.keys, session.controls.keyMap.peek(), session.build.peek().language);
    const wait = clock.tick();
    clearTimeout(timer);
    timer = setTimeout(tick, Math.ceil(wait));
  };
  const wake = (): void => {
    clearTimeout(timer);
    clock.restart();
    timer = setTimeout(tick);
  };
  document.addEventListener('visibilitychange', wake);
  effect(() => {
    if (!paused.value || rewinding.value) wake();
  });
}

function startSound({ session }: Services, speaker: Speaker): void {
  speaker.listen();
  const followMachine = (): void => speaker.rest(session.paused.value || document.hidden);
  effect(followMachine);
  document.addEventListener('visibilitychange', followMachine);
  speaker.sampleRate.subscribe((rate) => {
    if (!rate) return;
    session.emulator.startSound(rate);
    session.clock.onSound = (samples) => speaker.play(samples);
  });
}

function guardWork({ session, library }: Services): void {
  addEventListener('beforeunload', (event) => {
    if (library.isAtRisk) event.preventDefault();
  });
  addEventListener('pagehide', () => session.lastMoment.keepAtOnce());
  document.addEventListener('visibilitychange', () => {
    // A phone may end a hidden page with no warning, and one that it has frozen misses what other tabs say.
    if (document.hidden) session.lastMoment.keep();
    else void library.refresh().then(() => library.flush());
  });
}

/** Once the visitor has started something of their own, a reload must not take them back to the link. */
function forgetLinkWhenLeft({ session, host }: Services): void {
  let wasLent = false;
  session.drives.isLent.subscribe((isLent) => {
    if (wasLent && !isLent && !host.isEmbedded) history.replaceState(null, '', location.pathname);
    wasLent = isLent;
  });
}

/** Switches on as the visitor left things, and then does what the address asks. */
export async function runInWindow(services: Services, speaker: Speaker): Promise<void> {
  const { session } = services;
  if (import.meta.env.DEV) await (await import('./checkout-roms.ts')).addCheckoutRoms(services);
  await session.begin();
  guardWork(services);
  forgetLinkWhenLeft(services);
  startSound(services, speaker);
  addEventListener('hashchange', () => session.followAddress(location.href));
  const following = session.followAddress(location.href);
  void following.then(() => session.lastMoment.ask());
  // So that a link's machine is the first one seen, unless its files are slow to come.
  await Promise.race([following, new Promise((resolve) => setTimeout(resolve, LINK_WAIT_MS))]);
  startClock(services);
}
