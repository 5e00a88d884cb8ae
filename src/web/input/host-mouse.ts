// The host's mouse, or a finger, as the CPC's mouse. That reports only how it moves, so the host's pointer is captured,
// and a touch screen works as a laptop's pad does.
import { computed, effect, signal } from '@preact/signals';
import { MOUSE_BUTTONS } from '../../machine/expansions/mouse.ts';
import { PICTURE_WIDTH } from '../../machine/monitor.ts';
import type { Session } from '../session/session.ts';

/** A step is a pixel of mode 1, so that most programs' pointers keep pace with the hand. */
const STEPS_ACROSS = PICTURE_WIDTH / 2;
const ALL_BUTTONS = 7;
const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;
/** A finger that strays less than this many pixels has not moved. */
const TAP_PIXELS = 8;
const LONG_PRESS_MS = 400;

interface Touch {
  readonly id: number;
  x: number;
  y: number;
  hasMoved: boolean;
  /** What lifting it clicks. It is 0 once the finger has moved, or holds a button. */
  button: number;
  readonly timer: ReturnType<typeof setTimeout>;
}

export class HostMouse {
  /** Whether a click on the picture would capture the pointer. */
  private readonly awaitsClick = signal(true);
  private readonly wasTouched = signal(false);
  readonly needsHint = computed(() => this.awaitsClick.value && !this.wasTouched.value);
  private readonly session: Session;
  private readonly picture: HTMLElement;
  private touch: Touch | undefined;
  /** As in a frame that is not allowed to. The mouse then works while it is over the picture. */
  private cannotCapture = false;

  constructor(picture: HTMLElement, session: Session) {
    this.session = session;
    this.picture = picture;
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const) {
      picture.addEventListener(type, (event) =>
        event.pointerType === 'mouse' ? this.followMouse(event) : this.followFinger(event),
      );
    }
    picture.addEventListener('wheel', (event) => this.scroll(event), { passive: false });
    picture.addEventListener('contextmenu', (event) => {
      if (this.isLive && (this.touch || !this.awaitsClick.peek())) event.preventDefault();
    });
    document.addEventListener('pointerlockchange', () => {
      this.cannotCapture = false;
      this.awaitsClick.value = document.pointerLockElement !== picture;
      session.mouse.hold(0);
    });
    document.addEventListener('pointerlockerror', () => {
      this.cannotCapture = true;
      this.awaitsClick.value = false;
    });
    effect(() => {
      if (this.isLive) return;
      if (document.pointerLockElement === picture) document.exitPointerLock();
      session.mouse.hold(0);
    });
  }

  /** What the hand does during a pause would be played on resuming. */
  private get isLive(): boolean {
    return this.session.hasMouse.value && !this.session.paused.value;
  }

  private move(x: number, y: number): void {
    const stepsPerPixel = STEPS_ACROSS / this.picture.clientWidth;
    this.session.mouse.move(x * stepsPerPixel, y * stepsPerPixel);
  }

  private followMouse(event: PointerEvent): void {
    if (!this.isLive) return;
    if (!this.awaitsClick.peek()) {
      if (event.type === 'pointermove') this.move(event.movementX, event.movementY);
      this.session.mouse.hold(event.type === 'pointerleave' ? 0 : event.buttons & ALL_BUTTONS);
    }
    // A browser also refuses for a moment after Esc, so each click asks again. The refusal comes as an event too.
    const isWanted = this.awaitsClick.peek() || this.cannotCapture;
    if (event.type === 'pointerup' && event.button === 0 && isWanted)
      this.picture.requestPointerLock()?.catch(() => {});
  }

  private scroll(event: WheelEvent): void {
    if (!this.isLive || this.awaitsClick.peek()) return;
    event.preventDefault();
    const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : LINES_PER_NOTCH;
    this.session.mouse.move(0, 0, event.deltaY / perNotch);
  }

  /** A tap clicks, a tap with two fingers clicks the right button, and a long press holds the left one. */
  private followFinger(event: PointerEvent): void {
    const { touch } = this;
    if (event.type === 'pointerdown' && this.isLive) {
      if (!touch) this.touch = this.beginTouch(event);
      else if (touch.button) touch.button = MOUSE_BUTTONS.right;
    } else if (touch?.id === event.pointerId) {
      if (event.type === 'pointermove') this.drag(touch, event);
      else this.endTouch(touch, event.type === 'pointerup');
    }
  }

  private beginTouch({ pointerId, clientX, clientY }: PointerEvent): Touch {
    const timer = setTimeout(() => {
      if (!touch.button || !this.isLive) return;
      this.session.mouse.hold(touch.button);
      touch.button = 0;
    }, LONG_PRESS_MS);
    const touch: Touch = { id: pointerId, x: clientX, y: clientY, hasMoved: false, button: MOUSE_BUTTONS.left, timer };
    return touch;
  }

  private drag(touch: Touch, { clientX, clientY }: PointerEvent): void {
    if (!touch.hasMoved && Math.hypot(clientX - touch.x, clientY - touch.y) < TAP_PIXELS) return;
    if (this.isLive) this.move(clientX - touch.x, clientY - touch.y);
    Object.assign(touch, { x: clientX, y: clientY, hasMoved: true, button: 0 });
  }

  private endTouch(touch: Touch, isLifted: boolean): void {
    clearTimeout(touch.timer);
    this.touch = undefined;
    this.wasTouched.value = true;
    if (isLifted && this.isLive) this.session.mouse.hold(touch.button);
    this.session.mouse.hold(0);
  }
}
