import type { Cartridge } from './cartridge.ts';

/** What a program is best played with. A touch screen offers it first. */
export type Controls = 'keyboard' | 'joystick' | 'pointer';

export interface CatalogueEntry {
  readonly name: string;
  readonly title: string;
  readonly controls: Controls;
  load(): Promise<Cartridge>;
}

/** The bundled cartridges. Each is loaded only when it is played. */
export const CATALOGUE: readonly CatalogueEntry[] = [
  {
    name: 'darts',
    title: 'Fléchettes',
    controls: 'pointer',
    load: async () => (await import('./darts/index.ts')).darts,
  },
  {
    name: 'pieges',
    title: 'Pièges',
    controls: 'pointer',
    load: async () => (await import('./pieges/index.ts')).pieges,
  },
  {
    name: 'pacman',
    title: 'Pac-Man',
    controls: 'joystick',
    load: async () => (await import('./pacman/index.ts')).pacman,
  },
  {
    name: 'casse-briques',
    title: 'Casse-briques',
    controls: 'pointer',
    load: async () => (await import('./casse-briques/index.ts')).casseBriques,
  },
];
