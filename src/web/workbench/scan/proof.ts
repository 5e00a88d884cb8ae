// Proof-reading: going from one doubt to the next, and settling each against the print.
import { isolateHistory } from '@codemirror/commands';
import type { Transaction } from '@codemirror/state';
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { TextBuffer } from '../text/text-buffer.ts';
import type { Doubt, LeftOutRow, PrintMarks } from './print.ts';
import { moveMarks, NO_MARKS, printMarks, setMarks } from './print-marks.ts';

const SETTLING = 'input.settle';

/** An offer to settle other doubts as one has just been settled. */
export interface Twins {
  readonly choice: string;
  readonly doubts: readonly Doubt[];
}

export class Proof {
  readonly marks = signal<PrintMarks>(NO_MARKS);
  /** The doubt that is selected in the text. */
  readonly current = signal<Doubt | undefined>(undefined);
  /** Which of its choices Enter would take. */
  readonly highlighted = signal(0);
  readonly twins: ReadonlySignal<Twins | undefined>;

  private readonly buffer: TextBuffer;
  private readonly lastSettled = signal<{ twin: string | undefined; choice: string } | undefined>(undefined);

  constructor(buffer: TextBuffer) {
    this.buffer = buffer;
    this.twins = computed(() => {
      const { twin, choice = '' } = this.lastSettled.value ?? {};
      const doubts = this.marks.value.doubts.filter((doubt) => twin !== undefined && doubt.twin === twin);
      return doubts.length > 0 ? { choice, doubts } : undefined;
    });
    buffer.onTransaction.add((transaction) => this.follow(transaction));
  }

  /** Selects the next doubt or the one before, going round at the end. Gives false if there is none. */
  goToDoubt(direction: 1 | -1 = 1): boolean {
    const { doubts } = this.marks.peek();
    const { from } = this.buffer.state.selection.main;
    const others = doubts.filter((doubt) => doubt !== this.current.peek());
    const next =
      direction > 0
        ? (others.find((doubt) => doubt.from >= from) ?? doubts.at(0))
        : (others.findLast((doubt) => doubt.from < from) ?? doubts.at(-1));
    if (next) this.buffer.reveal(next);
    return next !== undefined;
  }

  /** Gives false if no doubt is selected. */
  highlight(step: 1 | -1): boolean {
    const count = this.current.peek()?.choices.length;
    if (count) this.highlighted.value = (this.highlighted.peek() + step + count) % count;
    return count !== undefined;
  }

  /** Settles the selected doubt, and goes on to the next. Gives false if none is selected. */
  settle(choice = this.current.peek()?.choices[this.highlighted.peek()]): boolean {
    const doubt = this.current.peek();
    if (!doubt || choice === undefined) return false;
    this.settleAll([doubt], choice);
    this.lastSettled.value = { twin: doubt.twin, choice };
    this.goToDoubt();
    return true;
  }

  /** Takes up the offer. Gives false if there is none. */
  settleTwins(): boolean {
    const twins = this.twins.peek();
    if (!twins) return false;
    this.settleAll(twins.doubts, twins.choice);
    if (!this.current.peek()) this.goToDoubt();
    return true;
  }

  /** Takes a row off the list of those that were left out. `putsIn` types it at the cursor. */
  settleLeftOut(row: LeftOutRow, putsIn: boolean): void {
    if (putsIn) this.buffer.insert(row.text, SETTLING);
    const marks = this.marks.peek();
    this.buffer.dispatch({
      effects: setMarks.of({ ...marks, leftOut: marks.leftOut.filter((other) => other !== row) }),
    });
  }

  declineTwins(): void {
    this.lastSettled.value = undefined;
  }

  private settleAll(settled: readonly Doubt[], choice: string): void {
    const { state } = this.buffer;
    const { rows, doubts, leftOut } = this.marks.peek();
    const differing = settled.filter(({ from, to }) => state.sliceDoc(from, to) !== choice);
    const changes = state.changes(differing.map(({ from, to }) => ({ from, to, insert: choice })));
    const marks = {
      leftOut,
      rows: rows.map((row) =>
        settled.some(({ from }) => row.from <= from && from <= row.to) ? { ...row, isChecked: true } : row,
      ),
      doubts: doubts.filter((doubt) => !settled.includes(doubt)),
    };
    this.buffer.dispatch({
      changes,
      effects: setMarks.of(moveMarks(marks, changes, changes.apply(state.doc))),
      annotations: isolateHistory.of('full'),
      userEvent: SETTLING,
    });
  }

  private follow(transaction: Transaction): void {
    const before = this.current.peek();
    const { state } = this.buffer;
    const { from, to } = state.selection.main;
    const marks = state.field(printMarks);
    const current = marks.doubts.find((doubt) => doubt.from === from && doubt.to === to);
    if (before && transaction.isUserEvent('input.type')) {
      // Typing over a doubt settles it too, with a character that may not have been among its choices.
      this.lastSettled.value = { twin: before.twin, choice: state.sliceDoc(before.from, to) };
    } else if (transaction.docChanged && !transaction.isUserEvent(SETTLING)) this.declineTwins();
    if (current?.corners !== before?.corners) this.highlighted.value = 0;
    this.marks.value = marks;
    this.current.value = current;
  }
}
