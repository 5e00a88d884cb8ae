import { unicodeOf } from '../../firmware/charset.ts';
import { KEY_LAYOUTS } from '../../firmware/keys/layouts.ts';
import { KEY, type KeyName } from '../../machine/keys.ts';
import type { Language } from '../../machine/models.ts';

const ARROWS: Partial<Record<KeyName, string>> = { UP: '↑', DOWN: '↓', LEFT: '←', RIGHT: '→' };

/** What is printed on a key of this CPC: its character, with the shifted one above if that is another. */
export function legendOf(name: KeyName, language: Language): [main: string, above?: string] {
  if (name.length > 1) return [ARROWS[name] ?? name.replace(/^F(?=.$)/, 'f')];
  const [normal, shifted] = (['normal', 'shift'] as const).map((level) =>
    unicodeOf(KEY_LAYOUTS[language][level][KEY[name]], language),
  );
  return normal.toUpperCase() === shifted ? [shifted] : [normal, shifted];
}
