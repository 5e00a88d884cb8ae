// What reading a listing set aside or respelt. Every host shows these, so that nothing is lost in silence.
import { fillIn } from './check/messages.ts';
import { type Layout, layOut } from './layout/layout.ts';
import type { Range } from './layout/rows.ts';
import { positionFinder } from './positions.ts';
import type { Listing } from './read.ts';

/** The English wording of each note. `{0}` and so on stand for its values. */
export const NOTES = {
  notBasic: 'This row is not BASIC, and is left out: {0}',
  rowsNotBasic: '{1} rows are not BASIC, and are left out. The first is: {0}',
  unnumbered: 'This row has no line number, and is left out: {0}',
  pageNumber: '{0} stands alone, as a page number does, and is left out.',
  replacedLine: 'Line {0} comes again further on, so this one is left out.',
  checksums: 'The printed checksums ({0}) are left out.',
  joined: 'Wrapped rows are joined to the line above them: {0} in all.',
  markup: 'The file is {0}. Its text is read, and its formatting is left out.',
  respelt: '{0} is stored as "{1}".',
  foreign: 'A CPC has no {0}: it is stored as "{1}".',
  falseLength: 'Line {0} has a false length, which hides it from LIST. The text does not keep that.',
  unlistable: 'Line {0} holds bytes that text cannot show. Typed in again, it will differ.',
  lineOrder: 'Line {0} is stored out of order. Typed in again, it will move.',
  trailingBytes: '{0} bytes follow the last line, perhaps machine code. The text does not hold them.',
} as const;

export type NoteCode = keyof typeof NOTES;

/** `from` and `to` are offsets in the listing's text. Rows and columns count from 1. */
export interface Note extends Range {
  readonly code: NoteCode;
  readonly values: readonly (string | number)[];
  /** A warning may change what the program does. A plain note is about what lay round it. */
  readonly severity: 'warning' | 'note';
  readonly row: number;
  readonly column: number;
}

export type UnplacedNote = Omit<Note, 'row' | 'column'>;

export function describeNote({ code, values }: Pick<Note, 'code' | 'values'>): string {
  return fillIn(NOTES[code], values);
}

function layoutNotes(text: string, { surroundings, asides, foreign }: Layout): UnplacedNote[] {
  return [
    ...[...surroundings, ...asides].map(
      ({ from, to }): UnplacedNote => ({
        from,
        to,
        code: 'notBasic',
        values: [text.slice(from, to)],
        severity: 'note',
      }),
    ),
    ...foreign.map(
      ({ from, to, character, stored }): UnplacedNote => ({
        from,
        to,
        code: 'foreign',
        values: [character, stored],
        severity: 'warning',
      }),
    ),
  ];
}

/** What `programOf` leaves out of a listing or respells, in the order of the text. A clean listing has no notes. */
export function notesOf({ text, language, program }: Listing): Note[] {
  if (program) return [];
  const positionOf = positionFinder(text);
  return layoutNotes(text, layOut(text, language))
    .sort((a, b) => a.from - b.from)
    .map((note) => ({ ...note, ...positionOf(note.from) }));
}
