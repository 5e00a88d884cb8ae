// Shows each row of print directly above the text that was read from it, column for column, and marks the doubts.
import { type EditorState, type Extension, Prec, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, WidgetType } from '@codemirror/view';
import { drawPatch } from '../scan/draw-patch.ts';
import { partOf, type RowMark } from '../scan/print.ts';
import { printMarks } from '../scan/print-marks.ts';
import type { Proof } from '../scan/proof.ts';
import type { Sheet } from '../scan/sheets.ts';
import { spotlight } from '../text/spotlight.ts';
import type { Workbench } from '../workbench.ts';
import { element } from './element.ts';

const STRIP_HEIGHT = 26;
const FEWEST_COLUMNS = 20;

class Strip extends WidgetType {
  private readonly sheet: Sheet;
  private readonly row: RowMark;
  /** The columns of the row that it shows: a row that is wider than the editor is cut in pieces. */
  private readonly start: number;
  private readonly end: number;

  constructor(sheet: Sheet, row: RowMark, start: number, end: number) {
    super();
    this.sheet = sheet;
    this.row = row;
    this.start = start;
    this.end = end;
  }

  override get estimatedHeight(): number {
    return STRIP_HEIGHT;
  }

  override eq(other: Strip): boolean {
    return other.row.corners === this.row.corners && other.start === this.start && other.end === this.end;
  }

  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(): HTMLElement {
    const { row, start, end } = this;
    const canvas = document.createElement('canvas');
    // A cell more on each side shows a faint sign that the reader has missed.
    const corners = partOf(row.corners, (start - 1) / row.columns, (end + 1) / row.columns);
    canvas.style.width = `${end - start + 2}ch`;
    // A page that cannot be drawn says so where it is shown whole.
    drawPatch(canvas, this.sheet, corners).catch(() => undefined);
    return Object.assign(element('div', row.opensLine && start === 0 ? 'strip opens' : 'strip', canvas), {
      ariaHidden: 'true',
    });
  }
}

const setColumns = StateEffect.define<number>();

/** How many characters fit across the editor. */
const columns = StateField.define<number>({
  create: () => 80,
  update: (now, { effects }) => effects.find((effect) => effect.is(setColumns))?.value ?? now,
});

const measureColumns = EditorView.updateListener.of(({ view, state }) => {
  if (state.field(printMarks).rows.length === 0) return;
  const fitting = Math.floor(view.contentDOM.clientWidth / view.defaultCharacterWidth) - 3;
  if (fitting < FEWEST_COLUMNS || fitting === state.field(columns)) return;
  queueMicrotask(() => view.dispatch({ effects: setColumns.of(fitting) }));
});

function stripsOf(state: EditorState, sheets: readonly Sheet[], showsAll: boolean, most: number): DecorationSet {
  const lit = state.field(spotlight);
  const litLine = lit?.caption && state.doc.lineAt(lit.from);
  const width = Math.min(most, state.field(columns));
  const byKey = new Map(sheets.map((sheet) => [sheet.key, sheet]));
  const strips = state.field(printMarks).rows.flatMap((row) => {
    const sheet = byKey.get(row.sheet);
    const hasFailed = litLine && litLine.from <= row.from && row.from <= litLine.to;
    if (!sheet || !(showsAll || hasFailed)) return [];
    return Array.from({ length: Math.ceil(row.columns / width) }, (_, piece) => {
      const widget = new Strip(sheet, row, piece * width, Math.min(row.columns, (piece + 1) * width));
      return Decoration.widget({ widget, block: true, side: -1 }).range(Math.min(row.from + piece * width, row.to - 1));
    });
  });
  return Decoration.set(strips, true);
}

const doubtMark = Decoration.mark({ class: 'doubt' });

const doubtMarks = EditorView.decorations.compute([printMarks], (state) => {
  const { doubts } = state.field(printMarks);
  // A doubt about something missing has no text of its own, and marks the character before it.
  const ranges = doubts.filter(({ to }) => to > 0).map(({ from, to }) => doubtMark.range(Math.min(from, to - 1), to));
  return Decoration.set(ranges, true);
});

/** Left to itself, a browser that types over a selection with a strip in it also takes the end of the line. */
const typing = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== 'insertText' || !data || !cancelable || view.state.field(printMarks).rows.length === 0)
      return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

/** The line of a run-time error shows its print even when the others do not. */
export function printAboveText({ scans, wrapsAt40 }: Workbench): Extension {
  const [sheets, showsAll] = [scans.sheets.all.value, scans.showsStrips.value];
  const most = wrapsAt40.value ? 40 : Number.POSITIVE_INFINITY;
  return [
    columns,
    measureColumns,
    typing,
    doubtMarks,
    EditorView.decorations.compute([printMarks, spotlight, columns], (state) =>
      stripsOf(state, sheets, showsAll, most),
    ),
    EditorView.editorAttributes.compute([printMarks], (state) => ({
      class: showsAll && sheets.length > 0 && state.field(printMarks).rows.length > 0 ? 'with-print' : '',
    })),
  ];
}

/** They work only while a doubt is selected, or twins are on offer. */
export function proofKeys(proof: Proof): Extension {
  return Prec.highest(
    keymap.of([
      { key: 'Enter', run: () => proof.settle(), shift: () => proof.settleTwins() },
      { key: 'ArrowDown', run: () => proof.highlight(1) },
      { key: 'ArrowUp', run: () => proof.highlight(-1) },
    ]),
  );
}
