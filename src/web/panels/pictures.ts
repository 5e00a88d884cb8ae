import type { Program } from '../../emulator/programs.ts';

const PICTURES = import.meta.glob<string>('./*.png', {
  base: '../../../docs/images',
  query: '?thumbnail',
  import: 'default',
  eager: true,
});

export function pictureOf({ name }: Program): string | undefined {
  return PICTURES[`./${name}-title.png`] ?? PICTURES[`./${name}.png`];
}
