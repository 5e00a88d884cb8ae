import { formatsOf } from '../formats.ts';
import { bench } from './bench.ts';
import * as errors from './errors.ts';
import * as game from './game.ts';
import * as keys from './keys.ts';
import * as library from './library.ts';
import * as machine from './machine.ts';
import * as page from './page.ts';

export const en = {
  language: 'en' as const,
  format: formatsOf('en-GB', 'KB'),
  ...page,
  ...keys,
  ...game,
  ...library,
  ...machine,
  ...errors,
  bench,
  problems: {},
  notes: {},
};
