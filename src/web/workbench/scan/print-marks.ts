// Ties the text to the print that it was read from. The marks move with the text, and come back with Undo.
import { invertedEffects } from '@codemirror/commands';
import { type ChangeDesc, type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import type { Range } from '../../../listing/layout/rows.ts';
import type { PrintMarks } from './print.ts';

export const NO_MARKS: PrintMarks = { rows: [], doubts: [], leftOut: [] };

/** Its places are those of the text after the transaction. */
export const setMarks = StateEffect.define<PrintMarks>();

/** `doc` is the text after the changes. A doubt goes once its text has been changed. */
export function moveMarks({ rows, doubts, leftOut }: PrintMarks, changes: ChangeDesc, doc: Text): PrintMarks {
  const edits: Range[] = [];
  changes.iterChangedRanges((from, to) => edits.push({ from, to }));
  const touches = ({ from, to }: Range): boolean => edits.some((edit) => edit.from <= to && edit.to >= from);
  const cuts = ({ from, to }: Range): boolean => edits.some((edit) => edit.from < to && edit.to > from);
  return {
    leftOut,
    rows: rows.flatMap((row) => {
      // What is typed at the start of a row belongs to it, but whole lines put before it do not.
      const from = Math.max(changes.mapPos(row.from, -1), doc.lineAt(changes.mapPos(row.from, 1)).from);
      const to = changes.mapPos(row.to, -1);
      const isChecked = row.isChecked || cuts(row) || to - from !== row.to - row.from;
      return to > from ? { ...row, from, to, isChecked } : [];
    }),
    doubts: doubts
      .filter((doubt) => !(doubt.to > doubt.from ? cuts(doubt) : touches(doubt)))
      .map((doubt) => {
        const from = changes.mapPos(doubt.from, 1);
        return { ...doubt, from, to: from + doubt.to - doubt.from };
      }),
  };
}

export const printMarks = StateField.define<PrintMarks>({
  create: () => NO_MARKS,
  update(marks, { effects, changes, docChanged, newDoc }) {
    // Where Undo takes back several steps at once, the earliest comes last.
    const given = effects.findLast((effect) => effect.is(setMarks))?.value;
    return given ?? (docChanged && marks.rows.length > 0 ? moveMarks(marks, changes, newDoc) : marks);
  },
});

export const undoableMarks: Extension = [
  printMarks,
  invertedEffects.of(({ startState, state }) => {
    const before = startState.field(printMarks);
    return before === state.field(printMarks) ? [] : [setMarks.of(before)];
  }),
];
