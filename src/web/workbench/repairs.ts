// The repairs on offer. They are worked out off the page's thread, so that a long listing never holds up typing.
import type { Transaction } from '@codemirror/state';
import { signal } from '@preact/signals';
import type { Fix } from '../../listing/check/finding.ts';
import type { Range } from '../../listing/layout/rows.ts';
import type { Change, Question } from '../../listing/repair/repair.ts';
import { moved, movedWithChoices } from './text/offers.ts';
import type { Workbench } from './workbench.ts';

const ACCEPTING = 'input.repair';
const PAUSE_MS = 700;
/** How much of the text before a change tells it from its like in the same line. */
const KEY_CONTEXT = 8;

export class Repairs {
  /** Their places follow the text as it is edited. */
  readonly changes = signal<readonly Change[]>([]);
  /** The places where two readings stand. */
  readonly questions = signal<readonly Question[]>([]);
  readonly isSearching = signal(false);

  private readonly bench: Workbench;
  private readonly declined = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isAsking = false;
  /** Whether the last search found the text to be misread, and whether the user has agreed by accepting its changes. */
  private seemsMisread = false;
  private isMisread = false;
  private showsResult = false;

  constructor(bench: Workbench) {
    this.bench = bench;
    bench.buffer.onTransaction.add((transaction) => transaction.docChanged && this.followEdit(transaction));
  }

  /** For another listing. */
  startAfresh(): void {
    this.declined.clear();
    this.isMisread = false;
    this.changes.value = [];
    this.questions.value = [];
    this.searchSoon(true);
  }

  accept(changes: readonly Change[]): void {
    if (changes.length > 1) this.bench.file.peek().checkpoint('beforeRepairs');
    this.isMisread ||= this.seemsMisread;
    this.withdraw(changes);
    this.bench.buffer.replace(changes, ACCEPTING);
  }

  answer(question: Question, { replacements }: Fix): void {
    this.withdraw([question]);
    this.bench.buffer.replace(replacements);
  }

  decline(offers: readonly (Change | Question)[]): void {
    for (const offer of offers) this.declined.add(this.keyOf(offer));
    this.withdraw(offers);
  }

  private keyOf(offer: Change | Question): string {
    const { doc } = this.bench.buffer.state;
    const text = doc.sliceString(Math.max(doc.lineAt(offer.from).from, offer.from - KEY_CONTEXT), offer.to);
    return `${offer.line} ${text} ${'insert' in offer ? offer.insert : '?'}`;
  }

  private withdraw(offers: readonly (Change | Question)[]): void {
    const gone = new Set(offers);
    this.changes.value = this.changes.peek().filter((change) => !gone.has(change));
    this.questions.value = this.questions.peek().filter((question) => !gone.has(question));
  }

  private followEdit(transaction: Transaction): void {
    const { changes } = transaction;
    const isAccepting = transaction.isUserEvent(ACCEPTING);
    const isUntouched = ({ from, to }: Range): boolean => !changes.touchesRange(from, to);
    const standing = isAccepting ? this.changes.peek() : this.changes.peek().filter(isUntouched);
    this.changes.value = standing.map((change) => moved(change, changes));
    this.questions.value = movedWithChoices(this.questions.peek(), changes);
    if (!isAccepting || standing.length === 0) this.searchSoon(transaction.isUserEvent('input.paste'));
  }

  private searchSoon(isNewText: boolean): void {
    this.showsResult ||= isNewText;
    this.isSearching.value = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.bench.services.notices.attempt(() => this.search()), isNewText ? 0 : PAUSE_MS);
  }

  private async search(): Promise<void> {
    if (this.isAsking || this.bench.buffer.isSource.peek()) return;
    const { buffer, tools, pane, scans } = this.bench;
    this.isAsking = true;
    try {
      for (let asked: string | undefined; asked !== buffer.text; ) {
        asked = buffer.text;
        const isScanned = scans.proof.marks.peek().rows.length > 0;
        const { changes, questions, isMisread } = await tools.proposeRepairs(asked, this.isMisread || isScanned);
        if (asked !== buffer.text) continue;
        this.seemsMisread = isMisread;
        const isWanted = (offer: Change | Question): boolean => !this.declined.has(this.keyOf(offer));
        this.changes.value = changes.filter(isWanted);
        this.questions.value = questions.filter(isWanted);
      }
      if (this.showsResult && this.changes.peek().length + this.questions.peek().length > 0) pane.value = 'repairs';
    } finally {
      this.isAsking = this.showsResult = this.isSearching.value = false;
    }
  }
}
