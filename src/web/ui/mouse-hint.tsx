import type { JSX } from 'preact';
import { HostMouse } from '../input/host-mouse.ts';
import { type PageParts, useText } from './context.ts';

/** Makes the picture take the mouse, and gives the component that says how to use it. */
export function mouseOn(picture: HTMLElement, { session, layout }: PageParts): () => JSX.Element | null {
  const mouse = new HostMouse(picture, session);
  return function MouseHint() {
    const t = useText();
    if (!session.hasMouse.value || session.paused.value || !mouse.needsHint.value) return null;
    return <p class="mouse-hint">{layout.isTouched ? t.machine.touchForMouse : t.machine.clickForMouse}</p>;
  };
}
