import type { Controls } from '../cartridges/catalogue.ts';

export interface ShelfEntry {
  readonly name: string;
  readonly title: string;
  /** Of the program's own words. */
  readonly language: 'en' | 'fr';
  readonly controls: Controls;
}

/** The bundled listings. */
export const SHELF: readonly ShelfEntry[] = [
  { name: 'phrase-cachee', title: 'La phrase cachée', language: 'fr', controls: 'keyboard' },
  { name: 'proverbes', title: 'Proverbes', language: 'fr', controls: 'keyboard' },
  { name: 'slalom', title: 'Slalom', language: 'fr', controls: 'joystick' },
  { name: 'caterpillar', title: 'Caterpillar', language: 'en', controls: 'joystick' },
  { name: 'lander', title: 'Lander', language: 'en', controls: 'joystick' },
  { name: 'reversi', title: 'Reversi', language: 'en', controls: 'joystick' },
  { name: 'entrepot', title: 'L’entrepôt', language: 'fr', controls: 'joystick' },
  { name: 'demineur', title: 'Démineur', language: 'fr', controls: 'joystick' },
  { name: 'lighthouse', title: 'The Last Light', language: 'en', controls: 'keyboard' },
  { name: 'ronde', title: 'Ronde', language: 'fr', controls: 'keyboard' },
  { name: 'neon', title: 'Neon', language: 'en', controls: 'joystick' },
  { name: 'life', title: 'Life', language: 'en', controls: 'keyboard' },
];
