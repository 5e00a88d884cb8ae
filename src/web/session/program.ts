import type { Machine } from './machine.ts';

/** What was last started. It is stored with each state. */
export type Program = {
  /** What its preferences are kept under: the id of its file, or of its first disc, or one made from `bundled`. */
  readonly id: string;
  readonly title: string;
  readonly kind: string;
  /** Its name on the shelf, if that is where it came from. */
  readonly bundled?: string;
  /** What it asked for itself. */
  readonly machine?: Machine;
};
