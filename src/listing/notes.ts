// What reading a listing set aside or respelt. Every host shows these, so that nothing is lost in silence.
import { listLine } from '../basic/tokens/list.ts';
import { MAXIMUM_LINE_LENGTH, tokeniseLine } from '../basic/tokens/tokenise.ts';
import { characterOf } from './characters.ts';
import { fillIn } from './check/messages.ts';
import { type Layout, layOut, type SetAside, type SourceLine } from './layout/layout.ts';
import { partsOf } from './layout/parts.ts';
import type { Range } from './layout/rows.ts';
import { keptLines, type Listing, typedLength } from './listing.ts';
import { positionFinder, quotationOf } from './positions.ts';
import { findLines, hasFalseLength } from './stored-lines.ts';
import { type ListedProgramLine, listProgram } from './tokenised.ts';

/** The English wording of each note. `{0}` and so on stand for its values. */
export const NOTES = {
  notBasic: 'This row is not BASIC, and is left out: {0}',
  rowsNotBasic: '{1} rows are not BASIC, and are left out. The first is: {0}',
  unnumbered: 'This row has no line number, and is left out: {0}',
  pageNumber: '{0} stands alone, as a page number does, and is left out.',
  replacedLine: 'Line {0} comes again further on, so this one is left out.',
  newPart: 'The line numbers start again here. Lines of this part replace those above that have the same number.',
  checksums: 'The printed checksums ({0}) are left out.',
  joined: 'Wrapped rows are joined to the line above them: {0} in all.',
  markup: 'The file is {0}. Its text is read, and its formatting is left out.',
  respelt: '{0} is stored as "{1}".',
  foreign: 'A CPC has no {0}: it is stored as "{1}".',
  dropped: 'A CPC keeps {0} only between quotes or in a comment, so it is left out.',
  graphicInWord:
    'The graphics character {0} stands inside a word. If it should be an accent, the file is in an old DOS or Mac encoding: save it as UTF-8.',
  falseLength: 'Line {0} has a false length, which hides it from LIST. The text does not keep that.',
  unlistable: 'Line {0} holds something that cannot be typed. Its text will not give the same line.',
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

type UnplacedNote = Omit<Note, 'row' | 'column'>;

export function describeNote({ code, values }: Pick<Note, 'code' | 'values'>): string {
  return fillIn(NOTES[code], values);
}

function noteOf(severity: Note['severity']) {
  return ({ from, to }: Range, code: NoteCode, ...values: (string | number)[]): UnplacedNote => ({
    from,
    to,
    code,
    values,
    severity,
  });
}
const note = noteOf('note');
const warning = noteOf('warning');

/** Rows of prose that follow one another make one note. */
function setAsideNotes(text: string, setAside: readonly SetAside[]): UnplacedNote[] {
  const blocks: SetAside[][] = [];
  for (const row of setAside) {
    const block = blocks.at(-1);
    const above = block?.at(-1);
    const follows = above?.kind === 'prose' && row.kind === 'prose' && text.slice(above.to, row.from).trim() === '';
    if (block && follows) block.push(row);
    else blocks.push([row]);
  }
  return blocks.map((block) => {
    const [first] = block;
    const quotation = quotationOf(text, first);
    if (first.kind === 'pageNumber') return note(first, 'pageNumber', quotation);
    if (first.kind === 'statement') return warning(first, 'unnumbered', quotation);
    const make = first.isAmongLines || first.kind === 'doubtful' ? warning : note;
    if (block.length === 1) return make(first, 'notBasic', quotation);
    return make({ from: first.from, to: block[block.length - 1].to }, 'rowsNotBasic', quotation, block.length);
  });
}

/** Each character is reported where it first stands. One that cannot be seen goes by its code. */
function characterNotes({ foreign }: Layout): UnplacedNote[] {
  const firsts = new Map(foreign.toReversed().map((each) => [each.character + each.stored, each]));
  return [...firsts.values()].map((each) => {
    const code = `U+${each.character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
    const shown = /[\p{Z}\p{C}]/u.test(each.character) ? code : each.character;
    return each.isPlainForm ? note(each, 'respelt', shown, each.stored) : warning(each, 'foreign', shown, each.stored);
  });
}

/** BASIC's tokeniser passes over the characters above 127 in code, and in DATA that has no quotes. */
function droppedNotes({ text, offsets, start }: SourceLine, { language }: Layout): UnplacedNote[] {
  if (!/[\x80-\xff]/.test(text)) return [];
  const stored = new Set(tokeniseLine(text.slice(start)).columns);
  const at = [...text].findIndex((character, column) => character >= '\x80' && !stored.has(column - start));
  if (at < 0) return [];
  return [warning({ from: offsets[at], to: offsets[at + 1] }, 'dropped', characterOf(text.charCodeAt(at), language))];
}

/** The accents of DOS and of old Macs have the codes of the CPC's graphics, and only a person can tell which is meant. */
function encodingNotes({ lines, language }: Layout): UnplacedNote[] {
  // A program may well draw its own accents there.
  if (lines.some(({ text }) => /SYMBOL/i.test(text))) return [];
  for (const { text, offsets } of lines) {
    const at = text.search(/(?<=[A-Za-z])[\x80-\x9f](?=[a-z])|(?<=[a-z]{2})[\x80-\x9f](?![\x80-\xff])/);
    if (at < 0) continue;
    return [
      warning({ from: offsets[at], to: offsets[at + 1] }, 'graphicInWord', characterOf(text.charCodeAt(at), language)),
    ];
  }
  return [];
}

function lineNotes(layout: Layout): UnplacedNote[] {
  const { lines, sumTable } = layout;
  const parts = partsOf(lines);
  const kept = new Set(parts.flatMap(keptLines));
  const seams = lines.flatMap((line) => line.seams);
  const sum = lines.find((line) => line.sum)?.sum;
  const firstSum = sumTable.at(0) ?? sum;
  return [
    ...lines.filter((line) => !kept.has(line)).map((line) => warning(line, 'replacedLine', line.number ?? 0)),
    ...parts.slice(1).map(([first]) => warning(first, 'newPart')),
    ...lines.flatMap((line) => droppedNotes(line, layout)),
    ...(seams.length > 0 ? [note({ from: seams[0].to, to: seams[0].to }, 'joined', seams.length)] : []),
    ...(firstSum ? [note(firstSum, 'checksums', sum?.scheme ?? 'Get it right!')] : []),
  ];
}

function placed(text: string, notes: UnplacedNote[]): Note[] {
  const positionOf = positionFinder(text);
  return notes.sort((a, b) => a.from - b.from).map((each) => ({ ...each, ...positionOf(each.from) }));
}

/** What `programOf` leaves out of a listing or respells, in the order of the text. A clean listing has no notes. */
export function notesOf({ text, language, program, markup }: Listing): Note[] {
  if (program) return [];
  const layout = layOut(text, language);
  return placed(text, [
    ...(markup ? [note({ from: 0, to: 0 }, 'markup', markup)] : []),
    ...setAsideNotes(text, layout.setAside),
    ...characterNotes(layout),
    ...encodingNotes(layout),
    ...lineNotes(layout),
  ]);
}

function survivesTyping({ number, text, complete, hiddenBytes }: ListedProgramLine): boolean {
  const { tokens, tooLong } = tokeniseLine(text);
  const fits = !tooLong && typedLength(`${number} ${text}`) <= MAXIMUM_LINE_LENGTH;
  return complete && hiddenBytes === 0 && fits && listLine(tokens, 0, { intact: true }).text === text;
}

/** What a tokenised program holds that its text does not. It matters when the text is edited or saved, not to a run. */
export function notesOnText({ text, program }: Listing): Note[] {
  if (!program) return [];
  const notes: UnplacedNote[] = [];
  let row = { from: 0, to: -1 };
  let highest = 0;
  for (const line of listProgram(program)) {
    row = { from: row.to + 1, to: text.indexOf('\n', row.to + 1) };
    if (hasFalseLength(line)) notes.push(note(row, 'falseLength', line.number));
    if (!survivesTyping(line)) notes.push(warning(row, 'unlistable', line.number));
    if (line.number > 0 && line.number <= highest) notes.push(warning(row, 'lineOrder', line.number));
    highest = Math.max(highest, line.number);
  }
  const rest = program.subarray(findLines(program).end);
  if (rest.some((byte) => byte !== 0 && byte !== 0x1a))
    notes.push(warning({ from: Math.max(0, row.to), to: Math.max(0, row.to) }, 'trailingBytes', rest.length));
  return placed(text, notes);
}
