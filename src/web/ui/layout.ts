import { batch, signal } from '@preact/signals';

export const SCREEN_KEYS_ID = 'screen-keys';
export const SIDE_ID = 'side';
export const STATION_ID = 'station';

/** In a window lower than this, the monitor and its controls take all the room. */
const SHORT_HEIGHT = 480;
/** A phone that is upright with its keyboard raised is wider than it is high, but not by this much. */
const SIDEWAYS_ASPECT = 1.5;
/** Only a raised keyboard leaves a phone as little as this. */
const TYPING_HEIGHT = 260;
/** Below this, a row of text would be under eight pixels high. */
const LEAST_READABLE_HEIGHT = 212;
/** The two halves of the screen, side by side, are only larger than the whole of it in a window as wide as this. */
const SPLIT_ASPECT = 3.6;

/** What surrounds the monitor, in this window. */
export class Layout {
  readonly isTouched = matchMedia('(pointer: coarse)').matches;
  readonly showsKeyboard = signal(false);
  /** Whether the picture takes all the room: embedded, in full screen, or in a low window. */
  readonly isCompact = signal(false);
  /** Whether a phone's keyboard has left room for little but the picture. */
  readonly isTyping = signal(false);
  /** Whether there is then so little that the screen's lower half is shown beside its upper half. */
  readonly isSplit = signal(false);
  /** Whether what is typed goes to the CPC. */
  readonly hasKeyboard = signal(true);
  private readonly isEmbedded: boolean;
  private lastWidth = 0;

  constructor(isEmbedded: boolean) {
    this.isEmbedded = isEmbedded;
    const measure = (): void => batch(() => this.measure());
    for (const type of ['resize', 'scroll']) visualViewport?.addEventListener(type, measure);
    for (const type of ['resize', 'fullscreenchange', 'focusin', 'focus', 'blur']) addEventListener(type, measure);
    // The focus is nowhere until the next element has taken it.
    addEventListener('focusout', () => setTimeout(measure));
    measure();
  }

  private measure(): void {
    const { activeElement: focused, documentElement: root } = document;
    const isOnScreen = focused?.id === SCREEN_KEYS_ID;
    this.hasKeyboard.value = document.hasFocus() && (isOnScreen || focused === document.body);

    // Safari does not shrink the window for its keyboard, but only the part of it that shows.
    const { offsetTop = 0, height = innerHeight, scale = 1 } = visualViewport ?? {};
    const visible = height * scale;
    const isRaised =
      visible < TYPING_HEIGHT || (focused?.getAttribute('inputmode') === 'text' && visible < SHORT_HEIGHT);
    this.isTyping.value = this.isTouched && !this.isEmbedded && isOnScreen && isRaised;
    this.isSplit.value = this.isTyping.value && visible < LEAST_READABLE_HEIGHT && innerWidth > SPLIT_ASPECT * visible;
    if (this.isTyping.value) {
      root.style.setProperty('--visible-top', `${offsetTop}px`);
      root.style.setProperty('--visible-height', `${visible}px`);
    }

    // A keyboard that is raised for a field in a panel must not rearrange the page round it.
    const isEditing = this.isTouched && !isOnScreen && focused?.matches('input, textarea, [contenteditable]');
    if (!isEditing || innerWidth !== this.lastWidth) {
      if (innerHeight >= SHORT_HEIGHT) delete root.dataset.shape;
      else root.dataset.shape = innerWidth >= SIDEWAYS_ASPECT * innerHeight ? 'sideways' : 'short';
    }
    this.lastWidth = innerWidth;
    this.isCompact.value =
      this.isEmbedded || this.isTyping.value || 'shape' in root.dataset || Boolean(document.fullscreenElement);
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

export function closePhoneKeyboard(): void {
  const field = document.getElementById(SCREEN_KEYS_ID);
  if (field?.inputMode !== 'text') return;
  field.blur();
  focusScreen();
}
