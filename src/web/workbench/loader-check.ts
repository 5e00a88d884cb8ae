// Has a hex loader judge its own DATA, whenever the text has been left alone for a moment.
import { signal } from '@preact/signals';
import type { LoaderVerdict } from '../../emulator/loader-judge.ts';
import { hasLoader } from '../../listing/analysis/sum-checks.ts';
import { Job } from './job.ts';
import { movedWithChoices } from './text/offers.ts';
import { wordsOf } from './words.ts';
import type { Workbench } from './workbench.ts';

const PAUSE_MS = 1200;

export class LoaderCheck {
  /** After an edit, only the findings that it did not touch are left, until the next verdict. */
  readonly verdict = signal<LoaderVerdict | undefined>(undefined);
  readonly job = new Job<number>();

  private readonly bench: Workbench;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(bench: Workbench) {
    this.bench = bench;
    bench.buffer.onTransaction.add(({ docChanged, changes }) => {
      if (!docChanged) return;
      const findings = movedWithChoices(this.verdict.peek()?.findings ?? [], changes);
      this.verdict.value = findings.length > 0 ? { rowsAccepted: 0, findings } : undefined;
      this.checkSoon();
    });
  }

  /** For another listing. */
  startAfresh(): void {
    this.verdict.value = undefined;
    this.checkSoon();
  }

  async check(): Promise<void> {
    const { buffer, tools } = this.bench;
    clearTimeout(this.timer);
    if (!hasLoader(buffer.checkNow().program)) {
      this.verdict.value = undefined;
      return;
    }
    await this.job.run(0, async (stop, report) => {
      const verdict = await tools.startMachine(stop).judgeLoader(buffer.text, report);
      if (!stop.aborted) this.verdict.value = verdict;
    });
  }

  /** Opens the machine code that the listing pokes as a source of its own. */
  async disassemble(): Promise<void> {
    const { bench } = this;
    const name = bench.file.peek().name.peek();
    clearTimeout(this.timer);
    await this.job.run(0, async (stop) => {
      const text = await bench.tools.startMachine(stop).disassemble(bench.buffer.text);
      stop.throwIfAborted();
      if (text === undefined) bench.services.notices.tell((t) => wordsOf(t).source.nothingPoked);
      else bench.show(bench.createSource(text, name));
    });
  }

  private checkSoon(): void {
    this.job.cancel();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.bench.services.notices.attempt(() => this.check()), PAUSE_MS);
  }
}
