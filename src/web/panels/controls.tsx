import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { KEY, KEY_NAMES, type KeyName, SECOND_JOYSTICK_OFFSET } from '../../machine/keys.ts';
import { connectedPads, Gamepads } from '../input/gamepads.ts';
import { legendOf } from '../input/key-legends.ts';
import {
  type Binding,
  JOYSTICK_LINES,
  JOYSTICK_PRESETS,
  KeyMap,
  sourceOfHostKey,
  TOUCH_KEYS,
} from '../input/key-map.ts';
import type { Messages } from '../messages/messages.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button, Choice, Section, Switch } from '../ui/controls.tsx';

const PAD_POLL_MS = 40;
const KEYBOARD_KEYS = KEY_NAMES.filter((name) => !/^(JOY|FIRE)/.test(name));
const PRESET_NAMES = Object.keys(JOYSTICK_PRESETS) as (keyof typeof JOYSTICK_PRESETS)[];

type Control = Pick<Binding, 'source' | 'label'>;

function nameOfControl({ source, label }: Control, { game }: Messages): string {
  const [device, number, control, button] = source.split(' ');
  if (device === 'key') return game.hostKey(label ?? number);
  if (device === 'touch') return game.touchKey(number);
  if (device !== 'pad') return game.lines[source as keyof typeof game.lines] ?? source;
  const direction = game.lines[`JOY-${control?.toUpperCase()}` as keyof typeof game.lines];
  return game.padControl(number, button ? game.button(button) : direction?.toLowerCase());
}

/** A control, and a list of all that it can press. */
function BindingRow({ binding, canRemove }: { binding: Binding; canRemove?: boolean }): JSX.Element {
  const { controls, build } = usePage().session;
  const t = useText();
  const name = nameOfControl(binding, t);
  const legend = (key: KeyName): string => legendOf(key, build.value.language).join('  ');
  const keys = KEYBOARD_KEYS.map((key) => [key, legend(key)] as const).sort(
    ([one, first], [other, second]) => Number(one.length > 1) - Number(other.length > 1) || first.localeCompare(second),
  );
  const lines = (offset: number) =>
    JOYSTICK_LINES.map((line) => {
      const key = KEY_NAMES[KEY[line] + offset];
      return [key, offset ? `${t.game.lines[line]} (${legend(key)})` : t.game.lines[line]] as const;
    });
  const groups = [
    [t.game.joystick, lines(0)],
    [t.game.keyboard, keys],
    [t.game.secondJoystick, lines(SECOND_JOYSTICK_OFFSET)],
  ] as const;
  return (
    <li class="row binding">
      <span class="row-main">{name}</span>
      <select
        aria-label={name}
        value={binding.key}
        onChange={(event) =>
          controls.remap(controls.keyMap.value.with({ ...binding, key: event.currentTarget.value as KeyName }))
        }
      >
        {groups.map(([label, options]) => (
          <optgroup key={label} label={label}>
            {options.map(([key, text]) => (
              <option key={key} value={key}>
                {text}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {canRemove && (
        <Button
          bare
          icon="close"
          label={t.game.remove(name)}
          onPress={() => controls.remap(controls.keyMap.value.without(binding.source))}
        />
      )}
    </li>
  );
}

/** Calls `onPress` with the next key or pad control that is pressed. Returns how to stop listening. */
function listenForControl(onPress: (control: Control) => void): () => void {
  const takeKey = (event: KeyboardEvent): void => {
    // The page needs Tab, and the system its own keys.
    if (event.repeat || !event.code || ['Tab', 'Meta', 'Alt'].includes(event.key)) return;
    event.preventDefault();
    const isPrinted = /^\S$/u.test(event.key) && !event.code.startsWith('Numpad');
    onPress({ source: sourceOfHostKey(event.code), label: isPrinted ? event.key.toUpperCase() : event.code });
  };
  const gamepads = new Gamepads();
  let before = gamepads.pressed(connectedPads());
  const timer = setInterval(() => {
    const now = gamepads.pressed(connectedPads());
    const source = now.find((each) => !before.includes(each));
    before = now;
    if (source) onPress({ source });
  }, PAD_POLL_MS);
  addEventListener('keydown', takeKey, { capture: true });
  return () => {
    clearInterval(timer);
    removeEventListener('keydown', takeKey, { capture: true });
  };
}

function OwnBindings(): JSX.Element {
  const { controls } = usePage().session;
  const t = useText();
  const [isListening, setListening] = useState(false);
  const own = controls.keyMap.value.bindings.filter(({ source }) => /^(key|pad) /.test(source));
  useEffect(() => {
    if (!isListening) return undefined;
    return listenForControl((control) => {
      const keyMap = controls.keyMap.peek();
      setListening(false);
      if (keyMap.keyOf(control.source) === undefined) controls.remap(keyMap.with({ ...control, key: 'FIRE' }));
    });
  }, [isListening]);
  return (
    <>
      {own.length > 0 && (
        <ul class="rows">
          {own.map((binding) => (
            <BindingRow key={binding.source} binding={binding} canRemove />
          ))}
        </ul>
      )}
      <div class="buttons">
        <Button
          icon="plus"
          label={isListening ? t.game.pressNow : t.game.addControl}
          pressed={isListening}
          onPress={() => setListening(!isListening)}
        />
        {controls.keyMap.value.bindings.length > 0 && (
          <Button icon="undo" label={t.game.usualControls} onPress={() => controls.remap(new KeyMap())} />
        )}
      </div>
    </>
  );
}

export function ControlsSection(): JSX.Element {
  const { session, layout } = usePage();
  const { controls } = session;
  const t = useText();
  const keyMap = controls.keyMap.value;
  const bindingOf = (source: string, usual: KeyName): Binding => ({
    source,
    key: KEY_NAMES[keyMap.keyOf(source) ?? KEY[usual]],
  });
  const lines = JOYSTICK_LINES.map((line) => bindingOf(line, line));
  const touchKeys = layout.isTouched ? Object.entries(TOUCH_KEYS).map(([source, key]) => bindingOf(source, key)) : [];
  return (
    <Section title={t.game.controls}>
      {layout.isTouched && (
        <Switch
          label={t.game.touchStick}
          value={controls.hasTouchStick.value}
          onChoose={(hasTouchStick) => controls.choose({ hasTouchStick })}
        />
      )}
      <Switch
        label={t.keyboard.arrowsAreJoystick}
        value={controls.arrowsAreJoystick.value}
        onChoose={(arrowsAreJoystick) => controls.choose({ arrowsAreJoystick })}
      />
      <Choice
        label={t.game.stickPresses}
        value={PRESET_NAMES.find((name) => JOYSTICK_PRESETS[name].every((key, line) => key === lines[line].key))}
        options={PRESET_NAMES.map((name) => [name, t.game.presets[name]] as const)}
        onChoose={(name = 'joystick') =>
          controls.remap(
            keyMap.with(...lines.map(({ source }, line) => ({ source, key: JOYSTICK_PRESETS[name][line] }))),
          )
        }
      />
      <ul class="rows">
        {[...lines, ...touchKeys].map((binding) => (
          <BindingRow key={binding.source} binding={binding} />
        ))}
      </ul>
      <OwnBindings />
    </Section>
  );
}
