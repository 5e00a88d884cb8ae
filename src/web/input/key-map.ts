import { KEY, KEY_NAMES, type KeyName } from '../../machine/keys.ts';
import type { Json } from '../library/item.ts';

/** The first joystick's lines. The arrows, the first pad and the touch stick all work them. */
export const JOYSTICK_LINES = ['JOY-UP', 'JOY-DOWN', 'JOY-LEFT', 'JOY-RIGHT', 'FIRE', 'FIRE2'] as const;

/** The two keys beside the touch stick, with what they are unless they are given something else. */
export const TOUCH_KEYS = { 'touch 1': 'SPACE', 'touch 2': 'RETURN' } as const;

/** What the joystick presses in the games that want keys, in the order of JOYSTICK_LINES. */
export const JOYSTICK_PRESETS = {
  joystick: JOYSTICK_LINES,
  arrows: ['UP', 'DOWN', 'LEFT', 'RIGHT', 'SPACE', 'RETURN'],
  qaop: ['Q', 'A', 'O', 'P', 'SPACE', 'RETURN'],
} as const satisfies Record<string, readonly KeyName[]>;

export type Binding = {
  /** A joystick line, `key KeyQ`, `pad 1 up`, `pad 2 button 5`, or one of TOUCH_KEYS. */
  readonly source: string;
  readonly key: KeyName;
  /** What is printed on a host key, which its code does not tell. */
  readonly label?: string;
};

export const sourceOfHostKey = (code: string): string => `key ${code}`;

/** The controls that the visitor has given other CPC keys. It never alters: a change makes a new one. */
export class KeyMap {
  readonly bindings: readonly Binding[];

  /** It may come from a backup, so only what makes sense is taken. */
  constructor(stored?: Json) {
    this.bindings = (Array.isArray(stored) ? stored : [])
      .filter((each) => typeof each?.source === 'string' && KEY_NAMES.includes(each.key))
      .map(({ source, key, label }) => ({ source, key, ...(typeof label === 'string' && { label }) }));
  }

  /** The key that this control has been given, if any. */
  keyOf(source: string): number | undefined {
    const name = this.bindings.find((binding) => binding.source === source)?.key;
    return name && KEY[name];
  }

  /** The key that is pressed in place of a joystick line. Any other key stands for itself. */
  redirect(key: number): number {
    return this.keyOf(KEY_NAMES[key]) ?? key;
  }

  with(...changes: readonly Binding[]): KeyMap {
    const bySource = new Map([...this.bindings, ...changes].map((binding) => [binding.source, binding]));
    return new KeyMap([...bySource.values()].filter(({ source, key }) => source !== key));
  }

  without(source: string): KeyMap {
    return new KeyMap(this.bindings.filter((binding) => binding.source !== source));
  }
}
