// Undoes the damage of scanning, retyping and pasting, as a list of changes to accept one by one.
import { numberOf, type Program, startOf } from '../analysis/program.ts';
import { programIn } from '../analysis/program-in.ts';
import { characterOf, type ForeignCharacter, fromCpc } from '../characters.ts';
import type { Fix } from '../check/finding.ts';
import type { Reason } from '../check/messages.ts';
import { type Layout, layOut, type SourceLine } from '../layout/layout.ts';
import type { Range } from '../layout/rows.ts';
import { regionsOf } from '../regions.ts';
import { findGluedBlock, partedText } from './columns.ts';
import { type Mended, mendLines } from './mend.ts';
import { editsOf } from './search.ts';
import { applyEdits, type Edit } from './slips.ts';

export interface Replacement extends Range {
  readonly insert: string;
}

export interface Change extends Replacement {
  readonly reason: Reason;
  /** The number of the BASIC line, if it is in one. */
  readonly line: number | undefined;
}

/** A fault that two or more readings would cure equally well, so that only the print can settle it. */
export interface Question extends Range {
  readonly line: number | undefined;
  readonly choices: readonly Fix[];
}

export interface Proposals {
  /** In order and apart, so that any of them can be applied without the others. */
  readonly changes: Change[];
  readonly questions: Question[];
  /** Whether the listing shows that it was misread. Pass it on to the next search, once its changes are accepted. */
  readonly isMisread: boolean;
}

const WORD_CHARACTER = /[\w.$%&|]/;

/** The replacements must be in order, and apart. */
export function applyReplacements(text: string, replacements: readonly Replacement[]): string {
  let result = '';
  let at = 0;
  for (const { from, to, insert } of replacements) {
    result += text.slice(at, from) + insert;
    at = to;
  }
  return result + text.slice(at);
}

/** Where an edit to a line's own text falls in the listing. */
export function placeEdit({ offsets, seams }: SourceLine, { start, end, text }: Edit): Replacement {
  const [from, to] = [offsets[start], offsets[end]];
  // The last character of a row ends at the seam, not at the start of the next row.
  const seam = seams.find((each) => each.to === to && each.from > from);
  return { from, to: seam?.from ?? to, insert: text };
}

function layoutChanges(text: string, layout: Layout): Change[] {
  const tableRows = new Set(layout.sumTable);
  // What may be program stays, for the checker to point at.
  const prose = layout.setAside.filter(({ kind }) => kind === 'prose' || kind === 'pageNumber');
  const changes = [...prose, ...layout.sumTable].map((range): Change => {
    const { from, to } = range;
    const isWholeRow = from === 0 || text[from - 1] === '\n';
    const blankRows = isWholeRow ? (/^\n([ \t]*\n)*/.exec(text.slice(to, to + 200))?.[0] ?? '') : '';
    return {
      from,
      to: to + blankRows.length,
      insert: '',
      reason: tableRows.has(range) ? 'checksum' : 'surroundings',
      line: undefined,
    };
  });
  const plainForms = new Map(layout.foreign.filter(({ isPlainForm }) => isPlainForm).map((each) => [each.from, each]));
  for (const source of layout.lines) {
    const line = numberOf(source);
    const { sum, seams, meantNumber, offsets } = source;
    const endOfText = offsets[source.text.length];
    if (sum && sum.from >= source.from && sum.to <= source.to)
      changes.push({ from: sum.from, to: sum.to, insert: '', reason: 'checksum', line });
    for (const { from, to, spaces } of seams) {
      if (sum && from >= sum.from && to <= sum.to && from >= endOfText) continue;
      changes.push({ from, to, insert: spaces.replaceAll('\n', characterOf(0x0a, 'en')), reason: 'wrapped', line });
    }
    if (meantNumber)
      changes.push({
        from: offsets[0],
        to: offsets[meantNumber.end],
        insert: String(line),
        reason: 'look-alike',
        line,
      });
    changes.push(...punctuationChanges(plainForms, source));
  }
  return changes;
}

/** Curly quotes, long dashes and the like. In strings and comments they read rightly as they are. */
function punctuationChanges(plainForms: ReadonlyMap<number, ForeignCharacter>, source: SourceLine): Change[] {
  if (plainForms.size === 0) return [];
  const regions = regionsOf(source.text);
  const regionAt = new Map(source.offsets.map((offset, column) => [offset, regions[column]]));
  const changes: Change[] = [];
  for (let from = source.from; from < source.to; from++) {
    const insert = plainForms.get(from)?.stored;
    const region = regionAt.get(from);
    if (insert === undefined || region === 'comment' || (region === 'string' && insert !== '"')) continue;
    changes.push({ from, to: from + 1, insert, reason: 'punctuation', line: numberOf(source) });
  }
  return changes;
}

/** Turns rounds of edits into edits of the first text. */
function flatten(text: string, steps: readonly (readonly Edit[])[]): Edit[] {
  if (steps.length === 0) return [];
  const cells = [...text, ''].map((character, origin) => ({ character, origin }));
  for (const { start, end, text: inserted } of steps.flatMap((edits) => edits.toReversed())) {
    const { origin } = cells[start];
    cells.splice(start, end - start, ...[...inserted].map((character) => ({ character, origin })));
  }
  return editsOf(
    text,
    cells.map((cell) => cell.character).join(''),
    cells.map((cell) => cell.origin),
  );
}

function statementChanges(program: Program, { mendings, isMisread }: Mended): Change[] {
  return program.sources.flatMap((source, index) => {
    const shift = startOf(source);
    const edits = flatten(program.lines[index].text, mendings[index]).map((edit) => ({
      ...edit,
      start: edit.start + shift,
      end: edit.end + shift,
    }));
    if ((isMisread || edits.length > 0) && source.text[shift - 1] !== ' ' && shift < source.text.length)
      edits.unshift({ start: shift, end: shift, text: ' ' });
    return edits.map((edit): Change => {
      const isSpace = /^ *$/.test(edit.text + source.text.slice(edit.start, edit.end));
      return { ...placeEdit(source, edit), reason: isSpace ? 'space' : 'look-alike', line: numberOf(source) };
    });
  });
}

/**
 * Puts changes in order. Where two touch the same text, as a seam and a space in it do, the later wins; and misread
 * characters side by side become one change.
 */
function merge(changes: Change[]): Change[] {
  const merged: Change[] = [];
  for (const change of changes.sort((a, b) => a.from - b.from || a.to - b.to)) {
    const last = merged.at(-1);
    const continues = last?.to === change.from && last.reason === 'look-alike' && change.reason === 'look-alike';
    if (last && continues) merged[merged.length - 1] = { ...last, insert: last.insert + change.insert, to: change.to };
    else if (!last || change.from >= last.to) merged.push(change);
    else merged[merged.length - 1] = { ...last, insert: change.insert, to: Math.max(last.to, change.to) };
  }
  return merged;
}

/** The words that some edits touch, as they will read. */
function labelOf(text: string, edits: readonly Edit[]): string {
  let start = edits[0].start;
  let end = edits[edits.length - 1].end;
  while (start > 0 && WORD_CHARACTER.test(text[start - 1])) start--;
  while (end < text.length && WORD_CHARACTER.test(text[end])) end++;
  const edited = applyEdits(text, edits);
  const words = edited.slice(start, end + edited.length - text.length).trim();
  return fromCpc(words, 'en') || `− ${text.slice(start, end).trim()}`;
}

/** Some edits to the statements of a line, as a choice to offer. */
export function fixOf({ sources, lines }: Program, index: number, edits: readonly Edit[]): Fix {
  const [source, shift] = [sources[index], startOf(sources[index])];
  const replacements = edits.map(({ start, end, text }) =>
    placeEdit(source, { start: start + shift, end: Math.min(end + shift, source.text.length), text }),
  );
  return { label: labelOf(lines[index].text, edits), replacements };
}

function questionsIn(program: Program, { rivals }: Mended): Question[] {
  return rivals.map(({ index, readings }) => {
    const choices = readings.map((edits) => fixOf(program, index, edits));
    const places = choices.flatMap(({ replacements }) => replacements);
    const [from, to] = [Math.min(...places.map((each) => each.from)), Math.max(...places.map((each) => each.to))];
    return { from, to, line: numberOf(program.sources[index]), choices };
  });
}

/**
 * `text` has LF ends. `isKnownMisread` says that it came from a recogniser, or that slips have already been mended in it.
 * Glued columns are the only proposal until they are parted, and a line has no question while it has a change.
 */
export function proposeRepairs(text: string, isKnownMisread = false): Proposals {
  const block = findGluedBlock(text);
  if (block) {
    const { from, to } = block;
    return {
      changes: [{ from, to, insert: partedText(text, block), reason: 'columns', line: undefined }],
      questions: [],
      isMisread: true,
    };
  }
  const layout = layOut(text);
  const program = programIn(layout.lines);
  const mended = mendLines(program, isKnownMisread);
  return {
    changes: merge([...layoutChanges(text, layout), ...statementChanges(program, mended)]),
    questions: questionsIn(program, mended),
    isMisread: mended.isMisread,
  };
}

export function repairListing(text: string, isKnownMisread = false): Change[] {
  return proposeRepairs(text, isKnownMisread).changes;
}
