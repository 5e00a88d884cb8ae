import { withControlPictures } from '../listing/characters.ts';
import { describeNote, type Note } from '../listing/notes.ts';
import { print } from './terminal.ts';

/** Tells, on stderr, what reading a listing set aside or respelt. */
export function printNotes(file: string, notes: readonly Note[]): void {
  const lines = notes.map((note) => `${file}:${note.row}:${note.column}: ${note.severity}: ${describeNote(note)}`);
  print(lines.map((line) => `${withControlPictures(line.replaceAll('\n', ' '))}\n`).join(''), 'stderr');
}
