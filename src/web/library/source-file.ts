import { strFromU8, strToU8 } from 'fflate';
import { LISTING } from './listing-file.ts';
import type { Format } from './open-file.ts';

/** Z80 source, as UTF-8 text. It has a history as a listing has. */
export const SOURCE: Format<string> = { ...LISTING, kind: 'source', parse: strFromU8, write: strToU8 };
