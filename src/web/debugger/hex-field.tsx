import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hex } from '../../common/numbers.ts';

interface HexFieldProps {
  label: string;
  value: number;
  digits: number;
  isSelected?: boolean;
  onSelect?: () => void;
  onEnter: (text: string) => void;
}

/** A number that follows the machine until it is typed over. */
export function HexField({ label, value, digits, isSelected, onSelect, onEnter }: HexFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const [frozen, setFrozen] = useState<number | undefined>(undefined);
  const commit = (): void => {
    if (typed !== undefined) onEnter(typed);
    setTyped(undefined);
    setFrozen(undefined);
  };
  return (
    <input
      type="text"
      class={isSelected ? 'hex selected' : 'hex'}
      style={{ width: `${digits + 0.8}ch` }}
      aria-label={label}
      spellcheck={false}
      value={typed ?? hex(frozen ?? value, digits)}
      onFocus={(event) => {
        setFrozen(value);
        onSelect?.();
        event.currentTarget.select();
      }}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onKeyDown={(event) => event.key === 'Enter' && commit()}
      onBlur={commit}
    />
  );
}
