import { signal } from '@preact/signals';
import { describeError } from './errors.ts';
import { en } from './messages/en/index.ts';
import type { Phrase } from './messages/messages.ts';

export interface NoticeAction {
  readonly label: Phrase;
  readonly run: () => unknown;
}

export interface Notice {
  /** News goes away by itself. A problem or a question stays until it is dismissed. */
  readonly kind: 'news' | 'problem' | 'question';
  readonly text: Phrase;
  readonly actions: readonly NoticeAction[];
}

const MOST_SHOWN = 3;
const MOMENT_MS = 500;
const NEWS_MS = 5000;
const OFFER_MS = 12_000;

/** What the page has to say to the visitor. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  tell(text: Phrase, ...actions: NoticeAction[]): Notice {
    const notice = this.show({ kind: 'news', text, actions });
    setTimeout(() => this.dismiss(notice), actions.length > 0 ? OFFER_MS : NEWS_MS);
    return notice;
  }

  warn(text: Phrase, ...actions: NoticeAction[]): Notice {
    return this.show({ kind: 'problem', text, actions });
  }

  ask(text: Phrase, ...actions: NoticeAction[]): Notice {
    return this.show({ kind: 'question', text, actions });
  }

  dismiss(notice: Notice | undefined): void {
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }

  clearProblems(): void {
    this.shown.value = this.shown.peek().filter(({ kind }) => kind !== 'problem');
  }

  /** Says `text` if the work takes more than a moment, and for as long as it does. */
  async whileWaiting<T>(text: Phrase, work: Promise<T>): Promise<T> {
    const notice: Notice = { kind: 'news', text, actions: [] };
    const timer = setTimeout(() => this.show(notice), MOMENT_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      this.dismiss(notice);
    }
  }

  /** Runs what the visitor asked for, and tells them if it fails. `context` is a sentence to go first. */
  async attempt(action: () => unknown, context?: Phrase): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.warn((t) => `${context?.(t) ?? ''} ${describeError(error, t)}`.trim());
    }
  }

  private show(notice: Notice): Notice {
    const others = this.shown.peek().filter(({ text }) => text(en) !== notice.text(en));
    // News gives way first, so that it never pushes out something that waits for an answer.
    const oldest = others.find(({ kind }) => kind === 'news') ?? others.find(({ kind }) => kind === 'problem');
    this.shown.value = [...others.filter((other) => others.length < MOST_SHOWN || other !== oldest), notice];
    return notice;
  }
}
