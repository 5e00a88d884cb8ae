import { KEY } from '../../machine/keys.ts';
import type { Session } from '../session/session.ts';
import type { PageParts } from '../ui/context.ts';
import { translateKey } from './host-keys.ts';
import { sourceOfHostKey } from './key-map.ts';
import type { Stroke } from './key-queue.ts';
import { scriptToPaste, strokesOf, typableText } from './typing.ts';

/** More than the longest program that a CPC holds. */
const LONGEST_PASTE = 100_000;
const LONG_PASTE = 2000;
const LONGEST_WORD = 30;
const IS_MAC = /Mac|iP/.test(navigator.platform);
const DEAF_TO_LETTERS = 'button, a, .panel, input:is([type=radio], [type=checkbox], [type=range])';
const BACKGROUND = '.panel:not(.workbench-panel, .debugger-panel)';
const HELD_CONTROLS = new Map<string, 'rewinding' | 'fastForward'>([
  ['PageUp', 'rewinding'],
  ['PageDown', 'fastForward'],
]);

function holderOf({ code, key }: KeyboardEvent): string {
  return `host ${code || key.toLowerCase()}`;
}

/** ESC also abandons whatever the page is typing. */
export function pressKey({ emulator, keys }: Session, holder: string, stroke: Stroke): void {
  if (stroke.key === KEY.ESC) emulator.cancelTyping();
  keys.press(holder, stroke);
}

function paste({ session, notices }: PageParts, text: string): void {
  if (text.length > LONGEST_PASTE) {
    notices.warn((t) => t.keyboard.pasteTooLong);
    return;
  }
  if (text.length > LONG_PASTE) notices.tell((t) => t.keyboard.typing);
  session.paste(scriptToPaste(text, session.build.value.language));
}

/** Sends the host's keys to the CPC while `field`, or nothing else, has the focus. */
export class HostKeyboard {
  private readonly field: HTMLTextAreaElement;
  private readonly page: PageParts;
  /** Until something is typed, Tab moves on through the page, so that the screen is no trap. */
  private isTyping = false;
  /** What has been typed of a word that a phone is still composing. */
  private composed = '';
  private readonly heldControls = new Set<string>();

  constructor(field: HTMLTextAreaElement, page: PageParts) {
    const { keys } = page.session;
    this.page = page;
    this.field = field;
    // Not a JSX property: that is a string in some browsers and a boolean in others.
    field.setAttribute('autocorrect', 'off');
    addEventListener('keydown', (event) => this.keyDown(event));
    addEventListener('keyup', (event) => this.keyUp(event));
    addEventListener('blur', () => this.letGo());
    document.addEventListener('visibilitychange', () => this.letGo());
    document.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text/plain');
      if (!text || !this.isForCpc(event)) return;
      event.preventDefault();
      paste(page, text);
    });
    // A click on a panel's background leaves the focus on the panel, which has no use for keys.
    document.addEventListener('click', ({ detail }) => {
      if (detail > 0 && document.activeElement?.matches(BACKGROUND) && getSelection()?.isCollapsed)
        page.navigation.focusScreen();
    });
    field.addEventListener('blur', () => {
      this.isTyping = false;
      this.letGo();
    });
    // Dead keys, input methods and phones give text in place of keys.
    field.addEventListener('input', (event) => this.takeText((event as InputEvent).isComposing));
    field.addEventListener('compositionend', () => this.takeText(false));
    field.addEventListener('beforeinput', (event) => {
      if (event.inputType === 'deleteContentBackward' && field.value === '') keys.tap({ key: KEY.DEL });
    });
  }

  private isForCpc({ target }: Event): boolean {
    return target === this.field || !(target instanceof Element) || target.matches('html, body, canvas');
  }

  private keyDown(event: KeyboardEvent): void {
    const { session, settings, navigation } = this.page;
    const { keys, build, controls } = session;
    if (event.defaultPrevented || event.isComposing) return;
    // A letter means nothing to a button, so it is taken as meant for the CPC.
    const isStray =
      event.target instanceof Element &&
      event.target.matches(DEAF_TO_LETTERS) &&
      /^\S$/.test(event.key) &&
      !event.ctrlKey &&
      !event.metaKey;
    if (isStray) navigation.focusScreen();
    else if (!this.isForCpc(event)) return;
    if (event.key === 'Tab' && (event.shiftKey || event.altKey || event.ctrlKey || !this.isTyping)) return;
    // Windows announces AltGr with a Ctrl of its own.
    if (event.key === 'AltGraph') keys.release('host ControlLeft');
    const keyMap = controls.keyMap.value;
    if (keyMap.keyOf(sourceOfHostKey(event.code)) === undefined && this.control(event)) return;
    const typed = [...event.key].length === 1 ? strokesOf(event.key, build.value.language) : [];
    const stroke = translateKey(event, {
      byPosition: settings.keyboardMode.value === 'positions',
      asJoystick: controls.arrowsAreJoystick.value,
      ctrlIsFire: !IS_MAC,
      keyMap,
      typed: typed[0],
    });
    if (!stroke) return;
    event.preventDefault();
    this.isTyping ||= stroke.key !== KEY.SHIFT;
    // A sign such as œ is two characters on a CPC, and so cannot be held.
    if (stroke !== typed[0] || typed.length === 1) pressKey(session, holderOf(event), stroke);
    else if (!event.repeat) for (const each of typed) keys.tap(each);
  }

  private keyUp(event: KeyboardEvent): void {
    const { keys } = this.page.session;
    keys.release(holderOf(event));
    this.releaseControl(event.key);
    // A Mac sends no release for keys let go under Command, nor Windows for the first of two Shifts.
    if (event.key === 'Meta') keys.releaseAll();
    if (event.key === 'Shift' && !event.shiftKey)
      for (const side of ['Left', 'Right']) keys.release(`host Shift${side}`);
  }

  /** Returns whether it is one of the page's own keys. */
  private control(event: KeyboardEvent): boolean {
    const held = HELD_CONTROLS.get(event.key);
    if (event.ctrlKey || (!held && event.key !== 'Pause')) return false;
    event.preventDefault();
    if (held) {
      this.page.session[held].value = true;
      this.heldControls.add(event.key);
    } else if (!event.repeat) this.page.session.togglePause();
    return true;
  }

  private releaseControl(key: string): void {
    const held = HELD_CONTROLS.get(key);
    if (held && this.heldControls.delete(key)) this.page.session[held].value = false;
  }

  private letGo(): void {
    this.page.session.keys.releaseAll();
    for (const key of this.heldControls) this.releaseControl(key);
  }

  private takeText(isComposing: boolean): void {
    const { keys, build } = this.page.session;
    // A dead key's accent shows alone until its letter comes.
    const entered = isComposing ? this.field.value.replace(/[\p{Sk}\p{Lm}~'"]$/u, '') : this.field.value;
    const text = entered.length > LONGEST_WORD ? entered : typableText(entered, build.value.language);
    let kept = 0;
    while (kept < text.length && text[kept] === this.composed[kept]) kept++;
    for (let extra = kept; extra < this.composed.length; extra++) keys.tap({ key: KEY.DEL });
    this.composed = isComposing ? text : '';
    if (!isComposing) this.field.value = '';
    const fresh = text.slice(kept);
    // A phone's clipboard comes this way too.
    if (fresh.length > LONGEST_WORD) {
      paste(this.page, fresh);
      return;
    }
    for (const stroke of strokesOf(fresh, build.value.language)) keys.tap(stroke);
  }
}
