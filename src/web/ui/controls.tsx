import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { usePage } from './context.ts';
import { Icon, type IconName } from './icon.tsx';
import { Lettering } from './lettering.tsx';

interface ButtonProps {
  label: string;
  /** A failure, thrown or rejected, is shown to the visitor. */
  onPress: () => unknown;
  icon?: IconName;
  /** Shows the icon alone, with the label as its name and tip. */
  bare?: boolean;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
}

export function Button({ label, onPress, icon, bare, primary, pressed, disabled }: ButtonProps): JSX.Element {
  const { notices } = usePage();
  return (
    <button
      type="button"
      class={`button${bare ? ' bare' : ''}${primary ? ' primary' : ''}`}
      aria-label={bare ? label : undefined}
      title={bare ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => notices.attempt(onPress)}
    >
      {icon && <Icon name={icon} />}
      {!bare && <span>{label}</span>}
    </button>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="section" aria-label={title}>
      <h2>
        <Lettering text={title} />
      </h2>
      {children}
    </section>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChoose: (value: T) => void;
}

/** One of a few values, side by side. */
export function Choice<T>({ label, value, options, onChoose }: ChoiceProps<T>): JSX.Element {
  const group = useId();
  return (
    <div class="field" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      <div class="choice">
        {options.map(([option, name]) => (
          <label key={name}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChoose(option)} />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** One of more values than fit side by side. */
export function Picker<T>({ label, value, options, onChoose }: ChoiceProps<T>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([, name], index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SwitchProps {
  label: string;
  value: boolean;
  onChoose: (value: boolean) => void;
}

export function Switch({ label, value, onChoose }: SwitchProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        class="switch"
        checked={value}
        onChange={(event) => onChoose(event.currentTarget.checked)}
      />
    </label>
  );
}

/** The `value` and `onChoose` of a control that shows and sets a signal. */
export function bound<T>(signal: Signal<T>): { value: T; onChoose: (value: T) => void } {
  return {
    value: signal.value,
    onChoose(value): void {
      signal.value = value;
    },
  };
}
