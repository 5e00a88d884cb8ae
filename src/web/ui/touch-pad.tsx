import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { KEY, KEY_NAMES } from '../../machine/keys.ts';
import { legendOf } from '../input/key-legends.ts';
import { TOUCH_KEYS } from '../input/key-map.ts';
import { usePage, useText } from './context.ts';
import { Icon } from './icon.tsx';
import { Keycap } from './keycap.tsx';
import { closePhoneKeyboard, openPhoneKeyboard } from './layout.ts';

/** As a share of the stick's radius. */
const DEAD_ZONE = 0.22;
/** Steeper than the even 0.41, it makes the diagonals narrower than the four directions, which suits mazes. */
const DIAGONAL_SLOPE = 0.55;

const ARROWS = ['LEFT', 'UP', 'DOWN', 'RIGHT'] as const;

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
  const { keys, controls } = usePage().session;
  const t = useText();
  const [style, setStyle] = useState('');
  const push = (across: number, down: number): void => {
    const lines = { 'JOY-LEFT': across < 0, 'JOY-RIGHT': across > 0, 'JOY-UP': down < 0, 'JOY-DOWN': down > 0 };
    for (const [line, isPushed] of Object.entries(lines))
      keys.set(`stick ${line}`, controls.keyMap.value.redirect(KEY[line as keyof typeof lines]), isPushed);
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

/** A key that says what it presses. `name` is what it says while that is `usual`. */
function TouchKey({
  number,
  usual,
  name,
  ...rest
}: {
  number: number;
  usual?: number;
  name?: string;
  class?: string;
  label?: string;
}): JSX.Element {
  const { build } = usePage().session;
  const t = useText();
  const key = KEY_NAMES[number];
  const line = t.game.lines[key as keyof typeof t.game.lines];
  const legend = key === 'SPACE' ? t.pad.space : (line ?? legendOf(key, build.value.language)[0]);
  return (
    <Keycap number={number} {...rest}>
      {number === usual ? name : legend}
    </Keycap>
  );
}

function TypeButton(): JSX.Element {
  const t = useText();
  return (
    <button type="button" class="keycap green type" onClick={openPhoneKeyboard}>
      {t.pad.type}
    </button>
  );
}

/** A joystick for thumbs, with the keys that games ask for and a way to type. */
export function TouchPad(): JSX.Element {
  const keyMap = usePage().session.controls.keyMap.value;
  const t = useText();
  return (
    <div class="touch-pad">
      <Stick />
      <div class="touch-keys">
        <TypeButton />
        {Object.entries(TOUCH_KEYS).map(([source, usual]) => (
          <TouchKey key={source} number={keyMap.keyOf(source) ?? KEY[usual]} class={usual === 'RETURN' ? 'blue' : ''} />
        ))}
      </div>
      <div class="fire-buttons">
        <TouchKey number={keyMap.redirect(KEY.FIRE)} usual={KEY.FIRE} name={t.pad.fire} class="red" />
        <TouchKey number={keyMap.redirect(KEY.FIRE2)} usual={KEY.FIRE2} name="2" label={t.pad.fire2} />
      </div>
    </div>
  );
}

function Arrows(): JSX.Element {
  return (
    <>
      {ARROWS.map((name) => (
        <TouchKey key={name} number={KEY[name]} class="arrow" />
      ))}
    </>
  );
}

/** For a program that is typed at or pointed at: a way to type, and the keys that need no keyboard. */
export function TouchKeys(): JSX.Element {
  return (
    <div class="key-bar">
      <TypeButton />
      <Arrows />
      <TouchKey number={KEY.SPACE} />
      <TouchKey number={KEY.RETURN} class="blue" />
    </div>
  );
}

/** Beside a phone's own keyboard: the keys that it lacks, and a way to put it away. */
export function TypingKeys(): JSX.Element {
  const t = useText();
  return (
    <div class="key-bar">
      <TouchKey number={KEY.ESC} class="red" />
      <Arrows />
      <TouchKey number={KEY.COPY} class="arrow" />
      <button type="button" class="keycap green" aria-label={t.pad.done} onClick={closePhoneKeyboard}>
        <Icon name="down" />
      </button>
    </div>
  );
}
