// Puts the lines of a reading into a text that may already hold some of them, or the user's own.
import type { ChangeSpec, EditorState, Text, TransactionSpec } from '@codemirror/state';
import type { Range } from '../../../listing/layout/rows.ts';
import { isSameRow, type Patch, type PrintMarks, type ReadLine, type ReadListing, type RowMark } from './print.ts';
import { moveMarks, printMarks, setMarks } from './print-marks.ts';

const numberOf = (text: string): number => Number(/^\d+/.exec(text)?.[0]);

/** Lines that fit into a gap in the numbers go there, as a column that was missed does. Others go at the end. */
function placeAmong(doc: Text, lines: readonly ReadLine[]): number {
  const numbers = lines.map(({ text }) => numberOf(text)).filter(Number.isFinite);
  let previous = 0;
  for (let row = 1; row <= doc.lines; row++) {
    const { text, from } = doc.line(row);
    const number = numberOf(text);
    if (numbers.length > 0 && numbers.every((each) => previous < each && each < number)) return from;
    previous = number || previous;
  }
  return doc.length;
}

/** The row of the text that this line was put in before, with its marks. */
function earlierForm(doc: Text, rows: readonly RowMark[], line: ReadLine): (Range & { rows: RowMark[] }) | undefined {
  const known = rows.find((row) => line.rows.some((own) => isSameRow(row, own)));
  if (!known) return undefined;
  const { from, to } = doc.lineAt(known.from);
  return { from, to, rows: rows.filter((row) => row.from >= from && row.from < to) };
}

/**
 * A line that is there already is replaced by its new reading, unless the user has worked on it. So a reading can be
 * shown page by page, and still gain from what later pages tell of earlier ones. `removed` are rows that were put in
 * before, and that the user has deleted since.
 */
export function placeLines(
  state: EditorState,
  { lines, leftOut }: ReadListing,
  removed: readonly RowMark[],
): TransactionSpec {
  const { doc } = state;
  const marks = state.field(printMarks);
  const wanted = lines.filter((line) => !removed.some((row) => isSameRow(row, line.rows[0])));
  const placed: (Range & { line: ReadLine; before: string; after: string })[] = [];
  const taken = new Set<number>();
  let next = placeAmong(doc, wanted);
  for (const line of wanted) {
    const earlier = earlierForm(doc, marks.rows, line);
    if (earlier && !taken.has(earlier.from)) {
      const { from, to, rows } = earlier;
      const isAsRead = !rows.some(({ isChecked }) => isChecked) && rows[0].from === from && rows.at(-1)?.to === to;
      if (isAsRead) placed.push({ from, to, line, before: '', after: '' });
      taken.add(from);
      next = Math.min(to + 1, doc.length);
    } else {
      const needsBreak = doc.lineAt(next).from < next && !placed.some(({ from }) => from === next);
      placed.push({ from: next, to: next, line, before: needsBreak ? '\n' : '', after: '\n' });
    }
  }

  placed.sort((a, b) => a.from - b.from || a.to - b.to);
  const edits: ChangeSpec[] = [];
  const added: Omit<PrintMarks, 'leftOut'>[] = [];
  let growth = 0;
  for (const { from, to, line, before, after } of placed) {
    const insert = before + line.text + after;
    if (insert !== doc.sliceString(from, to)) edits.push({ from, to, insert });
    const start = from + growth + before.length;
    const shifted = <Mark extends Range>(mark: Mark): Mark => ({
      ...mark,
      from: mark.from + start,
      to: mark.to + start,
    });
    added.push({ rows: line.rows.map(shifted), doubts: line.doubts.map(shifted) });
    growth += insert.length - (to - from);
  }

  const isKept = (mark: Range): boolean =>
    !placed.some(({ from, to }) => to > from && from <= mark.from && mark.to <= to);
  const changes = state.changes(edits);
  const kept = { leftOut, rows: marks.rows.filter(isKept), doubts: marks.doubts.filter(isKept) };
  const all = [moveMarks(kept, changes, changes.apply(doc)), ...added];
  const inOrder = (a: Range, b: Range): number => a.from - b.from;
  const [rows, doubts] = [
    all.flatMap((each) => each.rows).sort(inOrder),
    all.flatMap((each) => each.doubts).sort(inOrder),
  ];
  const isAmong = (others: readonly Patch[], row: Patch): boolean => others.some((other) => isSameRow(other, row));
  const allLeftOut = [...marks.leftOut.filter((row) => !isAmong(leftOut, row)), ...leftOut];
  return {
    changes,
    effects: setMarks.of({ rows, doubts, leftOut: allLeftOut.filter((row) => !isAmong(rows, row)) }),
    userEvent: 'input.scan',
  };
}
