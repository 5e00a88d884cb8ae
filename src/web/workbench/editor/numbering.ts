// RETURN offers the next line number, and gives way to one that is typed or pasted.
import { EditorState, type Extension, type Text } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import type { Workbench } from '../workbench.ts';

const BARE_NUMBER = /^\d+ $/;
const USUAL_STEP = 10;
const ROWS_SEARCHED = 12;

/** The number of the nearest numbered row from `row` on, in that direction. */
function numberFrom(doc: Text, row: number, direction: 1 | -1): number | undefined {
  for (let at = row; at >= 1 && at <= doc.lines && Math.abs(at - row) < ROWS_SEARCHED; at += direction) {
    const digits = /^\s*\d+/.exec(doc.line(at).text);
    if (digits) return Number(digits[0]);
  }
  return undefined;
}

/** Keeps a step of 1, 2 or 5 if the listing has one, and halves the gap where the next line is too close. */
function nextNumber(previous: number | undefined, current: number, next: number | undefined): number | undefined {
  const lastStep = current - (previous ?? 0);
  const step = previous !== undefined && [1, 2, 5].includes(lastStep) ? lastStep : USUAL_STEP - (current % USUAL_STEP);
  const ceiling = next !== undefined && next > current ? next : 0x10000;
  const number = current + step < ceiling ? current + step : Math.floor((current + ceiling) / 2);
  return number > current ? number : undefined;
}

function enter({ numbersLines, scans }: Workbench, view: EditorView): boolean {
  const { doc, selection } = view.state;
  const row = doc.lineAt(selection.main.head);
  if (!selection.main.empty || selection.main.head !== row.to) return false;
  if (BARE_NUMBER.test(row.text)) {
    view.dispatch({ changes: { from: row.from, to: row.to }, userEvent: 'delete' });
    return true;
  }
  if (row.text.trim() !== '') scans.ruler.moveToNextLine();
  const current = /^\s*\d/.test(row.text) && numbersLines.peek() ? numberFrom(doc, row.number, -1) : undefined;
  const number =
    current && nextNumber(numberFrom(doc, row.number - 1, -1), current, numberFrom(doc, row.number + 1, 1));
  view.dispatch(view.state.replaceSelection(number ? `\n${number} ` : '\n'), {
    scrollIntoView: true,
    userEvent: 'input',
  });
  return true;
}

/** No statement starts with a digit, so a digit after a bare number is the start of another number. */
const givingWay = EditorState.transactionFilter.of((transaction) => {
  const { doc, selection } = transaction.startState;
  const row = doc.lineAt(selection.main.head);
  const isAfterNumber = selection.main.empty && selection.main.head === row.to && BARE_NUMBER.test(row.text);
  const isTyped = transaction.isUserEvent('input.type') || transaction.isUserEvent('input.paste');
  if (!isAfterNumber || !isTyped || !/\d/.test(transaction.newDoc.sliceString(row.to, row.to + 1))) return transaction;
  return [transaction, { changes: { from: row.from, to: row.to }, sequential: true }];
});

export function numbering(bench: Workbench): Extension {
  return [keymap.of([{ key: 'Enter', run: (view) => enter(bench, view) }]), givingWay];
}
