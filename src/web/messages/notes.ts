import { fillIn } from '../../listing/check/messages.ts';
import { NOTES, type Note } from '../../listing/notes.ts';
import type { Messages } from './messages.ts';

/** What the reader set aside or respelt. It is apart from the catalogue so that the first view does without it. */
export function describeNote({ code, values }: Pick<Note, 'code' | 'values'>, t: Messages): string {
  return fillIn(t.notes[code] ?? NOTES[code], values);
}
