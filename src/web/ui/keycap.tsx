import type { ComponentChildren, JSX } from 'preact';
import { pressKey } from '../input/host-keyboard.ts';
import { usePage } from './context.ts';

export interface KeycapProps {
  children: ComponentChildren;
  class?: string;
  label?: string;
  title?: string;
  style?: string;
  tabIndex?: number;
}

/** A button that acts for as long as it is held, by a pointer or by Space or Enter. */
export function HeldButton({
  onHold,
  label,
  class: extra = '',
  ...rest
}: KeycapProps & { onHold: (isHeld: boolean) => void }): JSX.Element {
  const byKey = (event: KeyboardEvent): void => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    onHold(event.type === 'keydown');
  };
  return (
    <button
      {...rest}
      type="button"
      class={`keycap ${extra}`}
      aria-label={label}
      onPointerDown={() => onHold(true)}
      onPointerUp={() => onHold(false)}
      onPointerLeave={() => onHold(false)}
      onPointerCancel={() => onHold(false)}
      onBlur={() => onHold(false)}
      onKeyDown={byKey}
      onKeyUp={byKey}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => {
        // Screen readers and voice control click without pressing.
        if (event.detail > 0) return;
        onHold(true);
        onHold(false);
      }}
    />
  );
}

/** A key of the CPC. */
export function Keycap({ number, ...rest }: KeycapProps & { number: number }): JSX.Element {
  const { session } = usePage();
  const holder = `keycap ${number}`;
  return (
    <HeldButton
      {...rest}
      onHold={(isHeld) => (isHeld ? pressKey(session, holder, { key: number }) : session.keys.release(holder))}
    />
  );
}
