// The text on the bench. It is CodeMirror's state, which needs no browser; the editor on the page is only a view of it.
import { history } from '@codemirror/commands';
import { diff } from '@codemirror/merge';
import {
  type ChangeSpec,
  Compartment,
  EditorSelection,
  EditorState,
  type Extension,
  type Transaction,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { BasicVersion } from '../../../basic/tokens/table.ts';
import type { Build } from '../../../emulator/build.ts';
import { AnalysisCache } from '../../../listing/analysis/program.ts';
import { languageOf } from '../../../listing/characters.ts';
import { type Checked, checkListing } from '../../../listing/check/check.ts';
import type { Range } from '../../../listing/layout/rows.ts';
import type { Replacement } from '../../../listing/repair/repair.ts';
import { type Language, MODELS } from '../../../machine/models.ts';

/** The user event of an edit that came from the file, and so need not be written to it. */
export const FROM_FILE = 'input.file';

const SETTLE_MS = 150;
/** Past this many changed characters, a coarser comparison will do. */
const DIFF_SCAN_LIMIT = 2000;

export type TextView = Pick<EditorView, 'update' | 'setState' | 'focus'>;

/** The edits that turn one text into another, so that marks in what both share stay where they are. */
export function changesBetween(before: string, after: string): ChangeSpec[] {
  return diff(before, after, { scanLimit: DIFF_SCAN_LIMIT }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: after.slice(fromB, toB),
  }));
}

export class TextBuffer {
  state = EditorState.create();
  /** The text as it stood when typing last paused. */
  readonly settledText = signal('');
  /** Whether it is Z80 source. The tools for BASIC then see an empty listing. */
  readonly isSource = signal(false);
  readonly selection = signal(EditorSelection.cursor(0));
  readonly cursor = computed(() => this.selection.value.head);
  readonly version: ReadonlySignal<BasicVersion>;
  /** The character set that the text will run with. */
  readonly characterSet: ReadonlySignal<Language>;
  readonly checked: ReadonlySignal<Checked>;
  /** Called after each transaction, once the view shows it. */
  readonly onTransaction = new Set<(transaction: Transaction) => void>();

  private readonly fields: Extension;
  private readonly viewSlot = new Compartment();
  private viewExtensions: Extension = [];
  private view: TextView | undefined;
  private settling: ReturnType<typeof setTimeout> | undefined;

  /** `fields` are the marks that move with the text. */
  constructor(build: ReadonlySignal<Build>, fields: Extension) {
    const cache = new AnalysisCache();
    this.fields = fields;
    this.version = computed(() => MODELS[build.value.model].basicVersion);
    this.characterSet = computed(() => languageOf(this.settledText.value) ?? build.value.language);
    this.checked = computed(() =>
      checkListing(this.isSource.value ? '' : this.settledText.value, this.version.value, cache),
    );
    this.open('');
  }

  get text(): string {
    return this.state.doc.toString();
  }

  /** Starts on another text, with no marks and nothing to undo. */
  open(text: string, isSource = false): void {
    const extensions = [history(), this.fields, this.viewSlot.of(this.viewExtensions)];
    this.state = EditorState.create({ doc: text, extensions });
    batch(() => {
      this.settledText.value = this.text;
      this.isSource.value = isSource;
      this.selection.value = this.state.selection.main;
    });
    this.view?.setState(this.state);
  }

  /** The view must send its own transactions to `apply`. */
  attach(view: TextView): void {
    this.view = view;
    view.setState(this.state);
  }

  setViewExtensions(extensions: Extension): void {
    this.viewExtensions = extensions;
    this.dispatch({ effects: this.viewSlot.reconfigure(extensions) });
  }

  dispatch(...specs: TransactionSpec[]): void {
    this.apply([this.state.update(...specs)]);
  }

  apply(transactions: readonly Transaction[]): void {
    this.state = transactions.at(-1)?.state ?? this.state;
    this.view?.update(transactions);
    this.selection.value = this.state.selection.main;
    if (transactions.some(({ docChanged }) => docChanged)) {
      clearTimeout(this.settling);
      this.settling = setTimeout(() => this.checkNow(), SETTLE_MS);
    }
    for (const transaction of transactions) for (const listener of this.onTransaction) listener(transaction);
  }

  /** The check of the text as it is this instant. */
  checkNow(): Checked {
    this.settledText.value = this.text;
    return this.checked.peek();
  }

  replace(replacements: readonly Replacement[], userEvent = 'input.fix'): void {
    this.dispatch({ changes: [...replacements], userEvent });
  }

  /** Puts text at the cursor, as if it were typed or pasted. */
  insert(text: string, userEvent: string): void {
    this.dispatch(this.state.replaceSelection(text), { userEvent, scrollIntoView: true });
    this.focus();
  }

  /** Selects a range, and scrolls to it. */
  reveal({ from, to }: Range, takesFocus = true): void {
    const { length } = this.state.doc;
    const anchor = Math.min(from, length);
    this.dispatch({
      selection: { anchor, head: Math.min(to, length) },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    if (takesFocus) this.focus();
  }

  focus(): void {
    this.view?.focus();
  }
}
