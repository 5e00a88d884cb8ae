import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { KEY } from '../../machine/keys.ts';
import { usePage, useText } from './context.ts';
import { Keycap } from './keycap.tsx';
import { openPhoneKeyboard } from './layout.ts';

/** As a share of the stick's radius. */
const DEAD_ZONE = 0.22;
/** Steeper than the even 0.41, it makes the diagonals narrower than the four directions, which suits mazes. */
const DIAGONAL_SLOPE = 0.55;

function directionOf(event: PointerEvent): [across: number, down: number] {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  const x = (2 * (event.clientX - left)) / width - 1;
  const y = (2 * (event.clientY - top)) / height - 1;
  if (Math.hypot(x, y) < DEAD_ZONE) return [0, 0];
  const along = (own: number, other: number): number =>
    Math.abs(own) > DIAGONAL_SLOPE * Math.abs(other) ? Math.sign(own) : 0;
  return [along(x, y), along(y, x)];
}

function Stick(): JSX.Element {
  const { keys } = usePage().session;
  const t = useText();
  const [style, setStyle] = useState('');
  const push = (across: number, down: number): void => {
    keys.set('stick left', KEY['JOY-LEFT'], across < 0);
    keys.set('stick right', KEY['JOY-RIGHT'], across > 0);
    keys.set('stick up', KEY['JOY-UP'], down < 0);
    keys.set('stick down', KEY['JOY-DOWN'], down > 0);
    setStyle(`--across: ${across}; --down: ${down}`);
  };
  const follow = (event: PointerEvent): void => {
    if (event.buttons !== 0) push(...directionOf(event));
  };
  const centre = (): void => push(0, 0);
  return (
    <div
      class="stick"
      role="application"
      aria-label={t.pad.stick}
      style={style}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={centre}
      onPointerLeave={centre}
      onPointerCancel={centre}
    />
  );
}

/** A joystick for thumbs, with the keys that games ask for and a way to type. */
export function TouchPad(): JSX.Element {
  const t = useText();
  return (
    <div class="touch-pad">
      <Stick />
      <div class="touch-keys">
        <button type="button" class="keycap green" onClick={openPhoneKeyboard}>
          {t.pad.type}
        </button>
        <Keycap number={KEY.SPACE}>{t.pad.space}</Keycap>
        <Keycap number={KEY.RETURN} class="blue">
          RETURN
        </Keycap>
      </div>
      <div class="fire-buttons">
        <Keycap number={KEY.FIRE} class="red">
          {t.pad.fire}
        </Keycap>
        <Keycap number={KEY.FIRE2} label={t.pad.fire2}>
          2
        </Keycap>
      </div>
    </div>
  );
}
