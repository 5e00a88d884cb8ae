import { formatsOf, joinTables } from '../formats.ts';
import type { Messages } from '../messages.ts';
import { bench } from './bench.ts';
import * as errors from './errors.ts';
import * as game from './game.ts';
import * as keys from './keys.ts';
import * as library from './library.ts';
import { LISTING_NOTES } from './listing-notes.ts';
import * as machine from './machine.ts';
import * as page from './page.ts';

export const es: Messages = {
  language: 'es',
  format: formatsOf('es-ES', 'KB'),
  ...page,
  ...keys,
  ...game,
  ...library,
  ...machine,
  ...errors,
  bench,
  problems: joinTables(import.meta.glob('./problems/*.ts', { eager: true })),
  notes: LISTING_NOTES,
};
