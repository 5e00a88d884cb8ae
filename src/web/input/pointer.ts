import { SCREEN_LEFT, SCREEN_TOP } from '../../machine/monitor.ts';
import type { PictureCanvas } from '../display/picture-canvas.ts';
import type { Session } from '../session/session.ts';

function moveTo({ emulator }: Session, display: PictureCanvas, event: PointerEvent): void {
  const pointer = emulator.cartridgeHost?.pointer;
  if (!pointer) return;
  const [x, y] = display.dotAt(event.clientX, event.clientY);
  Object.assign(pointer, { x: x - SCREEN_LEFT, y: y - SCREEN_TOP });
}

/** Gives a cartridge the presses on a picture. */
export function connectPointer(session: Session, element: HTMLElement, display: PictureCanvas): void {
  const point = (event: PointerEvent): void => {
    const pointer = session.emulator.cartridgeHost?.pointer;
    if (!pointer || !event.isPrimary) return;
    if (event.type === 'pointerdown' && event.isTrusted) element.setPointerCapture(event.pointerId);
    if (event.type !== 'pointercancel') moveTo(session, display, event);
    // A click during a pause would be played on resuming.
    pointer.down = (event.buttons & 1) !== 0 && !session.paused.peek();
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    element.addEventListener(type, point);
}

/** A hand that is steering a bat soon strays off the picture, so the mouse is followed all over the window. */
export function followMouse(session: Session, display: PictureCanvas): void {
  addEventListener('pointermove', (event) => {
    if (event.pointerType === 'mouse') moveTo(session, display, event);
  });
}
