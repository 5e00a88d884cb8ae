import { type Signal, signal } from '@preact/signals';

export const SCREEN_KEYS_ID = 'screen-keys';
export const SIDE_ID = 'side';
export const STATION_ID = 'station';

/** What surrounds the monitor, in this window. */
export class Layout {
  readonly isTouched = matchMedia('(pointer: coarse)').matches;
  readonly showsKeyboard = signal(false);
  readonly showsTouchPad = signal(this.isTouched);
  /** Not remembered, so that every visit starts with cursor keys. */
  readonly arrowsAreJoystick = signal(false);
  /** Whether the picture takes all the room: embedded, in full screen, or on a phone on its side. */
  readonly isCompact: Signal<boolean> = signal(false);

  constructor(isEmbedded: boolean) {
    const onItsSide = matchMedia('(orientation: landscape) and (height < 480px)');
    const measure = (): void => {
      this.isCompact.value = isEmbedded || onItsSide.matches || Boolean(document.fullscreenElement);
    };
    onItsSide.addEventListener('change', measure);
    document.addEventListener('fullscreenchange', measure);
    measure();
  }
}

/** Gives the keyboard to the CPC. */
export function focusScreen(): void {
  document.getElementById(SCREEN_KEYS_ID)?.focus({ preventScroll: true });
}

/** Raises a phone's own keyboard, which otherwise stays down. */
export function openPhoneKeyboard(): void {
  const field = document.getElementById(SCREEN_KEYS_ID);
  field?.blur();
  field?.setAttribute('inputmode', 'text');
  field?.addEventListener('blur', () => field.setAttribute('inputmode', 'none'), { once: true });
  field?.focus({ preventScroll: true });
}
