import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { KEY, type KeyName } from '../../machine/keys.ts';
import { pressKey } from '../input/host-keyboard.ts';
import { legendOf } from '../input/key-legends.ts';
import { usePage, useText } from './context.ts';
import { HeldButton } from './keycap.tsx';

/** A key, and its width in quarters of a letter's. */
type Place = readonly [name: KeyName, width: number];

const letters = (names: string): Place[] => Array.from(names, (name) => [name as KeyName, 4]);

// biome-ignore format: a row to each row of keys
const MAIN_KEYS: readonly Place[] = [
  ['ESC', 4], ...letters('1234567890-^'), ['CLR', 4], ['DEL', 5],
  ['TAB', 6], ...letters('QWERTYUIOP@'), ['[', 5], ['RETURN', 6],
  ['CAPS', 7], ...letters('ASDFGHJKL:;]'),
  ['SHIFT', 9], ...letters('ZXCVBNM,./\\'), ['SHIFT', 8],
  ['CTRL', 9], ['COPY', 7], ['SPACE', 33], ['ENTER', 12],
];
const PAD_KEYS: readonly KeyName[] = [
  'F7',
  'F8',
  'F9',
  'F4',
  'F5',
  'F6',
  'F1',
  'F2',
  'F3',
  'F0',
  'UP',
  'F.',
  'LEFT',
  'DOWN',
  'RIGHT',
];
/** Their order on a phone. */
const PAD_IN_A_ROW = 'F1 F2 F3 F4 F5 F6 F7 F8 F9 F0 F. LEFT UP DOWN RIGHT'.split(' ');
const MODIFIERS: readonly KeyName[] = ['SHIFT', 'CTRL'];

function colourOf(name: KeyName): string {
  if (name === 'ESC') return 'red';
  if (name === 'RETURN' || name === 'ENTER') return 'blue';
  return ['TAB', 'CAPS', 'SHIFT', 'CTRL', 'COPY', 'DEL'].includes(name) ? 'green' : '';
}

/** One stop for the Tab key: the arrows move along the keys. */
function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -14, ArrowDown: 14 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
}

/** The CPC's keyboard, to click on. SHIFT and CTRL stay down for one key. */
export function Keyboard(): JSX.Element {
  const { session } = usePage();
  const { keys, build } = session;
  const t = useText();
  const [latched, setLatched] = useState<readonly KeyName[]>([]);
  const latch = (names: readonly KeyName[]): void => {
    for (const name of MODIFIERS) keys.set(`latch ${name}`, KEY[name], names.includes(name));
    setLatched(names);
  };
  useEffect(() => () => latch([]), []);

  const draw = ([name, width]: Place, index: number): JSX.Element => {
    const [main, above] = legendOf(name, build.value.language);
    const classes = `${colourOf(name)} ${main.length > 2 ? 'named' : ''}`;
    const shared = {
      style: `grid-area: span ${name === 'RETURN' ? 2 : 1} / span ${width}; --place: ${PAD_IN_A_ROW.indexOf(name)}`,
      tabIndex: name === 'ESC' ? 0 : -1,
    };
    if (MODIFIERS.includes(name)) {
      const isDown = latched.includes(name);
      const toggle = (): void => latch(isDown ? latched.filter((other) => other !== name) : [...latched, name]);
      return (
        <button
          key={index}
          type="button"
          class={`keycap ${classes}`}
          {...shared}
          aria-pressed={isDown}
          onClick={toggle}
        >
          {main}
        </button>
      );
    }
    const holder = `keyboard ${name}`;
    const hold = (isHeld: boolean): void => {
      if (isHeld) pressKey(session, holder, { key: KEY[name] });
      else if (keys.release(holder)) latch([]);
    };
    return (
      <HeldButton key={index} class={classes} {...shared} label={main} onHold={hold}>
        {above && <small>{above}</small>}
        {name !== 'SPACE' && main}
      </HeldButton>
    );
  };

  return (
    <div class="keyboard-place">
      <div class="keyboard" role="toolbar" aria-label={t.keyboard.onScreen} onKeyDown={moveFocus}>
        <div class="main-keys">{MAIN_KEYS.map(draw)}</div>
        <div class="pad-keys">{PAD_KEYS.map((name, index) => draw([name, 1], index))}</div>
      </div>
    </div>
  );
}
